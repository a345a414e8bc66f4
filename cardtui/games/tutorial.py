"""What a tutorial is."""

from collections.abc import Mapping
from typing import NamedTuple


class Step(NamedTuple):
    say: str
    """What to do and why, in two lines of 76 at most. `{draw}` stands for the key of that action."""
    moves: tuple[str, ...]
    """The moves that complete the step, as a record writes them: any one will do."""
    wrong: str
    """Said when the player makes another legal move, which is not played."""
    replies: tuple[str, ...] = ()
    """The opponents' moves that follow."""


class Tutorial(NamedTuple):
    record: Mapping[str, object]
    """The prepared position."""
    steps: tuple[Step, ...]
    farewell: str
