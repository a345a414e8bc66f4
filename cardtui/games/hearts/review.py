"""The choices that the coach most disagrees with, and the grading of a second try. Both go by what the player knew."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from cardtui.engine import PLAYER, Match, Pile
from cardtui.engine.cards import spell
from cardtui.engine.chance import for_move
from cardtui.games.coach import Grade, Note
from cardtui.games.contrast import good_grade, note_text, poor_grade
from cardtui.games.hearts.contrasts import contrasts
from cardtui.games.hearts.explanations import reasons, to_do
from cardtui.games.hearts.rules import HeartsRules, move_of
from cardtui.games.hearts.search import Search, Trial
from cardtui.games.hearts.situation import Situation
from cardtui.games.hearts.state import HeartsState
from cardtui.games.tricks.state import in_order

NOTES = 4
FINAL_HINTS = 2
"""A choice is measured against the coach's with the budget of this many hints."""
WORTH_A_NOTE = (1.0, 2.5)
"""A marked choice costs more than this many points, and more than this many standard errors."""
AS_GOOD = (0.5, 1.5)
"""The same limits for a second try. They are lower, so that a marked choice never passes."""


class Comparison(NamedTuple):
    at: int
    search: Search
    played: Trial
    better: Trial

    @property
    def loss(self) -> float:
        return self.played.loss_against(self.better)[0]

    def exceeds(self, points: float, errors: float) -> bool:
        loss, error = self.played.loss_against(self.better)
        return loss > max(points, errors * error)

    @property
    def situation(self) -> Situation:
        return Situation(self.search.rules, self.search.view)


def review(match: Match[HeartsState], budget: int) -> Iterator[Note]:
    decisions = [at for at, move in enumerate(match.moves) if match.states[at].turn == PLAYER and move.cards]
    mistakes = []
    for at in decisions:
        search = _search(match, at, for_move(match.deal, at))
        hint = search.best(budget)
        if not _are_alike(search, match.moves[at].cards, hint):
            mistakes.append(_compared(match, at, hint, budget))
    clear = [mistake for mistake in mistakes if mistake.exceeds(*WORTH_A_NOTE)]
    yield from map(_note, sorted(clear, key=lambda mistake: -mistake.loss)[:NOTES])
    if decisions and not clear:
        yield Note(None, "The coach found no choice of yours that was clearly worse than its own.")


def _search(match: Match[HeartsState], at: int, rng: Random) -> Search:
    """It goes by the game's own rules, and not the coach's, because those have the players' names."""
    assert isinstance(match.rules, HeartsRules)
    return Search(match.rules, match.rules.view(match.states[at], PLAYER), rng)


def _are_alike(search: Search, cards: Pile, others: Pile) -> bool:
    if search.view.passing:
        return set(cards) == set(others)
    return any(cards[0] in group and others[0] in group for group in search.equals())


def _compared(match: Match[HeartsState], at: int, better: Pile, budget: int) -> Comparison:
    """Measure the move that was made there in fresh deals, since the hint may only have been lucky in its own."""
    search = _search(match, at, for_move(match.deal, -1 - at))
    return Comparison(at, search, *search.trials([in_order(match.moves[at].cards), better], FINAL_HINTS * budget))


def _done(now: Situation, cards: Pile) -> str:
    verb = "passed" if now.view.passing else "led" if now.is_lead else "played"
    return f"{verb} {spell(cards)}"


def _note(mistake: Comparison) -> Note:
    now, played, better = mistake.situation, mistake.played, mistake.better
    contrast = contrasts(now, played, better)[0]
    figures = f"worth {mistake.loss:.1f} points"
    text = note_text(_done(now, played.cards), to_do(now, better.cards), contrast, figures)
    return Note(mistake.at, text, (move_of(now.view, better.cards),), contrast.task)


def grade(attempt: Match[HeartsState], note: Note, budget: int) -> Grade:
    """Measure a second try as the review measured the first, so that the two never disagree."""
    assert note.at is not None
    if not attempt.moves[note.at].cards:
        return Grade(False, "You claimed the rest. Choose a card instead.")
    tried = _compared(attempt, note.at, note.better[0].cards, budget)
    now, played, better = tried.situation, tried.played, tried.better
    is_same = _are_alike(tried.search, played.cards, better.cards)
    if is_same or not tried.exceeds(*AS_GOOD):
        return good_grade(is_same, reasons(now, played, [better]))
    answer = [card for card in better.cards if card not in played.cards]
    return poor_grade(_done(now, played.cards), contrasts(now, played, better), answer)
