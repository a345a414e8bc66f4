"""The rules of thumb by which the simple player plays Spider."""

from cardtui.engine import KING, Move
from cardtui.games.patience.parts import beneath
from cardtui.games.patience.simple_player import SimplePatiencePlayer
from cardtui.games.patience.state import PatienceState

_NEVER, _LAST_RESORT, _DRAW, _SPARE_COLUMN, _UNCOVER, _OUT_OF_SUIT, _IN_SUIT = 0, 1, 2, 3, 6, 9, 13
_FOR_A_KING = 2


class SimpleSpiderPlayer(SimplePatiencePlayer):
    def priority(self, state: PatienceState, move: Move) -> float:
        """It builds in suit before anything else, and moves high cards first, so that lower ones can follow them."""
        if move.action:
            return _DRAW
        head, top = move.cards[0], state.top(move.target)
        left_behind = state[move.source][: -len(move.cards)]
        is_built = bool(left_behind) and left_behind[-1].rank == head.rank + 1
        if is_built and left_behind[-1].suit is head.suit:
            # A run in suit is broken only to fill a column, so that the stock can be drawn.
            return _LAST_RESORT if state["stock"] and not top else _NEVER
        for_its_rank = _FOR_A_KING * head.rank / KING
        if top and top.suit is head.suit:
            return _IN_SUIT + for_its_rank
        if top:
            return _NEVER if is_built else _OUT_OF_SUIT + for_its_rank + (0 if left_behind else 1)
        if not left_behind:
            return _UNCOVER + for_its_rank if state[beneath(move.source)] else _NEVER
        return _SPARE_COLUMN + (0 if is_built else 1 + for_its_rank)


SIMPLE_PLAYER = SimpleSpiderPlayer
