"""The review of a patience: the move that lost a game which could have been won, and a second try at it."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import takewhile

from cardtui.engine import PLAYER, Match
from cardtui.engine.chance import for_move
from cardtui.engine.words import capitalised, count
from cardtui.games.coach import Coach, Grade, Note, Solution
from cardtui.games.patience.explanations import doing
from cardtui.games.patience.harmless import decides_nothing, win_after, with_cards_named
from cardtui.games.patience.mistakes import Fault, fault_of
from cardtui.games.patience.progress import Way, is_a_dead_end
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import DRAW, PatienceState
from cardtui.games.scene import fitting

_LONGEST_NOTE = 130
"""The smallest status line holds this many characters, and the keys that follow a note."""
_MOST_HINTS = 30
"""How many hints are followed in search of one that decides something. A stock takes up to 25 draws."""
_LUCK = "The unseen cards lie as they did, so luck has a part."


class Reviewer:
    """It knows every card, and claims no more than the search has shown."""

    def __init__(self, rules: PatienceRules, coach: Coach[PatienceState]) -> None:
        self._rules, self._coach = rules, coach

    # The review.

    def notes(self, match: Match[PatienceState]) -> Iterator[Note]:
        solved = cache(lambda at: self._solve(match.states[at]))
        at = match.at if solved(match.at).winnable else -1
        while at < match.at:
            # No move brings a lost game back, so the first position without a win can be found by halving.
            lost = bisect_left(range(match.at), True, lo=at + 1, key=lambda at: not solved(at).winnable)
            if not lost:
                yield _no_win_from_the_start(solved(0))
                return
            at, win = self._followed(match, lost - 1, solved(lost - 1).moves)
            if at < match.at and not solved(at + 1).winnable:
                yield self._losing_move(match, at, win, proved=solved(at + 1).winnable is False)
                return
        won = "Every move kept the game winnable, and you won it."
        yield Note(None, won if match.outcome else "Every move so far has kept the game winnable.")

    def _solve(self, state: PatienceState) -> Solution:
        return Solution(bool(state.outcome.winners)) if state.outcome else self._coach.solve(state)

    def _followed(self, match: Match[PatienceState], at: int, win: Way) -> tuple[int, Way]:
        """Carry a win along the moves that plainly keep it. The solver may have been unsure after one of them."""
        while at < match.at and (kept := win_after(self._rules, match.states[at], match.entries[at].move, win)):
            at, win = at + 1, kept
        return at, win

    def _losing_move(self, match: Match[PatienceState], at: int, win: Way, proved: bool) -> Note:
        rules, state = self._rules, match.states[at]
        move = with_cards_named(state, match.entries[at].move)
        if not proved and decides_nothing(rules, state, move):
            until = f"The game could still be won after {count(at + 1, 'move')}."
            return Note(None, f"{until} From there the coach finds no win, but cannot rule one out.")
        has_unseen = self._has_unseen(state)
        # Only a win that the hints would have found makes a fair drill, since they see no more than the player.
        hinted = self._hinted_moves(match, at) if has_unseen and proved else ()
        findable = self._win_beginning(state, hinted, win) if has_unseen else win
        win = findable or win
        fault = fault_of(rules, state, move, win)
        dead_end = self._why_lost(state, match.states[at + 1]) if proved else ""
        played = doing(rules, state, move)
        verdict = f"{capitalised(played)} {'lost' if proved else 'may have lost'} the game"
        if hinted == (move,):
            verdict += " in hindsight: the hint was the same"
        elif has_unseen and not dead_end:
            verdict += ", as the unseen cards lay"
        text = _shortened(f"{verdict}.", _reasons(fault, dead_end), self._instead(state, played, win))
        return Note(at, text, win, _task(fault, has_unseen) if proved and findable else "")

    def _has_unseen(self, state: PatienceState) -> bool:
        """A single unseen card is no secret, since only one place is left for it."""
        return len(self._rules.unseen(self._rules.view(state, PLAYER))) > 1

    def _hinted_moves(self, match: Match[PatienceState], at: int) -> Way:
        """What the hints play from this point, up to the first move that decides something."""
        rules, state, moves = self._rules, match.states[at], Way()
        for _ in range(_MOST_HINTS):
            plan = self._coach.hint(rules.view(state, PLAYER), for_move(match.deal, at + len(moves))).moves
            for move in plan:
                moves += (move,)
                if not decides_nothing(rules, state, move):
                    return moves
                state = rules.apply(state, move)[0]
            if not plan or state.outcome:
                break
        return ()

    def _win_beginning(self, state: PatienceState, moves: Way, known: Way) -> Way:
        """A win that begins with these moves, if one is found. `known` is another win from the same position."""
        if not moves:
            return ()
        found = self._solve_after(state, moves, known)
        return moves + found.moves if found.winnable else ()

    def _solve_after(self, state: PatienceState, moves: Way, win: Way) -> Solution:
        """Solve the position after the moves. The win from before them often spares the search."""
        for move in moves:
            win = win and win_after(self._rules, state, move, win)
            state = self._rules.apply(state, move)[0]
        return Solution(True, win) if win else self._solve(state)

    def _why_lost(self, before: PatienceState, after: PatienceState) -> str:
        """A clause that proves the loss from the cards that the player has seen, if there is one."""
        before, after = (self._rules.view(state, PLAYER) for state in (before, after))
        if why := self._coach.why_lost(before, after):
            return why
        # A draw or a card that turns up may bring the end by bad luck.
        is_stuck = after.outcome or is_a_dead_end(self._rules, after)
        saw_nothing_new = self._rules.unseen(before) == self._rules.unseen(after)
        return "no useful move is left" if is_stuck and saw_nothing_new else ""

    def _instead(self, state: PatienceState, played: str, win: Way) -> str:
        better, draws = doing(self._rules, state, win[0]), len(list(takewhile(DRAW.__eq__, win)))
        if draws and win[draws : draws + 1] and win[draws].source == "waste":
            better = f"drawing on to {win[draws].cards[0]}"
        return f"{capitalised(better)} kept it winnable." if better != played else ""

    # The drill.

    def grade(self, attempt: Match[PatienceState], note: Note) -> Grade | None:
        """Any move is good after which the game can still be won. Moves that decide nothing are passed over."""
        assert note.at is not None
        rules, states = self._rules, attempt.states[note.at : attempt.at]
        moves = tuple(map(with_cards_named, states, attempt.moves[note.at :]))
        deciding = [n for n, move in enumerate(moves) if not decides_nothing(rules, states[n], move)]
        if not deciding and not attempt.outcome:
            return None
        winnable = self._solve_after(states[0], moves, note.better).winnable
        if winnable:
            praise = "the coach's move" if moves == note.better[: len(moves)] else "as good as the coach's move"
            return Grade(True, f"That is {praise}: the game {'is' if attempt.outcome else 'can still be'} won.")
        if winnable is None:
            return Grade(False, "The coach finds no win after that, though it cannot rule one out.")
        has_unseen = self._has_unseen(states[0])
        dead_end = self._why_lost(states[0], attempt.state) if has_unseen else ""
        verdict = f"That loses the game{', as the unseen cards lie' if has_unseen and not dead_end else ''}."
        fault = None
        # Of several moves that decide something, it is not known which one lost.
        if len(deciding) == 1:
            [n] = deciding
            win = self._solve_after(states[0], moves[:n], note.better).moves
            fault = fault_of(rules, states[n], moves[n], win)
        return Grade(False, _shortened(verdict, _reasons(fault and fault._replace(coachs_way=""), dead_end), ""))


def _no_win_from_the_start(start: Solution) -> Note:
    if start.winnable is False:
        return Note(None, "This game was hopeless from the start: no play could have won it.")
    return Note(None, "The coach found no win for this game, but cannot rule one out.")


def _reasons(fault: Fault | None, dead_end: str) -> list[str]:
    """The ways to say why a move lost, the fullest first."""
    then = f"Now {dead_end}." if dead_end else ""
    if not fault:
        return [then]
    brief = f"It {fault.did}."
    whole = f"It {fault.did}, {fault.coachs_way}." if fault.coachs_way else brief
    return [f"{whole} {then}", f"{brief} {then}", then, brief] if then else [whole, brief]


def _shortened(verdict: str, reasons: list[str], instead: str) -> str:
    """The better move is the first thing to be left out, because the review can show it."""
    texts = [" ".join(filter(None, (verdict, why, last))) for why in reasons for last in (instead, "")]
    return fitting(_LONGEST_NOTE, *texts, verdict)


def _task(fault: Fault | None, has_unseen: bool) -> str:
    task = f"Keep the game winnable, and mind {fault.mind}." if fault else "Keep the game winnable."
    return f"{task} {_LUCK}" if has_unseen else task
