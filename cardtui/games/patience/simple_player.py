"""The rules of thumb by which the simple player plays any patience of columns."""

from cardtui.engine import Move
from cardtui.games.patience.parts import beneath
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState
from cardtui.games.simple_player import SimplePlayer

_NEVER, _LAST_RESORT, _DRAW, _SPARE_COLUMN, _UNCOVER_INTO_A_GAP, _BUILD, _UNCOVER, _HOME = range(8)


class SimplePatiencePlayer(SimplePlayer[PatienceState]):
    rules: PatienceRules

    def moves(self, state: PatienceState) -> list[Move]:
        return list(self.rules.candidates(state))

    def priority(self, state: PatienceState, move: Move) -> float:
        piles = self.rules.piles
        if move.action:
            return _DRAW
        if move.source in piles.foundations:
            return _NEVER
        if move.target in piles.cells:
            return _NEVER if move.source in piles.cells else self._of_parking(state, move)
        if move.target not in piles.columns:
            return _HOME
        if move.source in piles.columns:
            return self._between_columns(state, move)
        return _BUILD if state[move.target] else _SPARE_COLUMN

    def _of_parking(self, state: PatienceState, move: Move) -> int:
        """A cell is best used to dig for a card that can go home."""
        near_the_top = state[move.source][-3:]
        return _DRAW if any(self.rules.piles.foundations.takes(state, card) for card in near_the_top) else _LAST_RESORT

    def _between_columns(self, state: PatienceState, move: Move) -> int:
        head, top = move.cards[0], state.top(move.target)
        left_behind = state[move.source][: -len(move.cards)]
        if not left_behind:
            if state[beneath(move.source)]:
                return _UNCOVER if top else _UNCOVER_INTO_A_GAP
            return _BUILD if top else _NEVER
        if self.rules.piles.foundations.takes(state, left_behind[-1]):
            return _UNCOVER
        if head in self.rules.piles.columns.cards_for(left_behind[-1]):
            return _NEVER
        return _BUILD if top else _SPARE_COLUMN


SIMPLE_PLAYER = SimplePatiencePlayer
