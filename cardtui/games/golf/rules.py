"""The rules of Golf."""

from cardtui.engine import Option
from cardtui.games.patience.parts import Columns, Goal, Patience, Stock, face_up
from cardtui.games.patience.rules import StockRules
from cardtui.games.patience.state import PatienceState


class GolfRules(StockRules):
    name = "golf"
    house_rules = (Option("wrap", False, (True, False), "King and ace are neighbours like any others"),)
    fewest_points_win = True
    round_name = "hole"

    def parts(self) -> Patience:
        return Patience(
            Columns(7),
            deal=(*face_up(1, 7) * 5, "waste"),
            goal=Goal.ON_THE_WASTE,
            stock=Stock(),
            wraps=bool(self.options["wrap"]),
        )

    def score(self, state: PatienceState) -> int:
        return self.piles.in_columns(state) or -len(state["stock"])

    def round_points(self, state: PatienceState) -> list[int]:
        return [self.score(state)]
