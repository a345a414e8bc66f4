"""What the keys and the mouse do at the table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from cardtui.engine import Refusal
from cardtui.games.layout import Command, Hold, Offer, Play, Rearranged, Redrawn
from cardtui.games.scene import Box, Slot
from cardtui.play.actions import Actions
from cardtui.play.board import DIRECTIONS
from cardtui.play.controller import Controller
from cardtui.play.replies import Reply
from cardtui.play.scheduler import Cancel
from cardtui.play.selection import Gesture
from cardtui.terminal.keyboards import is_shifted_digit_somewhere
from cardtui.ui.context import Context
from cardtui.ui.table.finder import Finder
from cardtui.ui.table.pointer import Mouse
from cardtui.ui.table.presenter import TablePresenter

_EDGE_SCROLL_SECONDS = 0.12

Handlers = Mapping[str, Callable[[], Reply]]


class Controls:
    def __init__(
        self, controller: Controller, context: Context, box: Box, changed: Callable[[], object], handlers: Handlers
    ) -> None:
        """`handlers` carry out the actions that need a screen. The felt lies in `box`."""
        self._controller, self._context = controller, context
        self._actions = Actions(controller, {**self._handlers(), **handlers}, self._run_command)
        self.presenter = TablePresenter(controller, self._actions, context, box, changed)
        self._selection, self._status = self.presenter.selection, self.presenter.status
        self.finder = Finder(self._selection)
        self.last_action = ""
        self._cursor_ahead: tuple[object, Slot] | None = None
        self._cancel_edge_scroll: Cancel | None = None

    # Input that is made ahead of the player's turn.

    def must_wait(self, action: str = "") -> bool:
        """Whether a key with this action, or a click, has to wait until the table is ready for it."""
        if self._controller.hints.is_thinking:
            return action not in DIRECTIONS
        controller = self._controller
        return controller.waits_for_bots or controller.is_thinking or controller.is_grading or self.presenter.is_behind

    def preview_cursor(self, actions: Iterable[str]) -> None:
        """Show where the cursor keys that are waiting will lead, as far as that can be told."""
        cursor = self._selection.cursor
        for action in actions:
            if action not in DIRECTIONS:
                break
            cursor = self._selection.step(cursor, *DIRECTIONS[action])
        self._cursor_ahead = self.presenter.board, cursor

    @property
    def cursor(self) -> Slot:
        """The slot on which the cursor is drawn, which runs ahead of the selection's while cursor keys are waiting."""
        board, ahead = self._cursor_ahead or (None, self._selection.cursor)
        return ahead if board is self.presenter.board else self._selection.cursor

    # Keys and buttons.

    def action_of(self, key: str) -> str:
        """Return the name of a key's action, or "". A key that names a card or a pile just now has none."""
        return "" if self.finder.typing or self._selection.awaits(key) else self._actions.keymap.action(key)

    def press(self, key: str) -> None:
        if action := self.action_of(key):
            self.do(action)
            return
        self._interrupt()
        if self.finder.typing:
            self.carry_out(self.finder.key(key))
        elif len(key) == 1:
            self._press_pile_key(key)
        else:
            self._selection.next_key = None
        self._follow_cursor()

    def do(self, action: str, accidental: bool = False) -> None:
        """Run an action. It is `accidental` if it comes from a double-click, or a click made ahead of the turn."""
        self.finder.typing, self._selection.next_key = False, None
        self._interrupt(action)
        if self.presenter.result:
            self._status.say()
        if accidental and any(command.risky and command.action == action for command in self._actions.commands):
            return
        reply = self._actions.do(action)
        self.presenter.handle(reply)
        if action == "skip" and not reply:
            self.presenter.hurry()
        if self._controller.is_thinking and action not in DIRECTIONS:
            if self._controller.hints.is_thinking:
                self._selection.put_back()
            self._status.say("Thinking…")
        self._follow_cursor()

    def _interrupt(self, action: str = "") -> None:
        """End the animations, the pinned notices and any drag, as every key does."""
        presenter = self.presenter
        if action == "next-area":
            # While the cards bounce, this key brings up the panel that is still to come.
            presenter.wants_panel = presenter.shows_panel
        presenter.effects.stop()
        self.last_action, self._cursor_ahead = action, None
        self.stop_edge_scroll()
        if action not in DIRECTIONS:
            self._status.pinned.clear()
        if presenter.pointer.dragging and action != "cancel":
            self._selection.put_back()
        presenter.pointer.cancel()

    def _follow_cursor(self) -> None:
        if asked := self._selection.next_key:
            # The first choice goes last, so that it is in sight even if not all of them fit.
            for spot in reversed(list(asked.spots.values())):
                self.presenter.scroll_to(spot)
        elif not self._controller.hints.move:
            self.presenter.scroll_to(self._selection.cursor.spot)

    def _press_pile_key(self, key: str) -> None:
        selection = self._selection
        gesture = (key in selection.keys and self._controller.out_of_turn()) or selection.by_key(key)
        if gesture is None:
            self._status.say(f"The key {key} does nothing here. {self._likely_cause(key)}")
            return
        self.carry_out(gesture)
        # After a move that was accepted, no cards would still be held.
        was_refused = isinstance(gesture, Refusal) or (isinstance(gesture, Play) and selection.held)
        if was_refused and selection.layout.gestures.keys_come_in_pairs:
            selection.put_back()

    def _likely_cause(self, key: str) -> str:
        """Guess why the player has pressed a key that does nothing."""
        # A capital is not simply taken for its small letter, because with Caps Lock on, undo would come as redo.
        if key.isupper() and self._actions.keymap.action(key.lower()):
            return f"Is Caps Lock on? Try a small {key.lower()}."
        if is_shifted_digit_somewhere(key):
            return "For a digit, your keyboard may need Shift."
        if key.isalpha() and not key.isascii():
            return "Switch the keyboard to Latin letters."
        return "{help} lists the keys."

    # The actions that work on the cursor and the held cards.

    def _handlers(self) -> Handlers:
        handlers: dict[str, Callable[[], Reply]] = {
            **{name: partial(self._move_cursor, *direction) for name, direction in DIRECTIONS.items()},
            "next-area": partial(self._next_area, 1),
            "previous-area": partial(self._next_area, -1),
            "find": lambda: self.finder.begin(),
            "select": lambda: self.carry_out(self._selection.choose(self._selection.cursor)),
            "mark": lambda: self.carry_out(self._selection.toggle_mark(self._selection.cursor)),
            "obvious": self._obvious,
            "cancel": self._cancel,
        }
        if self._controller.info.shared:
            handlers |= {"stand-in": self._nudge, "leave-seat": self._leave_seat}
        return handlers

    def _run_command(self, command: Command) -> None:
        refusal = self._controller.out_of_turn()
        if refusal and (command.risky or not self._controller.seated):
            self.carry_out(refusal)
            return
        gesture = self._selection.run_command(command)
        # A hand may be sorted while the others think.
        self.carry_out(gesture if isinstance(gesture, Rearranged | Redrawn) else refusal or gesture)

    def _move_cursor(self, dx: int, dy: int) -> None:
        self._point(self._selection.step(self._selection.cursor, dx, dy))

    def _next_area(self, step: int) -> None:
        selection = self._selection
        if self.presenter.result:
            self.presenter.wants_panel = not self.presenter.wants_panel
        elif selection.held and selection.numbered:
            self._point(selection.next_target(step))
        else:
            self._point(selection.board.next_zone(selection.cursor, step))

    def _point(self, slot: Slot) -> None:
        self._selection.cursor, self._status.is_read = slot, True

    def _obvious(self) -> None:
        selection, capital = self._selection, self._actions.keymap.first("obvious").upper()
        keyed, here = selection.slot_with_key(capital), selection.cursor.card
        gesture = selection.obvious(selection.cursor)
        # Where a card's key is its rank, a small a may have been meant for the ace.
        is_rank_key = keyed and keyed.card and not selection.carried and keyed.card.code[0] == capital
        if keyed and is_rank_key and isinstance(gesture, Play) and here and here.code[0] != capital:
            warning = f"For {keyed.card}, press Shift+{capital}. {{obvious}} again plays these."
            gesture = Hold((selection.cursor,), warning)
        self.carry_out(gesture)

    def _cancel(self) -> None:
        self._controller.hints.clear()
        self.presenter.at_fault = ()
        self.finder.forget()
        self._status.say(self._selection.put_back())

    def _nudge(self) -> None:
        if panel := self.presenter.shared_panel:
            panel.nudge()

    def _leave_seat(self) -> None:
        if panel := self.presenter.shared_panel:
            panel.give_seat_to_computer()
            self._context.navigator.open_menu(self._controller.game)

    def carry_out(self, gesture: Gesture, by_mouse: bool = False, dragged: bool = False) -> None:
        presenter = self.presenter
        match gesture:
            case Refusal():
                presenter.handle(gesture)
            case Play():
                presenter.play(gesture, dragged)
            case Offer():
                presenter.handle(self._controller.ask_which(gesture))
            case Hold():
                self._selection.hold(gesture.slots, aim=not by_mouse, next_key=gesture.next_key)
                presenter.at_fault = ()
                self._status.say(gesture.say)
                if not by_mouse:
                    presenter.aim()
            case Rearranged():
                presenter.show_position()
                if gesture.spot and (slot := presenter.board.nearest(gesture.spot)):
                    self._selection.cursor = slot
                self._status.say(gesture.say)
                self._controller.save_arrangement()
            case Redrawn():
                presenter.redraw()
                if gesture.say:
                    self._status.say(gesture.say)
                self._controller.save_aid()
            case str() if gesture or self._selection.next_key:
                self._status.say(gesture)

    # The mouse.

    def mouse(self, mouse: Mouse) -> None:
        self.stop_edge_scroll()
        if mouse.kind == "move":
            cursor = self._selection.cursor
            self._pass_to_pointer(mouse)
            self._status.is_read |= self._selection.cursor != cursor
            self._scroll_at_edge(mouse)
            return
        self.presenter.effects.stop()
        self._cursor_ahead, self.finder.typing, self._selection.next_key = None, False, None
        self._status.pinned.clear()
        refusal = self._controller.out_of_turn()
        if not refusal:
            self._pass_to_pointer(mouse)
        elif mouse.kind == "release" and not self._controller.over:
            self.carry_out(refusal)

    def _pass_to_pointer(self, mouse: Mouse) -> None:
        pointer = self.presenter.pointer
        dragged = pointer.dragging
        self.carry_out(pointer.handle(mouse), by_mouse=True, dragged=dragged)
        if pointer.dragging and not dragged:
            self._status.say()

    def _scroll_at_edge(self, mouse: Mouse) -> None:
        """Cards that are held at the top or bottom edge of an area scroll it, if it has more to show."""
        presenter, board = self.presenter, self.presenter.board
        area = board.area_at(mouse.x, mouse.y)
        if not (area and self._selection.held) or area.box.y < mouse.y < area.box.bottom - 1:
            return
        direction = -1 if mouse.y == area.box.y else 1

        def scroll() -> None:
            presenter.scroll(area, direction)
            self._scroll_at_edge(mouse)
            presenter.changed()

        if board.scrolled_by(area, direction) is not board:
            self._cancel_edge_scroll = self._context.scheduler.later(_EDGE_SCROLL_SECONDS, scroll)

    def stop_edge_scroll(self) -> None:
        if self._cancel_edge_scroll:
            self._cancel_edge_scroll()
            self._cancel_edge_scroll = None
