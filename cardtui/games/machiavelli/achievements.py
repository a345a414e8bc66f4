"""Machiavelli's achievements."""

from collections.abc import Iterator

from cardtui.engine import PLAYER, Match
from cardtui.engine.cards import HIGH_ACE
from cardtui.games.achievements import Achievement
from cardtui.games.machiavelli.explanations import rebuilt
from cardtui.games.machiavelli.state import MachiavelliState, turns_of

Played = Match[MachiavelliState]


def _turns(match: Played) -> Iterator[tuple[MachiavelliState, MachiavelliState]]:
    """The first and last position of each turn in which the player laid a card."""
    for start, end in turns_of(match, PLAYER):
        if match.states[end].laid:
            yield match.states[start], match.states[end]


def _coup(match: Played, level: str) -> bool:
    return any(not after.hand and len(after.laid) >= 10 for _, after in _turns(match))


def _new_order(match: Played, level: str) -> bool:
    return any(rebuilt(before.melds.values(), after.melds.values()) >= 5 for before, after in _turns(match))


def _ace_to_ace(match: Played, level: str) -> bool:
    def full_runs(state: MachiavelliState) -> int:
        return sum(len(meld) == HIGH_ACE for meld in state.melds.values())

    return any(full_runs(after) > full_runs(before) for before, after in _turns(match))


ACHIEVEMENTS: tuple[Achievement[MachiavelliState], ...] = (
    Achievement("courtier", "Courtier", "Win a game"),
    Achievement("coup", "Coup", "Win by laying your last ten or more cards in one turn", feat=_coup),
    Achievement(
        "new-order", "New Order", "Win after rebuilding five melds in a turn that lays a card", feat=_new_order
    ),
    Achievement("ace-to-ace", "Ace to Ace", "Win after completing a run of all fourteen cards", feat=_ace_to_ace),
    Achievement(
        "fox-and-lion",
        "Fox and Lion",
        "Win three games against hard or expert opponents",
        wins=3,
        feat=lambda match, level: level in ("hard", "expert"),
    ),
    Achievement(
        "the-prince",
        "The Prince",
        "Win against three or more expert opponents",
        feat=lambda match, level: level == "expert" and match.rules.seats >= 4,
    ),
)
