"""The waiting room of a shared table whose seats have yet to fill."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from rich.cells import set_cell_size
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical, VerticalGroup
from textual.content import Content
from textual.widgets import Static

from cardtui.engine.words import count
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.visit import Visit
from cardtui.server.lobby.visitors import RoomSeat
from cardtui.settings.names import LONGEST_NAME
from cardtui.ui.context import Context
from cardtui.ui.dialogs.lobby import LobbyDialogs
from cardtui.ui.input.bindings import bound
from cardtui.ui.screens.page import Page
from cardtui.ui.table.shared_panel import SharedTablePanel
from cardtui.ui.table.status import Prompt, Status
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.bars import BarKey, StatusLine, TitleBar
from cardtui.ui.widgets.chat import ChatPanel
from cardtui.ui.widgets.choices import button
from cardtui.ui.widgets.text import inked, lines


class WaitingRoomScreen(Page):
    AUTO_FOCUS = ""
    CSS_PATH = PAGE_STYLES
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "start"),
        Binding("b", "begin"),
        Binding("x", "close_table"),
        bound("stand-in", "nudge"),
        bound("chat", "click('chat')"),
        bound("share", "copy"),
        bound("help", "help"),
        bound("back", "leave"),
    ]

    def __init__(self, context: Context, visit: Visit, room: Room) -> None:
        super().__init__(context)
        self._visit, self._room = visit, room
        self._status = Status(self.keymap.fill)
        self._shared_panel = SharedTablePanel(visit, room, self._status)
        self.chat = ChatPanel(self._shared_panel, self.key_bar)
        self._title = TitleBar(room.options.game.title, f" · join {room.code}")
        self._seats, self._status_line = Static(), StatusLine()
        self._start = button("Fill up with the computer (s)", "start")
        self._begin = button("Begin as we are (b)", "begin")
        self._nudge = button(f"Nudge the owner ({self.keymap.first('stand-in')})", "nudge")
        self._close = button("Close the table (x)", "close_table")
        self._invitation = f"{visit.lobby.ssh_command} join {room.code}"

    def compose(self) -> ComposeResult:
        password = " and the password" if self._visit.lobby.needs_password else ""
        how = f"Send a friend this line{password}. They put their own name in."
        leave = button(f"Leave ({self.keymap.first('back')})", "leave")
        yield self._title
        with Vertical(classes="body"), VerticalGroup(id="waiting-room"):
            yield Static(lines(inked(how, "muted"), inked(self._invitation, "accent title")))
            yield self._seats
            yield Static(inked(self._room.options.in_words(), "muted"))
            yield HorizontalGroup(self._start, self._begin, self._nudge)
            yield HorizontalGroup(leave, self._close)
        yield from (self.chat.lines, self._status_line, self.key_bar, self.chat.input)

    @property
    def is_typing(self) -> bool:
        # A line of chat is carried over to the next screen, unless the table is closed and there is none to take it.
        return self._room.is_closed and super().is_typing

    def room_changed(self) -> None:
        self.call_later(self.show)

    def show(self) -> None:
        shared_panel, may_start = self._shared_panel, self._room.may_start(self._visit.visitor)
        self._title.corner = shared_panel.corner
        self._start.display = may_start
        self._begin.display = may_start and self._room.can_do_with_fewer
        self._nudge.display, self._close.display = bool(shared_panel.idle_names), shared_panel.may_close
        self._seats.update(lines(*self._seat_lines()))
        self.chat.show()
        for notice in self.context.take_notices():
            self._status.pin(notice)
        prompt = Prompt(f"Waiting for {count(self._room.free_seats, 'more player')}. {shared_panel.guests_notice}")
        if shared_panel.trouble:
            prompt = Prompt(shared_panel.trouble, "bad", urgent=True)
        prompt = shared_panel.urgent_prompt() or prompt
        self._status_line.rows = tuple(self._status.lines(prompt, self.app.size.width - 2))
        keys = [self.bar_key("chat", "chat", "click('chat')"), self.bar_key("share", "copy the line", "copy")]
        last = [self.bar_key("help", "rules", "help"), self.bar_key("back", "leave", "leave")]
        self.key_bar.show([BarKey("s", "start", "start")] * may_start + keys, last)

    def _seat_lines(self) -> Iterator[Content]:
        for number, seat in enumerate(self._room.seats, 1):
            name = seat.name or ("Computer" if seat.level else "free")
            shown = inked(set_cell_size(name, LONGEST_NAME + 2), "muted" if seat.is_free else "text title")
            yield inked(f"{number}  ", "muted") + shown + inked(self._about(seat), "muted")

    def _about(self, seat: RoomSeat) -> str:
        words = {"you": seat is self._visit.seat, "owner": seat is self._room.owner, "away": seat.is_away}
        return seat.level or ", ".join(word for word, is_true in words.items() if is_true)

    def on_key(self, _: events.Key) -> None:
        if not self.focused and (self._status.news or self._status.pinned):
            self._status.say()
            self._status.pinned.clear()
            self.show()

    def on_input_submitted(self) -> None:
        self.show()

    def action_click(self, _: str) -> None:
        self.chat.input.open()

    def action_start(self) -> None:
        if not self._shared_panel.ask(self._room.fill_with_computers):
            self.show()

    def action_begin(self) -> None:
        if not self._shared_panel.ask(self._room.drop_free_seats):
            self.show()

    def action_nudge(self) -> None:
        if not self._shared_panel.ask(self._room.nudge_or_stand_in):
            self.show()

    def action_close_table(self) -> None:
        LobbyDialogs(self.app, self.context, self._visit).close_table(self._room)

    def action_copy(self) -> None:
        self._status.say(self.copy(self._invitation))
        self.show()

    def action_help(self) -> None:
        self.navigator.open_help(self._room.options.game, self._room.options.rules)

    def action_leave(self) -> None:
        self.navigator.open_menu(self._room.options.game)
