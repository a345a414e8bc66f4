"""Whether each position of a game could be won, asked of the coach only once."""

import threading
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardtui.engine import State


class LastWinnable(NamedTuple):
    at: int | None
    """The last place in the history from which a win was found, if there is one."""
    proved: bool
    """That the game is lost after it."""


class Winnability:
    def __init__(self, judge: Callable[[State], bool | None]) -> None:
        self._judge = judge
        self._known: dict[int, tuple[State, bool | None]] = {}
        # Two threads may ask about the same position, and it can take a second.
        self._lock = threading.Lock()

    def of(self, at: int, state: State) -> bool | None:
        """For the position after so many moves."""
        with self._lock:
            if at not in self._known or self._known[at][0] is not state:
                self._known[at] = state, self._judge(state)
            return self._known[at][1]

    def last_winnable(self, states: Sequence[State]) -> LastWinnable:
        """A game that is lost stays lost, so halving finds the place."""
        last = len(states) - 1
        if self.of(last, states[last]):
            return LastWinnable(last, proved=False)
        first_lost = bisect_left(range(last), True, key=lambda at: not self.of(at, states[at]))
        proved = self.of(first_lost, states[first_lost]) is False
        return LastWinnable(first_lost - 1 if first_lost else None, proved)
