"""TriPeaks' achievements."""

from cardtui.engine import Match
from cardtui.games.achievements import Achievement
from cardtui.games.patience.state import PatienceState


def _long_chain(match: Match[PatienceState], level: str) -> bool:
    return any(state.chain >= 12 for state in match.states[: match.at + 1])


def _cards_to_spare(match: Match[PatienceState], level: str) -> bool:
    return len(match.state["stock"]) >= 6


ACHIEVEMENTS: tuple[Achievement[PatienceState], ...] = (
    Achievement("summit", "Summit", "Win a game."),
    Achievement("three-peaks", "Three Peaks Challenge", "Win 3 games in a row.", wins=3, streak=True),
    Achievement("mountaineer", "Mountaineer", "Win 25 games.", wins=25),
    Achievement("ridge-walk", "Ridge Walk", "Win, playing 12 cards in a row without a draw.", feat=_long_chain),
    Achievement("light-pack", "Light Pack", "Win with 6 or more cards left in the stock.", feat=_cards_to_spare),
)
