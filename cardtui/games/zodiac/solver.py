"""Whether a position can be won, exactly.

With unlimited redeals the order of the stock is irrelevant, and the suits share only two things: the
Equator's cells, and the rule that the last card placed comes from the waste.
"""

from typing import NamedTuple

from cardtui.engine import Card, Rules, State, Suit
from cardtui.games.zodiac.rules import DOWN, EQUATOR, FOUNDATIONS, RING, UP, second_phase
from cardtui.games.zodiac.unwinding import CELLS, Plan, Problem, best_plan, card_of, number

_BACKWARDS = {name: tuple(map(number, reversed(whole))) for name, whole in FOUNDATIONS.items()}


class Part(NamedTuple):
    """One suit's share of a position, or that of several if a typed pile mixes them."""

    suits: tuple[Suit, ...]
    piles: tuple[str, ...]
    foundations: tuple[str, ...]
    problem: Problem


class Verdict(NamedTuple):
    winnable: bool | None
    """None only if piles mix suits, and the search ran out of work."""
    plans: tuple[tuple[Part, Plan], ...]
    last: Card | None = None
    """In a winnable first phase, a card of stock or waste that the plans can place last."""

    @property
    def cells(self) -> int:
        """How many cards must stay in the Equator."""
        return sum(plan.cells for _, plan in self.plans)


def known(rules: Rules[State], view: State) -> State:
    """The view with the stock's cards filled in, in the pack's order."""
    return view.with_piles({"stock": rules.unseen(view.with_piles({"stock": ()}))})


def verdict(state: State) -> Verdict:
    """For a position whose stock is known, in any order."""
    parts = _parts(state)
    plans = tuple((part, plan) for part in parts if (plan := best_plan(part.problem)))
    found = Verdict(False, plans)
    if found.cells > CELLS:
        return found
    if len(plans) < len(parts):
        return Verdict(None, plans)
    if second_phase(state):
        return Verdict(True, plans)
    return _with_last_card(found, {number(card) for card in state["stock"] + state["waste"]})


def _with_last_card(found: Verdict, to_come: set[int]) -> Verdict:
    """Building stops with the last waste card, so no plan may leave an Equator card to be built after it."""
    for _, plan in found.plans:
        if ends := plan.ends & to_come:
            return Verdict(True, found.plans, card_of(min(ends)))
    best = found
    for index, (part, plan) in enumerate(found.plans):
        if ending := frozenset(card for card in to_come if card_of(card).suit in part.suits):
            other = best_plan(part.problem, ending)
            if other is None:
                best = best if best.winnable else Verdict(None, found.plans)
            elif found.cells - plan.cells + other.cells <= (best.cells - 1 if best.winnable else CELLS):
                plans = (*found.plans[:index], (part, other), *found.plans[index + 1 :])
                best = Verdict(True, plans, card_of(min(other.ends & ending)))
    return best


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
