"""The menu that a server's visitor sees, which also lists the shared tables."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import Any, ClassVar

from rich.cells import cell_len
from textual.binding import Binding, BindingType
from textual.content import Content

from cardtui.engine.words import count, listed
from cardtui.games import Game
from cardtui.server.club.standings import Standing
from cardtui.server.lobby import owner
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.visit import Visit
from cardtui.ui.club.menu import ClubMenu, who_is_here
from cardtui.ui.context import Context
from cardtui.ui.screens.menu import MenuScreen
from cardtui.ui.screens.page import PaletteCommand
from cardtui.ui.widgets.bars import BarKey
from cardtui.ui.widgets.buttons import Button
from cardtui.ui.widgets.preview import Contents
from cardtui.ui.widgets.row_list import DIVIDER, Row
from cardtui.ui.widgets.text import inked

_NAMES_WIDTH = 16
"""The room for a table's players in the narrowest list."""
_BESIDE_NAMES = 24
"""The columns of the title bar that are not for the names of those who are here."""
_LOBBY_ACTIONS = {"t": ("Open a table", "open_table"), "c": ("Join by code", "by_code"), "m": ("My name", "rename")}
_CLUB_PAGES = {
    "W": ("Who is here", "who_is_here"),
    "S": ("Standings", "standings"),
    "B": ("Daily board", "daily_board"),
}


class LobbyScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, action) for key, (_, action) in (_LOBBY_ACTIONS | _CLUB_PAGES).items()),
        Binding("w", "watch"),
        Binding("x", "close_table"),
    ]

    def __init__(self, context: Context, visit: Visit, game: Game[Any] | None) -> None:
        self._visit = visit
        self._listed = self._listing()
        self._shared_standings: dict[str, Standing] = {}
        super().__init__(context, game)
        self._dialogs = ClubMenu(self.app, context, visit)
        if own := next((room for room in self._listed.values() if room.seat_of(visit.visitor)), None):
            self._list.highlighted = self._list.get_option_index(_id_of(own))

    def _listing(self) -> dict[str, Room]:
        return {_id_of(room): room for room in self._visit.lobby.listed_for(self._visit.visitor)}

    def _rows(self) -> list[Row]:
        tables = [
            Row(room.options.game.title, self._status_of(room), id, _names_at(room))
            for id, room in self._listed.items()
        ]
        actions = [Row(f"{key} {label}", id=action) for key, (label, action) in (_LOBBY_ACTIONS | _CLUB_PAGES).items()]
        return [*self._game_rows.rows(self._marks), DIVIDER, *tables, *actions, DIVIDER, *self._other_rows()]

    def _status_of(self, room: Room) -> str:
        if room.seat_of(self._visit.visitor):
            return "yours"
        if room.free_seats:
            return f"{room.free_seats} free"
        return "join" if room.has_a_seat_to_take else "watch"

    # Following the lobby.

    def on_mount(self) -> None:
        self._visit.lobby.listeners.add(self._lobby_changed)
        # The visitor has left their table since the list was made, and may have given up their seat.
        self._list_again()
        self.context.scheduler.in_background(self._visit.own_standings, self._show_standings)

    def _show_standings(self, standings: dict[str, Standing]) -> None:
        self._shared_standings = standings
        if standings and self.is_attached:
            self.show()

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
        self.title_bar.detail = self._who_is_here_briefly()
        super().show()

    def _who_is_here_briefly(self) -> str:
        """As many names as fit into the title bar, and the number of the others."""
        names = [other.name for other in self._visit.lobby.presence.others(self._visit.visitor)]
        room = self.window.width - cell_len(self.title_bar.corner) - _BESIDE_NAMES
        widths_so_far = accumulate(cell_len(f"{name}, ") for name in names)
        shown = sum(width <= room for width in widths_so_far)
        more = f" +{len(names) - shown}" if shown < len(names) else ""
        return f" · here: {', '.join(names[:shown])}{more}" if names else " · nobody else is here"

    def _shared_results(self, game: Game[Any]) -> str:
        standing = self._shared_standings.get(game.name)
        return standing.words if standing else ""

    def _contents(self) -> Contents:
        if self._chosen_id == "who_is_here":
            return Contents("Who is here", [inked(who_is_here(self._visit), "text")], [Button("List", "open")])
        if not (room := self._room):
            return super()._contents()
        buttons = [button for button, _ in self._ways_in(room)]
        return Contents(f"{self.game.title}, {room.code}", _described(room), buttons)

    def _keys(self) -> list[BarKey]:
        first, *others = [key for _, key in self._ways_in(room)] if (room := self._room) else super()._keys()
        return [first, self.bar_key("club", "club", "club"), *others]

    def _ways_in(self, room: Room) -> Iterator[tuple[Button, BarKey]]:
        """What the visitor can do about a table."""
        is_own = bool(room.seat_of(self._visit.visitor))
        if room.has_a_seat_for(self._visit.visitor):
            label = "Back to your seat" if is_own else "Take a seat"
            yield Button(label, "open"), self.bar_key("select", "sit down", "open")
        if not is_own:
            yield Button("Watch", "watch"), BarKey("w", "watch", "watch")
        if owner.may_close(room, self._visit.visitor):
            yield Button("Close", "close_table"), BarKey("x", "close", "close_table")
        yield Button("Rules", "help"), self.bar_key("help", "rules", "help")

    # Choosing.

    def action_table(self, code: str) -> None:
        if room := self._room:
            self._dialogs.go_to(room)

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

    def action_who_is_here(self) -> None:
        self._dialogs.who_is_here()

    def action_standings(self) -> None:
        self._dialogs.standings()

    def action_daily_board(self) -> None:
        self._dialogs.daily_board()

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
    return everybody if len(names) <= 1 or cell_len(everybody) <= _NAMES_WIDTH else f"{names[0]} +{len(names) - 1}"


def _described(room: Room) -> list[Content]:
    who = [seat.name for seat in room.people]
    if room.computers:
        who.append(count(room.computers, "computer"))
    if room.free_seats:
        status = f"Waiting for {count(room.free_seats, 'more player')}."
    else:
        status = "They are playing." if room.game_in_play else "They are between games."
        status += " You can take the computer's seat." if room.computers else ""
    return [
        inked(f"{listed(who) or 'Nobody is seated'}.", "text"),
        inked(status, "accent"),
        inked(room.options.in_words(), "muted"),
    ]
