"""The turns that people at a shared table take at the same time: the passes in Hearts, and the swaps in Shithead."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardtui.engine import Match, Move, Refusal, State

MOST_EARLY_MOVES = 50


class EarlyMoves:
    """A record has the moves in turn, so a move that is chosen ahead of its turn waits here until that comes."""

    def __init__(self, match: Match[Any], are_allowed: bool) -> None:
        self._match, self._are_allowed = match, are_allowed
        self.waiting: dict[int, list[Move]] = {}
        """The moves by their seats, numbered as in the record."""
        self._done: set[int] = set()
        """The seats whose waiting moves make a whole turn."""

    @property
    def choosing(self) -> Sequence[int]:
        """The seats that are still choosing. There are none while the seats move in turn."""
        seats = self._match.rules.seats_choosing_at_once(self._match.state) if self._are_allowed else ()
        return [seat for seat in seats if seat not in self._done]

    def state_for(self, seat: int) -> State:
        """The position as if the waiting moves were made. It is this seat's turn if it is still choosing."""
        state: State = self._match.state
        if not (choosing := self.choosing):
            return state
        for chooser, moves in self.waiting.items():
            for move in moves:
                state = self._match.rules.perform(replace(state, turn=chooser), move)[0]
        return replace(state, turn=seat if seat in choosing else self._match.state.turn)

    def add(self, seat: int, move: Move) -> Refusal | None:
        if seat == self._match.state.turn or seat not in self.choosing:
            return Refusal("That seat has no move to choose ahead of its turn.")
        state = self.state_for(seat)
        if refusal := self._match.rules.check(state, move):
            return refusal
        if self._match.rules.perform(state, move)[0].turn != seat:
            self._done.add(seat)
        elif len(self.waiting.get(seat, ())) >= MOST_EARLY_MOVES:
            return Refusal(f"You can make {MOST_EARLY_MOVES} moves ahead of your turn, and that is the limit.")
        self.waiting.setdefault(seat, []).append(move)
        return None

    def play_those_due(self) -> int:
        """Make the waiting moves whose turn has come, and return how many there were."""
        start = self._match.at
        while moves := self.waiting.pop(self._match.state.turn, None):
            self._done.discard(self._match.state.turn)
            for move in moves:
                refusal = self._match.play(move)
                assert not refusal
        return self._match.at - start
