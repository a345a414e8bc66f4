"""Why a move is advised. Each reason is a fact about the position, or says that trial games decided."""

from cardtui.engine import Move
from cardtui.engine.cards import spell
from cardtui.games.shithead.opponents import worst_first
from cardtui.games.shithead.rules import GAMBLE, TAKE, ShitheadRules, strength
from cardtui.games.shithead.search import LONG_DECK
from cardtui.games.shithead.state import ShitheadState

TRIED = "nothing else did clearly better in trial games"


def explain(rules: ShitheadRules, view: ShitheadState, move: Move) -> str:
    """One sentence that names the move and gives its reason."""
    source = rules.playing_from(view, view.turn)
    if source.startswith("down") and move != GAMBLE:
        if move == TAKE:
            return f"Take the pile rather than risk a face-down card: {TRIED}."
        return "Turn up a face-down card: one is as good as another."
    fitting = [card for card in worst_first(rules, view[source]) if rules.fits(view, card)]
    if move == GAMBLE:
        unseen = rules.unseen(view)
        odds = f"{sum(rules.fits(view, card) for card in unseen)} of the {len(unseen)} unseen cards would fit"
        return f"Gamble and keep your cards: {odds}, and {TRIED}."
    if move == TAKE:
        if fitting and len(view["deck"]) >= LONG_DECK:
            cheap = f"with {len(view['deck'])} still to draw it costs little"
            return f"Take the pile, although a card fits: {cheap}, and you keep your cards."
        if fitting:
            best = worst_first(rules, view["pile"])[-1]
            return f"Take the pile, although a card fits: you gain {best}, and {TRIED}."
        gamble = ", and a gamble did not do clearly better in trial games" if rules.gamble and view["deck"] else ""
        return f"Take the pile: nothing that you may play fits{gamble}."
    why = _effect(rules, view, move)
    if not why and len(move.cards) < sum(card.rank == move.cards[0].rank for card in fitting):
        why = f"that keeps the rest of the rank for later, and {TRIED}"
    if not why and move.cards[0].rank == fitting[-1].rank == fitting[0].rank:
        why = "no other rank of yours fits"
    if not why and move.cards[0].rank == fitting[0].rank and strength(fitting[0]) not in rules.wild:
        why = "it is your lowest ordinary rank that fits, and saves the better cards"
    return f"Play {spell(move.cards)}: {why or TRIED}."


def _effect(rules: ShitheadRules, view: ShitheadState, move: Move) -> str:
    """What the play is sure to achieve, if anything."""
    after, _ = rules.perform(view, move)
    if view.turn in after.out:
        return "that takes you out"
    if not after["pile"]:
        return "that burns the pile, and you lead again"
    if after.turn == view.turn:
        return "the skip brings the turn back to you"
    source = rules.playing_from(after, after.turn)
    known = after[source] if source.startswith("up") else after.seen_in(after.turn)
    if len(known) == len(after[source]) and not any(rules.fits(after, card) for card in known):
        cards = "face-up cards" if source.startswith("up") else "hand, all of which you have seen,"
        return f"nothing in the next player's {cards} fits on that"
    return ""
