"""A player who follows rules of thumb and never looks ahead. How far it gets measures how easy a deal is."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Generic

from cardtui.engine import Move, Rules
from cardtui.engine.rules import S

TRIES = 12
_MOST_MOVES = 1000


class SimplePlayer(Generic[S]):
    """The lists in each game's `difficulty.txt` depend on its choices. Make them again after any change."""

    def __init__(self, rules: Rules[S], distance_to_win: Callable[[Rules[S], S], int | None]) -> None:
        self.rules, self._distance_to_win = rules, distance_to_win

    def priority(self, state: S, move: Move) -> float:
        """How much the player likes a legal move, judging by the cards that show. A move with 0 is never made."""
        raise NotImplementedError

    def moves(self, state: S) -> list[Move]:
        return self.rules.legal_moves(state)

    def play(self, state: S, rng: Random) -> S:
        """Play until the game ends, or every move would repeat a position. Chance adds up to 1 to each priority."""
        met = set()
        for _ in range(_MOST_MOVES):
            for move in self._best_first(state, rng):
                after = self.rules.perform(state, move)[0]
                if (position := tuple(after.piles.values())) not in met:
                    met.add(position)
                    state = after
                    break
            else:
                break
        return self.rules.judged(state)

    def _best_first(self, state: S, rng: Random) -> list[Move]:
        priorities = {move: self.priority(state, move) for move in self.moves(state)}
        liked = [move for move, priority in priorities.items() if priority]
        return sorted(liked, key=lambda move: priorities[move] + rng.random(), reverse=True)

    def ease(self, deal: int) -> float:
        """The mean of `TRIES` games, from 0 to 1. A win counts 1, and a loss a fifth of the progress that it made."""
        start, rng, total = self.rules.deal(deal), Random(deal), 0.0
        whole_way = self._distance(start)
        for _ in range(TRIES):
            left = self._distance(self.play(start, rng))
            total += max(0, 1 - left / whole_way) / 5 if left else 1
        return total / TRIES

    def _distance(self, state: S) -> int:
        distance = self._distance_to_win(self.rules, state)
        assert distance is not None
        return distance
