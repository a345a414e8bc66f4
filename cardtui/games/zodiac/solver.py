"""Decides exactly whether a position can be won.

With unlimited redeals the order of the stock is irrelevant, and the suits share only the Equator's cells.
In the first phase a verdict reads just the ring and the foundations, since it does not matter whether a
loose card is in stock, waste or Equator. Nor does it matter that building stops with the last waste card:
an Equator card that would have been built after it can keep its cell, and is only easier to reach there.
"""

from __future__ import annotations

from typing import NamedTuple

from cardtui.engine import Pile, State, Suit
from cardtui.games.zodiac.backward_search import CELLS, IN_A_CELL, Plan, Problem, best_plan, card_of, number
from cardtui.games.zodiac.rules import DOWN, EQUATOR, FOUNDATIONS, RING, UP, second_phase

_BACKWARDS = {name: tuple(map(number, reversed(whole))) for name, whole in FOUNDATIONS.items()}


class Part(NamedTuple):
    """One suit's share of a position, or that of several if a typed pile mixes them."""

    suits: tuple[Suit, ...]
    piles: tuple[str, ...]
    foundations: tuple[str, ...]
    problem: Problem


class Verdict(NamedTuple):
    winnable: bool | None
    """This is None only if piles mix suits and the search spent its budget."""
    plans: tuple[tuple[Part, Plan], ...]

    @property
    def cells(self) -> int:
        """How many cards must stay in the Equator."""
        return sum(plan.cells for _, plan in self.plans)

    def kept(self, suit: Suit) -> Pile:
        """The cards of a suit that the plans leave in the Equator. Other plans may leave out other cards."""
        cards = (card_of(step.card) for _, plan in self.plans for step in plan.steps if step.pile == IN_A_CELL)
        return tuple(sorted(card for card in cards if card.suit is suit))

    def to_build_on(self, pile: str) -> Pile:
        """The cards that the plans build on a pile, in order."""
        built = ((part.piles[step.pile], step.card) for part, plan in self.plans for step in plan.steps if step.built)
        return tuple(card_of(card) for name, card in built if name == pile)

    def most_worsened(self, before: Verdict) -> tuple[Part, Plan]:
        """The part whose need for cells has grown most."""
        had = {part.suits: plan.cells for part, plan in before.plans}
        return max(self.plans, key=lambda pair: pair[1].cells - had.get(pair[0].suits, 0))


def verdict(view: State) -> Verdict:
    parts = _parts(view)
    plans = tuple((part, plan) for part in parts if (plan := best_plan(part.problem)))
    if sum(plan.cells for _, plan in plans) > CELLS:
        return Verdict(False, plans)
    return Verdict(True if len(plans) == len(parts) else None, plans)


def _parts(state: State) -> list[Part]:
    # Once building is over, an Equator card is a pile like any other.
    names = [name for name in (RING + EQUATOR if second_phase(state) else RING) if state[name]]
    groups: dict[Suit, tuple[Suit, ...]] = {suit: (suit,) for suit in Suit}
    for name in names:
        if len(suits := {card.suit for card in state[name]}) > 1:
            joined = tuple(sorted({other for suit in suits for other in groups[suit]}))
            groups.update(dict.fromkeys(joined, joined))
    return [_part(state, suits, names) for suits in sorted(set(groups.values()))]


def _part(state: State, suits: tuple[Suit, ...], names: list[str]) -> Part:
    piles = tuple(name for name in names if state[name][0].suit in suits)
    foundations = tuple(name for suit in suits for name in (UP[suit], DOWN[suit]))
    problem = Problem(
        tuple(tuple(map(number, state[name])) for name in piles),
        tuple(_BACKWARDS[name][: len(_BACKWARDS[name]) - len(state[name])] for name in foundations),
    )
    return Part(suits, piles, foundations, problem)
