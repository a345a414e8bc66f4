"""The screen that is shown while a deal, a puzzle or a drill is made, or while the saved games are locked."""

from __future__ import annotations

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalGroup
from textual.widgets import Static

from cardtui.play.replies import Wait
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import bound, key_name
from cardtui.ui.screens.page import Page
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.buttons import Button, ButtonRow
from cardtui.ui.widgets.text import inked

_RETRY_SECONDS = 0.25


class WaitingScreen(Page):
    CSS_PATH = PAGE_STYLES
    BINDINGS: ClassVar[list[BindingType]] = [bound("back", "leave")]

    def __init__(self, context: Context, wait: Wait) -> None:
        super().__init__(context)
        self._wait, self._is_waiting = wait, True

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="waiting"):
            yield Static(inked(self._wait.text, "text"))
            way_out = self._wait.way_out
            go_on = [Button(f"{way_out.label} ({way_out.key})", "way_out")] if way_out else []
            yield ButtonRow(*go_on, Button(f"Go to the menu ({self.keymap.first('back')})", "leave"))

    def on_mount(self) -> None:
        self._work()

    def on_unmount(self) -> None:
        self._is_waiting = False

    def _work(self) -> None:
        if self._is_waiting:
            self.context.scheduler.in_background(self._wait.work, self._worked)

    def _worked(self, result: object) -> None:
        if not result:
            self.context.scheduler.later(_RETRY_SECONDS, self._work)
        elif self._is_waiting:
            self._is_waiting = False
            self.navigator.open(self._wait.then(result))

    def holds_back(self, event: events.InputEvent, early: bool) -> bool:
        """During a short wait, keys are kept for the table that follows."""
        if not isinstance(event, events.Key) or self._wait.way_out:
            return False
        return self.keymap.action(key_name(event)) != "back"

    def on_key(self, event: events.Key) -> None:
        if self._wait.way_out and key_name(event) == self._wait.way_out.key:
            self.action_way_out()

    def action_way_out(self) -> None:
        if self._is_waiting and (way_out := self._wait.way_out) and way_out.run:
            self._is_waiting = False
            self.navigator.open(way_out.run())

    def action_leave(self) -> None:
        self._is_waiting = False
        self.navigator.open_menu()
