"""What a table's owner may ask of it. A request raises `LobbyRefusal`, and a `why_not` returns its words or ""."""

from __future__ import annotations

from typing import Any, NamedTuple

from cardtui.engine.words import count, listed
from cardtui.games import Game
from cardtui.play.setup import Setup
from cardtui.server.lobby import players
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.visitors import LobbyRefusal, Visitor, refuse_if


class Removable(NamedTuple):
    id: str
    name: str


def is_owner(room: Room, visitor: Visitor) -> bool:
    return bool(room.owner and room.owner.visitor is visitor)


# Starting.


def may_start(room: Room, visitor: Visitor) -> bool:
    """The owner may start the game. So may any other player, once the owner has not answered a nudge."""
    return is_owner(room, visitor) or (bool(room.seat_number_of(visitor)) and room.owner in room.absences.overdue)


def fill_with_computers(room: Room, visitor: Visitor) -> None:
    _require_may_start(room, visitor)
    for seat in room.seats:
        if seat.is_free:
            seat.level = room.options.setup.level
    players.ask_for_next_deal(room, visitor)


def can_do_with_fewer(room: Room) -> bool:
    return room.options.game.has_a_choice_of_seats and 0 < room.free_seats < len(room.seats) - 1


def drop_free_seats(room: Room, visitor: Visitor) -> None:
    _require_may_start(room, visitor)
    if room.free_seats and not can_do_with_fewer(room):
        is_fixed = not room.options.game.has_a_choice_of_seats
        raise LobbyRefusal("This game needs every seat." if is_fixed else "A game needs two players.")
    if room.free_seats:
        room.seats = [seat for seat in room.seats if not seat.is_free]
        setup = room.options.setup._replace(options={**room.options.setup.options, "players": len(room.seats)})
        room.options = room.options._replace(setup=setup)
    players.ask_for_next_deal(room, visitor)


def _require_may_start(room: Room, visitor: Visitor) -> None:
    if room.table:
        raise LobbyRefusal("The game has begun already.")
    if not may_start(room, visitor):
        raise LobbyRefusal("Only the table's owner can start the game, unless they do not answer a nudge.")


# Changing the table.


def why_not_change(room: Room, visitor: Visitor) -> str:
    if not is_owner(room, visitor):
        return "Only the table's owner can change it."
    return "The table can be changed once this game is over." if room.game_in_play else ""


def _staying(room: Room) -> int:
    """How many seats a changed table needs for the people who are at it."""
    return sum(not seat.stepped_out for seat in room.people)


def _seat_counts(game: Game[Any]) -> list[int]:
    choices = [choice for rule in game.rules.house_rules if rule.name == "players" for choice in rule.choices]
    return list(map(int, choices)) or [game.rules().seats]


def has_seats_for_all(room: Room, game: Game[Any]) -> bool:
    return max(_seat_counts(game)) >= _staying(room)


def options_for(room: Room, game: Game[Any], preferred: Setup) -> TableOptions:
    """What to propose for a change to this game: the table as it is, with as near as possible the same seats."""
    setup = room.options.setup if game is room.options.game else preferred
    wanted = _staying(room) + room.computers + (room.free_seats if game is room.options.game else 0)
    seats = min(_seat_counts(game), key=lambda seats: abs(seats - wanted))
    if game.has_a_choice_of_seats:
        setup = setup._replace(options={**setup.options, "players": seats})
    computers = room.computers if seats == wanted else seats - _staying(room)
    return room.options._replace(game=game, setup=TableOptions.like(game, setup).setup, computers=computers)


def change(room: Room, visitor: Visitor, options: TableOptions) -> None:
    """The code, the chat and tonight's score stay. Nothing is dealt until the others have seen the change."""
    refuse_if(why_not_change(room, visitor))
    if _staying(room) > options.rules.seats:
        raise LobbyRefusal(
            f"{_staying(room)} people are seated, and that game has {count(options.rules.seats, 'seat')}."
        )
    room.clear_table()
    room.options = options
    room.lay_seats(room.people, options)
    for seat in room.people:
        seat.ready = seat.visitor is visitor
    room.chat.note(f"{visitor.name} changes the table to {options.game.title}.")
    room.update()


# Removing somebody.


def removable(room: Room, visitor: Visitor) -> list[Removable]:
    """The player in the first seat cannot be removed, or a latecomer could take the table while they are away."""
    if not is_owner(room, visitor):
        return []
    seated = (Removable(seat.holder, seat.name) for seat in room.people[1:] if not room.is_banned(seat))
    everybody = dict.fromkeys((*seated, *(Removable(watcher.id, watcher.name) for watcher in room.watchers)))
    return [each for each in everybody if each.id not in (visitor.id, room.people[0].holder)]


def remove(room: Room, visitor: Visitor, person: Removable) -> None:
    if person not in removable(room, visitor):
        raise LobbyRefusal(f"{person.name} cannot be removed: they have left, or you no longer own the table.")
    room.chat.note(f"{visitor.name} removes {person.name} from the table.")
    ban(room, person.id)


def ban(room: Room, id: str) -> None:
    """Send somebody away until they are invited. The computer plays their seat to the end of the game or match."""
    seats = [seat for seat in room.people if seat.belongs_to(id)]
    ids = {id, *(seat.holder for seat in seats), *(seat.member for seat in seats if seat.member)}
    sent_away = [each for each in room.present if each.id in ids]
    room.banned.extend(ids.difference(room.banned))
    room.watchers = [each for each in room.watchers if each.id not in ids]
    for each in ids.intersection(room.regulars):
        room.regulars.remove(each)
    for seat in seats:
        seat.visitor, seat.code, seat.nudged_at, seat.stepped_out, seat.stand_in = None, "", None, True, True
        if not room.table:
            room.free(seat)
    for visitor in sent_away:
        visitor.on_change()
    room.update()


# Closing the table.


def may_close(room: Room, visitor: Visitor) -> bool:
    """Only the first player may close the table, whether or not they are here, so that no latecomer can end it."""
    return bool(room.people) and room.people[0] is room.seat_of(visitor)


def why_not_close(room: Room, visitor: Visitor) -> str:
    if not may_close(room, visitor):
        return "Only the player in the first seat can close the table."
    others = [seat for seat in room.people[1:] if not seat.stand_in]
    playing = [seat.name for seat in others if seat.visitor or room.absences.has_just_lost_link(seat)]
    if playing and room.table and not room.is_finished:
        return f"The table cannot be closed while others are playing at it: {listed(playing)}."
    return ""


def closing_would_resign(room: Room) -> bool:
    """Whether the first player is in a game that has begun. Closing the table must not dodge its loss."""
    table, first = room.game_in_play, room.seats.index(room.people[0]) + 1
    if not (table and table.match.at):
        return False
    return first in room.participation.seen.difference(table.match.state.out, room.participation.resigned)


def close(room: Room, visitor: Visitor) -> None:
    refuse_if(why_not_close(room, visitor))
    if closing_would_resign(room):
        room.participation.resigned.append(room.seats.index(room.people[0]) + 1)
    if (table := room.game_in_play) and table.match.at:
        room.record_result(table)
    room.close(f"Table {room.code} is closed.")
