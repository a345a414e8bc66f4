"""The achievements of all games, with the player's progress."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from textual.binding import BindingType
from textual.widget import Widget

from cardtui.engine.words import count
from cardtui.games import Game
from cardtui.play.report import GameTotals, read_totals
from cardtui.store.awards import Progress
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import IN_LISTS, closing
from cardtui.ui.screens.history_page import STEP_GAME_BINDINGS, HistoryPage
from cardtui.ui.screens.page import CLOSE_KEY
from cardtui.ui.widgets.bars import TitleBar
from cardtui.ui.widgets.row_list import Row, RowList, heading

_BAR = 10


class AchievementsScreen(HistoryPage):
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [
        *STEP_GAME_BINDINGS,
        *closing("dismiss"),
        *IN_LISTS,
    ]

    def __init__(self, context: Context, game: Game[Any]) -> None:
        """The list opens at this game."""
        super().__init__(context, TitleBar("Achievements"))
        self._game, self._list = game, RowList(context)
        self._first_rows: dict[str, int] = {}

    def panels(self) -> Sequence[Widget]:
        return [self._list]

    def reload(self) -> None:
        having_any = [game for game in self.context.games() if game.achievements()]
        self.read_history(partial(read_totals, having_any, self.context.store), self._show_totals)

    def _show_totals(self, all_totals: Sequence[GameTotals]) -> None:
        is_first_time, rows = not self._first_rows, []
        for totals in all_totals:
            title = f"{totals.game.title}: {totals.earned} of {len(totals.achievements)}"
            rows.append(heading(title, "accent title", is_ruled=True))
            self._first_rows[totals.game.name] = len(rows)
            rows += [*map(_row_for, totals.achievements), heading("")]
        self._list.show_rows([*rows, heading("Only unassisted wins earn achievements.", "muted")])
        earned, listed = sum(each.earned for each in all_totals), sum(len(each.achievements) for each in all_totals)
        self.title_bar.detail = f" · {earned} of {listed} earned"
        if is_first_time and self._game.name in self._first_rows:
            self._list.show_section(self._first_rows[self._game.name])

    def show(self) -> None:
        self.key_bar.show(self.step_game_keys(), [CLOSE_KEY])

    def action_step_game(self, step: int) -> None:
        if firsts := list(self._first_rows.values()):
            present = sum(first <= self._list.chosen for first in firsts) - 1
            self._list.show_section(firsts[(present + step) % len(firsts)])


def _row_for(progress: Progress) -> Row:
    achievement, have, need, earned = progress
    description = achievement.description.rstrip(".")
    if earned:
        return Row(f"★ {achievement.title}", "earned", "", description, "accent title", "accent")
    filled = _BAR * have // need
    so_far = f"{have} of {count(need, 'win')} {'━' * filled}{'╌' * (_BAR - filled)}" if need > 1 else ""
    return Row(f"· {achievement.title}", so_far, "", description, "text title", "text")
