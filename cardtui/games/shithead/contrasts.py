"""The ways in which one move can be worse than another. Each is a fact that the player could have known.

The weights choose only which fact is told, and never which move is better.
"""

from cardtui.engine import JACK, Card, Pile
from cardtui.engine.cards import RANK_NAMES, RANK_PLURALS, spell, strength
from cardtui.engine.words import count, listed
from cardtui.games.contrast import Contrast, ranked
from cardtui.games.shithead.effect import FOUR, Effect
from cardtui.games.shithead.next_player import NEXT_PLAYER_COMPARISONS
from cardtui.games.shithead.opponents import ranks_beyond, worst_first
from cardtui.games.shithead.rules import TEN, ShitheadRules, by_rank

_MOST_NAMED = 3
_SMALL_PILE = 3
_GAMBLE_SHEDS_NOTHING = 5
_SAVE_CARDS = "Think which of your cards you will need later."
_SHED = "Think how many turns your cards will take to shed."
_WEIGH_PILE = "Think what the pile would do to your hand."


def contrasts(worse: Effect, better: Effect) -> list[Contrast]:
    """What speaks against the worse move, weightiest first."""
    return ranked(compare(worse, better) for compare in COMPARISONS)


def good_cards(rules: ShitheadRules, cards: Pile) -> Pile:
    """The wild cards and those from the jack up, the best first."""
    best_first = worst_first(rules, cards)[::-1]
    return tuple(card for card in best_first if strength(card) in rules.wild or strength(card) >= JACK)


def _plural(card: Card) -> str:
    return RANK_PLURALS[card.rank]


def _saved(worse: Effect, better: Effect) -> Pile:
    return tuple(card for card in worse.cards if card not in better.cards)


# The player's own cards.


def _not_out(worse: Effect, better: Effect) -> Contrast | None:
    if worse.goes_out or not better.goes_out:
        return None
    return Contrast(1000, "misses the chance to go out", "that is the last of your cards", _SHED)


def _wild_spent(worse: Effect, better: Effect) -> Contrast | None:
    if len(worse.wild) <= len(better.wild) or worse.goes_out:
        return None
    spare = _saved(worse, better)
    cards = "a wild card" if len(worse.wild) == 1 else f"{len(worse.wild)} wild cards"
    if better.wild:
        fault = f"spends {cards} in one turn"
    elif better.takes:
        fault = f"spends {cards} to avoid the pile"
    else:
        fault = f"wastes {cards}"
    merit = f"save {spell(spare)} for {'when nothing else fits' if better.cards else 'the end'}"
    return Contrast(12 * (len(worse.wild) - len(better.wild)), fault, merit, _SAVE_CARDS)


def _wrong_wild(worse: Effect, better: Effect) -> Contrast | None:
    if not (worse.wild and better.wild) or worse.worth == better.worth or better.cards[0].rank == TEN:
        return None
    card = worse.cards[0]
    if card.rank == TEN:
        return Contrast(5, "spends your best wild card", f"{card} can burn a worse pile later", _SAVE_CARDS)
    if card.rank != worse.rules.reverse:
        return None
    merit = f"save {card} to block high cards later"
    return Contrast(4, "spends the wild card that is hardest to answer", merit, _SAVE_CARDS)


def _high_spent(worse: Effect, better: Effect) -> Contrast | None:
    if worse.wild or not worse.cards or worse.worth < better.worth:
        return None
    is_high = bool(good_cards(worse.rules, worse.cards))
    if worse.worth == better.worth:
        more = len(worse.cards) - len(better.cards)
        fault = f"spends {len(worse.cards)} {_plural(worse.cards[0])} in one turn"
        merit = f"{spell(_saved(worse, better))} can answer another pile"
        return Contrast(more * (7 if is_high else 1), fault, merit, _SAVE_CARDS)
    keep = f"you keep {spell(worse.cards)} for a higher pile"
    if not better.cards:
        fault = "gives up a high card" if len(worse.cards) == 1 else f"gives up {len(worse.cards)} high cards"
        return Contrast(9 * is_high, fault, keep, _SAVE_CARDS)
    if better.passes_turn and not better.chance_of_answer:
        merit = "the next player cannot answer that"
    else:
        merit = keep if is_high else "shed low cards while they fit"
    fault = "spends a higher card than you need" if is_high else "leaves you a lower card, harder to play later"
    return Contrast(4 + worse.worth - better.worth, fault, merit, _SAVE_CARDS)


def _pile_raised(worse: Effect, better: Effect) -> Contrast | None:
    """A wild card leaves the pile low, and the high card that it saves may do later what the wild one would."""
    if not (better.wild and better.passes_turn and worse.passes_turn and good_cards(worse.rules, worse.cards)):
        return None
    top = better.rules.in_force(better.after)
    if worse.wild or (top and strength(top) >= strength(worse.cards[0])):
        return None
    merit = f"the pile is left lower, and you keep {spell(worse.cards)}"
    return Contrast(3, "spends a high card and drives the pile up", merit, _SAVE_CARDS)


def _low_card_needed(worse: Effect, better: Effect) -> Contrast | None:
    """Where a rank calls for a lower card, the lowest cards are worth more than those just above it."""
    reverse = worse.rules.reverse
    if not (reverse and worse.cards and better.cards) or worse.wild or better.wild or worse.burns:
        return None
    to_come = [card for card in (*worse.unseen, *_others_known(worse)) if card.rank == reverse]
    if not to_come or not strength(worse.cards[0]) <= reverse < strength(better.cards[0]):
        return None
    fault = f"spends a card that could answer a {RANK_NAMES[reverse]}"
    merit = f"{count(len(to_come), RANK_NAMES[reverse], RANK_PLURALS[reverse])} may still come"
    return Contrast(3 + len(to_come), fault, merit, _SAVE_CARDS)


def _others_known(effect: Effect) -> Pile:
    view = effect.view
    others = [seat for seat in range(1, effect.rules.seats + 1) if seat != view.turn]
    return tuple(card for seat in others for card in view.seen_in(seat) + view[f"up{seat}"])


def _set_split(worse: Effect, better: Effect) -> Contrast | None:
    if not (worse.cards and better.cards):
        return None
    more, rank = len(better.cards) - len(worse.cards), _plural(worse.cards[0])
    if worse.worth == better.worth:
        return Contrast(min(10 * more, 20), f"splits your {rank}", "cards of one rank go in one turn", _SHED)
    if worse.rest_of_rank and not better.rest_of_rank and not good_cards(worse.rules, worse.cards):
        merit = "" if better.wild else "that clears a whole rank"
        return Contrast(7, f"splits your {rank} over two turns", merit, _SHED)
    fault = f"sheds only {count(len(worse.cards), 'card')}"
    return Contrast(2 * more * worse.urgency, fault, f"that sheds {len(better.cards)}", _SHED)


def _turn_given_up(worse: Effect, better: Effect) -> Contrast | None:
    if not (worse.passes_turn or worse.is_blind) or better.passes_turn or better.goes_out or not better.cards:
        return None
    if not worse.view["deck"] and len(by_rank(better.kept)) == 1 and better.burns:
        return Contrast(24, "ends your turn too soon", f"the pile burns, and you can lead {spell(better.kept)}", _SHED)
    if not better.burns:
        return Contrast(10, "gives up the turn", "the skip brings it back to you", _SHED)
    if better.cards[0].rank != TEN:
        return Contrast(22, "misses a chance to burn the pile", "that makes four, and you lead again", _SHED)
    pile, merit = len(worse.after["pile"]), "the pile burns, and you lead any card"
    fault = f"leaves {pile} cards that may come back to you" if pile > _SMALL_PILE else "gives up the lead"
    return Contrast(3 + pile / 2, fault, merit, _WEIGH_PILE)


def _four_wasted(worse: Effect, better: Effect) -> Contrast | None:
    pile = len(worse.view["pile"])
    if len(worse.cards) < FOUR or worse.wild or better.burns or pile > _SMALL_PILE:
        return None
    fault = f"spends a burn on {count(pile, 'card') if pile else 'an empty pile'}"
    return Contrast(8, fault, "", _SAVE_CARDS)


# The pile.


def _pile_taken(worse: Effect, better: Effect) -> Contrast | None:
    if not worse.takes or better.takes or (better.is_blind and not better.lucky_cards):
        return None
    if better.is_blind:
        return Contrast(10, "gives up a cheap chance", f"{better.odds}, and a miss adds one card", _WEIGH_PILE)
    pile = worst_first(worse.rules, worse.view["pile"])
    poor = len(pile) - len(good_cards(worse.rules, pile))
    cards = spell(pile) if len(pile) <= _SMALL_PILE else f"{len(pile)} cards"
    if better.burns:
        merit = "that burns it"
    elif worse.view["deck"]:
        merit = "the pile is not good enough to collect"
    else:
        merit = "the deck is gone, so shed what you can"
    return Contrast(10 + 2 * poor, f"costs a turn and adds {cards} to your hand", merit, _WEIGH_PILE)


def _blind_risk(worse: Effect, better: Effect) -> Contrast | None:
    if not worse.is_blind or better.is_blind:
        return None
    misses, unseen = len(worse.unseen) - worse.lucky_cards, len(worse.unseen)
    pile = len(worse.view["pile"])
    if better.takes:
        fault = f"is likely to fail and cost one more card: {worse.odds}"
        return Contrast(3 * (2 * misses > unseen), fault, "", _WEIGH_PILE)
    weight = misses / unseen * (12 + 2 * pile)
    if weight > _GAMBLE_SHEDS_NOTHING:
        fault = f"risks taking {count(pile + 1, 'card')}: {worse.of_unseen(misses)} would fail"
        return Contrast(weight, fault, "that is safe", _WEIGH_PILE)
    merit = "" if good_cards(worse.rules, better.cards) else "shed low cards while they fit"
    return Contrast(_GAMBLE_SHEDS_NOTHING, "sheds none of your own cards", merit, _SHED)


def _good_pile_left(worse: Effect, better: Effect) -> Contrast | None:
    if not better.takes or worse.takes:
        return None
    pile, deck = worse.view["pile"], len(worse.view["deck"])
    good = good_cards(worse.rules, pile)
    verb = "burns" if worse.burns else "may pass up" if worse.is_blind else "passes up"
    cards = f"{spell(good)} in the pile" if len(good) <= _MOST_NAMED else f"{len(good)} good cards, such as {good[0]}"
    merit = "collect good cards while the deck lasts" if deck else "you need good cards for the end"
    return Contrast(len(good) * ((5 if deck else 3) + 3 / len(pile)), f"{verb} {cards}", merit, _WEIGH_PILE)


def _sets_left(worse: Effect, better: Effect) -> Contrast | None:
    """Cards of a rank that the player holds cost no further turn, and four of them burn a pile."""
    if not better.takes or worse.takes:
        return None
    pile = worse.view["pile"]
    sets = [cards for cards in by_rank(better.kept).values() if len(cards) > 1 and set(cards) & set(pile)]
    fours = [cards[0] for cards in sets if len(cards) == FOUR and cards[0].rank != TEN]
    if fours:
        fault = f"passes up four {_plural(fours[0])}"
        return Contrast(14, fault, "in your hand they can burn a pile", _WEIGH_PILE)
    names = listed(_plural(cards[0]) for cards in sets[:2])
    return Contrast(2 * len(sets), f"passes up more {names}", "a rank goes in one turn, however many", _WEIGH_PILE)


COMPARISONS = (
    _not_out,
    *NEXT_PLAYER_COMPARISONS,
    _wild_spent,
    _wrong_wild,
    _high_spent,
    _pile_raised,
    _low_card_needed,
    _set_split,
    _turn_given_up,
    _four_wasted,
    _pile_taken,
    _blind_risk,
    _good_pile_left,
    _sets_left,
)


def swap_contrast(rules: ShitheadRules, worse: Pile, better: Pile) -> Contrast:
    """Why one choice of face-up cards is worse than another, whose ranks differ."""
    task = "Choose the face-up cards that will serve you best, and say that you are ready."
    lowered, raised = ranks_beyond(rules, worse, better), ranks_beyond(rules, better, worse)
    are_stronger = [worst_first(rules, pair)[0] == pair[0] for pair in zip(lowered, raised, strict=True)]
    if len(by_rank(better)) < len(by_rank(worse)) and not all(are_stronger):
        return Contrast(1, "takes more turns to play at the end", "cards of one rank go together", task)
    if are_stronger[0]:
        return Contrast(1, f"saves {lowered[0]} for the end, when you cannot draw", "you need better cards then", task)
    return Contrast(1, f"keeps {lowered[0]} out of play until the end", "it is of more use in your hand", task)
