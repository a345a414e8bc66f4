"""What the actions, the number keys and the mouse do at the table."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from cardtui.engine import Refusal
from cardtui.games.layout import Command, Hold, Offer, Play, Rearranged, Reply
from cardtui.games.scene import Slot
from cardtui.play.board import DIRECTIONS
from cardtui.play.scheduler import Cancel
from cardtui.terminal.keyboards import is_shifted_digit_somewhere
from cardtui.ui.table.aids import Aids
from cardtui.ui.table.finder import Finder
from cardtui.ui.table.pointer import Mouse
from cardtui.ui.table.presenter import TablePresenter

_EDGE_SCROLL = 0.12
_NEEDS_THE_TURN = ("select", "mark", "obvious", "hint", "peek", "undo-turn")


class Controls:
    def __init__(self, presenter: TablePresenter, ask: Callable[[Offer], object]) -> None:
        """`ask` lets the player choose what a drop means."""
        self.presenter, self._ask = presenter, ask
        self._controller, self._selection, self._status = presenter.controller, presenter.selection, presenter.status
        self.aids = Aids(presenter)
        self.finder = Finder(presenter.selection)
        self._ahead: tuple[object, Slot] | None = None
        self._stop_scrolling: Cancel | None = None

    # Input made ahead of the player's turn.

    def must_wait(self, action: str = "") -> bool:
        """Whether a key with this action, or a click, has to wait until the table is ready for it."""
        presenter = self.presenter
        if presenter.hints.thinking:
            return action not in DIRECTIONS
        # At a shared table another person may be next, and nobody's keys may hurry the others' game.
        bots_play = self._controller.table.bots.busy and not (self._controller.is_spectating or presenter.shared_panel)
        return bots_play or presenter.is_behind or self.aids.rewinding

    def foresee(self, actions: Iterable[str]) -> None:
        """Show where cursor keys that are waiting will lead, as far as can be told."""
        cursor = self._selection.cursor
        for action in actions:
            if action not in DIRECTIONS:
                break
            cursor = self._selection.step(cursor, *DIRECTIONS[action])
        self._ahead = self.presenter.board, cursor

    @property
    def cursor(self) -> Slot:
        """Where it is shown."""
        board, ahead = self._ahead or (None, self._selection.cursor)
        return ahead if board is self.presenter.board else self._selection.cursor

    # Keys and buttons.

    def interrupt(self, action: str = "") -> None:
        """Any key ends effects, notices and a drag."""
        presenter = self.presenter
        presenter.effects.stop()
        self._ahead = None
        self.rest_pointer()
        if action not in DIRECTIONS:
            self._status.pinned.clear()
        if presenter.pointer.dragging and action != "cancel":
            self._selection.put_back()
        presenter.pointer.cancel()

    def do(self, action: str) -> None:
        warned = self.aids.warned
        self._do(action)
        if self.aids.warned == warned and not self.aids.slip:
            self.aids.warned = ""
        self._follow_cursor()

    def _do(self, action: str) -> None:
        commands = self.presenter.layout.every_command(self._selection.view)
        if action in DIRECTIONS:
            self._point(self._selection.step(self._selection.cursor, *DIRECTIONS[action]))
        elif action in _NEEDS_THE_TURN and (refusal := self._controller.out_of_turn()):
            self.carry_out(refusal)
        elif handler := self.handlers().get(action):
            handler()
        elif command := next((each for each in commands if each.action == action), None):
            self._give(command)
        else:
            self._status.say(f"{{{action}}} does nothing here. {{help}} lists the keys.")

    def handlers(self) -> dict[str, Callable[[], object]]:
        """The actions that mean the same in every game, as far as they apply now."""
        selection, aids, table = self._selection, self.aids, self._controller.table
        handlers: dict[str, Callable[[], object]] = {
            "next-area": lambda: self._next_area(1),
            "previous-area": lambda: self._next_area(-1),
            "find": self.finder.begin,
            "select": lambda: self.carry_out(selection.choose(selection.cursor)),
            "mark": lambda: self.carry_out(selection.toggle_mark(selection.cursor)),
            "obvious": self._obvious,
            "cancel": self._cancel,
            "undo": aids.undo,
            "redo": aids.redo,
            "hint": aids.hint,
        }
        if any(command.action == "undo-turn" for command in self.presenter.layout.commands(selection.view)):
            handlers["undo-turn"] = aids.undo_turn
        if table.game.peeks:
            handlers["peek"] = aids.peek
        if table.game.exact:
            handlers["rewind"] = aids.rewind
        if self._controller.is_spectating and table.people_are_out:
            handlers["skip"] = self._skip
        if shared_panel := self.presenter.shared_panel:
            handlers["stand-in"] = lambda: shared_panel.ask(shared_panel.room.nudge_or_stand_in)
        return handlers

    def type(self, key: str) -> None:
        """A key that has no action in the key map, or any key while a card's name is being typed."""
        selection = self._selection
        commands = self.presenter.layout.commands(selection.view)
        if self.finder.typing:
            self.carry_out(self.finder.key(key))
        elif command := next((each for each in commands if each.key == key), None):
            self.do(command.action)
        elif (
            len(key) == 1
            and key in selection.keys
            and (reply := self._controller.out_of_turn() or selection.by_key(key)) is not None
        ):
            self.aids.warned = ""
            self.carry_out(reply)
            if self.presenter.layout.gestures.keys_come_in_pairs and self._was_refused(reply):
                selection.put_back()
        elif len(key) == 1:
            self._status.say(f"The key {key} does nothing here. {self._likely_cause(key)}")
        self._follow_cursor()

    def _was_refused(self, reply: Reply | str) -> bool:
        """A move that is made leaves nothing in hand."""
        return isinstance(reply, Refusal) or (isinstance(reply, Play) and bool(self._selection.held))

    def _likely_cause(self, key: str) -> str:
        """A capital is not taken for its small letter: with Caps Lock on, undo would still come as redo."""
        own_keys = [command.key for command in self.presenter.layout.commands(self._selection.view)]
        if key.isupper() and (self.presenter.keymap.action(key.lower()) or key.lower() in own_keys):
            return f"Is Caps Lock on? Try a small {key.lower()}."
        if is_shifted_digit_somewhere(key):
            return "For a digit, your keyboard may need Shift."
        if key.isalpha() and not key.isascii():
            return "Switch the keyboard to Latin letters."
        return "{help} lists the keys."

    def _follow_cursor(self) -> None:
        if not self.presenter.hints.move:
            self.presenter.scroll_to(self._selection.cursor.spot)

    def _give(self, command: Command) -> None:
        if command.risky and self.aids.slip:
            return
        refusal = self._controller.out_of_turn()
        # A hand may be sorted while the others think.
        reply = refusal if refusal and (command.risky or not self._controller.seated) else self._selection.give(command)
        self.carry_out(reply if isinstance(reply, Rearranged) else refusal or reply)

    def _point(self, slot: Slot) -> None:
        self._selection.cursor, self._status.read = slot, True

    def _obvious(self) -> None:
        selection, capital = self._selection, self.presenter.keymap.first("obvious").upper()
        meant = next(
            (selection.board.slots[spot].card for spot, key in selection.numbered.items() if key == capital), None
        )
        reply = selection.obvious(selection.cursor)
        # Where a card's key is its rank, this key may have been pressed for the ace.
        is_its_rank = meant and not selection.carried and str(meant).startswith(capital)
        if (
            is_its_rank
            and isinstance(reply, Play)
            and selection.cursor.card
            and not str(selection.cursor.card).startswith(capital)
        ):
            reply = Hold((selection.cursor,), f"For {meant}, press Shift+{capital}. {{obvious}} again plays these.")
        self.carry_out(reply)

    def _next_area(self, step: int) -> None:
        selection = self._selection
        self._point(
            selection.next_target(step)
            if selection.held and selection.numbered
            else selection.board.next_zone(selection.cursor, step)
        )

    def _cancel(self) -> None:
        self.presenter.hints.drop()
        self.presenter.at_fault = ()
        self.finder.forget()
        self._status.say(self._selection.put_back())

    def _skip(self) -> None:
        self._controller.table.skip()
        self.presenter.hurry()

    # What a gesture comes to.

    def carry_out(self, reply: Reply | str, by_mouse: bool = False, dragged: bool = False) -> None:
        presenter = self.presenter
        match reply:
            case Refusal():
                presenter.refuse(reply)
            case Play():
                presenter.make(reply, dragged)
            case Hold():
                self._selection.hold(reply.slots, aim=not by_mouse)
                presenter.at_fault = ()
                self._status.say(reply.say)
                if not by_mouse:
                    presenter.aim()
            case Offer():
                self._ask(reply)
            case Rearranged():
                self._rearranged(reply)
            case str() if reply:
                self._status.say(reply)

    def _rearranged(self, how: Rearranged) -> None:
        self.presenter.lay_again()
        if how.spot and (slot := self.presenter.board.nearest(how.spot)):
            self._selection.cursor = slot
        self._status.say(how.say)
        self._controller.table.save()

    # The mouse.

    def mouse(self, mouse: Mouse) -> None:
        self.rest_pointer()
        if mouse.kind == "move":
            cursor = self._selection.cursor
            self._pass_to_pointer(mouse)
            self._status.read |= self._selection.cursor != cursor
            self._scroll_at_edge(mouse)
            return
        self.presenter.effects.stop()
        self._ahead, self.finder.typing = None, False
        self._status.pinned.clear()
        refusal = self._controller.out_of_turn()
        if not refusal:
            self._pass_to_pointer(mouse)
            self.aids.warned = ""
        elif mouse.kind == "release" and not self._controller.over:
            self.carry_out(refusal)

    def _pass_to_pointer(self, mouse: Mouse) -> None:
        pointer = self.presenter.pointer
        dragged = pointer.dragging
        self.carry_out(pointer.handle(mouse), by_mouse=True, dragged=dragged)
        if pointer.dragging and not dragged:
            self._status.say()

    def _scroll_at_edge(self, mouse: Mouse) -> None:
        """Cards that are held at the edge of an area with more to show scroll it."""
        presenter, board = self.presenter, self.presenter.board
        area = board.area_at(mouse.x, mouse.y)
        if not (area and self._selection.held) or area.box.y < mouse.y < area.box.bottom - 1:
            return
        way = -1 if mouse.y == area.box.y else 1

        def scroll() -> None:
            presenter.scroll(area, way)
            self._scroll_at_edge(mouse)
            presenter.changed()

        if board.scrolled_by(area, way) is not board:
            self._stop_scrolling = presenter.context.scheduler.later(_EDGE_SCROLL, scroll)

    def rest_pointer(self) -> None:
        if self._stop_scrolling:
            self._stop_scrolling()
            self._stop_scrolling = None
