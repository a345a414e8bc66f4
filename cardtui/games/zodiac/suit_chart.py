"""The suit view on the felt: a chart with a column for each rank.

```
To come  A!  ·   ·   4   5   ·   ·   8   ·   ·    ·
Equator  ·   ·   ·   ·   ·   ·   ·   8   ·   ·    ·
Piles                       [6]         ╭9←──10←──J
                                        ╰───→10─→[J]
```

A pile runs along a row in the order in which it was built, and goes on in the next row wherever it turns.
"""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from cardtui.engine import ACE, KING, Card, Pile, State, Suit
from cardtui.engine.cards import RANK_LABELS
from cardtui.engine.words import capitalised
from cardtui.games.scene import Box, Ink, Label, centred, fitting
from cardtui.games.zodiac.rules import DOWN, EQUATOR, UP, neighbours, next_home, second_phase
from cardtui.games.zodiac.suit_cards import SuitCards, plural
from cardtui.games.zodiac.suit_view import Focus
from cardtui.games.zodiac.turns import clash, warning

_RANKS = range(ACE, KING + 1)
_CAPTION = len("Equator")
_WIDEST_COLUMN = 6
_FEWEST_ROWS_WITH_GAP = 9
_BUTTON = len("[ ♠ ]")
_LEGENDS = (" [ ] top card · ! no way out ", " ! no way out ", "")


class _Columns(NamedTuple):
    left: int
    pitch: int

    def start(self, rank: int) -> int:
        """Where a rank is written. A cell on each side of it is kept for a bracket or a corner."""
        return self.left + 1 + (rank - ACE) * self.pitch + (rank > 10)

    def end(self, rank: int) -> int:
        return self.start(rank) + len(RANK_LABELS[rank])


class SuitChart:
    """Draws one suit in a box, as `labels`."""

    def __init__(self, view: State, focus: Focus, box: Box) -> None:
        self._title, self._is_building = plural(focus.suit).title(), not second_phase(view)
        if focus.target:
            self._title = f"If {view.top(focus.pile)} on {view.top(focus.target)}"
            view = view.with_top_moved(focus.pile, focus.target)
        self._view, self._cards, self._followed = view, SuitCards.of(view, focus.suit), focus.target or focus.pile
        pitch = min(_WIDEST_COLUMN, (box.w - _CAPTION - 1) // len(_RANKS))
        width = _CAPTION + pitch * len(_RANKS) + 1
        self._box = box._replace(x=box.x + (box.w - width) // 2, w=width)
        self._columns = _Columns(self._box.x + _CAPTION, pitch)
        top = box.y + (box.h >= _FEWEST_ROWS_WITH_GAP)
        self._y = top + 1
        self.labels: list[Label] = []
        self._add_loose_cards()
        self._add_piles()
        note, ink = self._note()
        if note and max(label.y for label in self.labels) + 1 < box.bottom:
            self.labels.append(centred(self._box, box.bottom - 1, note, ink))
            note = ""
        self._add_title(top, note, ink)

    def _note(self) -> tuple[str, Ink]:
        """What the turns in the piles mean for the rest."""
        shapes = self._cards.shapes
        if not self._is_building:
            return "", "muted"
        if blocked := clash(shapes, briefly=True):
            return f"{capitalised(blocked)}.", "bad"
        return warning(shapes, self._cards.suit), "text"

    def _add_title(self, y: int, note: str, ink: Ink) -> None:
        """The suit's name, a note that had no row or else the legend, and buttons to choose a suit and to close."""
        box, shown = self._box._replace(y=y), self._cards.suit
        buttons: list[tuple[str, Ink, str]] = [
            *((suit.symbol, "place" if suit is shown else "muted", plural(suit)) for suit in Suit),
            ("×", "muted", "suit"),
        ]
        first_button = box.right - len(buttons) * (_BUTTON + 1) + 1
        name = Label(box.x, box.y, f"{self._title} ", "accent")
        self.labels += Label(box.x, box.y, "─" * box.w, "place"), name
        if note and len(name.text + note) < box.w:
            self.labels.append(Label(box.right - len(note) - 1, box.y, f" {note}", ink))
            return
        legend = fitting(first_button - box.x - len(name.text) - len("── "), *_LEGENDS)
        if legend and self._is_building:
            self.labels.append(Label(first_button - 2 - len(legend), box.y, legend))
        self.labels += (Label(first_button + n * (_BUTTON + 1), box.y, *button) for n, button in enumerate(buttons))

    def _add_caption(self, caption: str) -> None:
        self.labels.append(Label(self._box.x, self._y, caption))

    def _rank(self, rank: int, y: int, ink: Ink, before: str = "", after: str = "") -> Label:
        return Label(self._columns.start(rank) - len(before), y, f"{before}{RANK_LABELS[rank]}{after}", ink)

    # The cards that are on no Zodiac pile.

    def _add_loose_cards(self) -> None:
        view, cards = self._view, self._cards
        followed = view.top(self._followed) if self._followed else None
        if self._is_building:
            self._add_by_rank("To come", cards.to_come, followed if self._followed == "waste" else None)
        else:
            self._add_foundation("Rising", UP[cards.suit])
            self._add_foundation("Falling", DOWN[cards.suit])
        self._add_by_rank("Equator", cards.equator, followed if self._followed in EQUATOR else None)

    def _add_by_rank(self, caption: str, cards: Pile, followed: Card | None) -> None:
        """A card's twin goes beneath it, in a second row."""
        stranded = self._cards.stranded if self._is_building else ()
        self._add_caption(caption)
        for rank in _RANKS:
            card = Card(rank, self._cards.suit)
            if card not in cards:
                self.labels.append(Label(self._columns.start(rank), self._y, "·", "place"))
            for copy in range(cards.count(card)):
                ink: Ink = "text"
                before = after = ""
                if card == followed and not copy:
                    ink, before, after = "accent", "►", "◄"
                if card in stranded:
                    ink, after = "bad", "!"
                self.labels.append(self._rank(rank, self._y + copy, ink, before, after))
        self._y += 1 if len(set(cards)) == len(cards) else 2

    def _add_foundation(self, caption: str, name: str) -> None:
        self._add_caption(caption)
        self.labels += (self._rank(card.rank, self._y, "place") for card in self._view[name])
        if wanted := next_home(self._view, name):
            self.labels.append(self._rank(wanted.rank, self._y, "good", "(", ")"))
        self._y += 1

    # The Zodiac piles.

    def _add_piles(self) -> None:
        self._add_caption("Piles")
        piles, room = self._cards.piles, self._box.bottom - self._y
        is_built = all(neighbours(*pair) for pile in piles.values() for pair in pairwise(pile))
        rows = _rows_of_cards(list(piles.values())) if is_built else []
        if rows and max(each[-1] for each in rows) < room:
            for name, each in zip(piles, rows, strict=True):
                self.labels += self._path(name, [self._y + row for row in each])
        else:
            self.labels += self._list_of_piles()

    def _top_style(self, name: str) -> tuple[Ink, str, str]:
        """The ink and the brackets of a pile's top card."""
        return ("accent", "►", "◄") if name == self._followed else ("text", "[", "]")

    def _path(self, name: str, ys: Sequence[int]) -> Iterator[Label]:
        """A pile whose cards lie in these rows, joined by arrows."""
        columns, ranks = self._columns, [card.rank for card in self._cards.piles[name]]
        for n, (rank, following) in enumerate(pairwise(ranks)):
            y, turns, bracket = ys[n + 1], ys[n + 1] > ys[n], int(n + 2 == len(ranks))
            yield self._rank(rank, ys[n], "muted")
            if following > rank:
                left = columns.start(rank) - 1 if turns else columns.end(rank)
                line = "╰" * turns + "→".rjust(columns.start(following) - bracket - left - turns, "─")
                corner = Label(left, ys[n], "╭")
            else:
                left = columns.end(following) + bracket
                right = columns.end(rank) if turns else columns.start(rank)
                line = "←".ljust(right - left, "─") + "╯" * turns
                corner = Label(right, ys[n], "╮")
            yield Label(left, y, line, "place")
            if turns:
                yield corner._replace(ink="place")
        yield self._rank(ranks[-1], ys[-1], *self._top_style(name))

    def _list_of_piles(self) -> Iterator[Label]:
        """Piles that turn too often for the rows, or were written by hand in no order, are listed bottom card first."""
        x, y = self._columns.left + 1, self._y
        for n, (name, pile) in enumerate(self._cards.piles.items()):
            ink, before, after = self._top_style(name)
            *buried, top = (RANK_LABELS[card.rank] if card.suit is self._cards.suit else str(card) for card in pile)
            words: list[tuple[str, Ink]] = [("│", "place")] if n else []
            words += ((word, "muted") for word in buried)
            for word, word_ink in (*words, (f"{before}{top}{after}", ink)):
                if x + len(word) >= self._box.right:
                    if y + 1 == self._box.bottom:
                        yield Label(min(x, self._box.right - 1), y, "…")
                        return
                    x, y = self._columns.left + 1, y + 1
                yield Label(x, y, word, word_ink)
                x += len(word) + 1


def _rows_of_cards(piles: Sequence[Pile]) -> list[list[int]]:
    """The row of each card of each pile. Piles share rows wherever their ranks differ."""
    taken, rows = set[tuple[int, int]](), dict[int, list[int]]()
    turns = [_turns_before(pile) for pile in piles]
    # The piles with the most turns are the hardest to fit. From left to right, straight ones never need a third row.
    for n in sorted(range(len(piles)), key=lambda n: (-turns[n][-1], min(piles[n]))):
        pile = piles[n]
        # The arrow to a card starts in the column of the card before it.
        cells = {(row, card.rank) for at, row in enumerate(turns[n]) for card in pile[max(0, at - 1) : at + 1]}
        first = next(first for first in count() if taken.isdisjoint((first + row, rank) for row, rank in cells))
        taken |= {(first + row, rank) for row, rank in cells}
        rows[n] = [first + row for row in turns[n]]
    return [rows[n] for n in range(len(piles))]


def _turns_before(pile: Pile) -> list[int]:
    """For each card, how often the pile has changed direction on the way to it."""
    turns = [0]
    for n in range(1, len(pile)):
        turns.append(turns[-1] + (n > 1 and pile[n] == pile[n - 2]))
    return turns
