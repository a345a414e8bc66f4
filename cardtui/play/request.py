"""What the command line asks to play."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui.engine import Record, Value
from cardtui.play.setup import Setup

if TYPE_CHECKING:
    from cardtui.games import Game
    from cardtui.play.table import Table
    from cardtui.settings.settings import Settings


class Request(NamedTuple):
    """A request has been checked already. An empty one asks for the menu, and a game alone resumes it or deals."""

    game: str | None = None
    """The game's own name, never an alias. It is also set when there is a record."""
    deal: int | None = None
    daily: bool = False
    daily_puzzle: bool = False
    date: str = ""
    """The day of the daily deal or puzzle, if that is not simply today."""
    new: bool = False
    options: Mapping[str, Value] = MappingProxyType({})
    """The house rules that the player gave, with any preset expanded."""
    level: str | None = None
    record: Record[Any] | None = None
    """The record of a file to open. Every move in it is legal."""
    tutorial: bool = False
    puzzle: int | None = None
    ascii: bool = False
    levels: tuple[str, ...] = ()
    """The levels of the first opponents, if they differ."""
    names: tuple[str, ...] | None = None
    rounds: int | None = None
    difficulty: str | None = None
    people: tuple[str, ...] = ()
    """The names of the people at this keyboard, seat by seat."""

    def setup_for(self, game: Game[Any], settings: Settings) -> Setup:
        """The setup for a new deal: the player's settings, overridden by this request."""
        return self._applied_to(Setup.preferred(game, settings))

    def differs_from(self, table: Table) -> bool:
        """Whether it asks for other house rules, opponents or rounds than this game has."""
        has, rules = table.setup, table.match.rules
        asks = self._applied_to(has)
        return (asks.options, asks.seats(rules), asks.rounds) != (has.options, has.seats(rules), has.rounds)

    def _applied_to(self, setup: Setup) -> Setup:
        setup = setup._replace(options={**setup.options, **self.options})
        if self.rounds is not None:
            setup = setup._replace(rounds=self.rounds)
        if self.difficulty:
            setup = setup._replace(difficulty=self.difficulty)
        if self.level:
            setup = setup._replace(level=self.level, levels=self.levels)
        if self.people:
            setup = setup._replace(people=self.people)
            if len(self.people) > int(setup.options.get("players", len(self.people))):
                setup = setup._replace(options={**setup.options, "players": len(self.people)})
        return setup if self.names is None else setup._replace(names=self.names)
