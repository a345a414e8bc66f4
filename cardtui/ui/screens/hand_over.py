"""The screen that hides the hands while the keyboard passes to the next person."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, VerticalGroup
from textual.widgets import Static

from cardtui.engine import UNSEEN
from cardtui.games.scene import Size, Slot
from cardtui.play.replies import HandOver
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import bound
from cardtui.ui.screens.page import Page
from cardtui.ui.table.title import after_title
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.bars import TitleBar
from cardtui.ui.widgets.canvas import Picture
from cardtui.ui.widgets.choices import button
from cardtui.ui.widgets.text import inked, lines

_DELAY, _DELAY_FOR_SAME_KEY = 0.2, 1.0
"""For this many seconds keys are ignored, in case the last player pressed one too many and would see the next hand."""


class HandOverScreen(Page):
    CSS_PATH = PAGE_STYLES
    BINDINGS: ClassVar[list[BindingType]] = [bound("select", "show"), Binding("space", "show"), bound("back", "leave")]

    def __init__(self, context: Context, hand_over: HandOver) -> None:
        super().__init__(context)
        self._hand_over = hand_over
        self._hidden_until = context.scheduler.now() + (_DELAY_FOR_SAME_KEY if hand_over.after_select else _DELAY)

    def compose(self) -> ComposeResult:
        hand_over, name = self._hand_over, self._hand_over.name
        yield TitleBar(hand_over.game.title, after_title(hand_over.caption))
        with VerticalGroup(id="hand-over"):
            yield Picture(self.context, _backs)
            yield Static(lines(inked(f"{name}'s turn", "accent title"), inked("Everyone else, look away.", "muted")))
            yield Static(lines(*(inked(text, "text") for text in hand_over.news)))
            yield Center(button(f"Show {name}'s cards ({self.keymap.first('select')})", "show"))
        yield self.key_bar

    def show(self) -> None:
        self.key_bar.show([self.bar_key("select", "show the cards", "show")], [self.bar_key("back", "menu", "leave")])

    def on_click(self, event: events.Click) -> None:
        if isinstance(event.widget, Picture):
            self.action_show()

    def action_show(self) -> None:
        if self.context.scheduler.now() >= self._hidden_until:
            self.navigator.open(self._hand_over.opening)

    def action_leave(self) -> None:
        self.navigator.open_menu(self._hand_over.game)


def _backs(size: Size) -> Sequence[Slot]:
    return [Slot("", size.at(4 * n, 0), UNSEEN) for n in range(5)]
