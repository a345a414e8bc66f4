"""Machiavelli on the table: its commands, the keys of the bench, and the drop that is plainly safe."""

from collections.abc import Mapping, Sequence

from cardtui.engine import Refusal, Rules, parse_cards
from cardtui.engine.cards import without
from cardtui.games.gestures import Held, Offer, Play, Rearranged, Reply, cards_of
from cardtui.games.layout import Command, Layout
from cardtui.games.machiavelli.bands import BENCH_KEYS, bench_keys
from cardtui.games.machiavelli.geometry import HAND, Geometry
from cardtui.games.machiavelli.gestures import ALWAYS_NEW, MachiavelliGestures, splits_at_gaps
from cardtui.games.machiavelli.melds import is_meld, named
from cardtui.games.machiavelli.partners import trios_with
from cardtui.games.machiavelli.state import END, NEW, RESERVE, MachiavelliState
from cardtui.games.machiavelli.text import MachiavelliText
from cardtui.games.scene import Scene, Size, Slot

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
    gestures: MachiavelliGestures
    home = HAND
    long_turns = True
    fits_small_windows = True

    def __init__(self, rules: Rules[MachiavelliState]) -> None:
        super().__init__(rules)
        self.gestures = MachiavelliGestures(rules, self.safe_target)
        self.text = MachiavelliText(rules)
        self._order = self.gestures.hand_order

    def scene(self, view: MachiavelliState, width: int, height: int) -> Scene:
        return Geometry(self, self._order, view, width, height).scene()

    def picture(self, size: Size) -> Sequence[Slot]:
        run, trio = parse_cards("9S TS JS QS"), parse_cards("8H 8C 8D")
        slots = [Slot("", size.at(4 * n, 0), card) for n, card in enumerate(run)]
        return slots + [Slot("", size.at(size.w + 15 + 4 * n, 0), card) for n, card in enumerate(trio)]

    def commands(self, view: MachiavelliState) -> Sequence[Command]:
        few = len(view[HAND]) < 2
        empty = {"group": not view.melds, "undo-turn": view.opening is None, "find": False, "end": False}
        return [command._replace(empty=empty.get(command.action, few)) for command in _COMMANDS]

    def every_command(self, view: MachiavelliState) -> Sequence[Command]:
        return _COMMANDS

    def act(self, action: str, view: MachiavelliState, scene: Scene, cursor: Slot, held: Held) -> Reply:
        if action == "end":
            return Play((*splits_at_gaps(view), END))
        if action == "group":
            return self.gestures.lift_tail(view, scene, held[0] if held else cursor, held)
        if action.startswith("sort"):
            by = action.removeprefix("sort-by-") if "by" in action else "rank" if self._order.by == "suit" else "suit"
            self._order.sort(by)
            return Rearranged(f"Your hand is sorted by {by}.")
        if cursor.pile != HAND or not cursor.card:
            return Refusal("Put the cursor on a card of your hand to move it along.")
        to = max(0, min(cursor.n + (1 if action == "shift-right" else -1), len(view[HAND]) - 1))
        return self.gestures.shift(view, (cursor,), to)

    def kept_keys(self, view: MachiavelliState) -> str:
        return ALWAYS_NEW + BENCH_KEYS[: len(view.bench) + 1]

    def press(self, view: MachiavelliState, scene: Scene, key: str, held: Held) -> Reply | None:
        """A bench pile keeps its key for the whole turn, whether or not the held cards suit it."""
        if key not in self.kept_keys(view):
            return None
        piles = {number: pile for pile, number in bench_keys(view).items()} | {ALWAYS_NEW: NEW}
        if key not in piles:
            return Refusal(f"Bench pile {key} is empty now.")
        first = next(slot for slot in scene.slots(piles[key]) if slot.n == 0)
        if not held:
            begin = Refusal(f"Pick up a card first: {key} then begins a pile on the bench.")
            return begin if first.pile == NEW else self.gestures.lift_tail(view, scene, first, ())
        if all(slot.pile == first.pile for slot in held):
            return Refusal(f"That would leave the cards where they are, in bench pile {key}.")
        reply = self.gestures.drop(view, held, first)
        return reply.choices[0][1] if isinstance(reply, Offer) else reply

    def safe_target(self, view: MachiavelliState, scene: Scene, held: Held) -> Slot | str:
        best, cards = self.gestures.targets(view, scene, held)[0].slot, cards_of(held)
        if best.pile == NEW or len(cards) > 1 or not is_meld(view[best.pile]):
            return best
        if held[0].pile == HAND and view[HAND].count(cards[0]) == 1:
            # Laying the card alone might strand the two hand cards that it makes a meld with.
            for trio in trios_with(cards[0], view[HAND]):
                return f"{cards[0]} fits the table, but also makes {named(trio)} in your hand. You choose."
        if not self.gestures.is_spare(view, held[0]):
            return f"Without {cards[0]}, {named(without(view[held[0].pile], cards))} is no meld. You choose."
        return best

    def memory(self) -> Mapping[str, object]:
        return self._order.memory()

    def recall(self, memory: Mapping[str, object]) -> None:
        self._order.recall(memory)


LAYOUT = MachiavelliLayout
