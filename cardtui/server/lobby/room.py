"""A shared table from its opening to its last rematch: who has which seat, who is here, and what is dealt next."""

from __future__ import annotations

import logging
import secrets
import time
from collections.abc import Callable
from typing import Any

from cardtui.engine import Match
from cardtui.engine.words import capitalised, listed
from cardtui.games.rounds import Rounds
from cardtui.play.bots import PACES
from cardtui.play.dealer import deal_in_secret
from cardtui.play.game_info import GameInfo
from cardtui.play.scheduler import Scheduler
from cardtui.play.seats import WATCHER, Seat
from cardtui.play.setup import weakest
from cardtui.play.table import Table, TableChange
from cardtui.server.lobby.absences import Absences
from cardtui.server.lobby.chat import Chat
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.turn_limit import TurnLimit
from cardtui.server.lobby.visitors import SEAT_CODE, LobbyRefusal, RoomSeat, Visitor, new_code
from cardtui.settings.names import name_from

log = logging.getLogger("cardtui")


class Room:
    """The seats, chat and current game of one shared table.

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
        self.code, self.options = code, options
        self.seats = [RoomSeat() for _ in range(options.rules.seats - options.computers)]
        self.seats += [RoomSeat(level=options.setup.level) for _ in range(options.computers)]
        self.watchers: list[Visitor] = []
        self.chat = Chat(scheduler.now)
        self.table: Table | None = None
        self.leader = secrets.randbelow(len(self.seats))
        """The index of the seat that led the latest deal.

        It moves on with each deal, so that each seat leads in turn.
        """
        self.opened_from = ""
        self.last_used = time.time()
        self.turn_limit = TurnLimit(options.turn_limit, scheduler, self._time_passes)
        self.absences = Absences(wait_seconds, scheduler, self.refresh_screens)
        self.is_closed = False
        self._scheduler, self._changed = scheduler, changed
        scheduler.on_trouble = self._tell_trouble

    # Who has which seat.

    @property
    def people(self) -> list[RoomSeat]:
        return [seat for seat in self.seats if seat.holder]

    @property
    def present(self) -> list[Visitor]:
        return [*(seat.visitor for seat in self.seats if seat.visitor), *self.watchers]

    @property
    def owner(self) -> RoomSeat | None:
        """The seat of the player who came first, among those who are here."""
        return min(self.people, key=lambda seat: seat.is_away, default=None)

    @property
    def free_seats(self) -> int:
        return sum(seat.is_free for seat in self.seats)

    @property
    def is_finished(self) -> bool:
        return bool(self.table and self.table.match.outcome and not self.table.awaits_next_round)

    def seat_of(self, visitor: Visitor) -> RoomSeat | None:
        """The seat that is kept for this visitor, wherever they are now."""
        return next((seat for seat in self.seats if seat.holder == visitor.id), None)

    def seat_occupied_by(self, visitor: Visitor) -> RoomSeat | None:
        """The seat in which this connection sits now."""
        return next((seat for seat in self.seats if seat.visitor is visitor), None)

    def seat_number_of(self, visitor: Visitor) -> int:
        """The number of the seat in which this connection sits, or `WATCHER`."""
        return next((number for number, seat in enumerate(self.seats, 1) if seat.visitor is visitor), WATCHER)

    # Coming and going.

    def take_seat(self, visitor: Visitor, kept: RoomSeat | None = None) -> None:
        """Put a visitor in their own seat, or in the `kept` one whose code they know, or in the first free one."""
        seat = self.seat_of(visitor) or kept
        if seat:
            stale = seat.visitor
            self.chat.note(f"{seat.name} is back.")
        elif seat := next((seat for seat in self.seats if seat.is_free), None):
            stale, seat.name = None, self._unique_name(visitor.name)
            self.chat.note(f"{seat.name} sits down.")
        else:
            own = " If one is yours, join with the seat's code in place of the table's." if visitor.is_guest else ""
            raise LobbyRefusal(f"Every seat is taken, but you can: watch {self.code}.{own}")
        seat.holder, seat.visitor, seat.stepped_out, seat.stand_in = visitor.id, visitor, False, False
        seat.quiet_since, seat.nudged_at = self._scheduler.now(), None
        if visitor.is_guest and not seat.code:
            seat.code = new_code(SEAT_CODE)
        if stale and stale is not visitor:
            stale.on_replaced()
        log.info("table %s: %s has a seat", self.code, seat.name)
        self._update()

    def admit_watcher(self, visitor: Visitor) -> None:
        self.watchers.append(visitor)
        self._update()

    def leave(self, visitor: Visitor, on_purpose: bool) -> None:
        """A seat that is left on purpose before the first deal is freed, unless it is the only player's."""
        if visitor in self.watchers:
            self.watchers.remove(visitor)
        elif seat := self.seat_occupied_by(visitor):
            seat.visitor, seat.stepped_out = None, on_purpose
            seat.quiet_since, seat.nudged_at = self._scheduler.now(), None
            self.chat.note(f"{seat.name} has left the table." if on_purpose else f"{seat.name}'s link is cut.")
            if on_purpose and not self.table and len(self.people) > 1:
                self._free(seat)
        self._update()

    def give_up_waiting_seat(self, visitor: Visitor) -> None:
        """Free a seat that the visitor has left before the first deal. The table stays, for those who have its code."""
        seat = self.seat_of(visitor)
        if seat and seat.stepped_out and not self.table:
            self._free(seat)
            self._update()

    def _free(self, seat: RoomSeat) -> None:
        self.seats.remove(seat)
        self.seats.insert(sum(not other.level for other in self.seats), RoomSeat())

    def note_input(self, visitor: Visitor) -> None:
        """Note a key or a mouse event. It shows that the visitor is here, and takes their seat back from a stand-in."""
        if not (seat := self.seat_occupied_by(visitor)):
            return
        was_idle, was_nudged = seat in self.absences.idle, seat.nudged_at is not None
        seat.quiet_since, seat.nudged_at = self._scheduler.now(), None
        if was_nudged:
            seat.stand_in = False
            self.chat.note(f"{seat.name} is back.")
        if was_idle or was_nudged:
            self._update()

    def may_close(self, visitor: Visitor) -> bool:
        """Only the first player may close the table, whether or not they are here, so that no latecomer can end it."""
        return bool(self.people) and self.people[0].holder == visitor.id

    def why_not_close(self, visitor: Visitor) -> str:
        if not self.may_close(visitor):
            return "Only the player in the first seat can close the table."
        others = [seat for seat in self.people[1:] if not seat.stand_in]
        playing = [seat.name for seat in others if seat.visitor or self.absences.has_just_lost_link(seat)]
        if playing and self.table and not self.is_finished:
            return f"The table cannot be closed while others are playing at it: {listed(playing)}."
        return ""

    def close(self, visitor: Visitor) -> None:
        """End the table for good. Those who are at it find that it `is_closed`."""
        if refusal := self.why_not_close(visitor):
            raise LobbyRefusal(refusal)
        self.is_closed = True
        self.turn_limit.follow(None)
        self.absences.follow([])
        self._changed(self)
        self.refresh_screens()

    # Requests from the visitors who are at the table.

    def may_start(self, visitor: Visitor) -> bool:
        """The owner may start the game. So may any other player, once the owner has not answered a nudge."""
        if not (self.seat_number_of(visitor) and self.owner):
            return False
        return self.owner.visitor is visitor or self.owner in self.absences.overdue

    def fill_with_computers(self, visitor: Visitor) -> None:
        self._require_may_start(visitor)
        for seat in self.seats:
            if seat.is_free:
                seat.level = self.options.setup.level
        self._update()

    @property
    def can_do_with_fewer(self) -> bool:
        return self.options.game.has_a_choice_of_seats and 0 < self.free_seats < len(self.seats) - 1

    def drop_free_seats(self, visitor: Visitor) -> None:
        self._require_may_start(visitor)
        if not self.can_do_with_fewer:
            is_fixed = not self.options.game.has_a_choice_of_seats
            raise LobbyRefusal("This game needs every seat." if is_fixed else "A game needs two players.")
        self.seats = [seat for seat in self.seats if not seat.is_free]
        setup = self.options.setup._replace(options={**self.options.setup.options, "players": len(self.seats)})
        self.options = self.options._replace(setup=setup)
        self._update()

    def _require_may_start(self, visitor: Visitor) -> None:
        if self.table:
            raise LobbyRefusal("The game has begun already.")
        if not self.may_start(visitor):
            raise LobbyRefusal("Only the table's owner can start the game, unless they do not answer a nudge.")

    def say(self, visitor: Visitor, text: str) -> None:
        seat = self.seat_occupied_by(visitor)
        # A watcher's name goes in brackets, which no name has, so that a watcher cannot pass for a player.
        self.chat.say(seat.name if seat else f"({name_from(visitor.name[:8])})", text)
        self._update()

    def why_not_nudge(self, visitor: Visitor) -> str:
        if not (asker := self.seat_occupied_by(visitor)):
            return "You are only watching."
        overdue = [seat for seat in self.absences.overdue if seat is not asker]
        if overdue and not self.table:
            return f"{overdue[0].name} has not answered, so you can start the game."
        is_anyone_idle = any(seat is not asker for seat in self.absences.idle)
        return "" if is_anyone_idle or overdue else self.absences.why_too_soon(asker)

    def nudge_or_stand_in(self, visitor: Visitor) -> None:
        """Nudge the players who are idle, and let the computer stand in for those who are overdue."""
        if refusal := self.why_not_nudge(visitor):
            raise LobbyRefusal(refusal)
        asker = self.seats[self.seat_number_of(visitor) - 1]
        idle = [seat for seat in self.absences.idle if seat is not asker]
        overdue = [seat for seat in self.absences.overdue if seat is not asker]
        for seat in idle:
            seat.nudged_at = self._scheduler.now()
            self.chat.note(f"{asker.name} nudges {seat.name}: are you there?")
        for seat in overdue:
            seat.stand_in = True
            self.chat.note(f"The computer stands in for {seat.name}.")
        self._update()

    def give_seat_to_computer(self, visitor: Visitor) -> None:
        """Let the computer stand in for this visitor until they come back."""
        if seat := self.seat_occupied_by(visitor):
            seat.stand_in = True

    def why_not_next_deal(self, visitor: Visitor) -> str:
        if not self.seat_number_of(visitor):
            return "The players decide whether to go on."
        return "" if self.table and self.table.match.outcome else "The next deal comes when this one is over."

    def ask_for_next_deal(self, visitor: Visitor) -> None:
        """The deal comes once all the players who are here have asked."""
        if refusal := self.why_not_next_deal(visitor):
            raise LobbyRefusal(refusal)
        if (seat := self.seat_occupied_by(visitor)) and not seat.ready:
            seat.ready = True
            if unready := [other.name for other in self._unready()]:
                self.chat.note(f"{seat.name} is ready to go on. Waiting for {listed(unready)}.")
        self._update()

    # The game.

    def set_match(self, match: Match[Any], rounds: Rounds, seconds: float = 0) -> Table:
        """Put a deal on the table: a new one, or one that was saved."""
        options = self.options
        seats = tuple(Seat(seat.name, bool(seat.level), seat.level) for seat in self.seats)
        info = GameInfo(weakest(options.game, seats), seconds=seconds, title=f"join {self.code}", rounds=rounds)
        info.shared, info.allows_hints = True, options.hints
        self.table = Table(
            options.game, match, info, seats, scheduler=self._scheduler, pace=lambda: PACES[options.pace]
        )
        self.table.listen(self._table_changed)
        return self.table

    def _deal(self) -> None:
        rules, last = self.options.rules, self.table
        rounds = Rounds.begin(rules, self.options.setup.rounds)
        if last and last.awaits_next_round:
            rules, rounds = last.next_round_rules, last.finished_rounds
        self.leader = (self.leader + 1) % rules.seats
        self.set_match(rounds.carried_into(deal_in_secret(rules, self.leader)), rounds)
        for seat in self.seats:
            seat.ready = False
        label = f"{rounds.name} {rounds.number}" if rounds.target else rounds.label(rounds.number)
        self.chat.note(f"{capitalised(label)} is dealt." if rounds.is_match else "The cards are dealt.")
        log.info("table %s: %s is dealt", self.code, label)

    def _free_seats_for_rematch(self) -> None:
        """Free the seats of players who left after the game ended. The table then waits to fill up again."""
        if any(seat.stepped_out for seat in self.seats):
            self.seats = [RoomSeat() if seat.stepped_out else seat for seat in self.seats]
            self.table = None
            self.turn_limit.follow(None)

    def _is_time_to_deal(self) -> bool:
        if not self.table:
            return not self.free_seats
        return self._is_next_deal_wanted() and not self._unready()

    def _is_next_deal_wanted(self) -> bool:
        return any(seat.ready for seat in self.people if seat.visitor)

    def _unready(self) -> list[RoomSeat]:
        return [seat for seat in self.people if seat.visitor and not (seat.ready or seat.stand_in)]

    def _table_changed(self, change: TableChange) -> None:
        if self.table and self.table.match.outcome:
            log.info("table %s: round %d is over", self.code, self.table.info.rounds.number)
        self._update()

    def _time_passes(self) -> None:
        if self.table and self.turn_limit.is_up and self.table.people_to_move:
            for number in self.table.people_to_move:
                self.chat.note(f"{self.seats[number - 1].name}'s time is up: the computer plays this turn.")
            self._update()
        else:
            self.refresh_screens()

    def _tell_trouble(self, notice: str) -> None:
        self.chat.note(notice)
        self.refresh_screens()

    def _update(self) -> None:
        """Call this after any change. It deals if that is due, updates the timers, and tells the lobby and screens."""
        if self.is_closed:
            return
        if self.is_finished and self._is_time_to_deal():
            self._free_seats_for_rematch()
        if self._is_time_to_deal():
            self._deal()
        if self.table:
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
        stand_ins = {number for number, seat in seated.items() if seat.stand_in}
        table.tags = {number: "away" for number, seat in seated.items() if seat.is_away}
        table.tags |= dict.fromkeys(stand_ins, "stand-in")
        table.stand_in_for(frozenset(stand_ins.union(table.seats_to_move) if self.turn_limit.is_up else stand_ins))

    def _awaited(self) -> list[RoomSeat]:
        """The players who hold up another player who is here."""
        here = [seat for seat in self.people if seat.visitor]
        if not self.table:
            awaited = here[:1]
        elif self.table.match.outcome:
            awaited = self._unready() if self._is_next_deal_wanted() else []
        else:
            awaited = [seat for seat in self.people if seat.is_away and not seat.stand_in]
            to_move = (self.seats[number - 1] for number in self.table.people_to_move)
            awaited += [seat for seat in to_move if seat.visitor]
        return [seat for seat in awaited if any(other is not seat for other in here)]

    def _unique_name(self, name: str) -> str:
        taken = {seat.name.casefold() for seat in self.seats}
        names = (name, *(name_from(name, f" {number}") for number in range(2, len(self.seats) + 2)))
        return next(name for name in names if name.casefold() not in taken)
