"""The search for a win or, in a view, for any way to turn a card up."""

from collections import defaultdict
from heapq import heappop, heappush
from math import log
from typing import NamedTuple

from cardtui.games.yukon.packed import (
    DOWN,
    FITTING,
    KINGS,
    SUITS,
    UNKNOWN,
    Parents,
    Path,
    Position,
    Step,
    is_end,
    path_to,
    successors,
)

BUDGET = 180_000
"""Moves tried."""


class Weights(NamedTuple):
    """What each thing adds to the guess at how far a position is from being won. From benchmarks/yukon_tune.py."""

    card: float = -0.3
    """For each that is not home."""
    face_down: float = 3.8
    misfit: float = 0.8
    """A card that does not fit the one beneath."""
    over_target: float = 1.4
    """For a misfit, each card beneath that it could lie on."""
    under_target: float = 0.3
    """And each one above."""
    over_own_suit: float = 0.8
    """A card above a lower one of its suit."""
    fitting_over_own_suit: float = 0.4
    shift: float = 2.5
    """If the last move was one."""
    repeat: float = 33
    """Each time that the tries of one move, among positions that look about as good, grow by a factor of e."""
    band: float = 2.8
    """How near two guesses are that look about as good."""


WEIGHTS = Weights()


class Verdict(NamedTuple):
    winnable: bool | None
    path: Path = ()
    work: int = 0


def decide(start: Position, budget: int = BUDGET, weights: Weights = WEIGHTS) -> Verdict:
    """Best first. No move is left out, so to run out of positions is a proof.

    The same few moves can be made in countless orders, so a move counts for less the more often it has been tried.
    """
    if is_end(start):
        return Verdict(True, (start,))
    disorder, work = _Disorder(weights).__getitem__, 0
    tries: defaultdict[tuple[Step, float], int] = defaultdict(int)
    parents: Parents = {start: None}
    queue = [(0.0, 0, start)]
    while queue:
        if work > budget:
            return Verdict(None, work=work)
        position = heappop(queue)[2]
        for child, step, is_shift in successors(position):
            work += 1
            if child not in parents:
                parents[child] = position
                if is_end(child):
                    return Verdict(True, path_to(child, parents), work)
                guess = sum(map(disorder, child[0]))
                kind = step, guess // weights.band
                tries[kind] += 1
                guess += weights.repeat * log(tries[kind]) + weights.shift * is_shift
                heappush(queue, (guess, -work, child))
    return Verdict(False, work=work)


class _Disorder(dict[bytes, float]):
    """What each column adds to the guess."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights

    def __missing__(self, column: bytes) -> float:
        weights = self._weights
        total, fitting = weights.card * len(column), KINGS
        lowest = [DOWN] * SUITS
        wanted, misfits = b"", []
        for lying in column:
            card = lying % DOWN
            if card == UNKNOWN:
                fitting = b""
                continue
            fits = lying in fitting
            if lying >= DOWN:
                total += weights.face_down
            if not fits:
                total += weights.misfit + weights.over_target * wanted.count(card)
                misfits.append(card)
            if card > lowest[card % SUITS]:
                total += weights.fitting_over_own_suit if fits else weights.over_own_suit
            else:
                lowest[card % SUITS] = card
            for other in FITTING[card]:
                if other in misfits:
                    total += weights.under_target
            wanted += FITTING[card]
            fitting = FITTING[lying]
        self[column] = total
        return total
