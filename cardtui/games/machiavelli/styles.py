"""The ways to draw a pile, from large cards side by side down to a strip that names a run's suit only once."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardtui.engine import Card, Pile
from cardtui.engine.cards import RANK_LABELS
from cardtui.games.scene import LARGE, MEDIUM, SIZES, SMALL, Box, Look, Size, Slot, overlap

STRIP = Size(5, 1)


class Style(NamedTuple):
    size: Size
    close: bool
    """Whether the cards overlap. Strips cannot overlap, so they leave out what they share with the card before."""
    gap: int = 1
    """The number of blank rows beneath a line of piles."""

    @property
    def pitch(self) -> int:
        return self.size.h + self.gap

    def names(self, cards: Sequence[Card]) -> list[str]:
        return short_names(cards) if self.size == STRIP and self.close else [str(card) for card in cards]

    def widths(self, cards: Sequence[Card]) -> list[int]:
        """How many columns of each card show. A strip has a blank before its name, and the last has one after too."""
        if self.size == STRIP:
            *others, last = (len(name) + 1 for name in self.names(cards))
            return [*others, last + 1]
        return [*(overlap(card, self.size) if self.close else self.size.w for card in cards[:-1]), self.size.w]

    def width(self, cards: Sequence[Card]) -> int:
        return sum(self.widths(cards))


BARE_STRIPS = Style(STRIP, close=True, gap=0)
"""The tightest style. Its lines touch, so its strips have no white background."""
STYLES = (
    *(Style(size, close=False) for size in SIZES if size.h >= LARGE.h),
    Style(LARGE, close=True),
    Style(MEDIUM, close=False),
    Style(MEDIUM, close=True),
    Style(SMALL, close=True),
    Style(STRIP, close=False),
    Style(STRIP, close=True),
    BARE_STRIPS,
)
"""The roomiest style comes first."""


def short_names(cards: Sequence[Card]) -> list[str]:
    """The names of cards in a row, without what they repeat: `4♠ 5 6` for a run, and `7♠ ♥ ♦` for a set."""
    one_rank = len({card.rank for card in cards}) == 1
    names = [str(card) for card in cards[:1]]
    for before, card in pairwise(cards):
        if one_rank:
            names.append(card.suit.symbol)
        else:
            names.append(RANK_LABELS[card.rank] if card.suit == before.suit else str(card))
    return names


@lru_cache(maxsize=256)
def in_lines(cards: Pile, width: int) -> Sequence[Pile]:
    """Break a pile into as few lines of bare strips as this width allows."""
    lines = []
    while cards:
        most = next((n for n in range(len(cards), 1, -1) if BARE_STRIPS.width(cards[:n]) <= width), 1)
        lines.append(cards[:most])
        cards = cards[most:]
    return lines


@lru_cache(maxsize=128)
def slots_of(pile: str, cards: Pile, style: Style, room: Box, look: Look = "") -> Sequence[Slot]:
    """A slot for each card. A pile that has outgrown its room closes up, then turns into strips, and at last wraps."""
    forms = (style, style._replace(close=True), Style(STRIP, False, style.gap), Style(STRIP, True, style.gap))
    lines: Sequence[Pile]
    if form := next((form for form in forms if form.width(cards) <= room.w), None):
        lines, top = (cards,), room.y + (room.h - form.size.h) // 2
    else:
        form, lines, top = BARE_STRIPS, in_lines(cards, room.w), room.y
    slots: list[Slot] = []
    for y, line in enumerate(lines, top):
        # The first line still fills the room, so that adding a card never makes a pile narrower.
        widths = _stretched(form.widths(line), 0 if slots else min(style.width(cards), room.w))
        lefts = accumulate(widths, initial=room.x)
        for card, name, x, width in zip(line, form.names(line), lefts, widths, strict=False):
            if form.size == STRIP:
                key_at = _key_at(len(slots), len(cards), width, form.gap)
                own_look = look or ("" if form.gap else "bare")
                slots.append(Slot(pile, Box(x, y, width, 1), card, len(slots), text=name, look=own_look, key_at=key_at))
            else:
                slots.append(Slot(pile, form.size.at(x, y), card, len(slots), look=look))
    return slots


def _stretched(widths: Sequence[int], total: int) -> list[int]:
    """Widen all but the last card evenly, until together they are this wide."""
    *others, last = widths
    each, odd = divmod(max(0, total - sum(widths)), max(1, len(others)))
    return [*(width + each + (n < odd) for n, width in enumerate(others)), last]


def _key_at(n: int, cards: int, width: int, gap: int) -> tuple[int, int] | None:
    """A key must not read as part of a name, so it goes beneath its strip, or failing that at the pile's ends."""
    return (1, 1) if gap else {0: (0, 0), cards - 1: (width, 0)}.get(n)
