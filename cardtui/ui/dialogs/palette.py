"""Textual's command palette, with the commands of the page that opened it."""

from __future__ import annotations

from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content
from textual.widgets import Input

from cardtui.engine.words import capitalised
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import bound
from cardtui.ui.input.queue import QueuedScreen
from cardtui.ui.screens.page import Page, PaletteCommand
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.text import inked

_LABEL_WIDTH = 46


class PageCommands(Provider):
    def _entries(self) -> list[PaletteCommand]:
        entries = self.screen.commands() if isinstance(self.screen, Page) else []
        entries.append(PaletteCommand("quit", self.app.exit, "^C"))
        return [entry._replace(label=capitalised(entry.label)) for entry in entries]

    async def discover(self) -> Hits:
        for entry in self._entries():
            yield DiscoveryHit(_with_key(entry), entry.run, entry.label)

    async def search(self, query: str) -> Hits:
        """Match whole words, shortest label first. Textual's fuzzy matcher finds "help" in commands that undo moves."""
        words = query.lower().split()
        for entry in sorted(self._entries(), key=lambda entry: len(entry.label)):
            if all(word in f"{entry.label} {entry.action}".lower() for word in words):
                yield Hit(1, _with_key(entry), entry.run, entry.label)


def _with_key(entry: PaletteCommand) -> Content:
    return inked(entry.label).truncate(_LABEL_WIDTH, pad=True) + inked(f"{entry.key:>6}", "title")


class Palette(QueuedScreen, CommandPalette):
    CSS_PATH = PAGE_STYLES
    BINDINGS: ClassVar[list[BindingType]] = [bound("commands", "escape")]

    def __init__(self, context: Context) -> None:
        super().__init__([PageCommands], placeholder="type to narrow the list")
        self.context = context

    def on_mount(self) -> None:
        self.query_one(Input).cursor_blink = False
        self.query_one("#--input").border_title = "Commands"

    def holds_back(self, event: events.InputEvent, early: bool) -> bool:
        """Hold all but typing back during a search, so that Enter does not choose from the previous list."""
        typing = isinstance(event, events.Key) and event.is_printable
        return not typing and any(worker.node is self and not worker.is_finished for worker in self.workers)

    def on_worker_state_changed(self) -> None:
        self.context.wake_input()
