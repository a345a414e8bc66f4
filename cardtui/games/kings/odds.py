"""The risk of the next draw."""

from cardtui.engine.state import State
from cardtui.games.kings.rules import KingsRules


def bust_chance(rules: KingsRules, view: State) -> tuple[int, int]:
    """How many of the unseen cards would lose at once if drawn next, and how many cards the deck holds."""
    return sum(not rules.has_place(view, card) for card in rules.unseen(view)), len(view["deck"])
