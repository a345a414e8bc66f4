"""The kind of winnable deal that a player wants: a game, its house rules and a difficulty."""

import json
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from cardtui.engine import Rules
from cardtui.engine.options import show
from cardtui.games.difficulty import ANY, grade_of, graded_deals
from cardtui.games.game import NEW_DEALS, Game


class DealKind(NamedTuple):
    game: Game[Any]
    rules: Rules[Any]
    difficulty: str = ANY

    @property
    def name(self) -> str:
        """The store keeps the player's next deals under this name, so it must not change."""
        house_rules = [f"{name}={show(value)}" for name, value in sorted(self.rules.options.items())]
        if self.game.is_own:
            house_rules = [f"{crc32(json.dumps(self.rules.game_fields()).encode()):x}"]
        return " ".join([self.game.name, *house_rules, *([] if self.difficulty == ANY else [self.difficulty])])

    def listed(self) -> Sequence[int]:
        """The deals of this kind that come with the game."""
        if self.difficulty == ANY:
            return self.game.listed_deals(self.rules)
        return graded_deals(self.game, self.rules, self.difficulty)

    def try_one_deal(self) -> int | None:
        """Return a random deal if it is of this kind. It lies beyond the game's list, which holds the daily deals."""
        game, rules = self.game, self.rules
        if game.is_own:
            return game.search_for_deal(rules, Random())
        deal = Random().randint(max(game.listed_deals(rules), default=0) + 1, NEW_DEALS)
        if not game.coach(rules).can_win(rules.deal(deal)):
            return None
        return deal if self.difficulty == ANY or grade_of(game, rules, deal) == self.difficulty else None
