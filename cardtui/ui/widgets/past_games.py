"""The table of the games that the player has finished."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import Any

from cardtui.engine.words import clock
from cardtui.games import Game
from cardtui.play.report import NO_GAMES, result_in_words
from cardtui.store.statistics import Result
from cardtui.ui.context import Context
from cardtui.ui.widgets.tables import GAP, Column, RowTable, width_of

PAGE_SIZE = 50
_TITLES = ("ended", "deal", "result", "score", "moves", "time")
_TEXTS = ("ended", "result")
_AS_A_NOTE = {"moves": "{} moves", "time": "{}", "deal": "deal {}"}
"""These columns become notes, one after another, until the notes have room."""
_ROOM_FOR_NOTES = 15


class PastGames(RowTable):
    """The latest game comes first. There may be thousands, so pages are added as the player scrolls."""

    def __init__(self, context: Context, request_page: Callable[[int], object]) -> None:
        """`request_page` is given the number of rows so far, and should answer by calling `add_page`."""
        super().__init__(context, "Past games", "past")
        self._request_page, self._may_request = request_page, False
        self._results: list[Result] = []
        self._cells: list[dict[str, str]] = []
        self._room = 0

    @property
    def chosen(self) -> Result | None:
        return self._results[self.cursor_row] if self._results else None

    def show(self, game: Game[Any], results: Sequence[Result]) -> None:
        self._results, self._cells = [], []
        self.move_cursor(row=0)
        self.add_page(game, results)

    def add_page(self, game: Game[Any], results: Sequence[Result]) -> None:
        """The results come oldest first, as the store gives them."""
        self._may_request = len(results) == PAGE_SIZE
        self._results += reversed(results)
        self._cells += (_cells_of(game, result) for result in reversed(results))
        self._room = 0
        self.fit()

    def fit(self) -> None:
        """Lay the rows out for the table's width, unless they already are. A hidden table has no width."""
        if (room := self.scrollable_content_region.width) not in (0, self._room):
            self._room = room
            columns, chosen = self._columns_in(room), self.cursor_row
            self.fill(columns, [_row_of(cells, [column.title for column in columns]) for cells in self._cells])
            if self.cursor_row != chosen:
                self.move_cursor(row=chosen)

    def _columns_in(self, room: int) -> list[Column]:
        """The notes come last, and have the rest of the room."""
        if not self._cells:
            return [Column(NO_GAMES, len(NO_GAMES), is_text=True)]
        cells = {title: [row[title] for row in self._cells] for title in _TITLES}
        columns = {title: Column.holding(title, own, title in _TEXTS) for title, own in cells.items() if any(own)}
        has_notes = any(row["notes"] for row in self._cells)
        for title in _AS_A_NOTE:
            if width_of(list(columns.values())) + has_notes * (len(GAP) + _ROOM_FOR_NOTES) > room:
                has_notes = True
                del columns[title]
        notes = Column("notes", max(1, room - width_of(list(columns.values())) - len(GAP)), is_text=True)
        return [*columns.values(), *[notes] * has_notes]

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if self._may_request and new_value + self.size.height >= self.max_scroll_y:
            self._may_request = False
            self._request_page(len(self._results))


def _row_of(cells: dict[str, str], titles: Sequence[str]) -> list[str]:
    moved = [words.format(cells[title]) for title, words in _AS_A_NOTE.items() if title not in titles]
    notes = ", ".join(filter(None, (cells["notes"], *moved)))
    return [notes if title == "notes" else cells[title] for title in titles]


def _cells_of(game: Game[Any], result: Result) -> dict[str, str]:
    details = result.details
    notes = [
        game.variant_name(result.options),
        result.level,
        "daily" if details.day else "",
        f"{game.rules.round_name} {details.round}" if details.round else "",
        "match won" if details.match_won and game.levels else "",
        "assisted" if result.assisted else "",
    ]
    return {
        "ended": time.strftime("%Y-%m-%d", time.localtime(result.ended)),
        "deal": "-" if result.deal is None else str(result.deal),
        "result": result_in_words(result),
        "score": "" if result.score is None else str(result.score),
        "moves": str(result.moves),
        "time": clock(result.seconds),
        "notes": ", ".join(filter(None, notes)),
    }
