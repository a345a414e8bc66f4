"""A spread for the searches, in ranks alone. A set of places is a number, with a bit for each."""

from functools import cache

from cardtui.engine import UNSEEN
from cardtui.games.patience.state import PatienceState
from cardtui.games.spread.places import Places


class Board:
    def __init__(self, places: Places, state: PatienceState) -> None:
        self.names = places.names
        self.ranks = [(state.top(name) or UNSEEN).rank for name in places]
        """The rank in each place. It is 0 if the card is unseen."""
        self.start = sum(1 << index for index, name in enumerate(places) if state[name])
        """The places that hold a card."""
        self._covers = [sum(1 << places.index(other) for other in places.covers[name]) for name in places]
        self.free = cache(self._free)

    def _free(self, left: int) -> list[int]:
        """The index of each free card among those that are `left`."""
        return [index for index, covers in enumerate(self._covers) if left >> index & 1 and not left & covers]

    def must_go_before(self, index: int) -> int:
        """The places whose cards keep this one from being free, be it through others."""
        before = covers = self._covers[index] & self.start
        for other in range(index + 1, covers.bit_length()):
            if covers >> other & 1:
                before |= self.must_go_before(other)
        return before
