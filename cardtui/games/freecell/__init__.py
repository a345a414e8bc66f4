"""FreeCell, a classic patience."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from cardtui.engine import Move, Rules
from cardtui.games.freecell.rules import FreeCellRules
from cardtui.games.patience.game import PatienceGame, of_a_patience
from cardtui.games.patience.state import PatienceState

if TYPE_CHECKING:
    from cardtui.games.achievements import Achievement
    from cardtui.games.coach import Coach
    from cardtui.games.tutorial import Tutorial

IMPOSSIBLE = frozenset((11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948))
"""Of the first million deals, all others are known to be winnable."""


class FreeCell(PatienceGame):
    title = "FreeCell"
    blurb = "Every card face up, four free cells, and Microsoft's deal numbers."
    rules = FreeCellRules
    secret = False
    exact = True

    def coach(self, rules: Rules[PatienceState]) -> Coach[PatienceState]:
        from cardtui.games.freecell.coach import FreeCellCoach

        return FreeCellCoach(of_a_patience(rules))

    def achievements(self) -> Sequence[Achievement[PatienceState]]:
        from cardtui.games.freecell.achievements import ACHIEVEMENTS

        return ACHIEVEMENTS

    def tutorial(self) -> Tutorial:
        from cardtui.games.freecell.tutorial import TUTORIAL

        return TUTORIAL

    def notation_of(self, rules: Rules[PatienceState], state: PatienceState, moves: Sequence[Move]) -> list[str]:
        from cardtui.games.freecell.notation import in_notation

        return in_notation(of_a_patience(rules), state, moves)

    def choose_deal(self, rules: Rules[PatienceState], rng: Random, previous: int | None = None) -> int:
        while (number := self.any_deal(rules, rng)) in IMPOSSIBLE:
            pass
        return number


GAME = FreeCell()
