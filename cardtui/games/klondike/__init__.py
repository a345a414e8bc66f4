"""Klondike, a classic patience."""

from typing import ClassVar

from cardtui.engine import Options, Value
from cardtui.games.game import FINISH, TAKE_WASTE
from cardtui.games.klondike.rules import VEGAS_PASSES, KlondikeRules
from cardtui.games.patience import PatienceGame


class Klondike(PatienceGame):
    title = "Klondike"
    blurb = "The patience that everyone knows, drawing one card or three."
    rules = KlondikeRules
    has_difficulty = True
    names_presets = False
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

    def with_rule(self, options: Options, name: str, value: Value) -> Options:
        """The passes follow Vegas scoring, and go back to unlimited when it is left. They can still be changed."""
        changed = {**options, name: value}
        if name != "passes" and changed["scoring"] == "vegas":
            changed["passes"] = VEGAS_PASSES[int(changed["draw"])]
        elif name == "scoring" and options["scoring"] == "vegas":
            changed["passes"] = "unlimited"
        return changed

    def unusual_rules(self, options: Options) -> dict[str, str]:
        """Under Vegas scoring, its own limit on the passes goes without saying, and any other is named."""
        words = super().unusual_rules(options)
        if options["scoring"] == "vegas" and options["passes"] == VEGAS_PASSES[int(options["draw"])]:
            del words["passes"]
        elif options["scoring"] == "vegas":
            words.setdefault("passes", "unlimited passes")
        return words

    def has_bankroll(self, options: Options) -> bool:
        return options["scoring"] == "vegas"


GAME = Klondike()
