"""Decides whether any move is of use. A useful move leads in the end to a *gain*: a new card, or one more at home."""

from collections import deque

from cardtui.engine import UNSEEN, Card, Move
from cardtui.games.patience.parts import RESERVE, Goal, beneath
from cardtui.games.patience.reachability import Reachability
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import DRAW, PatienceState

Way = tuple[Move, ...]
_QUICK_SEARCH_POSITIONS = 80
"""How many positions the check for a dead end may search. This many take a few milliseconds."""


def is_a_dead_end(rules: PatienceRules, view: PatienceState) -> bool:
    """Whether moves are left, but it is certain that none of them is of any use."""
    state = view.as_remembered()
    if view.outcome or rules.patience.goal in (Goal.ON_THE_WASTE, Goal.PAIRS) or UNSEEN in state["stock"]:
        return False
    if len(rules.piles.cells.free(state)) > 1:
        return False  # There are too many positions to search quickly.
    in_the_stock = [*state["waste"][-1:], *_draws_to_each_card(rules, state)]
    return (
        not Reachability(rules.piles, state).holds_a_gain(in_the_stock)
        or way_forward(rules, view, _QUICK_SEARCH_POSITIONS) == ()
    )


def way_forward(rules: PatienceRules, view: PatienceState, most: int) -> Way | None:
    """The fewest moves to a gain. Returns () if there is none, and None if `most` positions were too few to tell."""
    piles, start = rules.piles, view.as_remembered()
    hidden, home = piles.face_down(start), piles.at_home(start)
    in_the_stock = _draws_to_each_card(rules, start)
    queue, met = deque([(start, Way())]), {_position_key(rules, start)}
    while queue:
        state, way = queue.popleft()
        if last := _from_the_stock(rules, state, in_the_stock):
            return way + last
        for move in rules.candidates(state):
            if move == DRAW:
                continue
            after = rules.perform(state, move)[0]
            is_new = "waste" in (move.source, move.target) or after[RESERVE] != start[RESERVE]
            if is_new or piles.face_down(after) < hidden or piles.at_home(after) > home:
                return (*way, move)
            if (key := _position_key(rules, after)) not in met:
                if len(met) == most:
                    return None
                met.add(key)
                queue.append((after, (*way, move)))
    return ()


def _draws_to_each_card(rules: PatienceRules, state: PatienceState) -> dict[Card, int]:
    """How many draws bring each card to the top of the waste. Two passes show every card that more passes would."""
    found: dict[Card, int] = {}
    if rules.patience.goal is Goal.ON_THE_WASTE or not rules.piles.waste or UNSEEN in state["stock"]:
        return found
    last_pass, draws = state.redeals + 1, 0
    while not rules.piles.stock.forbid_drawing(state) and (state["stock"] or state.redeals < last_pass):
        state, draws = rules.perform(state, DRAW)[0], draws + 1
        if card := state.top("waste"):
            found.setdefault(card, draws)
    return found


def _from_the_stock(rules: PatienceRules, state: PatienceState, draws: dict[Card, int]) -> Way:
    piles = rules.piles
    for card, number in draws.items():
        targets = piles.foundations.fitting(state, card)
        targets += [column for column in piles.columns if piles.columns.takes(state, column, card)]
        targets += piles.cells.free(state)
        if targets:
            return (*[DRAW] * number, Move("", "waste", (card,), targets[0]))
    return (DRAW,) if UNSEEN in state["stock"] and not rules.check(state, DRAW) else ()


def _position_key(rules: PatienceRules, state: PatienceState) -> object:
    """A key that is equal for positions which differ only in which cell or empty column was chosen."""
    columns = sorted((len(state[beneath(name)]), state[name]) for name in rules.piles.columns)
    return tuple(columns), tuple(sorted(state[name] for name in rules.piles.cells))
