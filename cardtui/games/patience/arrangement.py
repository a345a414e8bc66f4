"""Where the piles of a patience lie on a table of a given size.

The stock, waste, cells and foundations lie above the columns, or beside them if the columns need those rows. No
position is asked, so nothing shifts during a game.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardtui.games.patience.columns import SHORTEST_CARD
from cardtui.games.patience.parts import Goal, Lift, Patience, beneath
from cardtui.games.patience.state import WHOLE_RUN, Piles
from cardtui.games.scene import COMPACT, LARGE, MEDIUM, SIZES, SMALL, Box, Size

_LARGE_SIZES = tuple(size for size in SIZES if size.w >= LARGE.w)
_COLUMN_SIZES = (*_LARGE_SIZES, MEDIUM, Size(6, 5), Size(5, 4), Size(4, 3))
_PILE_SIZES = (*_LARGE_SIZES, MEDIUM, Size(7, 4), Size(7, 3), Size(6, 4), Size(6, 3), SMALL, Size(4, 3), COMPACT)
_GOLF_WASTE = 6
"""How many cards of the waste show in a game whose goal is to play cards there."""
_SIMILAR_HEIGHT = 0.6
"""Piles go beside the columns before their cards shrink below this share of the columns' cards."""
_NOTE_WIDTH = len(" max 13 ")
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
def arrange(patience: Patience, cards: int, width: int, height: int) -> Arrangement | None:
    """The largest cards that leave room for a long column, or else the longest columns. None if nothing fits.

    `cards` is the number of cards in the game.
    """
    planner, cramped = _Planner(Piles(patience), cards, width, height), []
    for size in _COLUMN_SIZES:
        for arrangement in planner.arrangements(size):
            if arrangement.rows >= planner.rows_wanted(size):
                return arrangement
            if size.w <= MEDIUM.w:
                cramped.append(arrangement)
    return max(cramped, key=lambda arrangement: arrangement.rows, default=None)


class _Planner:
    def __init__(self, piles: Piles, cards: int, width: int, height: int) -> None:
        self._piles, self._width, self._height = piles, width, height
        stock = piles.patience.stock
        self._places = {"home": cards // WHOLE_RUN}
        if stock:
            self._places["waste"] = _GOLF_WASTE if piles.patience.goal is Goal.ON_THE_WASTE else stock.draw
        self._left = (*piles.stock, *piles.waste, *piles.cells)

    def rows_wanted(self, size: Size) -> int:
        """The rows in which the deal shows whole cards, and a long column still shows half of its last card."""
        piles, (_, build, lift, _) = self._piles, self._piles.patience.columns
        deal, stock = piles.patience.deal, piles.patience.stock
        dealt = max(deal.count(name) + deal.count(beneath(name)) for name in piles.columns)
        if lift is Lift.ANY_FACE_UP or (stock and stock.onto_columns):
            covered = _LONG_COLUMN
        elif build:
            # A whole run is built on the last card of the deal. Face-down cards can share one row.
            covered = max(map(deal.count, piles.columns)) + bool(piles.downs) + WHOLE_RUN - 2
        else:
            covered = 0
        return max(dealt - 1 + size.h, covered + max(SHORTEST_CARD, size.h // 2))

    def arrangements(self, size: Size) -> Iterator[Arrangement]:
        """Every way that fits to lay out columns of this size, the best-looking first."""
        sizes = [each for each in _PILE_SIZES if size.w // 2 < each.w <= size.w and each.h <= size.h]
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
        between = _NOTE_WIDTH if self._piles.cells else 1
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
        groups = (self._left, piles.foundations) if piles.foundations else ((*self._left, *piles.homes), ())
        sides = sum(map(bool, groups))
        # The gap beside a stack is wider than that between columns, so that the stack is not taken for one.
        for_gaps = self._width - sides * (pile_size.w + 1) - number * size.w
        gap = min(size.w // 2, for_gaps // (number + bool(groups[0])))
        if gap < _least_gap(size):
            return None
        (lefts, left_height), (homes, homes_height) = (self._stack(names, pile_size) for names in groups)
        spare_rows = self._height - 1 - max(left_height, homes_height)
        if spare_rows < 0:
            return None
        span = number * (size.w + gap) - gap
        spare = self._width - span - sides * (pile_size.w + gap + 1)
        side = pile_size.w + gap + 1 + min(gap, spare // (sides + 2))
        left = (self._width - span - sides * side) // 2 + (side if lefts else 0)
        margin = int(spare_rows > 0 and self._height - 2 >= self.rows_wanted(size) + size.h)
        fans = _moved(lefts, left - side, margin + 1) | _moved(homes, left + span + side - pile_size.w, margin + 1)
        overhang = min(left - side, side - pile_size.w)
        note = Box(left - side - overhang, margin, overhang + side, 1)
        return Arrangement(size, self._columns(size, left, size.w + gap, margin), fans, note)

    def _row(self, names: Sequence[str], size: Size, gap: int) -> tuple[dict[str, Fan], int]:
        """These piles side by side, and their width."""
        fans, x = {}, 0
        for name in names:
            fans[name] = Fan(size.at(x, 0), self._places.get(name, 1), dx=max(COMPACT.w, size.w // 3))
            x = fans[name].box.right + gap
        return fans, max(0, x - gap)

    def _stack(self, names: Sequence[str], size: Size) -> tuple[dict[str, Fan], int]:
        """These piles one below another, and their height."""
        fans, y = {}, 0
        for name in names:
            fans[name] = Fan(size.at(0, y), self._places.get(name, 1), dy=1 if size.h <= LARGE.h else 2)
            y = fans[name].box.bottom + 1
        return fans, y - 1


def _least_gap(size: Size) -> int:
    return max(1, size.w // 7)


def _moved(fans: Mapping[str, Fan], dx: int, dy: int) -> dict[str, Fan]:
    return {name: fan._replace(first=fan.first.moved(dx, dy)) for name, fan in fans.items()}
