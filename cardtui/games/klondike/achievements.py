"""Klondike's achievements."""

from cardtui.engine import Match
from cardtui.games.achievements import Achievement
from cardtui.games.patience.state import PatienceState


def _by_threes(match: Match[PatienceState], level: str) -> bool:
    return match.rules.options["draw"] == 3


def _once_through(match: Match[PatienceState], level: str) -> bool:
    return not match.state.redeals


def _high_score(match: Match[PatienceState], level: str) -> bool:
    return match.state.score >= 680


ACHIEVEMENTS: tuple[Achievement[PatienceState], ...] = (
    Achievement("struck-gold", "Struck Gold", "Win a game."),
    Achievement("rich-seam", "Rich Seam", "Win 3 games in a row.", wins=3, streak=True),
    Achievement("by-threes", "By Threes", "Win, drawing three cards at a time.", feat=_by_threes),
    Achievement("once-through", "Once Through", "Win without a redeal.", feat=_once_through),
    Achievement("mother-lode", "Mother Lode", "Win with a score of 680 or more.", feat=_high_score),
)
