"""One game's statistics: its figures and its past games."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from cardtui.engine import Refusal, Unreadable
from cardtui.games import Game
from cardtui.play.catalogue import place_of
from cardtui.play.daily import today
from cardtui.play.replies import Answer, Question
from cardtui.play.report import Report
from cardtui.store.history import History
from cardtui.store.reset import reset_statistics
from cardtui.store.statistics import KEPT_ON_RESET, Result
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import bound
from cardtui.ui.screens.day_watch import DayWatch
from cardtui.ui.screens.history_page import STEP_GAME_BINDINGS, TabbedHistoryPage
from cardtui.ui.screens.page import CLOSE_KEY
from cardtui.ui.widgets.bars import BarKey, TitleBar
from cardtui.ui.widgets.figures import Figures
from cardtui.ui.widgets.past_games import PAGE_SIZE, PastGames
from cardtui.ui.window import STANDARD


class StatisticsScreen(TabbedHistoryPage):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        *STEP_GAME_BINDINGS,
        bound("review", "review"),
        Binding("a", "achievements"),
        Binding("delete", "reset"),
    ]

    def __init__(self, context: Context, game: Game[Any]) -> None:
        self._figures, self._past = Figures(context), PastGames(context, self._read_page)
        super().__init__(context, TitleBar("Statistics", f" · {game.title}"))
        self._game = game
        self._shown: Game[Any] | None = None
        self._day_watch = DayWatch(self, self.reload)

    def panels(self) -> Sequence[Widget]:
        return self._figures, self._past

    def fit_panels(self) -> None:
        self._figures.fit()
        self._past.fit()

    def show(self) -> None:
        keys = self.step_game_keys()
        # The later keys may find no room, but a click on a row or a tab does what they do.
        if self._past.chosen:
            keys.append(BarKey("Del", "reset", "reset"))
            keys += [self.bar_key("select", "review", "review")] * (self.area is self._past)
        keys.append(self.tab_key())
        if self.area is self._figures and self.window.width >= STANDARD.width:
            keys.append(BarKey("a", "achievements", "achievements"))
        self.key_bar.show(keys, [CLOSE_KEY])

    def reload(self, news: str = "") -> None:
        """The player cannot act on the old figures while the new ones are read."""
        store, game, day = self.context.store, self._game, today()
        self._shown = None

        def read_own(history: History) -> tuple[Report, list[Result]]:
            return Report.read(game, store, history), history.results(PAGE_SIZE)

        def read() -> tuple[Report, list[Result]]:
            report, results = store.read_history(game.name, read_own)
            shared = visit.own_standings().get(game.name) if (visit := self.context.visit) else None
            return report._replace(shared=shared.words if shared else ""), results

        def show(answer: tuple[Report, list[Result]]) -> None:
            report, results = answer
            self._shown, self.title_bar.detail = game, f" · {game.title}"
            for days in (report.days, report.puzzle_days):
                self._day_watch.watch(days, day)
            self._figures.show(report)
            self._past.show_first_page(game, results)

        self.read_history(read, show, news)

    def _read_page(self, skip: int) -> None:
        if game := self._shown:
            read = partial(self.context.store.results, game.name, PAGE_SIZE, skip)
            self.read_store(read, partial(self._past.add_page, game))

    def action_step_game(self, step: int) -> None:
        all_games = self.context.games()
        self._game = all_games[(place_of(self._game, all_games) + step) % len(all_games)]
        self.reload()

    def action_achievements(self) -> None:
        self.navigator.open_achievements(self._game)

    def on_data_table_row_selected(self) -> None:
        self.action_review()

    def action_review(self) -> None:
        if self._shown and (result := self._past.chosen):
            reply = self.context.new_games.review_past(result.id)
            if isinstance(reply, Refusal):
                self.title_bar.corner = reply.reason
            else:
                self.navigator.open(reply)

    def action_reset(self) -> None:
        if not (game := self._shown) or not self._past.chosen:
            return
        warning = f"The results of {game.title} no longer count. A copy of them is kept. {KEPT_ON_RESET}"
        answers = [Answer("Keep them", action="cancel"), Answer("Reset them", partial(self._reset, game), key="y")]
        self.navigator.open(Question("Reset the statistics?", [warning], answers))

    def _reset(self, game: Game[Any]) -> None:
        def reset() -> str:
            try:
                copy = reset_statistics(self.context.store, [game])
                return "The server keeps a copy." if self.context.visit else f"Copy: {copy.name}"
            except Unreadable as error:
                return f"Not reset: {error}"

        def done(news: str) -> None:
            if self.is_active:
                self.reload(news)

        self.context.scheduler.in_background(reset, done)
