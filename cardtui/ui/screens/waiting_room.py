"""The waiting room of a shared table whose seats have yet to fill."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from rich.cells import set_cell_size
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalGroup
from textual.content import Content
from textual.widgets import Static

from cardtui.engine import UNSEEN
from cardtui.engine.words import count
from cardtui.games.scene import Size, Slot
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.visit import Visit
from cardtui.server.lobby.visitors import RoomSeat
from cardtui.settings.names import LONGEST_NAME
from cardtui.ui.context import Context
from cardtui.ui.dialogs.lobby import LobbyDialogs
from cardtui.ui.input.bindings import bound
from cardtui.ui.screens.page import Page
from cardtui.ui.table.rows import text_rows
from cardtui.ui.table.shared_panel import SharedTablePanel
from cardtui.ui.table.status import Prompt, Status
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.bars import BarKey, StatusLine, TitleBar
from cardtui.ui.widgets.buttons import Button, ButtonRow
from cardtui.ui.widgets.canvas import Picture
from cardtui.ui.widgets.chat import ChatPanel
from cardtui.ui.widgets.text import inked, lines

_WIDTH_FOR_A_FRAME, _HEIGHT_FOR_A_FRAME = 70, 23
_PANEL_WIDTH, _FRAME_AND_PADDING = 76, 6
_FIXED_ROWS = 6
"""The rows that the bars and the gaps take."""
_LOWEST_PICTURE = 3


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
        bound("up", "scroll(-1)"),
        bound("down", "scroll(1)"),
    ]

    def __init__(self, context: Context, visit: Visit, room: Room) -> None:
        super().__init__(context)
        self._visit, self._room = visit, room
        self._status = Status(self.keymap.fill)
        self._shared_panel = SharedTablePanel(visit, room, self._status)
        self.chat = ChatPanel(self._shared_panel, self.key_bar)
        self._title = TitleBar(room.options.game.title, f" · join {room.code}")
        self._words, self._buttons, self._status_line = Static(), ButtonRow(context, ink=""), StatusLine()
        self._picture = Picture(context, self._places)
        self._panel = VerticalGroup(self._words, self._buttons, id="waiting-room")
        self._invitation = f"{visit.lobby.ssh_command} join {room.code}"
        self.show()

    def compose(self) -> ComposeResult:
        yield self._title
        yield Vertical(self._picture, self._panel, classes="body")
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
        self._buttons.show(list(self._offered()))
        if (words := self._described()) != self._words.content:
            self._words.update(words)
        self.chat.show()
        for notice in self.context.take_notices():
            self._status.pin(notice)
        prompt = Prompt(f"Waiting for {count(self._room.free_seats, 'more player')}. {shared_panel.guests_notice}")
        if shared_panel.trouble:
            prompt = Prompt(shared_panel.trouble, "bad", urgent=True)
        prompt = shared_panel.urgent_prompt() or prompt
        self._show_status(prompt)
        self._fit(words)
        keys = [self.bar_key("chat", "chat", "click('chat')"), self.bar_key("share", "copy the line", "copy")]
        last = [self.bar_key("help", "rules", "help"), self.bar_key("back", "leave", "leave")]
        self.key_bar.show([BarKey("s", "start", "start")] * may_start + keys, last)

    def _fit(self, words: Content) -> None:
        """The picture has the rows that the words and the buttons leave. A small window has no frame around them."""
        width, height = self.app.size
        is_framed = width >= _WIDTH_FOR_A_FRAME and height >= _HEIGHT_FOR_A_FRAME
        inside = min(width, _PANEL_WIDTH) - (_FRAME_AND_PADDING if is_framed else 2)
        panel = words.get_height({}, inside) + self._buttons.boxes(inside)[-1].bottom + (2 if is_framed else 1)
        self.chat.lines.styles.height = chat = height // 8
        spare = height - _FIXED_ROWS - panel - chat - len(self._status_line.rows)
        self._panel.set_class(not is_framed, "-bare")
        self._picture.display = spare >= _LOWEST_PICTURE
        self._picture.styles.height = max(0, min(spare, height // 4))
        self._picture.redraw()

    def _show_status(self, prompt: Prompt) -> None:
        """Only the rows that hold text are shown, as the seats need the room in a low window."""
        width = self.app.size.width
        self._status.height = text_rows(width)
        self._status_line.rows = rows = tuple(row for row in self._status.lines(prompt, width - 2) if row.text)
        self._status_line.styles.height = len(rows)

    def _offered(self) -> Iterator[Button]:
        if self._room.may_start(self._visit.visitor):
            yield Button("Fill up with computers (s)", "start")
            if self._room.can_do_with_fewer:
                yield Button("Begin as we are (b)", "begin")
        if self._shared_panel.idle_names:
            yield Button(f"Nudge the owner ({self.keymap.first('stand-in')})", "nudge")
        if self._shared_panel.may_close:
            yield Button("Close table (x)", "close_table")
        else:
            yield Button(f"Leave ({self.keymap.first('back')})", "leave")

    def _described(self) -> Content:
        password = " and the password" if self._visit.lobby.needs_password else ""
        how = inked(f"Send a friend this line{password}. They fill in NAME.", "muted")
        rules = inked(self._room.options.in_words(), "muted")
        return lines(how, inked(self._invitation, "accent title"), Content(), *self._seat_lines(), Content(), rules)

    def _places(self, size: Size) -> list[Slot]:
        """A card lies at each seat that is taken."""
        seats = enumerate(self._room.seats)
        return [Slot("", size.at((size.w + 2) * n, 0), None if seat.is_free else UNSEEN) for n, seat in seats]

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

    def action_scroll(self, rows: int) -> None:
        self._panel.scroll_relative(y=rows, immediate=True)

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
