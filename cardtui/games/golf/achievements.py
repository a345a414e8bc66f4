"""Golf's achievements."""

from itertools import groupby

from cardtui.engine import Match
from cardtui.games.achievements import Achievement
from cardtui.games.patience.state import DRAW, PatienceState


def _under_par(match: Match[PatienceState], level: str) -> bool:
    return len(match.state["stock"]) >= 4


def _long_drive(match: Match[PatienceState], level: str) -> bool:
    return any(len(list(moves)) >= 12 for is_draw, moves in groupby(match.moves, DRAW.__eq__) if not is_draw)


def _strict(match: Match[PatienceState], level: str) -> bool:
    return not match.rules.options["wrap"]


ACHIEVEMENTS: tuple[Achievement[PatienceState], ...] = (
    Achievement("holed-out", "Holed Out", "Win a game."),
    Achievement("front-nine", "Front Nine", "Win 9 games.", wins=9),
    Achievement("back-tees", "Back Tees", "Win 3 games without wrapping around.", wins=3, feat=_strict),
    Achievement("under-par", "Under Par", "Win with 4 or more cards left in the stock.", feat=_under_par),
    Achievement("long-drive", "Long Drive", "Win, playing 12 cards in a row without a draw.", feat=_long_drive),
)
