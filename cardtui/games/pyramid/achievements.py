"""Pyramid's achievements."""

from cardtui.engine import Match
from cardtui.games.achievements import Achievement
from cardtui.games.patience.state import PatienceState


def _in_two_passes(match: Match[PatienceState], level: str) -> bool:
    return match.state.redeals < 2


def _in_one_pass(match: Match[PatienceState], level: str) -> bool:
    return not match.state.redeals


ACHIEVEMENTS: tuple[Achievement[PatienceState], ...] = (
    Achievement("capstone", "Capstone", "Win a game."),
    Achievement("giza", "Giza", "Win 3 games in a row.", wins=3, streak=True),
    Achievement("dynasty", "Dynasty", "Win 25 games.", wins=25),
    Achievement("pass-to-spare", "A Pass to Spare", "Win before the third pass.", feat=_in_two_passes),
    Achievement("built-in-a-day", "Down in a Day", "Win in the first pass.", feat=_in_one_pass),
)
