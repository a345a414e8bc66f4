"""Filling a game's piles from the lines of a pasted board."""

import re
from collections.abc import Iterable

from cardtui.engine import ACE, Card, Pile, Unreadable, pack, parse_card
from cardtui.engine.cards import is_card
from cardtui.engine.errors import quoted
from cardtui.engine.words import listed
from cardtui.games.boards.columns import Placed
from cardtui.games.boards.lines import Line, card_spelling, is_face_down, on_line

_CELLS = 4
_MOST_NAMED = 4
"""How many missing cards a message lists."""
_FOUR_WIDE_CELLS = re.compile(r"(?:  \S\S| 10\S|    ){1,4}")
_NO_CARD = ("-", "--", "*")
_STOCK_BEGINS, _STOCK_ENDS = "==>", "<=="


class BoardPiles:
    """The piles read so far, and the line on which each card stood."""

    def __init__(self) -> None:
        self.piles: dict[str, Pile] = {}
        self._lines: dict[Card, Line] = {}

    def read_foundations(self, line: Line) -> None:
        for word in line.words:
            if top := _foundation_top(word):
                name = f"home{top.suit.letter}"
                if name in self.piles:
                    raise Unreadable(f"the {top.suit.singular}s' foundation is given twice")
                for rank in range(ACE, top.rank + 1):
                    self._put(name, Card(rank, top.suit), line)

    def read_waste(self, line: Line) -> None:
        """Read Golf's waste, which its boards list as a foundation."""
        for word in line.words:
            self._put("waste", parse_card(word), line)

    def read_cells(self, line: Line) -> None:
        cells = line.words
        # fc-solve prints each cell four characters wide, and an empty one as blanks.
        if _FOUR_WIDE_CELLS.fullmatch(line.text):
            cells = [line.text[start : start + 4].strip() or "-" for start in range(0, len(line.text), 4)]
        if len(cells) > _CELLS:
            raise Unreadable(f"FreeCell has {_CELLS} cells, not {len(cells)}")
        for number, word in enumerate(cells, 1):
            if word not in _NO_CARD:
                self._put(f"cell{number}", parse_card(word), line)

    def read_talon(self, line: Line) -> None:
        """Read the stock, which is listed in the order of drawing. Cards before `==>` are on the waste already."""
        words = line.words[:-1] if line.words[-1:] == [_STOCK_ENDS] else line.words
        if _STOCK_BEGINS in words:
            drawn = words.index(_STOCK_BEGINS)
            for word in words[:drawn]:
                self._put("waste", parse_card(word), line)
            words = words[drawn + 1 :]
        for word in reversed(words):
            self._put("stock", parse_card(card_spelling(word)), line)

    def read_columns(self, cards: Iterable[Placed]) -> None:
        for column, word, line in cards:
            with on_line(line):
                if is_face_down(word) and f"column{column}" in self.piles:
                    raise Unreadable(f"the face-down card {quoted(word)} lies on a face-up one")
                pile = f"down{column}" if is_face_down(word) else f"column{column}"
                self._put(pile, parse_card(card_spelling(word)), line)

    def holds(self, card: Card) -> bool:
        return card in self._lines

    def refuse_missing(self, may_be_home: bool) -> None:
        missing = [card for card in pack() if card not in self._lines]
        if may_be_home:
            missing = [card for card in missing if self._has_a_lower_card(card)]
        if missing:
            names = [card.code for card in missing]
            if len(names) > _MOST_NAMED + 1:
                names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
            numbers = [line.number for line in self._lines.values()]
            where = f"lines {min(numbers)} to {max(numbers)}: " if numbers else ""
            raise Unreadable(f"{where}{listed(names)} {'is' if len(missing) == 1 else 'are'} missing from the board")

    def _has_a_lower_card(self, card: Card) -> bool:
        return any(Card(rank, card.suit) in self._lines for rank in range(ACE, card.rank))

    def _put(self, pile: str, card: Card, line: Line) -> None:
        if other := self._lines.get(card):
            where = "home" if other.kind == "foundations" else "there"
            again = "on this line twice" if other == line else f"{where} already, on line {other.number}"
            raise Unreadable(f"{card.code} is {again}")
        self._lines[card] = line
        self.piles[pile] = (*self.piles.get(pile, ()), card)


def _foundation_top(word: str) -> Card | None:
    """Read `H-5`, `H-0` or the top card."""
    suit, dash, rank = word.partition("-")
    if word in _NO_CARD or (rank == "0" and is_card("A" + suit)):
        return None
    spelling = rank + suit if dash else word
    if not is_card(spelling):
        raise Unreadable(f"{quoted(word)} is not a foundation: write a suit and a rank, like H-5")
    return parse_card(spelling)
