"""Turns presses, moves and releases into clicks and drags for the grip."""

from __future__ import annotations

from typing import NamedTuple

from cardtui.games.layout import Hold, Reply
from cardtui.games.scene import Slot
from cardtui.ui.inputs import LEFT_BUTTON, RIGHT_BUTTON, Mouse
from cardtui.ui.table.grip import Grip


class _Press(NamedTuple):
    mouse: Mouse
    slot: Slot | None
    spent: bool = False
    """The press has had its effect, so its release is no click."""


class Pointer:
    def __init__(self, grip: Grip) -> None:
        self.grip = grip
        self.at = 0, 0
        self.dragging = False
        self.grab = 0, 0
        """Where on the dragged card the pointer is."""
        self._press: _Press | None = None

    @property
    def pressed(self) -> bool:
        return self._press is not None

    def cancel(self) -> None:
        self.dragging, self._press = False, None

    def moved_on(self) -> None:
        """The position has changed. Only a drag that has itself just drawn a card goes on."""
        if self.dragging or not (self._press and self._press.spent):
            self.cancel()

    @property
    def over(self) -> Slot | None:
        """Where the dragged cards would land: under the pointer, or else under the middle of the card."""
        board, (x, y) = self.grip.board, self.at
        if not (self.grip.held and board.box.holds(x, y)):
            return None
        box = self.grip.held[0].box
        return board.landing(x, y) or board.at(x - self.grab[0] + box.w // 2, y - self.grab[1] + box.h // 2)

    def handle(self, mouse: Mouse) -> Reply | str:
        self.at = mouse.x, mouse.y
        if mouse.kind == "press":
            return self._pressed(mouse)
        if mouse.kind == "release":
            return self._released(mouse)
        if self._press and mouse.button != LEFT_BUTTON:
            # The button came up where the terminal could not see it.
            return self._let_go()
        reply = self._pull(mouse) if self._press and not self.dragging else ""
        if slot := self.over if self.dragging else self.grip.board.at(*self.at):
            self.grip.point(slot)
        return reply

    def _let_go(self) -> str:
        dragging = self.dragging
        self.cancel()
        return self.grip.put_back() if dragging else ""

    def _pressed(self, mouse: Mouse) -> Reply | str:
        if self.dragging:
            return self._let_go()
        grip, slot = self.grip, self.grip.board.at(mouse.x, mouse.y)
        if slot:
            grip.point(slot)
        if mouse.button == RIGHT_BUTTON:
            return grip.toggle_mark(slot) if slot else grip.put_back()
        if mouse.button == LEFT_BUTTON:
            self._press = _Press(mouse, slot)
        return ""

    def _pull(self, mouse: Mouse) -> Reply | str:
        """Begin the drag, once the pointer has gone further than a hand shakes."""
        assert self._press
        grip, (start, slot, spent) = self.grip, self._press
        if not slot or (abs(mouse.x - start.x) < 2 and mouse.y == start.y):
            return ""
        self._press = self._press._replace(spent=True)
        command = grip.command_on(slot)
        if spent and not (command and grip.layout.forced(grip.view)):
            return ""
        if command and not command.risky and not spent:
            return grip.give(command)
        if slot in grip.marked:
            grip.hold(grip.marked, aim=False)
        elif not (spent or grip.holds(slot)):
            lifted = grip.layout.lift(grip.view, grip.board.scene, slot, "drag")
            if not isinstance(lifted, Hold):
                return lifted
            grip.hold(lifted.slots, aim=False)
        self.dragging = True
        self.grab = max(0, start.x - slot.box.x), start.y - slot.box.y if slot.card else grip.held[0].box.h // 2
        return ""

    def _released(self, mouse: Mouse) -> Reply | str:
        if not self._press:
            return ""
        # Some terminals report no movement at all, only the two ends of a drag.
        pulled = "" if self.dragging else self._pull(mouse)
        grip, press, over, dragging = self.grip, self._press, self.over, self.dragging
        self.cancel()
        if dragging:
            held = grip.held
            said = grip.put_back()
            return (grip.drop(over, held) if over else "") or said
        if press.spent:
            return pulled
        return self._clicked(press.slot, mouse)

    def _clicked(self, slot: Slot | None, mouse: Mouse) -> Reply | str:
        grip = self.grip
        if grip.carried:
            slot = slot or grip.board.landing(mouse.x, mouse.y)
        if slot is None:
            return grip.put_back()
        command = grip.command_on(slot)
        if command and command.risky and mouse.early and not grip.carried:
            return ""
        if not mouse.double:
            return grip.choose(slot, clicked=True)
        if grip.holds(slot):
            return grip.obvious(slot)
        return grip.give(command) if command and not command.risky and not grip.held else ""
