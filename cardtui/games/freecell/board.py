"""A FreeCell board as players paste it, and as fc-solve reads and prints it: a column a line, bottom first."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cardtui.engine import ACE, Card, Pile, Record, Unreadable, pack, parse_card
from cardtui.engine.cards import codes
from cardtui.engine.errors import quoted
from cardtui.engine.positions import read_position
from cardtui.engine.words import listed
from cardtui.games.freecell.rules import FreeCellRules
from cardtui.games.patience.parts import home_of
from cardtui.games.patience.state import PatienceState

COLUMNS, CELLS = 8, 4
DEALT_IN_ROWS = [8, 8, 8, 8, 8, 8, 4]
MOST_NAMED = 4
"""Of the missing cards."""

_INVISIBLE = re.compile("[\ufeff\u200b\ufe0e\ufe0f`]")
_QUOTING = re.compile(r"^[\s>]*")
_HEADING = re.compile(r"(?:(?P<foundations>foundations?|founds?)|free ?cells?|fc)\s*:", re.IGNORECASE)
_FOUR_WIDE_CELLS = re.compile(r"(?:  \S\S| 10\S|    ){1,4}")
_NO_CARD = ("-", "--", "*")


class _Line(NamedTuple):
    number: int
    kind: str
    """`foundations`, `cells`, `column` or `words`."""
    text: str
    """Without its heading."""

    @property
    def words(self) -> list[str]:
        return self.text.removeprefix(":").replace(",", " ").split()


def read_board(text: str) -> Record[PatienceState] | None:
    """None if the text is no board at all. Raises `Unreadable` if it is a faulty one.

    Without a `Foundations:` line, the cards that are left out are home if they can be, as in any typed position.
    """
    lines = list(_lines(text))
    columns = [line for line in lines if line.kind == "column"]
    headed = [line for line in lines if line.kind in ("foundations", "cells")]
    if not lines or lines[0].text.startswith(("{", '["', "[{")) or not _is_board(columns, headed):
        return None
    board = _Board()
    for line in headed:
        with _on_line(line):
            board.read_heading(line)
    if columns:
        # Words between two columns are a column that is badly mistyped.
        board.read_columns([line for line in lines[lines.index(columns[0]) :] if _is_within(line, columns[-1])])
    board.refuse_missing()
    rules = FreeCellRules()
    return Record(rules, read_position(rules, {"piles": {name: codes(pile) for name, pile in board.piles.items()}}))


def _is_board(columns: list[_Line], headed: list[_Line]) -> bool:
    with_cards = [line for line in columns if any(map(_is_card, line.words))]
    return len(with_cards) + len(headed) > 1


def _is_within(line: _Line, last: _Line) -> bool:
    return line.number <= last.number and line.kind in ("column", "words")


def _lines(text: str) -> Iterator[_Line]:
    for number, typed in enumerate(text.split("\n"), 1):
        tidy = _QUOTING.sub("", _INVISIBLE.sub("", typed)).replace("\xa0", " ").rstrip()
        if heading := _HEADING.match(tidy):
            yield _Line(number, "foundations" if heading["foundations"] else "cells", tidy[heading.end() :])
        elif tidy:
            line = _Line(number, "column", tidy)
            yield line if _is_column(line) else line._replace(kind="words")


def _is_column(line: _Line) -> bool:
    words = line.words
    cards = sum(map(_is_card, words))
    if line.text.startswith(":"):
        return cards > 0 or not words or (line.text[1].isspace() and len(words[0]) <= 3)
    is_terse = all(len(word) <= 3 for word in words)
    return 2 * cards > len(words) or (cards > 0 and is_terse and 2 * cards == len(words))


def _is_card(word: str) -> bool:
    try:
        parse_card(word)
    except Unreadable:
        return False
    return True


@contextmanager
def _on_line(line: _Line) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise Unreadable(f"line {line.number}: {error}") from None


class _Board:
    """The piles read so far."""

    def __init__(self) -> None:
        self.piles: dict[str, Pile] = {}
        self._lines: dict[Card, _Line] = {}
        self._headings: set[str] = set()

    def read_heading(self, line: _Line) -> None:
        if line.kind in self._headings:
            raise Unreadable(f"the {line.kind} are given a second time: paste one board only")
        self._headings.add(line.kind)
        if line.kind == "foundations":
            for word in line.words:
                self._read_foundation(word, line)
            return
        cells = _cells(line)
        if len(cells) > CELLS:
            raise Unreadable(f"FreeCell has {CELLS} cells, not {len(cells)}")
        for number, word in enumerate(cells, 1):
            if word not in _NO_CARD:
                self._put(f"cell{number}", parse_card(word), line)

    def _read_foundation(self, word: str, line: _Line) -> None:
        """`H-5`, `H-0`, or the top card."""
        suit, dash, rank = word.partition("-")
        if word in _NO_CARD or (rank == "0" and _is_card("A" + suit)):
            return
        spelling = ("A" if rank == "1" else rank) + suit if dash else word
        if not _is_card(spelling):
            raise Unreadable(f"{quoted(word)} is not a foundation: write a suit and a rank, like H-5")
        top = parse_card(spelling)
        if home_of(top) in self.piles:
            raise Unreadable(f"the {top.suit.singular}s' foundation is given twice")
        for lower in range(ACE, top.rank + 1):
            self._put(home_of(top), Card(lower, top.suit), line)

    def read_columns(self, lines: list[_Line]) -> None:
        lengths = [len(line.words) for line in lines]
        is_marked = any(line.text.startswith(":") for line in lines)
        in_rows = not is_marked and lengths[:3] == [COLUMNS] * 3 and lengths == sorted(lengths, reverse=True)
        for index, line in enumerate(lines):
            with _on_line(line):
                # Once rows have gaps, nothing says for sure which column a card is in.
                if in_rows and lengths != DEALT_IN_ROWS:
                    raise Unreadable('this looks like rows of eight: write each column on a line, after a ":"')
                cards = [parse_card(word) for word in line.words]
                if index >= COLUMNS and cards:
                    raise Unreadable(f"this would be column {index + 1}, and FreeCell has {COLUMNS}")
                for place, card in enumerate(cards):
                    self._put(f"column{(place if in_rows else index) + 1}", card, line)

    def _put(self, pile: str, card: Card, line: _Line) -> None:
        if other := self._lines.get(card):
            where = "home" if other.kind == "foundations" else "there"
            again = "on this line twice" if other == line else f"{where} already, on line {other.number}"
            raise Unreadable(f"{card.code} is {again}")
        self._lines[card] = line
        self.piles[pile] = (*self.piles.get(pile, ()), card)

    def refuse_missing(self) -> None:
        missing = [card for card in pack() if card not in self._lines]
        if "foundations" not in self._headings:
            missing = [card for card in missing if not self._may_be_home(card)]
        if missing:
            names = [card.code for card in missing]
            if len(names) > MOST_NAMED + 1:
                names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED} more"]
            numbers = [line.number for line in self._lines.values()]
            where = f"lines {min(numbers)} to {max(numbers)}: " if numbers else ""
            raise Unreadable(f"{where}{listed(names)} {'is' if len(missing) == 1 else 'are'} missing from the board")

    def _may_be_home(self, card: Card) -> bool:
        return all(Card(rank, card.suit) not in self._lines for rank in range(ACE, card.rank))


def _cells(line: _Line) -> list[str]:
    """fc-solve prints each four characters wide, and an empty one as blanks."""
    if _FOUR_WIDE_CELLS.fullmatch(line.text):
        return [line.text[start : start + 4].strip() or "-" for start in range(0, len(line.text), 4)]
    return line.words
