"""A shared table from its opening to its last rematch: who has which seat, who is here, and what is dealt next."""

from __future__ import annotations

import logging
import secrets
import time
from collections.abc import Callable
from typing import Any

from cardtui.engine import Match
from cardtui.engine.words import capitalised, listed
from cardtui.play.bots import PACES
from cardtui.play.dealer import deal_in_secret
from cardtui.play.game_info import GameInfo
from cardtui.play.rounds import Rounds
from cardtui.play.scheduler import Scheduler
from cardtui.play.seats import WATCHER, Seat
from cardtui.play.setup import weakest
from cardtui.play.table import Table, TableChange
from cardtui.server.lobby.absences import Absences
from cardtui.server.lobby.chat import Chat
from cardtui.server.lobby.codes import SEAT_CODE, new_code
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.turn_limit import TurnLimit
from cardtui.server.lobby.visitors import LobbyRefusal, RoomSeat, Visitor
from cardtui.settings.names import name_from

log = logging.getLogger("cardtui")


class Room:
    """Its methods raise `TurnedAway` for what a visitor may not do."""

    def __init__(
        self,
        code: str,
        plan: TableOptions,
        scheduler: Scheduler,
        wait_seconds: float,
        changed: Callable[[Room], object],
    ) -> None:
        """`wait_seconds` is how long a person must be away or idle before the others may act on it."""
        self.code, self.plan = code, plan
        self.places = [RoomSeat() for _ in range(plan.rules.seats - plan.computers)]
        self.places += [RoomSeat(level=plan.setup.level) for _ in range(plan.computers)]
        self.watchers: list[Visitor] = []
        self.chat = Chat(scheduler.now)
        self.table: Table | None = None
        self.leader = secrets.randbelow(len(self.places))
        """Counts the deals, so that each seat leads in turn."""
        self.opened_from = ""
        self.last_used = time.time()
        self.turn_limit = TurnLimit(plan.turn_limit, scheduler, self._time_passes)
        self.absences = Absences(wait_seconds, scheduler, self.refresh_screens)
        self.is_closed = False
        self._scheduler, self._changed = scheduler, changed
        scheduler.on_trouble = self._tell_trouble

    # Who is where.

    @property
    def people(self) -> list[RoomSeat]:
        return [place for place in self.places if place.holder]

    @property
    def present(self) -> list[Visitor]:
        return [*(place.visitor for place in self.places if place.visitor), *self.watchers]

    @property
    def owner(self) -> RoomSeat | None:
        """The first to have come of those who are here."""
        return min(self.people, key=lambda place: place.is_away, default=None)

    @property
    def free_seats(self) -> int:
        return sum(place.is_free for place in self.places)

    @property
    def is_finished(self) -> bool:
        return bool(self.table and self.table.match.outcome and not self.table.awaits_next_round)

    def place_of(self, visitor: Visitor) -> RoomSeat | None:
        """The one that is kept for them, wherever they are now."""
        return next((place for place in self.places if place.holder == visitor.id), None)

    def seat_of(self, visitor: Visitor) -> int:
        """Where this connection sits."""
        return next((seat for seat, place in enumerate(self.places, 1) if place.visitor is visitor), WATCHER)

    # Coming and going.

    def seat(self, visitor: Visitor, kept: RoomSeat | None = None) -> None:
        """In their own place, or in one whose code they know, or else in the first that is free."""
        place = self.place_of(visitor) or kept
        if place:
            stale = place.visitor
            self.chat.note(f"{place.name} is back.")
        elif place := next((place for place in self.places if place.is_free), None):
            stale, place.name = None, self._own_name(visitor.name)
            self.chat.note(f"{place.name} sits down.")
        else:
            own = " If one is yours, join with the seat's code in place of the table's." if visitor.is_guest else ""
            raise LobbyRefusal(f"Every seat is taken, but you can: watch {self.code}.{own}")
        place.holder, place.visitor, place.stepped_out, place.stand_in = visitor.id, visitor, False, False
        place.quiet_since, place.nudged_at = self._scheduler.now(), None
        if visitor.is_guest and not place.code:
            place.code = new_code(SEAT_CODE)
        if stale and stale is not visitor:
            stale.on_replaced()
        log.info("table %s: %s has a seat", self.code, place.name)
        self._go_on()

    def admit_watcher(self, visitor: Visitor) -> None:
        self.watchers.append(visitor)
        self._go_on()

    def leave(self, visitor: Visitor, on_purpose: bool) -> None:
        """A seat that is left on purpose before the first deal is freed, unless it is the only player's."""
        if visitor in self.watchers:
            self.watchers.remove(visitor)
        elif seat := self.seat_of(visitor):
            place = self.places[seat - 1]
            place.visitor, place.stepped_out = None, on_purpose
            place.quiet_since, place.nudged_at = self._scheduler.now(), None
            self.chat.note(f"{place.name} has left the table." if on_purpose else f"{place.name}'s link is cut.")
            if on_purpose and not self.table and len(self.people) > 1:
                self._free(place)
        self._go_on()

    def give_up_waiting_seat(self, visitor: Visitor) -> None:
        """Free a seat that they have left before the first deal. The table stays, for those who have its code."""
        place = self.place_of(visitor)
        if place and place.stepped_out and not self.table:
            self._free(place)
            self._go_on()

    def _free(self, place: RoomSeat) -> None:
        self.places.remove(place)
        self.places.insert(sum(not other.level for other in self.places), RoomSeat())

    def note_input(self, visitor: Visitor) -> None:
        """Any key or use of the mouse shows that they are here, and takes their seat back from a stand-in."""
        if not (seat := self.seat_of(visitor)):
            return
        place = self.places[seat - 1]
        was_idle, was_nudged = place in self.absences.idle, place.nudged_at is not None
        place.quiet_since, place.nudged_at = self._scheduler.now(), None
        if was_nudged:
            place.stand_in = False
            self.chat.note(f"{place.name} is back.")
        if was_idle or was_nudged:
            self._go_on()

    def may_close(self, visitor: Visitor) -> bool:
        """Only the first of its players may, whether or not they are here, so that no latecomer can end it."""
        return bool(self.people) and self.people[0].holder == visitor.id

    def why_not_close(self, visitor: Visitor) -> str:
        if not self.may_close(visitor):
            return "Only the player in the first seat can close the table."
        others = [place for place in self.people[1:] if not place.stand_in]
        playing = [place.name for place in others if place.visitor or self.absences.has_just_lost_link(place)]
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

    # What those who are here can ask for.

    def may_start(self, visitor: Visitor) -> bool:
        """The owner may; and so may any other player, once the owner has not answered a nudge."""
        if not (self.seat_of(visitor) and self.owner):
            return False
        return self.owner.visitor is visitor or self.owner in self.absences.overdue

    def fill_with_computers(self, visitor: Visitor) -> None:
        self._require_may_start(visitor)
        for place in self.places:
            if place.is_free:
                place.level = self.plan.setup.level
        self._go_on()

    @property
    def can_do_with_fewer(self) -> bool:
        return bool(self.free_seats) and len(self.places) - self.free_seats > 1

    def drop_free_seats(self, visitor: Visitor) -> None:
        self._require_may_start(visitor)
        if not self.can_do_with_fewer:
            raise LobbyRefusal("A game needs two players.")
        self.places = [place for place in self.places if not place.is_free]
        setup = self.plan.setup._replace(options={**self.plan.setup.options, "players": len(self.places)})
        self.plan = self.plan._replace(setup=setup)
        self._go_on()

    def _require_may_start(self, visitor: Visitor) -> None:
        if self.table:
            raise LobbyRefusal("The game has begun already.")
        if not self.may_start(visitor):
            raise LobbyRefusal("Only the table's owner can start the game, unless they do not answer a nudge.")

    def say(self, visitor: Visitor, text: str) -> None:
        seat = self.seat_of(visitor)
        # In brackets, which no name has, so that a watcher cannot pass for a player.
        self.chat.say(self.places[seat - 1].name if seat else f"({name_from(visitor.name[:8])})", text)
        self._go_on()

    def why_not_nudge(self, visitor: Visitor) -> str:
        if not (seat := self.seat_of(visitor)):
            return "You are only watching."
        asker = self.places[seat - 1]
        overdue = [place for place in self.absences.overdue if place is not asker]
        if overdue and not self.table:
            return f"{overdue[0].name} has not answered, so you can start the game."
        is_anyone_idle = any(place is not asker for place in self.absences.idle)
        return "" if is_anyone_idle or overdue else self.absences.why_too_soon(asker)

    def nudge_or_stand_in(self, visitor: Visitor) -> None:
        """Nudge the players who are idle, and let the computer stand in for those who are overdue."""
        if refusal := self.why_not_nudge(visitor):
            raise LobbyRefusal(refusal)
        asker = self.places[self.seat_of(visitor) - 1]
        idle = [place for place in self.absences.idle if place is not asker]
        overdue = [place for place in self.absences.overdue if place is not asker]
        for place in idle:
            place.nudged_at = self._scheduler.now()
            self.chat.note(f"{asker.name} nudges {place.name}: are you there?")
        for place in overdue:
            place.stand_in = True
            self.chat.note(f"The computer stands in for {place.name}.")
        self._go_on()

    def give_seat_to_computer(self, visitor: Visitor) -> None:
        """Until they come back."""
        if seat := self.seat_of(visitor):
            self.places[seat - 1].stand_in = True

    def why_not_next_deal(self, visitor: Visitor) -> str:
        if not self.seat_of(visitor):
            return "The players decide whether to go on."
        return "" if self.table and self.table.match.outcome else "The next deal comes when this one is over."

    def ask_for_next_deal(self, visitor: Visitor) -> None:
        """The deal comes once all the players who are here have asked."""
        if refusal := self.why_not_next_deal(visitor):
            raise LobbyRefusal(refusal)
        if not (place := self.places[self.seat_of(visitor) - 1]).ready:
            place.ready = True
            if unready := [other.name for other in self._unready()]:
                self.chat.note(f"{place.name} is ready to go on. Waiting for {listed(unready)}.")
        self._go_on()

    # The game.

    def take_up(self, match: Match[Any], rounds: Rounds, seconds: float = 0) -> None:
        """Put a deal on the table: a new one, or one that was saved."""
        plan = self.plan
        seats = tuple(Seat(place.name, bool(place.level), place.level) for place in self.places)
        info = GameInfo(weakest(plan.game, seats), seconds=seconds, title=f"join {self.code}", rounds=rounds)
        info.shared, info.allows_hints = True, plan.hints
        self.table = Table(plan.game, match, info, seats, scheduler=self._scheduler, pace=lambda: PACES[plan.pace])
        self.table.listen(self._hear)

    def _deal(self) -> None:
        rules, last = self.plan.rules, self.table
        rounds = Rounds.begin(rules, self.plan.setup.rounds)
        if last and last.awaits_next_round:
            rules, rounds = last.next_round_rules, last.finished_rounds
        self.leader = (self.leader + 1) % rules.seats
        self.take_up(deal_in_secret(rules, self.leader), rounds)
        for place in self.places:
            place.ready = False
        label = rounds.label(rounds.number)
        self.chat.note(f"{capitalised(label)} is dealt." if rounds.is_match else "The cards are dealt.")
        log.info("table %s: %s is dealt", self.code, label)

    def _free_seats_for_rematch(self) -> None:
        """Whoever has left after the end wants no more. The table then gathers again."""
        if any(place.stepped_out for place in self.places):
            self.places = [RoomSeat() if place.stepped_out else place for place in self.places]
            self.table = None
            self.turn_limit.follow(None)

    def _is_time_to_deal(self) -> bool:
        if not self.table:
            return not self.free_seats
        return self._is_next_deal_wanted() and not self._unready()

    def _is_next_deal_wanted(self) -> bool:
        return any(place.ready for place in self.people if place.visitor)

    def _unready(self) -> list[RoomSeat]:
        return [place for place in self.people if place.visitor and not (place.ready or place.stand_in)]

    def _hear(self, change: TableChange) -> None:
        if self.table and self.table.match.outcome:
            log.info("table %s: round %d is over", self.code, self.table.info.rounds.number)
        self._go_on()

    def _time_passes(self) -> None:
        if self.table and self.turn_limit.is_up and self.table.person_to_move:
            name = self.places[self.table.person_to_move - 1].name
            self.chat.note(f"{name}'s time is up: the computer plays this turn.")
            self._go_on()
        else:
            self.refresh_screens()

    def _tell_trouble(self, notice: str) -> None:
        self.chat.note(notice)
        self.refresh_screens()

    def _go_on(self) -> None:
        """After anything that has happened: draw the consequences, and tell everybody."""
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
        self.turn_limit.follow(table if any(place.visitor for place in self.places) else None)
        seated = dict(enumerate(self.places, 1))
        stand_ins = {seat for seat, place in seated.items() if place.stand_in}
        table.tags = {seat: "away" for seat, place in seated.items() if place.is_away}
        table.tags |= dict.fromkeys(stand_ins, "stand-in")
        table.stand_in_for(frozenset(stand_ins | {table.match.state.turn} if self.turn_limit.is_up else stand_ins))

    def _awaited(self) -> list[RoomSeat]:
        """The players who hold up another player who is here."""
        here = [place for place in self.people if place.visitor]
        if not self.table:
            awaited = here[:1]
        elif self.table.match.outcome:
            awaited = self._unready() if self._is_next_deal_wanted() else []
        else:
            awaited = [place for place in self.people if place.is_away and not place.stand_in]
            if (seat := self.table.person_to_move) and self.places[seat - 1].visitor:
                awaited.append(self.places[seat - 1])
        return [place for place in awaited if any(other is not place for other in here)]

    def _own_name(self, name: str) -> str:
        taken = {place.name.casefold() for place in self.places}
        names = (name, *(name_from(name, f" {number}") for number in range(2, len(self.places) + 2)))
        return next(name for name in names if name.casefold() not in taken)
