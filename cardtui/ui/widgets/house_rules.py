"""A game's house rules, its opponents' level and its rounds, as the fields of a form."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from cardtui.engine import Option, Value
from cardtui.games import Game
from cardtui.play.setup import Setup
from cardtui.settings.settings import ROUNDS
from cardtui.ui.widgets.field_list import Field

_MIXED = "mixed"
_LABELS = {"level": "Opponents", "rounds": "Rounds in a match"}


def level_option(game: Game[Any]) -> Option:
    return Option("level", game.default_level, game.levels, "How well the opponents play")


def choosable(game: Game[Any]) -> list[Option]:
    level = [level_option(game)] if game.levels else []
    return [*level, *game.rules.house_rules, *([ROUNDS] if game.has_matches else [])]


def value_in(setup: Setup, name: str) -> Value:
    if name == "level":
        return _MIXED if setup.levels else setup.level
    return setup.rounds if name == "rounds" else setup.options[name]


def with_value(setup: Setup, name: str, value: Value) -> Setup:
    if name == "level":
        return setup._replace(level=str(value), levels=())
    if name == "rounds":
        return setup._replace(rounds=int(value))
    return setup._replace(options={**setup.options, name: value})


def fields_for(game: Game[Any], setup: Callable[[], Setup], set: Callable[[str, Value], object]) -> list[Field]:
    """The form's fields for a game. `set` is called with an option's name and its new value."""

    def get(name: str) -> Value:
        return value_in(setup(), name)

    return [
        Field(
            _LABELS.get(rule.name) or game.option_label(rule),
            rule,
            partial(get, rule.name),
            partial(set, rule.name),
            partial(game.value_label, rule),
        )
        for rule in choosable(game)
    ]
