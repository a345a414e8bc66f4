"""Golf, a classic patience."""

from typing import ClassVar

from cardtui.games.golf.rules import GolfRules
from cardtui.games.patience import PatienceGame


class Golf(PatienceGame):
    title = "Golf"
    blurb = "Clear the columns, one rank up or down. A game takes two minutes."
    rules = GolfRules
    has_difficulty = True
    has_matches = True
    own_actions: ClassVar = {}
    option_words: ClassVar = {"wrap": "Wrap around"}
    variant_words: ClassVar = {"wrap=False": "no wrap"}


GAME = Golf()
