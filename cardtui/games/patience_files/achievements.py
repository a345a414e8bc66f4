"""The achievements of a patience from a file. Its rules decide which feats it offers."""

from functools import cache

from cardtui.engine import Match
from cardtui.games.achievements import Achievement
from cardtui.games.patience.parts import Goal, Patience
from cardtui.games.patience.state import WHOLE_RUN, PatienceState

_FEW_PASSES = 5


def _keeps_a_cell_free(match: Match[PatienceState], level: str) -> bool:
    cells = [name for name in match.state.piles if name.startswith("cell")]
    return all(any(not state[name] for name in cells) for state in match.states[: match.at])


def _takes_few_passes(match: Match[PatienceState], level: str) -> bool:
    return match.state.redeals < _FEW_PASSES


def _finishes_a_suit_early(match: Match[PatienceState], level: str) -> bool:
    homes = [name for name in match.state.piles if name.startswith("home")]
    for state in match.states[: match.at]:
        heights = [len(state[name]) for name in homes]
        if WHOLE_RUN in heights:
            return 2 * sum(heights) <= len(match.rules.pack)
    return False


@cache
def achievements_for(patience: Patience) -> tuple[Achievement[PatienceState], ...]:
    listed: list[Achievement[PatienceState]] = [
        Achievement("first-win", "First Win", "Win a game."),
        Achievement("hat-trick", "Hat Trick", "Win 3 games in a row.", wins=3, streak=True),
        Achievement("regular", "Regular", "Win 25 games.", wins=25),
    ]
    if patience.cells > 1 + sum(pile.startswith("cell") for pile in patience.deal):
        what = "Win without ever filling the last free cell."
        listed.append(Achievement("cell-to-spare", "A Cell to Spare", what, feat=_keeps_a_cell_free))
    if patience.stock and patience.stock.passes is None:
        what = f"Win within {_FEW_PASSES} passes through the stock."
        listed.append(Achievement("few-passes", "Short Way Round", what, feat=_takes_few_passes))
    if patience.goal is Goal.UP_IN_SUIT:
        what = "Win, completing a foundation with no more than half of the cards home."
        listed.append(Achievement("front-runner", "Front Runner", what, feat=_finishes_a_suit_early))
    return tuple(listed)
