"""Statistics, past games and achievements, game by game."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from cardtui import games
from cardtui.engine import Refusal, Unreadable
from cardtui.games import Game
from cardtui.play.daily import today
from cardtui.play.replies import Answer, Question
from cardtui.play.report import Report
from cardtui.store.errors import LOCKED, SILENT
from cardtui.store.reset import reset_statistics
from cardtui.store.statistics import KEPT_ON_RESET, Result
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import bound
from cardtui.ui.screens.day_watch import DayWatch
from cardtui.ui.screens.page import CLOSE_KEY
from cardtui.ui.screens.tabbed import TabbedPage
from cardtui.ui.widgets.bars import BarKey, TitleBar
from cardtui.ui.widgets.past_games import PAGE_SIZE, PastGames
from cardtui.ui.widgets.results import AchievementList, Figures
from cardtui.ui.widgets.row_list import Row, RowList
from cardtui.ui.window import size_classes

_READING = "Reading the saved games…"
_WAIT_FOR_FIGURES = 0.06
"""If reading takes longer than this many seconds, the page shows without its figures."""


class StatisticsScreen(TabbedPage):
    is_ready = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step_game(-1)", priority=True),
        Binding("right", "step_game(1)", priority=True),
        bound("left", "step_game(-1)"),
        bound("right", "step_game(1)"),
        bound("review", "review"),
        Binding("delete", "reset"),
    ]

    def __init__(self, context: Context, game: Game[Any], on_achievements: bool = False) -> None:
        self._games = [games.find(name) for name in games.names()]
        self._list = RowList(context, (Row(each.title) for each in self._games), "Games", "games")
        self._list.highlighted, self._list.ink_without_focus = self._games.index(game), "accent title"
        self._figures, self._past = Figures(context), PastGames(context, self._read_page)
        self._achievements = AchievementList(context)
        super().__init__(context, TitleBar("Statistics", f" · {game.title}"))
        self.title_bar.corner = _READING
        self._first = self._achievements if on_achievements else None
        self._requested: Game[Any] | None = None
        self._shown: Game[Any] | None = None
        self._day_watch = DayWatch(self, self._reload)

    def on_mount(self) -> None:
        # Only the layout shows whether the figures are cut, and so where Tab leads.
        self.screen_layout_refresh_signal.subscribe(self, lambda _: self.show())
        self._reload()
        self.context.scheduler.start_background_work()
        self._stop_waiting = self.context.scheduler.later(_WAIT_FOR_FIGURES, self._become_ready)

    def _become_ready(self) -> None:
        self._stop_waiting()
        self.is_ready = True
        self.context.wake_input()

    def panels(self) -> Sequence[Widget]:
        return self._list, self._figures, self._past, self._achievements

    def first_area(self) -> Widget:
        return self._first or (self._figures if self._list in self.tabs() else self._list)

    def areas(self) -> Sequence[Widget]:
        """The figures take a turn only if they are a tab, or have to be scrolled."""
        skips_figures = self._figures not in self.tabs() and not self._figures.max_scroll_y
        return [panel for panel in self.panels() if not (panel is self._figures and skips_figures)]

    def tabs(self) -> Sequence[Widget]:
        match size_classes(self.window):
            case "-wide", _:
                return ()
            case "-medium", "-low":
                return self.panels()[1:]
            case "-medium", _:
                return self.panels()[2:]
        return self.panels()

    @property
    def _chosen(self) -> Game[Any]:
        return self._games[self._list.chosen]

    def on_option_list_option_highlighted(self) -> None:
        self.show()

    def show(self) -> None:
        if self._chosen is not self._requested:
            self._reload()
        keys = [self.bar_key("left", "previous game", "step_game(-1)"), self.bar_key("right", "next", "step_game(1)")]
        # The later keys may find no room, but a click on a row or a tab does what they do.
        if self._past.chosen:
            keys.append(BarKey("Del", "reset", "reset"))
            keys += [self.bar_key("select", "review", "review")] * (self.area is self._past)
        self.key_bar.show([*keys, self.tab_key()], [CLOSE_KEY])

    def store_changed(self) -> None:
        self._reload()

    def _reload(self, news: str = "") -> None:
        """The page keeps its old figures until the new ones are read, but the player cannot act on them."""
        store, game, day = self.context.store, self._chosen, today()
        self._requested, self._shown = game, None

        def read() -> tuple[Report, list[Result]]:
            return Report.of(game, store), store.results(game.name, PAGE_SIZE)

        def done(answer: tuple[Report, list[Result]]) -> None:
            report, results = answer
            is_waiting = not store.is_answering and store.cause in (LOCKED, SILENT)
            self._shown, self.title_bar.corner = game, _READING if is_waiting else news
            self._day_watch.watch(report.days, day)
            self._show_report(report)
            self._past.show(results)
            self.show()
            self._become_ready()

        self.read_store(read, done)

    def _show_report(self, report: Report) -> None:
        self.title_bar.detail = f" · {report.game.title}"
        self.draw_once_settled()
        self._figures.show(report)
        self._achievements.show(report.achievements)

    def _read_page(self, skip: int) -> None:
        if game := self._shown:
            self.read_store(partial(self.context.store.results, game.name, PAGE_SIZE, skip), self._past.add_page)

    def action_step_game(self, step: int) -> None:
        self._list.highlighted = (self._list.chosen + step) % len(self._games)

    def on_option_list_option_selected(self, event: RowList.OptionSelected) -> None:
        if event.option_list is self._list:
            self.go_to(self.front([tab for tab in self.tabs() if tab is not self._list] or [self._past]))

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
                self._reload(news)

        self.context.scheduler.in_background(reset, done)
