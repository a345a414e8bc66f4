"""What an achievement is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from cardtui.engine import Match
from cardtui.engine.rules import S


@dataclass(frozen=True)
class Achievement(Generic[S]):
    """Earned by `wins` unassisted wins, in a row if `streak`, each of which passes `feat` if there is one."""

    key: str
    """Stored with the player's data: never change it."""
    title: str
    description: str
    wins: int = 1
    streak: bool = False
    feat: Callable[[Match[S], str], bool] | None = None
    """Asked of a won match and its opponents' level."""
