"""Zodiac's achievements."""

from cardtui.engine import Match, State
from cardtui.games.achievements import Achievement
from cardtui.games.zodiac.rules import EQUATOR, free_cells, second_phase


def passes(match: Match[State]) -> int:
    """How many passes through the stock the player has begun."""
    draws = (before for before, move in zip(match.states, match.moves, strict=False) if move.action)
    return 1 + sum(not before["stock"] for before in draws)


def _cells_needed(match: Match[State]) -> int:
    from cardtui.games.zodiac.solver import verdict  # Listing the achievements does not need the solver.

    return verdict(match.states[0]).cells


def _swift(match: Match[State], level: str) -> bool:
    return passes(match) <= 3


def _fewest_cells(match: Match[State], level: str) -> bool:
    built = next(state for state in match.states if second_phase(state))
    return len(EQUATOR) - len(free_cells(built)) == _cells_needed(match)


def _narrow(match: Match[State], level: str) -> bool:
    return _cells_needed(match) >= 7


ACHIEVEMENTS: tuple[Achievement[State], ...] = (
    Achievement("stargazer", "Stargazer", "Win a game."),
    Achievement("stars-aligned", "Stars Aligned", "Win 5 games in a row.", wins=5, streak=True),
    Achievement("swift-orbit", "Swift Orbit", "Win in at most three passes through the stock.", feat=_swift),
    Achievement(
        "clear-skies", "Clear Skies", "Win, leaving as few cards in the Equator as the deal allows.", feat=_fewest_cells
    ),
    Achievement(
        "narrow-passage", "Narrow Passage", "Win a deal in which 7 or 8 cards must stay in the Equator.", feat=_narrow
    ),
)
