"""A shared table from its opening to its last rematch: who has which seat, who is here, and what is dealt next."""

from __future__ import annotations

import logging
import secrets
import time
from collections.abc import Callable
from typing import Any

from cardtui.engine import Match
from cardtui.engine.chance import shuffled
from cardtui.engine.words import listed
from cardtui.lobby.chat import Chat
from cardtui.lobby.codes import SEAT_CODE, new_code
from cardtui.lobby.places import Place, TurnedAway, Visitor
from cardtui.lobby.plan import Plan
from cardtui.lobby.turn_limit import TurnLimit
from cardtui.store.opponents import name_from
from cardtui.table.bots import PACES
from cardtui.table.rounds import Rounds
from cardtui.table.scheduler import Cancel, Scheduler
from cardtui.table.seats import WATCHER, Seat
from cardtui.table.setup import weakest
from cardtui.table.table import Happening, Table
from cardtui.table.terms import Terms

log = logging.getLogger("cardtui")


class Room:
    """Its methods raise `TurnedAway` for what a visitor may not do."""

    def __init__(
        self, code: str, plan: Plan, scheduler: Scheduler, patience: float, changed: Callable[[Room], object]
    ) -> None:
        """`patience` is how many seconds a person must be away before the others may have a stand-in."""
        self.code, self.plan = code, plan
        self.places = [Place() for _ in range(plan.rules.seats - plan.computers)]
        self.places += [Place(level=plan.setup.level) for _ in range(plan.computers)]
        self.watchers: list[Visitor] = []
        self.chat = Chat(scheduler.now)
        self.table: Table | None = None
        self.leader = secrets.randbelow(len(self.places))
        """Counts the deals, so that each seat leads in turn."""
        self.opened_from = ""
        self.last_used = time.time()
        self.turn_limit = TurnLimit(plan.turn_limit, scheduler, self._time_passes)
        self._scheduler, self._patience, self._changed = scheduler, patience, changed
        self._stop_waiting: Cancel | None = None

    # Who is where.

    @property
    def people(self) -> list[Place]:
        return [place for place in self.places if place.holder]

    @property
    def present(self) -> list[Visitor]:
        return [*(place.visitor for place in self.places if place.visitor), *self.watchers]

    @property
    def owner(self) -> Place | None:
        """The first to have come of those who are here."""
        return min(self.people, key=lambda place: place.is_away, default=None)

    @property
    def free_seats(self) -> int:
        return sum(place.is_free for place in self.places)

    @property
    def is_finished(self) -> bool:
        return bool(self.table and self.table.match.outcome and not self.table.awaits_next_round)

    def place_of(self, visitor: Visitor) -> Place | None:
        """The one that is kept for them, wherever they are now."""
        return next((place for place in self.places if place.holder == visitor.id), None)

    def seat_of(self, visitor: Visitor) -> int:
        """Where this connection sits."""
        return next((seat for seat, place in enumerate(self.places, 1) if place.visitor is visitor), WATCHER)

    # Coming and going.

    def seat(self, visitor: Visitor, kept: Place | None = None) -> None:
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
            raise TurnedAway(f"Every seat is taken, but you can: watch {self.code}.{own}")
        place.holder, place.visitor, place.stepped_out, place.stand_in = visitor.id, visitor, False, False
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
        """A seat is kept, unless it is left on purpose before the first deal."""
        if visitor in self.watchers:
            self.watchers.remove(visitor)
        elif seat := self.seat_of(visitor):
            place = self.places[seat - 1]
            place.visitor, place.left_at, place.stepped_out = None, self._scheduler.now(), on_purpose
            self.chat.note(f"{place.name} has left the table." if on_purpose else f"{place.name}'s link is cut.")
            if on_purpose and not self.table:
                self.places.remove(place)
                self.places.insert(sum(not other.level for other in self.places), Place())
        self._go_on()

    # What those who are here can ask for.

    def fill_with_computers(self, visitor: Visitor) -> None:
        self._require_owner(visitor)
        for place in self.places:
            if place.is_free:
                place.level = self.plan.setup.level
        self._go_on()

    @property
    def can_do_with_fewer(self) -> bool:
        return bool(self.free_seats) and len(self.places) - self.free_seats > 1

    def drop_free_seats(self, visitor: Visitor) -> None:
        self._require_owner(visitor)
        if not self.can_do_with_fewer:
            raise TurnedAway("A game needs two players.")
        self.places = [place for place in self.places if not place.is_free]
        setup = self.plan.setup._replace(options={**self.plan.setup.options, "players": len(self.places)})
        self.plan = self.plan._replace(setup=setup)
        self._go_on()

    def _require_owner(self, visitor: Visitor) -> None:
        if not self.owner or self.owner.visitor is not visitor:
            raise TurnedAway("Only the table's owner can start the game.")

    def say(self, visitor: Visitor, text: str) -> None:
        seat = self.seat_of(visitor)
        # In brackets, which no name has, so that a watcher cannot pass for a player.
        self.chat.say(self.places[seat - 1].name if seat else f"({name_from(visitor.name[:8])})", text)
        self._go_on()

    @property
    def long_away(self) -> list[Place]:
        """Those for whom the computer may stand in."""
        now = self._scheduler.now()
        return [place for place in self._waited_for() if now >= place.left_at + self._patience]

    def stand_in(self, visitor: Visitor) -> None:
        if not self.seat_of(visitor):
            raise TurnedAway("You are only watching.")
        if not self._waited_for():
            raise TurnedAway("Nobody is away.")
        if not (away := self.long_away):
            raise TurnedAway(f"A seat waits {self._patience:.0f} seconds for its player before a stand-in may play.")
        for place in away:
            place.stand_in = True
        self.chat.note(f"The computer stands in for {listed(place.name for place in away)}.")
        self._go_on()

    def give_seat_to_computer(self, visitor: Visitor) -> None:
        """Until they come back."""
        if seat := self.seat_of(visitor):
            self.places[seat - 1].stand_in = True

    def ask_for_next_deal(self, visitor: Visitor) -> None:
        """It comes once all the players who are here have asked."""
        if not (seat := self.seat_of(visitor)):
            raise TurnedAway("The players decide whether to go on.")
        if not (self.table and self.table.match.outcome):
            raise TurnedAway("The next deal comes when this one is over.")
        if not (place := self.places[seat - 1]).ready:
            place.ready = True
            unready = [other.name for other in self.people if other.visitor and not other.ready]
            if unready:
                self.chat.note(f"{place.name} is ready to go on. Waiting for {listed(unready)}.")
        self._go_on()

    # The game.

    def take_up(self, match: Match[Any], rounds: Rounds, seconds: float = 0) -> None:
        """Put a deal on the table: a new one, or one that was saved."""
        plan = self.plan
        seats = tuple(Seat(place.name, bool(place.level), place.level) for place in self.places)
        terms = Terms(weakest(plan.game, seats), seconds=seconds, title=f"join {self.code}", rounds=rounds)
        terms.shared, terms.hints = True, plan.hints
        self.table = Table(plan.game, match, terms, seats, scheduler=self._scheduler, pace=lambda: PACES[plan.pace])
        self.table.listen(self._hear)

    def _deal(self) -> None:
        rules, last = self.plan.rules, self.table
        rounds = last.tally if last and last.awaits_next_round else Rounds(self.plan.setup.rounds)
        self.leader = (self.leader + 1) % rules.seats
        # No number: every numbered deal could be tried against one's own hand.
        cards = tuple(shuffled(rules.pack, secrets.SystemRandom()))
        self.take_up(Match(rules, rules.judged(rules.lay_out(cards, self.leader))), rounds)
        for place in self.places:
            place.ready = False
        self.chat.note(
            f"Round {rounds.number} of {rounds.total} is dealt." if rounds.total > 1 else "The cards are dealt."
        )
        log.info("table %s: round %d of %d is dealt", self.code, rounds.number, rounds.total)

    def _free_seats_for_rematch(self) -> None:
        """Whoever has left after the end wants no more. The table then gathers again."""
        if any(place.stepped_out for place in self.places):
            self.places = [Place() if place.stepped_out else place for place in self.places]
            self.table = None
            self.turn_limit.follow(None)

    def _is_time_to_deal(self) -> bool:
        if not self.table:
            return not self.free_seats
        here = [place for place in self.people if place.visitor]
        return bool(here) and all(place.ready for place in here)

    def _hear(self, change: Happening) -> None:
        if self.table and self.table.match.outcome:
            log.info("table %s: round %d is over", self.code, self.table.terms.rounds.number)
        self._go_on()

    def _time_passes(self) -> None:
        if self.table and self.turn_limit.is_up and self.table.person_to_move:
            name = self.places[self.table.person_to_move - 1].name
            self.chat.note(f"{name}'s time is up: the computer plays this turn.")
            self._go_on()
        else:
            self._tell_everybody()

    def _go_on(self) -> None:
        """After anything that has happened: draw the consequences, and tell everybody."""
        if self.is_finished and self._is_time_to_deal():
            self._free_seats_for_rematch()
        if self._is_time_to_deal():
            self._deal()
        if self.table:
            self._keep_play_going(self.table)
        self.last_used = time.time()
        self._changed(self)
        self._tell_everybody()

    def _tell_everybody(self) -> None:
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
        self._wait_for_those_away()

    def _wait_for_those_away(self) -> None:
        """The others are told when a stand-in becomes possible."""
        if self._stop_waiting:
            self._stop_waiting()
        waits = [place.left_at + self._patience - self._scheduler.now() for place in self._waited_for()]
        if self.present and (wait := min((wait for wait in waits if wait > 0), default=0)):
            self._stop_waiting = self._scheduler.later(wait, self._go_on)

    def _waited_for(self) -> list[Place]:
        return [place for place in self.places if self.table and place.is_away and not place.stand_in]

    def _own_name(self, name: str) -> str:
        taken = {place.name.casefold() for place in self.places}
        names = (name, *(name_from(name, f" {number}") for number in range(2, len(self.places) + 2)))
        return next(name for name in names if name.casefold() not in taken)
