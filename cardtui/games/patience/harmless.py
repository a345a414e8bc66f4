"""Moves that decide nothing, and wins that can be seen to survive a move without a new search."""

from cardtui.engine import Move
from cardtui.games.patience.progress import Way
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.safe_moves import is_safe_to_send_home
from cardtui.games.patience.state import DRAW, PatienceState


def decides_nothing(rules: PatienceRules, state: PatienceState, move: Move) -> bool:
    """Whether the move can be taken back by playing on, or sends home a card that nothing needs."""
    if move.target in rules.piles.foundations and is_safe_to_send_home(rules.piles, state, move.source):
        return True
    return bool(_way_back(rules, state, move))


def win_after(rules: PatienceRules, state: PatienceState, move: Move, win: Way) -> Way:
    """Adapt a win from this position to the one after the move. Returns () if that takes a search."""
    after = rules.apply(state, move)[0]
    # The win may make the same move itself, now or later.
    if same := [n for n, each in enumerate(win) if each == with_cards_named(state, move)]:
        rest = win[: same[0]] + win[same[0] + 1 :]
        if _wins(rules, after, rest):
            return rest
    back = _way_back(rules, state, move)
    return back + win if back else ()


def with_cards_named(state: PatienceState, move: Move) -> Move:
    """A typed move may leave its card unnamed."""
    return move if move.action or move.cards else move._replace(cards=state[move.source][-1:])


def _way_back(rules: PatienceRules, state: PatienceState, move: Move) -> Way:
    """The moves that put every card back where it lay before this move, if that is simple."""
    after = rules.apply(state, move)[0]
    if move != DRAW:
        tries = [Move("", move.target, with_cards_named(state, move).cards, move.source)]
    else:
        tries = [DRAW] * (len(state["stock"]) + len(state["waste"])) if rules.passes is None else []
    for number, back in enumerate(tries, 1):
        if rules.check(after, back):
            break
        after = rules.perform(after, back)[0]
        if after.piles == state.piles:
            return tuple(tries[:number])
    return ()


def _wins(rules: PatienceRules, state: PatienceState, moves: Way) -> bool:
    for move in moves:
        if rules.check(state, move):
            return False
        state = rules.perform(state, move)[0]
    outcome = rules.judge(state)
    return bool(outcome and outcome.winners)
