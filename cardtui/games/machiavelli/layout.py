"""What picking up and dropping cards means in Machiavelli."""

from collections.abc import Mapping, Sequence

from cardtui.engine import UNSEEN, Card, Move, Pile, Refusal, Rules, parse_cards
from cardtui.engine.cards import without
from cardtui.engine.words import count, listed
from cardtui.games.hand import HandOrder
from cardtui.games.layout import (
    Command,
    Grasp,
    Held,
    Hold,
    Layout,
    Numbered,
    Offer,
    Play,
    Rearranged,
    Reply,
    cards_of,
)
from cardtui.games.machiavelli.bands import BENCH_KEYS, HANDLE, bench_keys
from cardtui.games.machiavelli.melds import beyond_the_gap, could_grow, is_meld, is_run, lacks, named, split_for
from cardtui.games.machiavelli.partners import completing, go_together, is_spare, trios_with
from cardtui.games.machiavelli.seating import HAND, Seating
from cardtui.games.machiavelli.state import END, NEW, RESERVE, MachiavelliState, on_table, unused_name
from cardtui.games.scene import Scene, Size, Slot

_ALWAYS_NEW = "0"
_COMMANDS = (
    Command("end", "end turn", RESERVE, risky=True),
    Command("sort", "sort"),
    Command("find", "find"),
    Command("group", "tail", footer=False),
    Command("undo-turn", "undo turn", footer=False),
    Command("sort-by-suit", "sort the hand by suit", footer=False),
    Command("sort-by-rank", "sort the hand by rank", footer=False),
    Command("shift-left", "move card left", footer=False),
    Command("shift-right", "move card right", footer=False),
)


class MachiavelliLayout(Layout[MachiavelliState]):
    home = HAND
    long_turns = True
    numbers_help = "pick up the card with that key, or add it to those held; or drop on that pile. 0 begins one"

    def __init__(self, rules: Rules[MachiavelliState]) -> None:
        super().__init__(rules)
        self._order = HandOrder()

    def memory(self) -> Mapping[str, object]:
        return self._order.memory()

    def recall(self, memory: Mapping[str, object]) -> None:
        self._order.recall(memory)

    # What is shown.

    def scene(self, view: MachiavelliState, width: int, height: int) -> Scene:
        return Seating(self, self._order, view).scene(width, height)

    def picture(self, size: Size) -> Sequence[Slot]:
        run, trio = parse_cards("9S TS JS QS"), parse_cards("8H 8C 8D")
        slots = [Slot("", size.at(4 * n, 0), card) for n, card in enumerate(run)]
        return slots + [Slot("", size.at(size.w + 15 + 4 * n, 0), card) for n, card in enumerate(trio)]

    def prompt(self, view: MachiavelliState) -> str:
        if _splits(view):
            return "A run has a gap. Fill it, or {end} splits the run there and ends your turn."
        if broken := [lacks(pile) for pile in view.melds.values() if not is_meld(pile)]:
            return f"{'; '.join(broken)}.{_within_reach(view) if len(broken) == 1 else ''}"
        if not view.hand:
            return f"Your hand is empty: end the turn with {{end}} to {'finish' if self.rules.is_puzzle else 'go out'}."
        if self.rules.is_puzzle:
            return f"{count(len(view.hand), 'card')} still to lay. Rebuild melds on the bench as you need."
        return "Your turn: lay cards, or rebuild melds on the bench. {end} ends it."

    def describe(self, view: MachiavelliState, slot: Slot) -> str:
        pile = view[slot.pile]
        if slot.pile == RESERVE:
            return f"The reserve: {count(len(pile), 'card')}. A click on it ends your turn."
        if slot.pile == NEW:
            return "Drop cards here, or on any bare part of the table, to begin a pile on the bench."
        if not on_table(slot.pile):
            return ""
        if not is_meld(pile):
            return f"{lacks(pile)}."
        if slot.n == HANDLE:
            return f"Drag from here to move all of {named(pile)}."
        if _inside_run(pile, slot.n):
            return f"A drag or {{group}} takes {named(pile[slot.n :])}; a click or {{select}} just {slot.card}."
        return f"A {'run' if is_run(pile) else 'set'} of {len(pile)}. {{group}} or a drag by its handle takes it all."

    def standings(self, view: MachiavelliState) -> Sequence[str]:
        return self.ranking(view, lambda seat: self.rules.holds(view, seat))

    # What the player can do.

    def commands(self, view: MachiavelliState) -> Sequence[Command]:
        few = len(view[HAND]) < 2
        empty = {"group": not view.melds, "undo-turn": view.opening is None, "find": False, "end": False}
        return [command._replace(empty=empty.get(command.action, few)) for command in _COMMANDS]

    def every_command(self, view: MachiavelliState) -> Sequence[Command]:
        return _COMMANDS

    def act(self, action: str, view: MachiavelliState, scene: Scene, cursor: Slot, held: Held) -> Reply:
        if action == "end":
            return Play((*_splits(view), END))
        if action == "group":
            return self._group(view, scene, held[0] if held else cursor, held)
        if action.startswith("sort"):
            by = action.removeprefix("sort-by-") if "by" in action else "rank" if self._order.by == "suit" else "suit"
            self._order.sort(by)
            return Rearranged(f"Your hand is sorted by {by}.")
        if cursor.pile != HAND or not cursor.card:
            return Refusal("Put the cursor on a card of your hand to move it along.")
        to = max(0, min(cursor.n + (1 if action == "shift-right" else -1), len(view[HAND]) - 1))
        return self._shift(view, (cursor,), to)

    def _group(self, view: MachiavelliState, scene: Scene, slot: Slot, held: Held) -> Hold | Refusal:
        """The tail of a run from this card on; the whole meld if it has no tail here, or that is held already."""
        if not on_table(slot.pile):
            return Refusal("Put the cursor on a meld to pick up its tail, or all of it.")
        cards = tuple(other for other in scene.slots(slot.pile) if other.card)
        tail = cards[max(0, slot.n) :]
        pile = view[slot.pile]
        return Hold(tail if pile[0].suit == pile[-1].suit and len(tail) > max(1, len(held)) else cards)

    def sources(self, view: MachiavelliState, scene: Scene) -> Sequence[Numbered]:
        """Hand cards that can be laid as the table lies, and spare cards that a pair is waiting for."""
        wanted = {card for pile in view.melds.values() for card in completing(pile)}
        numbered: dict[Card, Slot] = {}
        for slot in scene.slots():
            if not slot.card or slot.card in numbered or not slot.has_room_for_a_key:
                continue
            if slot.pile == HAND:
                useful = _fits_the_table(view, slot.card) or any(trios_with(slot.card, view[HAND]))
            else:
                useful = slot.card in wanted and self.is_spare(view, slot)
            if useful:
                numbered[slot.card] = slot
        return [Numbered(slot) for slot in numbered.values()]

    def kept_keys(self, view: MachiavelliState) -> str:
        return _ALWAYS_NEW + BENCH_KEYS[: len(view.bench) + 1]

    def press(self, view: MachiavelliState, scene: Scene, key: str, held: Held) -> Reply | None:
        """A bench pile answers to its number all turn, whether or not the cards suit it."""
        if key not in self.kept_keys(view):
            return None
        piles = {number: pile for pile, number in bench_keys(view).items()} | {_ALWAYS_NEW: NEW}
        if key not in piles:
            return Refusal(f"Bench pile {key} is empty now.")
        first = next(slot for slot in scene.slots(piles[key]) if slot.n == 0)
        if not held:
            begin = Refusal(f"Pick up a card first: {key} then begins a pile on the bench.")
            return begin if first.pile == NEW else self._group(view, scene, first, ())
        if all(slot.pile == first.pile for slot in held):
            return Refusal(f"That would leave the cards where they are, in bench pile {key}.")
        reply = self.drop(view, held, first)
        return reply.choices[0][1] if isinstance(reply, Offer) else reply

    def is_spare(self, view: MachiavelliState, slot: Slot) -> bool:
        return bool(slot.card and is_spare(view, slot.pile, slot.card))

    def partners(self, view: MachiavelliState, scene: Scene, held: Held) -> Sequence[Slot]:
        cards, spots = cards_of(held), {slot.spot for slot in held}
        # A meld spares one card at a time, and one that takes the held cards is lit as a whole.
        barred = {slot.pile for slot in held if on_table(slot.pile)} | set(self._merits(view, held))
        free = (slot for slot in scene.slots() if slot.pile not in barred and slot.spot not in spots)
        return [slot for slot in free if slot.card and go_together(cards, slot.card) and self.is_spare(view, slot)]

    def joins(self, view: MachiavelliState, held: Held, slot: Slot) -> bool:
        """Spare or not, a card that goes with the held ones is wanted, unless its whole pile would take them."""
        if not slot.card or not (slot.pile == HAND or on_table(slot.pile)):
            return False
        completes = is_meld((*cards_of(held), slot.card))
        may_grow = slot.pile != HAND and not completes and could_grow(_joined(view, held, slot.pile))
        takes_them = may_grow or slot.pile in self._merits(view, held)
        return go_together(cards_of(held), slot.card) and not takes_them

    def lift(self, view: MachiavelliState, scene: Scene, slot: Slot, grasp: Grasp) -> Hold | Refusal:
        if slot.pile in (RESERVE, NEW):
            return self.hold_if(view, slot, HAND)
        if on_table(slot.pile) and (slot.n == HANDLE or (grasp == "drag" and _inside_run(view[slot.pile], slot.n))):
            return self._group(view, scene, slot, ())
        return super().lift(view, scene, slot, grasp)

    def mark(self, view: MachiavelliState, marked: Held, slot: Slot) -> Held | Refusal:
        return (*marked, slot) if slot.card != UNSEEN else Refusal("Cards of your hand or the table can be marked.")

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
        """One move for each pile that the cards come from."""
        moves = []
        for source in dict.fromkeys(slot.pile for slot in held if slot.pile != target):
            cards = cards_of(tuple(slot for slot in held if slot.pile == source))
            moves.append(Move(source=source, cards=cards, target=target))
            target = unused_name(view.piles) if target == NEW else target
        if len(moves) == 1 or target == HAND:
            return Play(tuple(moves))
        return Play(tuple(moves), say=f"You put together {named(_joined(view, held, target))}.")

    def rearrange(self, view: MachiavelliState, held: Held, slot: Slot) -> Rearranged | None:
        return self._shift(view, held, slot.n) if slot.pile == HAND else None

    def _shift(self, view: MachiavelliState, held: Held, to: int) -> Rearranged:
        place = self._order.move(view[HAND], (slot.n for slot in held), to)
        return Rearranged("Your hand keeps this order until you sort it.", (HAND, place))

    def preview(self, view: MachiavelliState, held: Held, slot: Slot, play: Play) -> str:
        if slot.pile == HAND:
            return f"Drop here to take {named(cards_of(held))} back."
        pile = _joined(view, held, slot.pile)
        if slot.pile == NEW:
            return f"Drop here to begin a {'meld' if is_meld(pile) else 'bench pile'}: {lacks(pile) or named(pile)}."
        return f"Drop here to make {named(pile)}." if is_meld(pile) else f"You may drop here, but {lacks(pile)}."

    def _merits(self, view: MachiavelliState, held: Held) -> dict[str, int]:
        """The piles that suit the cards. The lower the number, the better."""
        cards, sources = cards_of(held), {slot.pile for slot in held}
        merits: dict[str, int] = {}
        for name, pile in view.melds.items():
            if sources != {name}:
                joined = _joined(view, held, name)
                if is_meld(joined):
                    merits[name] = int(is_meld(pile))
                elif len(cards) == 1 and split_for(pile, cards[0]):
                    merits[name] = 2
                elif not is_meld(pile) and could_grow(joined):
                    merits[name] = 3
        return merits

    def targets(self, view: MachiavelliState, scene: Scene, held: Held) -> Sequence[Numbered]:
        firsts = {slot.pile: slot for slot in scene.slots() if slot.n == 0}
        merits, keys = self._merits(view, held), {NEW: _ALWAYS_NEW} | bench_keys(view)
        names = [*sorted(merits, key=merits.__getitem__), NEW]
        if all(slot.pile != HAND for slot in held) and self.takes(view, held, firsts[HAND]):
            names.append(HAND)
        return [Numbered(firsts[name], keys.get(name, "")) for name in names]

    def how_to_drop(self, view: MachiavelliState, held: Held) -> str:
        return f"Keys: a lit pile drops, {bench_keys(view).get(NEW, _ALWAYS_NEW)} begins a pile, a + card joins."

    def safe_target(self, view: MachiavelliState, scene: Scene, held: Held) -> Slot | str:
        best, cards = self.targets(view, scene, held)[0].slot, cards_of(held)
        if best.pile == NEW or len(cards) > 1 or not is_meld(view[best.pile]):
            return best
        if held[0].pile == HAND and view[HAND].count(cards[0]) == 1:
            # Laid alone, it might strand the two that it makes a meld with.
            for trio in trios_with(cards[0], view[HAND]):
                return f"{cards[0]} fits the table, but also makes {named(trio)} in your hand. You choose."
        if not self.is_spare(view, held[0]):
            return f"Without {cards[0]}, {named(without(view[held[0].pile], cards))} is no meld. You choose."
        return best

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


def _within_reach(view: MachiavelliState) -> str:
    """For the one pile that is no meld: which of the cards that it waits for can be had."""
    name, pile = next((name, pile) for name, pile in view.melds.items() if not is_meld(pile))
    if in_hand := [card for card in completing(pile) if card in view[HAND]]:
        return f" You hold {listed(in_hand)}."
    others = [(other, meld) for other, meld in view.melds.items() if other != name]
    spare = [
        card for card in completing(pile) if any(card in meld and is_spare(view, other, card) for other, meld in others)
    ]
    return f" {listed(spare)} {'is' if len(spare) == 1 else 'are'} spare." if spare else ""


def _inside_run(pile: Pile, n: int) -> bool:
    return 0 < n < len(pile) - 1 and is_meld(pile) and is_run(pile)


def _joined(view: MachiavelliState, held: Held, target: str) -> Pile:
    return view[target] + cards_of(tuple(slot for slot in held if slot.pile != target))


def _splits(view: MachiavelliState) -> list[Move]:
    """Cuts each run at its gap, if that is all that the table needs."""
    tails = {name: beyond_the_gap(pile) for name, pile in view.melds.items() if not is_meld(pile)}
    moves = [Move(source=name, cards=tail, target=NEW) for name, tail in tails.items() if tail]
    return moves if len(moves) == len(tails) else []
