"""The rules of thumb by which the simple player plays Kill the Kings."""

from cardtui.engine import Move, State
from cardtui.games.kings.rules import KINGS, killed_by, run
from cardtui.games.simple_player import SimplePlayer

_LAST_RESORT, _DRAW_OR_KEEP, _SMALL_STEP, _LONGER_RUN, _KILL = range(1, 6)
_WIDEST_SMALL_STEP = 3


class SimpleKingsPlayer(SimplePlayer[State]):
    def priority(self, state: State, move: Move) -> float:
        if move.target not in KINGS:
            return _DRAW_OR_KEEP
        card, column = state[move.source][-1], state[move.target]
        if killed_by((*column, card)):
            return _KILL
        if column[-1].rank - card.rank > _WIDEST_SMALL_STEP:
            return _LAST_RESORT
        return _LONGER_RUN if run((*column, card))[1] > run(column)[1] else _SMALL_STEP


SIMPLE_PLAYER = SimpleKingsPlayer
