"""A game's house rules and its opponents' level, as the fields of a form."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from cardtui.engine import Option, Value
from cardtui.games import Game
from cardtui.ui.widgets.choices import Field


def choosable(game: Game[Any]) -> list[Option]:
    level = [Option("level", game.default_level, game.levels, "How well the opponents play")] if game.levels else []
    return [*level, *game.rules.house_rules]


def fields_for(game: Game[Any], get: Callable[[str], Value], set: Callable[[str, Value], object]) -> list[Field]:
    """`get` and `set` take an option's name."""
    return [
        Field(
            "Opponents" if rule.name == "level" else game.option_label(rule),
            rule,
            partial(get, rule.name),
            partial(set, rule.name),
            partial(game.value_label, rule),
        )
        for rule in choosable(game)
    ]
