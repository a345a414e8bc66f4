"""Golf."""

from cardtui.games.golf.rules import GolfRules
from cardtui.games.patience.game import PatienceGame


class Golf(PatienceGame):
    title = "Golf"
    blurb = "Clear the columns, one rank up or down. A game takes two minutes."
    rules = GolfRules


GAME = Golf()
