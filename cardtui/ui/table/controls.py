"""What keys and the mouse do at the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from cardtui.engine import Refusal
from cardtui.games.layout import Command, Hold, Offer, Play, Reply
from cardtui.games.scene import Slot
from cardtui.ui.inputs import DIRECTIONS, Key, Mouse
from cardtui.ui.shell import Cancel, Shell
from cardtui.ui.table.finder import Finder
from cardtui.ui.table.play import TableInPlay
from cardtui.ui.table.session import Session

_TOOLTIP_DELAY, _EDGE_SCROLL = 0.5, 0.12
_NEEDS_THE_TURN = ("select", "mark", "obvious", "hint", "undo-turn")


class TableControls(TableInPlay):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self.finder = Finder(self.grip)
        self.tooltip: Slot | None = None
        self.cursor_ahead: Slot | None = None
        """Where cursor keys that are waiting for the player's turn will lead, as far as can be told."""
        self._pointer_timer: Cancel | None = None

    # Input made ahead of the player's turn.

    def defers(self, event: Key | Mouse) -> bool:
        if isinstance(event, Mouse) and event.kind == "move":
            return False
        action = event.action if isinstance(event, Key) and not self.finder.typing else ""
        if action == "back" and not self.shell.impatient:
            return False
        if self.hints.thinking:
            return action not in DIRECTIONS
        return bool(self.look) or self.rewinding or (self.opponents.busy and not self.session.watching)

    def deferred(self, waiting: Sequence[Key | Mouse]) -> None:
        self.hurry()
        cursor = self.grip.cursor
        for event in waiting:
            if not (isinstance(event, Key) and event.action in DIRECTIONS):
                break
            cursor = self.grip.step(cursor, *DIRECTIONS[event.action])
        self.cursor_ahead = cursor

    def hidden(self) -> None:
        super().hidden()
        self._rest_pointer()

    # Keys.

    def key(self, key: Key) -> None:
        self._settle()
        if key.action not in DIRECTIONS:
            self.status.pinned.clear()
        if self.pointer.dragging and key.action != "cancel":
            self.grip.put_back()
        self.pointer.cancel()
        if self.finder.typing:
            self.carry_out(self.finder.key(key))
        elif key.action:
            self.do(key.action)
        elif command := next((each for each in self.layout.commands(self.view) if each.key == key.name), None):
            self.do(command.action)
        elif len(key.name) == 1 and key.name in self.grip.keys and (key.name.isdigit() or self._is_shown(key.name)):
            self.warned = ""
            self.carry_out(self._not_now() or self.grip.by_number(key.name))
        elif len(key.name) == 1:
            self.status.say(f"The key {key.name} does nothing here. {{help}} lists the keys.")
        if not self.hints.move:
            self.scroll_to(self.grip.cursor)

    def _is_shown(self, letter: str) -> bool:
        return letter in self.grip.numbered.values()

    def _settle(self) -> None:
        self.effects.stop()
        self.cursor_ahead = None
        self._rest_pointer()

    def do(self, action: str) -> None:
        warned, grip = self.warned, self.grip
        command = next((each for each in self.layout.every_command(self.view) if each.action == action), None)
        if action in DIRECTIONS:
            self._point(grip.step(grip.cursor, *DIRECTIONS[action]))
        elif action in _NEEDS_THE_TURN and (refusal := self._not_now()):
            self.carry_out(refusal)
        elif deed := self.deeds().get(action):
            deed()
        elif command:
            self._give(command)
        else:
            self.status.say(f"{{{action}}} does nothing here. {{help}} lists the keys.")
        if self.warned == warned and not self.slip:
            self.warned = ""

    def deeds(self) -> dict[str, Callable[[], object]]:
        """The actions that the table itself carries out, in every game."""
        from cardtui.ui.table import leaving

        grip, game = self.grip, self.session.game
        deeds: dict[str, Callable[[], object]] = {
            "next-area": lambda: self._point(self.board.next_zone(grip.cursor, 1)),
            "previous-area": lambda: self._point(self.board.next_zone(grip.cursor, -1)),
            "find": self.finder.begin,
            "select": lambda: self.carry_out(grip.choose(grip.cursor)),
            "mark": lambda: self.carry_out(grip.toggle_mark(grip.cursor)),
            "obvious": lambda: self.carry_out(grip.obvious(grip.cursor)),
            "cancel": self._cancel,
            "undo": self.undo,
            "redo": self.redo,
            "hint": self.hint,
            **{action: partial(go, self) for action, go in leaving.WAYS.items()},
        }
        if any(command.action == "undo-turn" for command in self.layout.commands(self.view)):
            deeds["undo-turn"] = self.undo_turn
        if game.exact:
            deeds["rewind"] = self.rewind
        if self.session.watching:
            deeds["skip"] = self._skip
        if self.session.state.outcome:
            deeds["result"] = self.show_ending
        return deeds

    def _not_now(self) -> Refusal | None:
        if self.session.state.outcome:
            return Refusal("The game is over.")
        if self.session.watching:
            return Refusal("You are out: the others are playing on.")
        return None if self.session.to_move else Refusal("It is not your turn.")

    def _give(self, command: Command) -> None:
        if not (command.risky and self.slip):
            self.carry_out(self._not_now() or self.grip.give(command))

    def _point(self, slot: Slot) -> None:
        self.grip.cursor, self.status.read = slot, True

    def _cancel(self) -> None:
        if self.session.state.outcome:
            self.show_ending()
            return
        self.hints.drop()
        self.at_fault = ()
        self.status.say(self.grip.put_back())

    def _skip(self) -> None:
        self.opponents.skipping = True
        self.hurry()

    def carry_out(self, reply: Reply | str, by_mouse: bool = False, dragged: bool = False) -> None:
        if isinstance(reply, str):
            if reply:
                self.status.say(reply)
        elif isinstance(reply, Refusal):
            self.refuse(reply)
        elif isinstance(reply, Play):
            self.make(reply, dragged)
        elif isinstance(reply, Hold):
            self.grip.hold(reply.slots, aim=not by_mouse)
            self.at_fault = ()
            self.status.say(reply.say)
        elif isinstance(reply, Offer):
            from cardtui.ui.pages.dialog import Choice, Dialog

            choices = [Choice(label, partial(self.make, play)) for label, play in reply.choices]
            self.shell.open(Dialog(self.shell, "", [reply.question], [*choices, Choice("Cancel", action="cancel")]))
        else:
            self.refresh()
            self.grip.cursor = (self.board.nearest(reply.spot) if reply.spot else None) or self.grip.cursor
            self.status.say(reply.say)
            self.save()

    # The mouse.

    def mouse(self, mouse: Mouse) -> None:
        self._rest_pointer()
        if mouse.kind != "move":
            self._settle()
            self.finder.typing = False
            self.status.pinned.clear()
        pointer, cursor = self.pointer, self.grip.cursor
        if mouse.kind.startswith("wheel"):
            if area := self.board.area_at(mouse.x, mouse.y):
                self.scroll(area, 2 if mouse.kind == "wheel-down" else -2)
        elif not pointer.pressed and self.zone_at(mouse):
            self.slip = mouse.double or mouse.early
            super().mouse(mouse)
            self.slip = False
        elif mouse.kind == "move" or not (refusal := self._not_now()):
            dragged = pointer.dragging
            self.carry_out(pointer.handle(mouse), by_mouse=True, dragged=dragged)
            if pointer.dragging and not dragged:
                self.status.say()
            if mouse.kind == "move":
                self.status.read |= self.grip.cursor != cursor
                self._await_rest(mouse)
            else:
                self.warned = ""
        elif mouse.kind == "release":
            self.carry_out(refusal)

    def _await_rest(self, mouse: Mouse) -> None:
        """A pointer that rests gets a tooltip; at the edge of a table with more to show, carried cards scroll it."""
        area, slot = self.board.area_at(mouse.x, mouse.y), self.board.at(mouse.x, mouse.y)
        way = (mouse.y >= area.box.bottom - 1) - (mouse.y <= area.box.y) if area and self.grip.held else 0
        if area and way and self.board.scrolled_by(area, way) is not self.board:

            def scroll() -> None:
                self.scroll(area, way)
                self._await_rest(mouse)

            self._pointer_timer = self.shell.later(_EDGE_SCROLL, scroll)
        elif slot and not self.grip.held:
            self._pointer_timer = self.shell.later(_TOOLTIP_DELAY, partial(setattr, self, "tooltip", slot))

    def _rest_pointer(self) -> None:
        self.tooltip = None
        if self._pointer_timer:
            self._pointer_timer()
            self._pointer_timer = None

    def refresh(self, new_turn: bool = False) -> None:
        super().refresh(new_turn)
        self._rest_pointer()
        self.cursor_ahead = None

    def resized(self) -> None:
        super().resized()
        self._rest_pointer()
        self.cursor_ahead = None
        self.scroll_to(self.grip.cursor)
