"""The swap before play: why these cards go face up."""

from cardtui.engine import Move
from cardtui.games.shithead.rules import READY


def explain_swap(move: Move, gain: float) -> str:
    """The reason for a swap. `gain` is 0 unless it is better not to put the best cards face up."""
    clear = f"won {gain * 100:.0f} more of every 100 trial games than the best three face up"
    if move == READY:
        return f"Say that you are ready: {f'these cards {clear}' if gain else 'your best cards are face up'}."
    why = f"that way {clear}" if gain else "your best cards belong there, for when you can no longer draw"
    return f"Put {move.cards[0]} face up in place of {move.cards[1]}: {why}."
