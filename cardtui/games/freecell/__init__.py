"""FreeCell, a classic patience."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from cardtui.engine import Move, Rules
from cardtui.games.freecell.rules import FreeCellRules
from cardtui.games.patience import PatienceGame
from cardtui.games.patience.state import PatienceState

IMPOSSIBLE = frozenset((11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948))
"""The deals that cannot be won with four cells. All the others among the first million are known to be winnable."""


class FreeCell(PatienceGame):
    title = "FreeCell"
    blurb = "Every card face up, four free cells, and Microsoft's deal numbers."
    rules = FreeCellRules
    has_difficulty = True
    secret = False
    exact = True
    option_words: ClassVar = {"cells": "Cells"}
    variant_words: ClassVar = {"cells": "{} cells", "cells=0": "no cells", "cells=1": "1 cell"}

    def notation_of(self, rules: Rules[PatienceState], state: PatienceState, moves: Sequence[Move]) -> list[str]:
        from cardtui.games.freecell.notation import in_notation

        assert isinstance(rules, FreeCellRules)
        return in_notation(rules, state, moves)

    def choose_deal(self, rules: Rules[PatienceState], rng: Random, previous: int | None = None) -> int:
        """Only a game with fewer than four cells needs a list of winnable deals."""
        if self.listed_deals(rules):
            return super().choose_deal(rules, rng)
        while (number := self.any_deal(rules, rng)) in IMPOSSIBLE:
            pass
        return number


GAME = FreeCell()
