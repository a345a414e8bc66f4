"""Putting a turn's transfers in an order that a person can follow."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from cardtui.engine import Move, Pile
from cardtui.engine.cards import without
from cardtui.games.machiavelli.draft import Draft
from cardtui.games.machiavelli.melds import could_grow, in_order, is_meld, is_run, places
from cardtui.games.machiavelli.solver import Arrangement
from cardtui.games.machiavelli.state import NEW, MachiavelliState, hand_of
from cardtui.games.machiavelli.transfers import Transfer, transfers_to

_BEAM = 12
"""How many of the best orders the search keeps after each step."""

_STEP = 16
"""What each drop adds to the cost of an order."""
_JUMP = 5
"""What a drop adds if it has no pile in common with the one before."""
_SHORT_PILE, _RUN_WITH_A_GAP, _JUMBLE = 4, 12, 24
"""What a pile that is no meld adds after every drop, for as long as it lies there."""


def moves_to(view: MachiavelliState, goal: Arrangement) -> tuple[Move, ...]:
    """The moves that reach the goal, followed by `end`."""
    draft = Draft(view)
    names: dict[str, str] = {}
    for source, cards, target, tail in _Ordering(view, transfers_to(view, goal)).best():
        pile = names.get(target, NEW if target.startswith(NEW) else target)
        if tail:
            draft.split(pile, tail, source, cards)
        elif pile == NEW and len(cards) == len(draft.melds.get(source, ())):
            names[target] = source
        else:
            names[target] = draft.move(source, cards, pile)
    return draft.turn()


class _Order(NamedTuple):
    """Some of the transfers, by their numbers."""

    cost: int
    numbers: tuple[int, ...]
    done: int
    """The same numbers, as the bits of an integer."""
    mess: int
    """What the table costs after them."""
    was_a_drop: bool
    """Whether the last of them moved any cards."""


class _Ordering:
    """A beam search for the order that keeps the table tidiest, and that finishes one thing before the next."""

    def __init__(self, view: MachiavelliState, transfers: list[Transfer]) -> None:
        self._view, self._transfers, self._hand = view, transfers, hand_of(view.turn)
        self._piles = [{transfer.source, transfer.target} - {self._hand} for transfer in transfers]
        self._touching: dict[str, int] = {}
        """For each pile, the transfers to it and from it, as bits."""
        for number, piles in enumerate(self._piles):
            for name in piles:
                self._touching[name] = self._touching.get(name, 0) | 1 << number
        self._needs = [self._needed_before(number) for number in range(len(transfers))]
        self._messes: dict[tuple[str, int], int] = {}

    def best(self) -> list[Transfer]:
        orders = [_Order(0, (), 0, 0, False)]
        for _ in self._transfers:
            cheapest: dict[tuple[int, int], _Order] = {}
            for order in sorted(chain.from_iterable(map(self._longer, orders))):
                cheapest.setdefault((order.done, order.numbers[-1]), order)
            orders = list(cheapest.values())[:_BEAM]
        return [self._transfers[number] for number in orders[0].numbers]

    def _needed_before(self, number: int) -> int:
        """A run is split only once it is complete, and its twins are dropped in the order given."""
        split = self._transfers[number]
        if not split.tail:
            return 0
        return sum(
            1 << other
            for other, transfer in enumerate(self._transfers)
            if split.target in self._piles[other] and (other < number or not transfer.tail)
        )

    def _longer(self, order: _Order) -> Iterator[_Order]:
        """The order, followed by each transfer that may come next."""
        for number, piles in enumerate(self._piles):
            if order.done >> number & 1 or self._needs[number] & ~order.done:
                continue
            done = order.done | 1 << number
            mess = order.mess + sum(self._mess(name, done) - self._mess(name, order.done) for name in piles)
            stays = self._stays_in_place(order, number)
            if stays:
                cost = 0
            elif self._goes_with_the_last(order, number):
                cost = mess - order.mess
            else:
                jumps = bool(order.numbers) and piles.isdisjoint(self._piles[order.numbers[-1]])
                cost = _STEP + mess + (_JUMP if jumps else 0)
            yield _Order(order.cost + cost, (*order.numbers, number), done, mess, not stays)

    def _stays_in_place(self, order: _Order, number: int) -> bool:
        """Whether the transfer would begin a new pile with all that is left of an old one, which takes no move."""
        source, _, target, _ = self._transfers[number]
        if source == self._hand or not target.startswith(NEW) or order.done & self._touching[target]:
            return False
        return not self._pile_after(source, order.done | 1 << number)

    def _goes_with_the_last(self, order: _Order, number: int) -> bool:
        """Whether the transfer's cards can leave the hand in one drop with the table cards that have just moved."""
        source, _, target, tail = self._transfers[number]
        if source != self._hand or tail or not order.was_a_drop:
            return False
        return self._transfers[order.numbers[-1]].target == target and self._mess(target, order.done) > 0

    def _mess(self, name: str, done: int) -> int:
        key = name, done & self._touching[name]
        if key not in self._messes:
            self._messes[key] = _cost_of(self._pile_after(name, done))
        return self._messes[key]

    def _pile_after(self, name: str, done: int) -> Pile:
        pile: Pile = self._view[name]
        gone: Pile = ()
        for number, (source, cards, target, tail) in enumerate(self._transfers):
            if done >> number & 1:
                if source == name:
                    gone += cards
                if target == name:
                    pile, gone = (pile, gone + tail) if tail else (pile + cards, gone)
        return in_order(without(pile, gone))


def _cost_of(pile: Pile) -> int:
    if not pile or is_meld(pile):
        return 0
    if not could_grow(pile):
        return _JUMBLE
    has_gap = len(pile) > 2 and is_run(pile) and places(pile)[-1] - places(pile)[0] >= len(pile)
    return _RUN_WITH_A_GAP if has_gap else _SHORT_PILE
