"""One viewer at a table: what they hold, and what they have been shown and told of the news."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardtui.engine import Event, Pile, Refusal
from cardtui.engine.words import listed
from cardtui.games.layout import Play
from cardtui.games.scene import Area, Box
from cardtui.play.board import Board, Spot
from cardtui.play.controller import Controller, Loss, News
from cardtui.play.hints import Hints
from cardtui.play.indicator import WinnableIndicator
from cardtui.play.keymap import Keymap
from cardtui.play.scheduler import Cancel
from cardtui.play.selection import Selection
from cardtui.ui.context import Context
from cardtui.ui.table import tutor
from cardtui.ui.table.effects import Effects
from cardtui.ui.table.playback import Frame, Playback
from cardtui.ui.table.pointer import Pointer
from cardtui.ui.table.position import ShownPosition
from cardtui.ui.table.shared_panel import SharedTablePanel
from cardtui.ui.table.status import Status


class Reveal(NamedTuple):
    """An unseen card is on show, and the news that follows from it waits."""

    event: Event
    following: list[Event]
    new_turn: bool
    cancel: Cancel


class TablePresenter:
    def __init__(self, controller: Controller, context: Context, box: Box, changed: Callable[[], object]) -> None:
        """`changed` is called when something happens that no key or click has just caused."""
        self.controller, self.layout, self.context, self.changed = controller, controller.layout, context, changed
        controller.brief_layout()
        self.shown = ShownPosition(self.layout, controller.view(), box)
        self.selection = Selection(self.layout, self.keymap.numbers, self.shown.view, self.board)
        self.selection.lay(self.shown.view, self.board, controller.to_move)
        self.pointer = Pointer(self.selection)
        self.status = Status(lambda text: self.keymap.fill(text))
        visit = context.visit if controller.table.info.shared else None
        self.shared_panel = SharedTablePanel(visit, visit.room, self.status) if visit and visit.room else None
        self.effects = Effects(context, changed)
        self.hints = Hints(controller, self._show_hint)
        self.winnable = WinnableIndicator(controller, context.settings, changed, self._lost)
        self.playback = Playback(context, self._show_frame, self._played_back)
        self.reveal: Reveal | None = None
        self.at_fault: Pile = ()
        """The cards that the last refusal named."""
        self.replies: list[Event] = []
        """What the others have done since the viewer's last move, where turns are long."""
        self.gone = False
        self._was_playing = not controller.is_spectating
        self._dropped = False
        self._amid_a_turn = False
        """The last news was one step of another person's long turn."""
        controller.on_news = context.scheduler.guarded(self._hear)

    @property
    def board(self) -> Board:
        return self.shown.board

    @property
    def keymap(self) -> Keymap:
        return self.context.keymap(self.controller.table.game)

    @property
    def trouble(self) -> str | None:
        """One sentence, while this game is not being saved."""
        return self.shared_panel.trouble if self.shared_panel else self.context.store.trouble

    @property
    def is_behind(self) -> bool:
        """What is shown has yet to catch up with the game."""
        return bool(self.reveal) or self.playback.running

    @property
    def is_hopeless(self) -> bool:
        """The game is not over, but the table has said that it cannot be won."""
        return self.winnable.lost or bool(self.layout.text.warning(self.shown.view))

    # Coming and going.

    def arrive(self) -> None:
        self.selection.keys = self.keymap.numbers
        self.controller.arrive()
        self.aim()
        self.winnable.update()

    def pause(self) -> None:
        self.controller.pause()
        self.pointer.cancel()
        self._catch_up()

    def leave(self) -> None:
        self.gone = True
        self.controller.leave()
        self.hints.drop()
        self.effects.stop()
        self.playback.cancel()
        if self.reveal:
            self.reveal.cancel()

    # The same position in other places.

    def resize(self, box: Box) -> None:
        self.effects.stop()
        self.shown.resize(box)
        self._follow_board()
        self.scroll_to(self.selection.cursor.spot)

    def retag(self) -> None:
        """Somebody has come or gone."""
        tags = self.layout.tags
        self.controller.brief_layout()
        if tags != self.layout.tags:
            self.shown.resize(self.board.box)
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

    # Moves.

    def make(self, play: Play, dragged: bool = False) -> None:
        """Ask the table for the moves. If it agrees, they come back as news."""
        self._dropped = dragged
        # A card that went home by itself would upset the rest of a hint.
        auto_home = self.context.settings.auto_home and not self.hints.goes_on_after(play.moves)
        refusal = self.controller.play(play, auto_home, auto_finish=True)
        if not refusal:
            if (
                play.then_hold
                and self.selection.active
                and (slot := self.board.scene.top(play.then_hold))
                and slot.card
            ):
                self.selection.hold((slot,))
                self.aim()
            return
        self.refuse(refusal)
        if play.moves[0].action and not self.selection.held and (fault := self.board.nearest((refusal.pile, 0))):
            self.selection.cursor = fault
            self.scroll_to(fault.spot)

    def refuse(self, refusal: Refusal) -> None:
        self.status.say(refusal.reason, ink="bad")
        self.at_fault = refusal.cards
        self.selection.refused()

    def hurry(self) -> None:
        """End the pauses: input is waiting."""
        self._catch_up()
        self.controller.hurry()

    def _catch_up(self) -> None:
        self._end_reveal()
        self.playback.end()

    def lay_again(self, new_turn: bool = False) -> None:
        """Show the position as it is now."""
        self.controller.brief_layout()
        self.shown.show(self.controller.view(), new_turn)
        self.at_fault = ()
        self.selection.lay(self.shown.view, self.board, self.controller.to_move)
        self.pointer.moved_on()
        self.aim()
        self.scroll_to(self.selection.cursor.spot)
        self.winnable.update()

    def aim(self) -> None:
        if lesson := self.controller.table.tutorial:
            tutor.aim(lesson, self.shown, self.selection)

    # News.

    def tell_meanwhile(self) -> None:
        events = self.controller.since_last_move_of(self.controller.seat) if self.controller.seated else []
        self.status.add([event.text for event in events])
        self._light(events)

    def _light(self, replies: Sequence[Event]) -> None:
        if self.layout.long_turns:
            self.replies += [event for event in replies if event.target != self.layout.home]

    def _hear(self, news: News) -> None:
        if news.kind == "stuck":
            self.status.say(news.replies[0].text, ink="bad")
        elif news.kind == "jumped":
            self._jumped(news)
        else:
            self._moved(news)
        self.changed()

    def _jumped(self, news: News) -> None:
        self._catch_up()
        self.hints.drop()
        self.effects.stop()
        self.replies, self._was_playing = [], not self.controller.is_spectating
        self.lay_again(news.new_turn)
        # What was said of the moves that have been taken back is no longer true.
        self.status.say(*(reply.text for reply in news.replies))

    def _moved(self, news: News) -> None:
        events = [*news.events, *news.replies]
        if news.own_moves:
            self.replies = []
            self.status.say()
            self.hints.played(news.own_moves)
            if self._dropped and events and events[0].kind == "move":
                # The player has carried the cards there, so they need not fly.
                events[0] = events[0]._replace(kind="news")
        if self._amid_a_turn:
            # The latest step is enough, and the end of the turn sums them all up.
            self.status.say()
        elif self.controller.is_spectating:
            self.replies = []
        self._amid_a_turn = self.layout.long_turns and not (news.own_moves or news.new_turn)
        self._light(news.replies)
        self.effects.land()
        self.playback.end()
        if news.steps:
            self.status.add([event.text for event in events])
            self.playback.begin([(news.steps[0][0], events), *news.steps[1:]])
        elif self.reveal:
            self.reveal.following.extend(events)
            self._end_reveal()
        elif events and events[0].kind == "reveal" and (seconds := self.controller.table.look_seconds):
            self.pointer.cancel()
            self.status.add([events[0].text])
            timer = self.context.scheduler.later(seconds, self._end_reveal)
            self.reveal = Reveal(events[0], events[1:], news.new_turn, timer)
        else:
            self._tell(events, news.new_turn)

    def _show_frame(self, frame: Frame) -> None:
        (view, events), before = frame, self.board
        self.shown.show(view)
        self.selection.lay(view, self.board, active=False)
        self.pointer.cancel()
        self.effects.show(events, before, self.board, self.layout)
        self.changed()

    def _played_back(self) -> None:
        self.effects.land()
        self.lay_again()
        self.changed()

    def _end_reveal(self) -> None:
        if reveal := self.reveal:
            self.reveal = None
            reveal.cancel()
            self._tell(reveal.following, reveal.new_turn)
            self.changed()

    def _tell(self, events: Sequence[Event], new_turn: bool) -> None:
        controller, before = self.controller, self.board
        self.lay_again(new_turn)
        self.status.add([event.text for event in events])
        if controller.is_spectating and self._was_playing and controller.result == "won":
            if controller.earned:
                self.status.add([f"Achievement{'s' * (len(controller.earned) > 1)}: {listed(controller.earned)}."])
            self.effects.celebrate()
        self._was_playing = not controller.is_spectating
        self.effects.show(events, before, self.board, self.layout)
        if self.hints.showing:
            self._show_hint()

    def _show_hint(self) -> None:
        hints = self.hints
        words = hints.words(self.shown.view) if hints.showing else hints.why_none
        self.status.say(words, ink="accent")
        for spot in self.shown.lit_by(hints.move) if hints.move else ():
            self.scroll_to(spot)
        self.changed()

    def _lost(self, loss: Loss) -> None:
        because = f": {loss.why}" if loss.why else ""
        if loss.by_the_last_move:
            self.status.say(*self.status.news, f"Now the game cannot be won{because}. {{undo}} undoes that.", ink="bad")
        else:
            self.status.say(
                f"The game cannot be won any more{because}. {{rewind}} goes back to where it could.", ink="bad"
            )
        self.changed()
