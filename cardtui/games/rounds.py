"""A match of several rounds: its scores, and when it ends."""

from __future__ import annotations

from typing import Any, NamedTuple

from cardtui.engine import Match, Options, Rules, State, Unreadable

BySeat = tuple[int, ...]
"""A number for each seat, seat 1 first."""
MOST_ROUNDS = 99
TO_THE_TARGET = 0
"""The number of rounds that stands for as many as it takes to reach the game's `match_target`."""


class Score(NamedTuple):
    seat: int
    points: int
    times_last: int
    times_first: int
    last_place: int
    """Where the seat finished in the latest round."""


class Rounds(NamedTuple):
    """The rounds that have been finished. The default is a single game that has yet to end."""

    total: int = 1
    places: tuple[BySeat, ...] = ()
    """Where each seat finished, round by round."""
    points: tuple[BySeat, ...] = ()
    """Each seat's points, round by round, in a game that has points of its own."""
    target: int | None = None
    """The score that ends the match, in place of a `total`."""
    fewest_win: bool = False
    first_options: Options | None = None
    """The house rules of the first round, once a later round has others."""
    name: str = "round"

    @classmethod
    def begin(cls, rules: Rules[Any], total: int) -> Rounds:
        target = rules.match_target() if total == TO_THE_TARGET else None
        return cls(total, target=target, fewest_win=rules.fewest_points_win, name=rules.round_name)

    @property
    def is_match(self) -> bool:
        return self.total > 1 or self.target is not None

    @property
    def number(self) -> int:
        """The number of the round that comes after the finished ones."""
        return len(self.places) + 1

    def label(self, number: int) -> str:
        """Names a round, as in `round 2 of 3` or `round 2, to 100`."""
        return f"{self.name} {number}" + (f" of {self.total}" if self.target is None else f", to {self.target}")

    @property
    def is_over(self) -> bool:
        """A match that has a target goes on until a seat has reached it and one seat leads alone."""
        if self.target is None:
            return len(self.places) >= self.total
        if not self.places:
            return False
        totals = [score.points for score in self.scores(len(self.places[0]))]
        return max(totals) >= self.target and totals.count(totals[0]) == 1

    def after(self, rules: Rules[Any], end: State) -> Rounds:
        """Add the round that has ended in this position."""
        places, points = rules.places(end), rules.round_points(end)
        rounds = self._replace(places=(*self.places, tuple(places[seat] for seat in sorted(places))))
        if points is not None:
            rounds = rounds._replace(points=(*self.points, tuple(points)))
        if not self.first_options and rules.next_round_options(end) != rules.options:
            rounds = rounds._replace(first_options=rules.options)
        return rounds

    def carried_into(self, deal: Match[Any]) -> Match[Any]:
        """The deal that follows these rounds, with the scores that its opponents may mind."""
        if self.target is None or not self.places:
            return deal
        totals = [sum(self.points_of(seat)) for seat in range(1, deal.rules.seats + 1)]
        return Match(deal.rules, deal.rules.with_totals(deal.state, totals), deal.deal)

    def points_of(self, seat: int) -> tuple[int, ...]:
        """A seat's points in each round."""
        return tuple(points[seat - 1] for points in self.points or map(_points_for, self.places))

    def scores(self, seats: int) -> list[Score]:
        """Each seat's score so far, best first."""
        scores = []
        for index in range(seats):
            # Where all are level, nobody is last.
            times_last = sum(places[index] == max(places) > min(places) for places in self.places)
            own = [places[index] for places in self.places]
            total = sum(self.points_of(index + 1))
            scores.append(Score(index + 1, total, times_last, own.count(1), own[-1] if own else 0))
        return sorted(scores, key=self._rank)

    def _rank(self, score: Score) -> tuple[int, int, int]:
        """Of equal points, whoever was first more often leads, and then whoever did better in the last round."""
        return score.points if self.fewest_win else -score.points, -score.times_first, score.last_place

    def leaders(self, seats: int) -> list[int]:
        """The seat that leads. There are several only if they are level in every way."""
        scores = self.scores(seats)
        return [score.seat for score in scores if self._rank(score) == self._rank(scores[0])]

    def to_json(self) -> dict[str, object]:
        stored: dict[str, object] = {"total": self.total, "earlier": [list(places) for places in self.places]}
        if self.points:
            stored["points"] = [list(points) for points in self.points]
        if self.first_options:
            stored["options"] = dict(self.first_options)
        return stored

    @classmethod
    def read(cls, stored: Any, rules: Rules[Any]) -> Rounds:
        """Read what `to_json` wrote. Anything impossible gives a single game."""
        try:
            rounds = cls.begin(rules, _number(stored["total"]))._replace(
                places=_by_round(stored["earlier"], rules.seats),
                points=_by_round(stored.get("points", []), rules.seats),
                first_options=type(rules)(dict(stored["options"])).options if "options" in stored else None,
            )
        except (LookupError, TypeError, ValueError):
            return cls()
        return cls() if rounds.is_over or len(rounds.points) not in (0, len(rounds.places)) else rounds


def _points_for(places: BySeat) -> BySeat:
    """A seat gets a point for every seat that finishes behind it."""
    return tuple(sum(other > place for other in places) for place in places)


def _by_round(stored: Any, seats: int) -> tuple[BySeat, ...]:
    rounds = tuple(tuple(map(_number, numbers)) for numbers in stored)
    if any(len(numbers) != seats for numbers in rounds):
        raise Unreadable("a round needs one number for each seat")
    return rounds


def _number(stored: object) -> int:
    if not isinstance(stored, int):
        raise Unreadable("expected a whole number")
    return stored
