"""The options that are chosen when a shared table is opened."""

from __future__ import annotations

from typing import Any, NamedTuple

from cardtui.engine import Rules
from cardtui.engine.options import preset_in
from cardtui.engine.words import count, listed
from cardtui.games import Game
from cardtui.games.rounds import Rounds
from cardtui.play.setup import Setup

SHORTEST_TURN, LONGEST_TURN = 5, 3600


class TableOptions(NamedTuple):
    game: Game[Any]
    setup: Setup
    """Only the setup's house rules, its single level and its rounds are used."""
    computers: int = 0
    """The number of seats, counted from the last, that the computer has from the start."""
    listed: bool = True
    hints: bool = False
    turn_limit: int = 0
    """The seconds allowed for a turn, or 0 for no limit."""
    pace: str = "steady"

    @classmethod
    def like(cls, game: Game[Any], setup: Setup) -> TableOptions:
        """The options for a shared table with the same rules as this game played alone."""
        return cls(game, Setup(game.rules(setup.options).options, setup.level, rounds=setup.rounds))

    @property
    def rules(self) -> Rules[Any]:
        return self.game.rules(self.setup.options)

    def in_words(self) -> str:
        """Describe the table for a visitor who may take a seat."""
        game, rules = self.game, self.rules
        target = Rounds.begin(rules, self.setup.rounds).target
        length = count(self.setup.rounds, rules.round_name) if target is None else f"a match to {target}"
        parts = [count(rules.seats, "seat"), length]
        parts.append("hints allowed" if self.hints else "no hints")
        if self.turn_limit:
            parts.append(f"{self.turn_limit} seconds a turn")
        if not self.listed:
            parts.append("unlisted")
        preset = preset_in(rules.presets, rules.options)
        usual = game.rules({"preset": preset} if preset else {}).options
        house_rules = [f"the {preset.title()} rules"] if preset else []
        for rule in rules.house_rules:
            if rule.name != "players" and (value := rules.options[rule.name]) != usual[rule.name]:
                house_rules.append(f"{game.option_label(rule).lower()}: {game.value_label(rule, value)}")
        return f"{', '.join(parts)}. " + (f"With {listed(house_rules)}." if house_rules else "The usual rules.")
