"""Drawing lists of cards, one below another, with the largest cards that there is room for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from cardtui.engine import ACE, KING, UNSEEN, Card, Pile, Suit
from cardtui.games.card_list import CardList
from cardtui.games.scene import LARGE, MEDIUM, SMALL, Box, Label, Look, Size, Slot, even_rows, overlap
from cardtui.ui.art import faces
from cardtui.ui.art.canvas import Canvas, cells, clipped

_MOST_COPIES = 3
_GRID_WIDTH = 66
_GUTTER = 4
_TWO_COLUMNS = 2 * 52 + _GUTTER
"""The width from which lists can stand side by side. Each grid then has three cells for a card."""


class _Style(NamedTuple):
    size: Size | None
    """The size of the cards in a row. If it is None, they are strips."""
    spaced: bool = True
    """Whether a blank row parts the lists, or the suits of a grid that is alone."""
    grids: bool = True


_STYLES = (
    _Style(LARGE),
    _Style(MEDIUM),
    _Style(SMALL),
    _Style(None),
    _Style(SMALL, spaced=False),
    _Style(None, spaced=False),
    _Style(None, spaced=False, grids=False),
)


class _Block(NamedTuple):
    """A list's cards and the words among them, placed from the corner (0, 0)."""

    slots: list[Slot]
    labels: list[Label]

    @property
    def height(self) -> int:
        return max([0, *(slot.box.bottom for slot in self.slots), *(label.y + 1 for label in self.labels)])


class _Placed(NamedTuple):
    cards: CardList
    box: Box
    """Where the list lies, with its heading."""
    block: _Block


def draw_lists(lists: Sequence[CardList], room: Size, deck: faces.Deck) -> Canvas:
    """A canvas as wide as the room, and no taller than the lists need. A list that is alone gets no heading."""
    placed = _best_arrangement(lists, room)
    canvas = Canvas(Box(0, 0, room.w, min(room.h, _height(placed))), "panel")
    for cards, box, block in placed:
        top = box.bottom - block.height
        if top > box.y:
            _draw_heading(canvas, cards, box)
        slots = [slot._replace(box=slot.box.moved(box.x, top)) for slot in block.slots]
        faces.draw_all(canvas, [(slot, faces.BARE) for slot in slots], deck)
        for label in block.labels:
            canvas.write(box.x + label.x, top + label.y, label.text, f"panel {label.ink}")
    return canvas


def _best_arrangement(lists: Sequence[CardList], room: Size) -> list[_Placed]:
    for style in _STYLES:
        for columns in (1, 2) if room.w >= _TWO_COLUMNS else (1,):
            placed = list(_arranged(lists, style, room.w, columns))
            if _height(placed) <= room.h:
                return placed
    return placed


def _height(placed: Sequence[_Placed]) -> int:
    return max(each.box.bottom for each in placed)


def _arranged(lists: Sequence[CardList], style: _Style, width: int, columns: int) -> Iterator[_Placed]:
    """Grids stand side by side wherever they can, and rows if there are two `columns`."""
    y, heading = 0, int(len(lists) > 1)
    for is_grid, group in groupby(lists, lambda each: each.as_grid):
        alike = list(group)
        across = min(len(alike), 2 if is_grid and width >= _TWO_COLUMNS else columns)
        each_width = (width + _GUTTER) // across - _GUTTER
        for first in range(0, len(alike), across):
            bottom = y
            for column, cards in enumerate(alike[first : first + across]):
                if not cards.cards:
                    block = _Block([], [])
                elif is_grid and (style.grids or not heading):
                    block = _grid(cards, min(each_width, _GRID_WIDTH), spaced=style.spaced and not heading)
                else:
                    block = _rows(cards, style.size, each_width)
                box = Box(column * (each_width + _GUTTER), y, each_width, heading + block.height)
                yield _Placed(cards, box, block)
                bottom = max(bottom, box.bottom)
            y = bottom + style.spaced


def _draw_heading(canvas: Canvas, cards: CardList, box: Box) -> None:
    title = cells(f"{cards.title}:", "panel accent")
    canvas.write(box.x, box.y, "─" * box.w, "panel muted-place")
    canvas.put(box.x, box.y, title + cells(clipped(f" {cards.detail} ", box.w - len(title)), "panel"))


def _rows(cards: CardList, size: Size | None, width: int) -> _Block:
    """The cards in their order, wrapped between one draw and the next."""
    draws = cards.draws
    groups = [_boxes(draw, size) for draw in draws]
    widths = [group[-1].right for group in groups]
    if cards.per_draw > 1:
        steps = [each + 2 for each in widths]
    elif sum(widths) + len(widths) - 1 <= width:
        steps = [each + 1 for each in widths]
    else:
        steps = [overlap(card, size) for card in cards.cards] if size else widths
    block, pitch = _Block([], []), size.h if size else 1
    for number, row in enumerate(even_rows(widths, steps, width)):
        x = 0
        for n in row:
            for place, (card, box) in enumerate(zip(draws[n], groups[n], strict=True), 1):
                look: Look = "shaded" if place < len(draws[n]) else ""
                _add(block, Slot("", box.moved(x, number * pitch), card, look=look))
            x += steps[n]
    return block


def _boxes(draw: Pile, size: Size | None) -> list[Box]:
    """The places of the cards of one draw. Cards overlap, and strips touch."""
    if size:
        return [size.at(x, 0) for x in accumulate((overlap(card, size) for card in draw[:-1]), initial=0)]
    widths = [3 if card == UNSEEN else len(str(card)) + 1 for card in draw]
    return [Box(x, 0, width, 1) for x, width in zip(accumulate(widths, initial=0), widths, strict=False)]


def _add(block: _Block, slot: Slot) -> None:
    if slot.card == UNSEEN and slot.box.h == 1:
        block.labels.append(Label(slot.box.x, slot.box.y, " ? ", "back"))
    else:
        block.slots.append(slot)


def _grid(cards: CardList, width: int, spaced: bool) -> _Block:
    """A column for each rank, and a row for each copy of a suit. Many copies are shown as a count."""
    copies = Counter(cards.cards)
    most = max(copies.values())
    suit_height = (2 if most > _MOST_COPIES else most) + spaced
    ranks = [*range(2, KING + 1), ACE] if cards.aces_high else range(ACE, KING + 1)
    block = _Block([], [])
    for rank, column in zip(ranks, _columns(ranks, width), strict=True):
        for suit in Suit:
            card, box = Card(rank, suit), column.moved(0, suit * suit_height)
            if not copies[card]:
                block.labels.append(Label(box.x + (box.w - 1) // 2, box.y, "·"))
            elif most > _MOST_COPIES:
                block.slots.append(Slot("", box, card))
                block.labels.append(Label(box.x, box.y + 1, f"×{copies[card]}".center(box.w)))
            else:
                block.slots.extend(Slot("", box.moved(0, copy), card) for copy in range(copies[card]))
    return block


def _columns(ranks: Sequence[int], width: int) -> list[Box]:
    """The top card's place for each rank. The cards are equally wide, except where only the ten's name needs more."""
    card_width = (width + 1) // len(ranks) - 1
    boxes, x = [], 0
    for rank in ranks:
        boxes.append(Box(x, 0, max(card_width, len(str(Card(rank, Suit.SPADES)))), 1))
        x = boxes[-1].right + 1
    return [box.moved((width - boxes[-1].right) // 2, 0) for box in boxes]
