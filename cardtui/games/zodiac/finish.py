"""Sending every card home at once."""

from cardtui.engine import Move, Rules, State
from cardtui.games.zodiac.rules import second_phase
from cardtui.games.zodiac.solver import verdict


def finishing_line(rules: Rules[State], view: State) -> tuple[Move, ...] | None:
    """In the second phase, the moves that send everything home, if there are any."""
    if view.outcome or not second_phase(view):
        return None
    found = verdict(view)
    if not found.winnable:
        return None
    return tuple(
        Move(source=part.piles[step.pile], target=part.foundations[step.foundation])
        for part, plan in found.plans
        for step in reversed(plan.steps)
    )
