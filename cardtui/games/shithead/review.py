"""The player's moves that the coach most disagrees with, judged only by what the player could know."""

from collections.abc import Iterator
from typing import NamedTuple

from cardtui.engine import PLAYER, Match, Move
from cardtui.engine.cards import spell
from cardtui.engine.chance import for_move
from cardtui.engine.words import capitalised, listed
from cardtui.games.coach import Note
from cardtui.games.shithead.playout import Playouts
from cardtui.games.shithead.rules import GAMBLE, READY, TAKE, ShitheadRules
from cardtui.games.shithead.search import Choice, Search
from cardtui.games.shithead.state import ShitheadState

MOST_DECISIONS = 150
"""In a longer game, only this many of the player's last decisions are reviewed."""
FIRST_PASS_HINTS = 40
"""The first pass shares the budget of this many hints among all the decisions."""
SHORTLIST = 8
NOTES = 4
WORTH_A_NOTE = 0.03


class Mistake(NamedTuple):
    at: int
    search: Search
    played: Choice
    better: Choice

    @property
    def loss(self) -> float:
        return self.better.lead_over(self.played)[0]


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
        if (played.play, played.face_up) != (best.play, best.face_up):
            mistakes.append(_measured(Mistake(at, search, played, best), share // 2))
    mistakes.sort(key=lambda mistake: -mistake.loss)
    shortlist = [_measured(mistake, 2 * budget) for mistake in mistakes[:SHORTLIST]]
    clear = [
        mistake
        for mistake in shortlist
        if mistake.loss > max(WORTH_A_NOTE, 2 * mistake.better.lead_over(mistake.played)[1])
    ]
    for mistake in sorted(clear, key=lambda mistake: -mistake.loss)[:NOTES]:
        yield Note(mistake.at, _remark(rules, mistake), mistake.better.moves)
    if len(looked_at) < len(decisions):
        yield Note(None, f"The coach looked at your last {MOST_DECISIONS} moves only.")
    elif decisions and not clear:
        yield Note(None, "The coach found no move of yours that was clearly worse than its own.")


def _measured(mistake: Mistake, budget: int) -> Mistake:
    """Score the played move and the better one again, in the same fresh samples."""
    played, better = mistake.played.untried(), mistake.better.untried()
    rng = for_move(budget, -1 - mistake.at)
    while budget > 0:
        budget -= mistake.search.try_out((played, better), rng)
    return mistake._replace(played=played, better=better)


def _remark(rules: ShitheadRules, mistake: Mistake) -> str:
    better, played = capitalised(_doing(mistake.better.moves)), _doing(mistake.played.moves)
    if rules.seats > 2:
        return f"{better} led to a better place in trial games than {played}."
    return f"{better} won {mistake.better.success:.0%} of trial games; {played} won {mistake.played.success:.0%}."


def _doing(moves: tuple[Move, ...]) -> str:
    if swaps := [move.cards for move in moves if move.action == "swap"]:
        return "swapping " + listed(f"{raised} for {lowered}" for raised, lowered in swaps)
    if moves[0].cards:
        return f"playing {spell(moves[0].cards)}"
    named = {READY: "keeping these face-up cards", TAKE: "taking the pile", GAMBLE: "gambling on the deck"}
    return named.get(moves[0], "turning up a face-down card")
