"""A scene placed on the screen. It knows what lies under the pointer, and where the cursor goes next.

A stop is a slot at which the cursor can rest, and a spot is a slot's pile and number.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property

from cardtui.engine import Card, Move
from cardtui.games.layout import Command
from cardtui.games.scene import Area, Box, Scene, Slot

Spot = tuple[str, int]
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

# These costs, in columns, decide which stop is nearest to the cursor.
_OUT_OF_REACH = float("inf")
_LEAVING_THE_AREA = 1000
_ROW_OFF_COURSE = 40
_ROW_ALONG = 6
_COLUMN_OFF_CENTRE = 0.1


class Board:
    def __init__(self, scene: Scene, box: Box, scrolled: Mapping[str, int] | None = None) -> None:
        self._laid, self.box = scene, box
        self.limits = {
            area.name: max(0, max(slot.box.bottom for slot in area.slots) - area.box.bottom)
            for area in scene.areas
            if area.scrolls and area.slots
        }
        """How far each area that scrolls can go."""
        # A column opens at its end, where the cards that can move are.
        wanted = {area.name: self.limits.get(area.name, 0) for area in scene.areas if area.downward}
        wanted.update(scrolled or {})
        self.scrolled = {name: max(0, min(limit, wanted.get(name, 0))) for name, limit in self.limits.items()}
        self.scene = scene._replace(
            areas=[self._placed(area) for area in scene.areas],
            labels=[label._replace(y=label.y + box.y) for label in scene.labels],
            anchors={pile: anchor.moved(0, box.y) for pile, anchor in scene.anchors.items()},
        )
        self.slots = {slot.spot: slot for slot in self.scene.slots()}
        self._areas = {slot.pile: area for area in self.scene.areas for slot in area.slots}

    def _placed(self, area: Area) -> Area:
        down = self.box.y - self.scrolled.get(area.name, 0)
        slots = [Slot(slot.pile, slot.box.moved(0, down), *slot[2:]) for slot in area.slots]
        return area._replace(box=area.box.moved(0, self.box.y), slots=slots)

    def area_of(self, slot: Slot) -> Area:
        return self._areas[slot.pile]

    def area_at(self, x: int, y: int) -> Area | None:
        return next((area for area in reversed(self.scene.areas) if area.box.holds(x, y)), None)

    def at(self, x: int, y: int) -> Slot | None:
        area = self.area_at(x, y)
        return next((slot for slot in reversed(area.slots) if slot.box.holds(x, y)), None) if area else None

    def landing(self, x: int, y: int) -> Slot | None:
        """The slot on which cards would land if they were let go at this cell."""
        area = self.area_at(x, y)
        if not area:
            return None
        near = self.at(x, y) or self.at(x - 1, y) or self.at(x - 2, y) or self.at(x + 1, y)
        return near or (self.scene.top(area.pile) if area.pile else None)

    def nearest(self, spot: Spot) -> Slot | None:
        """The stop of this pile that is nearest to this number."""
        stops = (slot for slot in self._stops if slot.pile == spot[0])
        return min(stops, key=lambda slot: abs(slot.n - spot[1]), default=None)

    def showing(self, pile: str, cards: Iterable[Card]) -> list[Slot]:
        """One slot for each of the cards that shows in the pile, or in any pile if none is named."""
        left, found = [slot for slot in self.scene.slots(pile) if slot.card], []
        for card in cards:
            if slot := next((slot for slot in reversed(left) if slot.card == card), None):
                left.remove(slot)
                found.append(slot)
        return found

    def moved_by(self, move: Move, commands: Iterable[Command]) -> list[Slot]:
        """The slots whose cards the move takes. For a named action, that is the pile on which its command is given."""
        source = move.source or next((command.pile for command in commands if command.action == move.action), "")
        if named := self.showing(source, move.cards):
            return named
        if not source:
            return []
        if move.place:
            return [slot for slot in self.scene.slots(source) if slot.card][move.place - 1 : move.place]
        return [top] if (top := self.scene.top(source)) else []

    # Moving the cursor.

    @cached_property
    def _stops(self) -> dict[Slot, Box]:
        """Each stop, with the part of the table that counts as its own when the cursor looks for a neighbour."""
        reach = {}
        for area in self.scene.areas:
            stops = [slot for slot in area.slots if slot.stop]
            for slot, after in zip(stops, [*stops[1:], None], strict=False):
                box = slot.box
                if area.downward or (len(stops) == 1 and area.box.w == box.w):
                    box = area.box
                elif after and after.box.y == box.y and box.x < after.box.x < box.right:
                    box = box._replace(w=after.box.x - box.x)
                reach[slot] = box
        return reach

    @cached_property
    def _entrances(self) -> dict[Slot, Box]:
        """The stops at which the cursor can enter an area. A column is entered only at its last card."""
        inner = set[Slot]()
        for area in self.scene.areas:
            if area.downward:
                inner.update([slot for slot in area.slots if slot.stop][:-1])
        return {slot: box for slot, box in self._stops.items() if slot not in inner}

    @property
    def first_stop(self) -> Slot:
        return next(iter(self._stops))

    def neighbour(self, slot: Slot, dx: int, dy: int, skip: str = "") -> Slot | None:
        """The nearest stop in a direction, leaving out those of the pile `skip`."""
        here, area = self._stops[slot], self.area_of(slot)
        if area.downward and dy and slot.pile != skip:
            stops = [each for each in area.slots if each.stop]
            if 0 <= (at := stops.index(slot) + dy) < len(stops):
                return stops[at]
        best, least = None, _OUT_OF_REACH
        for other, there in self._entrances.items():
            distance = _OUT_OF_REACH if other.pile == skip else _distance(here, there, dx, dy)
            if area.scrolls and self.area_of(other) is not area:
                # Rows that are scrolled out of sight lie over other areas, and come before them.
                distance += _LEAVING_THE_AREA
            if distance < least:
                best, least = other, distance
        return best

    def next_zone(self, slot: Slot, step: int) -> Slot:
        firsts: dict[str, Slot] = {}
        for stop in self._entrances:
            area = self.area_of(stop)
            firsts.setdefault(area.zone or area.name, stop)
        area, zones = self.area_of(slot), list(firsts)
        return firsts[zones[(zones.index(area.zone or area.name) + step) % len(zones)]]

    # Scrolling.

    def scroll_arrows(self, area: Area) -> dict[tuple[int, int], int]:
        """The cell of each scroll arrow of this area, and the direction in which it scrolls."""
        now, box, arrows = self.scrolled.get(area.name, 0), area.box, {}
        if now:
            arrows[box.right - 1, box.y] = -1
        if now < self.limits.get(area.name, 0):
            arrows[box.right - 1, box.bottom - 1] = 1
        return arrows

    def scrolled_by(self, area: Area, rows: int) -> Board:
        now = self.scrolled.get(area.name, 0)
        wanted = max(0, min(now + rows, self.limits.get(area.name, 0)))
        return self if wanted == now else Board(self._laid, self.box, {**self.scrolled, area.name: wanted})

    def scrolled_to(self, slot: Slot) -> Board:
        area = self.area_of(slot)
        return self.scrolled_by(area, min(slot.box.y - area.box.y, max(0, slot.box.bottom - area.box.bottom)))


def _distance(here: Box, there: Box, dx: int, dy: int) -> float:
    """How far a box is for a cursor that moves in this direction."""
    across = there.x + there.w / 2 - (here.x + here.w / 2)
    down = there.y + there.h / 2 - (here.y + here.h / 2)
    if across * dx + down * dy <= 0:
        return _OUT_OF_REACH
    # Boxes that overlap have no gap, and those that touch have a gap of one.
    gap_across = max(0, there.x - here.right + 1, here.x - there.right + 1)
    gap_down = max(0, there.y - here.bottom + 1, here.y - there.bottom + 1)
    if dx:
        above_or_below = gap_down and not gap_across
        if there.y < here.y and here.bottom < there.bottom:
            down = 0  # A tall column lies straight ahead of every pile beside it.
        return _OUT_OF_REACH if above_or_below else abs(across) + 2 * abs(down) + _ROW_OFF_COURSE * gap_down
    in_another_row = gap_down or (there.h == here.h and abs(there.y - here.y) > 1)
    if not in_another_row:
        return _OUT_OF_REACH
    return _ROW_ALONG * abs(down) + gap_across + _COLUMN_OFF_CENTRE * abs(across)
