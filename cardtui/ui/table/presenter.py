"""Turns the controller's replies into what the table screen shows, at a pace that the player can follow."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cardtui.engine import PLAYER, Event, Pile, Refusal
from cardtui.games.layout import Play
from cardtui.games.scene import Area, Box
from cardtui.play.actions import Actions
from cardtui.play.board import Board, Spot
from cardtui.play.controller import Controller
from cardtui.play.keymap import Keymap
from cardtui.play.replies import Graded, Hint, Message, OpenTable, Reply, Update
from cardtui.play.results import Result
from cardtui.play.scheduler import Cancel
from cardtui.play.selection import Selection
from cardtui.ui.context import Context
from cardtui.ui.table.effects import Effects
from cardtui.ui.table.playback import Frame, Playback
from cardtui.ui.table.pointer import Pointer
from cardtui.ui.table.position import ShownPosition
from cardtui.ui.table.status import Status

if TYPE_CHECKING:
    from cardtui.ui.table.shared_panel import SharedTablePanel

_PANEL_DELAY = 2.5


class Reveal(NamedTuple):
    """A hidden card is on show for a moment, and the events that follow from it wait."""

    event: Event
    following: list[Event]
    new_turn: bool
    cancel: Cancel


class TablePresenter:
    def __init__(
        self, controller: Controller, actions: Actions, context: Context, box: Box, changed: Callable[[], object]
    ) -> None:
        """`changed` is called when something happens that no key or click has just caused."""
        self.controller, self.actions, self.context, self.changed = controller, actions, context, changed
        self.layout = controller.layout
        controller.refresh_layout()
        self.layout.free_keys = self.keymap.numbers
        self.shown = ShownPosition(self.layout, controller.view(), box)
        self.selection = Selection(self.layout, self.keymap.numbers, self.shown.view, self.board)
        self.selection.reset(self.shown.view, self.board, controller.to_move)
        self.pointer = Pointer(self.selection, context.settings)
        self.status = Status(lambda text: self.keymap.fill(text))
        self.shared_panel: SharedTablePanel | None = None
        if controller.info.shared and context.visit and context.visit.room:
            from cardtui.ui.table import shared_panel

            self.shared_panel = shared_panel.SharedTablePanel(context.visit, context.visit.room, self.status)
            controller.shared_table = self.shared_panel
        self.effects = Effects(context, changed)
        self.playback = Playback(context, self._show_frame, self._playback_ended)
        self.reveal: Reveal | None = None
        self.at_fault: Pile = ()
        """The cards that the last refusal named."""
        self.opponent_events: list[Event] = []
        """In a game of long turns, what the others have done since the viewer's last move. Those cards are lit."""
        self.result: Result | None = None
        """The result, once the end of the game has been shown."""
        self.wants_panel = False
        """Whether the whole result lies over the cards. Otherwise a summary lies under them."""
        self.ended_at: float | None = None
        self.has_left = False
        self._was_playing = not controller.is_spectating
        self._was_dragged = False
        self._in_long_turn = False
        """Whether the last update was one step of another person's long turn."""
        controller.listener = context.scheduler.guarded(self.receive)

    @property
    def board(self) -> Board:
        return self.shown.board

    @property
    def keymap(self) -> Keymap:
        return self.actions.keymap

    @property
    def trouble(self) -> str | None:
        """A sentence that says why this game is not being saved, if it is not."""
        return self.shared_panel.trouble if self.shared_panel else self.context.store.trouble

    @property
    def is_behind(self) -> bool:
        """Whether what is shown has yet to catch up with the game."""
        return bool(self.reveal) or self.playback.running

    # Opening and leaving the table.

    def begin(self, opening: OpenTable) -> None:
        for message in opening.messages:
            self.handle(message)
        if opening.dealt:
            self.effects.deal(self.board)
        if opening.missed_moves:
            events = self.controller.missed_events()
            self.status.add([event.text for event in events])
            self._highlight(events)
        if opening.may_be_hopeless:
            self.controller.warn_if_hopeless()

    def resume(self) -> None:
        if self.selection.keys != self.keymap.numbers:
            self.selection.keys = self.layout.free_keys = self.keymap.numbers
            self.show_position()
        self.controller.resume()
        self.aim()

    def pause(self) -> None:
        self.controller.pause()
        self.pointer.cancel()
        self._catch_up()

    def leave(self) -> None:
        self.has_left = True
        self.controller.leave()
        self.effects.stop()
        self.playback.cancel()
        if self.reveal:
            self.reveal.cancel()

    # Resizing and scrolling.

    def resize(self, box: Box) -> None:
        self.effects.stop()
        self.shown.resize(box)
        self._follow_board()
        self.scroll_to(self.selection.cursor.spot)

    def refresh_tags(self) -> None:
        """At a shared table, show who has come or gone."""
        tags = self.layout.tags
        self.controller.refresh_layout()
        if tags != self.layout.tags:
            self.redraw()

    def redraw(self) -> None:
        self.shown.redraw()
        self._follow_board()

    def follow_hand(self) -> None:
        self.shown.follow(self.selection.held, self.selection.cursor)
        self._follow_board()

    def scroll(self, area: Area, rows: int) -> None:
        self.shown.scroll(area, rows)
        self._follow_board()

    def scroll_to(self, spot: Spot) -> None:
        self.shown.scroll_to(spot)
        self._follow_board()

    def _follow_board(self) -> None:
        if self.selection.board is not self.board:
            self.selection.move_to(self.board)

    # The player's moves.

    def play(self, play: Play, dragged: bool = False) -> None:
        self._was_dragged = dragged
        refusal = self.controller.play(play)
        self._was_dragged = False
        if not refusal:
            if play.then_hold and self.selection.hold_top(play.then_hold):
                self.aim()
            return
        self.handle(refusal)
        if play.moves[0].action and not self.selection.held and (fault := self.board.nearest((refusal.pile, 0))):
            self.selection.cursor = fault
            self.scroll_to(fault.spot)

    def hurry(self) -> None:
        """End the pauses, because input is waiting."""
        self._catch_up()
        self.controller.hurry()

    def _catch_up(self) -> None:
        self._end_reveal()
        self.playback.end()

    def show_position(self, new_turn: bool = False) -> None:
        self.controller.refresh_layout()
        self.shown.show(self.controller.view(), new_turn)
        self.at_fault = ()
        self.selection.reset(self.shown.view, self.board, self.controller.to_move)
        self.pointer.position_changed()
        self.aim()
        self.scroll_to(self.selection.cursor.spot)

    def aim(self) -> None:
        """Put the cursor on the card or the place that a tutorial's step or a hint is about."""
        hints, held = self.controller.hints, self.selection.held
        if tutorial := self.controller.tutorial:
            self.selection.aim_at(tutorial.next_moves())
        elif hints.move and (not held or held[0] in self.shown.moved_by(hints.move)):
            self.selection.aim_at([hints.move])
        elif not held and (teased := self.board.showing(self.layout.home, hints.teaser_cards)):
            self.selection.point(teased[0])
        elif not held and hints.teased_piles and (first := self.board.nearest((hints.teased_piles[0], 0))):
            self.selection.point(first)

    # The controller's replies.

    def receive(self, reply: Reply) -> None:
        """Handle a reply that comes later than the key or click that led to it, and have the screen redrawn."""
        self.handle(reply)
        if self.result and self.controller.over:
            # The personal bests come a moment after the rest.
            self.result = self.controller.results.result()
        self.changed()

    def handle(self, reply: Reply) -> None:
        match reply:
            case None:
                pass
            case Refusal():
                self.status.say(reply.reason, ink="bad")
                self.at_fault = reply.cards
                self.selection.refused()
            case Message():
                self.status.show(reply)
            case Hint():
                self._show_hint()
            case Graded():
                self._graded(reply)
            case Update(kind="jumped"):
                self._jumped(reply)
            case Update():
                self._moved(reply)
            case _:
                self.context.navigator.open(reply, self.receive)

    def _show_hint(self) -> None:
        hints = self.controller.hints
        self.status.say(hints.text(self.actions.help_for), ink="accent")
        for spot in self.shown.lit_by(hints.move) if hints.move else ():
            self.scroll_to(spot)
        self.aim()
        self.scroll_to(self.selection.cursor.spot)

    def _graded(self, graded: Graded) -> None:
        """The grade is the prompt from now on, and needs all of the status lines."""
        self._catch_up()
        self.show_position()
        self.status.say()
        if graded.solves_it:
            self.effects.shower()

    def _jumped(self, update: Update) -> None:
        self._catch_up()
        self.effects.stop()
        self.opponent_events, self._was_playing = [], not self.controller.is_spectating
        self.show_position(update.new_turn)
        # The news of the moves that have been taken back is no longer true.
        self.status.say(*(event.text for event in update.other_events))

    def _moved(self, update: Update) -> None:
        events = [*update.own_events, *update.other_events]
        if update.own_moves:
            self.opponent_events = []
            self.status.say()
            if self._was_dragged and events and events[0].kind == "move":
                # The player has carried the cards there, so they need not fly.
                events[0] = events[0]._replace(kind="news")
        if self._in_long_turn:
            # The latest step is enough, and the end of the turn sums them all up.
            self.status.say()
        elif self.controller.is_spectating or self.controller.has_a_stand_in:
            self.opponent_events = []
        self._in_long_turn = self.layout.long_turns and not (update.own_moves or update.new_turn)
        self._highlight(update.other_events)
        self.effects.land()
        self.playback.end()
        if update.steps:
            self.status.add([event.text for event in events])
            self.playback.begin([(update.steps[0][0], events), *update.steps[1:]])
        elif self.reveal:
            self.reveal.following.extend(events)
            self._end_reveal()
        elif events and events[0].kind == "reveal" and (seconds := self.controller.reveal_seconds):
            self.pointer.cancel()
            self.status.add([events[0].text])
            timer = self.context.scheduler.later(seconds, self._end_reveal)
            self.reveal = Reveal(events[0], events[1:], update.new_turn, timer)
        else:
            self._show_events(events, update.new_turn, not update.own_moves and self._is_still_choosing())

    def _is_still_choosing(self) -> bool:
        """Whether the player was choosing a move and still is, because several seats choose at once."""
        views, rules = (self.shown.view, self.controller.view()), self.layout.rules
        was_and_is_to_move = self.selection.active and self.controller.to_move
        return was_and_is_to_move and all(PLAYER in rules.seats_choosing_at_once(view) for view in views)

    def _highlight(self, events: Sequence[Event]) -> None:
        if self.layout.long_turns:
            self.opponent_events += [event for event in events if event.target != self.layout.home]

    def _show_frame(self, frame: Frame) -> None:
        (view, events), before = frame, self.board
        self.shown.show(view)
        self.selection.reset(view, self.board, active=False)
        self.pointer.cancel()
        self.effects.show(events, before, self.board, self.layout)
        self.changed()

    def _playback_ended(self) -> None:
        self.effects.land()
        self.show_position()
        self.changed()

    def _end_reveal(self) -> None:
        if reveal := self.reveal:
            self.reveal = None
            reveal.cancel()
            self._show_events(reveal.following, reveal.new_turn)
            self.changed()

    def _show_events(self, events: Sequence[Event], new_turn: bool, keep_selection: bool = False) -> None:
        controller, before = self.controller, self.board
        if keep_selection:
            # Another seat's choice must not put the player's marked cards back.
            self.shown.view = self.selection.view = controller.view()
            self.redraw()
        else:
            self.show_position(new_turn)
        self.status.add([event.text for event in events])
        if controller.is_spectating and self._was_playing and controller.has_won and not controller.drill:
            self.effects.shower()
        self._was_playing = not controller.is_spectating
        self.effects.show(events, before, self.board, self.layout)
        if controller.hints.advice:
            self._show_hint()

    # The end of the game.

    def check_for_end(self) -> bool:
        """Show the result once the last move has been shown. Returns whether a win has just been reached."""
        controller, tutorial = self.controller, self.controller.tutorial
        if controller.drill or not (tutorial.finished if tutorial else controller.over):
            self.ended_at, self.result, self.wants_panel = None, None, False
            return False
        if self.is_behind or self.ended_at is not None or not controller.results.are_ready:
            return False
        self.ended_at = self.context.scheduler.now()
        if tutorial:
            return True
        self.result = controller.results.result()
        # After anything but a win, the player wants to see the cards.
        self.wants_panel = self.result.is_a_win
        self.status.say()
        self.status.pinned = [notice for notice in self.status.pinned if notice.ink == "bad"]
        return self.result.is_a_win

    @property
    def shows_panel(self) -> bool:
        """The bouncing cards have the table to themselves at first."""
        if self.effects.is_bouncing and self.ended_at is not None:
            return self.wants_panel and self.context.scheduler.now() - self.ended_at >= _PANEL_DELAY
        return self.wants_panel
