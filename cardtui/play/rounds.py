"""A match of several rounds, and its tally."""

from __future__ import annotations

from typing import NamedTuple

Places = tuple[int, ...]
"""Each seat's place in one round, seat 1 first."""


class Score(NamedTuple):
    seat: int
    points: int
    last: int
    """How often the seat was last."""


class Rounds(NamedTuple):
    total: int = 1
    earlier: tuple[Places, ...] = ()
    """The rounds before the one on the table."""

    @property
    def number(self) -> int:
        return len(self.earlier) + 1

    def after(self, places: Places) -> Rounds:
        return self._replace(earlier=(*self.earlier, places))

    def scores(self, seats: int) -> list[Score]:
        """Of the earlier rounds, best first. A seat gets a point for everyone who finishes behind it."""
        scores = []
        for seat in range(1, seats + 1):
            points = sum(other > places[seat - 1] for places in self.earlier for other in places)
            # Where all are level, nobody is last.
            last = sum(places[seat - 1] == max(places) > min(places) for places in self.earlier)
            scores.append(Score(seat, points, last))
        return sorted(scores, key=lambda score: -score.points)

    @classmethod
    def read(cls, stored: object, seats: int) -> Rounds:
        """From a save's JSON. A single game if it names none, or such as cannot be."""
        match stored:
            case {"total": int(total), "earlier": list(earlier)} if len(earlier) < total:
                if all(_are_places(places, seats) for places in earlier):
                    return cls(total, tuple(map(tuple, earlier)))
        return cls()

    def to_json(self) -> dict[str, object]:
        return {"total": self.total, "earlier": [list(places) for places in self.earlier]}


def _are_places(stored: object, seats: int) -> bool:
    return isinstance(stored, list) and len(stored) == seats and all(isinstance(place, int) for place in stored)
