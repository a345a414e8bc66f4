"""The table's own keys in plain mode. They work on a table that is laid out as on a screen, but never drawn."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from cardtui.engine import Refusal
from cardtui.games.layout import Command, Hold, Offer, Play, Rearranged, Redrawn
from cardtui.games.scene import Box, Slot
from cardtui.play.board import Board
from cardtui.play.controller import Controller
from cardtui.play.replies import Message, Reply
from cardtui.play.selection import Gesture, Selection

_FELT = Box(0, 0, 80, 20)


class TableKeys:
    def __init__(self, controller: Controller, pile_keys: Callable[[], str]) -> None:
        """`pile_keys` gives the keys that can stand for piles."""
        self._controller, self._pile_keys = controller, pile_keys
        self._laid_out: tuple[object, Selection] | None = None

    @property
    def _selection(self) -> Selection:
        controller, view = self._controller, self._controller.view()
        if not self._laid_out or self._laid_out[0] is not controller.position:
            controller.layout.free_keys = self._pile_keys()
            board = Board(controller.layout.scene(view, _FELT.w, _FELT.h), _FELT)
            self._laid_out = controller.position, Selection(controller.layout, self._pile_keys(), view, board)
            self._laid_out[1].reset(view, board, controller.to_move)
            self._aim()
        return self._laid_out[1]

    @property
    def is_holding(self) -> bool:
        return bool(self._selection.held)

    @property
    def is_unfinished(self) -> bool:
        """Whether the keys so far have begun a move, and wait for more."""
        return self.is_holding or bool(self._selection.next_key)

    def awaits(self, key: str) -> bool:
        """Whether the key answers what the last one asked."""
        return bool(self._laid_out and self._laid_out[1].awaits(key) and self._selection.next_key)

    def drop_question(self) -> None:
        """Forget what the last key asked, because an action has come in place of the answer."""
        if self._laid_out:
            self._laid_out[1].next_key = None

    def handlers(self) -> dict[str, Callable[[], Reply]]:
        return {
            "select": lambda: self._at_cursor(self._selection.choose),
            "obvious": lambda: self._at_cursor(self._selection.obvious),
            "cancel": lambda: Message(self._selection.put_back() or "You hold no cards."),
        }

    def _at_cursor(self, gesture: Callable[[Slot], Gesture]) -> Reply:
        """The player cannot see the cursor, so it counts only where held cards or a tutorial have put it."""
        if not (self.is_holding or self._controller.tutorial):
            return Refusal("Pick a card up first. Type keys to list those that can move.")
        return self._carry_out(gesture(self._selection.cursor))

    def run_command(self, command: Command) -> Reply:
        return self._controller.out_of_turn() or self._carry_out(self._selection.run_command(command))

    def press(self, key: str) -> Reply:
        """Press a key that is no action's."""
        if refusal := self._controller.out_of_turn():
            return refusal
        gesture = self._selection.by_key(key)
        if gesture is None:
            return Refusal("That key does nothing here. Type keys to list those that do.")
        return self._carry_out(gesture)

    def describe(self) -> Iterator[str]:
        """What each key picks up now; or, with cards in hand, where it puts them."""
        selection, text = self._selection, self._controller.layout.text
        if asked := selection.next_key:
            if selection.held:
                yield f"Holding {text.name_of(selection.held)}."
            yield asked.question
            return
        if selection.held:
            yield f"Holding {text.name_of(selection.held)}. {text.how_to_drop(selection.view, selection.held)}".strip()
        keys = {spot: slot.key for spot, slot in selection.board.slots.items() if slot.key and not selection.held}
        for spot, key in (keys | selection.numbered).items():
            if key := key or selection.board.slots[spot].key:
                yield f"Key {' '.join(key)}: {_name(selection.board.slots[spot], with_card=not selection.held)}."
        for spot, key in selection.partners.items():
            if key:
                yield f"Key {key} adds {_name(selection.board.slots[spot])}."
        if not selection.held:
            yield f"Keys: {text.numbers_help}."
        elif not selection.numbered:
            yield "It fits nowhere now. Type cancel."

    def _carry_out(self, gesture: Gesture) -> Reply:
        layout, view = self._controller.layout, self._controller.view()
        match gesture:
            case Play():
                return self._play(gesture)
            case Offer():
                return self._controller.ask_which(gesture)
            case Hold():
                self._selection.hold(gesture.slots, next_key=gesture.next_key)
                self._aim()
                has_changed = layout.follow(view, gesture.slots)
                aid = layout.aid_in_words(view) if has_changed else ()
                return Message(" ".join([gesture.say, *aid, *self.describe()]).strip())
            case Rearranged():
                self._laid_out = None
                self._controller.save_arrangement()
                return Message(gesture.say)
            case Redrawn():
                self._controller.save_aid()
                return Message(" ".join(layout.aid_in_words(view)) or gesture.say)
            case Refusal():
                return self._refuse(gesture)
        return Message(gesture or " ".join(self.describe()))

    def _play(self, play: Play) -> Reply:
        if refusal := self._controller.play(play):
            return self._refuse(refusal)
        if play.then_hold:
            self._selection.hold_top(play.then_hold)
        return None

    def _refuse(self, refusal: Refusal) -> Refusal:
        """The cards are put back, because the player cannot see that they are still held."""
        self._selection.put_back()
        return refusal._replace(reason=f"Not allowed. {refusal.reason}")

    def _aim(self) -> None:
        if tutorial := self._controller.tutorial:
            self._selection.aim_at(tutorial.next_moves())


def _name(slot: Slot, with_card: bool = True) -> str:
    return f"{slot.card} in {slot.pile}" if with_card and slot.card and slot.card.rank else slot.pile
