"""The menu's list. Its games come in groups, and a closed group takes one row until the player comes to it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual import events
from textual.timer import Timer

from cardtui.games import DIGITS, Game
from cardtui.play.catalogue import LATELY, Group
from cardtui.ui.widgets.row_list import Row, RowList, heading

_HOVER_SECONDS = 0.3
_ALWAYS_SHOWN = 4
"""A group of no more games than this is never closed."""
_OPEN = "open_group"


class MenuList(RowList):
    """A row is chosen only once the pointer rests on it, so that the pointer can cross rows on its way to a button."""

    surface = ""
    _hover_timer: Timer | None = None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.on_leave()
        if (index := self.row_at(event)) is not None and not self.rows[index].id.startswith(_OPEN):
            self._hover_timer = self.set_timer(_HOVER_SECONDS, partial(self.point_at, index))

    def on_leave(self) -> None:
        if self._hover_timer:
            self._hover_timer.stop()


class GameRows:
    """The rows of the games. A row's id is the action that it runs."""

    def __init__(self, all_games: Sequence[Game[Any]], groups: Sequence[Group]) -> None:
        self._groups = groups
        self._digits = {name: digit for digit, name in DIGITS.items()}
        self._numbers = {game: number for number, game in enumerate(all_games)}
        self._open = {group.title for group in groups if len(group.games) <= _ALWAYS_SHOWN or not group.title}
        self.shows_all = False
        self.most_rows = sum(bool(group.title) + len(group.games) for group in groups)
        self.games = {self._id(group, game): game for group in groups for game in group.games}
        """The game of each row, shown or not."""

    def _id(self, group: Group, game: Game[Any]) -> str:
        return f"{'play_again' if group.title == LATELY else 'play'}({self._numbers[game]})"

    def rows(self, marks: Callable[[Game[Any]], str]) -> list[Row]:
        rows = []
        for number, group in enumerate(self._groups):
            if not (self.shows_all or group.title in self._open):
                rows.append(Row(f"+ {group.title}", str(len(group.games)), f"{_OPEN}({number})", "", "accent", "muted"))
                continue
            if group.title:
                rows.append(heading(group.title, is_ruled=True))
            for game in group.games:
                rows.append(Row(f"{self._digits.get(game.name, ' ')} {game.title}", marks(game), self._id(group, game)))
        return rows

    def reveal(self, game: Game[Any]) -> str:
        """Open the first group that has the game, and return the id of its row there."""
        group = next(group for group in self._groups if game in group.games)
        self._open.add(group.title)
        return self._id(group, game)

    def enter(self, row_id: str, from_below: bool) -> str | None:
        """If this is a closed group's row, open the group, and return the id of its nearest game."""
        for number, group in enumerate(self._groups):
            if row_id == f"{_OPEN}({number})":
                self._open.add(group.title)
                return self._id(group, group.games[-1 if from_below else 0])
        return None
