"""FreeCell's achievements."""

from cardtui.engine import Match
from cardtui.games.achievements import Achievement
from cardtui.games.patience.state import PatienceState


def _two_cells(match: Match[PatienceState], level: str) -> bool:
    cells = [name for name in match.state.piles if name.startswith("cell")]
    return all(sum(len(state[name]) for name in cells) <= 2 for state in match.states[: match.at])


def _short(match: Match[PatienceState], level: str) -> bool:
    return match.at <= 85


ACHIEVEMENTS: tuple[Achievement[PatienceState], ...] = (
    Achievement("set-free", "Set Free", "Win a game."),
    Achievement("clean-record", "Clean Record", "Win 10 games in a row.", wins=10, streak=True),
    Achievement("old-hand", "Old Hand", "Win 50 games.", wins=50),
    Achievement("room-to-spare", "Room to Spare", "Win with never more than two cards in the cells.", feat=_two_cells),
    Achievement("short-sentence", "Short Sentence", "Win in 85 moves or fewer, the 52 home included.", feat=_short),
)
