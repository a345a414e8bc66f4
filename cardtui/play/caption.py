"""The words after a game's title that tell this game from others."""

from typing import NamedTuple

from cardtui.play.table import Table


class Caption(NamedTuple):
    """Any of its parts may be empty."""

    deal: str
    """Which game it is, such as `deal 7` or `puzzle 3`."""
    variant: tuple[str, ...] = ()
    """The house rules that differ from the usual ones, such as `draw 3` and `Vegas`."""
    assisted: str = ""
    round: str = ""
    """Its place in a series, such as a match's round or a drill's number."""
    level: str = ""
    """The opponents' level, or the difficulty of a patience."""
    player: str = ""
    """The name of the person whose cards show, where several people share a keyboard."""
    short_deal: str = ""
    """What stands for the deal where there is no room for it."""

    @property
    def parts(self) -> list[str]:
        parts = self.player, self.deal, self.assisted, self.round, self.level, ", ".join(self.variant)
        return [part for part in parts if part]


def caption(table: Table) -> Caption:
    info, deal = table.info, table.match.deal
    if tutorial := table.tutorial:
        steps = len(tutorial.steps)
        return Caption(f"tutorial, step {min(tutorial.number + 1, steps)} of {steps}")
    short_deal = "daily" if info.daily else ""
    if info.puzzle:
        return Caption(info.title, short_deal=short_deal)
    return Caption(
        info.title or ("" if deal is None else f"deal {deal}"),
        _variant(table),
        "assisted" if info.assisted and info.counted else "",
        info.rounds.label(info.rounds.number) if info.rounds.is_match else "",
        "mixed levels" if table.setup.levels else info.level or info.grade,
        short_deal=short_deal,
    )


def _variant(table: Table) -> tuple[str, ...]:
    """A daily deal depends on its variant, so that is always named. The table itself shows the number of players.

    The score that ends a match is told with the round, and means nothing in a single game.
    """
    game, options = table.game, table.match.rules.options
    if table.info.daily and len(table.seats) == 1 and options:
        return (game.variant_name(options),)
    unusual = (words for name, words in game.unusual_rules(options).items() if name != "players")
    return tuple(words for words in unusual if words != f"to {table.match.rules.match_target()}")
