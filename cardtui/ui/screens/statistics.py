"""Statistics, past games and achievements, game by game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from cardtui import games
from cardtui.engine import Refusal, Unreadable
from cardtui.games import Game
from cardtui.games.scene import Box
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
from cardtui.ui.widgets.box_layout import columns, inset, split
from cardtui.ui.widgets.list_panel import ListPanel, Row
from cardtui.ui.widgets.panel import Panel
from cardtui.ui.widgets.results import PAGE_SIZE, AchievementList, Figures, PastGames
from cardtui.ui.window import is_wide

_READING = "Reading the saved games…"
_GAMES_WIDTH, _WIDEST_FIGURES, _WIDEST_ACHIEVEMENTS = 18, 76, 70
_ROOM_FOR_GAMES, _ROOM_FOR_FIGURES = 80, 23
"""The list of games becomes a tab in a narrower window, and the figures do in a narrower or a lower one."""
_FEWEST_LIST_ROWS = 6
_WAIT_FOR_FIGURES = 0.06
"""If reading takes longer than this many seconds, the page shows without its figures."""


class StatisticsScreen(TabbedPage):
    is_ready = _figures_are_cut = False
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
        self._list = ListPanel(context, (Row(each.title) for each in self._games), "Games", "games")
        self._list.chosen, self._list.ink_without_focus = self._games.index(game), "accent title"
        self._figures, self._past = Figures(context), PastGames(context, self._read_page)
        self._achievements = AchievementList(context)
        super().__init__(context, TitleBar("Statistics", f" · {game.title}"))
        self.title_bar.corner = _READING
        self._first = self._achievements if on_achievements else None
        self._requested: Game[Any] | None = None
        self._shown: Game[Any] | None = None
        self._day_watch = DayWatch(self, self._reload)

    def on_mount(self) -> None:
        self._reload()
        self.context.scheduler.start_background_work()
        self._stop_waiting = self.context.scheduler.later(_WAIT_FOR_FIGURES, self._become_ready)

    def _become_ready(self) -> None:
        self._stop_waiting()
        self.is_ready = True
        self.context.wake_input()

    def panels(self) -> Sequence[Panel]:
        return self._list, self._figures, self._past, self._achievements

    def first_area(self) -> Panel:
        return self._first or (self._figures if self._list in self._tabs else self._list)

    def areas(self) -> Sequence[Panel]:
        """The figures take a turn only if they are a tab, or have to be scrolled."""
        skips_figures = self._figures not in self._tabs and not self._figures_are_cut
        return [panel for panel in self.panels() if not (panel is self._figures and skips_figures)]

    @property
    def _tabs(self) -> Sequence[Panel]:
        width, height = self.window
        if width < _ROOM_FOR_GAMES:
            return self.panels()
        return self.panels()[1:] if height < _ROOM_FOR_FIGURES else self.panels()[2:]

    def place(self, body: Box) -> Mapping[Widget, Box]:
        tabs = self._tabs
        if self._list in tabs:
            return self.as_tabs(tabs, body)
        if is_wide(self.window) and self._figures not in tabs:
            widths = _GAMES_WIDTH + 2, min(_WIDEST_FIGURES, body.w * 8 // 15), _WIDEST_ACHIEVEMENTS
            left, middle, right = columns(inset(body, 1, 1), widths)
            upper, lower = self._under_figures(middle, framed=True)
            return self.in_frames(dict(zip(self.panels(), (left, upper, lower, right), strict=True)))
        left, right = columns(body, [_GAMES_WIDTH, body.w])
        boxes = {**self.as_tabs([self._list], left)}
        if self._figures not in tabs:
            upper, right = self._under_figures(right, framed=False)
            boxes |= self.as_tabs([self._figures], upper)
        return boxes | {**self.as_tabs(tabs, right)}

    def _under_figures(self, box: Box, framed: bool) -> tuple[Box, Box]:
        """The figures get the rows that they need, as long as a few are left for the list under them."""
        edges_across, edges_down = (4, 2) if framed else (3, 1 + self.gap)
        needed, most = len(self._figures.lines_for(box.w - edges_across)) + edges_down, box.h - _FEWEST_LIST_ROWS
        self._figures_are_cut = needed > most
        return split(box, min(needed + (not framed), most))

    @property
    def _chosen(self) -> Game[Any]:
        return self._games[self._list.chosen]

    def on_list_panel_moved(self) -> None:
        self.show()

    def show(self) -> None:
        if self._chosen is not self._requested:
            self._reload()
        keys = [self.bar_key("left", "previous game", "step_game(-1)"), self.bar_key("right", "next", "step_game(1)")]
        # The later keys may find no room, but a click on a row or a tab does what they do.
        if self._past.chosen_row:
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
        self._figures.show(report)
        self._achievements.show(report.achievements)
        self.place_again()

    def _read_page(self, skip: int) -> None:
        if game := self._shown:
            self.read_store(partial(self.context.store.results, game.name, PAGE_SIZE, skip), self._past.add_page)

    def action_step_game(self, step: int) -> None:
        self._list.action_step(step)

    def on_list_panel_selected(self, event: ListPanel.Selected) -> None:
        if event.panel is self._list:
            self.go_to(self.front([tab for tab in self._tabs if tab is not self._list]))
        elif event.panel is self._past:
            self.action_review()

    def action_review(self) -> None:
        if self._shown and (row := self._past.chosen_row):
            reply = self.context.new_games.review_past(row.id)
            if isinstance(reply, Refusal):
                self.title_bar.corner = reply.reason
            else:
                self.navigator.open(reply)

    def action_reset(self) -> None:
        if not (game := self._shown) or not self._past.chosen_row:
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
