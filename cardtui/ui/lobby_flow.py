"""Showing a server's visitor to a shared table, and keeping their screen in step with it."""

from __future__ import annotations

from functools import partial
from typing import Any

from textual.app import App

from cardtui import games
from cardtui.engine import Unreadable
from cardtui.engine.words import capitalised, listed
from cardtui.games import Game
from cardtui.play.controller import Controller
from cardtui.play.replies import Answer, Question
from cardtui.play.setup import Setup
from cardtui.play.table import Table
from cardtui.server.lobby.chat import ChatLine
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.visit import Visit
from cardtui.server.lobby.visitors import LobbyRefusal
from cardtui.settings.names import read_name
from cardtui.store.saves import NAME_FLAG
from cardtui.ui import routes
from cardtui.ui.context import Context
from cardtui.ui.dialogs.open_table import OpenTableDialog
from cardtui.ui.dialogs.text import TextDialog
from cardtui.ui.input.queue import InputQueue
from cardtui.ui.navigator import Host
from cardtui.ui.screens.review import ReviewScreen
from cardtui.ui.screens.table import TableScreen
from cardtui.ui.screens.waiting_room import WaitingRoomScreen


class LobbyFlow:
    def __init__(self, app: App[None], context: Context, host: Host, visit: Visit, input_queue: InputQueue) -> None:
        self._app, self._context, self._host, self._visit, self._input_queue = app, context, host, visit, input_queue
        self._screen: WaitingRoomScreen | TableScreen | None = None
        self._table: Table | None = None
        self._catching_up = False
        self._rung_for: object = None
        self._rung_for_nudge: float | None = None
        self._last_said: ChatLine | None = None

    def begin(self) -> bool:
        """Returns whether the visitor's command has led to a table."""
        self._visit.visitor.on_change = self._room_changed
        self._app.screen_change_signal.subscribe(self._app, lambda _: self._room_changed())
        self._arrive()
        return bool(self._visit.room)

    def follow(self, route: routes.ToLobby) -> None:
        match route:
            case routes.OpenTable():
                self._offer_table(route.game)
            case routes.JoinTable(code=""):
                title, how = "Watch a table" if route.watching else "Join a table", "Its code, or that of your seat:"
                self._app.push_screen(TextDialog(self._context, title, how, partial(self._join, route.watching)))
            case routes.JoinTable():
                if refusal := self._join(route.watching, route.code):
                    self._context.tell(refusal)
            case routes.CloseTable():
                self._offer_to_close(route.code)
            case routes.ChangeName():
                how, name = "What the others call you:", self._visit.visitor.name
                self._app.push_screen(TextDialog(self._context, "Your name", how, self._rename, name))

    def _offer_table(self, game: Game[Any] | None) -> None:
        if game and game.has_matches:
            plan = TableOptions.like(game, Setup.preferred(game, self._context.settings))
            self._app.push_screen(OpenTableDialog(self._context, plan), self._open)
        elif game:
            for_company = (each for each in map(games.find, games.names()) if each.has_matches)
            answers: list[Answer[Game[Any] | None]] = [Answer(each.title, each) for each in for_company]
            question = Question("Open a table", ["For which game?"], [*answers, Answer("Cancel", None, "cancel")])
            self._host.ask(question, self._offer_table)

    def _open(self, plan: TableOptions | None) -> None:
        if not plan:
            return
        try:
            self._visit.open(plan)
        except LobbyRefusal as refusal:
            self._context.tell(str(refusal))
        self._arrive()

    def _join(self, watching: bool, code: str) -> str:
        """Returns why not."""
        try:
            if watching:
                self._visit.watch(code)
            else:
                self._visit.join(code)
        except LobbyRefusal as refusal:
            return str(refusal)
        self._screen = None
        self._room_changed()
        return ""

    def _offer_to_close(self, code: str) -> None:
        visitor, room = self._visit.visitor, self._visit.lobby.rooms.get(code)
        if not room:
            return

        def close(agreed: bool | None) -> None:
            if not agreed:
                return
            try:
                room.close(visitor)
            except LobbyRefusal as refusal:
                self._context.tell(str(refusal))
            else:
                # Those who are at the table are told as they are taken to the menu.
                if room is not self._visit.room:
                    self._tell_closed(room)

        if refusal := room.why_not_close(visitor):
            self._context.tell(refusal)
            return
        others = [place.name for place in room.people if place.holder != visitor.id]
        said = ["Its code stops working, and its game and chat are deleted."]
        said += [f"It ends for {listed(others)} too."] if others else []
        answers = [Answer("Close it", True, key="y"), Answer("Keep it", False, "cancel")]
        self._host.ask(Question(f"Close table {code}?", said, answers, chosen=1), close)

    def _tell_closed(self, room: Room) -> None:
        self._context.tell(f"Table {room.code} is closed.")

    def _rename(self, typed: str) -> str:
        try:
            name = read_name(typed)
        except Unreadable as error:
            return f"{capitalised(str(error))}."
        self._visit.visitor.name = name
        self._context.store.set_flag(NAME_FLAG, name)
        return ""

    # Following the table.

    def _arrive(self) -> None:
        self._screen = None
        self._show_room()

    def _room_changed(self) -> None:
        if not self._catching_up:
            self._catching_up = True
            self._context.scheduler.soon(self._catch_up)

    def _catch_up(self) -> None:
        self._catching_up, visit = False, self._visit
        if not (room := visit.room) or not self._app.is_running:
            return
        review = self._app.screen if isinstance(self._app.screen, ReviewScreen) else None
        said, self._last_said = self._last_said, room.chat.lines[-1] if room.chat.lines else None
        if review and self._last_said and self._last_said is not said:
            review.overhear(": ".join(filter(None, (self._last_said.name, self._last_said.text))))
        if review and not visit.seat:
            # Nobody waits for a watcher, who may finish the review in peace.
            return
        if self._screen and room.table is self._table:
            self._screen.room_changed()
        if not self._shows(room):
            self._input_queue.change_screen(self._show_room)
        self._ring_if_due(room)

    def _shows(self, room: Room) -> bool:
        return bool(self._screen) and room.table is self._table and not room.is_closed

    def _show_room(self) -> None:
        """Replace the screen with the one that the table now calls for."""
        room, before = self._visit.room, self._screen
        if not room or self._shows(room):
            return
        self._table = room.table
        if room.is_closed:
            self._screen = None
            self._host.menu(room.plan.game)
            self._tell_closed(room)
            return
        if room.table:
            self._screen = self._sit_down(Controller(room.table, self._visit.seat), is_new_here=not before)
        else:
            self._screen = WaitingRoomScreen(self._context, self._visit, room)
            self._host.show(self._screen, in_room=True)
        if before and before.chat and self._screen.chat:
            self._screen.call_later(self._screen.chat.input.continue_from, before.chat.input.draft)

    def _sit_down(self, controller: Controller, is_new_here: bool) -> TableScreen:
        screen = self._host.sit_down(controller, dealt=not controller.at)
        screen.presenter.tell_meanwhile()
        if is_new_here and screen.presenter.shared_panel and (notice := screen.presenter.shared_panel.guests_notice):
            screen.pin(notice)
        return screen

    def _ring_if_due(self, room: Room) -> None:
        nudged_at = self._visit.place.nudged_at if self._visit.place else None
        if nudged_at not in (None, self._rung_for_nudge):
            self._app.bell()
        self._rung_for_nudge = nudged_at
        # Once as the turn comes, and once more as its time runs short.
        is_due = room.table and room.table.person_to_move == self._visit.seat
        reason = (room.table, room.turn_limit.is_close) if is_due else None
        if reason and reason != self._rung_for:
            self._app.bell()
        self._rung_for = reason
