"""The cards of a patience as a scene's areas, in the places that its arrangement gives them."""

from collections.abc import Mapping

from cardtui.engine import UNSEEN
from cardtui.engine.words import count
from cardtui.games.patience.arrangement import Arrangement, Fan
from cardtui.games.patience.column_slots import column_slots
from cardtui.games.patience.parts import beneath
from cardtui.games.patience.piles import Piles
from cardtui.games.patience.state import WHOLE_RUN, PatienceState
from cardtui.games.scene import Area, Box, Label, Look, Slot, centred, fitting, lone

HEADING = -1
"""The number of the slot that shows a column's key."""


def marks_next_cards(piles: Piles) -> bool:
    """A game with every card in sight is all about digging out those that the foundations want next."""
    return bool(piles.foundations) and not piles.hides_cards


def stock_area(piles: Piles, view: PatienceState, fan: Fan) -> Area:
    left = len(view["stock"])
    redeals = not left and view["waste"] and piles.stock.may_redeal(view)
    text = fitting(fan.first.w - 2, "again", "«") if redeals else ""
    return lone(Slot("stock", fan.first, UNSEEN if left else None, text=text, depth=left))


def fan_area(piles: Piles, view: PatienceState, name: str, fan: Fan, text: str = "") -> Area:
    """A pile's top few cards, and the card beneath them, which shows while the top one is being moved."""
    cards = view[name]
    shown, is_downward = cards[-fan.places :], fan.dy > 0 and fan.places > 1
    below = cards[-fan.places - 1] if len(cards) > fan.places else None
    slots = [Slot(name, fan.first, below, len(shown), not shown, "" if below else text)]
    for place, card in enumerate(shown):
        number = len(shown) - 1 - place
        # Shading sets a playable card apart, so a pile that is never played from needs none.
        look: Look = "shaded" if number and name in piles.sources else ""
        slots.append(Slot(name, fan.at(place), card, number, not number, look=look, tucked=is_downward))
    return Area(name, fan.box, slots)


class Geometry:
    """Lays out the piles of one view, as `areas` and `labels`."""

    def __init__(self, piles: Piles, keys: Mapping[str, str], view: PatienceState, arrangement: Arrangement) -> None:
        self._piles, self._keys, self._view, self._arrangement = piles, keys, view, arrangement
        marked = piles.foundations if marks_next_cards(piles) else ()
        self._next = {piles.foundations.needed(view, name) for name in marked} - {None}
        self.areas: list[Area] = []
        self.labels: list[Label] = []
        for name, fan in arrangement.fans.items():
            self._lay_pile(name, fan)
        for name, room in zip(piles.columns, arrangement.columns, strict=True):
            self._lay_column(name, room)
        self._write_note()

    def _lay_pile(self, name: str, fan: Fan) -> None:
        piles, view = self._piles, self._view
        if name == "stock":
            self.areas.append(stock_area(piles, view, fan))
        elif name == "home":
            self._lay_finished_runs(fan)
        elif name in piles.cells:
            self._lay_fan(name, fan, self._keys.get(name, ""), "cells")
        elif name in piles.foundations:
            self._lay_fan(name, fan, piles.foundations.suit_of(name).symbol, "foundations")
        elif name in piles.reserve:
            self._lay_reserve(name, fan)
        else:
            self._lay_fan(name, fan)

    def _lay_fan(self, name: str, fan: Fan, text: str = "", zone: str = "") -> None:
        area = fan_area(self._piles, self._view, name, fan, text)
        self.areas.append(area._replace(slots=list(map(self._marked_if_next, area.slots)), zone=zone))

    def _lay_reserve(self, name: str, fan: Fan) -> None:
        left = self._piles.reserve.left(self._view)
        slots = [Slot(name, fan.first, UNSEEN if left > 1 else None, min(left, 1), not left)]
        if left:
            slots.append(Slot(name, fan.first, self._view.top(name), depth=left))
        self.areas.append(Area(name, fan.box, slots))

    def _lay_finished_runs(self, fan: Fan) -> None:
        """Lay out the finished runs, each of which is shown as its king."""
        slots = [Slot("home", fan.at(n), None, n, False) for n in reversed(range(fan.places))]
        for n, king in enumerate(self._view["home"][::WHOLE_RUN]):
            slots.append(Slot("home", fan.at(n), king, fan.places + n, False, tucked=fan.dy > 0))
        self.areas.append(Area("home", fan.box, slots))

    def _lay_column(self, name: str, room: Box) -> None:
        key, cards = self._keys.get(name, ""), self._cards_of(name, room)
        heading = Box(room.x + (room.w - 3) // 2, room.y - 1, 3, 1)
        # The area is one cell wider than a card, so that the scroll arrows cover no name.
        box = Box(room.x, heading.y, room.w + 1, room.h + 1)
        if scrolls := cards[-1].box.bottom > room.bottom:
            # The key must not scroll away with the cards, so a label shows it, and its slot lies under the first card.
            self.labels.append(centred(heading, heading.y, key, "text"))
            box, heading = room._replace(w=box.w), heading.moved(0, 1)
        slots = [Slot(name, heading, None, HEADING, False, key, look="bare"), *cards]
        self.areas.append(Area(name, box, slots, "columns", name, scrolls, downward=True))

    def _cards_of(self, column: str, room: Box) -> list[Slot]:
        cards, down, size = self._view[column], self._view[beneath(column)], self._arrangement.size
        liftable = len(self._piles.liftable(self._view, column))
        if UNSEEN in down:
            return [self._marked_if_next(slot) for slot in column_slots(column, cards, len(down), liftable, size, room)]
        # At the end and in the review, the face-down cards show in grey.
        slots = column_slots(column, down + cards, 0, liftable, size, room)
        return [
            slot._replace(look="dim") if slot.card and slot.n >= len(cards) else self._marked_if_next(slot)
            for slot in slots
        ]

    def _marked_if_next(self, slot: Slot) -> Slot:
        if slot.card in self._next:
            return slot._replace(look="next-shaded" if slot.look else "next")
        return slot

    def _write_note(self) -> None:
        piles, box, left = self._piles, self._arrangement.note, len(self._view["stock"])
        if most := piles.columns.most_at_once(self._view):
            wordings = [f"{count(most, 'card')} at once", f"{most} at once", f"max {most}"]
            self.labels.append(centred(box, box.y, fitting(box.w, *wordings, "")))
        elif left and not piles.waste:
            deals = count(-(-left // len(piles.columns)), "deal")
            self.labels.append(centred(box, box.y, fitting(box.w, f"{deals} to come", deals, "")))
