"""Keeps a visitor's screen in step with the shared table that they are at, and gives them its notices and bells."""

from __future__ import annotations

from functools import partial

from rich.cells import cell_len
from textual.app import App

from cardtui.play.replies import Message, OpenTable
from cardtui.server.lobby.chat import ChatLine
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.visit import Visit
from cardtui.ui.context import Context
from cardtui.ui.input.queue import InputQueue
from cardtui.ui.navigator import ScreenNavigator
from cardtui.ui.screens.review import ReviewScreen
from cardtui.ui.screens.table import TableScreen
from cardtui.ui.screens.waiting_room import WaitingRoomScreen

_SECONDS_FOR_A_NOTICE = 12


class LobbyFlow:
    def __init__(
        self, app: App[None], context: Context, navigator: ScreenNavigator, visit: Visit, input_queue: InputQueue
    ) -> None:
        self._app, self._context, self._navigator = app, context, navigator
        self._visit, self._input_queue = visit, input_queue
        self._screen: WaitingRoomScreen | TableScreen | None = None
        self._shown: object = None
        """The room, table and seat for which the screen was made."""
        self._update_is_queued = False
        self._rung_for: object = None
        self._rung_for_nudge: float | None = None
        self._last_line: ChatLine | None = None

    def begin(self) -> bool:
        """Start following the visitor's room. Returns whether their command has led to a table."""
        self._visit.visitor.on_change = self._room_changed
        self._app.screen_change_signal.subscribe(self._app, lambda _: self._room_changed())
        self._visit.visitor.on_notice = lambda *notice: self._context.scheduler.soon(partial(self._notice, *notice))
        self._show_room()
        self._visit.begin()
        return bool(self._visit.room)

    def _notice(self, text: str, code: str) -> None:
        """The line lies over the title bar of any screen, and so covers no card."""
        if code:
            self._visit.called_to = code
            key = self._context.keymap().fill("{club}")
            long, short = f"{text} {key} leads there.", f"{text} ({key})"
            text = long if cell_len(long) <= self._app.size.width - 2 else short
        self._show_line(text)
        self._app.bell()

    def _show_line(self, text: str) -> None:
        self._clear_line()
        self._app.notify(text, timeout=_SECONDS_FOR_A_NOTICE, markup=False)

    def _clear_line(self) -> None:
        self._app.clear_notifications()
        # Textual would leave each one's container behind, which pushes the next line a row down.
        for screen in self._app.screen_stack:
            screen.query("ToastHolder").remove()

    def _room_changed(self) -> None:
        if not self._update_is_queued:
            self._update_is_queued = True
            self._context.scheduler.soon(self._update)

    def _update(self) -> None:
        self._update_is_queued, visit = False, self._visit
        if self._screen not in self._app.screen_stack:
            self._screen = self._shown = None
        if not (room := visit.room) or not self._app.is_running:
            return
        review = self._app.screen if isinstance(self._app.screen, ReviewScreen) else None
        line_before, self._last_line = self._last_line, room.chat.lines[-1] if room.chat.lines else None
        if review and self._last_line and self._last_line is not line_before:
            review.show_chat(": ".join(filter(None, (self._last_line.name, self._last_line.text))))
        if review and not (visit.seat_number or self._has_to_leave(room)):
            # Nobody waits for a watcher, who may finish the review in peace.
            return
        if self._screen and self._is_shown(room):
            self._screen.room_changed()
        if self._has_to_leave(room) or not self._is_shown(room):
            self._input_queue.change_screen(self._show_room)
        self._ring_if_due(room)

    def _has_to_leave(self, room: Room) -> bool:
        return room.is_closed or self._visit.visitor.id in room.banned

    def _is_shown(self, room: Room) -> bool:
        return self._shown == self._screen_needed(room)

    def _screen_needed(self, room: Room) -> object:
        # In the waiting room a seat's number can change, and the screen stays.
        return room, room.table, self._visit.viewpoint if room.table else room.options.game

    def _show_room(self) -> None:
        """Replace the screen with the one that the room now calls for."""
        room, before = self._visit.room, self._screen
        if room and self._has_to_leave(room):
            self._navigator.open_menu_now(room.options.game)
            self._context.tell(room.closed_because or f"You were removed from table {room.code}.")
            return
        if not room or self._is_shown(room):
            return
        self._shown = self._screen_needed(room)
        if room.code == self._visit.called_to:
            self._visit.called_to = ""
            self._clear_line()
        if room.table:
            opening = OpenTable(room.table, self._visit.viewpoint, dealt=not room.table.match.at, missed_moves=True)
            self._screen = screen = self._navigator.open_table(opening)
            if not before and (panel := screen.presenter.shared_panel) and panel.guests_notice:
                screen.presenter.handle(Message(panel.guests_notice, "accent", "pin"))
        else:
            self._screen = WaitingRoomScreen(self._context, self._visit, room)
            self._navigator.replace_all(self._screen, stay_in_room=True)
        if before and before.chat and self._screen.chat:
            self._screen.call_later(self._screen.chat.input.continue_from, before.chat.input.draft)

    def _ring_if_due(self, room: Room) -> None:
        nudged_at = self._visit.seat.nudged_at if self._visit.seat else None
        if nudged_at not in (None, self._rung_for_nudge):
            self._app.bell()
        self._rung_for_nudge = nudged_at
        # The bell rings once as the turn comes, and once more as its time runs short.
        is_due = room.table and self._visit.seat_number in room.table.people_to_move
        reason = (room.participation.id, room.turn_limit.is_nearly_up) if is_due else None
        if reason and reason != self._rung_for:
            self._app.bell()
            if self._is_shown(room) and self._app.screen is not self._screen:
                self._show_line("It is your turn.")
        self._rung_for = reason
