"""The description of a tutorial: a prepared position, and the steps that lead the player through it."""

from collections.abc import Mapping
from typing import NamedTuple


class Step(NamedTuple):
    say: str
    """What to do and why, in at most two lines of 76 characters. `{draw}` stands for the key of that action."""
    moves: tuple[str, ...]
    """The moves that complete the step, as a record writes them: any one will do."""
    wrong: str
    """The message for a player who tries another legal move. That move is not played."""
    replies: tuple[str, ...] = ()
    """The opponents' moves that follow."""


class Tutorial(NamedTuple):
    record: Mapping[str, object]
    """The position in which the tutorial starts, as the JSON of a record."""
    steps: tuple[Step, ...]
    farewell: str
