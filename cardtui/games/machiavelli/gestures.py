"""What picking up and dropping cards means in Machiavelli."""

from collections.abc import Callable, Sequence

from cardtui.engine import UNSEEN, Card, Move, Pile, Refusal, Rules
from cardtui.engine.cards import without
from cardtui.games.gestures import Gestures, Held, Hold, LiftedBy, Numbered, Offer, Play, Rearranged, Reply, cards_of
from cardtui.games.hand import HandOrder
from cardtui.games.machiavelli.bands import HANDLE
from cardtui.games.machiavelli.geometry import HAND
from cardtui.games.machiavelli.keys import ALWAYS_NEW, TurnKeys, single
from cardtui.games.machiavelli.melds import beyond_the_gap, could_grow, is_meld, is_run, named, split_for
from cardtui.games.machiavelli.partners import completing, go_together, is_spare, trios_with
from cardtui.games.machiavelli.state import NEW, RESERVE, MachiavelliState, on_table, unused_name
from cardtui.games.scene import Scene, Slot


class MachiavelliGestures(Gestures[MachiavelliState]):
    def __init__(
        self,
        rules: Rules[MachiavelliState],
        safe_target: Callable[[MachiavelliState, Scene, Held], Slot | str],
        keys: Callable[[MachiavelliState], TurnKeys],
    ) -> None:
        super().__init__(rules, safe_target)
        self.hand_order, self._keys = HandOrder(), keys

    def sources(self, view: MachiavelliState, scene: Scene) -> Sequence[Numbered]:
        """Hand cards that can be laid as the table lies, and table cards that an unfinished pile is waiting for."""
        numbered = [
            Numbered(slot, slot.key)
            for slot in scene.slots(HAND)
            if slot.card and (_fits_the_table(view, slot.card) or any(trios_with(slot.card, view[HAND])))
        ]
        return numbered + [Numbered(slot) for slot in self._waited_for(view, scene)[: len(self._keys(view).spare)]]

    def _waited_for(self, view: MachiavelliState, scene: Scene) -> list[Slot]:
        """The table cards that would make a meld of another pile, the spare ones first."""
        wanted = {(name, card) for name, pile in view.melds.items() for card in completing(pile)}
        slots = [
            slot
            for slot in (scene.slots() if wanted else ())
            if on_table(slot.pile)
            and slot.has_room_for_a_key
            and any(card == slot.card and name != slot.pile for name, card in wanted)
        ]
        return sorted(slots, key=lambda slot: not self.is_spare(view, slot))

    def lift(self, view: MachiavelliState, scene: Scene, slot: Slot, lifted_by: LiftedBy) -> Hold | Refusal:
        if slot.pile in (RESERVE, NEW):
            return self.hold_if(view, slot, HAND)
        if slot.pile != HAND and not on_table(slot.pile):
            return Refusal("Only cards of your hand or the table can be picked up.")
        if on_table(slot.pile) and (slot.n == HANDLE or (lifted_by == "drag" and inside_run(view[slot.pile], slot.n))):
            return self.lift_tail(view, scene, slot, ())
        return super().lift(view, scene, slot, lifted_by)

    def lift_tail(self, view: MachiavelliState, scene: Scene, slot: Slot, held: Held) -> Hold | Refusal:
        """Pick up a run from this card on. If there is no such tail, or it is already held, pick up the whole meld."""
        if not on_table(slot.pile):
            return Refusal("Put the cursor on a meld to pick up its tail, or all of it.")
        cards = tuple(other for other in scene.slots(slot.pile) if other.card)
        tail = cards[max(0, slot.n) :]
        pile = view[slot.pile]
        return Hold(tail if pile[0].suit == pile[-1].suit and len(tail) > max(1, len(held)) else cards)

    def is_spare(self, view: MachiavelliState, slot: Slot) -> bool:
        return bool(slot.card and is_spare(view, slot.pile, slot.card))

    def partners(self, view: MachiavelliState, scene: Scene, held: Held) -> Sequence[Slot]:
        cards, spots = cards_of(held), {slot.spot for slot in held}
        # A meld spares one card at a time, and one that takes the held cards is lit as a whole.
        barred = {slot.pile for slot in held if on_table(slot.pile)} | set(self._merits(view, held))
        free = (slot for slot in scene.slots() if slot.pile not in barred and slot.spot not in spots)
        return [slot for slot in free if slot.card and go_together(cards, slot.card) and self.is_spare(view, slot)]

    def joins(self, view: MachiavelliState, held: Held, slot: Slot) -> bool:
        """A card that goes with the held ones joins them, spare or not, unless its whole pile would take them."""
        if not slot.card or not (slot.pile == HAND or on_table(slot.pile)):
            return False
        completes = is_meld((*cards_of(held), slot.card))
        may_grow = slot.pile != HAND and not completes and could_grow(joined_pile(view, held, slot.pile))
        takes_them = may_grow or slot.pile in self._merits(view, held)
        return go_together(cards_of(held), slot.card) and not takes_them

    def mark(self, view: MachiavelliState, marked: Held, slot: Slot) -> Held | Refusal:
        return (*marked, slot) if slot.card != UNSEEN else Refusal("Cards of your hand or the table can be marked.")

    def targets(self, view: MachiavelliState, scene: Scene, held: Held) -> Sequence[Numbered]:
        handles = {slot.pile: slot for slot in scene.slots() if slot.n == HANDLE}
        merits = self._merits(view, held)
        # While it is lit, a pile whose own key is two long gets a single one too.
        targets = [
            Numbered(handles[name], single(handles[name].key)) for name in sorted(merits, key=merits.__getitem__)
        ]
        targets.append(Numbered(handles[NEW], single(handles[NEW].key) or ALWAYS_NEW))
        hand = next(scene.slots(HAND))
        if all(slot.pile != HAND for slot in held) and self.takes(view, held, hand):
            targets.append(Numbered(hand, single(self._keys(view).hand.get(cards_of(held)[-1], ""))))
        return targets

    def _merits(self, view: MachiavelliState, held: Held) -> dict[str, int]:
        """Rank the piles that suit the held cards. A lower number is better."""
        cards, sources = cards_of(held), {slot.pile for slot in held}
        merits: dict[str, int] = {}
        for name, pile in view.melds.items():
            if sources != {name}:
                joined = joined_pile(view, held, name)
                if is_meld(joined):
                    merits[name] = int(is_meld(pile))
                elif len(cards) == 1 and split_for(pile, cards[0]):
                    merits[name] = 2
                elif not is_meld(pile) and could_grow(joined):
                    merits[name] = 3
        return merits

    def drop(self, view: MachiavelliState, held: Held, slot: Slot) -> Play | Offer | Refusal:
        target, cards = slot.pile, cards_of(held)
        play = self._carry(view, held, target)
        twin = len(cards) == 1 and on_table(target) and target != held[0].pile
        if not (twin and (tail := split_for(view[target], cards[0]))):
            return play
        head = without(view[target], tail)
        split = (Move(source=target, cards=tail, target=NEW), play.moves[0]._replace(target=unused_name(view.piles)))
        halves = f"{named(head)} and {named((*tail, *cards))}"
        choices = (
            (f"Split it into {halves}", Play(split, say=f"You split the run into {halves}.")),
            ("Just add it, and mend the run myself", play),
        )
        return Offer(f"{cards[0]} is the twin of a card in this run. Split the run?", choices)

    def _carry(self, view: MachiavelliState, held: Held, target: str) -> Play:
        """Move the held cards to the target, with one move for each pile that they come from."""
        moves = []
        for source in dict.fromkeys(slot.pile for slot in held if slot.pile != target):
            cards = cards_of(tuple(slot for slot in held if slot.pile == source))
            moves.append(Move(source=source, cards=cards, target=target))
            target = unused_name(view.piles) if target == NEW else target
        if len(moves) == 1 or target == HAND:
            return Play(tuple(moves))
        return Play(tuple(moves), say=f"You put together {named(joined_pile(view, held, target))}.")

    def rearrange(self, view: MachiavelliState, held: Held, slot: Slot) -> Rearranged | None:
        return self.shift(view, held, slot.n) if slot.pile == HAND else None

    def shift(self, view: MachiavelliState, held: Held, to: int) -> Rearranged:
        place = self.hand_order.move(view[HAND], (slot.n for slot in held), to)
        return Rearranged("Your hand keeps this order until you sort it.", (HAND, place))

    def obvious(self, view: MachiavelliState, scene: Scene, held: Held) -> Reply:
        best, cards = self.safe_target(view, scene, held), cards_of(held)
        if isinstance(best, str):
            return Hold(held)
        if best.pile != NEW or (held[0].pile == HAND and is_meld(cards)):
            return self.drop(view, held, best)
        trios = list(trios_with(cards[0], view[HAND])) if len(held) == 1 and held[0].pile == HAND else []
        if len(trios) == 1:
            others = {slot.card: slot for slot in scene.slots(HAND) if slot.card in trios[0][1:]}
            return self.drop(view, (*held, *others.values()), best)
        return Hold(held, "" if trios else f"{named(cards)} fits no meld as the table lies.")


def _fits_the_table(view: MachiavelliState, card: Card) -> bool:
    for pile in view.melds.values():
        if card.rank != pile[0].rank and card.suit != pile[0].suit:
            continue
        if is_meld((*pile, card)) or (card in pile and split_for(pile, card)):
            return True
        if not is_meld(pile) and go_together(pile, card):
            return True
    return False


def inside_run(pile: Pile, n: int) -> bool:
    return 0 < n < len(pile) - 1 and is_meld(pile) and is_run(pile)


def joined_pile(view: MachiavelliState, held: Held, target: str) -> Pile:
    return view[target] + cards_of(tuple(slot for slot in held if slot.pile != target))


def splits_at_gaps(view: MachiavelliState) -> list[Move]:
    """The moves that split each run at its gap. There are none unless that makes every pile a meld."""
    tails = {name: beyond_the_gap(pile) for name, pile in view.melds.items() if not is_meld(pile)}
    moves = [Move(source=name, cards=tail, target=NEW) for name, tail in tails.items() if tail]
    return moves if len(moves) == len(tails) else []
