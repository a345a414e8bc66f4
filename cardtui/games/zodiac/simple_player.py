"""The rules of thumb by which the simple player plays Zodiac."""

from cardtui.engine import Move, State
from cardtui.games.simple_player import SimplePlayer
from cardtui.games.zodiac.rules import DOWN, EQUATOR, RING

_NEVER, _USE_A_CELL, _DRAW, _PLAY = range(4)


class SimpleZodiacPlayer(SimplePlayer[State]):
    """It builds each suit's lower piles up and its higher piles down, and never turns a pile back."""

    def moves(self, state: State) -> list[Move]:
        return list(self.rules.candidates(state))

    def priority(self, state: State, move: Move) -> float:
        if move.action:
            return _DRAW
        if move.target in EQUATOR:
            return _USE_A_CELL
        if move.target in RING:
            return _PLAY if _suits_the_plan(state, move) else _NEVER
        pile = state[move.source]
        if len(pile) == 1:
            return _DRAW
        return _PLAY if (pile[-1].rank > pile[-2].rank) == (move.target in DOWN) else _NEVER


def _suits_the_plan(state: State, move: Move) -> bool:
    """The card must go the pile's way, and no other pile that goes that way may hold its twin."""
    card, top = state[move.source][-1], state[move.target][-1]
    piles = [name for name in RING if state[name] and state[name][0].suit is card.suit]
    rising = _rising_piles(state, piles)
    rises = move.target in rising
    same_way = (name for name in piles if (name in rising) == rises)
    return (card.rank > top.rank) == rises and not any(card in state[name] for name in same_way)


def _rising_piles(state: State, piles: list[str]) -> set[str]:
    """The lower half of a suit's piles rise. Of two piles that begin with the same card, one rises and one falls."""
    by_rank = sorted(piles, key=lambda name: state[name][0].rank)
    bases = [state[name][0] for name in by_rank]
    return {
        name
        for place, (name, base) in enumerate(zip(by_rank, bases, strict=True))
        if (bases.index(base) == place if bases.count(base) > 1 else place < len(piles) / 2)
    }


SIMPLE_PLAYER = SimpleZodiacPlayer
