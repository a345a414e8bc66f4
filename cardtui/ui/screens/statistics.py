"""Statistics, past games and achievements, game by game."""

from __future__ import annotations

from functools import partial
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import DataTable, OptionList, Static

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
from cardtui.ui.widgets.choices import RowList, row
from cardtui.ui.widgets.results import PAGE_SIZE, AchievementList, Figures, PastGames, RecentResults
from cardtui.ui.widgets.text import inked, lines

_READING = "Reading the saved games…"


class StatisticsScreen(TabbedPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step_game(-1)", priority=True),
        Binding("right", "step_game(1)", priority=True),
        bound("left", "step_game(-1)"),
        bound("right", "step_game(1)"),
        bound("review", "review"),
        Binding("delete", "reset"),
    ]

    def __init__(self, context: Context, game: Game[Any], on_achievements: bool = False) -> None:
        titles = {"past": "Past games", "achievements": "Achievements"}
        super().__init__(context, titles, "achievements" if on_achievements else "past")
        self._games = [games.find(name) for name in games.names()]
        self._list = RowList(*(row(each.title) for each in self._games), id="games", classes="area")
        self._list.highlighted = self._games.index(game)
        self._title, self._figures, self._recent = TitleBar("Statistics"), Figures(), RecentResults()
        self._headline = Static(id="headline")
        self._past, self._achievements = PastGames(self._read_page), AchievementList()
        self.AUTO_FOCUS = "#achievements" if on_achievements else "#games"  # type: ignore[misc]
        self._title.detail, self._title.corner = f" · {game.title}", _READING
        self._requested: Game[Any] | None = None
        self._shown: Game[Any] | None = None
        self._day_watch = DayWatch(self, self._reload)

    def compose(self) -> ComposeResult:
        yield self._title
        with Horizontal(classes="body"):
            yield self._list
            with Vertical():
                yield self._headline
                yield self._figures
                yield self._recent
                yield self.make_tabs()
                yield Horizontal(self._past, self._achievements, id="lists")
        yield self.key_bar

    @property
    def _chosen(self) -> Game[Any]:
        return self._games[self._list.highlighted or 0]

    @on(OptionList.OptionHighlighted, "#games")
    def show(self) -> None:
        if self._chosen is not self._requested:
            self._reload()
        keys = [
            self.bar_key("left", "previous game", "step_game(-1)"),
            self.bar_key("right", "next", "step_game(1)"),
            self.tab_key(),
        ]
        if self.focused is self._past and self._past.chosen:
            keys.append(self.bar_key("select", "review", "review"))
        if self._past.chosen:
            keys.append(BarKey("Del", "reset", "reset"))
        self.key_bar.show(keys, [CLOSE_KEY])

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
            self._shown, self._title.corner = game, _READING if is_waiting else news
            self._day_watch.watch(report.days, day)
            self._show_report(report)
            self._past.show(results)
            self.show()

        self.read_store(read, done)

    def _show_report(self, report: Report) -> None:
        game, figures, achievements, days, puzzles = report
        self._title.detail = f" · {game.title}"
        besides = [each.words for each, any_yet in ((days, days.done), (puzzles, puzzles.solved)) if any_yet]
        besides += filter(None, [figures.best_in_words(game)])
        headline = figures.headline if figures.all_games else ""
        self._headline.update(lines(inked(headline, "accent"), *(inked(words, "text") for words in besides)))
        self._figures.show(figures)
        self._recent.show(figures.recent)
        self._achievements.show(achievements)

    def _read_page(self, skip: int) -> None:
        if game := self._shown:
            self.read_store(partial(self.context.store.results, game.name, PAGE_SIZE, skip), self._past.add_page)

    def action_step_game(self, step: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + step) % len(self._games)

    @on(OptionList.OptionSelected, "#games")
    def _game_chosen(self) -> None:
        self.go_to(self.query_one(f"#{self.front}"))

    @on(DataTable.RowSelected)
    def action_review(self) -> None:
        if self._shown and (result := self._past.chosen):
            reply = self.context.new_games.review_past(result.id)
            if isinstance(reply, Refusal):
                self._title.corner = reply.reason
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
