"""The rules of Golf."""

from cardtui.engine import Option
from cardtui.games.patience.parts import Columns, Goal, Patience, Stock, face_up
from cardtui.games.patience.rules import StockRules


class GolfRules(StockRules):
    name = "golf"
    house_rules = (Option("wrap", False, (True, False), "King and ace are neighbours like any others"),)

    def parts(self) -> Patience:
        return Patience(
            Columns(7),
            deal=(*face_up(1, 7) * 5, "waste"),
            goal=Goal.ON_THE_WASTE,
            stock=Stock(),
            wraps=bool(self.options["wrap"]),
        )
