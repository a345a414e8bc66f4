"""Klondike, a classic patience."""

from typing import ClassVar

from cardtui.games.game import FINISH, TAKE_WASTE
from cardtui.games.klondike.rules import KlondikeRules
from cardtui.games.patience import PatienceGame


class Klondike(PatienceGame):
    title = "Klondike"
    blurb = "The patience that everyone knows, drawing one card or three."
    rules = KlondikeRules
    own_actions: ClassVar = {"waste": TAKE_WASTE, "finish": FINISH}
    option_words: ClassVar = {
        "draw": "Draw",
        "passes": "Passes",
        "scoring": "Scoring",
        "scoring=vegas": "Vegas",
    }
    variant_words: ClassVar = {
        "passes": "{} passes",
        "passes=1": "1 pass",
        "scoring=vegas": "Vegas",
        "scoring=none": "no score",
    }


GAME = Klondike()
