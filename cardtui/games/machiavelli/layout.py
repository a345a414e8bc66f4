"""Machiavelli on the table: its commands, and the drop that is plainly safe."""

from collections.abc import Mapping, Sequence

from cardtui.engine import Refusal, Rules, parse_cards
from cardtui.engine.cards import without
from cardtui.games.gestures import Held, Play, Rearranged, Reply, cards_of
from cardtui.games.layout import Command, Layout
from cardtui.games.machiavelli import presses
from cardtui.games.machiavelli.geometry import HAND, Geometry
from cardtui.games.machiavelli.gestures import MachiavelliGestures, splits_at_gaps
from cardtui.games.machiavelli.keys import TurnKeys, keys_of_turn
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
        self.gestures = MachiavelliGestures(rules, self.safe_target, self._turn_keys)
        self.text = MachiavelliText(rules, self._turn_keys)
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

    def _turn_keys(self, view: MachiavelliState) -> TurnKeys:
        return keys_of_turn(view, self.free_keys)

    def kept_keys(self, view: MachiavelliState) -> str:
        spare = self._turn_keys(view).spare
        return "".join(key for key in self.free_keys if key not in spare)

    def press(self, view: MachiavelliState, scene: Scene, key: str, held: Held) -> Reply | None:
        return presses.press(self.gestures, view, scene, self._turn_keys(view), key, held)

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
