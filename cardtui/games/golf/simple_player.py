"""The rules of thumb by which the simple player plays Golf."""

from cardtui.engine import Move
from cardtui.games.patience.simple_player import SimplePatiencePlayer
from cardtui.games.patience.state import PatienceState

_DRAW, _ENDS_THE_CHAIN, _GOES_ON = 1, 2, 4
_FOR_EACH_CARD_BENEATH = 0.25


class SimpleGolfPlayer(SimplePatiencePlayer):
    def priority(self, state: PatienceState, move: Move) -> float:
        """It prefers a card that another can follow, and then a long column."""
        if move.action:
            return _DRAW
        after = state.with_top_moved(move.source, move.target)
        chain = _GOES_ON if self.rules.piles.waste.free_ranks(after) else _ENDS_THE_CHAIN
        return chain + _FOR_EACH_CARD_BENEATH * len(after[move.source])


SIMPLE_PLAYER = SimpleGolfPlayer
