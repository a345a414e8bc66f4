"""Where the melds lie. Places are given out when a turn begins, and kept until it ends."""

from collections.abc import Mapping
from typing import NamedTuple

from cardtui.engine import Pile
from cardtui.games.machiavelli.melds import is_meld, is_run
from cardtui.games.machiavelli.state import NEW, unused_name
from cardtui.games.scene import HUGE, LARGE, MEDIUM, SMALL, Box, Look, Size, Slot, overlap

STRIP = Size(4, 1)
HANDLE = -1
"""The number of the slot before a meld's first card, by which the whole meld is picked up."""
_MARGIN = 2
_NEW_MELD = 4


class _Style(NamedTuple):
    size: Size
    pitch: int
    """Rows from one line of melds to the next."""
    slack: int
    """How many more cards each meld has room for."""


_STYLES = (
    _Style(HUGE, 10, 2),
    _Style(LARGE, 8, 2),
    _Style(MEDIUM, 6, 2),
    _Style(SMALL, 4, 2),
    _Style(SMALL, 3, 2),
    _Style(STRIP, 2, 2),
    _Style(STRIP, 2, 1),
    _Style(STRIP, 1, 2),
    _Style(STRIP, 1, 1),
)


class _Place(NamedTuple):
    line: int
    x: int
    room: int


class Spread:
    def __init__(self) -> None:
        self._places: dict[str, _Place] = {}
        self._style = _STYLES[0]
        self._box = Box(0, 0, 0, 0)

    def forget(self) -> None:
        self._places = {}

    def slots(self, melds: Mapping[str, Pile], box: Box, in_hand: int) -> list[Slot]:
        """Every meld's slots, and last the place of the next new meld."""
        if box != self._box or not self._places:
            self._box = box
            self._share_out(melds, spare=max(4, in_hand // 3 + 2))
        slots = []
        for name, pile in melds.items():
            self._widen(name, self._room(pile))
            if name not in self._places or _MARGIN + _squeezed(pile) > self._places[name].room:
                self._place(name, self._room(pile))
            slots += self._meld(name, pile)
        coming = unused_name(melds)
        if coming not in self._places:
            self._place(coming, self._room_for(_NEW_MELD))
        x, y = self._corner(coming)
        size = self._style.size
        text = "+ new" if size == STRIP else "new"
        return [*slots, Slot(NEW, Size(7, 1).at(x, y) if size == STRIP else size.at(x, y), text=text)]

    def _share_out(self, melds: Mapping[str, Pile], spare: int) -> None:
        """In the roomiest style that leaves space for this many new melds."""
        for self._style in _STYLES:
            self._places = {}
            for name, pile in melds.items():
                self._place(name, self._room(pile))
            kept = dict(self._places)
            for n in range(spare):
                self._place(f"spare{n}", self._room_for(_NEW_MELD))
            lines = max(place.line for place in self._places.values())
            self._places = kept
            if lines * self._style.pitch + self._style.size.h <= self._box.h:
                return

    def _room(self, pile: Pile) -> int:
        # A set of four is complete, so it needs no room to grow.
        slack = 0 if len(pile) == 4 and is_meld(pile) and not is_run(pile) else self._style.slack
        return min(self._box.w, self._room_for(len(pile) + slack) + sum(card.rank == 10 for card in pile))

    def _room_for(self, cards: int) -> int:
        size = self._style.size
        step = 3 if size.w < LARGE.w else 4
        return _MARGIN + step * (cards - 1) + size.w + 1

    def _place(self, name: str, room: int) -> None:
        """The first line that has this much room at its end."""
        self._places.pop(name, None)
        ends: dict[int, int] = {}
        for place in self._places.values():
            ends[place.line] = max(ends.get(place.line, 0), place.x + place.room)
        line = next(line for line in range(len(ends) + 1) if ends.get(line, 0) + room <= self._box.w)
        self._places[name] = _Place(line, ends.get(line, 0), room)

    def _widen(self, name: str, room: int) -> None:
        """The last meld of a line can grow where it lies."""
        if (place := self._places.get(name)) and not any(
            other.line == place.line and other.x > place.x for other in self._places.values()
        ):
            self._places[name] = place._replace(room=max(place.room, min(room, self._box.w - place.x)))

    def _corner(self, name: str) -> tuple[int, int]:
        place = self._places[name]
        return self._box.x + place.x + _MARGIN, self._box.y + place.line * self._style.pitch

    def _meld(self, name: str, pile: Pile) -> list[Slot]:
        """Whole cards if they fit the meld's place; else strips; else strips with no space between."""
        (x, y), size, room = self._corner(name), self._style.size, self._places[name].room - _MARGIN
        look: Look = "" if is_meld(pile) else "fault"
        handle = Box(x - 1, y + size.h // 2, 1, 1)
        slots = [Slot(name, handle, None, HANDLE, False, "!" if look else "·", look=look)]
        if size == STRIP or sum(overlap(card, size) for card in pile[:-1]) + size.w > room:
            size, y = STRIP, handle.y
        if self._style.pitch == 1 and self._places[name].line % 2:
            # With no space between the lines, every other one is shaded to part them.
            look = look or "shaded"
        padding = int(_squeezed(pile) + len(pile) < room)
        for n, card in enumerate(pile):
            if size == STRIP:
                box = Box(x, y, len(str(card)) + padding * (1 + (n == len(pile) - 1)), 1)
                x = box.right
            else:
                box = size.at(x, y)
                x += overlap(card, size)
            slots.append(Slot(name, box, card, n, look=look))
        return slots


def _squeezed(pile: Pile) -> int:
    return sum(len(str(card)) for card in pile)
