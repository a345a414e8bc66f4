"""What tells one game from others, for the title bar."""

from __future__ import annotations

from cardtui.table.table import Table

_LONGEST_RULE = 24


def caption(table: Table) -> str:
    terms, deal = table.terms, table.match.deal
    if lesson := table.lesson:
        steps = len(lesson.steps)
        return f" · tutorial, step {min(lesson.number + 1, steps)} of {steps}"
    parts = [terms.title or ("" if deal is None else f"deal {deal}")]
    if terms.assisted and terms.counted:
        parts.append("assisted")
    if terms.rounds.total > 1:
        parts.append(f"round {terms.rounds.number} of {terms.rounds.total}")
    if not terms.puzzle:
        parts += "mixed levels" if table.setup.levels else terms.level, _house_rules(table)
    return "".join(f" · {part}" for part in parts if part)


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
    label, value = game.option_label(changed[0]).lower(), rules.options[changed[0].name]
    if isinstance(value, bool):
        words = label if value else f"no {label}"
    else:
        words = f"{label} {game.value_label(changed[0], value)}"
    return words if len(changed) == 1 and len(words) <= _LONGEST_RULE else "house rules"
