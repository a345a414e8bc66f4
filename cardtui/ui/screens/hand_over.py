"""What hides the hands while the keyboard passes to the next person."""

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
from cardtui.play.caption import caption
from cardtui.play.controller import Controller
from cardtui.ui import routes
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import bound
from cardtui.ui.screens.page import Page
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.bars import TitleBar
from cardtui.ui.widgets.buttons import button
from cardtui.ui.widgets.sketch import Picture
from cardtui.ui.widgets.text import inked, lines

_SLIP, _SLIP_OF_THE_SAME_KEY = 0.2, 1.0
"""Seconds in which a key is still one too many from the turn before."""
_MOST_MOVES = 6


class HandOverScreen(Page):
    """It has a watcher's chair, so it can tell nothing that is not for all to know."""

    CSS_PATH = PAGE_STYLES
    BINDINGS: ClassVar[list[BindingType]] = [bound("select", "lift"), Binding("space", "lift"), bound("back", "leave")]

    def __init__(self, context: Context, public: Controller, seat: int, news: str, after_select: bool) -> None:
        super().__init__(context)
        self._public, self._seat, self._news = public, seat, news
        self._shut_until = context.scheduler.now() + (_SLIP_OF_THE_SAME_KEY if after_select else _SLIP)

    def compose(self) -> ComposeResult:
        table, name = self._public.table, self._public.rules.seat_name(self._seat)
        moves = [event.text for event in self._public.since_last_move_of(self._seat) if event.text]
        told = [text for text in (self._news, *moves[-_MOST_MOVES:]) if text]
        yield TitleBar(table.game.title, caption(table))
        with VerticalGroup(id="curtain"):
            yield Picture(self.context, _backs)
            yield Static(lines(inked(f"{name}'s turn", "accent title"), inked("Everyone else, look away.", "muted")))
            yield Static(lines(*(inked(text, "text") for text in told)))
            yield Center(button(f"Show {name}'s cards ({self.keymap.first('select')})", "lift"))
        yield self.key_bar

    def show(self) -> None:
        self.key_bar.show([self.bar_key("select", "show the cards", "lift")], [self.bar_key("back", "menu", "leave")])

    def on_click(self, event: events.Click) -> None:
        if isinstance(event.widget, Picture):
            self.action_lift()

    def action_lift(self) -> None:
        if self.context.scheduler.now() >= self._shut_until:
            self.post_message(routes.SitDown(Controller(self._public.table, self._seat)))

    def action_leave(self) -> None:
        self.post_message(routes.OpenMenu(self._public.table.game))


def _backs(size: Size) -> Sequence[Slot]:
    return [Slot("", size.at(4 * n, 0), UNSEEN) for n in range(5)]
