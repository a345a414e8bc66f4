"""Where the melds lie: the bench, then a band for the runs of each suit, then one for the sets.

Every place follows from the table as the turn began, and from the order in which bench piles were begun. So nothing
moves during a turn, and undoing or resuming one puts it all back where it was.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardtui.engine import Pile, Suit
from cardtui.games.machiavelli.melds import is_meld, is_run, places
from cardtui.games.machiavelli.state import NEW, MachiavelliState
from cardtui.games.scene import HUGE, LARGE, MEDIUM, SMALL, Area, Box, Label, Look, Size, Slot, overlap, strips

HANDLE = -1
"""The number of the slot before a meld's first card, by which the whole meld is picked up."""
BENCH = "Bench"
BENCH_KEYS = "123456789ABCDEGIJKMNOP"
_RACK, _STRIP = Size(SMALL.w, 2), Size(4, 1)
_SETS = "Sets"
_NAMES = len(_SETS) + 1
_MARGIN = 2
"""The cells before each meld: a blank one, and the handle."""

Melds = tuple[tuple[str, Pile], ...]


class _Style(NamedTuple):
    size: Size
    pitch: int
    """The number of rows from one line of melds to the next."""
    cards: int
    """How many cards a column of the grid has room for. A longer meld takes several columns."""
    slack: int
    """How many extra cards a run is given room for."""
    parted: bool = False
    """Whether a blank row separates two bands, although none separates two lines."""

    def width(self, cards: int) -> int:
        step = 4 if self.size.w >= LARGE.w else 3
        return _MARGIN + step * (cards - 1) + self.size.w


_ROOMS = ((5, 1), (4, 1), (4, 0))
_STYLES = (
    *(
        _Style(size, size.h + 1, cards, slack)
        for size in (HUGE, LARGE, MEDIUM, SMALL, _RACK, _STRIP)
        for cards, slack in _ROOMS
    ),
    *(_Style(_STRIP, 1, cards, slack, parted) for parted in (True, False) for cards, slack in _ROOMS),
    _Style(_STRIP, 1, 3, 0),
)


class _Place(NamedTuple):
    name: str
    line: int
    column: int


class _Grid(NamedTuple):
    style: _Style
    columns: int
    column_width: int

    def span(self, cards: int, tens: int = 0) -> int:
        """How many columns a meld takes. On small cards a ten needs one more cell, but strips close up instead."""
        more = tens if _STRIP.w < self.style.size.w < LARGE.w else 0
        return min(self.columns, -(-(self.style.width(cards) + more) // self.column_width))

    def flow(self, melds: Melds) -> list[_Place]:
        line, column, placed = 0, 0, []
        for name, pile in melds:
            slack = self.style.slack * (len(pile) > 1 and is_run(pile))
            span = self.span(len(pile) + slack, sum(card.rank == 10 for card in pile[:-1]))
            if column + span > self.columns:
                line, column = line + 1, 0
            placed.append(_Place(name, line, column))
            column += span
        return placed


class _Plan(NamedTuple):
    grid: _Grid
    bands: Mapping[str, Sequence[_Place]]
    rows: Mapping[str, int]
    """How many rows the bench and each band have, from the top."""


def band_of(pile: Pile) -> str:
    return pile[0].suit.symbol if len({card.suit for card in pile}) == 1 else _SETS


def bench_keys(view: MachiavelliState) -> dict[str, str]:
    """The key of each bench pile. The place for a new pile comes last."""
    names = [*(each.name for each in view.bench), NEW]
    return {name: key for name, key in zip(names, BENCH_KEYS, strict=False) if name}


def lay_out(view: MachiavelliState, box: Box, largest: Size, in_hand: int) -> tuple[list[Area], list[Label]]:
    """Place the bench and the bands in the box. `in_hand` is the number of cards that the turn began with."""
    opening = view.melds if view.opening is None else view.opening
    for_the_bench = 0 if view.outcome and opening else max(4, in_hand // 4 + 1)
    plan = _plan(tuple(opening.items()), box.w - _NAMES, box.h, largest, for_the_bench)
    style, in_a_band = plan.grid.style, view.melds.keys() - {each.name for each in view.bench}
    areas, labels, y = [], [], box.y
    for band, rows in plan.rows.items():
        own = Box(box.x, y, box.w, rows)
        if band == BENCH:
            slots = _bench(view, plan.grid, own)
            if plan.bands and rows > style.size.h:
                labels.append(Label(box.x + 1, own.bottom - 1, "┄" * (box.w - 2), "place"))
        else:
            left = [place for place in plan.bands[band] if place.name in in_a_band]
            slots = [
                slot for place, room in _rooms(left, plan.grid, own) for slot in _meld(view, place, plan.grid, room)
            ]
        labels.append(Label(box.x + (_NAMES + 1 - len(band)) // 2, y + style.size.h // 2, band, "text"))
        overflows = any(slot.box.bottom > own.bottom for slot in slots)
        areas.append(Area(band, own, slots, BENCH if band == BENCH else "table", NEW, overflows))
        y += rows
    return areas, labels


# The plan for a turn.


@lru_cache(maxsize=8)
def _plan(melds: Melds, width: int, height: int, largest: Size, on_the_bench: int) -> _Plan:
    """Plan the table in the roomiest style that shows every meld, and a bench with room for this many piles."""
    sorted_out = _sorted_out(melds)
    for style in (style for style in _STYLES if style.size.h <= largest.h):
        grid = _widest_grid(style, sorted_out, width, on_the_bench)
        bands = {band: grid.flow(each) for band, each in sorted_out.items()}
        lines = {BENCH: -(-on_the_bench // grid.columns)} if on_the_bench else {}
        lines |= {band: each[-1].line + 1 for band, each in bands.items()}
        rows = {band: number * style.pitch + style.parted for band, number in lines.items()}
        # The last line needs no blank row beneath it.
        rows[list(rows)[-1]] -= style.pitch + style.parted - style.size.h
        if sum(rows.values()) <= height:
            break
    return _Plan(grid, bands, _shared_out(rows, height, style))


def _sorted_out(melds: Melds) -> dict[str, Melds]:
    """Sort the melds into bands, from low to high. Equal melds go by name, so an untouched meld keeps its place."""

    def order(meld: tuple[str, Pile]) -> tuple[object, ...]:
        name, pile = meld
        return places(pile)[0], [card.suit for card in pile], int(name.removeprefix("meld"))

    in_order = sorted(melds, key=order)
    names = (*(suit.symbol for suit in Suit), _SETS)
    bands = {band: tuple(meld for meld in in_order if band_of(meld[1]) == band) for band in names}
    return {band: each for band, each in bands.items() if each}


def _widest_grid(style: _Style, bands: Mapping[str, Melds], width: int, on_the_bench: int) -> _Grid:
    """Drop columns from the grid while that adds no line, so that the melds spread over a wide window."""

    def lines(grid: _Grid) -> int:
        return sum(grid.flow(melds)[-1].line for melds in bands.values()) - (-on_the_bench // grid.columns)

    columns = max(1, width // style.width(style.cards))
    grid = _Grid(style, columns, width // columns)
    while grid.columns > 4:
        wider = _Grid(style, grid.columns - 1, width // (grid.columns - 1))
        if lines(wider) > lines(grid) or wider.column_width > _MARGIN + 5 * (style.size.w + 1):
            break
        grid = wider
    return grid


def _shared_out(wanted: Mapping[str, int], height: int, style: _Style) -> dict[str, int]:
    """Share all the rows among the bands, so that a drop on any bare part of the table lands in one of them."""
    rows, last = dict(wanted), list(wanted)[-1]
    while sum(rows.values()) > height and max(rows.values()) > 1:
        rows[max(rows, key=rows.__getitem__)] -= 1
    # One row separates the last band from the opponents.
    spare = height - sum(rows.values()) - 1
    if BENCH in rows and spare > 0:
        more_bench = style.pitch if spare >= style.pitch + len(rows) else 1
        rows[BENCH] += more_bench
        spare -= more_bench
    between = min(spare // len(rows), style.pitch // 2 + 1)
    if between > 0:
        rows = {band: number + between for band, number in rows.items()}
    rows[last] += max(0, height - sum(rows.values()))
    return rows


# The cards as they lie now.


def _rooms(placed: Sequence[_Place], grid: _Grid, box: Box) -> Iterator[tuple[_Place, Box]]:
    """The box that each meld may fill, which reaches as far as the next meld in its line."""
    for place, after in zip(placed, [*placed[1:], None], strict=False):
        x = box.x + _NAMES + place.column * grid.column_width
        right = box.right - 1
        if after and after.line == place.line:
            right = box.x + _NAMES + after.column * grid.column_width
        elif place.column == grid.columns - 1:
            right = box.right
        yield place, Box(x + _MARGIN, box.y + place.line * grid.style.pitch, right - x - _MARGIN, grid.style.size.h)


def _bench(view: MachiavelliState, grid: _Grid, box: Box) -> list[Slot]:
    placed, line, column = [], 0, 0
    for each in view.bench:
        if each.name:
            placed.append(_Place(each.name, line, column))
        column += grid.span(len(view[each.name]) if each is view.bench[-1] else each.cards)
        if column >= grid.columns:
            line, column = line + 1, 0
    placed.append(_Place(NEW, line, column))
    if line * grid.style.pitch + grid.style.size.h > box.h:
        # There are more piles than the plan has room for, so they shrink to strips to stay in sight.
        grid = grid._replace(style=grid.style._replace(size=_STRIP, pitch=2 if 2 * line < box.h else 1))
    keys, size = bench_keys(view), grid.style.size
    slots: list[Slot] = []
    for place, room in _rooms(placed, grid, box):
        key = keys.get(place.name, " ")
        if place.name == NEW:
            empty = Size(5, 1) if size == _STRIP else size
            slots += _handle(NEW, room, f" {key}", "fresh"), Slot(NEW, empty.at(room.x, room.y), text="new")
        else:
            _, *cards = _meld(view, place, grid, room)
            sound = is_meld(view[place.name])
            slots += _handle(place.name, room, f" {key}" if sound else f"!{key}", "fresh" if sound else "fault"), *cards
    return slots


def _handle(name: str, room: Box, text: str, look: Look) -> Slot:
    return Slot(name, Box(room.x - len(text), room.y + room.h // 2, len(text), 1), None, HANDLE, False, text, look=look)


def _meld(view: MachiavelliState, place: _Place, grid: _Grid, room: Box) -> list[Slot]:
    """The slots of a meld's handle and cards. The cards are whole if they fit the meld's box, or else strips."""
    pile = view[place.name]
    sound = is_meld(pile)
    look: Look = "fault"
    if sound:
        look = "bare" if grid.style.pitch == 1 else ""
    boxes = _fanned(pile, grid, room) or strips(pile, room.x, room.y + room.h // 2, room.w)
    handle = _handle(place.name, room, "≡", "bare") if sound else _handle(place.name, room, "!", "fault")
    cards = (Slot(place.name, box, card, n, look=look) for n, (card, box) in enumerate(zip(pile, boxes, strict=True)))
    return [handle, *cards]


def _fanned(pile: Pile, grid: _Grid, room: Box) -> list[Box]:
    """Boxes for whole cards: side by side if there is room, or else overlapping. Empty if even that does not fit."""
    size = grid.style.size
    steps = [overlap(card, size) for card in pile[:-1]]
    if size == _STRIP or sum(steps) + size.w > room.w:
        return []
    if (
        max(len(pile), 3) * size.w <= min(room.w, grid.span(len(pile)) * grid.column_width - _MARGIN)
        and size.h > SMALL.h
    ):
        steps = [size.w] * len(steps)
    boxes = [size.at(room.x, room.y)]
    for step in steps:
        boxes.append(boxes[-1].moved(step, 0))
    return boxes
