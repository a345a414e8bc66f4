"""What the actions, the number keys and the mouse do at the table."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from cardtui.engine import Refusal
from cardtui.games.layout import Command, Hold, Offer, Play, Rearranged, Reply
from cardtui.games.scene import Slot
from cardtui.table.scheduler import Cancel
from cardtui.terminal.keyboards import is_shifted_digit_somewhere
from cardtui.ui.play.aids import Aids
from cardtui.ui.play.board import DIRECTIONS
from cardtui.ui.play.finder import Finder
from cardtui.ui.play.pointer import Mouse
from cardtui.ui.play.sitting import Sitting

_EDGE_SCROLL = 0.12
_NEEDS_THE_TURN = ("select", "mark", "obvious", "hint", "peek", "undo-turn")


class Controls:
    def __init__(self, sitting: Sitting, ask: Callable[[Offer], object]) -> None:
        """`ask` lets the player choose what a drop means."""
        self.sitting, self._ask = sitting, ask
        self._chair, self._grip, self._status = sitting.chair, sitting.grip, sitting.status
        self.aids = Aids(sitting)
        self.finder = Finder(sitting.grip)
        self._ahead: tuple[object, Slot] | None = None
        self._stop_scrolling: Cancel | None = None

    # Input made ahead of the player's turn.

    def must_wait(self, action: str = "") -> bool:
        """Whether a key with this action, or a click, has to wait until the table is ready for it."""
        sitting = self.sitting
        if sitting.hints.thinking:
            return action not in DIRECTIONS
        # At a shared table another person may be next, and nobody's keys may hurry the others' game.
        bots_play = self._chair.table.bots.busy and not (self._chair.sitting_out or sitting.company)
        return bots_play or sitting.is_behind or self.aids.rewinding

    def foresee(self, actions: Iterable[str]) -> None:
        """Show where cursor keys that are waiting will lead, as far as can be told."""
        cursor = self._grip.cursor
        for action in actions:
            if action not in DIRECTIONS:
                break
            cursor = self._grip.step(cursor, *DIRECTIONS[action])
        self._ahead = self.sitting.board, cursor

    @property
    def cursor(self) -> Slot:
        """Where it is shown."""
        board, ahead = self._ahead or (None, self._grip.cursor)
        return ahead if board is self.sitting.board else self._grip.cursor

    # Keys and buttons.

    def interrupt(self, action: str = "") -> None:
        """Any key ends effects, notices and a drag."""
        sitting = self.sitting
        sitting.effects.stop()
        self._ahead = None
        self.rest_pointer()
        if action not in DIRECTIONS:
            self._status.pinned.clear()
        if sitting.pointer.dragging and action != "cancel":
            self._grip.put_back()
        sitting.pointer.cancel()

    def do(self, action: str) -> None:
        warned = self.aids.warned
        self._do(action)
        if self.aids.warned == warned and not self.aids.slip:
            self.aids.warned = ""
        self._follow_cursor()

    def _do(self, action: str) -> None:
        commands = self.sitting.layout.every_command(self._grip.view)
        if action in DIRECTIONS:
            self._point(self._grip.step(self._grip.cursor, *DIRECTIONS[action]))
        elif action in _NEEDS_THE_TURN and (refusal := self._chair.out_of_turn()):
            self.carry_out(refusal)
        elif handler := self.handlers().get(action):
            handler()
        elif command := next((each for each in commands if each.action == action), None):
            self._give(command)
        else:
            self._status.say(f"{{{action}}} does nothing here. {{help}} lists the keys.")

    def handlers(self) -> dict[str, Callable[[], object]]:
        """The actions that mean the same in every game, as far as they apply now."""
        grip, aids, table = self._grip, self.aids, self._chair.table
        handlers: dict[str, Callable[[], object]] = {
            "next-area": lambda: self._next_area(1),
            "previous-area": lambda: self._next_area(-1),
            "find": self.finder.begin,
            "select": lambda: self.carry_out(grip.choose(grip.cursor)),
            "mark": lambda: self.carry_out(grip.toggle_mark(grip.cursor)),
            "obvious": self._obvious,
            "cancel": self._cancel,
            "undo": aids.undo,
            "redo": aids.redo,
            "hint": aids.hint,
        }
        if any(command.action == "undo-turn" for command in self.sitting.layout.commands(grip.view)):
            handlers["undo-turn"] = aids.undo_turn
        if table.game.peeks:
            handlers["peek"] = aids.peek
        if table.game.exact:
            handlers["rewind"] = aids.rewind
        if self._chair.sitting_out and table.people_are_out:
            handlers["skip"] = self._skip
        if company := self.sitting.company:
            handlers["stand-in"] = lambda: company.ask(company.room.nudge_or_stand_in)
        return handlers

    def type(self, key: str) -> None:
        """A key that has no action in the key map, or any key while a card's name is being typed."""
        grip = self._grip
        commands = self.sitting.layout.commands(grip.view)
        if self.finder.typing:
            self.carry_out(self.finder.key(key))
        elif command := next((each for each in commands if each.key == key), None):
            self.do(command.action)
        elif (
            len(key) == 1 and key in grip.keys and (reply := self._chair.out_of_turn() or grip.by_key(key)) is not None
        ):
            self.aids.warned = ""
            self.carry_out(reply)
            if self.sitting.layout.keys_come_in_pairs and self._was_refused(reply):
                grip.put_back()
        elif len(key) == 1:
            self._status.say(f"The key {key} does nothing here. {self._likely_cause(key)}")
        self._follow_cursor()

    def _was_refused(self, reply: Reply | str) -> bool:
        """A move that is made leaves nothing in hand."""
        return isinstance(reply, Refusal) or (isinstance(reply, Play) and bool(self._grip.held))

    def _likely_cause(self, key: str) -> str:
        """A capital is not taken for its small letter: with Caps Lock on, undo would still come as redo."""
        own_keys = [command.key for command in self.sitting.layout.commands(self._grip.view)]
        if key.isupper() and (self.sitting.keymap.action(key.lower()) or key.lower() in own_keys):
            return f"Is Caps Lock on? Try a small {key.lower()}."
        if is_shifted_digit_somewhere(key):
            return "For a digit, your keyboard may need Shift."
        if key.isalpha() and not key.isascii():
            return "Switch the keyboard to Latin letters."
        return "{help} lists the keys."

    def _follow_cursor(self) -> None:
        if not self.sitting.hints.move:
            self.sitting.scroll_to(self._grip.cursor.spot)

    def _give(self, command: Command) -> None:
        if command.risky and self.aids.slip:
            return
        refusal = self._chair.out_of_turn()
        # A hand may be sorted while the others think.
        reply = refusal if refusal and (command.risky or not self._chair.seated) else self._grip.give(command)
        self.carry_out(reply if isinstance(reply, Rearranged) else refusal or reply)

    def _point(self, slot: Slot) -> None:
        self._grip.cursor, self._status.read = slot, True

    def _obvious(self) -> None:
        grip, capital = self._grip, self.sitting.keymap.first("obvious").upper()
        meant = next((grip.board.slots[spot].card for spot, key in grip.numbered.items() if key == capital), None)
        reply = grip.obvious(grip.cursor)
        # Where a card's key is its rank, this key may have been pressed for the ace.
        is_its_rank = meant and not grip.carried and str(meant).startswith(capital)
        if (
            is_its_rank
            and isinstance(reply, Play)
            and grip.cursor.card
            and not str(grip.cursor.card).startswith(capital)
        ):
            reply = Hold((grip.cursor,), f"For {meant}, press Shift+{capital}. {{obvious}} again plays these.")
        self.carry_out(reply)

    def _next_area(self, step: int) -> None:
        grip = self._grip
        self._point(grip.next_target(step) if grip.held and grip.numbered else grip.board.next_zone(grip.cursor, step))

    def _cancel(self) -> None:
        self.sitting.hints.drop()
        self.sitting.at_fault = ()
        self.finder.forget()
        self._status.say(self._grip.put_back())

    def _skip(self) -> None:
        self._chair.table.skip()
        self.sitting.hurry()

    # What a gesture comes to.

    def carry_out(self, reply: Reply | str, by_mouse: bool = False, dragged: bool = False) -> None:
        sitting = self.sitting
        match reply:
            case Refusal():
                sitting.refuse(reply)
            case Play():
                sitting.make(reply, dragged)
            case Hold():
                self._grip.hold(reply.slots, aim=not by_mouse)
                sitting.at_fault = ()
                self._status.say(reply.say)
                if not by_mouse:
                    sitting.aim()
            case Offer():
                self._ask(reply)
            case Rearranged():
                self._rearranged(reply)
            case str() if reply:
                self._status.say(reply)

    def _rearranged(self, how: Rearranged) -> None:
        self.sitting.lay_again()
        if how.spot and (slot := self.sitting.board.nearest(how.spot)):
            self._grip.cursor = slot
        self._status.say(how.say)
        self._chair.table.save()

    # The mouse.

    def mouse(self, mouse: Mouse) -> None:
        self.rest_pointer()
        if mouse.kind == "move":
            cursor = self._grip.cursor
            self._pass_to_pointer(mouse)
            self._status.read |= self._grip.cursor != cursor
            self._scroll_at_edge(mouse)
            return
        self.sitting.effects.stop()
        self._ahead, self.finder.typing = None, False
        self._status.pinned.clear()
        refusal = self._chair.out_of_turn()
        if not refusal:
            self._pass_to_pointer(mouse)
            self.aids.warned = ""
        elif mouse.kind == "release" and not self._chair.over:
            self.carry_out(refusal)

    def _pass_to_pointer(self, mouse: Mouse) -> None:
        pointer = self.sitting.pointer
        dragged = pointer.dragging
        self.carry_out(pointer.handle(mouse), by_mouse=True, dragged=dragged)
        if pointer.dragging and not dragged:
            self._status.say()

    def _scroll_at_edge(self, mouse: Mouse) -> None:
        """Cards that are held at the edge of an area with more to show scroll it."""
        sitting, board = self.sitting, self.sitting.board
        area = board.area_at(mouse.x, mouse.y)
        if not (area and self._grip.held) or area.box.y < mouse.y < area.box.bottom - 1:
            return
        way = -1 if mouse.y == area.box.y else 1

        def scroll() -> None:
            sitting.scroll(area, way)
            self._scroll_at_edge(mouse)
            sitting.changed()

        if board.scrolled_by(area, way) is not board:
            self._stop_scrolling = sitting.context.scheduler.later(_EDGE_SCROLL, scroll)

    def rest_pointer(self) -> None:
        if self._stop_scrolling:
            self._stop_scrolling()
            self._stop_scrolling = None
