"""What the command line asks of the interface."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from cardtui.engine import Options, Record, Value

if TYPE_CHECKING:
    from cardtui.games import Game
    from cardtui.store.settings import Settings
    from cardtui.table.table import Table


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

    def terms_for(self, game: Game[Any], settings: Settings) -> tuple[Options, str]:
        """The house rules and the level for a new deal."""
        # The daily deal is the same for everyone, so the player's own house rules stay out of it.
        own = {} if self.daily else settings.house_rules(game)
        return {**own, **self.options}, self.level or settings.level(game)

    def differs_from(self, table: Table) -> bool:
        """Whether it asks for other house rules, or another level, than this game has."""
        other_rules = any(table.match.rules.options[name] != value for name, value in self.options.items())
        return other_rules or self.level not in (None, table.terms.level)
