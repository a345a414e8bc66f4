"""The review: the one move that lost the game, if there was one."""

from bisect import bisect_left
from collections.abc import Iterator

from cardtui.engine import PLAYER, Match, Move, Rules, State
from cardtui.games.coach import Note
from cardtui.games.zodiac.explanations import fault, placing, what_changed
from cardtui.games.zodiac.hints import hint
from cardtui.games.zodiac.rules import DRAW, RING, second_phase
from cardtui.games.zodiac.solver import verdict


def review(match: Match[State]) -> Iterator[Note]:
    states = match.states[: match.at + 1]
    if (start := verdict(states[0])).winnable is False:
        yield Note(None, f"This game was hopeless from the start: {fault(states[0], start)}.")
        return
    # No move brings a lost game back, so the first lost position can be found by halving.
    lost = bisect_left(states, True, key=lambda state: verdict(state).winnable is False)
    if lost < len(states) and verdict(states[lost - 1]).winnable:
        yield _losing_move(match.rules, lost - 1, states[lost - 1], match.entries[lost - 1].move, states[lost])
    elif not verdict(states[-1]).winnable:
        yield Note(None, "Piles of mixed suits make this game too hard to work out.")
    elif states[-1].outcome:
        yield Note(None, "Every move kept the game winnable, and you won it.")
    else:
        yield Note(None, "Every move so far has kept the game winnable.")


def _losing_move(rules: Rules[State], at: int, before: State, move: Move, after: State) -> Note:
    better = _better(rules, before, move)
    if better == DRAW:
        advice = "Drawing on"
    elif _look_alike(before, better, move):
        advice = "The other pile" if better.source == move.source else "Its twin"
    else:
        advice = f"Putting {placing(before, better)}"
    why = what_changed(verdict(before), after, verdict(after))
    return Note(at, f"Putting {placing(before, move)} lost the game: {why}. {advice} kept it winnable.", (better,))


def _look_alike(state: State, one: Move, other: Move) -> bool:
    """Whether two moves differ only in which of two twins they take, or build on."""
    on_twins = one.target in RING and other.target in RING and state.top(one.target) == state.top(other.target)
    return state.top(one.source) == state.top(other.source) and (on_twins or one.target == other.target)


def _better(rules: Rules[State], state: State, move: Move) -> Move:
    """A better place for the same card, or else the hint."""
    if second_phase(state):
        same_card = [other for other in rules.legal_moves(state) if state.top(other.source) == state.top(move.source)]
    else:
        same_card = [other for other in rules.legal_moves(state) if other.source == move.source]
    for other in same_card:
        if verdict(state.with_top_moved(other.source, other.target)).winnable:
            return other
    return hint(rules, rules.view(state, PLAYER)).moves[0]
