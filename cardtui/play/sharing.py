"""The line that tells a friend how a game went, and how to play the same deal."""

from __future__ import annotations

from collections.abc import Iterator

from cardtui.engine.options import show
from cardtui.engine.words import clock, count, ordinal
from cardtui.play.controller import Controller
from cardtui.play.table import Table
from cardtui.settings.settings import Settings


def share_line(controller: Controller, settings: Settings) -> str:
    """Nothing for a position that no command deals."""
    command, day = command_for(controller.table, settings), controller.table.info.daily
    daily = f"Daily deal of {day}. " if day else ""
    return f"{daily}{effort(controller)}: {command}" if command and controller.seated else ""


def command_for(table: Table, settings: Settings) -> str:
    return " ".join(_command(table, settings))


def effort(controller: Controller) -> str:
    """`Won in 32 moves, 1:05`."""
    info, rules = controller.table.info, controller.table.match.rules
    if info.puzzle:
        result = "Solved"
    elif rules.seats > 2 and rules.seat_piles and controller.seated:
        result = f"{ordinal(rules.places(controller.table.match.state)[controller.seat]).title()} of {rules.seats}"
    else:
        result = {"won": "Won", "lost": "Lost"}.get(controller.result or "", "Drew")
    how = ", assisted" if info.assisted and info.counted else ""
    return f"{result} in {count(controller.own_moves, 'move')}, {clock(info.seconds)}{how}"


def _command(table: Table, settings: Settings) -> Iterator[str]:
    match, game, setup = table.match, table.game, table.setup
    if table.info.puzzle:
        yield f"cardtui {game.name} --puzzle {table.info.puzzle}"
    elif match.deal is not None and match.states[0] == match.rules.deal(match.deal):
        yield f"cardtui {game.name} --deal {match.deal}"
        yield from (f"--set {name}={show(value)}" for name, value in _house_rules(table, settings).items())
        if (level := ",".join(setup.levels) or setup.level) != game.default_level:
            yield f"--level {level}"


def _house_rules(table: Table, settings: Settings) -> dict[str, object]:
    """Those that are not the usual ones, for a friend or for this player."""
    rules, own = table.match.rules, settings.house_rules(table.game)
    unusual = (each.name for each in rules.house_rules if {each.default, own[each.name]} != {rules.options[each.name]})
    chosen: dict[str, object] = {name: rules.options[name] for name in unusual}
    for preset, values in rules.presets.items():
        if values.items() <= rules.options.items():
            return {"preset": preset} | {name: value for name, value in chosen.items() if name not in values}
    return chosen
