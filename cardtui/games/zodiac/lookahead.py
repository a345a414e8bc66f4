"""What Zodiac's table works out for itself: whether a card is worth drawing for, and whether all can go home."""

from cardtui.engine import Move, Pile, Rules, State
from cardtui.games.zodiac.rules import second_phase, wanted_cards


def stock_and_waste(rules: Rules[State], view: State) -> Pile:
    return rules.unseen(view) + view["waste"]


class LookAhead:
    """The table asks these questions whenever it is drawn, so the answers for the latest view are kept."""

    def __init__(self, rules: Rules[State]) -> None:
        self._rules = rules
        self._seeking: tuple[State | None, bool] = None, False
        self._finish: tuple[State | None, tuple[Move, ...]] = None, ()

    def something_to_seek(self, view: State) -> bool:
        """Whether a card of the stock or the waste fits a Zodiac pile."""
        if self._seeking[0] is not view:
            self._seeking = view, not wanted_cards(view).isdisjoint(stock_and_waste(self._rules, view))
        return self._seeking[1]

    def finishing_moves(self, view: State) -> tuple[Move, ...]:
        if self._finish[0] is not view:
            self._finish = view, finishing_line(view)
        return self._finish[1]


def finishing_line(view: State) -> tuple[Move, ...]:
    """The moves that send every card home in the second phase. There are none if that cannot be done."""
    if view.outcome or not second_phase(view):
        return ()
    from cardtui.games.zodiac.solver import verdict

    found = verdict(view)
    if not found.winnable:
        return ()
    return tuple(
        Move(source=part.piles[step.pile], target=part.foundations[step.foundation])
        for part, plan in found.plans
        for step in reversed(plan.steps)
    )
