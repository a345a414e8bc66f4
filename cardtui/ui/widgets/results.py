"""How a game has gone for the player: figures, recent results, past games and achievements."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence

from rich.text import Text
from textual.content import Content
from textual.geometry import Offset
from textual.widgets import DataTable, Static
from textual.widgets.option_list import Option

from cardtui.engine.errors import printable
from cardtui.engine.words import clock, count
from cardtui.store.awards import Progress
from cardtui.store.statistics import Result, Statistics, Tally
from cardtui.ui.input.caret import HasCaret
from cardtui.ui.widgets.choices import RowList
from cardtui.ui.widgets.text import inked, lines

_WORDS = {"won": "won", "lost": "lost", "drawn": "neither"}
_MARKS = {"won": ("▲", "good"), "lost": ("▼", "bad"), "drawn": ("·", "muted")}
PAGE_SIZE = 100


def _left(value: object) -> Text:
    return Text(printable(str(value)))


def _right(value: object) -> Text:
    return Text(str(value), justify="right")


class Figures(DataTable[Text], can_focus=False):
    def __init__(self) -> None:
        super().__init__(cursor_type="none", cell_padding=0)

    def on_mount(self) -> None:
        self.add_column("", width=10)
        for title in ("played", "won", "of all", "streak", "longest", "fastest", "fewest"):
            self.add_column(_right(title), width=max(6, len(title) + 1))

    def show(self, figures: Statistics) -> None:
        levels = [(f" {level}", tally, figures.all_by_level[level]) for level, tally in figures.by_level.items()]
        everything = figures.all_games
        self.clear()
        for name, tally, games in [
            ("unassisted", figures, everything),
            *levels,
            ("assisted", figures.assisted, everything),
        ]:
            self.add_row(_left(name), *map(_right, _figures(tally, games)))


def _figures(tally: Tally, games: int) -> tuple[object, ...]:
    """Return the cells of one row. The wins are shown as a share of all `games`, assisted or not."""
    rate = f"{tally.won / games:.0%}" if games else "-"
    fastest = "-" if tally.best_seconds is None else clock(tally.best_seconds)
    return tally.played, tally.won, rate, tally.streak, tally.best_streak, fastest, tally.fewest_moves or "-"


class RecentResults(Static):
    """Marks the latest wins in an upper row, and the other results in a lower one."""

    def show(self, recent: Sequence[Result]) -> None:
        if not recent:
            self.update(inked("No game has been finished yet.", "muted"))
            return
        upper, lower = inked("Recently  won ", "muted"), inked("         lost ", "muted")
        for result in recent:
            mark, ink = _MARKS[result.result]
            drawn, blank = inked(" ○" if result.assisted else f" {mark}", ink), Content("  ")
            upper += drawn if result.result == "won" else blank
            lower += blank if result.result == "won" else drawn
        legend = [inked("○ was assisted", "muted")] if any(result.assisted for result in recent) else []
        self.update(lines(upper, lower, *legend))


class PastGames(HasCaret, DataTable[Text]):
    """Lists past games, the latest first. There may be thousands, so pages are added as the player scrolls."""

    def __init__(self, request_page: Callable[[int], object]) -> None:
        """`request_page` is given the number of rows so far, and should answer by calling `add_page`."""
        super().__init__(cursor_type="row", cell_padding=0, id="past", classes="area")
        self._request_page, self._may_request = request_page, False
        self._results: list[Result] = []

    @property
    def caret(self) -> Offset:
        return self.content_region.offset + Offset(0, self.header_height + self.cursor_row - self.scroll_offset.y)

    def on_mount(self) -> None:
        self.add_column("ended", width=11)
        self.add_column("deal", width=8)
        self.add_column("result", width=7)
        self.add_column(_right("moves"), width=6)
        self.add_column(_right("time"), width=8)
        self.add_column("", width=19)

    def show(self, results: Sequence[Result]) -> None:
        self._results, self._may_request = [], False
        self.clear()
        self.add_page(results)

    @property
    def chosen(self) -> Result | None:
        return self._results[self.cursor_row] if self._results else None

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if self._may_request and new_value + 2 * self.size.height >= self.row_count:
            self._may_request = False
            self._request_page(self.row_count)

    def add_page(self, results: Sequence[Result]) -> None:
        """The results come oldest first, as the store gives them."""
        self._may_request = len(results) == PAGE_SIZE
        for result in reversed(results):
            self._results.append(result)
            day = time.strftime("%Y-%m-%d", time.localtime(result.ended))
            score = "" if result.score is None else f"{result.score} pts"
            notes = " ".join(filter(None, (result.level, score, "assisted" if result.assisted else "")))
            self.add_row(
                _left(day),
                _left("-" if result.deal is None else result.deal),
                _left(_WORDS[result.result]),
                _right(result.moves),
                _right(clock(result.seconds)),
                _left(f"  {notes}"),
            )


class AchievementList(RowList):
    def __init__(self) -> None:
        super().__init__(id="achievements", classes="area")

    def show(self, achievements: Sequence[Progress]) -> None:
        note = "Assisted games earn none." if achievements else "This game has no achievements."
        self.set_options([*map(_described, achievements), Option(inked(note, "muted"), disabled=True)])
        self.action_first()


def _described(progress: Progress) -> Content:
    achievement, have, need, earned = progress
    title = inked(f"{'★' if earned else '·'} {achievement.title}", "title")
    if earned:
        title += Content("  earned")
    elif need > 1:
        title += Content(f"  {have} of {count(need, 'win')}")
    return lines(title, inked(achievement.description))
