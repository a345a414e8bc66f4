"""The ways in which a move can be worse than another because of what the next player can do after it."""

from cardtui.engine import Pile
from cardtui.engine.cards import spell, strength
from cardtui.engine.words import count
from cardtui.games.contrast import Contrast
from cardtui.games.shithead.effect import FOUR, Effect
from cardtui.games.shithead.opponents import worst_first
from cardtui.games.shithead.rules import TEN, by_rank

_WATCH_NEXT = "Think what the next player can do after your move."


def _next_goes_out(worse: Effect, better: Effect) -> Contrast | None:
    if not worse.passes_turn or better.is_blind:
        return None
    risk = better.chance_of_next_out if better.passes_turn else 0
    if worse.answers:
        fault = f"lets the next player go out with {spell(worse.answers)}"
    elif worse.chance_of_answer == 1:
        fault = "lets the next player go out, whatever their last card is"
    else:
        fault = f"risks the next player going out: {worse.of_unseen(len(worse.unseen_answers))} would fit"
    if not better.passes_turn:
        merit = "you play again"
    else:
        merit = f"only {better.of_unseen(len(better.unseen_answers))} would fit" if risk else "that stops them"
    return Contrast(100 * (worse.chance_of_next_out - risk), fault, merit, _WATCH_NEXT)


def _easy_to_answer(worse: Effect, better: Effect) -> Contrast | None:
    if not (better.cards and better.passes_turn and worse.cards) or worse.goes_out:
        return None
    pile, stuck = len(better.after["pile"]), 1 - better.chance_of_answer
    must = "may have to" if stuck < 1 else "must gamble or" if better.rules.gamble and better.after["deck"] else "must"
    is_face_down = better.rules.playing_from(better.after, better.after.turn).startswith("down")
    merit = f"they {must} take {count(pile + is_face_down, 'card')}"
    if not worse.passes_turn:
        if not (worse.burns and worse.view["pile"]):
            return None
        fault = "burns a pile that the next player could be left with"
        return Contrast(stuck * (6 + 2 * pile) * worse.urgency, fault, merit, _WATCH_NEXT)
    if worse.answers:
        fault = f"lets the next player answer with {worse.answers[0]}"
    else:
        fault = f"is easy to answer: {worse.of_unseen(len(worse.unseen_answers))} would fit"
        merit = merit if stuck == 1 else f"only {len(better.unseen_answers)} would"
    gain = worse.chance_of_answer - better.chance_of_answer
    return Contrast(gain * (20 + 2 * pile) * worse.urgency, fault, merit, _WATCH_NEXT)


def _cheap_answer(worse: Effect, better: Effect) -> Contrast | None:
    if not (worse.passes_turn and better.passes_turn and worse.cards and better.cards and worse.answers):
        return None
    cheapest = by_rank(worse.answers)[strength(worse.answers[0])]
    if worse.after.turn != better.after.turn or strength(cheapest[0]) in worse.rules.wild:
        return None
    if cheapest[0] in better.answers or worst_first(worse.rules, (cheapest[0], *better.answers))[0] != cheapest[0]:
        return None
    is_forced = better.answers and not better.next_cards[1]
    merit = f"their cheapest answer is {better.answers[0]}" if is_forced else f"{cheapest[0]} does not fit on that"
    weight = (8 + len(cheapest)) * worse.urgency
    return Contrast(weight, f"lets the next player shed {spell(cheapest)}", merit, _WATCH_NEXT)


def _four_offered(worse: Effect, better: Effect) -> Contrast | None:
    cards = _completing_four(worse)
    if not cards or _completing_four(better):
        return None
    return Contrast(9, f"lets the next player make four of a rank with {spell(cards)}", "", _WATCH_NEXT)


def _completing_four(effect: Effect) -> Pile:
    if not (effect.cards and effect.passes_turn and effect.after["pile"]):
        return ()
    cards = tuple(card for card in effect.answers if card.rank == effect.cards[0].rank)
    return cards if len(cards) + effect.rules.on_top(effect.after) == FOUR else ()


def _no_reply(worse: Effect, better: Effect) -> Contrast | None:
    """The player draws no more, and could not follow the next player's cheapest known card."""
    if worse.view["deck"] or len(worse.view.out) != worse.rules.seats - 2 or not (worse.cards and better.cards):
        return None
    if not (worse.passes_turn and worse.answers and worse.kept) or worse.answers[0].rank == TEN:
        return None
    threat = worse.answers[0]
    is_safe = not better.passes_turn or not better.answers or better.can_follow(better.answers[0])
    if worse.can_follow(threat) or not is_safe:
        return None
    can_follow = better.passes_turn and better.answers and better.answers[0].rank != TEN
    merit = f"you can then follow their {better.answers[0]}" if can_follow else ""
    return Contrast(16, f"leaves you nothing to play on the next player's {threat}", merit, _WATCH_NEXT)


NEXT_PLAYER_COMPARISONS = (_next_goes_out, _easy_to_answer, _cheap_answer, _four_offered, _no_reply)
