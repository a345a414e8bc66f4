"""The screen that steps through a game: the review, and the replay of the opponents' turns."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardtui.engine import Refusal
from cardtui.play.keymap import Keymap, key_label
from cardtui.play.replay import Replay
from cardtui.play.replies import Reply
from cardtui.play.review import Review
from cardtui.ui.art.faces import BARE
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import bound, closing
from cardtui.ui.screens.felt_page import FeltPage
from cardtui.ui.screens.page import PaletteCommand
from cardtui.ui.table.display import Display
from cardtui.ui.table.effects import Effects
from cardtui.ui.table.position import ShownPosition
from cardtui.ui.table.rows import Rows, share_rows
from cardtui.ui.table.status import Prompt, Status
from cardtui.ui.table.title import Title, fitted
from cardtui.ui.widgets.bars import TitleBar
from cardtui.ui.widgets.felt import Felt
from cardtui.ui.widgets.felt_status import FeltStatusLine
from cardtui.ui.widgets.pile import PileWidget, TableMouseEvent
from cardtui.ui.widgets.timeline import Timeline
from cardtui.ui.window import at_least, smallest_for

_TIMELINE_ROWS = 1


def _bindings() -> Iterator[Binding]:
    """The review has every action that another replay has."""
    for action in Review.actions:
        yield from (bound(name, f"do('{action.word}')") for name in action.like)
        if action.key:
            yield Binding(action.key, f"do('{action.word}')")


class ReviewScreen(FeltPage):
    BINDINGS: ClassVar[list[BindingType]] = [*_bindings(), bound("help", "help"), *closing("leave")]

    def __init__(self, context: Context, review: Replay, has_page_beneath: bool = True) -> None:
        super().__init__(context)
        self.review, self._has_page_beneath, self._has_begun = review, has_page_beneath, False
        review.layout.past = review.recent_moves()
        self.smallest_windows = smallest_for(review.layout.fits_small_windows)
        rows = self._rows()
        self.shown = ShownPosition(review.layout, review.view(), rows.felt)
        self._moves_shown = review.moves_shown
        self._effects = Effects(context, self._changed)
        self._status = Status(lambda text: self.keymap.fill(text))
        self._title = TitleBar(review.game.title)
        self._timeline, self._status_line = Timeline(), FeltStatusLine(context)
        self._status_line.styles.height = self._status.height = rows.status
        self._scroll_to_last_move()
        self.felt = Felt(context, self._display(), playable=False)

    @property
    def keymap(self) -> Keymap:
        return self.context.keymap(self.review.game)

    def compose(self) -> ComposeResult:
        yield from (self._title, self._timeline, self.felt, self._status_line, self.key_bar)

    def on_show(self) -> None:
        # Any sooner, the coach would be loading while the first frame is drawn, and would hold it up.
        if not self._has_begun:
            self._has_begun = True
            self.review.begin(self._changed)
        self.show()

    def on_unmount(self) -> None:
        self.review.close()
        self._effects.stop()

    def on_resize(self) -> None:
        self._effects.stop()
        rows = self._rows()
        self._status_line.styles.height = self._status.height = rows.status
        if rows.felt != self.shown.board.box:
            self.shown.resize(rows.felt)

    def _rows(self) -> Rows:
        width, height = at_least(self.app.size, self.smallest_windows)
        return share_rows(width, height, _TIMELINE_ROWS, self.review.layout.fits_small_windows)

    # Showing.

    def _changed(self) -> None:
        self.call_later(self.show)

    def show(self) -> None:
        review, message = self.review, self.review.message()
        for notice in self.context.take_notices():
            self._status.pin(notice)
        width = self.shown.board.box.w - cell_len(review.game.title)
        self._title.detail, _ = fitted(Title(review.caption, review.progress), width, [review.name])
        self._title.corner = review.progress
        self._timeline.at, self._timeline.moves, self._timeline.marks = review.at, review.end, tuple(review.marks)
        self.felt.show(self._display())
        self._status.say(message.text, ink=message.ink)
        prompt = Prompt(review.prompt(), urgent=not review.on_branch)
        self._status_line.rows = tuple(self._status.lines(prompt, self.shown.board.box.w - 2))
        available = (action for action in review.actions if action.label and not action.why_not(review))
        keys = [self.bar_key(action.like[0], action.label, f"do('{action.word}')") for action in available]
        self.key_bar.show(keys, [self.bar_key("commands", "more", "more"), self.bar_key("back", "leave", "leave")])

    def commands(self) -> list[PaletteCommand]:
        """A narrow key bar has no room for every action, and a player with a mouse needs them all."""
        available = (action for action in self.review.actions if not action.why_not(self.review))
        commands = []
        for action in available:
            key = self.keymap.short(action.like[0]) if action.like else key_label(action.key)
            commands.append(PaletteCommand(action.help, partial(self.action_do, action.word), key))
        return [*commands, PaletteCommand("rules and keys", self.action_help, self.keymap.short("help"))]

    def action_more(self) -> None:
        self.app.action_command_palette()

    def show_chat(self, line: str) -> None:
        """The review covers a shared table's chat, so the latest line is shown here."""
        self._status.pinned.clear()
        self._status.pin(line, "accent")
        self._changed()

    def _display(self) -> Display:
        review, shown, effects = self.review, self.shown, self._effects
        lit = shown.lit_by(*review.lit_moves) if review.lit_moves else {}
        replaced = shown.changed_by(review.last_events) | effects.not_yet_landed
        flying = [((slot, BARE),) for slot in effects.flying()]
        return Display(shown.board, lit, replaced, flying, effects.sparks(shown.board.box))

    def _show_position(self) -> None:
        review, shown, before = self.review, self.shown, self.shown.board
        moves_on, self._moves_shown = review.moves_shown - self._moves_shown, review.moves_shown
        self._status.pinned.clear()
        self._effects.stop()
        review.layout.past = review.recent_moves()
        is_one_step = moves_on == 1 or (review.on_branch and moves_on > 0)
        shown.show(review.view(), new_turn=abs(moves_on) > 1 and not is_one_step)
        if move := review.noted_move:
            shown.follow(tuple(shown.moved_by(move)), shown.board.nearest((move.target, 0)))
        if is_one_step:
            self._effects.show(review.last_events, before, shown.board, review.layout)
        self._scroll_to_last_move()

    def _scroll_to_last_move(self) -> None:
        for spot in self.shown.changed_by(self.review.last_events):
            self.shown.scroll_to(spot)

    # Keys and the mouse.

    def action_do(self, word: str) -> None:
        action = self.review.action(word)
        if word == "play" and (not action or self.shown.view.outcome):
            self.action_leave()
        elif action:
            self._handle(action.run(self.review))

    def go_to(self, at: int) -> None:
        self.review.go_to(at)
        self._handle(None)

    def _handle(self, reply: Reply) -> None:
        self._show_position()
        if isinstance(reply, Refusal):
            self._status.pin(reply.reason, "accent")
        elif reply:
            self.navigator.open(reply)
        self.show()

    def on_timeline_chosen(self, chosen: Timeline.Chosen) -> None:
        self.go_to(chosen.at)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.action_do("next")

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.action_do("back")

    def on_pile_widget_scrolled(self, scrolled: PileWidget.Scrolled) -> None:
        self.shown.scroll(scrolled.area, scrolled.rows)
        self.show()

    def on_table_mouse_event(self, event: TableMouseEvent) -> None:
        slot, tip = event.mouse.slot, ""
        if slot and slot.depth and slot.card and slot.card.rank:
            tip = self.keymap.fill(self.review.layout.text.describe(self.shown.view, slot))
        self.felt.set_tooltip(event, tip)

    def action_help(self) -> None:
        self.navigator.open_help(self.review.game, self.review.rules)

    def action_leave(self) -> None:
        if self._has_page_beneath:
            self.dismiss()
        else:
            self.navigator.open_menu(self.review.game)
