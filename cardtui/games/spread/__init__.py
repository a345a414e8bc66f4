"""What Pyramid and TriPeaks share: a spread of overlapping cards, which is a kind of pile for the patience kit."""

from collections.abc import Mapping
from typing import ClassVar

from cardtui.engine import Rules
from cardtui.games.game import Action
from cardtui.games.patience import PatienceGame
from cardtui.games.patience.state import PatienceState
from cardtui.games.spread.rules import SpreadRules


class SpreadGame(PatienceGame):
    own_actions: ClassVar[Mapping[str, Action]] = {}

    def distance_to_win(self, rules: Rules[PatienceState], state: PatienceState) -> int:
        assert isinstance(rules, SpreadRules)
        return rules.cards_to_go(state)
