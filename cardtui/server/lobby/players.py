"""What a player may ask of their table. A request raises `LobbyRefusal`, and a `why_not` returns its words or ""."""

from __future__ import annotations

from cardtui.engine.words import listed
from cardtui.play.table import Table
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.visitors import SEAT_CODE, Visitor, new_code, refuse_if
from cardtui.settings.names import name_from

ONLY_WATCHING = "You are only watching."


def say(room: Room, visitor: Visitor, text: str) -> None:
    seat = room.seat_occupied_by(visitor)
    # A watcher's name goes in brackets, which no name has, so that a watcher cannot pass for a player.
    room.chat.say(seat.name if seat else f"({name_from(visitor.name[:8])})", text)
    room.update()


def why_not_nudge(room: Room, visitor: Visitor) -> str:
    if not (asker := room.seat_occupied_by(visitor)):
        return ONLY_WATCHING
    overdue = [seat for seat in room.absences.overdue if seat is not asker]
    if overdue and room.free_seats:
        return f"{overdue[0].name} has not answered, so you can start the game."
    is_anyone_idle = any(seat is not asker for seat in room.absences.idle)
    return "" if is_anyone_idle or overdue else room.absences.why_too_soon(asker)


def nudge_or_stand_in(room: Room, visitor: Visitor) -> None:
    """Nudge the players who are idle, and let the computer stand in for those who are overdue."""
    refuse_if(why_not_nudge(room, visitor))
    asker = room.seats[room.seat_number_of(visitor) - 1]
    idle = [seat for seat in room.absences.idle if seat is not asker]
    overdue = [seat for seat in room.absences.overdue if seat is not asker]
    for seat in idle:
        seat.nudged_at = room.scheduler.now()
        room.chat.note(f"{asker.name} nudges {seat.name}: are you there?")
    for seat in overdue:
        seat.stand_in = True
        room.chat.note(f"The computer stands in for {seat.name}.")
    room.update()


def give_seat_to_computer(room: Room, visitor: Visitor) -> None:
    """Let the computer stand in for this visitor until they come back."""
    if seat := room.seat_occupied_by(visitor):
        seat.stand_in = True


def why_not_next_deal(room: Room, visitor: Visitor) -> str:
    if not room.seat_number_of(visitor):
        return "The players decide whether to go on."
    return "The next deal comes when this one is over." if room.game_in_play else ""


def ask_for_next_deal(room: Room, visitor: Visitor) -> None:
    """The deal comes once all the players who are here have asked."""
    refuse_if(why_not_next_deal(room, visitor))
    if (seat := room.seat_occupied_by(visitor)) and not seat.ready:
        seat.ready = True
        if unready := [other.name for other in room.unready]:
            room.chat.note(f"{seat.name} is ready to go on. Waiting for {listed(unready)}.")
    room.update()


def why_not_resign(room: Room, visitor: Visitor) -> str:
    if not (number := room.seat_number_of(visitor)):
        return ONLY_WATCHING
    table = room.game_in_play
    return "" if table and number in _still_playing(room, table) else "You are not playing just now."


def resign(room: Room, visitor: Visitor) -> None:
    """The computer plays the seat to the end. If that would leave nothing to play for, the game ends at once."""
    refuse_if(why_not_resign(room, visitor))
    table = room.game_in_play
    assert table
    number = room.seat_number_of(visitor)
    room.participation.seen.add(number)
    room.participation.resigned.append(number)
    news, others = f"{room.seats[number - 1].name} resigns.", _still_playing(room, table)
    if len(others) < 2 or all(room.seats[other - 1].level for other in others):
        winners = [room.seats[winner - 1].name or "The computer" for winner in room.participation.winners(table)]
        news += f" {winners[0]} wins." if winners else ""
        room.record_result(table)
        room.clear_table()
    room.chat.note(news)
    room.update()


def _still_playing(room: Room, table: Table) -> set[int]:
    return set(range(1, len(room.seats) + 1)).difference(table.match.state.out, room.participation.resigned)


def code_for_moving(room: Room, visitor: Visitor) -> str:
    """The code with which any connection can take this visitor's seat over."""
    seat = room.seat_occupied_by(visitor)
    refuse_if("" if seat else ONLY_WATCHING)
    assert seat
    seat.code = seat.code or new_code(SEAT_CODE)
    room.update()
    return seat.code
