"""What picking up and dropping cards means in Shithead, and what the rank keys do."""

from collections.abc import Sequence

from cardtui.engine import ACE, JACK, KING, PLAYER, QUEEN, UNSEEN, Move, Refusal
from cardtui.engine.cards import RANK_NAMES, strength
from cardtui.engine.words import listed
from cardtui.games.gestures import Gestures, Held, Hold, LiftedBy, Numbered, Play, Reply, cards_of
from cardtui.games.scene import Scene, Slot
from cardtui.games.shithead.geometry import DOWN, HAND, UP
from cardtui.games.shithead.opponents import by_worth
from cardtui.games.shithead.rules import GAMBLE, TEN, ShitheadRules
from cardtui.games.shithead.state import ShitheadState

# The court cards and the ace need capitals, because j, k, q and a have other uses at every table.
KEYS = {**{rank: str(rank) for rank in range(2, TEN)}, TEN: "0", JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}
_RANKS = {key: rank for rank, key in KEYS.items()} | {"1": ACE}


class ShitheadGestures(Gestures[ShitheadState]):
    rules: ShitheadRules

    def resting_place(self, view: ShitheadState, scene: Scene, cursor: Slot) -> Slot:
        """Rest the cursor on a card that can be played, and on a wild one only if no ordinary one fits."""
        own = [slot for slot in scene.slots(self.rules.playing_from(view, PLAYER)) if slot.stop]
        fitting = [slot for slot in own if slot.look != "dim"]
        if view.swapping or not own or (cursor in fitting and not self._is_wild(cursor)):
            return cursor
        if fitting:
            return min(fitting, key=self.worth)
        return cursor if cursor in own else own[0]

    def sources(self, view: ShitheadState, scene: Scene) -> Sequence[Numbered]:
        source = HAND if view.swapping else self.rules.playing_from(view, PLAYER)
        return _keyed([slot for slot in scene.slots(source) if slot.card and slot.look != "dim"])

    def lift(self, view: ShitheadState, scene: Scene, slot: Slot, lifted_by: LiftedBy) -> Hold | Refusal:
        if slot.card is None:
            return super().lift(view, scene, slot, lifted_by)
        if view.swapping:
            return (
                Hold((slot,)) if slot.pile in (HAND, UP) else Refusal("Swap a hand card with a face-up card of yours.")
            )
        if slot.pile == self.rules.playing_from(view, PLAYER):
            return Hold((slot,))
        if slot.pile == "pile":
            return Refusal("To take the pile, click it without dragging, or press {take}.", pile="pile")
        if slot.pile == "deck":
            return self.rules.check(view, GAMBLE) or Refusal("To gamble, click the deck or press {gamble}.")
        return self.hold_if(view, slot, "pile")

    def mark(self, view: ShitheadState, marked: Held, slot: Slot) -> Held | Refusal:
        if view.swapping or slot.card == UNSEEN:
            return Refusal(f"{'Cards are swapped' if view.swapping else 'Unseen cards are played'} one at a time.")
        both = (*marked, slot)
        return self.rules.check(view, self._play(view, both)) or both

    def use_marked(self, view: ShitheadState, marked: Held) -> Reply:
        return Play((self._play(view, marked),))

    def change_count(self, view: ShitheadState, scene: Scene, held: Held, more: bool) -> Hold | Refusal:
        card = held[0].card if held else None
        if view.swapping or not card or card == UNSEEN:
            return Refusal("+ and - change how many cards of a rank you play. Pick up such a card first.")
        if not more:
            return Hold(held[:-1] or held)
        others = [slot for slot in _of_rank(scene, held[0].pile, card.rank) if slot not in held]
        return Hold((*held, others[0])) if others else Refusal(f"You have no other {RANK_NAMES[card.rank]} to add.")

    def targets(self, view: ShitheadState, scene: Scene, held: Held) -> Sequence[Numbered]:
        slots = [each.slot for each in super().targets(view, scene, held)]
        if not view.swapping:
            return [Numbered(slot, str(len(held))) for slot in slots]
        return _keyed([slot for slot in slots if slot.card and slot.card.rank != cards_of(held)[0].rank])

    def drop(self, view: ShitheadState, held: Held, slot: Slot) -> Play | Refusal:
        if view.swapping and {held[0].pile, slot.pile} == {HAND, UP} and slot.card:
            pair = (held[0], slot) if slot.pile == UP else (slot, held[0])
            return Play((Move("swap", cards=cards_of(pair)),))
        return Play((self._play(view, held)._replace(target=slot.pile),))

    def obvious(self, view: ShitheadState, scene: Scene, held: Held) -> Reply:
        first = held[0]
        if view.swapping:
            return super().obvious(view, scene, held)
        if first.card and first.card != UNSEEN:
            held = _of_rank(scene, first.pile, first.card.rank)
            if len(usual := self._usual(view, held)) < len(held):
                return Hold(usual, "How many? They are worth keeping. + or a right click adds one.")
        return Play((self._play(view, held),))

    def press_rank(self, view: ShitheadState, scene: Scene, key: str, held: Held) -> Reply | None:
        """A rank's key takes up its cards. The same key again plays them, and another digit plays that many."""
        if key not in _RANKS:
            return None
        if view.swapping:
            return self._press_to_swap(view, scene, key, held)
        source = self.rules.playing_from(view, PLAYER)
        if source == DOWN:
            return self._press_face_down(view, scene, key, held)
        if held and (first := held[0].card):
            if key == KEYS[first.rank]:
                return Play((self._play(view, held),))
            others = [slot for slot in _of_rank(scene, source, first.rank) if slot not in held]
            if key.isdigit() and 0 < int(key) <= len(held) + len(others):
                return Play((self._play(view, (*held, *others)[: int(key)]),))
        cards = _of_rank(scene, source, _RANKS[key])
        if not cards:
            return self._none_of(key, source)
        if key == "1":
            # A second 1 plays one card, so the first must offer no more than one ace.
            cards = cards[:1]
        return self.rules.check(view, self._play(view, cards[:1])) or Hold(self._usual(view, cards))

    def _press_to_swap(self, view: ShitheadState, scene: Scene, key: str, held: Held) -> Reply:
        if held and cards_of(held)[0].rank == _RANKS[key]:
            # A swap within one rank would change nothing, so the key is free to mean the swap that is offered.
            return self.obvious(view, scene, held)
        pile = UP if held and held[0].pile == HAND else HAND
        cards = _of_rank(scene, pile, _RANKS[key])
        if not cards:
            return self._none_of(key, pile)
        return self.drop(view, held, cards[0]) if held else Hold(cards[:1])

    def _press_face_down(self, view: ShitheadState, scene: Scene, key: str, held: Held) -> Reply:
        if held and key in ("1", str(held[0].n + 1)):
            return Play((self._play(view, held),))
        keys = {each.number: each.slot for each in self.sources(view, scene)}
        if key not in keys:
            return Refusal(f"Only face-down cards are left: press {listed(keys, 'or')}.", pile=DOWN)
        return Hold((keys[key],))

    def _none_of(self, key: str, pile: str) -> Refusal:
        return Refusal(f"There is no {RANK_NAMES[_RANKS[key]]} in {self.rules.label(pile)}.", pile=pile)

    def _usual(self, view: ShitheadState, cards: Held) -> Held:
        """The cards to pick up by default: all of a rank, but only one wild card unless they are the last cards."""
        return cards[:1] if self._is_wild(cards[0]) and len(cards) < view.holds(PLAYER) else cards

    def _is_wild(self, slot: Slot) -> bool:
        return bool(slot.card and strength(slot.card) in self.rules.wild)

    def worth(self, slot: Slot) -> int:
        return by_worth(self.rules).index(strength(slot.card)) if slot.card and slot.card != UNSEEN else 0

    def _play(self, view: ShitheadState, held: Held) -> Move:
        first = held[0]
        if first.card == UNSEEN:
            # A record counts the face-down cards that are left, and a slot has the number of its place.
            place = view.places_of(DOWN).index(first.n) + 1 if first.pile == DOWN else 0
            return Move(source=first.pile, target="pile", place=place)
        return Move(source=first.pile, cards=cards_of(held), target="pile")


def _of_rank(scene: Scene, pile: str, rank: int) -> Held:
    return tuple(slot for slot in scene.slots(pile) if slot.card and slot.card.rank == rank)


def _keyed(slots: Sequence[Slot]) -> list[Numbered]:
    """Give the first card of each rank that rank's key, and each face-down card the number of its place."""
    keyed: dict[str, Slot] = {}
    for slot in slots:
        if slot.card:
            keyed.setdefault(str(slot.n + 1) if slot.card == UNSEEN else KEYS[slot.card.rank], slot)
    return [Numbered(slot, key) for key, slot in keyed.items() if len(key) == 1]
