"""Playing a card to a trick: by one click, or by the keys for its rank and its suit."""

from collections.abc import Sequence

from cardtui.engine import ACE, PLAYER, Card, Move, Refusal
from cardtui.engine.cards import RANK_NAMES
from cardtui.engine.words import listed
from cardtui.games.gestures import RANK_KEYS, Gestures, Held, Hold, LiftedBy, NextKey, Numbered, Play, Reply, cards_of
from cardtui.games.scene import Scene, Slot
from cardtui.games.tricks.rules import T, TrickRules

HAND = f"hand{PLAYER}"


class TrickGestures(Gestures[T]):
    rules: TrickRules[T]
    one_key_moves = one_click_moves = True
    has_marks = False

    def may_choose(self, view: T, slot: Slot) -> Refusal | None:
        """Says why this card of the hand cannot be chosen now, if it cannot."""
        return self.rules.forbid_card(view, slot.card) if slot.card else None

    def _allowed(self, view: T, scene: Scene) -> list[Slot]:
        return [slot for slot in scene.slots(HAND) if slot.card and not self.may_choose(view, slot)]

    def resting_place(self, view: T, scene: Scene, cursor: Slot) -> Slot:
        return min(self._allowed(view, scene), key=lambda slot: abs(slot.n - cursor.n), default=cursor)

    def sources(self, view: T, scene: Scene) -> Sequence[Numbered]:
        """No card has a key written on it, because its name says what to press."""
        return ()

    def lift(self, view: T, scene: Scene, slot: Slot, lifted_by: LiftedBy) -> Hold | Refusal:
        if slot.pile != HAND or not slot.card:
            return Refusal("Choose a card from your hand.")
        return self.may_choose(view, slot) or Hold((slot,))

    def targets(self, view: T, scene: Scene, held: Held) -> Sequence[Numbered]:
        own_places = (slot for slot in scene.slots() if slot.pile != HAND and slot.n == 0)
        return [Numbered(slot, "▼") for slot in own_places if self.takes(view, held, slot)]

    def drop(self, view: T, held: Held, slot: Slot) -> Play | Refusal:
        return Play((Move(source=HAND, cards=cards_of(held), target=slot.pile),))

    def obvious(self, view: T, scene: Scene, held: Held) -> Reply:
        """Its key is a small a, which may have been meant for an ace, and a card that is played stays played."""
        if cards_of(held)[0].rank != ACE and any(card.rank == ACE for card in view[HAND]):
            return Refusal(f"For an ace, press Shift+A. For {held[0].card}, press {{select}}.")
        return super().obvious(view, scene, held)

    def press_rank(self, view: T, scene: Scene, key: str) -> NextKey | Refusal | None:
        """A rank's key asks for the suit. If only one card can be meant, the same key again will do."""
        if not (rank := RANK_KEYS.get(key.lower())):
            return None
        of_rank = {slot.card: slot for slot in scene.slots(HAND) if slot.card and slot.card.rank == rank}
        if not of_rank:
            return Refusal(f"There is no {RANK_NAMES[rank]} in your hand.")
        allowed = [card for card, slot in of_rank.items() if not self.may_choose(view, slot)]
        # A card that is not allowed keeps its letter, so that the letter is refused and gives no action.
        meant = allowed or list(of_rank)
        spots = {_letter(card): of_rank[card].spot for card in (*meant, *of_rank)}
        if len(meant) == 1:
            spots[key] = of_rank[meant[0]].spot
        if refusal := self.may_choose(view, of_rank[meant[0]]):
            return NextKey(refusal.reason, spots, clicks=True)
        choices = listed((f"{_letter(card)} for {card}" for card in meant), "or")
        again = f", or {key} again" if len(meant) == 1 else ""
        return NextKey(f"Now the suit: {choices}{again}.", spots, clicks=True)


def _letter(card: Card) -> str:
    return card.suit.letter.lower()
