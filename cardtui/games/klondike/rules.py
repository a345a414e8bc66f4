"""The rules of Klondike."""

from typing import ClassVar

from cardtui.engine import Option
from cardtui.games.patience.parts import Build, Columns, Empty, Lift, Patience, Scoring, Stock, face_down, face_up
from cardtui.games.patience.rules import StockRules

_STANDARD = Scoring(card_home=10, waste_to_column=5, turned_up=5, taken_back=-15, redeal=-100, never_negative=True)
_STANDARD_BY_THREES = _STANDARD._replace(redeal=-20, free_redeals=3)
_VEGAS = Scoring(start=-52, card_home=5, taken_back=-5)
VEGAS_PASSES = {3: 3, 1: 1}
"""The passes that Vegas allows, by the number of cards drawn."""


class KlondikeRules(StockRules):
    name = "klondike"
    house_rules = (
        Option("draw", 1, (1, 3), "How many cards a draw turns"),
        Option("passes", "unlimited", ("unlimited", 1, 3), "How often you may go through the stock"),
        Option("scoring", "standard", ("standard", "vegas", "none"), "How points are counted"),
    )
    presets: ClassVar = {
        "vegas": {"draw": 3, "passes": VEGAS_PASSES[3], "scoring": "vegas"},
        "vegas-one": {"draw": 1, "passes": VEGAS_PASSES[1], "scoring": "vegas"},
    }

    def parts(self) -> Patience:
        draw, passes = int(self.options["draw"]), self.options["passes"]
        scorings = {"standard": _STANDARD if draw == 1 else _STANDARD_BY_THREES, "vegas": _VEGAS}
        return Patience(
            Columns(7, Build.DOWN_IN_ALTERNATE_COLOURS, Lift.RUN, Empty.KINGS_ONLY),
            deal=(*(pile for last in range(2, 8) for pile in face_down(7, last)), *face_up(7, 1)),
            stock=Stock(draw, None if passes == "unlimited" else int(passes)),
            takes_back=True,
            scoring=scorings.get(str(self.options["scoring"])),
        )
