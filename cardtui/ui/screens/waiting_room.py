"""The waiting room of a shared table, until its seats are full and its players are ready."""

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
from cardtui.engine.words import count, listed
from cardtui.games.scene import Size, Slot
from cardtui.server.lobby import owner
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.visit import Visit
from cardtui.server.lobby.visitors import RoomSeat
from cardtui.settings.names import LONGEST_NAME
from cardtui.ui.club.table_dialogs import TableDialogs
from cardtui.ui.context import Context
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
        Binding("i", "invite"),
        Binding("c", "change"),
        bound("new", "ready"),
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
        self._dialogs = TableDialogs(self.app, context, visit)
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
        shared_panel = self._shared_panel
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
        prompt = Prompt(f"{self._what_is_awaited()} {shared_panel.guests_notice}")
        if shared_panel.trouble:
            prompt = Prompt(shared_panel.trouble, "bad", urgent=True)
        prompt = shared_panel.urgent_prompt() or prompt
        self._show_prompt(prompt)
        keys = [
            self.bar_key("chat", "chat", "click('chat')"),
            self.bar_key("club", "club", "club"),
            self.bar_key("share", "copy the line", "copy"),
        ]
        last = [self.bar_key("help", "rules", "help"), self.bar_key("back", "leave", "leave")]
        ready = [self.bar_key("new", "ready", "ready")] * self._is_unready
        self.key_bar.show(ready + [BarKey("s", "start", "start")] * self._may_start + keys, last)

    @property
    def _may_start(self) -> bool:
        return bool(self._room.free_seats) and owner.may_start(self._room, self._visit.visitor)

    @property
    def _is_unready(self) -> bool:
        return bool(self._visit.seat and not self._visit.seat.ready)

    def _what_is_awaited(self) -> str:
        if self._is_unready:
            return "Press {new} when you are ready for the next game."
        if free := self._room.free_seats:
            return f"Waiting for {count(free, 'more player')}."
        return f"Waiting for {listed(seat.name for seat in self._room.unready) or 'the players'} to be ready."

    def _show_prompt(self, prompt: Prompt) -> None:
        """Only the rows that hold text are shown, as the seats need the room in a low window."""
        width = self.window.width
        self._news.height = text_rows(width)
        self.show_status([row for row in self._news.lines(prompt, width - 2) if row.text])

    def _offered(self) -> Iterator[Button]:
        if self._is_unready:
            yield Button(f"Ready ({self.keymap.first('new')})", "ready")
        if self._may_start:
            yield Button("Fill up with computers (s)", "start")
            if owner.can_do_with_fewer(self._room):
                yield Button("Begin as we are (b)", "begin")
        if self._visit.seat and self._room.free_seats:
            yield Button("Invite (i)", "invite")
        if owner.is_owner(self._room, self._visit.visitor):
            yield Button("Change (c)", "change")
        if self._shared_panel.idle_names:
            yield Button(
                f"Nudge {'the owner' if self._room.free_seats else 'them'} ({self.keymap.first('stand-in')})", "nudge"
            )
        if self._shared_panel.may_close:
            yield Button("Close table (x)", "close_table")
        else:
            yield Button(f"Leave ({self.keymap.first('back')})", "leave")

    def _described(self) -> Content:
        password = " and the password" if self._visit.lobby.needs_password else ""
        how = inked(f"Send a friend this line{password}. They fill in NAME.", "muted")
        rules = inked(self._room.options.in_words(), "muted")
        tonight = [inked(score, "text")] if (score := self._room.tonight.words) else []
        invitation = inked(self._invitation, "accent title")
        return lines(how, invitation, Content(), *self._seat_lines(), Content(), *tonight, rules)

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
        words["not ready"] = seat in self._room.unready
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
        if not self._shared_panel.ask(owner.fill_with_computers):
            self.show()

    def action_begin(self) -> None:
        if not self._shared_panel.ask(owner.drop_free_seats):
            self.show()

    def action_nudge(self) -> None:
        if not self._shared_panel.nudge():
            self.show()

    def action_ready(self) -> None:
        self._shared_panel.ask_for_next_deal()
        self.show()

    def action_invite(self) -> None:
        self._dialogs.choose_whom_to_invite(self._room)

    def action_change(self) -> None:
        self._dialogs.change(self._room)

    def action_close_table(self) -> None:
        self._dialogs.close_table(self._room)

    def action_copy(self) -> None:
        self._news.say(self.copy(self._invitation))
        self.show()

    def action_help(self) -> None:
        self.navigator.open_help(self._room.options.game, self._room.options.rules)

    def action_leave(self) -> None:
        self.navigator.open_menu(self._room.options.game)
