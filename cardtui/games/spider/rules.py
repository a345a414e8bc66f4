"""The rules of Spider."""

from functools import cached_property

from cardtui.engine import Option, Pile, pack
from cardtui.games.patience.parts import Build, Columns, Empty, Goal, Lift, Patience, Scoring, Stock, face_down, face_up
from cardtui.games.patience.rules import StockRules


class SpiderRules(StockRules):
    name = "spider"
    house_rules = (Option("suits", 1, (1, 2, 4), "How many suits the two decks have"),)

    @cached_property
    def pack(self) -> Pile:
        suits = int(self.options["suits"])
        return tuple(card for card in pack(8 // suits) if card.suit < suits)

    def parts(self) -> Patience:
        return Patience(
            Columns(10, Build.DOWN_IN_ANY_SUIT, Lift.RUN_IN_SUIT, Empty.ANYTHING),
            deal=face_down(1, 10) * 4 + face_down(1, 4) + face_up(1, 10),
            goal=Goal.WHOLE_RUNS,
            stock=Stock(onto_columns=True, needs_full_columns=True),
            scoring=Scoring(start=500, move=-1, run_home=100),
        )
