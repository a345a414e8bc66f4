"""Shithead, also called Palace or Karma: a shedding game for two to five."""

from typing import ClassVar

from cardtui.games.game import Action, Game
from cardtui.games.shithead.rules import ShitheadRules
from cardtui.games.shithead.state import ShitheadState


class Shithead(Game[ShitheadState]):
    title = "Shithead"
    blurb = "Shed your cards before the others do. Also called Palace."
    rules = ShitheadRules
    levels = ("easy", "normal", "hard")
    default_level = "normal"
    own_actions: ClassVar = {
        "ready": Action(("r",), "stop swapping and play"),
        "take": Action(("t",), "take the pile"),
        "gamble": Action(("g",), "play the deck's top card unseen"),
    }
    option_words: ClassVar = {
        "players": "Players",
        "reverse": "Play lower after",
        "reverse=5": "a five",
        "reverse=7": "a seven",
        "reverse=none": "no card",
        "eights-skip": "Eights skip a player",
        "threes-invisible": "Threes are invisible",
        "gamble": "Gambling on the deck",
        "burn-through": "Fours burn through threes",
        "tens-obey": "Tens must play lower too",
        "lowest-starts": "The lowest card leads",
    }
    variant_words: ClassVar = {
        "players": "{} players",
        "reverse=7": "lower after 7",
        "reverse=none": "never lower",
        "eights-skip=True": "eights skip",
        "threes-invisible=True": "invisible threes",
        "gamble=False": "no gambling",
        "burn-through=True": "burn through threes",
        "tens-obey=True": "tens obey",
        "lowest-starts=True": "lowest leads",
    }


GAME = Shithead()
