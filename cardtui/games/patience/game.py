"""What a patience hands to the rest of the program."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardtui.engine import Rules
from cardtui.games.game import Game
from cardtui.games.patience.state import PatienceState

if TYPE_CHECKING:
    from cardtui.games.layout import Layout


class PatienceGame(Game[PatienceState]):
    def layout(self, rules: Rules[PatienceState]) -> Layout[PatienceState]:
        raise NotImplementedError
