"""The page that ranks everybody's first try at one game's deal of the day."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from sqlite3 import Connection
from typing import Any, ClassVar

from textual.binding import BindingType
from textual.widget import Widget

from cardtui.engine import Match
from cardtui.engine.words import clock
from cardtui.games import Game
from cardtui.play.daily import today
from cardtui.play.live_replay import table_for_watchers
from cardtui.play.replies import CANCEL, Answer, OpenReview, Question
from cardtui.play.seats import WATCHER
from cardtui.server.club import daily_board
from cardtui.server.club.daily_board import PLAYING, BoardRow
from cardtui.server.lobby.visit import Visit
from cardtui.ui.club.page import ClubPage
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import IN_LISTS, bound, closing
from cardtui.ui.screens.history_page import STEP_GAME_BINDINGS
from cardtui.ui.widgets.tables import FittedTable, TableForm

_FORM = TableForm(
    ("", "name", "result", "score", "moves", "time"),
    ("name", "result"),
    "Nobody has tried this deal yet.",
    notes="notes",
    as_notes={"time": "time {}", "moves": "{} moves", "score": "score {}"},
)


class DailyBoardScreen(ClubPage):
    AUTO_FOCUS = "FittedTable"
    BINDINGS: ClassVar[list[BindingType]] = [bound("draw", "play"), *closing("dismiss"), *IN_LISTS, *STEP_GAME_BINDINGS]

    def __init__(self, context: Context, visit: Visit, game: Game[Any]) -> None:
        super().__init__(context, visit, "Daily board", game)
        self._table = FittedTable(context, "Daily board", "board", _FORM, self.read_more)
        self._rows: Sequence[BoardRow] = ()
        self._day, self._first_game, self._shown_game = today(), game, game

    def panels(self) -> Sequence[Widget]:
        return [self._table]

    @property
    def _own_result(self) -> str:
        return next((row.first_try.result for row in self._rows if row.first_try.member == self.member), "")

    def show(self) -> None:
        if not self.member:
            self.show_note("Only members are ranked. Come with an SSH key to be one.")
        elif self._own_result in ("", PLAYING):
            self.show_note("Only a first try counts. The others' cards show once you have finished yours.")
        else:
            self.show_note("A win comes first, then no help, the score, the moves and the time.")
        play = [self.bar_key("draw", "play it", "play")] * (not self.shows_other_period)
        self.show_keys([*play, self.period_key("today" if self.shows_other_period else "yesterday")], bool(self._rows))

    def read_rows(self, keeps_place: bool) -> None:
        day, game = daily_board.day_before(today()) if self.shows_other_period else today(), self.game

        def read(sql: Connection) -> tuple[set[str], list[BoardRow]]:
            return daily_board.games_tried(day, sql), daily_board.board(day, game, sql)

        self.ask_club(read, lambda answer: self._show_board(day, *answer, keeps_place))

    def _show_board(self, day: str, tried: set[str], rows: Sequence[BoardRow], keeps_place: bool) -> None:
        """Left and right lead only to the games that somebody has tried."""
        self.games = [game for game in self.context.games() if game.name in tried or game is self._first_game]
        self.title_bar.detail = f" · {self.game.title} · {'yesterday' if self.shows_other_period else 'today'}"
        self._rows, own = self.first_rows(rows, lambda row: row.first_try.member == self.member)
        self._day, self._shown_game = day, self.game
        self._table.show([_cells(self.game, row) for row in self._rows], None if keeps_place else own)

    def action_play(self) -> None:
        if not self.shows_other_period:
            self.navigator.open(self.context.new_games.side_games.daily(self.game))

    def on_data_table_row_selected(self) -> None:
        self.action_review()

    def action_review(self) -> None:
        if not self._rows:
            return
        row = self._rows[self._table.cursor_row]
        if self._own_result == PLAYING and row.first_try.result != PLAYING:
            text = f"{row.name}'s cards show once your own try is over. If you give it up, the board says so."
            answers = [Answer("Give it up, and see them", partial(self._give_up_for, row), key="y"), CANCEL]
            self.navigator.open(Question("Your try is unfinished", [text], answers, chosen=1))
        else:
            self._replay(row)

    def _give_up_for(self, row: BoardRow) -> None:
        key = self._day, self._shown_game.name, self.member
        self.club.write_later(f"gave up {key}", partial(daily_board.give_up, *key))
        self._replay(row)

    def _replay(self, row: BoardRow) -> None:
        def open_review(match: Match[Any]) -> None:
            table = table_for_watchers(match, row.name, row.first_try.level)
            self.navigator.open(OpenReview(table, WATCHER, "statistics"))

        read = partial(daily_board.match_of, self._day, self._shown_game.name, row.first_try.member, self.member)
        self.ask_club(read, open_review)

    def uncovered(self) -> None:
        if self._own_result == PLAYING:
            self.call_later(self._reload_unless_busy)

    def _reload_unless_busy(self) -> None:
        """The visitor may have given their try up. A replay that is being fetched must not be dropped for that."""
        if self.is_active and not self.is_reading:
            self.read_rows(keeps_place=True)


def _cells(game: Game[Any], row: BoardRow) -> tuple[object, ...]:
    attempt = row.first_try
    notes = ", ".join(filter(None, ("assisted" if attempt.assisted else "", attempt.variant, attempt.level)))
    if attempt.result == PLAYING:
        return "", row.name, PLAYING, "", "", "", notes
    result = "placed" if attempt.result == "drawn" else attempt.result
    score, moves = "" if attempt.score is None else attempt.score, attempt.moves if game.counts_moves else ""
    return row.rank, row.name, result, score, moves, clock(attempt.seconds), notes
