"""One viewer at a table: what they hold, and what they have been shown and told of the news."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardtui.engine import Event, Pile, Refusal
from cardtui.engine.words import listed
from cardtui.games.layout import Play
from cardtui.games.scene import Area, Box
from cardtui.table.chair import Chair, Loss, News
from cardtui.table.scheduler import Cancel
from cardtui.ui.context import Context
from cardtui.ui.keymap import Keymap
from cardtui.ui.play import tutor
from cardtui.ui.play.board import Board, Spot
from cardtui.ui.play.company import Company
from cardtui.ui.play.effects import Effects
from cardtui.ui.play.grip import Grip
from cardtui.ui.play.hints import Hints
from cardtui.ui.play.playback import Frame, Playback
from cardtui.ui.play.pointer import Pointer
from cardtui.ui.play.status import Status
from cardtui.ui.play.tableau import Tableau
from cardtui.ui.play.winnable import Winnable


class Reveal(NamedTuple):
    """An unseen card is on show, and the news that follows from it waits."""

    event: Event
    following: list[Event]
    new_turn: bool
    cancel: Cancel


class Sitting:
    def __init__(self, chair: Chair, context: Context, box: Box, changed: Callable[[], object]) -> None:
        """`changed` is called when something happens that no key or click has just caused."""
        self.chair, self.layout, self.context, self.changed = chair, chair.layout, context, changed
        chair.brief_layout()
        self.tableau = Tableau(self.layout, chair.view(), box)
        self.grip = Grip(self.layout, self.keymap.numbers, self.tableau.view, self.board)
        self.grip.lay(self.tableau.view, self.board, chair.to_move)
        self.pointer = Pointer(self.grip)
        self.status = Status(lambda text: self.keymap.fill(text))
        visit = context.visit if chair.table.terms.shared else None
        self.company = Company(visit, visit.room, self.status) if visit and visit.room else None
        self.effects = Effects(context, changed)
        self.hints = Hints(chair, self._show_hint)
        self.winnable = Winnable(chair, context.settings, changed, self._lost)
        self.playback = Playback(context, self._show_frame, self._played_back)
        self.reveal: Reveal | None = None
        self.at_fault: Pile = ()
        """The cards that the last refusal named."""
        self.replies: list[Event] = []
        """What the others have done since the viewer's last move, where turns are long."""
        self.gone = False
        self._was_playing = not chair.sitting_out
        self._dropped = False
        self._amid_a_turn = False
        """The last news was one step of another person's long turn."""
        chair.on_news = context.scheduler.guarded(self._hear)

    @property
    def board(self) -> Board:
        return self.tableau.board

    @property
    def keymap(self) -> Keymap:
        return self.context.keymap(self.chair.table.game)

    @property
    def trouble(self) -> str | None:
        """One sentence, while this game is not being saved."""
        return self.company.trouble if self.company else self.context.store.trouble

    @property
    def is_behind(self) -> bool:
        """What is shown has yet to catch up with the game."""
        return bool(self.reveal) or self.playback.running

    @property
    def is_hopeless(self) -> bool:
        """The game is not over, but the table has said that it cannot be won."""
        return self.winnable.lost or bool(self.layout.warning(self.tableau.view))

    # Coming and going.

    def arrive(self) -> None:
        self.grip.keys = self.keymap.numbers
        self.chair.arrive()
        self.aim()
        self.winnable.update()

    def look_away(self) -> None:
        self.chair.look_away()
        self.pointer.cancel()
        self._catch_up()

    def leave(self) -> None:
        self.gone = True
        self.chair.leave()
        self.hints.drop()
        self.effects.stop()
        self.playback.cancel()
        if self.reveal:
            self.reveal.cancel()

    # The same position in other places.

    def resize(self, box: Box) -> None:
        self.effects.stop()
        self.tableau.resize(box)
        self._follow_board()
        self.scroll_to(self.grip.cursor.spot)

    def retag(self) -> None:
        """Somebody has come or gone."""
        tags = self.layout.tags
        self.chair.brief_layout()
        if tags != self.layout.tags:
            self.tableau.resize(self.board.box)
            self._follow_board()

    def scroll(self, area: Area, rows: int) -> None:
        self.tableau.scroll(area, rows)
        self._follow_board()

    def scroll_to(self, spot: Spot) -> None:
        self.tableau.scroll_to(spot)
        self._follow_board()

    def _follow_board(self) -> None:
        if self.grip.board is not self.board:
            self.grip.move_to(self.board)

    # Moves.

    def make(self, play: Play, dragged: bool = False) -> None:
        """Ask the table for the moves. If it agrees, they come back as news."""
        self._dropped = dragged
        # A card that went home by itself would upset the rest of a hint.
        auto_home = self.context.settings.auto_home and not self.hints.goes_on_after(play.moves)
        refusal = self.chair.play(play, auto_home, auto_finish=True)
        if not refusal:
            if play.then_hold and self.grip.active and (slot := self.board.scene.top(play.then_hold)) and slot.card:
                self.grip.hold((slot,))
                self.aim()
            return
        self.refuse(refusal)
        if play.moves[0].action and not self.grip.held and (fault := self.board.nearest((refusal.pile, 0))):
            self.grip.cursor = fault
            self.scroll_to(fault.spot)

    def refuse(self, refusal: Refusal) -> None:
        self.status.say(refusal.reason, ink="bad")
        self.at_fault = refusal.cards
        self.grip.refused()

    def hurry(self) -> None:
        """End the pauses: input is waiting."""
        self._catch_up()
        self.chair.hurry()

    def _catch_up(self) -> None:
        self._end_reveal()
        self.playback.end()

    def lay_again(self, new_turn: bool = False) -> None:
        """Show the position as it is now."""
        self.chair.brief_layout()
        self.tableau.show(self.chair.view(), new_turn)
        self.at_fault = ()
        self.grip.lay(self.tableau.view, self.board, self.chair.to_move)
        self.pointer.moved_on()
        self.aim()
        self.scroll_to(self.grip.cursor.spot)
        self.winnable.update()

    def aim(self) -> None:
        if lesson := self.chair.table.lesson:
            tutor.aim(lesson, self.tableau, self.grip)

    # News.

    def tell_meanwhile(self) -> None:
        events = self.chair.since_last_move_of(self.chair.seat) if self.chair.seated else []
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
        self.replies, self._was_playing = [], not self.chair.sitting_out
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
        elif self.chair.sitting_out:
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
        elif events and events[0].kind == "reveal" and (seconds := self.chair.table.look_seconds):
            self.pointer.cancel()
            self.status.add([events[0].text])
            timer = self.context.scheduler.later(seconds, self._end_reveal)
            self.reveal = Reveal(events[0], events[1:], news.new_turn, timer)
        else:
            self._tell(events, news.new_turn)

    def _show_frame(self, frame: Frame) -> None:
        (view, events), before = frame, self.board
        self.tableau.show(view)
        self.grip.lay(view, self.board, active=False)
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
        chair, before = self.chair, self.board
        self.lay_again(new_turn)
        self.status.add([event.text for event in events])
        if chair.sitting_out and self._was_playing and chair.result == "won":
            if chair.earned:
                self.status.add([f"Achievement{'s' * (len(chair.earned) > 1)}: {listed(chair.earned)}."])
            self.effects.celebrate()
        self._was_playing = not chair.sitting_out
        self.effects.show(events, before, self.board, self.layout)
        if self.hints.showing:
            self._show_hint()

    def _show_hint(self) -> None:
        hints = self.hints
        words = hints.words(self.tableau.view) if hints.showing else hints.why_none
        self.status.say(words, ink="accent")
        for spot in self.tableau.lit_by(hints.move) if hints.move else ():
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
