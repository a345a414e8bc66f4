"""The twelve achievements of Kill the Kings."""

from collections.abc import Callable

from cardtui.engine import Match, State
from cardtui.games.achievements import Achievement
from cardtui.games.kings.rules import KINGS, Kill, killed_by, reserve_cards

Feat = Callable[[Match[State], str], bool]


def _all_killed_by(kill: Kill) -> Feat:
    return lambda match, level: all(killed_by(match.state[name]) is kill for name in KINGS)


def _reserve_never_above(most: int) -> Feat:
    return lambda match, level: all(len(reserve_cards(state)) <= most for state in match.states[: match.at + 1])


def _reserve_empty(match: Match[State], level: str) -> bool:
    return not reserve_cards(match.state)


def _long_column(match: Match[State], level: str) -> bool:
    return any(len(match.state[name][1:]) >= 14 for name in KINGS)


ACHIEVEMENTS: tuple[Achievement[State], ...] = (
    Achievement("renegade", "Renegade", "Win a game."),
    Achievement("revolutionary", "Revolutionary", "Win 5 games.", wins=5),
    Achievement("bastille-my-heart", "Bastille My Heart", "Win 14 games.", wins=14),
    Achievement("threvolution", "Threvolution", "Win 3 games in a row.", wins=3, streak=True),
    Achievement("seven-up", "Seven Up", "Win 7 games in a row.", wins=7, streak=True),
    Achievement(
        "triple-ninja", "Triple Ninja", "Kill all four kings with three of a rank.", feat=_all_killed_by(Kill.RANK)
    ),
    Achievement("suited-up", "Suited Up", "Kill all four kings with four of a suit.", feat=_all_killed_by(Kill.SUIT)),
    Achievement(
        "rainbow-rebel",
        "Rainbow Rebel",
        "Kill all four kings with alternating colours.",
        feat=_all_killed_by(Kill.COLOUR),
    ),
    Achievement("clean-kill", "Clean Kill", "Win with the reserve empty.", feat=_reserve_empty),
    Achievement("patience", "Patience", "Win with 14 or more cards under one king.", feat=_long_column),
    Achievement(
        "show-of-force",
        "Show of Force",
        "Win with never more than four cards in the reserve.",
        feat=_reserve_never_above(4),
    ),
    Achievement(
        "far-far-better",
        "Far, Far Better",
        "Win with never more than one card in the reserve.",
        feat=_reserve_never_above(1),
    ),
)
