"""Who has really played each seat of one deal, and the result for the standings that follows from it."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from cardtui.engine import Record
from cardtui.engine.words import listed
from cardtui.play.game_info import Ruling
from cardtui.play.seats import names_of
from cardtui.play.table import Table
from cardtui.server.club.past_games import (
    LATE,
    LEFT,
    REMOVED,
    RESIGNED,
    STAND_IN,
    FinishedGame,
    SeatResult,
    rated_seats,
)
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.visitors import RoomSeat
from cardtui.store.saves import new_id

_SETS = ("seen", "stood_in", "left", "late", "removed")


@dataclass
class Participation:
    """The sets hold the numbers of seats."""

    id: str = field(default_factory=new_id)
    seen: set[int] = field(default_factory=set)
    """A person has seen these seats' cards while the game went on, so the result is theirs."""
    stood_in: set[int] = field(default_factory=set)
    """The computer has made a move for these."""
    left: set[int] = field(default_factory=set)
    """The computer plays these for a person who has not come back."""
    late: set[int] = field(default_factory=set)
    """A person has taken these over after the computer had played them."""
    removed: set[int] = field(default_factory=set)
    resigned: list[int] = field(default_factory=list)
    """In the order in which they resigned."""
    is_recorded: bool = False

    @property
    def forfeits(self) -> set[int]:
        return (self.left & self.seen).union(self.resigned)

    def places(self, table: Table) -> dict[int, int]:
        """Those who have left or resigned come last. If the game was cut short, all who still played are level."""
        state, numbers = table.match.state, range(1, len(table.seats) + 1)
        by_cards = table.match.rules.places(state) if state.outcome else {seat: n for n, seat in enumerate(state.out)}
        order = {seat: (0, by_cards.get(seat, len(numbers))) for seat in numbers}
        order |= dict.fromkeys(self.forfeits, (2, 0)) | {seat: (1, -n) for n, seat in enumerate(self.resigned)}
        return {seat: 1 + sum(other < order[seat] for other in order.values()) for seat in numbers}

    def winners(self, table: Table) -> list[int]:
        outcome = table.match.outcome
        if outcome and (winners := [seat for seat in outcome.winners if seat not in self.forfeits]):
            return winners
        if outcome and not self.forfeits:
            return []
        first = [seat for seat, place in self.places(table).items() if place == 1 and seat not in self.forfeits]
        return first if len(first) == 1 else []

    def result(self, table: Table, seats: Sequence[RoomSeat], options: TableOptions) -> FinishedGame:
        facts = self.id, table.game.name, time.time(), table.seconds, options.hints, options.listed
        return FinishedGame(*facts, self._seat_results(table, seats), Record.of(table.match).to_json())

    def _seat_results(self, table: Table, seats: Sequence[RoomSeat]) -> list[SeatResult]:
        """A seat whose cards no person has seen counts as the computer's."""
        places, winners, results = self.places(table), self.winners(table), []
        for number, seat in enumerate(seats, 1):
            result = SeatResult(seat.member, seat.name, "", places[number], number in winners, self._mark(number))
            computers = result._replace(member="", name="", level=seat.level or table.game.default_level, mark="")
            results.append(result if number in self.seen else computers)
        return results

    def _mark(self, seat: int) -> str:
        marks = {
            RESIGNED: self.resigned,
            LEFT: self.left,
            REMOVED: self.removed,
            LATE: self.late,
            STAND_IN: self.stood_in,
        }
        return next((mark for mark, seats in marks.items() if seat in seats), "")

    def ruling(self, table: Table) -> Ruling | None:
        """It is None if the cards alone have decided."""
        if not self.forfeits:
            return None
        names, winners = names_of(table.match.rules, table.seats), self.winners(table)
        causes = listed(f"{names[seat - 1]} {self._mark(seat)}" for seat in sorted(self.forfeits))
        reason = f"{causes}, and so {'come' if len(self.forfeits) > 1 else 'comes'} last."
        best_first = sorted(self.places(table).items(), key=lambda item: item[1])
        return Ruling(winners, self.forfeits, reason, [f"{place}. {names[seat - 1]}" for seat, place in best_first])

    def why_not_rated(self, table: Table, seats: Sequence[RoomSeat]) -> str:
        """It is "" if all the members are rated, or if there is nobody to rate them against."""
        if table.info.allows_hints:
            return "Not rated, because this table allows hints."
        members = [result for result in self._seat_results(table, seats) if result.member]
        rated = rated_seats(members, hints=False)
        helped = listed(
            result.name for result in members if result.mark in (STAND_IN, LATE, REMOVED) and result not in rated
        )
        if not helped or len(members) < 2:
            return ""
        if rated:
            return f"Not rated for {helped}, because the computer made some of their moves."
        return f"Not rated, because the computer made some moves for {helped}."

    def to_json(self) -> dict[str, object]:
        sets = {name: sorted(getattr(self, name)) for name in _SETS}
        return {"id": self.id, **sets, "resigned": list(self.resigned), "is_recorded": self.is_recorded}

    @classmethod
    def from_json(cls, stored: Any) -> Participation:
        sets = {name: set(map(int, stored[name])) for name in _SETS}
        resigned = list(map(int, stored["resigned"]))
        return cls(str(stored["id"]), **sets, resigned=resigned, is_recorded=bool(stored["is_recorded"]))
