"""The screen that hides the hands while the keyboard passes to the next person."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.widgets import Static

from cardtui.engine import UNSEEN
from cardtui.games.scene import Size, Slot
from cardtui.play.replies import HandOver
from cardtui.ui.art.canvas import wrap
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import bound
from cardtui.ui.screens.page import Page
from cardtui.ui.table.title import after_title
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.bars import TitleBar
from cardtui.ui.widgets.buttons import Button, ButtonRow
from cardtui.ui.widgets.canvas import Picture
from cardtui.ui.widgets.text import inked, lines

_DELAY, _DELAY_FOR_SAME_KEY = 0.2, 1.0
"""For this many seconds keys are ignored, in case the last player pressed one too many and would see the next hand."""
_FIXED_ROWS = 10
"""The rows that the bars, the name, the button and the gaps between them take."""
_LOWEST_PICTURE, _WIDEST_NEWS = 5, 76


class HandOverScreen(Page):
    CSS_PATH = PAGE_STYLES
    BINDINGS: ClassVar[list[BindingType]] = [bound("select", "show"), Binding("space", "show"), bound("back", "leave")]

    def __init__(self, context: Context, hand_over: HandOver) -> None:
        super().__init__(context)
        self._hand_over = hand_over
        self._hidden_until = context.scheduler.now() + (_DELAY_FOR_SAME_KEY if hand_over.after_select else _DELAY)
        self._picture, self._words = Picture(context, _backs), Static()
        self._fit()

    def compose(self) -> ComposeResult:
        hand_over = self._hand_over
        show = Button(f"Show {hand_over.name}'s cards ({self.keymap.first('select')})", "show")
        yield TitleBar(hand_over.game.title, after_title(hand_over.caption))
        yield VerticalGroup(
            self._picture, self._words, ButtonRow(self.context, show, ink="", centred=True), id="hand-over"
        )
        yield self.key_bar

    def _fit(self) -> None:
        """In a low window the picture gives way first, and then the oldest news."""
        width, height = self.app.size
        spare = height - _FIXED_ROWS
        news: list[str] = []
        for text in reversed(self._hand_over.news):
            rows = wrap(text, min(width - 2, _WIDEST_NEWS))
            if len(rows) + len(news) > spare:
                break
            news = rows + news
        picture_height = min(spare - len(news), height // 3 + 1)
        self._picture.display, self._picture.styles.height = picture_height >= _LOWEST_PICTURE, picture_height
        words = [inked(f"{self._hand_over.name}'s turn", "accent title"), inked("Everyone else, look away.", "muted")]
        if news:
            words += [inked(text, "text") for text in ("", *news)]
        if lines(*words) != self._words.content:
            self._words.update(lines(*words))

    def show(self) -> None:
        self._fit()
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
    return [Slot("", size.at(max(2, size.w // 3) * n, 0), UNSEEN) for n in range(5)]
