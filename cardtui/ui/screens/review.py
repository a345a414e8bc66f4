"""Stepping through a finished game, with the coach's remarks on what mattered."""

from __future__ import annotations

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardtui.engine.words import count
from cardtui.play.caption import caption
from cardtui.play.controller import Controller
from cardtui.play.keymap import Keymap
from cardtui.play.replies import Answer, Question
from cardtui.play.review import Review
from cardtui.ui import routes
from cardtui.ui.art.faces import BARE
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import bound, closing
from cardtui.ui.screens.page import Page
from cardtui.ui.table.display import Display
from cardtui.ui.table.effects import Effects
from cardtui.ui.table.position import ShownPosition
from cardtui.ui.table.status import Prompt, Status
from cardtui.ui.widgets.bars import StatusLine, TitleBar
from cardtui.ui.widgets.felt import Felt, felt_box
from cardtui.ui.widgets.pile import PileWidget, TableMouseEvent
from cardtui.ui.widgets.timeline import Timeline

_TIMELINE_ROWS = 1


class ReviewScreen(Page):
    laid_out_by_textual = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bound("left", "step(-1)"),
        bound("undo", "step(-1)"),
        bound("right", "step(1)"),
        bound("redo", "step(1)"),
        Binding("pageup", "step(-10)"),
        Binding("pagedown", "step(10)"),
        Binding("home", "start"),
        Binding("end", "finish"),
        bound("up", "earlier_mark"),
        bound("down", "later_mark"),
        bound("hint", "better"),
        bound("select", "play_on"),
        bound("help", "help"),
        *closing("leave"),
    ]

    def __init__(
        self, context: Context, controller: Controller, just_played: bool = False, alone: bool = False
    ) -> None:
        """A game `just_played` opens at its end. If the review is `alone`, no screen lies beneath it."""
        super().__init__(context)
        self._controller, self._game, self._just_played, self._alone = (
            controller,
            controller.table.game,
            just_played,
            alone,
        )
        self.review = Review(controller)
        self.review.go_to(self.review.end if just_played else 0)
        layout = self._game.layout(controller.rules)
        layout.recall(controller.layout.memory())
        layout.past = self.review.past()
        self.shown = ShownPosition(layout, self.review.view(), felt_box(self.app.size, _TIMELINE_ROWS))
        self._effects = Effects(context, self._changed)
        self._status = Status(lambda text: self.keymap.fill(text))
        self._title = TitleBar(self._game.title, f" · review{caption(controller.table)}")
        self._timeline, self._status_line = Timeline(self.review.end), StatusLine()
        self._follow()
        self.felt = Felt(context, self._display(), playable=False)

    @property
    def keymap(self) -> Keymap:
        return self.context.keymap(self._game)

    def compose(self) -> ComposeResult:
        yield from (self._title, self._timeline, self.felt, self._status_line, self.key_bar)

    def on_mount(self) -> None:
        self.review.ask_coach(self._changed)

    def on_unmount(self) -> None:
        self.review.close()
        self._effects.stop()

    def on_resize(self) -> None:
        self._effects.stop()
        self.shown.resize(felt_box(self.app.size, _TIMELINE_ROWS))
        self.show()

    # Showing.

    def _changed(self) -> None:
        self.call_later(self.show)

    def show(self) -> None:
        review = self.review
        for notice in self.context.take_notices():
            self._status.pin(notice)
        place = f"move {review.moves_shown} of {review.moves_in_all}"
        self._title.corner = "the coach's way" if review.on_branch else place
        self._timeline.at, self._timeline.marks = review.at, tuple(review.marks)
        self.felt.show(self._display())
        self._show_status()
        keys = [self.bar_key("left", "back", "step(-1)"), self.bar_key("right", "on", "step(1)")]
        if review.marks:
            keys += self.bar_key("up", "earlier mark", "earlier_mark"), self.bar_key("down", "later", "later_mark")
            keys.append(self.bar_key("hint", "better", "better"))
        if not (self.shown.view.outcome or self._controller.table.info.among_people):
            keys.append(self.bar_key("select", "play on", "play_on"))
        self.key_bar.show(keys, [self.bar_key("back", "leave", "leave")])

    def overhear(self, said: str) -> None:
        """From the shared table, whose chat the review covers."""
        self._status.pinned.clear()
        self._status.pin(said, "accent")
        self._changed()

    def _display(self) -> Display:
        review, shown, effects = self.review, self.shown, self._effects
        lit = shown.lit_by(review.better[0]) if review.better else {}
        instead = shown.changed_by(review.last_events) | effects.awaited
        flying = [((slot, BARE),) for slot in effects.flying()]
        return Display(shown.board, lit, instead, flying, effects.sparks(shown.board.box))

    def _show_status(self) -> None:
        review, outcome = self.review, self.shown.view.outcome
        if review.note and not review.on_branch:
            self._status.say(review.note.text + (" {hint} shows it." if review.note.better else ""), ink="accent")
            guide = Prompt()
        else:
            told = " ".join(event.text for event in review.last_events if event.text) or "The start."
            self._status.say(outcome.reason if outcome else told)
            guide = Prompt(self._summary(), urgent=not review.on_branch)
        self._status_line.said = tuple(self._status.lines(guide, self.shown.board.box.w - 2))

    def _summary(self) -> str:
        review = self.review
        if review.on_branch:
            return "{hint} shows the next move." if review.better else "That is the coach's way. {left} goes back."
        if review.verdict and (review.at in (0, review.end) or not review.marks):
            return review.verdict
        if review.marks:
            return f"The coach has marked {count(len(review.marks), 'move')} with ▲: {{up}} and {{down}} go there."
        if not self._controller.seated:
            return "{left} and {right} step through the game."
        return "The coach is going over the game…" if review.thinking else "The coach has nothing to add."

    # Going to and fro.

    def action_step(self, moves: int) -> None:
        leaving_branch = self.review.on_branch and moves == -1
        self._go(self.review.at if leaving_branch else self.review.at + moves)

    def action_start(self) -> None:
        self._go(0)

    def action_finish(self) -> None:
        self._go(self.review.end)

    def action_earlier_mark(self) -> None:
        self._go(max((mark for mark in self.review.marks if mark < self.review.at), default=0))

    def action_later_mark(self) -> None:
        self._go(min((mark for mark in self.review.marks if mark > self.review.at), default=self.review.end))

    def action_better(self) -> None:
        review = self.review
        if review.better:
            review.follow_better()
            self._lay(one_move_on=True)
        else:
            ahead = [mark for mark in review.marks if mark > review.at] or review.marks
            self._go(review.at if review.on_branch or not ahead else ahead[0])

    def _go(self, at: int) -> None:
        was = self.review.at
        self.review.go_to(max(0, at))
        self._lay(one_move_on=self.review.at == was + 1, leap=abs(self.review.at - was) > 1)

    def _lay(self, one_move_on: bool, leap: bool = False) -> None:
        shown, before = self.shown, self.shown.board
        self._status.pinned.clear()
        self._effects.stop()
        shown.layout.past = self.review.past()
        shown.show(self.review.view(), new_turn=leap)
        if one_move_on:
            self._effects.show(self.review.last_events, before, shown.board, shown.layout)
        self._follow()
        self.show()

    def _follow(self) -> None:
        for spot in self.shown.changed_by(self.review.last_events):
            self.shown.scroll_to(spot)

    # The mouse.

    def on_timeline_chosen(self, chosen: Timeline.Chosen) -> None:
        self._go(chosen.at)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.action_step(1)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.action_step(-1)

    def on_pile_widget_scrolled(self, scrolled: PileWidget.Scrolled) -> None:
        self.shown.scroll(scrolled.area, scrolled.rows)
        self.show()

    def on_table_mouse_event(self, pointed: TableMouseEvent) -> None:
        slot, tip = pointed.slot, ""
        if slot and slot.depth and slot.card and slot.card.rank:
            tip = self.keymap.fill(self.shown.layout.text.describe(self.shown.view, slot))
        self.felt.offer_tooltip(pointed, tip)

    # Leaving.

    def action_help(self) -> None:
        self.post_message(routes.OpenHelp(self._game, self._controller.rules))

    def action_play_on(self) -> None:
        info = self._controller.table.info
        if self.shown.view.outcome:
            self.action_leave()
        elif info.among_people:
            self._status.pin("A game among people cannot be played on from an earlier move.", "accent")
            self.show()
        elif self._just_played and info.counted and not info.assisted:
            warning = "Playing on from here makes this game assisted: it is counted apart, and earns no achievement."
            choices = [Answer("Play on", True), Answer("Cancel", False, "cancel")]
            self.post_message(routes.Ask(Question("Play on?", [warning], choices), self._play_on))
        else:
            self._play_on(True)

    def _play_on(self, agreed: bool | None) -> None:
        if agreed:
            self.post_message(routes.PlayOn(self.review))

    def action_leave(self) -> None:
        if self._alone:
            self.post_message(routes.OpenMenu(self._game))
        else:
            self.dismiss()
