"""Who has really played each seat of one deal, and the result for the standings that follows from it."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardtui.engine import Record
from cardtui.engine.words import listed
from cardtui.play.table import Table
from cardtui.server.club.past_games import LEFT, RESIGNED, STAND_IN, FinishedGame, SeatResult
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.visitors import RoomSeat
from cardtui.store.saves import new_id

_SETS = ("seen", "stood_in", "left", "resigned")


@dataclass
class GameLog:
    """The sets hold the numbers of seats."""

    id: str = field(default_factory=new_id)
    seen: set[int] = field(default_factory=set)
    """A person has seen these seats' cards while the game went on, so the result is theirs."""
    stood_in: set[int] = field(default_factory=set)
    """The computer has made a move for these."""
    left: set[int] = field(default_factory=set)
    """The computer plays these for a person who has not come back."""
    resigned: set[int] = field(default_factory=set)
    is_recorded: bool = False

    @property
    def forfeits(self) -> set[int]:
        return self.resigned | (self.left & self.seen)

    def places(self, table: Table) -> dict[int, int]:
        """Those who have left or resigned come last. If the game was cut short, all who still played are level."""
        state, numbers = table.match.state, range(1, len(table.seats) + 1)
        by_cards = table.match.rules.places(state) if state.outcome else {seat: n for n, seat in enumerate(state.out)}
        order = {seat: (1, 0) if seat in self.forfeits else (0, by_cards.get(seat, len(numbers))) for seat in numbers}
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
        places, winners = self.places(table), self.winners(table)
        results = [
            SeatResult(
                member=seat.member if number in self.seen else "",
                name=seat.name,
                level=seat.level,
                place=places[number],
                won=number in winners,
                mark=self._mark(number) if seat.holder else "",
            )
            for number, seat in enumerate(seats, 1)
        ]
        record = Record.of(table.match).to_json()
        return FinishedGame(
            self.id, table.game.name, time.time(), table.seconds, options.hints, options.listed, results, record
        )

    def _mark(self, seat: int) -> str:
        if seat in self.forfeits:
            return RESIGNED if seat in self.resigned else LEFT
        return STAND_IN if seat in self.stood_in else ""

    def remarks(self, table: Table) -> Iterator[str]:
        """Sentences on why the standings differ from the cards, or why a result is not rated."""
        names = {number: seat.name for number, seat in enumerate(table.seats, 1) if number in self.seen}
        for number in sorted(self.forfeits):
            yield f"{names[number]} {self._mark(number)}, and so comes last."
        if table.info.allows_hints:
            yield "Not rated, because this table allows hints."
        elif helped := [name for number, name in names.items() if self._mark(number) == STAND_IN]:
            yield f"Not rated for {listed(helped)}, because the computer made some of their moves."

    def to_json(self) -> dict[str, object]:
        return {"id": self.id, "is_recorded": self.is_recorded, **{name: sorted(getattr(self, name)) for name in _SETS}}

    @classmethod
    def from_json(cls, stored: Any) -> GameLog:
        seen, stood_in, left, resigned = (set(map(int, stored[name])) for name in _SETS)
        return cls(str(stored["id"]), seen, stood_in, left, resigned, bool(stored["is_recorded"]))
