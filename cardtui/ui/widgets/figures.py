"""The panel with one game's figures: a few sentences, a table and the trend."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import median
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import ScrollableContainer
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Sparkline, Static

from cardtui.play.report import NO_GAMES, NO_GAMES_ALONE, FigureRows, Report, Trend, result_as_letter
from cardtui.store.statistics import Result
from cardtui.ui.context import Context
from cardtui.ui.widgets.tables import GAP, Cells, Column, TextTable, width_of
from cardtui.ui.widgets.text import inked, lines

_INKS = {"won": "good", "lost": "bad", "drawn": "text"}
_NARROWEST_NAMES = 14
_FIRST_PART = 5
"""A table that is too wide is shown as two, and this many columns go in the first."""
_LATEST = "Latest games, newest last  "


class TrendChart(Sparkline):
    """The win rate from the first games to the latest, on a scale from none to all."""

    def __init__(self, context: Context) -> None:
        # A sparkline blends its colours, which it cannot do with a terminal's own.
        colour = context.inks.style("muted").color
        hex = colour.get_truecolor().hex if colour else "#808080"
        super().__init__(min_color=hex, max_color=hex, summary_function=median)
        self._trend: Trend | None = None

    def show(self, trend: Trend | None) -> None:
        self._trend = trend
        self.on_resize()

    def on_resize(self) -> None:
        rates = self._trend.rates(self.size.width) if self._trend else []
        # Textual scales the bars to the least and the greatest value, so each bar is the median of 0, its rate and 1.
        self.data = [value for rate in rates for value in (0, rate, 1)]


class Figures(ScrollableContainer, inherit_css=False):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "page_down")]

    def __init__(self, context: Context) -> None:
        self._words, self._tables = Static(), (TextTable(), TextTable())
        self._latest, self._chart, self._caption = Static(id="latest"), TrendChart(context), Static(id="trend-caption")
        self._trend = Widget(Static("100%\n\n\n  0%", id="trend-axis"), self._chart, id="trend")
        children = self._words, *self._tables, self._latest, self._trend, self._caption
        super().__init__(*children, name="Figures", id="figures")
        self._report: Report | None = None
        self._room = 0
        for child in children[1:]:
            child.display = False

    def show(self, report: Report) -> None:
        if self._report and self._report.game is not report.game:
            self.scroll_home(animate=False)
        self._report, tallies = report, report.statistics.tallies
        headline = [inked(NO_GAMES_ALONE if report.shared else NO_GAMES, "muted")]
        if tallies.overall.played:
            said = f" {tallies.unassisted_in_words}." if tallies.unassisted.won else ""
            headline = [inked(f"{tallies.all_in_words}.", "accent title") + inked(said, "text")]
        self._words.update(lines(*headline, *(inked(sentence, "text") for sentence in report.sentences())))
        self._room = 0
        self.fit()

    def fit(self) -> None:
        """Lay the figures out for the panel's width, unless they already are."""
        if not self._report or (room := self.scrollable_content_region.width) in (0, self._room):
            return
        self._room = room
        statistics = self._report.statistics
        parts = _parts_of(self._report.table(), room - 1) if statistics.recent else []
        for number, table in enumerate(self._tables):
            table.display = number < len(parts)
            if table.display:
                table.fill(*parts[number])
        trend = Trend.of(statistics.tallies.letters)
        self._latest.display, self._trend.display, self._caption.display = bool(parts), bool(trend), bool(trend)
        latest = _latest(statistics.recent, room - 1 - len(GAP))
        self._latest.update(lines(latest, inked(trend.words, "text")) if trend else latest)
        self._chart.show(trend)
        if trend:
            self._caption.update(inked(f"Win rate in the last {trend.window} games, over time", "muted"))


def _parts_of(table: FigureRows, room: int) -> list[tuple[list[Column], list[Cells]]]:
    """The columns and the rows of the whole table, or of its two parts."""
    names, *figures = (Column.holding(title, cells) for title, *cells in zip(table.titles, *table.rows, strict=True))
    fits = width_of([names._replace(width=min(names.width, _NARROWEST_NAMES)), *figures]) <= room
    parts = [slice(None)] if fits else [slice(_FIRST_PART - 1), slice(_FIRST_PART - 1, None)]
    room_for_names = room - len(GAP) - max(width_of(figures[part]) for part in parts)
    names = Column("", max(1, min(names.width, room_for_names)), is_text=True)
    return [([names, *figures[part]], [[name, *cells[part]] for name, *cells in table.rows]) for part in parts]


def _latest(results: Sequence[Result], room: int) -> Content:
    """A letter for each of the latest results, the newest last."""
    shown = results[-((room - len(_LATEST)) // 2) :]
    letters = (inked(result_as_letter(result), f"{_INKS[result.result]} title") for result in shown)
    return inked(_LATEST, "muted") + Content(" ").join(letters)
