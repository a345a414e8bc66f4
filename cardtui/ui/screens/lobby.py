"""The menu that a server's visitor sees, which also lists the shared tables."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any, ClassVar

from rich.cells import cell_len
from textual.binding import Binding, BindingType
from textual.content import Content

from cardtui.engine.words import count, listed
from cardtui.games import Game
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.visit import Visit
from cardtui.ui.context import Context
from cardtui.ui.dialogs.lobby import LobbyDialogs
from cardtui.ui.screens.menu import MenuScreen
from cardtui.ui.screens.page import PaletteCommand
from cardtui.ui.widgets.bars import BarKey
from cardtui.ui.widgets.buttons import Button
from cardtui.ui.widgets.preview import Contents
from cardtui.ui.widgets.row_list import DIVIDER, Row
from cardtui.ui.widgets.text import inked

_NAMES_WIDTH = 16
"""The room for a table's players in the narrowest list."""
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
        if own := next((room for room in self._listed.values() if room.seat_of(visit.visitor)), None):
            self._list.highlighted = self._list.get_option_index(_id_of(own))

    def _listing(self) -> dict[str, Room]:
        return {_id_of(room): room for room in self._visit.lobby.listed_for(self._visit.visitor)}

    def _rows(self) -> list[Row]:
        tables = [
            Row(room.options.game.title, self._status_of(room), id, _names_at(room))
            for id, room in self._listed.items()
        ]
        actions = [Row(f"{key} {label}", id=action) for key, (label, action) in _LOBBY_ACTIONS.items()]
        return [*self._game_rows.rows(self._marks), DIVIDER, *tables, *actions, DIVIDER, *self._other_rows()]

    def _status_of(self, room: Room) -> str:
        if room.seat_of(self._visit.visitor):
            return "yours"
        return f"{room.free_seats} free" if room.free_seats else "watch"

    # Following the lobby.

    def on_mount(self) -> None:
        self._visit.lobby.listeners.add(self._lobby_changed)
        # The visitor has left their table since the list was made, and may have given up their seat.
        self._list_again()

    def on_unmount(self) -> None:
        self._visit.lobby.listeners.discard(self._lobby_changed)

    def _lobby_changed(self) -> None:
        self.call_later(self._list_again)

    def _list_again(self) -> None:
        """Rebuild the list. The chosen row stays chosen, wherever it comes to lie."""
        chosen, self._listed = self._chosen_id, self._listing()
        rows = self._rows()
        ids = [row.id for row in rows]
        # If the chosen table has gone, no other is chosen: a key meant for the first would join it.
        self._list.show_rows(rows, ids.index(chosen if chosen in ids else "open_table"))
        self.show()

    # Showing.

    @property
    def _room(self) -> Room | None:
        return self._listed.get(self._chosen_id)

    def _instructions(self) -> tuple[str, str]:
        room = next((room for room in self._listed.values() if room.free_seats and room.owner), None)
        if not (room and room.owner) or room.seat_of(self._visit.visitor):
            return super()._instructions()
        short = f"{room.owner.name}'s table has a free seat."
        return f"{short} Choose it with the arrows and {{select}}, or click.", short

    def show(self) -> None:
        room, visitor = self._room, self._visit.visitor
        self.game = room.options.game if room else self.game
        self.title_bar.corner = f"{visitor.name}, a guest" if visitor.is_guest else visitor.name
        super().show()

    def _contents(self) -> Contents:
        if not (room := self._room):
            return super()._contents()
        buttons = [button for button, _ in self._ways_in(room)]
        return Contents(f"{self.game.title}, {room.code}", _described(room), buttons)

    def _keys(self) -> list[BarKey]:
        return [key for _, key in self._ways_in(room)] if (room := self._room) else super()._keys()

    def _ways_in(self, room: Room) -> Iterator[tuple[Button, BarKey]]:
        """What the visitor can do about a table."""
        is_own = bool(room.seat_of(self._visit.visitor))
        if is_own or room.free_seats:
            label = "Back to your seat" if is_own else "Take a seat"
            yield Button(label, "open"), self.bar_key("select", "sit down", "open")
        if not is_own:
            yield Button("Watch", "watch"), BarKey("w", "watch", "watch")
        if room.may_close(self._visit.visitor):
            yield Button("Close", "close_table"), BarKey("x", "close", "close_table")
        yield Button("Rules", "help"), self.bar_key("help", "rules", "help")

    # Choosing.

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


def _names_at(room: Room) -> str:
    """Where the names do not all fit, the first is followed by the number of the others."""
    names = [seat.name for seat in room.people]
    everybody = ", ".join(names)
    return everybody if len(names) == 1 or cell_len(everybody) <= _NAMES_WIDTH else f"{names[0]} +{len(names) - 1}"


def _described(room: Room) -> list[Content]:
    who = [seat.name for seat in room.people]
    if computers := sum(bool(seat.level) for seat in room.seats):
        who.append(count(computers, "computer"))
    if not room.table:
        status = f"Waiting for {count(room.free_seats, 'more player')}."
    else:
        status = "The game is over." if room.is_finished else "They are playing."
    return [inked(f"{listed(who)}.", "text"), inked(status, "accent"), inked(room.options.in_words(), "muted")]
