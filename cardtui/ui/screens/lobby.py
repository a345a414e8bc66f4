"""The menu that a server's visitor sees, which also lists the shared tables."""

from __future__ import annotations

from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets.option_list import Option

from cardtui.engine.words import count, listed
from cardtui.games import Game
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.visit import Visit
from cardtui.ui.art.canvas import clipped
from cardtui.ui.context import Context
from cardtui.ui.dialogs.lobby import LobbyDialogs
from cardtui.ui.screens.menu import MenuScreen
from cardtui.ui.screens.page import PaletteCommand
from cardtui.ui.widgets.bars import BarKey
from cardtui.ui.widgets.choices import button, row
from cardtui.ui.widgets.text import inked, lines

_ROW_WIDTH = 20
"""The width of a row in the list, once that has a scroll bar."""
_LOBBY_ACTIONS = {"t": ("Open a table", "open_table"), "c": ("Join by code", "by_code"), "m": ("My name", "rename")}


class LobbyScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, action) for key, (_, action) in _LOBBY_ACTIONS.items()),
        Binding("w", "watch"),
        Binding("x", "close_table"),
    ]

    def __init__(self, context: Context, visit: Visit, game: Game[Any] | None) -> None:
        self._visit = visit
        self._listed = self._listing()
        super().__init__(context, game)
        self._dialogs = LobbyDialogs(self.app, context, visit)
        self._join, self._watch = button("Join", "open"), button("Watch", "watch")
        self._close = button("Close", "close_table")
        if own := next((room for room in self._listed.values() if room.seat_of(visit.visitor)), None):
            self._list.highlighted = self._list.get_option_index(_id_of(own))
        self._shown_words = self._list_in_words()

    def _listing(self) -> dict[str, Room]:
        return {_id_of(room): room for room in self._visit.lobby.listed_for(self._visit.visitor)}

    def _list_in_words(self) -> list[tuple[str, str, str, str]]:
        return [
            (id, room.options.game.title, self._status_of(room), ", ".join(seat.name for seat in room.people))
            for id, room in self._listed.items()
        ]

    def _rows(self) -> list[Option | None]:
        tables = [_table_row(*words) for words in self._list_in_words()]
        actions = [row(f"{key} {label}", id=action) for key, (label, action) in _LOBBY_ACTIONS.items()]
        return [*self._game_rows(), None, *tables, *actions, None, *self._other_rows()]

    def _status_of(self, room: Room) -> str:
        if room.seat_of(self._visit.visitor):
            return "yours"
        return f"{room.free_seats} free" if room.free_seats else "watch"

    def _buttons(self) -> ComposeResult:
        yield from super()._buttons()
        yield HorizontalGroup(self._join, self._watch, self._close, button("Rules", "help"), id="table-buttons")

    # Following the lobby.

    def on_mount(self) -> None:
        self._visit.lobby.listeners.add(self._lobby_changed)

    def on_unmount(self) -> None:
        self._visit.lobby.listeners.discard(self._lobby_changed)

    def _lobby_changed(self) -> None:
        self.call_later(self._list_again)

    def _list_again(self) -> None:
        """Rebuild the list. The chosen row stays chosen, wherever it comes to lie."""
        chosen, self._listed = self._list.highlighted_option, self._listing()
        if self._shown_words != self._list_in_words():
            self._shown_words, at = self._list_in_words(), self._list.highlighted
            self._list.set_options(self._rows())
            ids = [option.id for option in self._list.options]
            if chosen and chosen.id:
                # If the chosen table has gone, no other is chosen: a key meant for the first would join it.
                at = ids.index(chosen.id if chosen.id in ids else "open_table")
            self._list.highlighted = at
            self.show()
        elif self._room:
            self.show()

    # Showing.

    @property
    def _room(self) -> Room | None:
        chosen = self._list.highlighted_option
        return self._listed.get(chosen.id or "") if chosen else None

    def _instructions(self) -> str:
        room = next((room for room in self._listed.values() if room.free_seats and room.owner), None)
        if not (room and room.owner) or room.seat_of(self._visit.visitor):
            return super()._instructions()
        return f"{room.owner.name}'s table has a free seat. Choose it with the arrows and {{select}}, or click."

    def show(self) -> None:
        room, visitor = self._room, self._visit.visitor
        self.game = room.options.game if room else self.game
        super().show()
        self._title.corner = f"{visitor.name}, a guest" if visitor.is_guest else visitor.name
        self._preview.set_class(bool(room), "-on-a-table")
        if not room:
            return
        is_own = bool(room.seat_of(visitor))
        may_sit = is_own or bool(room.free_seats)
        self._join.label = "Back to your seat" if is_own else "Take a seat"
        self._join.display, self._watch.display = may_sit, not is_own
        self._close.display = may_close = room.may_close(visitor)
        self._preview.border_title = inked(f"{self.game.title}, table {room.code}", "accent")
        self._about.update(_described(room), layout=False)
        keys = [self.bar_key("select", "sit down", "open")] * may_sit + [BarKey("w", "watch", "watch")] * (not is_own)
        keys += [BarKey("x", "close", "close_table")] * may_close
        self.key_bar.show([*keys, self.bar_key("help", "rules", "help")], self.key_bar.last)

    # Choosing.

    def on_click(self, event: events.Click) -> None:
        if self._room:
            # The menu would take a click on the picture as a request to play alone.
            event.prevent_default()

    def action_table(self, code: str) -> None:
        if room := self._room:
            may_sit = room.seat_of(self._visit.visitor) or room.free_seats
            self._dialogs.join(code, watching=not may_sit)

    def action_watch(self) -> None:
        self._dialogs.join(self._room.code if self._room else "", watching=True)

    def action_close_table(self) -> None:
        if self._room:
            self._dialogs.close_table(self._room)

    def action_open_table(self) -> None:
        self._dialogs.open_table(self.game)

    def action_by_code(self) -> None:
        self._dialogs.join()

    def action_rename(self) -> None:
        self._dialogs.change_name()

    def commands(self) -> list[PaletteCommand]:
        actions = {**_LOBBY_ACTIONS, "w": ("Watch a table", "watch")}.items()
        own = [PaletteCommand(label.lower(), partial(self.run_action, action), key) for key, (label, action) in actions]
        return [*own, *super().commands()]


def _id_of(room: Room) -> str:
    """A row's id is the action that it runs."""
    return f"table('{room.code}')"


def _table_row(id: str, title: str, status: str, names: str) -> Option:
    first = inked(title.ljust(_ROW_WIDTH - len(status))) + inked(status, "title")
    return Option(lines(first, inked(f"  {clipped(names, _ROW_WIDTH - 2)}")), id)


def _described(room: Room) -> Content:
    who = [seat.name for seat in room.people]
    if computers := sum(bool(seat.level) for seat in room.seats):
        who.append(count(computers, "computer"))
    if not room.table:
        status = f"Waiting for {count(room.free_seats, 'more player')}."
    else:
        status = "The game is over." if room.is_finished else "They are playing."
    return lines(inked(f"{listed(who)}.", "text"), inked(status, "accent"), inked(room.options.in_words(), "muted"))
