"""Shithead's achievements. None can be had against the easy opponents."""

from collections.abc import Callable, Iterator

from cardtui.engine import PLAYER, Event, Match
from cardtui.games.achievements import Achievement
from cardtui.games.shithead.rules import TEN
from cardtui.games.shithead.state import ShitheadState

Game = Match[ShitheadState]


def _own_events(match: Game) -> Iterator[Event]:
    for state, entry in zip(match.states, match.entries[: match.at], strict=False):
        if state.turn == PLAYER:
            yield from entry.events


def _never_took(match: Game) -> bool:
    return not any(event.source == "pile" and event.kind == "move" for event in _own_events(match))


def _burned_three_fours(match: Game) -> bool:
    return sum(event.kind == "burn" and event.cards[-1].rank != TEN for event in _own_events(match)) >= 3


def _held_twenty(match: Game) -> bool:
    return any(len(state[f"hand{PLAYER}"]) >= 20 for state in match.states[: match.at + 1])


def _full_table(match: Game) -> bool:
    return match.rules.seats == 5


def _against_hard(_match: Game, level: str) -> bool:
    return level == "hard"


def _beyond_easy(feat: Callable[[Game], bool]) -> Callable[[Game, str], bool]:
    return lambda match, level: level in ("normal", "hard") and feat(match)


ACHIEVEMENTS: tuple[Achievement[ShitheadState], ...] = (
    Achievement("giant-killer", "Giant Killer", "A win against hard", feat=_against_hard),
    Achievement("no-fluke", "No Fluke", "3 wins in a row against hard", wins=3, streak=True, feat=_against_hard),
    Achievement(
        "clean-hands",
        "Clean Hands",
        "A win against normal or hard without ever taking the pile",
        feat=_beyond_easy(_never_took),
    ),
    Achievement(
        "firestarter",
        "Firestarter",
        "A win against normal or hard with three burns by four of a rank",
        feat=_beyond_easy(_burned_three_fours),
    ),
    Achievement(
        "dug-out",
        "Dug Out",
        "A win against normal or hard after holding 20 cards in hand",
        feat=_beyond_easy(_held_twenty),
    ),
    Achievement(
        "king-of-the-palace",
        "King of the Palace",
        "A win at a table of five against normal or hard",
        feat=_beyond_easy(_full_table),
    ),
)
