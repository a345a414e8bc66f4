"""Whole games played by the computer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import add
from typing import Any

from cardtui.engine import PLAYER, Match, Rules
from cardtui.engine.rules import S
from cardtui.games.coach import Coach
from cardtui.games.game import Game

HINT = "hint"
"""The level of a seat that follows the hints. It is the only level that a patience has."""
MOST_MOVES = 100_000
"""A simulated game is given up if it has not ended after this many moves."""


@dataclass
class Scoreboard:
    """Wins and losses by seat, seat 1 first."""

    games: int
    wins: list[int]
    losses: list[int]
    points: list[int]
    """The sum of each seat's points, in a game that has its own."""

    @classmethod
    def empty(cls, seats: int) -> Scoreboard:
        return cls(0, [0] * seats, [0] * seats, [0] * seats)

    def add(self, match: Match[Any]) -> None:
        """Count a match. A patience that was given up counts as lost."""
        self.games += 1
        winners, losers = match.outcome[:2] if match.outcome else ((), (PLAYER,) * (match.rules.seats == 1))
        for seat in winners:
            self.wins[seat - 1] += 1
        for seat in losers:
            self.losses[seat - 1] += 1
        if match.rules.seats > 1 and (points := match.rules.round_points(match.state)):
            self.points = list(map(add, self.points, points))

    def merge(self, other: Scoreboard) -> None:
        self.games += other.games
        self.wins = list(map(add, self.wins, other.wins))
        self.losses = list(map(add, self.losses, other.losses))
        self.points = list(map(add, self.points, other.points))


def simulate(game: Game[S], rules: Rules[S], seats: Sequence[str], deals: Iterable[int]) -> Iterator[Match[S]]:
    """Play out each deal, with a level or `hint` in each seat. Consecutive deals rotate the starter."""
    coach = game.coach(rules)
    for deal in deals:
        match = Match.dealt(rules, deal)
        play_out(match, coach, seats)
        yield match


def play_out(match: Match[S], coach: Coach[S], seats: Sequence[str]) -> None:
    """Play the match to its end. A patience is given up when the hints run out or go in a circle."""
    met: set[object] = set()
    while not match.outcome and match.at < MOST_MOVES:
        if match.rules.seats == 1:
            # Going once through a stock leaves the piles as they were, but the player knows more.
            position = tuple(match.state.piles.items()), len(match.rules.unseen(match.view()))
            if position in met:
                return
            met.add(position)
        level, view, rng = seats[match.state.turn - 1], match.view(), match.rng()
        moves = coach.hint(view, rng).moves if level == HINT else coach.play(view, level, rng)
        if not moves:
            return
        for move in moves:
            if refusal := match.play(move):
                raise RuntimeError(f"deal {match.deal}, move {match.at + 1}: {level} chose {move}: {refusal.reason}")
