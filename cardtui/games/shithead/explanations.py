"""Why a move is advised. Each reason is a fact about the position, or says that the coach's judgement decided."""

from cardtui.engine import Move, Pile
from cardtui.engine.cards import spell
from cardtui.games.coach import Advice
from cardtui.games.contrast import Reason, advice_for
from cardtui.games.shithead.contrasts import contrasts, good_cards
from cardtui.games.shithead.effect import Effect
from cardtui.games.shithead.opponents import normal, worst_first
from cardtui.games.shithead.rules import GAMBLE, ShitheadRules
from cardtui.games.shithead.search import LONG_DECK
from cardtui.games.shithead.state import ShitheadState

TRIED = "the coach finds nothing that wins more often"
WORTH_A_WARNING = 3
"""The least weight of a contrast for which a hint speaks against another move."""
COLLECT = "You cannot go out while the deck lasts, so think which cards you want to hold when it ends."


def explain(rules: ShitheadRules, view: ShitheadState, move: Move) -> Advice:
    """The hint for a move."""
    effect = Effect(rules, view, move)
    if effect.is_blind and move != GAMBLE:
        return Advice((move,), "Turn up a face-down card: one is as good as another.")
    start = effect.to_do
    if effect.takes and _fitting(effect):
        start += ", although a card fits"
    found = [*reasons(effect), Reason(TRIED)]
    if _collects(effect):
        found = [reason._replace(idea=COLLECT) for reason in found]
    return advice_for(move, start, found)


def _collects(effect: Effect) -> bool:
    """Whether the move takes the pile, or is likely to, although a card fits and the deck is not gone."""
    is_likely_to_miss = effect.is_blind and 2 * effect.lucky_cards < len(effect.unseen)
    return (effect.takes or is_likely_to_miss) and bool(effect.view["deck"] and _fitting(effect))


def reasons(effect: Effect) -> list[Reason]:
    """What speaks for a move, the most telling first."""
    warning = _warning(effect)
    if effect.is_blind and _collects(effect):
        return [Reason("you keep your cards, and a miss only collects the pile while the deck lasts")]
    if effect.is_blind:
        odds = Reason(effect.odds)
        return [warning._replace(clause=f"{odds.clause}, and {warning.clause}"), odds] if warning.clause else [odds]
    found = (Reason(_achievement(effect), warning.idea), warning, Reason(_merit(effect)))
    return [reason for reason in found if reason.clause]


def _merit(effect: Effect) -> str:
    fitting, cards = _fitting(effect), effect.cards
    if effect.takes:
        if not fitting and not _is_face_down(effect):
            return "nothing that you may play fits"
        good = good_cards(effect.rules, effect.view["pile"])
        if good:
            return f"you gain {spell(good[:3])}"
        deck = len(effect.view["deck"])
        return f"with {deck} still to draw it costs little, and you keep your cards" if deck >= LONG_DECK else ""
    if effect.rest_of_rank:
        return f"that keeps {spell(effect.rest_of_rank)} for later"
    together = "cards of one rank go in one turn" if len(cards) > 1 else ""
    if cards[0].rank == fitting[-1].rank == fitting[0].rank:
        return together or "no other rank of yours fits"
    if cards[0].rank != fitting[0].rank:
        return together
    if effect.wild:
        return "only wild cards fit, and this is the one that you can best spare"
    return "it is your lowest ordinary rank that fits, and saves the better cards"


def _is_face_down(effect: Effect) -> bool:
    return effect.rules.playing_from(effect.view, effect.view.turn).startswith("down")


def _fitting(effect: Effect) -> Pile:
    """The player's known cards that fit, the worst first."""
    rules, view = effect.rules, effect.view
    cards = () if _is_face_down(effect) else worst_first(rules, view[rules.playing_from(view, view.turn)])
    return tuple(card for card in cards if rules.fits(view, card))


def _achievement(effect: Effect) -> str:
    """What a play is sure to achieve, if anything."""
    if not effect.cards:
        return ""
    if effect.goes_out:
        return "that takes you out"
    if effect.burns:
        return "that burns the pile, and you lead again"
    if not effect.passes_turn:
        return "the skip brings the turn back to you"
    if effect.answers or effect.next_cards[1]:
        return ""
    has_hand = effect.after[f"hand{effect.after.turn}"]
    cards = "hand, all of which you have seen," if has_hand else "face-up cards"
    return f"nothing in the next player's {cards} fits on that"


def _warning(effect: Effect) -> Reason:
    """What is wrong with the obvious move, which is `normal`'s, if the advice is not to play that rank."""
    obvious = Effect(effect.rules, effect.view, normal(effect.rules, effect.view)[0])
    found = contrasts(obvious, effect)
    if not found or found[0].weight < WORTH_A_WARNING or (effect.cards and obvious.worth == effect.worth):
        return Reason("")
    return Reason(f"{obvious.doing} instead {found[0].fault}", found[0].task)
