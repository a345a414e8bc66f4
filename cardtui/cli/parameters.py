"""Arguments and options that several commands share, with their shell completion."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import click

from cardtui import games
from cardtui.engine import Unreadable, Value
from cardtui.engine.chance import LAST_DEAL
from cardtui.engine.errors import error_prefix, quoted
from cardtui.engine.options import chosen, show
from cardtui.engine.positions import read_number
from cardtui.games import Game
from cardtui.settings.names import read_levels, read_names, read_people

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


class Number(click.types.IntParamType):
    """A whole number, refused in the same words as in a record."""

    name = "number"

    def __init__(self, low: int, high: int = LAST_DEAL) -> None:
        self.limits = low, high

    def convert(self, value: object, param: click.Parameter | None, ctx: click.Context | None) -> int:
        return read_number(value, param.opts[0] if param else self.name, *self.limits)


class Day(click.ParamType):  # type: ignore[type-arg]
    """The date of a daily deal that can be played."""

    name = "date"

    def convert(self, value: object, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from cardtui.play.daily import parse_day

        with error_prefix("--date"):
            return parse_day(str(value))


class Levels(click.ParamType):  # type: ignore[type-arg]
    """One of a game's levels, or several separated by commas."""

    name = "level"

    def __init__(self, levels: Sequence[str]) -> None:
        self.levels = levels

    def get_metavar(self, *_: object, **__: object) -> str:
        return f"[{'|'.join(self.levels)}]"

    def convert(self, value: object, param: click.Parameter | None, ctx: click.Context | None) -> tuple[str, ...]:
        with error_prefix("--level"):
            return read_levels(value, self.levels)

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[CompletionItem]:
        from click.shell_completion import CompletionItem

        earlier, comma, typed = incomplete.rpartition(",")
        return [CompletionItem(earlier + comma + level) for level in self.levels if level.startswith(typed.lower())]


class Names(click.ParamType):  # type: ignore[type-arg]
    name = "names"

    def convert(self, value: object, param: click.Parameter | None, ctx: click.Context | None) -> tuple[str, ...]:
        with error_prefix("--names"):
            return read_names(value)


class People(click.ParamType):  # type: ignore[type-arg]
    name = "people"

    def convert(self, value: object, param: click.Parameter | None, ctx: click.Context | None) -> tuple[str, ...]:
        with error_prefix("--people"):
            return read_people(str(value))


def read_settings(game: Game[Any], settings: Iterable[str]) -> dict[str, Value]:
    """Parse the values of `--set`. The result holds only the house rules that were given."""
    raw: dict[str, object] = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            valid = " ".join(f"{option.name}={show(option.default)}" for option in game.rules.house_rules)
            advice = f"write OPTION=VALUE; the defaults are {valid}" if valid else "this game has no options"
            raise Unreadable(f"--set: {quoted(setting)} sets nothing: {advice}")
        raw[name] = value
    with error_prefix("--set"):
        options = chosen(game.rules.house_rules, game.rules.presets, raw)
        game.rules(options)
    return options


def game_being_typed(ctx: click.Context) -> Game[Any] | None:
    """The game that the command line being completed names, as its command or as an argument."""
    for word in (ctx.info_name, ctx.params.get("name"), *ctx.args):
        if word and word.lower() in (*games.built_in_names(), *games.ALIASES):
            return games.find(word)
    return None


def complete_game(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return [name for name in (*games.names(), *games.ALIASES) if name.startswith(typed)]


def _complete_setting(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    if not (game := game_being_typed(ctx)):
        return []
    settings = [f"{option.name}={show(choice)}" for option in game.rules.house_rules for choice in option.choices]
    settings += [f"preset={name}" for name in game.rules.presets]
    return [setting for setting in settings if setting.startswith(typed)]


def _note_ascii(ctx: click.Context, param: click.Parameter, value: bool) -> None:
    if value and ctx.obj:
        ctx.obj.asked_for_ascii = True


def _note_plain(ctx: click.Context, param: click.Parameter, value: bool) -> None:
    if value and ctx.obj:
        ctx.obj.line_by_line = True


ascii_option = click.option(
    "--ascii", is_flag=True, is_eager=True, expose_value=False, callback=_note_ascii, help="Draw with ASCII alone."
)
plain_option = click.option(
    "--plain",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_note_plain,
    help="Play line by line, for screen readers and pipes.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for other programs.")
set_option = click.option(
    "--set",
    "settings",
    metavar="OPTION=VALUE",
    multiple=True,
    shell_complete=_complete_setting,
    help="A house rule; may be repeated. 'cardtui rules GAME' lists them.",
)
game_argument = click.argument("name", metavar="GAME", shell_complete=complete_game)

FILE = click.Path(readable=False, allow_dash=True)
"""This type only completes file names. It checks nothing, because the reader says what is wrong with a file."""
