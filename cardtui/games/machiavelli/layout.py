"""Machiavelli on the table: reserve and hand above, the melds below, then the opponents."""

from collections.abc import Mapping, Sequence

from cardtui.engine import PLAYER, UNSEEN, Move, Pile, Refusal, Rules, parse_cards
from cardtui.engine.cards import without
from cardtui.engine.words import count, ordinal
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
from cardtui.games.machiavelli.melds import could_grow, is_meld, is_run, lacks, named, split_for
from cardtui.games.machiavelli.spread import HANDLE, Spread
from cardtui.games.machiavelli.state import END, NEW, RESERVE, MachiavelliState, hand_of, on_table, unused_name
from cardtui.games.scene import HUGE, LARGE, MEDIUM, SMALL, Area, Box, Label, Scene, Size, Slot, fan, lone

HAND = hand_of(PLAYER)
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

    def __init__(self, rules: Rules[MachiavelliState]) -> None:
        super().__init__(rules)
        self._order = HandOrder()
        self._spread = Spread()

    def begin_turn(self) -> None:
        self._spread.forget()

    def memory(self) -> Mapping[str, object]:
        return self._order.memory()

    def recall(self, memory: Mapping[str, object]) -> None:
        self._order.recall(memory)

    # What is shown.

    def scene(self, view: MachiavelliState, width: int, height: int) -> Scene:
        size, hand = self._hand(view, width, height)
        reserve = self.top_slot(view, RESERVE, size, 1, hand.box.y)
        airy = int(height > 30)
        rule = hand.box.bottom + airy
        table = Box(0, rule + 1 + airy, width, height - rule - 2 - 2 * airy)
        melds = Area("melds", table, self._spread.slots(view.melds, table, len(view[HAND])), "table", NEW, scrolls=True)
        opponents = self._opponents(view, width, height - 1 - airy)
        hands = {hand_of(seat): SMALL.at(label.x + 6, label.y - 2) for seat, label in enumerate(opponents, PLAYER + 1)}
        whose = "Your" if self.rules.is_viewer(PLAYER) else f"{self.rules.seat_name(PLAYER)}'s"
        labels = [
            Label(1, rule, f"{'Reserve ':─<{hand.box.x + 1}} ▲ {whose} hand ── ▼ Table ".ljust(width - 2, "─")),
            *opponents,
        ]
        headline = "" if view.outcome else self.whose_turn(view)
        if self.rules.is_viewer(view.turn) and not view.outcome:
            labels += [Label(width - 29, rule, "Undo turn", action="undo-turn")]
            labels += [Label(width - 14, rule, "End turn", action="end")]
            headline += f" · {len(view.laid)} laid"
        return Scene([lone(reserve, "reserve"), hand, melds], labels, headline, hands)

    def _hand(self, view: MachiavelliState, width: int, height: int) -> tuple[Size, Area]:
        # Sized for the cards that began the turn in hand, so that the table below stays put as they are laid.
        whole = view[HAND] + (view.laid if view.turn == PLAYER else ())
        self._order.forget_all_but(whole)
        roomy = ((HUGE, 44), (LARGE, 32), (MEDIUM, 24 if len(view.melds) > 8 else 20))
        for size in (*(size for size, least in roomy if height >= least), SMALL):
            left = size.w + 3
            rows = max((row for _, row in fan(self._order.arranged(whole), size, width - left - 1)), default=0)
            if not rows:
                break
        rows = min(rows, (height - 8) // 2)
        box = Box(left, int(height > 30), width - left - 1, size.h + 2 * rows)
        cards = self._order.arranged(view[HAND])
        drawn = view.draws.get(PLAYER)
        fresh = max((n for n, card in enumerate(cards) if card == drawn), default=None)
        slots = [
            Slot(HAND, size.at(box.x + x, box.y + 2 * row), card, n, look="fresh" if n == fresh else "")
            for n, (card, (x, row)) in enumerate(zip(cards, fan(cards, size, box.w), strict=True))
        ]
        empty = [Slot(HAND, size.at(box.x, box.y), text="hand")]
        return size, Area(HAND, box, slots or empty, "hand", HAND, scrolls=True)

    def _opponents(self, view: MachiavelliState, width: int, y: int) -> list[Label]:
        share = (width - 2) // (self.rules.seats - 1)
        labels = []
        for seat in range(PLAYER + 1, self.rules.seats + 1):
            to_move, held = view.turn == seat and not view.outcome, len(view[hand_of(seat)])
            name = f"{'►' if to_move else ' '}{self.rules.seat_name(seat)}"
            if seat in view.out:
                text = f"{name} out, {ordinal(view.out.index(seat) + 1)}"
            else:
                number = count(held, "card") if share > 22 else str(held)
                text = f"{name} {'▌' * min(held, share - len(name) - len(number) - 3)} {number}"
            labels.append(Label(1 + (self.rules.seats - seat) * share, y, text, "accent" if to_move else "text"))
        return labels

    def picture(self, size: Size) -> Sequence[Slot]:
        run, trio = parse_cards("9S TS JS QS"), parse_cards("8H 8C 8D")
        slots = [Slot("", size.at(4 * n, 0), card) for n, card in enumerate(run)]
        return slots + [Slot("", size.at(size.w + 15 + 4 * n, 0), card) for n, card in enumerate(trio)]

    def prompt(self, view: MachiavelliState) -> str:
        if broken := [lacks(pile) for pile in view.melds.values() if not is_meld(pile)]:
            return f"{'; '.join(broken)}."
        if not view.hand:
            return "Your hand is empty: end the turn with {end} to go out."
        return "Your turn: lay cards ({mark} or right-click marks several), then {end} ends it."

    def describe(self, view: MachiavelliState, slot: Slot) -> str:
        pile = view[slot.pile]
        if slot.pile == RESERVE:
            return f"The reserve: {count(len(pile), 'card')}. A click on it ends your turn."
        if slot.pile == NEW:
            return "Drop cards here, or on any bare part of the table, to begin a meld."
        if not on_table(slot.pile):
            return ""
        if not is_meld(pile):
            return f"{lacks(pile)}."
        if slot.n == HANDLE:
            return f"Drag from here to move all of {named(pile)}."
        if _inside_run(pile, slot.n):
            return f"A drag or {{group}} takes {named(pile[slot.n :])}; a click or {{select}} just {slot.card}."
        return f"A {'run' if is_run(pile) else 'set'} of {len(pile)}. {{group}} or a drag by the dot takes it all."

    def standings(self, view: MachiavelliState) -> Sequence[str]:
        return self.ranking(view, lambda seat: len(view[hand_of(seat)]))

    # What the player can do.

    def commands(self, view: MachiavelliState) -> Sequence[Command]:
        return _COMMANDS

    def act(self, action: str, view: MachiavelliState, scene: Scene, cursor: Slot, held: Held) -> Reply:
        if action == "end":
            return Play((END,))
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
        fitting = {
            move.cards[0] for move in self.rules.candidates(view) if move.source == HAND and on_table(move.target)
        }
        one_of_each = {slot.card: slot for slot in scene.slots(HAND) if slot.card in fitting}
        return [Numbered(slot) for slot in one_of_each.values()]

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
        return Play(tuple(moves))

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
            return f"Drop here to begin a {'meld' if is_meld(pile) else 'new pile'}: {lacks(pile) or named(pile)}."
        return f"Drop here to make {named(pile)}." if is_meld(pile) else f"You may drop here, but {lacks(pile)}."

    def targets(self, view: MachiavelliState, scene: Scene, held: Held) -> Sequence[Numbered]:
        cards, sources = cards_of(held), {slot.pile for slot in held}
        firsts = {slot.pile: slot for slot in scene.slots() if slot.n == 0}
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
        targets = [*(Numbered(firsts[name]) for name in sorted(merits, key=merits.__getitem__))]
        targets.append(Numbered(firsts[NEW], "0"))
        if HAND not in sources and self.takes(view, held, firsts[HAND]):
            targets.append(Numbered(firsts[HAND]))
        return targets

    def obvious(self, view: MachiavelliState, scene: Scene, held: Held) -> Reply:
        best = self.targets(view, scene, held)[0].slot
        if best.pile != NEW or (held[0].pile == HAND and is_meld(cards_of(held))):
            return self.drop(view, held, best)
        return Hold(held, f"{named(cards_of(held))} fits no meld as the table lies.")


def _inside_run(pile: Pile, n: int) -> bool:
    return 0 < n < len(pile) - 1 and is_meld(pile) and is_run(pile)


def _joined(view: MachiavelliState, held: Held, target: str) -> Pile:
    return view[target] + cards_of(tuple(slot for slot in held if slot.pile != target))
