"""Where the cards of Kill the Kings lie: the deck on the left, and the four columns under their meters on the right.

The reserve lies in two rows under the deck. On a narrow table it lies in one row along the bottom.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardtui.engine import UNSEEN, Pile, State
from cardtui.engine.words import count
from cardtui.games.kings.rules import KINGS, RESERVES, Kill, KingsRules, bust_chance, killed_by, open_cells, progress
from cardtui.games.scene import HUGE, LARGE, SIZES, SMALL, Area, Box, Label, Look, Size, Slot, centred, fitting, lone

_LEGEND = {
    Kill.RANK: ("3 of a rank",),
    Kill.SUIT: ("4 of a suit",),
    Kill.COLOUR: ("5 alternating in colour", "5 alternating"),
}
_METER_WIDTH = max(kill.needs for kill in Kill)
_AISLE = 3
"""The least space between the columns and the cards to their left."""
_CAPTION_ROWS = 2
"""A blank row and a caption lie above the reserve."""


class _Plan(NamedTuple):
    column: Size
    deck: Size
    cell: Size
    reserve_at_bottom: bool = False

    @property
    def across(self) -> int:
        """How many cards lie side by side to the left of the columns."""
        return 2 if self.reserve_at_bottom else len(RESERVES) // 2

    @property
    def gap(self) -> int:
        """The least space between neighbours. Very large cards need more, or they look crammed together."""
        return 1 if self.column.w <= HUGE.w else 2

    @property
    def width(self) -> int:
        cards = self.across * self.deck.w + len(KINGS) * self.column.w
        return cards + (self.across + len(KINGS) - 2 + _AISLE) * self.gap

    @property
    def height(self) -> int:
        if self.reserve_at_bottom:
            return 3 * self.column.h + len(Kill) + _CAPTION_ROWS
        return max(3 * self.column.h, 1 + self.deck.h + _CAPTION_ROWS + 2 * self.cell.h + 1)


def _plans(width: int) -> Iterator[_Plan]:
    """The ways to lay the table, best first. The columns matter most, so the other cards shrink before theirs do."""
    for size, smaller in pairwise(SIZES):
        yield _Plan(size, size, size)
        if smaller.w >= SMALL.w:
            yield _Plan(size, smaller, smaller)
        cell = next((each for each in SIZES if each.w <= size.w and len(RESERVES) * (each.w + 1) <= width), SMALL)
        yield _Plan(size, size, cell, reserve_at_bottom=True)


class Geometry:
    """Places the piles of one view on a table of the given size, as `areas` and `labels`."""

    def __init__(self, rules: KingsRules, view: State, width: int, height: int) -> None:
        fits = (plan for plan in _plans(width) if plan.width <= width and plan.height <= height)
        self._plan = plan = next(fits, _Plan(SMALL, SMALL, SMALL))
        self._rules, self._view = rules, view
        self.areas: list[Area] = []
        self.labels: list[Label] = []

        # Spare width goes to the gaps, up to a limit, and the rest to the margins.
        share = (width - plan.width) // 12
        self._gap = plan.gap + min(share, plan.deck.w // 4)
        pitch = plan.column.w + plan.gap + min((width - plan.width) // 8, plan.column.w // 2)
        side = plan.across * (plan.deck.w + self._gap) - self._gap
        columns = (len(KINGS) - 1) * pitch + plan.column.w
        aisle = max(_AISLE, min((width - side - columns) // 2, plan.column.w + _AISLE))
        left = (width - side - aisle - columns + 1) // 2
        first = left + side + aisle
        self._top = len(Kill) + min(2, max(0, height - plan.height - len(Kill)) // 3)

        if plan.reserve_at_bottom:
            self._lay_narrow(left, first, width, height)
        else:
            self._lay_wide(left, first, height)
        bottom = height - (plan.cell.h + _CAPTION_ROWS) if plan.reserve_at_bottom else height
        for n, name in enumerate(KINGS):
            self._lay_column(name, Box(first + n * pitch, self._top, plan.column.w, bottom - self._top))

    def _lay_wide(self, left: int, columns: int, height: int) -> None:
        """The legend and the odds are beside the deck, which is level with the kings if there is room below."""
        deck, cell = self._plan.deck, self._plan.cell
        reserve_rows = _CAPTION_ROWS + 2 * cell.h + 1
        y = min(self._top, height - reserve_rows - deck.h)
        drawn = self._lay_deck(left, y)
        spare = height - drawn.bottom - reserve_rows
        self._lay_reserve(left, drawn.bottom + _CAPTION_ROWS + min(2, spare // 2), self._gap, self._plan.across)
        x = drawn.right + 2
        self._write_legend(x, columns)
        self._write_odds(x, max(self._top + 1, y + deck.h // 2 - 1), columns - x - 1)

    def _lay_narrow(self, left: int, columns: int, width: int, height: int) -> None:
        """The legend, the deck and the odds lie one under the other."""
        cell = self._plan.cell
        self._write_legend(0, columns)
        drawn = self._lay_deck(left, self._top + _CAPTION_ROWS)
        self._write_odds(left, drawn.bottom + 1, columns - left - 1)
        gap = min(self._gap, width // len(RESERVES) - cell.w)
        x = (width - len(RESERVES) * (cell.w + gap) + gap) // 2
        self._lay_reserve(x, height - cell.h, gap, len(RESERVES))

    def _lay_deck(self, x: int, y: int) -> Box:
        """Lay out the deck and the drawn card, and return the box of the latter."""
        view, size = self._view, self._plan.deck
        deck = Slot("deck", size.at(x, y), view.top("deck"), text="spent", depth=len(view["deck"]))
        drawn = Slot("drawn", size.at(x + size.w + self._gap, y), view.top("drawn"))
        for slot in (deck, drawn):
            self.areas.append(lone(slot, "deck"))
            self.labels.append(centred(slot.box, y - 1, slot.pile.title()))
        return drawn.box

    def _lay_reserve(self, x: int, y: int, gap: int, across: int) -> None:
        view, size = self._view, self._plan.cell
        self.labels.append(Label(x, y - 1, "Reserve"))
        for n, name in enumerate(RESERVES):
            row, column = divmod(n, across)
            slot = Slot(name, size.at(x + column * (size.w + gap), y + row * (size.h + 1)), view.top(name))
            if n >= open_cells(view) and not slot.card:
                slot = slot._replace(stop=False, text="shut" if size.w > SMALL.w else "×", look="dim")
            self.areas.append(lone(slot, "reserve"))

    def _write_legend(self, left: int, columns: int) -> None:
        """Name the meters' rows, just left of the first one."""
        right = max(left + len("5 alternating"), columns + (self._plan.column.w - _METER_WIDTH) // 2 - _AISLE)
        for y, texts in enumerate(_LEGEND.values(), self._top - len(Kill)):
            text = fitting(right - left, *texts)
            self.labels.append(Label(right - len(text), y, text))

    def _write_odds(self, x: int, y: int, room: int) -> None:
        view = self._view
        busting, cards = bust_chance(self._rules, view)
        if view["drawn"] or view.outcome or not cards:
            return
        self.labels.append(Label(x, y, "Next draw"))
        if not busting:
            self.labels.append(Label(x, y + 1, "cannot bust", "good"))
            return
        share = fitting(room, f"{busting} of {count(cards, 'card')}", f"{busting} of {cards}")
        self.labels += Label(x, y + 1, f"busts: {busting / cards:.0%}", "bad"), Label(x, y + 2, share)

    def _lay_column(self, name: str, box: Box) -> None:
        pile = self._view[name]
        slots = _column(name, pile, self._plan.column, box)
        self.areas.append(Area(name, box, slots, "kings", name))
        if killed_by(pile) and slots[-1].box.bottom < box.bottom:
            self.labels.append(centred(box, slots[-1].box.bottom, "dead", "good"))
        self.labels += _meter(pile, box.x + (box.w - _METER_WIDTH) // 2, box.y - len(Kill))


def _column(name: str, pile: Pile, size: Size, box: Box) -> list[Slot]:
    """The slots of a king and the cards under him.

    As the column grows, the cards close up, then the last one is cut short, and only then do the oldest give way to
    a count.
    """
    look: Look = "dim" if killed_by(pile) else ""
    last = len(pile) - 1
    slots = [Slot(name, box, card, n - last, n == last, look=look, tucked=n < last) for n, card in enumerate(pile)]
    if look:
        slots[0] = slots[0]._replace(look="dead")
    most = box.h - SMALL.h + 1
    if len(pile) > most:
        folded = len(pile) - most + 1
        slots[1 : 1 + folded] = [Slot(name, box, UNSEEN, -len(pile), False, text=f"+{folded}", tucked=True)]
    placed, y = [], box.y
    for slot, step in zip(slots, _steps(len(slots) - 1, size, box.h - size.h), strict=True):
        placed.append(slot._replace(box=Box(box.x, y, size.w, min(size.h, box.bottom - y))))
        y += step
    return placed


def _steps(covered: int, size: Size, room: int) -> list[int]:
    """How many rows of each card show, given the rows that all but the last one may take."""
    if not covered or size.h < LARGE.h:
        return [*[1] * covered, size.h]
    step = max(1, min(room // covered, 2))
    # The king keeps his face in sight for as long as there is room for a picture.
    king = min(size.h - 1, room - step * (covered - 1))
    return [king if king >= LARGE.h - 1 else step, *[step] * (covered - 1), size.h]


def _meter(column: Pile, x: int, y: int) -> Iterator[Label]:
    """The dots that show how near the column is to each kill."""
    killed = killed_by(column)
    for row, (kill, have) in enumerate(progress(column).items()):
        if killed:
            yield Label(x, y + row, "●" * have if kill is killed else "", "good")
        else:
            yield Label(x, y + row, "●" * have, "accent" if have == kill.needs - 1 else "text")
            yield Label(x + have, y + row, "○" * (kill.needs - have))
