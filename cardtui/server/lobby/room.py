"""A shared table from its opening to its closing: who comes and goes, what is dealt next, and each game's result."""

from __future__ import annotations

import logging
import secrets
import time
from collections.abc import Callable
from typing import Any

from cardtui.engine import Match
from cardtui.engine.words import capitalised, count
from cardtui.games.rounds import Rounds
from cardtui.play.bots import PACES
from cardtui.play.dealer import deal_in_secret
from cardtui.play.game_info import GameInfo
from cardtui.play.scheduler import Scheduler
from cardtui.play.seats import Seat
from cardtui.play.setup import weakest
from cardtui.play.table import Table, TableChange
from cardtui.server.club.past_games import FinishedGame
from cardtui.server.lobby.absences import Absences
from cardtui.server.lobby.chat import Chat
from cardtui.server.lobby.participation import Participation
from cardtui.server.lobby.seating import Seating
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.tonight import Tonight
from cardtui.server.lobby.turn_limit import TurnLimit
from cardtui.server.lobby.visitors import SEAT_CODE, LobbyRefusal, RoomSeat, Visitor, new_code

log = logging.getLogger("cardtui")


class Room(Seating):
    """The seats, chat and current game of one shared table. `owner.py` and `players.py` hold what may be asked of it.

    Its methods raise `LobbyRefusal` for what is not allowed.
    """

    def __init__(
        self,
        code: str,
        options: TableOptions,
        scheduler: Scheduler,
        wait_seconds: float,
        changed: Callable[[Room], object],
    ) -> None:
        """`wait_seconds` is how long a person must be away or idle before the others may act on it."""
        super().__init__(options)
        self.code, self.options, self.scheduler = code, options, scheduler
        self.chat = Chat(scheduler.now)
        self.table: Table | None = None
        self.participation, self.tonight = Participation(), Tonight()
        self.new_results: list[FinishedGame] = []
        """The results that the lobby has yet to pass to the club."""
        self.unrecorded: list[FinishedGame] = []
        """The results that the club's file may not have yet. They are saved with the table until it has."""
        self.leader = secrets.randbelow(len(self.seats))
        """The index of the seat that led the latest deal. It moves on with each deal."""
        self.opened_from = ""
        self.last_used = time.time()
        self.turn_limit = TurnLimit(lambda: self.options.turn_limit, scheduler, self._time_passes)
        self.absences = Absences(wait_seconds, scheduler, self.refresh_screens)
        self.closed_because = ""
        """Once the table is closed, this is what those at it are told."""
        self._changed = changed
        scheduler.on_trouble = self._tell_trouble

    @property
    def is_closed(self) -> bool:
        return bool(self.closed_because)

    @property
    def game_in_play(self) -> Table | None:
        return self.table if self.table and not self.table.match.outcome else None

    @property
    def is_finished(self) -> bool:
        return bool(self.table and self.table.match.outcome and not self.table.awaits_next_round)

    @property
    def has_a_group(self) -> bool:
        """Whether a group has finished a game here, and so may come back."""
        return bool(self.tonight.last_game) and len(self.regulars) > 1

    def is_known_to(self, visitor: Visitor) -> bool:
        """Whether the visitor may be told of this table, and needs no code to find it."""
        return self.options.listed or bool(self.seat_of(visitor)) or visitor.id in self.regulars

    # Coming and going.

    def take_seat(self, visitor: Visitor, kept: RoomSeat | None = None) -> None:
        """Put a visitor in their own seat, the `kept` one whose code they know, a free one, or the computer's."""
        seat = self.seat_of(visitor) or kept or self._seat_for_newcomer(visitor)
        stale, is_computers = seat.visitor, bool(seat.level)
        if seat.holder:
            self.chat.note(f"{seat.name} is back.")
        else:
            seat.name, seat.level, seat.ready = self.unique_name(visitor.name), "", not self.game_in_play
            self.chat.note(f"{seat.name} {'takes over from the computer' if is_computers else 'sits down'}.")
        seat.holder, seat.visitor, seat.stepped_out, seat.stand_in = visitor.id, visitor, False, False
        seat.member = seat.member or visitor.member
        seat.quiet_since, seat.nudged_at = self.scheduler.now(), None
        # Only a guest needs the code again. For anybody else it has moved the seat, and is used up.
        seat.code = (seat.code or new_code(SEAT_CODE)) if visitor.is_guest else ""
        if visitor in self.watchers:
            self.watchers.remove(visitor)
        if stale and stale is not visitor:
            stale.on_replaced()
        if is_computers and (table := self.game_in_play):
            self._take_over(table, self.seats.index(seat) + 1)
        log.info("table %s: %s has a seat", self.code, seat.name)
        self.update()

    def _seat_for_newcomer(self, visitor: Visitor) -> RoomSeat:
        """A free seat comes before the computer's, and one that is still playing before one that is out."""
        out = table.match.state.out if (table := self.game_in_play) else ()
        choices = [number for number, seat in enumerate(self.seats, 1) if not seat.holder]
        if not choices:
            own = " If one is yours, join with the seat's code in place of the table's." if visitor.is_guest else ""
            raise LobbyRefusal(f"Every seat is taken, but you can: watch {self.code}.{own}")
        return self.seats[min(choices, key=lambda number: (not self.seats[number - 1].is_free, number in out)) - 1]

    def _take_over(self, old: Table, taken: int) -> None:
        """The game goes on at a new `Table`, because every view is made for the seats' names."""
        if taken in old.match.state.out:
            return
        if taken in self.participation.stood_in:
            self.participation.late.add(taken)
        table = self.set_match(old.match.copy(), old.info.rounds, old.seconds)
        for number, moves in old.early_moves.waiting.items():
            for move in moves:
                table.early_moves.add(number, move)

    def admit_watcher(self, visitor: Visitor) -> None:
        self.watchers.append(visitor)
        self.update()

    def leave(self, visitor: Visitor, on_purpose: bool) -> None:
        """A seat that is left on purpose while nothing is dealt is freed, unless it is the only player's."""
        if visitor in self.watchers:
            self.watchers.remove(visitor)
        elif seat := self.seat_occupied_by(visitor):
            seat.visitor, seat.stepped_out = None, on_purpose
            seat.quiet_since, seat.nudged_at = self.scheduler.now(), None
            self.chat.note(f"{seat.name} has left the table." if on_purpose else f"{seat.name}'s link is cut.")
            if on_purpose and not self.table and len(self.people) > 1:
                self.free(seat)
        self.update()

    def give_up_waiting_seat(self, visitor: Visitor) -> None:
        """Free a seat that the visitor has left before the deal. The table stays, for those who have its code."""
        seat = self.seat_of(visitor)
        if seat and seat.stepped_out and not self.table:
            self.free(seat)
            self.update()

    def note_input(self, visitor: Visitor) -> None:
        """Note a key or a mouse event. It shows that the visitor is here, and takes their seat back from a stand-in."""
        if not (seat := self.seat_occupied_by(visitor)):
            return
        was_idle, was_nudged = seat in self.absences.idle, seat.nudged_at is not None
        seat.quiet_since, seat.nudged_at = self.scheduler.now(), None
        if was_nudged:
            seat.stand_in = False
            self.chat.note(f"{seat.name} is back.")
        if was_idle or was_nudged:
            self.update()

    def close(self, because: str) -> None:
        """End the table for good. Those who are at it find that it `is_closed`."""
        self.closed_because = because
        if self.table:
            self.table.stop()
        self.turn_limit.follow(None)
        self.absences.follow([])
        self._changed(self)
        self.refresh_screens()

    # Dealing.

    def set_match(self, match: Match[Any], rounds: Rounds, seconds: float = 0) -> Table:
        """Put a deal on the table: a new one, or one that was saved."""
        options = self.options
        seats = tuple(Seat(seat.name, bool(seat.level), seat.level) for seat in self.seats)
        info = GameInfo(weakest(options.game, seats), self.participation.id, seconds, title=f"join {self.code}")
        info.rounds, info.shared, info.allows_hints = rounds, True, options.hints
        if self.table:
            self.table.stop()
        self.table = Table(options.game, match, info, seats, scheduler=self.scheduler, pace=lambda: PACES[options.pace])
        self.table.listen(self._table_changed)
        return self.table

    def clear_table(self) -> None:
        """Go back to the waiting room. The seats of those who have left become free."""
        if self.table:
            self.table.stop()
        self.table = None
        self.turn_limit.follow(None)
        for seat in [seat for seat in self.people if seat.stepped_out]:
            self.free(seat)

    def _deal(self) -> None:
        rules, last = self.options.rules, self.table
        rounds = Rounds.begin(rules, self.options.setup.rounds)
        if last and last.awaits_next_round:
            rules, rounds = last.next_round_rules, last.finished_rounds
        self.leader, self.participation = (self.leader + 1) % rules.seats, Participation()
        self.set_match(rounds.carried_into(deal_in_secret(rules, self.leader)), rounds)
        for seat in self.people:
            seat.ready = False
        label = f"{rounds.name} {rounds.number}" if rounds.target else rounds.label(rounds.number)
        self.chat.note(f"{capitalised(label)} is dealt." if rounds.is_match else "The cards are dealt.")
        log.info("table %s: %s is dealt", self.code, label)

    @property
    def unready(self) -> list[RoomSeat]:
        """The players who are here, and have yet to ask for the next deal."""
        return [seat for seat in self.people if seat.visitor and not (seat.ready or seat.stand_in)]

    @property
    def _is_next_deal_wanted(self) -> bool:
        return not (self.free_seats or self.game_in_play) and any(seat.ready for seat in self.people if seat.visitor)

    @property
    def _is_time_to_deal(self) -> bool:
        return self._is_next_deal_wanted and not self.unready

    # Results.

    def record_result(self, table: Table) -> None:
        """Count the game as it stands, unless it has been counted."""
        if not self.participation.is_recorded:
            result = self.participation.result(table, self.seats, self.options)
            self.participation.is_recorded, self.tonight = True, self.tonight.after(result)
            self.new_results.append(result)
            for seat in self.people:
                if seat.member and not self.is_banned(seat):
                    self.add_regular(seat.member)
            log.info("table %s: round %d is over", self.code, table.info.rounds.number)

    def record_as_abandoned(self) -> None:
        """All who are still in an unfinished game have left it."""
        if (table := self.game_in_play) and table.match.at and self.participation.seen:
            self.participation.left |= self.participation.seen.difference(table.match.state.out)
            self.record_result(table)

    def _table_changed(self, change: TableChange) -> None:
        if change.kind == "moved" and not change.play:
            self.participation.stood_in.add(change.seat)
            seat = self.seats[change.seat - 1]
            # To be removed is not to leave, or an owner could win by it.
            if seat.stand_in:
                (self.participation.removed if self.is_banned(seat) else self.participation.left).add(change.seat)
        self.update()

    def _follow_game(self, table: Table) -> None:
        participation = self.participation
        if not table.match.outcome:
            here = {number for number, seat in enumerate(self.seats, 1) if seat.visitor and not seat.stand_in}
            playing = here.difference(table.match.state.out)
            participation.seen |= playing
            participation.left -= playing
            return
        self.record_result(table)
        table.info.notes = participation.why_not_rated(table, self.seats), self.tonight.words
        table.info.ruling = participation.ruling(table)

    # Keeping everything in step.

    def update(self) -> None:
        """Call this after any change. It deals if that is due, updates the timers, and tells the lobby and screens."""
        if self.is_closed:
            return
        if self.is_finished and self._is_time_to_deal and any(seat.stepped_out for seat in self.seats):
            self.clear_table()
        if self._is_time_to_deal:
            self._deal()
        if self.table:
            self._follow_game(self.table)
            self._keep_play_going(self.table)
        self.absences.follow(self._awaited())
        self.last_used = time.time()
        self._changed(self)
        self.refresh_screens()

    def refresh_screens(self) -> None:
        for visitor in self.present:
            visitor.on_change()

    def _keep_play_going(self, table: Table) -> None:
        # With no player here, a turn limit would play the whole game out.
        self.turn_limit.follow(table if any(seat.visitor for seat in self.seats) else None)
        seated = dict(enumerate(self.seats, 1))
        table.tags = {number: tag for number, seat in seated.items() if (tag := self._tag(table, number, seat))}
        stand_ins = {number for number, seat in seated.items() if seat.stand_in}.union(self.participation.resigned)
        table.stand_in_for(frozenset(stand_ins.union(table.seats_to_move) if self.turn_limit.is_up else stand_ins))

    def _tag(self, table: Table, number: int, seat: RoomSeat) -> str:
        """The word beside a seat's name. In a match, that place is needed for the points."""
        if number in self.participation.resigned:
            return "resigned"
        if seat.stand_in or seat.is_away:
            return "stand-in" if seat.stand_in else "away"
        wins = self.tonight.wins_of(seat.name)
        return count(wins, "win") if wins and not table.info.rounds.is_match else ""

    def _awaited(self) -> list[RoomSeat]:
        """The players who hold up another player who is here."""
        here = [seat for seat in self.people if seat.visitor]
        if self.free_seats:
            awaited = here[:1]
        elif not (table := self.game_in_play):
            awaited = self.unready if self._is_next_deal_wanted else []
        else:
            playing = (seat for number, seat in enumerate(self.seats, 1) if number not in self.participation.resigned)
            awaited = [seat for seat in playing if seat.is_away and not seat.stand_in]
            to_move = (self.seats[number - 1] for number in table.people_to_move)
            awaited += [seat for seat in to_move if seat.visitor]
        return [seat for seat in awaited if any(other is not seat for other in here)]

    def _time_passes(self) -> None:
        if self.table and self.turn_limit.is_up and self.table.people_to_move:
            for number in self.table.people_to_move:
                self.chat.note(f"{self.seats[number - 1].name}'s time is up: the computer plays this turn.")
            self.update()
        else:
            self.refresh_screens()

    def _tell_trouble(self, notice: str) -> None:
        self.chat.note(notice)
        self.refresh_screens()
