"""Decides whether any move is of use. A useful move leads in the end to a *gain*: a new card, or one more at home."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, repeat

from cardtui.engine import UNSEEN, Card, Move, Pile
from cardtui.games.patience.parts import RESERVE, Goal
from cardtui.games.patience.reachability import Reachability
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import DRAW, PatienceState
from cardtui.games.searches import breadth_first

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
    supply, hidden, home = _supply(start), piles.face_down(start), piles.at_home(start)
    in_the_stock = _draws_to_each_card(rules, start)

    def steps(state: PatienceState) -> Iterator[tuple[PatienceState, Way]]:
        on_the_table = ((move,) for move in rules.candidates(state) if move != DRAW)
        for way in filter(None, (_from_the_stock(rules, state, in_the_stock), *on_the_table)):
            yield rules.perform_all(state, way), way

    for tried, (state, ways) in enumerate(breadth_first(start, steps, partial(_position_key, rules))):
        if _supply(state) != supply or piles.face_down(state) < hidden or piles.at_home(state) > home:
            return tuple(chain.from_iterable(ways))
        if tried == most:
            return None
    return ()


def _supply(state: PatienceState) -> tuple[Pile, ...]:
    return state["stock"], state["waste"], state[RESERVE]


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
    piles, pile = rules.piles, state.piles.__getitem__
    face_down = map(len, map(pile, piles.downs)) if piles.downs else repeat(0)
    columns = sorted(zip(map(pile, piles.columns), face_down, strict=False))
    return tuple(columns), tuple(sorted(map(pile, piles.cells))), _supply(state), piles.at_home(state)
