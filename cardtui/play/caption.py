"""The words after a game's title that tell this game from others."""

from __future__ import annotations

from typing import NamedTuple

from cardtui.play.table import Table

_LONGEST_RULE = 24


class Caption(NamedTuple):
    which: list[str]
    """Which game it is, such as `deal 7` and `assisted`."""
    how: list[str]
    """The opponents' level and the house rules. These are left out first where room is short."""

    @property
    def parts(self) -> list[str]:
        return [*self.which, *self.how]


def caption(table: Table) -> Caption:
    info, deal = table.info, table.match.deal
    if tutorial := table.tutorial:
        steps = len(tutorial.steps)
        return Caption([f"tutorial, step {min(tutorial.number + 1, steps)} of {steps}"], [])
    which = [info.title or ("" if deal is None else f"deal {deal}")]
    if info.assisted and info.counted:
        which.append("assisted")
    if info.rounds.is_match:
        which.append(info.rounds.label(info.rounds.number))
    how = [] if info.puzzle else ["mixed levels" if table.setup.levels else info.level, _house_rules(table)]
    return Caption([part for part in which if part], [part for part in how if part])


def _house_rules(table: Table) -> str:
    """A single short rule is named. The number of players is left out, because the table shows it."""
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
