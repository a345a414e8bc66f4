"""Kill the Kings, a patience for one deck."""

from cardtui.engine import Rules, State
from cardtui.games.game import Game
from cardtui.games.kings.rules import KINGS, KingsRules, progress


class Kings(Game[State]):
    title = "Kill the Kings"
    blurb = "A quick patience: build under four kings until all are dead."
    rules = KingsRules
    has_difficulty = True

    def distance_to_win(self, rules: Rules[State], state: State) -> int:
        """The fewest cards that must still go under the kings."""
        return sum(min(kill.needs - have for kill, have in progress(state[king]).items()) for king in KINGS)


GAME = Kings()
