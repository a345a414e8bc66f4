"""The achievements of Hearts. A win is a hand in which nobody took fewer points. None can be had against easy."""

from collections.abc import Callable

from cardtui.engine import PLAYER, Match
from cardtui.games.achievements import Achievement
from cardtui.games.hearts.rules import HeartsRules
from cardtui.games.hearts.scoring import QUEEN_OF_SPADES
from cardtui.games.hearts.state import HeartsState

Feat = Callable[[HeartsRules, HeartsState], bool]


def _took_no_trick(rules: HeartsRules, end: HeartsState) -> bool:
    return all(trick.taker != PLAYER for trick in end.tricks) and not any(map(rules.value, end.taken(PLAYER)))


def _gave_the_queen_back(rules: HeartsRules, end: HeartsState) -> bool:
    return QUEEN_OF_SPADES in rules.received(end, PLAYER) and QUEEN_OF_SPADES in end.taken(rules.giver(PLAYER))


def _shot_the_moon(rules: HeartsRules, end: HeartsState) -> bool:
    return rules.shooter(end) == PLAYER


def _won_the_match(rules: HeartsRules, end: HeartsState) -> bool:
    if not end.totals:
        return False
    own, *others = (before + points for before, points in zip(end.totals, rules.round_points(end), strict=True))
    return own < min(others) and max(others) >= rules.match_target()


def _against(
    levels: tuple[str, ...], feat: Feat = lambda rules, end: True
) -> Callable[[Match[HeartsState], str], bool]:
    def was_done(match: Match[HeartsState], level: str) -> bool:
        assert isinstance(match.rules, HeartsRules)
        return level in levels and feat(match.rules, match.state)

    return was_done


_BEYOND_EASY, _HARD = ("normal", "hard"), ("hard",)

ACHIEVEMENTS: tuple[Achievement[HeartsState], ...] = (
    Achievement(
        "sitting-duck",
        "Sitting Duck",
        "Win a hand against normal or hard without taking a trick",
        feat=_against(_BEYOND_EASY, _took_no_trick),
    ),
    Achievement(
        "return-to-sender",
        "Return to Sender",
        "Win a hand against normal or hard in which the queen goes back to the player who passed her to you",
        feat=_against(_BEYOND_EASY, _gave_the_queen_back),
    ),
    Achievement(
        "moonshot", "Moonshot", "Shoot the moon against normal or hard", feat=_against(_BEYOND_EASY, _shot_the_moon)
    ),
    Achievement("over-the-moon", "Over the Moon", "Shoot the moon against hard", feat=_against(_HARD, _shot_the_moon)),
    Achievement("hat-trick", "Hat Trick", "Win 3 hands in a row against hard", 3, streak=True, feat=_against(_HARD)),
    Achievement(
        "last-word",
        "The Last Word",
        "Win a match to a score against hard, and its last hand too",
        feat=_against(_HARD, _won_the_match),
    ),
)
