"""A game's whole manual: the one text behind the help screen, `cardtui rules` and the docs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from cardtui.engine import Option, Options
from cardtui.engine.options import show
from cardtui.engine.words import listed
from cardtui.games.game import Game


def manual(game: Game[Any], options: Options | None = None, on_screen: bool = False) -> str:
    """The rules, house rules and achievements, as Markdown without tables. `options` are marked as in force.

    House rules are listed by the names that commands and files use or, if `on_screen` is set, in the screen's words.
    """
    house_rules = _house_rules_in_words if on_screen else _house_rules
    sections = {
        "House rules": list(house_rules(game, options)),
        "Achievements": [f"**{one.title}**: {_sentence(one.description)}" for one in game.achievements()],
    }
    parts = re.split(r"\n+(?=## )", game.rules_text().strip())
    for title, bullets in sections.items():
        if bullets:
            # If the game has its own words under this heading, they follow the list.
            heading = f"## {title}\n"
            own = [part.removeprefix(heading).strip() for part in parts if part.startswith(heading)]
            parts = [part for part in parts if not part.startswith(heading)]
            parts.append("\n".join([heading, *(f"- {bullet}" for bullet in bullets), *own]))
    return "\n\n".join(parts) + "\n"


def _house_rules(game: Game[Any], options: Options | None) -> Iterator[str]:
    in_force = None if options is None else game.rules(options).options
    for option in game.rules.house_rules:
        now = "" if in_force is None else f" **In this game: {show(in_force[option.name])}.**"
        yield _describe(option) + now
    for name, preset in game.rules.presets.items():
        yield f"`preset={name}` stands for {listed(f'`{key}={show(value)}`' for key, value in preset.items())}."


def _house_rules_in_words(game: Game[Any], options: Options | None) -> Iterator[str]:
    in_force = game.rules(options).options
    for option in game.rules.house_rules:
        now = game.value_label(option, in_force[option.name])
        yield f"**{game.option_label(option)}: {now}.** {_sentence(option.help)}"


def _describe(option: Option) -> str:
    return f"`{option.name}`: {_sentence(option.help)} Choose {option.valid}; the default is {show(option.default)}."


def _sentence(text: str) -> str:
    return text.rstrip(".") + "."
