"""Kill the Kings, a patience for one deck."""

from cardtui.engine import State
from cardtui.games.game import Game
from cardtui.games.kings.rules import KingsRules


class Kings(Game[State]):
    title = "Kill the Kings"
    blurb = "A quick patience: build under four kings until all are dead."
    rules = KingsRules


GAME = Kings()
