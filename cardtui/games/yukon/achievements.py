"""Yukon's achievements."""

from cardtui.engine import Match
from cardtui.games.achievements import Achievement
from cardtui.games.patience.state import PatienceState


def _avalanche(match: Match[PatienceState], level: str) -> bool:
    return any(len(move.cards) >= 14 for move in match.moves)


def _short(match: Match[PatienceState], level: str) -> bool:
    return match.at <= 95


ACHIEVEMENTS: tuple[Achievement[PatienceState], ...] = (
    Achievement("trailblazer", "Trailblazer", "Win a game."),
    Achievement("dog-team", "Dog Team", "Win 3 games in a row.", wins=3, streak=True),
    Achievement("sourdough", "Sourdough", "Win 20 games.", wins=20),
    Achievement("avalanche", "Avalanche", "Win, moving 14 or more cards at once on the way.", feat=_avalanche),
    Achievement("short-cut", "Short Cut", "Win in 95 moves or fewer, the 52 home included.", feat=_short),
)
