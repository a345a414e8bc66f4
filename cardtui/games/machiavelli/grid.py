"""The grid in which the melds lie: the runs of each suit, and then the sets, each from low to high."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from cardtui.engine import ACE, Card, Pile, Suit
from cardtui.games.machiavelli.melds import places
from cardtui.games.machiavelli.styles import BARE_STRIPS, Style, in_lines

MARGIN = 3
"""The cells before each pile: its key, which may be two long, and its handle."""
SETS = len(Suit)
"""The band of the sets, which comes after those of the four suits."""

Melds = tuple[tuple[str, Pile], ...]


class Claim(NamedTuple):
    """The room that a pile asks for."""

    name: str
    width: int
    band: int = 0
    """The runs of one suit are a band, and so are the sets."""
    lines: int = 1


class Place(NamedTuple):
    name: str
    line: int
    x: int
    lines: int


class Grid(NamedTuple):
    style: Style
    width: int
    column: int
    """The width of a column. A long meld takes several."""
    banded: bool = False
    """Whether each band begins a new line."""

    def flow(self, claims: Iterable[Claim]) -> list[Place]:
        """Place the piles from left to right, like words."""
        line, x, band = 0, 0, None
        placed = []
        for claim in claims:
            if x and (x + MARGIN + claim.width > self.width or (self.banded and claim.band != band)):
                line, x = line + 1, 0
            placed.append(Place(claim.name, line, x, claim.lines))
            line += claim.lines - 1
            x += -(-(MARGIN + claim.width) // self.column) * self.column
            band = claim.band
        return placed

    def rows(self, placed: Sequence[Place]) -> int:
        """How many rows the piles take, with the blank ones beneath the last."""
        return (placed[-1].line + placed[-1].lines) * self.style.pitch if placed else 0

    def enlarged(self, claim: Claim, pile: Pile) -> Claim:
        """The claim, made large enough to show every card of the pile."""
        rows = len(in_lines(pile, self.width - MARGIN))
        return claim._replace(width=max(claim.width, BARE_STRIPS.width(pile)), lines=-(-rows // self.style.pitch))


class Arrangement(NamedTuple):
    grid: Grid
    claims: Sequence[Claim]
    places: Sequence[Place]

    @property
    def rows(self) -> int:
        return self.grid.rows(self.places)


def band_of(pile: Pile) -> int:
    return list(Suit).index(pile[0].suit) if len({card.suit for card in pile}) == 1 else SETS


@cache
def width_of_a_run(style: Style, cards: int) -> int:
    """The width of a run of this many cards. It has a ten, whose name is the longest."""
    return style.width([Card(10, Suit.SPADES), *[Card(ACE, Suit.SPADES)] * (cards - 1)])


def grid_for(style: Style, width: int, cards: int) -> Grid:
    """A grid whose columns share the width, and each have room for this many cards."""
    columns = max(1, width // (MARGIN + width_of_a_run(style, cards)))
    return Grid(style, width, width // columns)


@lru_cache(maxsize=32)
def arrangements(melds: Melds, style: Style, width: int) -> list[Arrangement]:
    """The ways to lay the melds out in this style, the tidiest first."""
    grids = list(_grids(style, width, len(melds)))
    claims = [_claim(name, pile, grids[-1]) for name, pile in in_reading_order(melds)]
    return [Arrangement(grid, claims, grid.flow(claims)) for grid in grids]


def _grids(style: Style, width: int, melds: int) -> Iterator[Grid]:
    for cards in (6, 5):
        grid = grid_for(style, width, cards)
        # A few melds would look lost with a line for each band.
        if melds > 2 * (width // grid.column):
            yield grid._replace(banded=True)
        yield grid
    # Bare strips have only their columns to keep them apart.
    yield Grid(style, width, column=1) if style.gap else grid_for(style, width, 4)


@lru_cache(maxsize=512)
def _claim(name: str, pile: Pile, grid: Grid) -> Claim:
    """A meld claims room for one more card, unless it is a full set."""
    band, style = band_of(pile), grid.style
    if band == SETS:
        width = style.width(pile if len(pile) >= len(Suit) else (*pile, pile[-1]))
    else:
        width = width_of_a_run(style, len(pile) + 1)
    return grid.enlarged(Claim(name, width, band), pile)


def in_reading_order(melds: Melds) -> Melds:
    return tuple(sorted(melds, key=_order))


@lru_cache(maxsize=128)
def _order(meld: tuple[str, Pile]) -> tuple[object, ...]:
    """Equal melds go by name, so that an untouched meld keeps its place in the order."""
    name, pile = meld
    return band_of(pile), places(pile)[0], [card.suit for card in pile], int(name.removeprefix("meld"))
