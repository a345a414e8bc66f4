"""A game's house rules, its opponents' level, its rounds and its difficulty, as the fields of a form."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from cardtui.engine import Option, Options, Value
from cardtui.games import Game
from cardtui.games.difficulty import DIFFICULTY
from cardtui.play.setup import Setup
from cardtui.ui.widgets.field_list import Field

_MIXED = "mixed"


def level_option(game: Game[Any]) -> Option:
    return Option("level", game.default_level, game.levels, "How well the opponents play")


def choosable(game: Game[Any]) -> list[Option]:
    level = [level_option(game)] if game.levels else []
    rounds = [game.rounds_option] if game.has_matches else []
    difficulty = [DIFFICULTY] if game.has_difficulty else []
    return [*level, *game.rules.house_rules, *rounds, *difficulty]


def value_in(setup: Setup, name: str) -> Value:
    level = _MIXED if setup.levels else setup.level
    values: Options = {"level": level, "rounds": setup.rounds, "difficulty": setup.difficulty, **setup.options}
    return values[name]


def with_value(game: Game[Any], setup: Setup, name: str, value: Value) -> Setup:
    if name in setup.options:
        return setup._replace(options=game.with_rule(setup.options, name, value))
    if name == "level":
        return setup._replace(level=str(value), levels=())
    return setup._replace(rounds=int(value)) if name == "rounds" else setup._replace(difficulty=str(value))


def fields_for(game: Game[Any], setup: Callable[[], Setup], changed: Callable[[Setup], object]) -> list[Field]:
    """The form's fields for a game. `changed` is given the new setup whenever a field has another value."""

    def get(name: str) -> Value:
        return value_in(setup(), name)

    def set(name: str, value: Value) -> None:
        changed(with_value(game, setup(), name, value))

    labels = {
        "level": "Opponents",
        "rounds": f"{game.rules.round_name.title()}s in a match",
        "difficulty": "Difficulty",
    }
    return [
        Field(
            labels.get(rule.name) or game.option_label(rule),
            rule,
            partial(get, rule.name),
            partial(set, rule.name),
            partial(game.value_label, rule),
        )
        for rule in choosable(game)
    ]
