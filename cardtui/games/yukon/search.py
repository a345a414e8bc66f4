"""The search for a win. Unlike the general one it puts off *shifts*, the moves from a card onto that card's twin.

This search made the list of winnable deals, and the general one gives up on about one listed deal in 70. Even other
rounding in the estimate loses a few, so after any change, solve the whole list again.
"""

from collections.abc import Iterator
from functools import cache

from cardtui.games.patience.solver.model import due_after, turned_up
from cardtui.games.patience.solver.positions import DOWN, EMPTY_COLUMN, HOME, SUITS, Position, Step
from cardtui.games.searches import BestFirst, Found, float_sum
from cardtui.games.yukon.tables import FITTING, KINGS, MODEL

# The general solver's `Weights` explains these, except for the last, which is added to the priority of a shift.
_CARD, _FACE_DOWN, _MISFIT = -0.3, 3.8, 0.8
_OVER_TARGET, _UNDER_TARGET = 1.4, 0.3
_OVER_OWN_SUIT, _OVER_OWN_SUIT_IN_RUN = 0.8, 0.4
_REPEAT, _BAND, _SHIFT = 33, 2.8, 2.5


def decide(start: Position, budget: int) -> Found[Position]:
    disorder = cache(_disorder)

    def guess(position: Position) -> float:
        return float_sum(map(disorder, position[0]))

    return BestFirst(successors, MODEL.is_won, guess, _REPEAT, _BAND, _SHIFT).search(start, budget)


def _disorder(column: bytes) -> float:
    """What a column adds to the estimate. Unlike in the general one, a first card that is no king is a misfit."""
    total, fitting = _CARD * len(column), KINGS
    lowest_of_suit = [DOWN] * SUITS
    wanted, misfits = b"", []
    for lying in column:
        card, fits = lying % DOWN, lying in fitting
        if lying >= DOWN:
            total += _FACE_DOWN
        if not fits:
            total += _MISFIT + _OVER_TARGET * wanted.count(card)
            misfits.append(card)
        if card > lowest_of_suit[card % SUITS]:
            total += _OVER_OWN_SUIT_IN_RUN if fits else _OVER_OWN_SUIT
        else:
            lowest_of_suit[card % SUITS] = card
        for other in FITTING[card]:
            if other in misfits:
                total += _UNDER_TARGET
        wanted += FITTING[card]
        fitting = FITTING[lying]
    return total


def successors(position: Position) -> Iterator[tuple[Position, Step, bool]]:
    """The same moves as the general model's, each with whether it is a shift."""
    columns, cells, supply, due = position
    safe = MODEL.safe_cards(supply, due)
    for target, onto in enumerate(columns):
        if target and not onto:
            continue  # The empty columns come first, and one is as good as another.
        top, wanted = (onto[-1], FITTING[onto[-1]]) if onto else (EMPTY_COLUMN, KINGS)
        if top in due:
            changed = list(columns)
            changed[target] = turned_up(onto[:-1])
            yield MODEL.settled(changed, cells, supply, due_after(due, top)), (top, HOME), False
        for card in wanted:
            for source, column in enumerate(columns):
                if card in column and source != target and ((place := column.index(card)) or onto):
                    changed, rest = list(columns), turned_up(column[:place])
                    changed[source], changed[target] = rest, onto + column[place:]
                    is_shift = place > 0 and card in FITTING[column[place - 1]]
                    if rest and rest[-1] in safe:
                        yield MODEL.settled(changed, cells, supply, due), (card, top), is_shift
                    else:
                        yield (tuple(sorted(changed)), cells, supply, due), (card, top), is_shift
