"""The part of the club menu that is about the visitor's own shared table."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from cardtui import games
from cardtui.play.replies import CANCEL, Answer, Question
from cardtui.play.setup import Setup
from cardtui.server.lobby import owner, players
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.visitors import Visitor
from cardtui.ui.dialogs.lobby import LobbyDialogs
from cardtui.ui.dialogs.open_table import OpenTableDialog
from cardtui.ui.dialogs.palette import choose
from cardtui.ui.screens.page import PaletteCommand

BACK = Answer("Back", action="cancel")


class TableDialogs(LobbyDialogs):
    def answers(self, room: Room) -> Iterator[Answer]:
        visitor, is_seated = self._visit.visitor, bool(self._visit.seat)
        if not is_seated and room.has_a_seat_for(visitor):
            yield Answer("Take a seat", partial(self.join, room.code), "t")
        if not owner.why_not_change(room, visitor):
            yield Answer("Change the game, rules or seats", partial(self.change, room), "c")
        if is_seated:
            yield Answer("Invite somebody", partial(self.choose_whom_to_invite, room), "i")
        if not players.why_not_resign(room, visitor):
            yield Answer("Resign", partial(self._ask_to_resign, room), "r")
        if owner.removable(room, visitor):
            yield Answer("Remove somebody", partial(self._choose_whom_to_remove, room), "x")
        if is_seated:
            yield Answer("Move my seat to another computer", partial(self._move_seat, room), "m")

    # Changing the table.

    def change(self, room: Room) -> None:
        if refusal := owner.why_not_change(room, self._visit.visitor):
            self._context.tell(refusal)
            return
        choices = [game for game in games.multiplayer_games() if owner.has_seats_for_all(room, game)]
        answers = [Answer(game.title, partial(self._choose_rules, room, game)) for game in choices]
        text = ["The code, the chat and tonight's score stay. Which game?"]
        if room.table and room.table.awaits_next_round:
            text.insert(0, "This ends the match.")
        chosen = choices.index(room.options.game) if room.options.game in choices else 0
        self._context.navigator.open(Question("Change the table", text, [*answers, CANCEL], chosen))

    def _choose_rules(self, room: Room, game: games.Game[Any]) -> None:
        def change(options: TableOptions | None) -> None:
            if options:
                self._attempt(partial(owner.change, room, self._visit.visitor, options))

        options = owner.options_for(room, game, Setup.preferred(game, self._context.settings))
        self._app.push_screen(OpenTableDialog(self._context, options, "Change the table"), change)

    # People.

    def choose_whom_to_invite(self, room: Room) -> None:
        seated = {visitor.id for visitor in room.present}
        others = [other for other in self._visit.lobby.presence.others(self._visit.visitor) if other.id not in seated]
        if others:
            commands = [PaletteCommand(other.name, partial(self.invite, other)) for other in others]
            choose(self._app, self._context, "Invite whom?", commands)
        else:
            text = [
                "Nobody else is connected. Send a friend this line:",
                f"{self._visit.lobby.ssh_command} join {room.code}",
            ]
            self._context.navigator.open(Question("Invite somebody", text, [BACK]))

    def invite(self, friend: Visitor) -> None:
        self._attempt(partial(self._visit.invite, friend))

    def _choose_whom_to_remove(self, room: Room) -> None:
        people = owner.removable(room, self._visit.visitor)
        commands = [PaletteCommand(person.name, partial(self._ask_to_remove, room, person)) for person in people]
        choose(self._app, self._context, "Remove whom?", commands)

    def _ask_to_remove(self, room: Room, person: owner.Removable) -> None:
        text = "They can come back only if you invite them. If they are playing, the computer stands in."
        remove = partial(self._attempt, partial(owner.remove, room, self._visit.visitor, person))
        answers = [Answer(f"Remove {person.name}", remove, key="y"), CANCEL]
        self._context.navigator.open(Question(f"Remove {person.name}?", [text], answers, chosen=1))

    def _ask_to_resign(self, room: Room) -> None:
        text = "You come last in this game, and keep your seat for the next."
        resign = partial(self._attempt, partial(players.resign, room, self._visit.visitor))
        answers = [Answer("Resign", resign, key="y"), Answer("Play on", action="cancel")]
        self._context.navigator.open(Question("Resign?", [text], answers, chosen=1))

    def _move_seat(self, room: Room) -> None:
        def show_code() -> None:
            line = f"{self._visit.lobby.ssh_command} join {players.code_for_moving(room, self._visit.visitor)}"
            text = ["Run this on the other computer:", line, "Whoever has this line can take your seat."]
            self._context.navigator.open(Question("Move your seat", text, [BACK]))

        self._attempt(show_code)
