"""Turns the mouse's presses, moves and releases into clicks and drags for the selection."""

from typing import Literal, NamedTuple

from cardtui.games.layout import Hold, Play
from cardtui.games.scene import Slot
from cardtui.play.selection import Gesture, Selection
from cardtui.settings.settings import Settings
from cardtui.ui.context import Click

LEFT_BUTTON, RIGHT_BUTTON = 1, 3
MouseKind = Literal["press", "release", "move"]


class Mouse(NamedTuple):
    kind: MouseKind
    x: int
    y: int
    button: int
    slot: Slot | None
    """The slot under the pointer, if any."""
    click: Click


class _Press(NamedTuple):
    mouse: Mouse
    spent: bool = False
    """Whether the press has had its effect already, so that its release is no click."""


class Pointer:
    def __init__(self, selection: Selection, settings: Settings) -> None:
        self.selection, self._settings = selection, settings
        self.at = 0, 0
        self.dragging = False
        self.grab = 0, 0
        """The pointer's offset from the top left of the dragged card."""
        self._press: _Press | None = None

    @property
    def pressed(self) -> bool:
        return self._press is not None

    @property
    def top_left(self) -> tuple[int, int]:
        """The top left of the dragged card."""
        return self.at[0] - self.grab[0], self.at[1] - self.grab[1]

    def cancel(self) -> None:
        self.dragging, self._press = False, None

    def position_changed(self) -> None:
        """End a press or a drag, unless it is a drag that has itself just drawn a card."""
        if self.dragging or not (self._press and self._press.spent):
            self.cancel()

    @property
    def over(self) -> Slot | None:
        """Where the dragged cards would land: under the pointer, or else under the middle of the card."""
        board, (x, y) = self.selection.board, self.at
        # xterm reports a pointer that has left the window as being on its edge.
        if not (self.selection.held and board.box.holds(x, y)) or x in (board.box.x, board.box.right - 1):
            return None
        card, (left, top) = self.selection.held[0].box, self.top_left
        return board.landing(x, y) or board.at(left + card.w // 2, top + card.h // 2)

    def handle(self, mouse: Mouse) -> Gesture:
        self.at = mouse.x, mouse.y
        if mouse.kind == "press":
            return self._pressed(mouse)
        if mouse.kind == "release":
            return self._released(mouse)
        if self._press and mouse.button != LEFT_BUTTON:
            # The button came up where the terminal could not see it.
            return self._let_go()
        reply = self._begin_drag(mouse) if self._press and not self.dragging else ""
        if slot := self.over if self.dragging else mouse.slot:
            self.selection.point(slot)
        return reply

    def _let_go(self) -> str:
        dragging = self.dragging
        self.cancel()
        return self.selection.put_back() if dragging else ""

    def _pressed(self, mouse: Mouse) -> Gesture:
        if self.dragging:
            return self._let_go()
        selection, slot = self.selection, mouse.slot
        if slot:
            selection.point(slot)
        if mouse.button == RIGHT_BUTTON:
            return selection.toggle_mark(slot) if slot else selection.put_back()
        if mouse.button == LEFT_BUTTON:
            self._press = _Press(mouse)
        return ""

    def _begin_drag(self, mouse: Mouse) -> Gesture:
        """Begin the drag, once the pointer has moved further than a shaky hand would move it."""
        assert self._press
        start, spent = self._press
        selection, slot = self.selection, start.slot
        if not slot or (abs(mouse.x - start.x) < 2 and mouse.y == start.y):
            return ""
        self._press = self._press._replace(spent=True)
        command = selection.command_on(slot)
        # A drag from the deck goes on with the drawn card, unless that card has ended the game.
        if spent and not (command and selection.held and selection.layout.gestures.forced(selection.view)):
            return ""
        if command and not command.risky and not spent:
            return selection.run_command(command)
        if slot.card and len(selection.marked) < selection.layout.gestures.number_to_mark(selection.view):
            # Picking one card up would put back those that are marked already.
            return selection.toggle_mark(slot)
        if slot in selection.marked:
            selection.hold(selection.marked, aim=False)
        elif not (spent or selection.holds(slot)):
            lifted = selection.layout.gestures.lift(selection.view, selection.board.scene, slot, "drag")
            if not isinstance(lifted, Hold):
                return lifted
            selection.hold(lifted.slots, aim=False)
        self.dragging = True
        down = start.y - slot.box.y if slot.card else selection.held[0].box.h // 2
        self.grab = max(0, start.x - slot.box.x), down
        return ""

    def _released(self, mouse: Mouse) -> Gesture:
        if not self._press:
            return ""
        # Some terminals report no movement at all, only the two ends of a drag.
        gesture = "" if self.dragging else self._begin_drag(mouse)
        selection, press, over, dragging = self.selection, self._press, self.over, self.dragging
        self.cancel()
        if dragging:
            held = selection.held
            message = selection.put_back()
            return (selection.drop(over, held) if over else "") or message
        if press.spent:
            return gesture
        return self._clicked(press.mouse.slot, mouse)

    def _clicked(self, slot: Slot | None, mouse: Mouse) -> Gesture:
        selection = self.selection
        if selection.carried:
            slot = slot or selection.board.landing(mouse.x, mouse.y)
        if slot is None:
            return selection.put_back()
        command = selection.command_on(slot)
        if command and command.risky and mouse.click.early and not selection.carried:
            return ""
        if not mouse.click.double:
            return self._clicked_once(slot)
        if selection.holds(slot):
            return selection.obvious(slot)
        return selection.run_command(command) if command and not command.risky and not selection.held else ""

    def _clicked_once(self, slot: Slot) -> Gesture:
        selection = self.selection
        # A card that must move next is in the player's hand without their having picked it up.
        is_first_click = not selection.carried or selection.layout.gestures.forced(selection.view) == slot.pile
        gesture = selection.choose(slot, clicked=True)
        if self._settings.one_click and is_first_click and isinstance(gesture, Hold):
            obvious = selection.obvious(slot)
            return obvious if isinstance(obvious, Play) else gesture
        return gesture
