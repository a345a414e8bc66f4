"""The line that tells a friend how a game went, and how to play the same deal."""

from __future__ import annotations

from collections.abc import Iterator

from cardtui.engine.options import show
from cardtui.engine.words import clock, count, ordinal
from cardtui.store.settings import Settings
from cardtui.table.chair import Chair
from cardtui.table.table import Table


def share_line(chair: Chair, settings: Settings) -> str:
    """Nothing for a position that no command deals."""
    command, day = command_for(chair.table, settings), chair.table.terms.daily
    daily = f"Daily deal of {day}. " if day else ""
    return f"{daily}{effort(chair)}: {command}" if command and chair.seated else ""


def command_for(table: Table, settings: Settings) -> str:
    return " ".join(_command(table, settings))


def effort(chair: Chair) -> str:
    """`Won in 32 moves, 1:05`."""
    terms, rules = chair.table.terms, chair.table.match.rules
    if terms.puzzle:
        result = "Solved"
    elif rules.seats > 2 and rules.seat_piles and chair.seated:
        result = f"{ordinal(rules.places(chair.table.match.state)[chair.seat]).title()} of {rules.seats}"
    else:
        result = {"won": "Won", "lost": "Lost"}.get(chair.result or "", "Drew")
    how = ", assisted" if terms.assisted and terms.counted else ""
    return f"{result} in {count(chair.own_moves, 'move')}, {clock(terms.seconds)}{how}"


def _command(table: Table, settings: Settings) -> Iterator[str]:
    match, game, setup = table.match, table.game, table.setup
    if table.terms.puzzle:
        yield f"cardtui {game.name} --puzzle {table.terms.puzzle}"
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
