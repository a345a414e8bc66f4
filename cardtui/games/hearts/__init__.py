"""Hearts: a game of tricks for four, in which the fewest points win."""

from typing import ClassVar

from cardtui.engine import PLAYER, Rules
from cardtui.games.game import Action, Game
from cardtui.games.hearts.rules import HeartsRules
from cardtui.games.hearts.state import HeartsState


class Hearts(Game[HeartsState]):
    title = "Hearts"
    blurb = "Avoid the hearts and the queen of spades, or take them all."
    rules = HeartsRules
    levels = ("easy", "normal", "hard")
    default_level = "normal"
    counts_moves = seats_go_out = False
    own_actions: ClassVar = {
        "pass": Action(("p",), "pass the three marked cards"),
        "last-trick": Action(("t",), "tell the last trick again"),
        "claim": Action(("r",), "claim the rest of the hand, once it is certain"),
    }
    option_words: ClassVar = {
        "pass": "The first pass goes",
        "pass=none": "nowhere",
        "to": "The score to end on",
        "jack-of-diamonds": "J♦ scores -10",
        "rounds=0": "to a score",
    }
    variant_words: ClassVar = {
        "pass": "pass {}",
        "pass=none": "no pass",
        "to": "to {}",
        "jack-of-diamonds=True": "jack of diamonds",
    }

    def score_of(self, rules: Rules[HeartsState], state: HeartsState) -> int | None:
        """A hand that is given up has no score, or giving up at once would be the best."""
        points = rules.round_points(state)
        return points[PLAYER - 1] if points and state.outcome else None

    def distance_to_win(self, rules: Rules[HeartsState], state: HeartsState) -> None:
        return None


GAME = Hearts()
