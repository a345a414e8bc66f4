"""The swap before play: why these cards go face up."""

from cardtui.engine import Move, Pile
from cardtui.engine.cards import spell
from cardtui.games.shithead.opponents import ranks_beyond, worst_first
from cardtui.games.shithead.rules import HAND, READY, ShitheadRules, by_rank
from cardtui.games.shithead.state import ShitheadState

SHORT_DECK = 16
"""With no more cards than this to draw, a player who takes an early pile has little time to shed it."""


def explain_swap(rules: ShitheadRules, view: ShitheadState, moves: tuple[Move, ...]) -> str:
    """The reason for the first of these moves, which are the rest of the seat's swaps and then `ready`."""
    after = view
    for move in moves:
        if move != READY:
            after = rules.perform(after, move)[0]
    exception = _exception(rules, after)
    if moves[0] == READY:
        return f"Say that you are ready: {exception or 'your best cards are face up'}."
    raised, lowered = moves[0].cards
    why = exception
    if not exception or worst_first(rules, (raised, lowered))[0] == lowered:
        why = f"your {'better' if exception else 'best'} cards belong there, for when you can no longer draw"
    return f"Put {raised} face up in place of {lowered}: {why}."


def _exception(rules: ShitheadRules, view: ShitheadState) -> str:
    """Why the seat to move has cards in hand that are better than a face-up card, if it has any."""
    hand, up = (worst_first(rules, view[f"{place}{view.turn}"]) for place in ("hand", "up"))
    own = worst_first(rules, hand + up)
    usual_hand, usual_up = own[: len(hand)], own[len(hand) :]
    kept = ranks_beyond(rules, hand, usual_hand)
    if not kept:
        return ""
    for cards, usual, where in ((up, usual_up, "face up"), (hand, usual_hand, "in your hand")):
        if len(by_rank(cards)) < len(by_rank(usual)):
            return f"with {spell(_longest_set(cards))} together {where}, you can play them in one turn"
    names, deck = spell(kept[-HAND:]), len(view["deck"])
    if deck <= SHORT_DECK:
        return f"keep {names} in hand to avoid an early pile, which is costly with only {deck} to draw"
    return f"keep {names} in hand to answer a high card, so that you need not take an early pile"


def _longest_set(cards: Pile) -> Pile:
    return max(by_rank(cards).values(), key=len)
