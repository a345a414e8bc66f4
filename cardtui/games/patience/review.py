"""The review: the move that lost a game which could have been won."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache

from cardtui.engine import Match
from cardtui.engine.words import capitalised
from cardtui.games.coach import Note, Solution
from cardtui.games.patience.explanations import doing
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState

Solve = Callable[[PatienceState], Solution]


def review(rules: PatienceRules, solve: Solve, match: Match[PatienceState]) -> Iterator[Note]:
    """Find the losing move with every card known. The notes claim no more than the search has shown."""

    @cache
    def solved(at: int) -> Solution:
        outcome = match.states[at].outcome
        return Solution(bool(outcome.winners)) if outcome else solve(match.states[at])

    if solved(match.at).winnable:
        won = "Every move kept the game winnable, and you won it."
        yield Note(None, won if match.outcome else "Every move so far has kept the game winnable.")
        return
    # No move brings a lost game back, so the first position without a win can be found by halving.
    lost = bisect_left(range(match.at), True, key=lambda at: not solved(at).winnable)
    if lost:
        yield _losing_move(rules, match, lost - 1, solved(lost - 1), proved=solved(lost).winnable is False)
    elif solved(0).winnable is False:
        yield Note(None, "This game was hopeless from the start: no play could have won it.")
    else:
        yield Note(None, "The coach found no win for this game, but cannot rule one out.")


def _losing_move(rules: PatienceRules, match: Match[PatienceState], at: int, win: Solution, proved: bool) -> Note:
    state = match.states[at]
    played, better = doing(rules, state, match.entries[at].move), doing(rules, state, win.moves[0])
    verdict = f"{capitalised(played)} lost the game" if proved else f"After {played}, the coach finds no win"
    hindsight = ", as the unseen cards lay" if rules.unseen(rules.view(state, state.turn)) else ""
    instead = "There was one before it" if played == better else f"{capitalised(better)} kept it winnable"
    return Note(at, f"{verdict}{hindsight}. {instead}.", win.moves)
