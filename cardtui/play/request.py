"""What the command line asks of the interface."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from cardtui.engine import Record, Value
from cardtui.play.setup import Setup

if TYPE_CHECKING:
    from cardtui.games import Game
    from cardtui.play.table import Table
    from cardtui.settings.settings import Settings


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
    levels: tuple[str, ...] = ()
    """One for each of the first opponents, if they differ."""
    names: tuple[str, ...] | None = None
    rounds: int | None = None
    people: tuple[str, ...] = ()
    """Seat by seat, those at this keyboard."""

    def setup_for(self, game: Game[Any], settings: Settings) -> Setup:
        """For a new deal."""
        own = Setup.preferred(game, settings)
        # The daily deal is the same for everyone, so the player's own house rules stay out of it.
        return self._laid_over(own._replace(options={}) if self.daily else own)

    def differs_from(self, table: Table) -> bool:
        """Whether it asks for other house rules, opponents or rounds than this game has."""
        has, rules = table.setup, table.match.rules
        asks = self._laid_over(has)
        return (asks.options, asks.seats(rules), asks.rounds) != (has.options, has.seats(rules), has.rounds)

    def _laid_over(self, setup: Setup) -> Setup:
        setup = setup._replace(options={**setup.options, **self.options}, rounds=self.rounds or setup.rounds)
        if self.level:
            setup = setup._replace(level=self.level, levels=self.levels)
        if self.people:
            setup = setup._replace(people=self.people)
            if len(self.people) > int(setup.options["players"]):
                setup = setup._replace(options={**setup.options, "players": len(self.people)})
        return setup if self.names is None else setup._replace(names=self.names)
