"""The moves that people at a shared table choose at the same time, such as the passes in Hearts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardtui.engine import Match, Move, Refusal, State


class EarlyMoves:
    """A record has the moves in turn, so a move that is chosen ahead of its turn waits here until that comes."""

    def __init__(self, match: Match[Any], are_allowed: bool) -> None:
        self._match, self._are_allowed = match, are_allowed
        self.waiting: dict[int, Move] = {}
        """The moves by their seats, numbered as in the record."""

    @property
    def choosing(self) -> Sequence[int]:
        """The seats that have yet to choose. There are none while the seats move in turn."""
        seats = self._match.rules.seats_choosing_at_once(self._match.state) if self._are_allowed else ()
        return [seat for seat in seats if seat not in self.waiting]

    def state_for(self, seat: int) -> State:
        """The position as if the waiting moves were made. It is this seat's turn if it has yet to choose."""
        state: State = self._match.state
        if not (choosing := self.choosing):
            return state
        for chooser, move in self.waiting.items():
            state = self._match.rules.perform(replace(state, turn=chooser), move)[0]
        return replace(state, turn=seat if seat in choosing else self._match.state.turn)

    def add(self, seat: int, move: Move) -> Refusal | None:
        if seat == self._match.state.turn or seat not in self.choosing:
            return Refusal("That seat has no move to choose ahead of its turn.")
        refusal = self._match.rules.check(self.state_for(seat), move)
        if not refusal:
            self.waiting[seat] = move
        return refusal

    def play_those_due(self) -> int:
        """Make the waiting moves whose turn has come, and return how many there were."""
        start = self._match.at
        while move := self.waiting.pop(self._match.state.turn, None):
            refusal = self._match.play(move)
            assert not refusal
        return self._match.at - start
