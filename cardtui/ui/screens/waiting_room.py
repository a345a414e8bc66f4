"""The waiting room of a shared table whose seats have yet to fill."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

from rich.cells import set_cell_size
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widget import Widget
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
from cardtui.ui.screens.panel_page import Body, PanelPage
from cardtui.ui.table.rows import text_rows
from cardtui.ui.table.shared_panel import SharedTablePanel
from cardtui.ui.table.status import Prompt, Status
from cardtui.ui.widgets.bars import BarKey, TitleBar
from cardtui.ui.widgets.buttons import Button, ButtonRow
from cardtui.ui.widgets.canvas import Picture
from cardtui.ui.widgets.chat import ChatPanel
from cardtui.ui.widgets.text import inked, lines

_LOWEST_PICTURE = 3


class WaitingRoomScreen(PanelPage):
    AUTO_FOCUS = ""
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
        super().__init__(context, TitleBar(room.options.game.title, f" · join {room.code}"))
        self._visit, self._room = visit, room
        self._news = Status(self.keymap.fill)
        self._shared_panel = SharedTablePanel(visit, room, self._news)
        self.chat = ChatPanel(self._shared_panel, self.key_bar)
        self._words, self._buttons = Static(), ButtonRow()
        self._picture = Picture(context, self._places)
        self._panel = VerticalGroup(self._words, self._buttons, id="waiting-room")
        self._invitation = f"{visit.lobby.ssh_command} join {room.code}"
        self._shown: object = None
        self.show()

    def panels(self) -> Sequence[Widget]:
        return self._picture, self._panel

    def compose(self) -> ComposeResult:
        yield self.title_bar
        yield Body(*self.panels())
        yield from (self.chat.lines, self.status, self.key_bar, self.chat.input)

    def _fit_picture(self) -> None:
        """The picture has the rows that the words and the buttons leave."""
        if not (inside := self._words.size.width):
            return
        needed = self._described().get_height({}, inside) + 1 + self._buttons.height_at(inside)
        spare = self.query_one(Body).size.height - needed - self._panel.gutter.height - 3
        rows = min(spare, self.window.height // 4)
        self._picture.display, self._picture.styles.height = rows >= _LOWEST_PICTURE, max(0, rows)

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, lambda _: self._fit_picture())

    @property
    def is_typing(self) -> bool:
        # A line of chat is carried over to the next screen, unless the table is closed and there is none to take it.
        return self._room.is_closed and super().is_typing

    def room_changed(self) -> None:
        self.call_later(self.show)

    def show(self) -> None:
        shared_panel, may_start = self._shared_panel, self._room.may_start(self._visit.visitor)
        self.title_bar.corner = shared_panel.corner
        words, buttons = self._described(), list(self._offered())
        if self._shown != (words, buttons):
            self._shown = words, buttons
            self._words.update(words)
            self._buttons.show(buttons)
            self._picture.redraw()
        self.chat.lines.styles.height = self.window.height // 8
        self.chat.show()
        for notice in self.context.take_notices():
            self._news.pin(notice)
        prompt = Prompt(f"Waiting for {count(self._room.free_seats, 'more player')}. {shared_panel.guests_notice}")
        if shared_panel.trouble:
            prompt = Prompt(shared_panel.trouble, "bad", urgent=True)
        prompt = shared_panel.urgent_prompt() or prompt
        self._show_prompt(prompt)
        keys = [self.bar_key("chat", "chat", "click('chat')"), self.bar_key("share", "copy the line", "copy")]
        last = [self.bar_key("help", "rules", "help"), self.bar_key("back", "leave", "leave")]
        self.key_bar.show([BarKey("s", "start", "start")] * may_start + keys, last)

    def _show_prompt(self, prompt: Prompt) -> None:
        """Only the rows that hold text are shown, as the seats need the room in a low window."""
        width = self.window.width
        self._news.height = text_rows(width)
        self.show_status([row for row in self._news.lines(prompt, width - 2) if row.text])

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
        if not self.focused and (self._news.news or self._news.pinned):
            self._news.say()
            self._news.pinned.clear()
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
        self._news.say(self.copy(self._invitation))
        self.show()

    def action_help(self) -> None:
        self.navigator.open_help(self._room.options.game, self._room.options.rules)

    def action_leave(self) -> None:
        self.navigator.open_menu(self._room.options.game)
