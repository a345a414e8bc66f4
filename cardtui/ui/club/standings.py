"""The page with one game's standings, the visitor's head-to-head records, and the past games."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import partial
from sqlite3 import Connection
from typing import Any, ClassVar, NamedTuple

from textual.binding import Binding, BindingType
from textual.widget import Widget

from cardtui import games
from cardtui.engine import Match
from cardtui.games import Game
from cardtui.play.game_info import GameInfo
from cardtui.play.replies import OpenReview
from cardtui.play.seats import WATCHER, Seat
from cardtui.play.table import Table
from cardtui.server.club import past_games, standings
from cardtui.server.club.past_games import FinishedGame, SeatResult
from cardtui.server.club.standings import ALL_TIME, NO_SHARED_GAMES, HeadToHead, Standing, month_of
from cardtui.server.lobby.visit import Visit
from cardtui.ui.club.page import ClubPage
from cardtui.ui.context import Context
from cardtui.ui.screens.history_page import TabbedHistoryPage
from cardtui.ui.widgets.bars import BarKey
from cardtui.ui.widgets.tables import FittedTable, TableForm

_STANDINGS = TableForm(("", "name", "played", "won", "rated", "rating"), ("name",), NO_SHARED_GAMES)
_OPPONENTS = TableForm(("against", "ahead", "level", "behind"), ("against",), "You have met no other member yet.")
_PAST = TableForm(("ended",), ("ended",), NO_SHARED_GAMES, notes="players, best first")


class _Figures(NamedTuple):
    standings: Sequence[Standing]
    opponents: Sequence[HeadToHead]
    past: Sequence[FinishedGame]


class StandingsScreen(ClubPage, TabbedHistoryPage):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [Binding("m", "only_own")]

    def __init__(self, context: Context, visit: Visit, game: Game[Any]) -> None:
        self._standings = FittedTable(context, "Standings", "standings", _STANDINGS, self.read_more)
        self._opponents = FittedTable(context, "Head to head", "opponents", _OPPONENTS, self.read_more)
        self._past = FittedTable(context, "Past games", "past", _PAST, self.read_more)
        shared = games.multiplayer_games()
        super().__init__(context, visit, "Standings", game if game in shared else shared[0])
        self.games = shared
        self._past_games: Sequence[FinishedGame] = ()
        self._only_own = False

    def panels(self) -> Sequence[Widget]:
        return self._standings, self._opponents, self._past

    def fit_panels(self) -> None:
        for table in (self._standings, self._opponents, self._past):
            table.fit()

    def show(self) -> None:
        notes: dict[Widget, str] = {
            self._standings: "A rating starts at 25. It moves only in games against other members.",
            self._opponents: "How often you have finished ahead of each, or behind.",
            self._past: "A word in brackets says who did not play the whole game.",
        }
        self.show_note(notes[self.area])
        if self.area is self._past:
            key = BarKey("m", "everybody's" if self._only_own else "only mine", "only_own")
        else:
            key = self.period_key("this month" if self.shows_other_period else "all time")
        self.show_keys([key, self.tab_key()], self.area is self._past and bool(self._past_games))

    def read_rows(self, keeps_place: bool) -> None:
        period = ALL_TIME if self.shows_other_period else month_of(time.time())
        game, member, only_own, most = self.game.name, self.member, self._only_own, self.most_rows

        def read(sql: Connection) -> _Figures:
            return _Figures(
                standings.standings(period, sql).get(game, []),
                standings.head_to_head(game, period, member, sql) if member else [],
                # One more tells whether there are any more.
                past_games.latest(game, member, only_own, most + 1, sql),
            )

        self.ask_club(read, partial(self._show_figures, keeps_place))

    def _show_figures(self, keeps_place: bool, figures: _Figures) -> None:
        self.title_bar.detail = f" · {self.game.title} · {'all time' if self.shows_other_period else 'this month'}"
        ranked, own = self.first_rows(list(enumerate(figures.standings, 1)), lambda row: row[1].member == self.member)
        cells = [(rank, row.name, row.played, row.won, row.rated, f"{row.rating:.1f}") for rank, row in ranked]
        opponents, self._past_games = self.first_rows(figures.opponents)[0], self.first_rows(figures.past)[0]
        self._standings.show(cells, None if keeps_place else own)
        self._opponents.show(opponents, None if keeps_place else 0)
        self._past.show([(_ended(game), _players(game)) for game in self._past_games], None if keeps_place else 0)

    def action_only_own(self) -> None:
        self._only_own = not self._only_own
        self.reload()

    def on_data_table_row_selected(self) -> None:
        self.action_review()

    def action_review(self) -> None:
        if self.area is self._past and self._past_games:
            game = self._past_games[self._past.cursor_row]
            self.ask_club(partial(past_games.match_of, game.id), partial(self._replay, game))

    def _replay(self, game: FinishedGame, match: Match[Any]) -> None:
        seats = [Seat(seat.name, bool(seat.level), seat.level) for seat in game.seats]
        info = GameInfo(id=game.id, title=_ended(game), shared=True)
        table = Table(games.game_of(match.rules), match, info, seats, scheduler=self.context.scheduler)
        own = (number for number, seat in enumerate(game.seats, 1) if seat.member and seat.member == self.member)
        self.navigator.open(OpenReview(table, next(own, WATCHER), "statistics"))


def _ended(game: FinishedGame) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(game.ended))


def _players(game: FinishedGame) -> str:
    players = ", ".join(map(_player, sorted(game.seats, key=lambda seat: seat.place)))
    return f"{players} · hints" if game.hints else players


def _player(seat: SeatResult) -> str:
    return (seat.name or "computer") + (" won" if seat.won else "") + (f" ({seat.mark})" if seat.mark else "")
