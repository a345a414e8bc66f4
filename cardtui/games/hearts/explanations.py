"""Why a card or a pass is good, in words that a player can use again."""

from collections.abc import Iterator, Sequence

from cardtui.engine import QUEEN, Card, Pile, Suit
from cardtui.engine.cards import spell, strength
from cardtui.engine.words import count, listed
from cardtui.games.contrast import Reason
from cardtui.games.hearts.scoring import QUEEN_OF_SPADES, penalty
from cardtui.games.hearts.search import Trial
from cardtui.games.hearts.situation import Situation
from cardtui.games.tricks.state import SUIT_ORDER, beats, of_suit
from cardtui.games.tricks.text import plural

LIKELY_MOON, MOONS_GAINED, MOONS_STOPPED = 0.3, 0.06, 0.05
"""The shares of the trial deals from which a moon is given as the reason."""
_FEW_GUARDS = 3


def to_do(now: Situation, cards: Pile) -> str:
    """For example, `lead 4♠`."""
    verb = "pass" if now.view.passing else "lead" if now.is_lead else "discard" if now.is_discard else "play"
    return f"{verb} {spell(cards)}"


def reasons(now: Situation, chosen: Trial, others: Sequence[Trial]) -> Iterator[Reason]:
    """What speaks for a choice over the others that were tried, the weightiest first."""
    if not now.view.passing and len(now.playable) == 1:
        yield Reason("it is the only card that you may play")
    if now.rules.is_decided(now.view):
        yield Reason("all the points have been taken, so any card will do, and you can claim the rest")
    gains_moons = bool(others) and all(chosen.own_moon - other.own_moon >= MOONS_GAINED for other in others)
    if chosen.own_moon >= LIKELY_MOON or gains_moons:
        idea = "Could you take every point?"
        yield Reason(f"try to shoot the moon, which worked in {chosen.own_moon:.0%} of the trial deals", idea)
    scorer = now.view.sole_scorer
    if scorer and any(other.other_moon - chosen.other_moon >= MOONS_STOPPED for other in others):
        name = now.rules.seat_name(scorer)
        idea = "Who has taken all the points so far?"
        yield Reason(f"{name} has all the points so far, and this is the best way to stop a moon", idea)
    if now.view.passing:
        yield from _for_a_pass(now, chosen)
    elif now.is_lead:
        yield from _for_a_lead(now, chosen.cards[0])
    elif now.is_discard:
        yield from _for_a_discard(now, chosen.cards[0])
    elif now.goes_over(chosen.cards[0]):
        yield from _for_going_over(now, chosen.cards[0])
    else:
        yield from _for_a_duck(now, chosen.cards[0])
    if all(other.loss_against(chosen) == (0, 0) for other in others):
        yield Reason("no other card would do any better")
    yield Reason("it did best in the trial deals")


def discard_warning(now: Situation, suit: Suit) -> str:
    """For example, `West has no clubs, and the queen is still out`. It is "" if no discard is to be feared."""
    if not (seats := now.shown_out(suit)):
        return ""
    names = listed(map(now.rules.seat_name, seats))
    shown_out = f"{names} {'has' if len(seats) == 1 else 'have'} no {plural(suit)}"
    if now.queen_is_out and suit != Suit.SPADES:
        return f"{shown_out}, and the queen is still out"
    return f"{shown_out}, and may discard a heart" if suit != Suit.HEARTS and of_suit(now.out, Suit.HEARTS) else ""


def _for_a_pass(now: Situation, chosen: Trial) -> Iterator[Reason]:
    cards, clauses = chosen.cards, []
    if any(not beats(QUEEN_OF_SPADES, card) for card in of_suit(cards, Suit.SPADES)):
        guards = count(now.guards, "low spade") if now.guards else "no low spades"
        clauses.append(
            f"high spades are unsafe with {guards}" if now.guards <= _FEW_GUARDS else "high spades catch the queen"
        )
    if emptied := [suit for suit in SUIT_ORDER if 0 < len(of_suit(cards, suit)) == now.length(suit)]:
        clauses.append(f"with no {listed(map(plural, emptied), 'or')} you can discard early")
    if any(strength(card) >= 10 for card in of_suit(cards, Suit.HEARTS)):
        clauses.append("high hearts take points")
    if any(strength(card) >= QUEEN and card.suit in (Suit.CLUBS, Suit.DIAMONDS) for card in cards):
        clauses.append("high cards take tricks that others discard on")
    if len(clauses) > 1:
        yield Reason(", and ".join(clauses[:2]))
    yield from map(Reason, clauses[:1])
    if chosen.own_moon >= 2 * MOONS_GAINED:
        yield Reason(f"it keeps your high cards for a moon, which worked in {chosen.own_moon:.0%} of the trial deals")
    shortened = listed(plural(suit) for suit in SUIT_ORDER if of_suit(cards, suit))
    yield Reason(f"with fewer {shortened} you can discard sooner")


def _for_a_lead(now: Situation, card: Card) -> Iterator[Reason]:
    suit, out = plural(card.suit), of_suit(now.out, card.suit)
    if now.is_jack(card) and not now.out_over(card):
        yield Reason("no diamond can beat it, and it scores -10")
    if card.suit == Suit.SPADES and now.queen_is_out and beats(QUEEN_OF_SPADES, card):
        yield Reason("low spades drive out the queen, and this one cannot catch her")
    if out and not now.out_under(card):
        yield Reason(f"all the {suit} still out are higher, so another takes the trick")
    for other in dict.fromkeys(each.suit for each in now.playable):
        if (warning := discard_warning(now, other)) and not now.shown_out(card.suit):
            yield Reason(f"{plural(other)} are riskier, as {warning}")
    if now.length(card.suit) == 1 and out:
        yield Reason(f"it is your last {card.suit.singular}, so you can then discard when {suit} are led")
    is_fresh_suit = len(out) >= 6 and not now.shown_out(card.suit) and not penalty(card)
    if is_fresh_suit and now.out_under(card) > now.out_over(card):
        yield Reason(f"{len(out)} {suit} are out, so all will probably follow, and a high card is safest now")
    if 0 < now.out_under(card) < now.out_over(card):
        yield Reason(f"of the {len(out)} {suit} out, {now.out_over(card)} are higher, so another should take it")
    if QUEEN_OF_SPADES in now.hand and card.suit != Suit.SPADES:
        yield Reason(f"once your {suit} are gone, you can discard the queen on them")
    if QUEEN_OF_SPADES in now.hand and card.suit == Suit.SPADES and card != QUEEN_OF_SPADES:
        yield Reason("you hold the queen, so nobody can play her on this trick")
    if not now.queen_is_out and QUEEN_OF_SPADES not in now.hand and now.out_under(card):
        yield Reason("the queen is gone, so taking a trick now costs little")


def _for_a_discard(now: Situation, card: Card) -> Iterator[Reason]:
    if card == QUEEN_OF_SPADES:
        yield Reason("you cannot take this trick, so her 13 points go to another")
    if now.may_catch_queen(card):
        yield Reason("the queen is still out, and this card could be made to catch her")
    if now.length(card.suit) == 1 and of_suit(now.out, card.suit):
        yield Reason(f"it is your last {card.suit.singular}, so you can then discard on those too")
    if under := now.out_under(card):
        lower = count(under, f"lower {card.suit.singular} is", f"lower {plural(card.suit)} are")
        yield Reason(f"{lower} still out, so it could be made to take a trick later")
    if card.suit == Suit.HEARTS:
        yield Reason("it gives a point to another")
    if not of_suit(now.out, card.suit):
        yield Reason(f"nobody else has {plural(card.suit)}, so it would take the trick if you ever had to lead it")


def _for_a_duck(now: Situation, card: Card) -> Iterator[Reason]:
    highest, has_a_choice = now.trick.highest, len(now.ducks) < len(now.playable)
    if card == QUEEN_OF_SPADES:
        yield Reason(f"she goes under {highest}, so her 13 points go to another")
    if now.penalty and has_a_choice:
        yield Reason(f"the trick holds {count(now.penalty, 'point')}, so stay under {highest}")
    if has_a_choice and (warning := discard_warning(now, card.suit)):
        yield Reason(f"stay under {highest}, as {warning}")
    if now.seats_after and any(map(now.may_catch_queen, now.playable)) and has_a_choice:
        yield Reason("the queen is still out, and your king or ace of spades could catch her")
    if card == now.ducks[-1] and len(now.ducks) > 1:
        yield Reason(f"it is your highest card under {highest}, and the lower ones will get you out of later tricks")
    yield Reason(f"it stays under {highest}, so you need not lead next")


def _for_going_over(now: Situation, card: Card) -> Iterator[Reason]:
    suit, out = plural(card.suit), of_suit(now.out, card.suit)
    if any(map(now.is_jack, (*now.trick.cards, card))):
        yield Reason("the jack of diamonds scores -10 for whoever takes it")
    if card == QUEEN_OF_SPADES:
        may_escape = now.seats_after and now.out_over(card)
        yield Reason(
            "a higher spade may still take her" if may_escape else "she costs 13, but keeping her did no better"
        )
    if now.view.is_first_trick:
        yield Reason("no points may fall on the first trick, so a high club is safe now")
    if not (now.seats_after or now.penalty):
        yield Reason("you play last, and the trick has no points, so it is a free chance to lose a high card")
    if card.suit == Suit.SPADES and now.queen_is_out and beats(QUEEN_OF_SPADES, card):
        yield Reason("a spade under the queen cannot catch her")
    if not now.ducks and now.seats_after and card == now.playable[0] and now.out_over(card):
        yield Reason(f"you cannot stay under {now.trick.highest}, so play low and hope that another goes higher")
    if not (now.penalty or now.shown_out(card.suit)) and len(out) >= 2 * len(now.seats_after) > 0:
        yield Reason(f"with {len(out)} {suit} still out, those after you should follow, so lose a high one now")
    if not now.ducks:
        yield Reason(f"you cannot stay under {now.trick.highest}, so keep your lower {suit} for later")
    if now.penalty:
        yield Reason(f"taking {count(now.penalty, 'point')} now costs less than keeping this card would")
