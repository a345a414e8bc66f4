"""The moves that gave away the most, and the grading of a second try. Both go by what the player could see."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from cardtui.engine import PLAYER, Card, Match, Move, State
from cardtui.engine.cards import spell
from cardtui.games.coach import Grade, Note
from cardtui.games.contrast import Contrast, good_grade, note_text, poor_grade
from cardtui.games.kings.choice import Choice
from cardtui.games.kings.contrasts import contrasts
from cardtui.games.kings.explanations import reasons
from cardtui.games.kings.rules import DRAW, KINGS, RESERVES, KingsRules, free_cells

if TYPE_CHECKING:
    from cardtui.games.kings.adviser import Adviser

MOST_NOTES = 4
WORTH_A_NOTE = 0.03
"""The least chance of winning that a move must give away to be marked."""
AS_GOOD = 0.015
"""A second try may give away this much, which is within the error of the estimates."""

_UNEXPLAINED = Contrast(0, "suits the cards left less well", "", "Find the move that best suits the cards left.")
_WIN_GIVEN_UP = Contrast(0, "gives up a win that needs no luck", "", "You can win for certain. Find how it starts.")


class Mistake(NamedTuple):
    at: int
    decision: Decision
    played: Choice
    advised: Choice
    chosen: float
    best: float
    """The chances of winning after the two choices."""


def mistakes(rules: KingsRules, match: Match[State]) -> list[Note]:
    """Notes on the costliest moves, the worst first. A mistake that was repeated is marked once."""
    found = [mistake for at in range(match.at) if (mistake := _mistake(rules, match, at))]
    worst: dict[tuple[str, str], Mistake] = {}
    for mistake in sorted(found, key=lambda mistake: mistake.chosen - mistake.best):
        worst.setdefault((mistake.played.done, mistake.advised.to_do), mistake)
    return [_note(mistake) for mistake in list(worst.values())[:MOST_NOTES]]


def _mistake(rules: KingsRules, match: Match[State], at: int) -> Mistake | None:
    view, move = rules.view(match.states[at], PLAYER), match.entries[at].move
    outcome = match.states[at + 1].outcome
    if _only_waits(view, move) or (outcome and outcome.winners) or len(rules.legal_moves(view)) == 1:
        return None
    decision = Decision(rules, view)
    better = decision.best_line()
    best, chosen = decision.chance(better), decision.chance((move,))
    if best - chosen < WORTH_A_NOTE:
        return None
    return Mistake(at, decision, Choice(rules, view, (move,)), Choice(rules, view, better), chosen, best)


def _note(mistake: Mistake) -> Note:
    at, decision, played, advised, chosen, best = mistake
    contrast = decision.contrasts(played, advised)[0]
    instead = advised.to_do.replace(f" {played.card} ", " it ", 1)
    figures = "" if decision.win else f"{best:.0%} to win, not {chosen:.0%}"
    return Note(at, note_text(played.done, instead, contrast, figures), advised.moves, contrast.task)


def grade(rules: KingsRules, attempt: Match[State], note: Note) -> Grade | None:
    assert note.at is not None
    decision = Decision(rules, rules.view(attempt.states[note.at], PLAYER))
    line = decision.deciding_part(tuple(attempt.moves[note.at :]), bool(attempt.outcome))
    if not line:
        return None
    tried, advised = Choice(rules, decision.view, line), Choice(rules, decision.view, note.better)
    if decision.chance(note.better) - decision.chance(line) > AS_GOOD:
        answer = [advised.card] if advised.card and advised.card != tried.card else []
        return poor_grade(tried.done, decision.contrasts(tried, advised), answer)
    return good_grade(tried.to_do == advised.to_do, reasons(rules, tried, certain=bool(decision.win)))


def _only_waits(view: State, move: Move) -> bool:
    """Keeping a card, or drawing while a cell is free, leaves every other move open, so it is never a mistake."""
    return move.target in RESERVES or (move == DRAW and bool(free_cells(view)))


def _adviser(rules: KingsRules, view: State) -> Adviser:
    """This loads numpy, which a game without a real decision never needs."""
    from cardtui.games.kings.adviser import Adviser

    # A review weighs every move of a game, and the gaps that it marks show one draw ahead.
    return Adviser(rules, view, draws=1)


class Decision:
    """One position, as the player saw it, in which lines of play are rated."""

    def __init__(self, rules: KingsRules, view: State) -> None:
        self.rules, self.view = rules, view
        self.win = _adviser(rules, view).certain_win()

    def best_line(self) -> tuple[Move, ...]:
        """The coach's move. Filling the last cell only puts the decision off, so then the next move is given too."""
        if self.win:
            return self.win
        move = _adviser(self.rules, self.view).best_move()
        if self.deciding_part((move,), is_over=False):
            return (move,)
        kept = self.rules.apply(self.view, move)[0]
        return (move,) if kept.outcome else (move, _adviser(self.rules, kept).best_move())

    def deciding_part(self, moves: tuple[Move, ...], is_over: bool) -> tuple[Move, ...]:
        """The first of these moves, as far as the one that decides something; none if they only put that off."""
        if moves and moves[0].target in RESERVES:
            can_wait = len(free_cells(self.view)) > 1 and self.view["deck"] and not self.win
            if not can_wait:
                return moves[:2] if len(moves) > 1 or is_over else ()
        return moves[:1]

    def chance(self, moves: tuple[Move, ...]) -> float:
        """The chance of winning after the deciding part of these moves."""
        *keeping, move = self.deciding_part(moves, is_over=True)
        view = self.rules.perform(self.view, keeping[0])[0] if keeping else self.view
        if self.win and self._keeps_win(view, move):
            return 1
        return _adviser(self.rules, view).chances([move._replace(cards=())])[0]

    def _keeps_win(self, view: State, move: Move) -> bool:
        if move == DRAW:
            if free_cells(view) or len(view["deck"]) > 1:
                return bool(free_cells(view))
            view = view.with_piles({"deck": self.rules.unseen(view)})
        after = self.rules.apply(view, move)[0]
        if after.outcome:
            return bool(after.outcome.winners)
        return bool(_adviser(self.rules, self.rules.view(after, PLAYER)).certain_win())

    def contrasts(self, worse: Choice, better: Choice) -> list[Contrast]:
        """At least one contrast. Where the better choice wins or waits, that is its merit."""
        found = contrasts(worse, better)
        if self.win:
            cards = tuple(self._winning_cards())
            merit = f"{spell(cards)} win for certain" if len(cards) > 1 else "that wins"
            return [each._replace(merit=merit, task=_WIN_GIVEN_UP.task) for each in (*found, _WIN_GIVEN_UP)]
        if better.kills:
            merit = f"that kills {self.view[better.target][0]}"
            return [each._replace(merit=merit) for each in (*found, _UNEXPLAINED)]
        if better.card:
            return [*found, _UNEXPLAINED]
        return [each._replace(merit=each.merit or _why_wait(better)) for each in (*found, _UNEXPLAINED)]

    def _winning_cards(self) -> Iterator[Card]:
        state = self.view.with_piles({"deck": self.rules.unseen(self.view)})
        for move in self.win:
            state = self.rules.perform(state, move)[0]
            if move.target in KINGS:
                yield state[move.target][-1]


def _why_wait(choice: Choice) -> str:
    if not choice.is_full:
        return "see another card first"
    busts = len(choice.without_place(choice.unseen))
    return f"the risk is {busts} in {len(choice.unseen)}" if busts else "no card would bust"
