"""What the command line asks of the interface."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardtui.engine import Record, Value


@dataclass(frozen=True)
class Request:
    """Already checked. With nothing set, it asks for the menu; with only a game, to resume it or deal."""

    game: str | None = None
    """The game's own name, never an alias. Also set with a record."""
    deal: int | None = None
    daily: bool = False
    new: bool = False
    options: Mapping[str, Value] = field(default_factory=dict)
    """Only the house rules that the player gave, a preset expanded."""
    level: str | None = None
    record: Record[Any] | None = None
    """A file to open. Every move of it is legal."""
    tutorial: bool = False
    puzzle: int | None = None
    ascii: bool = False
