"""Where a spread lies on a table of a given size. The stock, the waste and the home pile go below it, or beside it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from cardtui.games.patience.arrangement import CHAIN_SHOWN, Fan
from cardtui.games.scene import COMPACT, LARGE, MEDIUM, SIZES, SMALL, Box, Size
from cardtui.games.spread.rules import SpreadPiles

_SIZES = (*(size for size in SIZES if size.w >= LARGE.w), Size(9, 6), MEDIUM, Size(7, 4), SMALL, Size(4, 3), COMPACT)


class Geometry(NamedTuple):
    spread: Box
    places: Mapping[str, Box]
    fans: Mapping[str, Fan]


@lru_cache(maxsize=8)
def geometry(piles: SpreadPiles, width: int, height: int) -> Geometry:
    """The largest cards that fit, with at least two rows of each showing if that can be."""
    tries = [(size, step) for size in _SIZES for step in range((size.h + 1) // 2, _least_step(size) - 1, -1)]
    tries += [(size, 1) for size in _SIZES if size.h <= MEDIUM.h]
    return next(found for size, step in tries for found in _fitting(piles, size, step, Size(width, height)))


def _least_step(size: Size) -> int:
    """A covered card that is large needs room for its edge and for its rank in block letters."""
    return max(4, size.h // 4 + 1) if size.h > LARGE.h else 2


def _fitting(piles: SpreadPiles, size: Size, step: int, felt: Size) -> Iterator[Geometry]:
    """`step` is how far each row lies below the one before."""
    pitch, spots = size.w + max(1, size.w // 9), piles.places.spots
    boxes = {name: size.at(x * pitch // 2, y * step) for name, (x, y) in spots.items()}
    spread = Size(max(box.right for box in boxes.values()), max(box.bottom for box in boxes.values()))
    left, gap = (felt.w - spread.w) // 2, 1 + size.w // 4

    def placed(top: int, fans: Mapping[str, Fan]) -> Geometry:
        return Geometry(spread.at(left, top), {name: box.moved(left, top) for name, box in boxes.items()}, fans)

    if piles.waste.is_source and left >= size.w + 2 and max(spread.h, 2 * size.h + 1) <= felt.h:
        top, x = (felt.h - spread.h) // 2, max(1, left - size.w - 2 * gap)
        y = max(0, top + spread.h - 2 * size.h - 1)
        corners = {"stock": (x, y), "waste": (x, y + size.h + 1), "home": (felt.w - x - size.w, y + size.h + 1)}
        yield placed(top, {name: Fan(size.at(*corner)) for name, corner in corners.items()})
    if left >= 0 and (spare := felt.h - spread.h - size.h) >= 1:
        between = min(1 + size.h // 4, spare)
        top = (spare - between) // 2
        yield placed(top, _row(piles, size, gap, felt.w, top + spread.h + between))


def _row(piles: SpreadPiles, size: Size, gap: int, width: int, y: int) -> dict[str, Fan]:
    fans, x = {}, 0
    for name in (*piles.stock, *piles.waste, *piles.homes):
        shown = CHAIN_SHOWN if name == "waste" and not piles.waste.is_source else 1
        fans[name] = Fan(size.at(x, y), shown, dx=max(COMPACT.w, size.w // 3))
        x = fans[name].box.right + gap
    indent = (width - x + gap) // 2
    return {name: fan._replace(first=fan.first.moved(indent, 0)) for name, fan in fans.items()}
