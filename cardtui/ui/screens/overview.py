"""The statistics of all games side by side. Each row leads to that game's own page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from cardtui.engine.words import listed
from cardtui.games import Game
from cardtui.play.catalogue import place_of
from cardtui.play.report import NO_GAMES, NO_GAMES_ALONE, GameTotals, overview, overview_in_words, read_totals
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import IN_LISTS, closing
from cardtui.ui.screens.history_page import HistoryPage
from cardtui.ui.screens.page import CLOSE_KEY
from cardtui.ui.widgets.bars import BarKey, TitleBar
from cardtui.ui.widgets.row_list import Row, RowList
from cardtui.ui.widgets.tables import GAP, Cells, Column, row_lines, title_lines, width_of
from cardtui.ui.widgets.text import inked, lines

if TYPE_CHECKING:
    from cardtui.server.club.standings import Standing

_EARNED = "★ earned"
"""This is the title of the achievements. It is narrow, to leave room for the latest results."""
_LEAST_WANTED = (_EARNED, "won unassisted", "streak")
"""These columns are left out, one after another, until the table fits."""
_FEWEST_LATEST, _MOST_LATEST = 3, 10


class OverviewList(RowList):
    """It is a list under the titles of its columns, because a `DataTable` is slow to open."""

    def __init__(self, context: Context, games: Sequence[Game[Any]]) -> None:
        # The games are listed at once, for keys that are typed before the figures have been read.
        super().__init__(context, [Row(game.title) for game in games], "Games", "overview")
        self.titles = Static(id="titles")
        self._totals: Sequence[GameTotals] = ()

    def show(self, all_totals: Sequence[GameTotals]) -> None:
        self._totals = all_totals
        self.on_resize()

    def on_resize(self) -> None:
        if self._totals and (width := self.scrollable_content_region.width):
            columns, rows = _fitted(self._totals, width - 1)
            self.titles.update(lines(*(inked(line, "muted") for line in title_lines(columns))))
            self.show_rows(_row_for(columns, cells) for cells in rows)


def _row_for(columns: Sequence[Column], cells: Cells) -> Row:
    """The rest of a long name goes under the figures."""
    first, *others = row_lines(columns, cells)
    return Row(first.removeprefix(GAP), detail=" ".join(map(str.strip, others)))


def _fitted(all_totals: Sequence[GameTotals], room: int) -> tuple[list[Column], list[Cells]]:
    """The columns that fit in so many cells, and the rows under them."""
    titles, rows = overview(all_totals)
    titles = [_EARNED if title == "achievements" else title for title in titles]
    cells = {title: list(own) for title, *own in zip(titles, *rows, strict=True)}
    columns = {title: Column.holding(title, own, title == titles[0]) for title, own in cells.items()}
    for title in _LEAST_WANTED:
        if width_of(list(columns.values())) > room:
            del columns[title]
    names, *figures = columns.values()
    columns[names.title] = names._replace(width=min(names.width, room - width_of(figures) - len(GAP)))
    latest = min(_MOST_LATEST, (room - width_of(list(columns.values())) - len(GAP) + 1) // 2)
    if latest >= _FEWEST_LATEST:
        cells["latest"] = [_wins_among(each.tallies.letters[-latest:]) for each in all_totals]
        columns["latest"] = Column.holding("latest", cells["latest"], is_text=True)
    return list(columns.values()), list(zip(*(cells[title] for title in columns), strict=True))


class OverviewScreen(HistoryPage):
    AUTO_FOCUS = "OverviewList"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("a", "achievements"), *closing("dismiss"), *IN_LISTS]

    def __init__(self, context: Context, game: Game[Any]) -> None:
        super().__init__(context, TitleBar("Statistics", " · all games"))
        self._games = context.games()
        self._words, self._list = Static(id="totals"), OverviewList(context, self._games)
        self._list.highlighted = place_of(game, self._games)

    def panels(self) -> Sequence[Widget]:
        return self._words, self._list.titles, self._list

    def reload(self) -> None:
        def read() -> tuple[list[GameTotals], dict[str, Standing]]:
            visit = self.context.visit
            return read_totals(self._games, self.context.store), visit.own_standings() if visit else {}

        self.read_history(read, lambda answer: self._show_totals(*answer))

    def _show_totals(self, all_totals: Sequence[GameTotals], shared: Mapping[str, Standing]) -> None:
        words = overview_in_words(all_totals)
        apart = [f"{game.title} {own.won} of {own.played}" for game in self._games if (own := shared.get(game.name))]
        headline = inked(NO_GAMES_ALONE if apart and words == NO_GAMES else words, "accent title")
        self._words.update(lines(headline, *[inked(f"Won at shared tables: {listed(apart)}.", "text")] * bool(apart)))
        self._list.show(all_totals)

    def show(self) -> None:
        keys = [self.bar_key("select", "open the game's page", "open"), BarKey("a", "achievements", "achievements")]
        self.key_bar.show(keys, [CLOSE_KEY])

    def uncovered(self) -> None:
        # A game's statistics may have been reset meanwhile.
        self.reload()

    def on_option_list_option_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        self.navigator.open_statistics(self._games[self._list.chosen])

    def action_achievements(self) -> None:
        self.navigator.open_achievements(self._games[self._list.chosen])


def _wins_among(letters: str) -> str:
    """A draw, or a placing between the first and the last, is a dash."""
    return " ".join(letters.upper().replace("D", "-"))
