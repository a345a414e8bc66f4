"""Cards and ranks as the refusals, prompts and hints name them."""

from cardtui.engine import ACE, Pile
from cardtui.engine.cards import RANK_NAMES, spell
from cardtui.engine.words import listed

MOST_NAMED = 4


def named(cards: Pile) -> str:
    """Name the cards: `9♥ 8♠`, or if there are many, `9♥ and the 6 cards on it`."""
    return spell(cards) if len(cards) <= MOST_NAMED else f"{cards[0]} and the {len(cards) - 1} cards on it"


def a_rank(rank: int) -> str:
    """A rank with its article: `an ace`, `a two`."""
    return f"{'an' if rank in (ACE, 8) else 'a'} {RANK_NAMES[rank]}"


def none_is_free(ranks: list[int]) -> str:
    """Say that none of the ranks can be played: `No seven or nine is free`."""
    return f"No {listed((RANK_NAMES[rank] for rank in ranks), 'or')} is free"
