"""What tells one game from others, for the title bar."""

from __future__ import annotations

from rich.cells import cell_len

from cardtui.play.controller import Controller
from cardtui.play.table import Table

_LONGEST_RULE = 24


def caption(table: Table) -> str:
    return _after_the_title([*_which_game(table), *_how_played(table)])


def title_parts(
    controller: Controller, clock: str, headline: str, light: str, room: int, seat_code: str = ""
) -> tuple[str, str]:
    """The caption and the corner. Where room is short, the house rules go first, then the level, then the headline."""
    table = controller.table
    which, how = _which_game(table), _how_played(table)
    if table.info.at_one_keyboard and controller.seated:
        which.insert(0, table.seats[controller.seat - 1].name)
    if seat_code:
        which.insert(1, f"seat {seat_code}")
    corner = " · ".join(filter(None, (clock, headline, light)))
    for shown in range(len(how), -1, -1):
        if cell_len(detail := _after_the_title([*which, *how[:shown]])) + cell_len(corner) <= room:
            return detail, corner
    return detail, headline if table.info.shared else " · ".join(filter(None, (clock, light)))


def _after_the_title(parts: list[str]) -> str:
    return "".join(f" · {part}" for part in parts if part)


def _which_game(table: Table) -> list[str]:
    info, deal = table.info, table.match.deal
    if lesson := table.tutorial:
        steps = len(lesson.steps)
        return [f"tutorial, step {min(lesson.number + 1, steps)} of {steps}"]
    parts = [info.title or ("" if deal is None else f"deal {deal}")]
    if info.assisted and info.counted:
        parts.append("assisted")
    if info.rounds.total > 1:
        parts.append(f"round {info.rounds.number} of {info.rounds.total}")
    return parts


def _how_played(table: Table) -> list[str]:
    if table.tutorial or table.info.puzzle:
        return []
    return ["mixed levels" if table.setup.levels else table.info.level, _house_rules(table)]


def _house_rules(table: Table) -> str:
    """Named if there is one, and it is short. The number of players can be seen on the table."""
    game, rules = table.game, table.match.rules
    for preset in rules.presets:
        if rules.presets[preset].items() <= rules.options.items():
            return f"{preset} rules"
    named = (each for each in rules.house_rules if each.name != "players")
    changed = [each for each in named if rules.options[each.name] != each.default]
    if not changed:
        return ""
    words = game.rule_in_words(changed[0], rules.options[changed[0].name])
    return words if len(changed) == 1 and len(words) <= _LONGEST_RULE else "house rules"
