"""The description of an achievement. A game lists its own in `ACHIEVEMENTS`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from cardtui.engine import Match
from cardtui.engine.rules import S


@dataclass(frozen=True)
class Achievement(Generic[S]):
    """An achievement is earned by `wins` unassisted wins, in a row if `streak` is set. Each must pass any `feat`."""

    key: str
    """The name under which the achievement is stored in the player's data. Never change it."""
    title: str
    description: str
    wins: int = 1
    streak: bool = False
    feat: Callable[[Match[S], str], bool] | None = None
    """A further test of a win. It is given the won match and the level of its opponents."""
