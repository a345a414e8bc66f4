"""The settings, changed on screen and written to the file as they change."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardtui import games
from cardtui.engine import UNSEEN, Option, Value, parse_cards
from cardtui.engine.errors import printable
from cardtui.games.scene import LARGE, MEDIUM, Box, Slot
from cardtui.store.keys import ACTIONS
from cardtui.store.settings import GENERAL
from cardtui.ui.drawing import faces
from cardtui.ui.drawing.canvas import Canvas, clipped
from cardtui.ui.inputs import Key, Mouse
from cardtui.ui.pages.form import following, in_words, paint_value
from cardtui.ui.pages.listing import Listing
from cardtui.ui.pages.new_game import choosable
from cardtui.ui.shell import Shell
from cardtui.ui.table.painting import paint_status

_WIDTH = 76


class _Row(NamedTuple):
    option: Option
    value: Value
    set: Callable[[Value], None]


class SettingsPage(Listing):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.games = [game for game in map(games.find, games.names()) if choosable(game)]
        self.titles = ["General", *(game.title for game in self.games), "Keys"]
        self.tab = 0
        self.binding = False
        """The next key is to be given to the chosen action."""
        self.problem = ""

    def notify(self, notices: Sequence[str]) -> bool:
        self.problem = " ".join(notices)
        return True

    @property
    def _on_keys(self) -> bool:
        return self.tab == len(self.titles) - 1

    def _rows(self) -> list[_Row]:
        settings = self.shell.settings
        if not self.tab:
            return [_Row(option, settings.value(option.name), partial(settings.set, option.name)) for option in GENERAL]
        game = self.games[self.tab - 1]
        values = {"level": settings.level(game), **settings.house_rules(game)}
        return [_Row(each, values[each.name], partial(settings.set_for, game, each.name)) for each in choosable(game)]

    def key(self, key: Key) -> None:
        self.problem = ""
        if not self.binding:
            # The arrows, Enter and Esc always work here, so that no binding can lock the player out.
            fixed = {"enter": "select", "escape": "cancel"}.get(key.name)
            self.do(fixed or (key.name if key.name in ("up", "down", "left", "right") else key.action))
            return
        self.binding = False
        if key.name != "escape":
            self.problem = self.shell.settings.bind(list(ACTIONS)[self.chosen], key.name) or ""
            self.shell.save_settings()

    def mouse(self, mouse: Mouse) -> None:
        self.binding &= mouse.kind == "move"
        if not self.binding:
            super().mouse(mouse)

    def do(self, action: str) -> None:
        if action in ("next-area", "previous-area"):
            self._turn_to(self.tab + (1 if action == "next-area" else -1))
        elif action in ("cancel", "back"):
            self.shell.close()
        elif self.step(action, len(ACTIONS) + 1 if self._on_keys else len(self._rows())):
            return
        elif self._on_keys and action == "select":
            self._rebind()
        elif not self._on_keys and action in ("left", "right", "select", "mark"):
            self._turn(self._rows()[self.chosen], -1 if action == "left" else 1)

    def _turn_to(self, tab: int) -> None:
        self.tab, self.chosen = tab % len(self.titles), 0

    def _turn(self, row: _Row, step: int) -> None:
        row.set(following(row.option, row.value, step))
        self.shell.save_settings()

    def _rebind(self) -> None:
        self.binding = self.chosen < len(ACTIONS)
        if not self.binding:
            self.shell.settings.reset_keys()
            self.shell.save_settings()

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(canvas.whole, "panel")
        self.header(canvas, "Settings", ink="chosen")
        room = Box((canvas.width - _WIDTH) // 2, 4, _WIDTH, canvas.height - 8)
        self.tabs(canvas, room.x, self.titles, self.tab, partial(self._turn_to))
        about = self._paint_keys(canvas, room) if self._on_keys else self._paint_options(canvas, room)
        place = printable(str(self.shell.settings.path))
        place = place if len(place) < canvas.width - 10 else f"…{place[12 - canvas.width :]}"
        second = (self.problem, "bad") if self.problem else (f"Kept in {place}", "muted")
        paint_status(canvas, canvas.height - 3, [(about, "text"), (clipped(second[0], canvas.width - 2), second[1])])
        change = [("select", "rebind")] if self._on_keys else [("left", "previous value"), ("right", "next")]
        self.footer(canvas, [("up", "up"), ("down", "down"), *change, ("next-area", "next tab")], [("cancel", "close")])

    def _paint_options(self, canvas: Canvas, room: Box) -> str:
        rows = self._rows()
        for n, box in self.window(canvas, room, len(rows)):
            row = rows[n]
            self.row(canvas, box, n, row.option.name if self.tab else f"{row.option.name:<13}{row.option.help}")
            ink = "chosen" if n == self.chosen else "panel text"
            paint_value(self, canvas, box, in_words(row.value), ink, partial(self._turn, row))
        if self.tab:
            canvas.write(room.x + 2, room.y + len(rows) + 1, "These apply from the next new game.", "panel muted")
        else:
            self._paint_sample(canvas, Box(room.x, room.y + len(rows) + 1, room.w, 9))
        about = rows[self.chosen].option.help
        return f"{about[0].upper()}{about[1:]}."

    def _paint_sample(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, "")
        size = LARGE if box.h > LARGE.h else MEDIUM
        for n, card in enumerate((UNSEEN, *parse_cards("AS KH 7D QC JD"))):
            faces.draw(canvas, Slot("", size.at(box.x + 5 + 11 * n, box.y + 1), card), plain=self.shell.plain)

    def _paint_keys(self, canvas: Canvas, room: Box) -> str:
        actions = list(ACTIONS)
        for n, box in self.window(canvas, room, len(actions) + 1):
            if n == len(actions):
                self.row(canvas, box, n, "Put every key back to its default", "", self._rebind)
            else:
                waiting = self.binding and n == self.chosen
                keys = "press a key" if waiting else ", ".join(self.shell.keymap.every(actions[n]))
                self.row(canvas, box, n, f"{actions[n]:<15}{ACTIONS[actions[n]].help}", keys, self._rebind)
        return (
            "Press the new key, or Esc to keep the old." if self.binding else "Choose an action to give it another key."
        )
