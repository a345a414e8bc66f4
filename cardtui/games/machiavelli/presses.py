"""What the key of a hand card or of a pile does."""

from cardtui.engine import Card, Refusal
from cardtui.engine.words import listed
from cardtui.games.gestures import RANK_KEYS, Held, Hold, NextKey, Offer, Reply, cards_of
from cardtui.games.machiavelli.geometry import HAND
from cardtui.games.machiavelli.gestures import MachiavelliGestures
from cardtui.games.machiavelli.keys import ALWAYS_NEW, TurnKeys, keys_within
from cardtui.games.machiavelli.melds import could_grow, is_meld
from cardtui.games.machiavelli.state import NEW, MachiavelliState
from cardtui.games.scene import Scene


def press(
    gestures: MachiavelliGestures, view: MachiavelliState, scene: Scene, keys: TurnKeys, key: str, held: Held
) -> Reply | None:
    """None leaves the key to whatever is lit, or to the obvious move if it has just picked a card up."""
    if card := next((card for card, its_key in keys.hand.items() if its_key == key), None):
        return _card_key(scene, card, held)
    pile = NEW if key == ALWAYS_NEW else next((name for name, its_key in keys.piles.items() if its_key == key), "")
    if key in keys.emptied:
        return Refusal(f"Pile {key} is empty now.")
    if not pile:
        return Refusal(f"No card and no pile has the key {key}.") if key.isdigit() else None
    if not held:
        begin = Refusal(f"Pick up a card first: {key} then begins a pile on the bench.")
        return begin if pile == NEW else _whole_pile(gestures, view, scene, pile)
    if all(slot.pile == pile for slot in held):
        return Refusal(f"That would leave the cards where they are, in pile {key}.")
    reply = gestures.drop(view, held, next(scene.slots(pile)))
    return reply.choices[0][1] if isinstance(reply, Offer) else reply


def _card_key(scene: Scene, card: Card, held: Held) -> Hold | None:
    """The card joins the held ones if they could make a meld, and else replaces them. It may have been laid."""
    cards = cards_of(held)
    in_hand = [slot for slot in scene.slots(HAND) if slot.card == card]
    laid = [slot for slot in scene.slots() if slot.card == card and slot.look == "laid"]
    if held and (held[-1] in in_hand or (laid and held[-1].card == card)):
        # The same key again makes the obvious move, or takes a laid card back.
        return None
    slot = (in_hand + laid)[0]
    if slot in held:
        return Hold(held)
    return Hold((*held, slot) if is_meld((*cards, card)) or could_grow((*cards, card)) else (slot,))


def _whole_pile(gestures: MachiavelliGestures, view: MachiavelliState, scene: Scene, pile: str) -> Hold:
    """Pick up the pile, and ask whether only one of its cards is wanted."""
    slots = tuple(slot for slot in scene.slots(pile) if slot.card)
    if len(slots) == 1:
        return Hold(slots)
    # The key of a pile that would take all these cards still drops them there.
    drops = {target.number for target in gestures.targets(view, scene, slots) if target.slot.pile in view.melds}
    keys = keys_within(view[pile], barred=drops)
    ways = {way: card for card, key in keys.items() for way in _ways_to_type(key) if way == key or way not in drops}
    spots = {way: (pile, view[pile].index(card)) for way, card in ways.items()}
    return Hold(slots, next_key=NextKey(f"For one card, press {_choices(keys)}. {{group}} keeps all.", spots))


def _ways_to_type(key: str) -> list[str]:
    """A rank may be typed in any way that a search takes it."""
    ways = [way for way, rank in RANK_KEYS.items() if rank == RANK_KEYS.get(key)]
    return [key, *ways, *(way.upper() for way in ways)]


def _choices(keys: dict[Card, str]) -> str:
    """A rank or a suit speaks for itself, except for the ten. In a mixed pile, each key is named with its card."""
    if all(key in RANK_KEYS for key in keys.values()):
        return "its rank (0 for 10)" if "0" in keys.values() else f"its rank: {listed(keys.values(), 'or')}"
    if len({card.rank for card in keys}) == 1:
        return f"its suit: {listed(keys.values(), 'or')}"
    return ", ".join(f"{key} {card}" for card, key in keys.items())
