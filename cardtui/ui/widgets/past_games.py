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
from cardtui.ui.widgets.tables import Cells, FittedTable, TableForm

PAGE_SIZE = 50
_FORM = TableForm(
    ("ended", "deal", "result", "score", "moves", "time"),
    ("ended", "result"),
    NO_GAMES,
    notes="notes",
    as_notes={"moves": "{} moves", "time": "{}", "deal": "deal {}"},
)


class PastGames(FittedTable):
    """The latest game comes first. There may be thousands, so pages are added as the player scrolls."""

    def __init__(self, context: Context, request_page: Callable[[int], object]) -> None:
        """`request_page` is given the number of rows so far, and should answer by calling `add_page`."""
        super().__init__(context, "Past games", "past", _FORM, self._request_next_page)
        self._request_page, self._may_request = request_page, False
        self._results: list[Result] = []
        self._rows: list[Cells] = []

    @property
    def chosen(self) -> Result | None:
        return self._results[self.cursor_row] if self._results else None

    def show_first_page(self, game: Game[Any], results: Sequence[Result]) -> None:
        self._results, self._rows = [], []
        self.move_cursor(row=0)
        self.add_page(game, results)

    def add_page(self, game: Game[Any], results: Sequence[Result]) -> None:
        """The results come oldest first, as the store gives them."""
        self._may_request = len(results) == PAGE_SIZE
        self._results += reversed(results)
        self._rows += (_cells_of(game, result) for result in reversed(results))
        self.show(self._rows)

    def _request_next_page(self) -> None:
        if self._may_request:
            self._may_request = False
            self._request_page(len(self._results))


def _cells_of(game: Game[Any], result: Result) -> Cells:
    details = result.details
    notes = [
        game.variant_name(result.options),
        result.level,
        "daily" if details.day else "",
        f"{game.rules.round_name} {details.round}" if details.round else "",
        "match won" if details.match_won and game.levels else "",
        "assisted" if result.assisted else "",
    ]
    return (
        time.strftime("%Y-%m-%d", time.localtime(result.ended)),
        "-" if result.deal is None else str(result.deal),
        result_in_words(result),
        "" if result.score is None else str(result.score),
        str(result.moves),
        clock(result.seconds),
        ", ".join(filter(None, notes)),
    )
