"""What a server's visitor is asked before they open, join or close a table, or change their name.

`LobbyFlow` then shows the table that they have come to.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import App

from cardtui import games
from cardtui.engine import Unreadable
from cardtui.engine.words import capitalised, listed
from cardtui.games import Game
from cardtui.play.replies import CANCEL, Answer, Question
from cardtui.play.setup import Setup
from cardtui.server.lobby import membership, owner
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.visit import Visit
from cardtui.server.lobby.visitors import LobbyRefusal
from cardtui.settings.names import read_name
from cardtui.store.saves import NAME_FLAG
from cardtui.ui.context import Context
from cardtui.ui.dialogs.open_table import OpenTableDialog
from cardtui.ui.dialogs.text import TextDialog


class LobbyDialogs:
    def __init__(self, app: App[Any], context: Context, visit: Visit) -> None:
        self._app, self._context, self._visit = app, context, visit

    def open_table(self, game: Game[Any]) -> None:
        if game.is_multiplayer:
            options = TableOptions.like(game, Setup.preferred(game, self._context.settings))
            self._app.push_screen(OpenTableDialog(self._context, options), self._open)
            return
        answers = [Answer(each.title, partial(self.open_table, each)) for each in games.multiplayer_games()]
        self._context.navigator.open(Question("Open a table", ["For which game?"], [*answers, CANCEL]))

    def _open(self, options: TableOptions | None) -> None:
        if options:
            self._attempt(partial(self._visit.open, options))

    def _attempt(self, request: Callable[[], object]) -> None:
        try:
            request()
        except LobbyRefusal as refusal:
            self._context.tell(str(refusal))

    def join(self, code: str = "", watching: bool = False) -> None:
        """Join or watch a table. If no code is given, the visitor is asked for one."""
        if not code:
            title, prompt = "Watch a table" if watching else "Join a table", "Its code, or that of your seat:"
            self._app.push_screen(TextDialog(self._context, title, prompt, partial(self._join, watching)))
        elif refusal := self._join(watching, code):
            self._context.tell(refusal)

    def _join(self, watching: bool, code: str) -> str:
        """Try to join or watch a table. Returns the refusal, or "" on success."""
        try:
            if watching:
                self._visit.watch(code)
            else:
                self._visit.join(code)
        except LobbyRefusal as refusal:
            return str(refusal)
        return ""

    def close_table(self, room: Room) -> None:
        visitor = self._visit.visitor
        if refusal := owner.why_not_close(room, visitor):
            self._context.tell(refusal)
            return
        text = ["Its code stops working, and its chat is deleted."]
        if owner.closing_would_resign(room):
            text.append("The game counts as resigned by you.")
        if others := [seat.name for seat in room.people if seat.holder != visitor.id]:
            text.append(f"It ends for {listed(others)} too.")
        answers = [Answer("Close it", partial(self._close, room), key="y"), Answer("Keep it", action="cancel")]
        self._context.navigator.open(Question(f"Close table {room.code}?", text, answers, chosen=1))

    def _close(self, room: Room) -> None:
        try:
            owner.close(room, self._visit.visitor)
        except LobbyRefusal as refusal:
            self._context.tell(str(refusal))
            return
        # Those who are at the table are told as they are taken to the menu.
        if room is not self._visit.room:
            self._context.tell(room.closed_because)

    def change_name(self) -> None:
        prompt, name = "What the others call you:", self._visit.visitor.name
        self._app.push_screen(TextDialog(self._context, "Your name", prompt, self._rename, name))

    def _rename(self, typed: str) -> str:
        try:
            name = read_name(typed)
        except Unreadable as error:
            return f"{capitalised(str(error))}."
        self._context.scheduler.in_background(partial(self._take_name, name), self._renamed)
        return ""

    def _take_name(self, name: str) -> str:
        try:
            membership.rename(self._visit.lobby.club, self._visit.visitor, name)
        except LobbyRefusal as refusal:
            return str(refusal)
        return ""

    def _renamed(self, refusal: str) -> None:
        if refusal:
            self._context.tell(refusal)
        else:
            self._context.store.set_flag(NAME_FLAG, self._visit.visitor.name)
            self._visit.lobby.notify_soon()
            self._context.on_notice()
