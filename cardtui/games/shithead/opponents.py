"""The two opponents that follow a rule of thumb."""

from random import Random

from cardtui.engine import Move, Pile
from cardtui.engine.cards import HIGH_ACE, strength
from cardtui.engine.chance import pick
from cardtui.games.shithead.rules import READY, TAKE, TWO, ShitheadRules, by_rank
from cardtui.games.shithead.state import ShitheadState


def by_worth(rules: ShitheadRules) -> tuple[int, ...]:
    """Every strength, ordered from the least worth keeping to the most."""
    return (*(rank for rank in range(TWO, HIGH_ACE + 1) if rank not in rules.wild), *rules.wild)


def worst_first(rules: ShitheadRules, cards: Pile) -> Pile:
    groups = by_rank(cards)
    return tuple(card for rank in by_worth(rules) for card in groups.get(rank, ()))


def ranks_beyond(rules: ShitheadRules, cards: Pile, others: Pile) -> Pile:
    """The cards that are left once each of the others has cancelled one of its rank, the worst first."""
    cancelled = by_rank(others)
    left = (card for rank, same in by_rank(cards).items() for card in same[len(cancelled.get(rank, ())) :])
    return worst_first(rules, tuple(left))


def swaps_for(view: ShitheadState, wanted: Pile) -> tuple[Move, ...]:
    """The fewest swaps that put these ranks face up, and then `ready`."""
    lowered, missing = list(view[f"up{view.turn}"]), []
    for card in wanted:
        if kept := next((up for up in lowered if up.rank == card.rank), None):
            lowered.remove(kept)
        else:
            missing.append(strength(card))
    hand = {rank: list(cards) for rank, cards in by_rank(view[f"hand{view.turn}"]).items()}
    return (*(Move("swap", cards=(hand[rank].pop(), up)) for rank, up in zip(missing, lowered, strict=True)), READY)


def easy(rules: ShitheadRules, view: ShitheadState, rng: Random) -> tuple[Move, ...]:
    """Plays a random card that fits, and never swaps."""
    if view.swapping:
        return (READY,)
    source = rules.playing_from(view, view.turn)
    if source.startswith("down"):
        return (Move(source=source, target="pile", place=1),)
    fitting = sorted(card for card in view[source] if rules.fits(view, card))
    return (Move(source=source, cards=(pick(fitting, rng),), target="pile") if fitting else TAKE,)


def normal(rules: ShitheadRules, view: ShitheadState) -> tuple[Move, ...]:
    """Puts its best cards face up, plays all of its lowest fitting rank, and spends wild cards last and singly."""
    if view.swapping:
        hand, up = view[f"hand{view.turn}"], view[f"up{view.turn}"]
        return swaps_for(view, worst_first(rules, hand + up)[len(hand) :])
    source = rules.playing_from(view, view.turn)
    if source.startswith("down"):
        return (Move(source=source, target="pile", place=1),)
    fitting = [card for card in worst_first(rules, view[source]) if rules.fits(view, card)]
    if not fitting:
        return (TAKE,)
    cards = tuple(card for card in fitting if card.rank == fitting[0].rank)
    return (Move(source=source, cards=cards[:1] if strength(cards[0]) in rules.wild else cards, target="pile"),)
