"""How a card or a pass is worse than another, for the review and the drills."""

from collections.abc import Iterator

from cardtui.engine import Card, Suit
from cardtui.engine.cards import spell, strength
from cardtui.engine.words import count
from cardtui.games.contrast import Contrast, ranked
from cardtui.games.hearts.explanations import discard_warning
from cardtui.games.hearts.scoring import QUEEN_OF_SPADES, QUEEN_POINTS
from cardtui.games.hearts.search import Trial
from cardtui.games.hearts.situation import Situation
from cardtui.games.tricks.state import SUIT_ORDER, beats, of_suit
from cardtui.games.tricks.text import plural

_MOON_WORTH, _OTHERS_MOON_COST = 20, 10
"""Roughly how many points a moon changes, for weighing it against the other faults."""
_CLEAR_SHARE = 0.05
_LOWEST_UNSAFE = 8
_UNEXPLAINED = Contrast(0, "took more points in trial deals", "", "Find the choice that takes the fewest points.")


def contrasts(now: Situation, worse: Trial, better: Trial) -> list[Contrast]:
    """The weightiest first. There is always one."""
    own = _of_passes(now, worse, better) if now.view.passing else _of_cards(now, worse, better)
    return [*ranked([*_of_moons(now, worse, better), *own]), _UNEXPLAINED]


def _of_moons(now: Situation, worse: Trial, better: Trial) -> Iterator[Contrast]:
    if (lost := better.own_moon - worse.own_moon) > 2 * _CLEAR_SHARE:
        merit = f"the moon worked in {better.own_moon:.0%} of trials"
        yield Contrast(lost * _MOON_WORTH, "spoils a chance to shoot the moon", merit, "Could you take every point?")
    if (allowed := worse.other_moon - better.other_moon) > _CLEAR_SHARE:
        scorer = now.view.sole_scorer
        name = now.rules.seat_name(scorer) if scorer and scorer != now.view.turn else "another"
        yield Contrast(allowed * _OTHERS_MOON_COST, f"helps {name} to shoot the moon", "", "Stop a moon.")


def _of_passes(now: Situation, worse: Trial, better: Trial) -> Iterator[Contrast]:
    kept = [card for card in better.cards if card not in worse.cards]
    given = [card for card in worse.cards if card not in better.cards]
    queen_risk = (worse.queen - better.queen) * QUEEN_POINTS
    if high := [card for card in of_suit(kept, Suit.SPADES) if not beats(QUEEN_OF_SPADES, card)]:
        fault = f"keeps {spell(high)} with {count(now.guards, 'low spade')}"
        yield Contrast(1 + queen_risk, fault, "", "Are your spades safe?")
    if any(beats(QUEEN_OF_SPADES, card) for card in given):
        yield Contrast(0.9 + queen_risk, "gives away a guard against the queen", "", "Which cards protect you?")
    for suit in SUIT_ORDER:
        if of_suit(kept, suit) and len(of_suit(better.cards, suit)) == now.length(suit):
            yield Contrast(0.8, f"misses a chance to be rid of {plural(suit)}", "", "Can you empty a suit?")
    if strength(highest := max(kept, key=strength)) > max(map(strength, given)):
        yield Contrast(0.5, f"keeps the high {highest}", "", "Which cards will take tricks?")
    if strength(lowest := min(given, key=strength)) < min(_LOWEST_UNSAFE, *map(strength, kept)):
        yield Contrast(0.4, f"gives away the safe {lowest}", "", "Which cards will get you out of a trick?")


def _of_cards(now: Situation, worse: Trial, better: Trial) -> Iterator[Contrast]:
    card, other = worse.cards[0], better.cards[0]
    if (queen_risk := worse.queen - better.queen) > _CLEAR_SHARE:
        yield Contrast(
            queen_risk * QUEEN_POINTS, _how_the_queen_comes(now, card, other), "", "Keep clear of the queen."
        )
    if now.is_jack(card) or any(map(now.is_jack, (other, *now.trick.cards))):
        yield Contrast(2, "gives away the jack of diamonds", "", "Who should take the jack of diamonds?")
    if now.goes_over(card) and now.penalty and not now.goes_over(other):
        fault = f"goes over a trick with {count(now.penalty, 'point')}"
        yield Contrast(now.penalty, fault, f"it stays under {now.trick.highest}", "Need you take this trick?")
    if now.goes_over(card) and (warning := discard_warning(now, card.suit)):
        yield Contrast(1, f"is risky, as {warning}", "", "Who has shown out of a suit?")
    if now.is_lead and not now.out_over(card) and now.out_over(other):
        yield Contrast(0.9, "is sure to take the trick", "another may take that", "Find a lead that loses the trick.")
    elif now.is_lead and now.out_under(card) > now.out_under(other):
        fault = f"the others can duck with {count(now.out_under(card), 'lower card')}"
        yield Contrast(0.6, fault, "", "Find a lead that loses the trick.")
    elif now.goes_over(card) and not now.goes_over(other):
        yield Contrast(0.6, "may leave you to lead", f"it stays under {now.trick.highest}", "Do you want the lead?")
    if now.out_under(other) > now.out_under(card):
        merit = "if you keep that, it may take points later"
        yield Contrast(0.7, "spends a safe card too soon", merit, "Which card will be hardest to lose later?")
    if card.suit != other.suit and now.length(other.suit) == 1:
        merit = f"you can then discard on {plural(other.suit)}"
        yield Contrast(0.5, "misses a chance to empty a suit", merit, "Can you empty a suit?")


def _how_the_queen_comes(now: Situation, card: Card, other: Card) -> str:
    if card == QUEEN_OF_SPADES or (QUEEN_OF_SPADES in now.trick.cards and now.goes_over(card)):
        return "risks taking the queen" if now.seats_after and now.out_over(card) else "takes the queen"
    if other == QUEEN_OF_SPADES:
        return "misses a chance to be rid of the queen"
    if now.goes_over(card) and now.seats_after and now.queen_is_out:
        if now.may_catch_queen(card):
            return "invites the queen to fall under it"
        if warning := discard_warning(now, card.suit):
            return f"is risky, as {warning}"
        if not now.goes_over(other) or now.out_under(card) > now.out_under(other):
            return "may win a trick that the queen is discarded on"
    if beats(QUEEN_OF_SPADES, card) and now.guards < now.length(Suit.SPADES):
        return "spends a low spade that guards your high ones"
    if now.may_catch_queen(other):
        return "keeps a spade that can catch the queen"
    return "makes it likelier that you end up with the queen"
