"""Turns presses, moves and releases into clicks and drags for the grip."""

from __future__ import annotations

from typing import Literal, NamedTuple

from cardtui.games.layout import Hold, Reply
from cardtui.games.scene import Slot
from cardtui.ui.context import Click
from cardtui.ui.play.grip import Grip

LEFT_BUTTON, RIGHT_BUTTON = 1, 3


class Mouse(NamedTuple):
    kind: Literal["press", "release", "move"]
    x: int
    y: int
    button: int
    slot: Slot | None
    """The one under the pointer."""
    click: Click


class _Press(NamedTuple):
    mouse: Mouse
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

    @property
    def corner(self) -> tuple[int, int]:
        """The top left of the dragged card."""
        return self.at[0] - self.grab[0], self.at[1] - self.grab[1]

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
        # xterm reports a pointer that has left the window as being on its edge.
        if not (self.grip.held and board.box.holds(x, y)) or x in (board.box.x, board.box.right - 1):
            return None
        card, (left, top) = self.grip.held[0].box, self.corner
        return board.landing(x, y) or board.at(left + card.w // 2, top + card.h // 2)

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
        if slot := self.over if self.dragging else mouse.slot:
            self.grip.point(slot)
        return reply

    def _let_go(self) -> str:
        dragging = self.dragging
        self.cancel()
        return self.grip.put_back() if dragging else ""

    def _pressed(self, mouse: Mouse) -> Reply | str:
        if self.dragging:
            return self._let_go()
        grip, slot = self.grip, mouse.slot
        if slot:
            grip.point(slot)
        if mouse.button == RIGHT_BUTTON:
            return grip.toggle_mark(slot) if slot else grip.put_back()
        if mouse.button == LEFT_BUTTON:
            self._press = _Press(mouse)
        return ""

    def _pull(self, mouse: Mouse) -> Reply | str:
        """Begin the drag, once the pointer has gone further than a hand shakes."""
        assert self._press
        start, spent = self._press
        grip, slot = self.grip, start.slot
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
        down = start.y - slot.box.y if slot.card else grip.held[0].box.h // 2
        self.grab = max(0, start.x - slot.box.x), down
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
        return self._clicked(press.mouse.slot, mouse)

    def _clicked(self, slot: Slot | None, mouse: Mouse) -> Reply | str:
        grip = self.grip
        if grip.carried:
            slot = slot or grip.board.landing(mouse.x, mouse.y)
        if slot is None:
            return grip.put_back()
        command = grip.command_on(slot)
        if command and command.risky and mouse.click.early and not grip.carried:
            return ""
        if not mouse.click.double:
            return grip.choose(slot, clicked=True)
        if grip.holds(slot):
            return grip.obvious(slot)
        return grip.give(command) if command and not command.risky and not grip.held else ""
