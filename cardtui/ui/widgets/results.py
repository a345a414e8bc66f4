"""How a game has gone for the player: figures, recent results and achievements."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardtui.engine.words import clock, count
from cardtui.play.report import Report
from cardtui.store.awards import Progress
from cardtui.store.statistics import Result, Statistics, Tally
from cardtui.ui.art.canvas import Cell, cells
from cardtui.ui.art.prose import flowed
from cardtui.ui.context import Context
from cardtui.ui.widgets.reader import Lines, Reader
from cardtui.ui.widgets.row_list import Row, RowList, heading

_MARKS = {"won": ("▲", "good"), "lost": ("▼", "bad"), "drawn": ("·", "muted")}
_COLUMNS = ("played", "won", "of all", "streak", "longest", "fastest", "fewest")
_COUNTS = 3
"""If the table of figures is too wide, it is broken after this many columns."""


class Figures(Reader):
    def __init__(self, context: Context) -> None:
        super().__init__(context, self._text, "Figures", "figures")
        self._report: Report | None = None

    def show(self, report: Report) -> None:
        self._report = report
        self.text_changed()

    def _text(self, width: int) -> Lines:
        if not self._report:
            return ()
        game, figures, _, days, puzzles = self._report
        said = [(figures.headline, "accent") if figures.all_games else ("No game has been finished yet.", "muted")]
        said += [(each.words, "text") for each, any_yet in ((days, days.done), (puzzles, puzzles.solved)) if any_yet]
        said.append((figures.best_in_words(game), "text"))
        lines = [line for text, ink in said for line in flowed(cells(text, f"panel {ink}"), width)]
        return [*lines, (), *_table(figures, width), *_recent(figures.recent, width)]


def _table(figures: Statistics, width: int) -> Iterator[Sequence[Cell]]:
    rows = {
        "": _COLUMNS,
        "unassisted": _figures(figures, figures.all_games),
        **{f" {level}": _figures(tally, figures.all_by_level[level]) for level, tally in figures.by_level.items()},
        "assisted": _figures(figures.assisted, figures.all_games),
    }
    widths = [1 + max(map(len, column)) for column in zip(*rows.values(), strict=True)]
    # The first title has no name before it, so it needs no blank.
    names, widths[0] = max(map(len, rows)), max(widths[0] - 1, 1 + len(str(figures.all_games)))
    parts = [slice(None)] if names + sum(widths) <= width else [slice(_COUNTS), slice(_COUNTS, None)]
    for part in parts:
        if part.start:
            yield ()
        gap = min(2, (width - names - sum(widths[part])) // len(widths[part]))
        for name, row in rows.items():
            text = "".join(figure.rjust(size + gap) for figure, size in zip(row[part], widths[part], strict=True))
            yield cells(name.ljust(names) + text, "panel text" if name else "panel muted")


def _figures(tally: Tally, games: int) -> tuple[str, ...]:
    """Return the cells of one row. The wins are shown as a share of all `games`, assisted or not."""
    rate = f"{tally.won / games:.0%}" if games else "-"
    fastest = "-" if tally.best_seconds is None else clock(tally.best_seconds)
    figures = tally.played, tally.won, rate, tally.streak, tally.best_streak, fastest, tally.fewest_moves or "-"
    return tuple(map(str, figures))


def _recent(recent: Sequence[Result], width: int) -> Lines:
    """Mark the latest wins in an upper row, and the other results in a lower one."""
    if not recent:
        return ()
    upper, lower = [*cells("Recently  won ", "panel muted")], [*cells("         lost ", "panel muted")]
    shown = recent[-((width - len(upper)) // 2) :]
    for result in shown:
        mark, ink = _MARKS[result.result]
        drawn, blank = cells(" ○" if result.assisted else f" {mark}", f"panel {ink}"), cells("  ", "panel")
        upper += drawn if result.result == "won" else blank
        lower += blank if result.result == "won" else drawn
    legend = [cells("○ was assisted", "panel muted")] if any(result.assisted for result in shown) else []
    return [(), upper, lower, *legend]


class AchievementList(RowList):
    def __init__(self, context: Context) -> None:
        super().__init__(context, (), "Achievements", "achievements")

    def show(self, achievements: Sequence[Progress]) -> None:
        note = "Assisted games earn none." if achievements else "This game has no achievements."
        self.show_rows([*map(_described, achievements), heading(note, "muted")], chosen=0)


def _described(progress: Progress) -> Row:
    achievement, have, need, earned = progress
    if earned:
        return Row(f"★ {achievement.title}", "earned", "", achievement.description, "accent title", "accent")
    so_far = f"{have} of {count(need, 'win')}" if need > 1 else ""
    return Row(f"· {achievement.title}", so_far, "", achievement.description, "text title", "text")
