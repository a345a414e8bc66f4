"""Where the piles of a patience lie on a table of a given size.

The stock, waste, reserve, cells and foundations lie above the columns, or beside them if the columns need those rows.
If the table is too narrow for either, they wrap. No position is asked, so nothing shifts during a game.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from cardtui.games.patience.column_slots import SHORTEST_CARD
from cardtui.games.patience.parts import Goal, Lift, Patience, beneath
from cardtui.games.patience.piles import Piles
from cardtui.games.patience.state import WHOLE_RUN
from cardtui.games.scene import COMPACT, LARGE, MEDIUM, SIZES, SMALL, Box, Size

_LARGE_SIZES = tuple(size for size in SIZES if size.w >= LARGE.w)
_COLUMN_SIZES = (*_LARGE_SIZES, MEDIUM, Size(6, 5), Size(5, 4), Size(4, 3))
_PILE_SIZES = (*_LARGE_SIZES, MEDIUM, Size(7, 4), Size(7, 3), Size(6, 4), Size(6, 3), SMALL, Size(4, 3), COMPACT)
CHAIN_SHOWN = 6
"""How many cards of the waste show in a game whose goal is to play cards there."""
_MOST_DRAWN_SHOWN = 3
_SIMILAR_HEIGHT = 0.6
"""Piles go beside the columns before their cards shrink below this share of the columns' cards."""
_TALLEST_STACK = 4
_NOTE_WIDTH = len(" max 13 ")
_SHORT_RUN = 10
"""The run to allow for where long ones are rare."""
_LONG_COLUMN = 22
"""How many covered cards to allow for where the rules set no limit. Few games have a longer column."""


class Fan(NamedTuple):
    """The place of a pile that is not a column. Each card that shows lies `dx` and `dy` from the one before."""

    first: Box
    places: int = 1
    dx: int = 0
    dy: int = 0

    def at(self, place: int) -> Box:
        return self.first.moved(place * self.dx, place * self.dy)

    @property
    def box(self) -> Box:
        last = self.at(self.places - 1)
        return self.first._replace(w=last.right - self.first.x, h=last.bottom - self.first.y)


class Arrangement(NamedTuple):
    size: Size
    """The size of the cards in the columns."""
    columns: Sequence[Box]
    """The room for each column's cards. Its key is written in the row above, and the cell to its right is free."""
    fans: Mapping[str, Fan]
    note: Box
    """One row for a few words, next to the stock or the cells."""

    @property
    def rows(self) -> int:
        return self.columns[0].h


@lru_cache(maxsize=32)
def arrange(patience: Patience, cards: int, width: int, height: int) -> Arrangement:
    """The largest cards that leave room for a long column, or else the longest columns.

    `cards` is the number of cards in the game.
    """
    planner, cramped = _Planner(Piles(patience), cards, width, height), []
    for size in _COLUMN_SIZES:
        for arrangement in planner.arrangements(size):
            if arrangement.rows >= planner.rows_wanted(size):
                return arrangement
            if size.w <= MEDIUM.w:
                cramped.append(arrangement)
    return max(cramped, key=lambda arrangement: arrangement.rows) if cramped else planner.wrapped()


class _Planner:
    def __init__(self, piles: Piles, cards: int, width: int, height: int) -> None:
        self._piles, self._width, self._height = piles, width, height
        stock = piles.patience.stock
        self._places = {"home": cards // WHOLE_RUN}
        if stock:
            shown = min(stock.draw, _MOST_DRAWN_SHOWN)
            self._places["waste"] = CHAIN_SHOWN if piles.patience.goal is Goal.ON_THE_WASTE else shown
        self._left = (*piles.stock, *piles.waste, *piles.reserve, *piles.cells)
        # The same piles are tried beside and above columns of many sizes.
        self._row, self._stack = cache(self._make_row), cache(self._make_stack)

    def rows_wanted(self, size: Size) -> int:
        """The rows in which the deal shows whole cards, and a long column still shows half of its last card."""
        piles, (_, build, lift, _) = self._piles, self._piles.patience.columns
        deal, stock = piles.patience.deal, piles.patience.stock
        dealt = max(deal.count(name) + deal.count(beneath(name)) for name in piles.columns)
        if lift is Lift.ANY_FACE_UP or (stock and stock.onto_columns):
            covered = _LONG_COLUMN
        elif build:
            # A whole run is built on the last card of the deal. Face-down cards can share one row.
            is_hard_to_build = lift is Lift.TOP_CARD or piles.patience.decks > 1
            run = _SHORT_RUN if is_hard_to_build else WHOLE_RUN
            covered = max(map(deal.count, piles.columns)) + bool(piles.downs) + run - 2
        else:
            covered = 0
        return max(dealt - 1 + size.h, covered + max(SHORTEST_CARD, size.h // 2))

    def arrangements(self, size: Size) -> Iterator[Arrangement]:
        """Every way that fits to lay out columns of this size, the best-looking first."""
        if len(self._piles.columns) * size.w > self._width:
            return
        # A reserve is played from as often as a column, so its card must not look much smaller.
        narrowest = size.w * 2 // 3 if self._piles.reserve else size.w // 2
        sizes = [each for each in _PILE_SIZES if narrowest < each.w <= size.w and each.h <= size.h]
        # Without a waste or cells, most of a row above the columns would be empty.
        fills_a_row = self._piles.waste or self._piles.cells
        similar = [each for each in sizes if fills_a_row and each.h >= _SIMILAR_HEIGHT * size.h]
        yield from filter(None, (self._above(size, each) for each in similar))
        yield from filter(None, (self._beside(size, each) for each in sizes))
        if size.w <= MEDIUM.w:
            yield from filter(None, (self._above(size, each) for each in sizes if each not in similar))

    def _columns(self, size: Size, left: int, pitch: int, y: int) -> list[Box]:
        return [Box(left + n * pitch, y + 1, size.w, self._height - y - 1) for n in range(len(self._piles.columns))]

    def _above(self, size: Size, pile_size: Size) -> Arrangement | None:
        number = len(self._piles.columns)
        pitch = min(self._width // number, size.w + size.w // 2)
        if pitch - size.w < _least_gap(size):
            return None
        span = (number - 1) * pitch + size.w
        left = (self._width - span) // 2
        margin = int(self._height - pile_size.h - 3 >= self.rows_wanted(size))
        columns = self._columns(size, left, pitch, pile_size.h + 2 * margin)
        # With many cells there is no room for the note, which the title bar repeats.
        between = _NOTE_WIDTH if 0 < len(self._piles.cells) <= _TALLEST_STACK else 1
        if len(self._piles.foundations) > _TALLEST_STACK:
            between = max(between, pile_size.w // 2 + 2)  # Otherwise the waste would pass for one of so many.
        # Each pile lies over a column if the row has room for that, and otherwise they close up.
        for gap, inset in ((pitch - pile_size.w, (size.w - pile_size.w) // 2), (2, 0), (1, 0)):
            lefts, left_width = self._row(self._left, pile_size, gap)
            homes, homes_width = self._row(self._piles.homes, pile_size, gap)
            free = span - 2 * inset - left_width - homes_width
            if free >= between:
                x = left + inset + (0 if homes else free // 2)
                fans = _moved(lefts, x, margin) | _moved(homes, x + left_width + free, margin)
                note = Box(x + left_width + 1, margin + (pile_size.h - 1) // 2, free - 2, 1)
                return Arrangement(size, columns, fans, note)
        return None

    def _beside(self, size: Size, pile_size: Size) -> Arrangement | None:
        piles, number = self._piles, len(self._piles.columns)
        # Finished runs are never played on, so they can go under the stock and leave the width to the columns.
        groups = (self._left, piles.homes) if piles.foundations else ((*self._left, *piles.homes), ())
        (lefts, left_size), (homes, homes_size) = (self._stack(names, pile_size) for names in groups)
        sides, stacks = sum(map(bool, groups)), left_size.w + homes_size.w
        # The gap beside a stack is wider than that between columns, so that the stack is not taken for one.
        for_gaps = self._width - stacks - sides - number * size.w
        gap = min(size.w // 2, for_gaps // (number + bool(lefts)))
        spare_rows = self._height - 1 - max(left_size.h, homes_size.h)
        if gap < _least_gap(size) or spare_rows < 0:
            return None
        span = number * (size.w + gap) - gap
        spare = self._width - span - stacks - sides * (gap + 1)
        aisle = gap + 1 + min(gap, spare // (sides + 2))
        edge = (self._width - span - stacks - sides * aisle) // 2
        left = edge + (left_size.w + aisle if lefts else 0)
        margin = int(spare_rows > 0 and self._height - 2 >= self.rows_wanted(size) + size.h)
        fans = _moved(lefts, edge, margin + 1) | _moved(homes, left + span + aisle, margin + 1)
        stack_x, stack_width = (edge, left_size.w) if lefts else (left + span + aisle, homes_size.w)
        overhang = min(edge, aisle)
        note = Box(stack_x - overhang, margin, stack_width + overhang + (aisle if lefts else overhang), 1)
        return Arrangement(size, self._columns(size, left, size.w + gap, margin), fans, note)

    def wrapped(self) -> Arrangement:
        """The smallest piles in as many rows as they need, over the columns in one row or two."""
        fans: dict[str, Fan] = {}
        x = y = 0
        for name in (*self._left, *self._piles.homes):
            fan = self._row((name,), COMPACT, 0)[0][name]
            if x + fan.box.w > self._width:
                x, y = 0, y + COMPACT.h
            fans |= _moved({name: fan}, x, y)
            x += fan.box.w + 1
        number, top = len(self._piles.columns), y + COMPACT.h
        bands = 1 if number * (COMPACT.w + 1) <= self._width else 2
        across, rows = -(-number // bands), (self._height - top) // bands
        pitch = min(self._width // across, MEDIUM.w + 1)
        size, left = Size(pitch - 1, SMALL.h), (self._width - across * pitch + 1) // 2
        columns = [
            Box(left + n % across * pitch, top + n // across * rows + 1, size.w, rows - 1) for n in range(number)
        ]
        indent = (self._width - max(fan.box.right for fan in fans.values())) // 2
        return Arrangement(size, columns, _moved(fans, indent, 0), Box(0, 0, 0, 0))

    def _make_row(self, names: tuple[str, ...], size: Size, gap: int) -> tuple[dict[str, Fan], int]:
        """These piles side by side, and their width."""
        fans, x = {}, 0
        for name in names:
            fans[name] = Fan(size.at(x, 0), self._places.get(name, 1), dx=max(COMPACT.w, size.w // 3))
            x = fans[name].box.right + gap
        return fans, max(0, x - gap)

    def _make_stack(self, names: tuple[str, ...], size: Size) -> tuple[dict[str, Fan], Size]:
        """These piles one below another, or two abreast if they are many, and the room that they take."""
        abreast = 1 if len(names) <= _TALLEST_STACK else 2
        fans, y = {}, 0
        for row in range(0, len(names), abreast):
            for n, name in enumerate(names[row : row + abreast]):
                first = size.at(n * (size.w + _least_gap(size)), y)
                fans[name] = Fan(first, self._places.get(name, 1), dy=1 if size.h <= LARGE.h else 2)
            y = max(fan.box.bottom for fan in fans.values()) + 1
        return fans, Size(max((fan.box.right for fan in fans.values()), default=0), y - 1)


def _least_gap(size: Size) -> int:
    return max(1, size.w // 7)


def _moved(fans: Mapping[str, Fan], dx: int, dy: int) -> dict[str, Fan]:
    return {name: fan._replace(first=fan.first.moved(dx, dy)) for name, fan in fans.items()}
