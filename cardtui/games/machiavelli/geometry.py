"""Machiavelli's table from the top: reserve and hand, the bench and the melds, then the opponents.

A watcher has no hand, and sees every seat in its place.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardtui.engine import PLAYER, Card
from cardtui.games.hand import HandOrder
from cardtui.games.layout import Layout
from cardtui.games.machiavelli import bands
from cardtui.games.machiavelli.keys import keys_of_turn
from cardtui.games.machiavelli.seats import ONE_ROW, TWO_ROWS, Seats
from cardtui.games.machiavelli.state import RESERVE, MachiavelliState, hand_of
from cardtui.games.machiavelli.styles import BARE_STRIPS, STYLES, Style
from cardtui.games.scene import (
    COMPACT,
    HUGE,
    MEDIUM,
    SIZES,
    SMALL,
    Area,
    Box,
    Label,
    Scene,
    Size,
    Slot,
    fan,
    fitting,
    lone,
)

HAND = hand_of(PLAYER)
_BUTTONS = len(" [ Undo turn ] [ End turn ] ")


class _Sizes(NamedTuple):
    hand: Size
    seats: Size
    """The size of the cards in each seat, or one of the forms that have only words."""
    melds: Sequence[Style]
    """The styles of the melds that go with such a hand. If none of them fits, the hand or the seats give up rows."""


def _styles(most_rows: int, fewest_rows: float) -> list[Style]:
    return [style for style in STYLES if fewest_rows <= style.size.h <= most_rows and style.gap]


_CARDS, _STRIPS = _styles(SMALL.h, SMALL.h), _styles(1, 1)
_SIZES = (
    *(
        _Sizes(size, MEDIUM if size.h > HUGE.h else SMALL, _styles(size.h, size.h * 2 / 3))
        for size in SIZES
        if size.h >= MEDIUM.h
    ),
    _Sizes(MEDIUM, SMALL, _CARDS),
    _Sizes(SMALL, COMPACT, _CARDS),
    _Sizes(SMALL, TWO_ROWS, _CARDS),
    _Sizes(MEDIUM, SMALL, _STRIPS),
    _Sizes(SMALL, COMPACT, _STRIPS),
    _Sizes(SMALL, TWO_ROWS, _STRIPS),
    _Sizes(SMALL, ONE_ROW, _STRIPS),
    _Sizes(COMPACT, ONE_ROW, _STRIPS),
    _Sizes(SMALL, ONE_ROW, [BARE_STRIPS]),
    _Sizes(COMPACT, ONE_ROW, [BARE_STRIPS]),
)
"""The ways to share the table, the roomiest first. As the melds grow in number, they take rows from all else."""


class _Boxes(NamedTuple):
    reserve: Box
    hand: Box
    melds: Box
    seats: Box


class Geometry:
    """Builds the scene for one view."""

    def __init__(
        self, layout: Layout[MachiavelliState], order: HandOrder, view: MachiavelliState, width: int, height: int
    ) -> None:
        self._layout, self._rules, self._order, self._view = layout, layout.rules, order, view
        self._width, self._height = width, height
        self._watching = not self._rules.is_viewer(PLAYER)
        self._keys = keys_of_turn(view, "" if self._watching else layout.free_keys)
        everyone = range(PLAYER, PLAYER + (1 if self._rules.is_puzzle else self._rules.seats))
        # Play goes counter-clockwise, so the next player sits on the right.
        self._seats = Seats(layout, view, everyone if self._watching else everyone[:0:-1])
        # The hand is sized for the cards that began the turn in hand, so the table below stays put as they are laid.
        self._whole_hand: Sequence[Card] = ()
        if not self._watching:
            whole_hand = view[HAND] + (view.laid if view.turn == PLAYER else ())
            order.forget_all_but(whole_hand)
            self._whole_hand = order.arranged(whole_hand)

    def scene(self) -> Scene:
        view = self._view
        sizes, boxes, plan = self._plan()
        areas = [] if self._watching else [self._hand(sizes.hand, boxes.hand)]
        if not self._rules.is_puzzle:
            x, y, w, h = boxes.reserve
            areas.insert(0, lone(self._layout.top_slot(view, RESERVE, Size(w, h), x, y), "reserve"))
        melds, labels = bands.lay_out(view, plan, self._keys)
        labels += self._rule(boxes)
        seats = self._seats.scene(sizes.seats, boxes.seats, self._height)
        return Scene([*areas, *melds, *seats.areas], [*labels, *seats.labels], self._headline(), seats.anchors)

    def _plan(self) -> tuple[_Sizes, _Boxes, bands.Plan]:
        """Choose the roomiest sizes with which every meld shows. If there are none, the melds scroll."""
        view = self._view
        in_hand = len(view.hand) + len(view.laid)
        for sizes in _SIZES:
            if sizes.hand.h > SMALL.h and (sizes.hand.h > self._height // 5 or self._hand_lines(sizes.hand) > 1):
                continue
            boxes = self._watchers_boxes(sizes) if self._watching else self._players_boxes(sizes)
            if plan := bands.plan_to_fit(view, boxes.melds, sizes.melds, in_hand):
                return sizes, boxes, plan
        return sizes, boxes, bands.plan_to_scroll(view, boxes.melds, in_hand)

    def _players_boxes(self, sizes: _Sizes) -> _Boxes:
        size, width, height = sizes.hand, self._width, self._height
        top, left = int(size.h > SMALL.h), self._hand_left(size)
        # A hand that would take more than a third of the table scrolls.
        lines = min(self._hand_lines(size), max(2, height // 6))
        hand = Box(left, top, width - left - 1, size.h + 2 * (lines - 1))
        rows = self._seats.rows(sizes.seats, width, height)
        melds = Box(0, hand.bottom + 1, width, height - rows - hand.bottom - 1)
        return _Boxes(size.at(1, top), hand, melds, Box(0, melds.bottom, width, rows))

    def _watchers_boxes(self, sizes: _Sizes) -> _Boxes:
        size = next(size for size in SIZES if size.h <= (sizes.seats.h + 2 if sizes.seats.w else COMPACT.h))
        left, height = size.w + 2, self._height
        seats = Box(left, 0, self._width - left, self._seats.rows(sizes.seats, self._width - left, height))
        top = max(seats.h, size.h) + 1
        return _Boxes(size.at(1, top - 1 - size.h), seats, Box(0, top, self._width, height - top), seats)

    def _hand_left(self, size: Size) -> int:
        return 1 if self._rules.is_puzzle else size.w + (3 if size.w > COMPACT.w else 2)

    def _hand_lines(self, size: Size) -> int:
        places = fan(self._whole_hand, size, self._width - self._hand_left(size) - 1)
        return 1 + max((line for _, line in places), default=0)

    def _hand(self, size: Size, box: Box) -> Area:
        cards, drawn = self._order.arranged(self._view[HAND]), self._view.draws.get(PLAYER)
        fresh = max((n for n, card in enumerate(cards) if card == drawn), default=None)
        slots = []
        for n, (card, (x, line)) in enumerate(zip(cards, fan(cards, size, box.w), strict=True)):
            place, key = size.at(box.x + x, box.y + 2 * line), self._keys.hand.get(card, "")
            slots.append(Slot(HAND, place, card, n, look="fresh" if n == fresh else "", key=key))
        empty = [Slot(HAND, size.at(box.x, box.y), text="hand")]
        return Area(HAND, box, slots or empty, "hand", HAND, scrolls=True)

    def _headline(self) -> str:
        view = self._view
        if view.outcome:
            return ""
        return (
            f"your turn · {len(view.laid)} laid"
            if self._rules.is_viewer(view.turn)
            else self._layout.text.whose_turn(view)
        )

    def _rule(self, boxes: _Boxes) -> Iterator[Label]:
        """The line above the bench. It names what lies over it, and has the buttons."""
        view, width, y = self._view, self._width, boxes.melds.y - 1
        yield Label(1, y, "─" * (width - 2))
        if self._watching:
            yield Label(1, y, "Reserve ")
            return
        hand = " · ".join(filter(None, ("▲ Your hand", self._layout.tags.get(PLAYER))))
        reserve = "" if self._rules.is_puzzle else "Reserve ".ljust(boxes.hand.x - 1, "─").rstrip() + " "
        yield Label(1, y, fitting(width - _BUTTONS - 2, reserve + hand, hand, "▲ Your hand") + " ")
        if self._rules.is_viewer(view.turn) and not view.outcome:
            yield Label(width - _BUTTONS + 1, y, "Undo turn", "place" if view.opening is None else "muted", "undo-turn")
            yield Label(width - len("[ End turn ] "), y, "End turn", action="end")
