"""The screen that hides the hands while the keyboard passes to the next person."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from cardtui.engine import UNSEEN
from cardtui.games.scene import Size, Slot
from cardtui.play.replies import HandOver
from cardtui.ui.art.canvas import wrap
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import bound
from cardtui.ui.screens.panel_page import PanelPage
from cardtui.ui.table.rows import key_bar_rows
from cardtui.ui.table.title import after_title
from cardtui.ui.widgets.bars import TitleBar
from cardtui.ui.widgets.buttons import Button, ButtonRow
from cardtui.ui.widgets.canvas import Picture
from cardtui.ui.widgets.text import inked, lines

_DELAY, _DELAY_FOR_SAME_KEY = 0.2, 1.0
"""For this many seconds keys are ignored, in case the last player pressed one too many and would see the next hand."""
_FIXED_ROWS = 7
"""The rows that the name, the button and the gaps around them take."""
_LOWEST_PICTURE, _WIDEST_NEWS = 5, 76


class HandOverScreen(PanelPage):
    BINDINGS: ClassVar[list[BindingType]] = [bound("select", "show"), Binding("space", "show"), bound("back", "leave")]

    def __init__(self, context: Context, hand_over: HandOver) -> None:
        super().__init__(context, TitleBar(hand_over.game.title, after_title(hand_over.caption)))
        self._hand_over = hand_over
        self._hidden_until = context.scheduler.now() + (_DELAY_FOR_SAME_KEY if hand_over.after_select else _DELAY)
        self._picture, self._words = Picture(context, _backs), Static()
        show = Button(f"Show {hand_over.name}'s cards ({self.keymap.first('select')})", "show")
        self._button = ButtonRow(show)

    def panels(self) -> Sequence[Widget]:
        return self._picture, self._words, self._button

    def on_resize(self) -> None:
        """In a low window the picture gives way first, and then the oldest news."""
        width, height = self.window
        rows = height - 1 - key_bar_rows(width)
        news = self._latest_news(min(width - 2, _WIDEST_NEWS), rows - _FIXED_ROWS)
        words = [inked(f"{self._hand_over.name}'s turn", "accent title"), inked("Everyone else, look away.", "muted")]
        if news:
            words += [inked(text, "text") for text in ("", *news)]
        self._words.update(lines(*words))
        picture = min(rows - _FIXED_ROWS - len(news) - 1, rows // 3 + 2)
        self._picture.display, self._picture.styles.height = picture >= _LOWEST_PICTURE, max(0, picture)

    def _latest_news(self, width: int, height: int) -> list[str]:
        news: list[str] = []
        for text in reversed(self._hand_over.news):
            rows = wrap(text, width)
            if len(rows) + len(news) > height:
                break
            news = rows + news
        return news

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
    return [Slot("", size.at(max(2, size.w // 3) * n, 0), UNSEEN) for n in range(5)]
