"""Spider's achievements."""

from cardtui.engine import Match
from cardtui.games.achievements import Achievement
from cardtui.games.patience.state import DRAW, PatienceState


def _two_suits(match: Match[PatienceState], level: str) -> bool:
    return match.rules.options["suits"] == 2


def _four_suits(match: Match[PatienceState], level: str) -> bool:
    return match.rules.options["suits"] == 4


def _early_run(match: Match[PatienceState], level: str) -> bool:
    first_home = next(at for at, state in enumerate(match.states) if state["home"])
    return match.moves[:first_home].count(DRAW) < 2


def _high_score(match: Match[PatienceState], level: str) -> bool:
    return match.state.score >= 1190


ACHIEVEMENTS: tuple[Achievement[PatienceState], ...] = (
    Achievement("first-web", "First Web", "Win a game."),
    Achievement("black-widow", "Black Widow", "Win in two suits.", feat=_two_suits),
    Achievement("tarantula", "Tarantula", "Win in four suits.", feat=_four_suits),
    Achievement("early-catch", "Early Catch", "Win, with a run home before the second draw.", feat=_early_run),
    Achievement("fine-thread", "Fine Thread", "Win with a score of 1,190 or more.", feat=_high_score),
)
