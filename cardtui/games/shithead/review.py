"""The moves that the coach most disagrees with, and the grading of a second try. Both go by what the player knew."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from cardtui.engine import PLAYER, Match, Move, Pile
from cardtui.engine.cards import spell
from cardtui.engine.chance import for_move
from cardtui.games.coach import Grade, Note
from cardtui.games.contrast import Contrast, Reason, good_grade, note_text, poor_grade
from cardtui.games.shithead.contrasts import contrasts, swap_contrast
from cardtui.games.shithead.effect import Effect
from cardtui.games.shithead.explanations import reasons
from cardtui.games.shithead.opponents import normal
from cardtui.games.shithead.playout import Playouts
from cardtui.games.shithead.rules import ShitheadRules
from cardtui.games.shithead.search import Choice, Search
from cardtui.games.shithead.state import ShitheadState

MOST_DECISIONS = 150
"""In a longer game, only this many of the player's last decisions are reviewed."""
FIRST_PASS_HINTS = 40
"""The first pass shares the budget of this many hints among all the decisions."""
SHORTLIST = 8
NOTES = 4
FINAL_HINTS = 2
"""The last measurement of a move has the budget of this many hints."""
FOLLOW_UP_SHARE = 8
"""Choosing the play after a burn or a skip gets one part in this many of a measurement's budget."""
WORTH_A_NOTE = (0.03, 2.0)
"""A marked move loses more than this share of games, and more than this many standard errors."""
AS_GOOD = (0.02, 1.5)
"""The same limits for a second try. They are lower, so that a marked move never passes."""

_UNEXPLAINED = Contrast(0, "did worse in trial games", "", "Find the move that wins most often.")


class Mistake(NamedTuple):
    at: int
    search: Search
    played: Choice
    better: Choice

    @property
    def loss(self) -> float:
        return self.better.lead_over(self.played)[0]

    def exceeds(self, share: float, errors: float) -> bool:
        loss, error = self.better.lead_over(self.played)
        return loss > max(share, errors * error)


def review(rules: ShitheadRules, playouts: Playouts, match: Match[ShitheadState], budget: int) -> Iterator[Note]:
    """A quick pass over every decision makes a shortlist. Fresh samples then measure it, as some were only unlucky."""
    moves = match.moves
    decisions = [at for at, move in enumerate(moves) if match.states[at].turn == PLAYER and move.action != "swap"]
    looked_at = decisions[-MOST_DECISIONS:]
    share = budget * FIRST_PASS_HINTS // max(len(looked_at), FIRST_PASS_HINTS)
    mistakes = []
    for at in looked_at:
        search = Search(rules, playouts, rules.view(match.states[at], PLAYER))
        played, best = search.choice_of(moves[at]), search.best(for_move(match.deal, at), share)
        if not _are_alike(played, best):
            mistakes.append(_measured(Mistake(at, search, played, best), share // 2))
    # A player who misses a move often misses it again on the same pile, and one note on that is enough.
    mistakes.sort(key=lambda mistake: mistake.loss)
    distinct = {(mistake.better.moves, mistake.search.view["pile"][:1]): mistake for mistake in mistakes}
    worst = sorted(distinct.values(), key=lambda mistake: -mistake.loss)[:SHORTLIST]
    shortlist = [_measured(mistake, FINAL_HINTS * budget) for mistake in worst]
    clear = [each for each in shortlist if each.exceeds(*WORTH_A_NOTE) and not _was_the_hint(each, match, budget)]
    for mistake in sorted(clear, key=lambda mistake: -mistake.loss)[:NOTES]:
        yield _note(rules, mistake)
    if len(looked_at) < len(decisions):
        yield Note(None, f"The coach looked at your last {MOST_DECISIONS} moves only.")
    elif decisions and not clear:
        yield Note(None, "The coach found no move of yours that was clearly worse than its own.")


def _was_the_hint(mistake: Mistake, match: Match[ShitheadState], budget: int) -> bool:
    """A player is not blamed for the move that the coach itself would have advised."""
    return _are_alike(mistake.played, mistake.search.best(for_move(match.deal, mistake.at), budget))


def _measured(mistake: Mistake, budget: int) -> Mistake:
    """Score the played move and the better one again, in the same fresh samples."""
    played, better = mistake.played.untried(), mistake.better.untried()
    ends = [_end_of_turn(mistake.search, choice, budget // FOLLOW_UP_SHARE) for choice in (played, better)]
    # Two generators with one seed deal the same samples.
    rngs = [for_move(budget, -1 - mistake.at) for _ in ends]
    while budget > 0:
        budget -= sum(search.try_out((last,), rng) for (search, last), rng in zip(ends, rngs, strict=True))
    played.scores, better.scores = (last.scores for _, last in ends)
    return mistake._replace(played=played, better=better)


def _end_of_turn(search: Search, choice: Choice, budget: int) -> tuple[Search, Choice]:
    """The choice, or if it keeps the turn and shows no new card, the best play to end that turn with.

    The trials' quick policy may spoil the play after a burn, and the burn is not to blame for that.
    """
    view, rules = search.view, search.rules
    if view.swapping or view["deck"] or not choice.moves[0].cards:
        return search, choice
    after = rules.apply(view, choice.moves[0])[0]
    if after.outcome or after.turn != view.turn:
        return search, choice
    search = Search(rules, search.playouts, after)
    return _end_of_turn(search, search.best(Random(0), budget).untried(), budget // 2)


def _note(rules: ShitheadRules, mistake: Mistake) -> Note:
    view, played, better = mistake.search.view, mistake.played, mistake.better
    contrast = _contrasts(rules, view, played.moves, better.moves)[0]
    figures = f"{better.success:.0%} to win, not {played.success:.0%}" if rules.seats == 2 else ""
    if view.swapping:
        instead = f"choose {spell(_face_up(rules, view, better.moves))}"
    else:
        instead = Effect(rules, view, better.moves[0]).to_do
    text = note_text(_done(rules, view, played.moves), instead, contrast, figures)
    return Note(mistake.at, text, better.moves, contrast.task)


def grade(
    rules: ShitheadRules, playouts: Playouts, attempt: Match[ShitheadState], note: Note, budget: int
) -> Grade | None:
    """Measure a second try as the review measured the first, so that the two never disagree."""
    assert note.at is not None
    view, moves = rules.view(attempt.states[note.at], PLAYER), attempt.moves[note.at :]
    decided = next((at + 1 for at, move in enumerate(moves) if move.action != "swap"), None)
    if decided is None:
        return None
    search = Search(rules, playouts, view)
    tried, better = (_choice_of(search, line) for line in (tuple(moves[:decided]), note.better))
    is_same = _are_alike(tried, better)
    if is_same or not _measured(Mistake(note.at, search, tried, better), FINAL_HINTS * budget).exceeds(*AS_GOOD):
        return good_grade(is_same, _reasons(rules, view, tried.moves))
    answer = [card for move in note.better for card in move.cards if card not in tried.moves[0].cards]
    return poor_grade(_done(rules, view, tried.moves), _contrasts(rules, view, tried.moves, note.better), answer)


def _are_alike(choice: Choice, other: Choice) -> bool:
    return (choice.play, choice.face_up) == (other.play, other.face_up)


def _choice_of(search: Search, moves: tuple[Move, ...]) -> Choice:
    if search.view.swapping:
        return Choice(moves, face_up=search.playouts.packed(_face_up(search.rules, search.view, moves)))
    return search.choice_of(moves[0])


def _face_up(rules: ShitheadRules, view: ShitheadState, moves: tuple[Move, ...]) -> Pile:
    return rules.perform_all(view, moves)[f"up{PLAYER}"]


def _done(rules: ShitheadRules, view: ShitheadState, moves: tuple[Move, ...]) -> str:
    if view.swapping:
        return f"left {spell(_face_up(rules, view, moves))} face up"
    return Effect(rules, view, moves[0]).done


def _reasons(rules: ShitheadRules, view: ShitheadState, moves: tuple[Move, ...]) -> list[Reason]:
    if not view.swapping:
        return reasons(Effect(rules, view, moves[0]))
    chosen, best = (sorted(card.rank for card in _face_up(rules, view, line)) for line in (moves, normal(rules, view)))
    return [Reason("your best cards are face up, for when you can no longer draw")] if chosen == best else []


def _contrasts(
    rules: ShitheadRules, view: ShitheadState, worse: tuple[Move, ...], better: tuple[Move, ...]
) -> list[Contrast]:
    if view.swapping:
        return [swap_contrast(rules, _face_up(rules, view, worse), _face_up(rules, view, better))]
    return [*contrasts(Effect(rules, view, worse[0]), Effect(rules, view, better[0])), _UNEXPLAINED]
