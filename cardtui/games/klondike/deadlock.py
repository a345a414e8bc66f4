"""An easier game, whose losses are losses of the real one too.

In it the talon's cards may be borrowed and given back at will, and between two moves of a head all the other face-up
cards may be laid out afresh, at home or in runs. A position is then no more than its heads, and there are few of those.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cardtui.games.klondike.bits import ACES, PACK, RANK, each
from cardtui.games.klondike.model import COLUMNS, Model

_COLOURS = (0b0011, 0b1100)


class _Arrangement(NamedTuple):
    """One way to lay out the cards up to some rank, as far as it matters to the next."""

    home: int
    """The suits that are home up to this rank."""
    black: int
    """How many black cards of this rank need one to lie on."""
    red: int


_NO_CARDS = frozenset([_Arrangement(ACES, 0, 0)])


class Deadlocks:
    """Tells which sets of heads can never be cleared away."""

    def __init__(self, model: Model, talon: int) -> None:
        self._model, self._talon = model, talon
        self._dead = {0: False}
        self.work = 0
        """How many moves have been tried."""

    def is_dead(self, heads: int) -> bool:
        if heads not in self._dead:
            # Each move uncovers a card, so this goes no deeper than there are cards.
            self._dead[heads] = all(map(self.is_dead, self._after_each_move(heads)))
        return self._dead[heads]

    def _after_each_move(self, heads: int) -> Iterator[int]:
        model, talon = self._model, self._talon
        free = PACK & ~(talon | heads | model.buried(heads))
        spare_columns = COLUMNS - heads.bit_count()
        for head in each(heads):
            others = heads ^ head
            after = others | model.under[head][1]
            if self._dead.get(after):
                continue
            self.work += 1
            built = _fewest_kings(others, free | head, talon, free | talon, 0)
            if built <= spare_columns or _fewest_kings(others, free, talon, free | talon | head, head) <= spare_columns:
                yield after


def _fewest_kings(heads: int, free: int, talon: int, may_go_home: int, must_go_home: int) -> int:
    """How many empty columns are needed to place every free card. It exceeds `COLUMNS` if that cannot be done."""
    arrangements = _NO_CARDS
    for shift in range(0, PACK.bit_length(), RANK):
        arrangements = _with_next_rank(
            arrangements,
            heads >> shift & ACES,
            free >> shift & ACES,
            talon >> shift & ACES,
            may_go_home >> shift & ACES,
            must_go_home >> shift & ACES,
        )
        if not arrangements:
            return COLUMNS + 1
    return min(arrangement.black + arrangement.red for arrangement in arrangements)


@lru_cache(maxsize=20_000)
def _with_next_rank(
    arrangements: frozenset[_Arrangement], heads: int, free: int, talon: int, may_go_home: int, must_go_home: int
) -> frozenset[_Arrangement]:
    """Extend the arrangements by one rank. Each set of cards that is passed holds only that rank."""
    extended = set()
    for arrangement in arrangements:
        for home in range(ACES + 1):
            if home & ~(arrangement.home & may_go_home) or must_go_home & ~home:
                continue
            in_runs = []
            for colour, waiting in zip(_COLOURS, (arrangement.red, arrangement.black), strict=True):
                here = colour & ~home
                if ((heads | free | talon) & here).bit_count() < waiting:
                    break
                in_runs.append(max((free & here).bit_count(), waiting - (heads & here).bit_count()))
            else:
                extended.add(_Arrangement(home, *in_runs))
    return frozenset(extended)
