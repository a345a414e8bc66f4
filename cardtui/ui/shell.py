"""The whole interface apart from Textual: a stack of pages, and the one queue that all input goes through.

Input is handled strictly in order, each event to its end, so a burst of keys plays exactly like slow typing.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from cardtui.store.settings import Settings
from cardtui.store.store import Store
from cardtui.ui.drawing.canvas import Canvas
from cardtui.ui.drawing.themes import Theme
from cardtui.ui.inputs import DIRECTIONS, DOUBLE_CLICK, Key, Keymap, Mouse
from cardtui.ui.page import Page
from cardtui.ui.terminal.abilities import Abilities

T = TypeVar("T")
Cancel = Callable[[], object]

SMALLEST = 80, 24
_LAST_KEYS = 1.0
"""How long Ctrl+C waits for keys typed before it that are still queued behind an opponent."""


class Host(Protocol):
    """What the shell needs of the program around it. Callbacks come on the interface's own thread."""

    def now(self) -> float: ...

    def later(self, seconds: float, callback: Callable[[], None]) -> Cancel: ...

    def think(self, work: Callable[[], Any], done: Callable[[Any], None]) -> None:
        """Do the work on another thread."""

    def soon(self, callback: Callable[[], None]) -> None:
        """May be called from any thread."""

    def redraw(self) -> None: ...

    def leave(self) -> None: ...


class Shell:
    def __init__(self, host: Host, settings: Settings, store: Store, abilities: Abilities) -> None:
        self.host, self.settings, self.store, self.abilities = host, settings, store, abilities
        self.width, self.height = SMALLEST
        self.pages: list[Page] = []
        self.news = list(settings.problems)
        """What the player has yet to be told about files."""
        self._inbox: deque[Key | Mouse] = deque()
        self._last_press: tuple[Mouse, float] | None = None
        self._pressed_early = False
        self._clicked_page: Page | None = None
        self._leaving = False
        self._draining = False
        self.apply_settings()
        store.on_change = lambda: host.soon(self.wake)

    def apply_settings(self) -> None:
        self.theme = Theme(self.settings.theme, self.abilities.colours, self.settings.four_colour)
        self.keymap = Keymap(self.settings.keys)
        self.ascii = self.settings.ascii or not self.abilities.unicode
        self.plain = self.ascii or self.abilities.colours < 256

    def save_settings(self) -> None:
        self.apply_settings()
        self.think(self.settings.save, lambda problem: self.news.extend([problem] if problem else []))

    # Pages.

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def open(self, page: Page) -> None:
        if self.pages:
            self.page.hidden()
        self.pages.append(page)
        page.shown()

    def close(self) -> None:
        self.page.hidden()
        self.pages.pop().closed()
        self.page.shown()

    def show(self, page: Page) -> None:
        """In place of every page that is open."""
        self.close_all()
        self.open(page)

    def close_all(self) -> None:
        if self.pages:
            self.page.hidden()
        while self.pages:
            self.pages.pop().closed()

    def paint(self) -> Canvas:
        canvas = Canvas(self.width, self.height)
        if self.too_small:
            lines = ("This window is too small.", "cardtui needs {}x{},".format(*SMALLEST))
            for n, line in enumerate((*lines, f"and this is {self.width}x{self.height}.")):
                canvas.centre(max(0, self.height // 2 - 1) + n, line, "text")
            return canvas
        first = max((n for n, page in enumerate(self.pages) if not page.floats), default=0)
        for page in self.pages[first:]:
            page.zones.clear()
            page.paint(canvas)
        return canvas

    @property
    def too_small(self) -> bool:
        return self.width < SMALLEST[0] or self.height < SMALLEST[1]

    def resize(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        if not self.too_small:
            for page in self.pages:
                page.resized()
        self.wake()

    # Input.

    def key(self, name: str) -> None:
        if name == "ctrl+c":
            moves = (event for event in map(self._named, self._inbox) if getattr(event, "action", "") not in DIRECTIONS)
            if any(moves) and not self._leaving:
                self._leaving = True
                self.host.later(_LAST_KEYS, self.host.leave)
            else:
                self.host.leave()
        elif not self._leaving:
            self._accept(Key(name))

    def mouse(self, mouse: Mouse) -> None:
        last, at = self._last_press or (None, 0.0)
        if mouse.kind == "press":
            again = last is not None and not last.double and last[:4] == mouse[:4]
            mouse = mouse._replace(double=again and self.host.now() - at < DOUBLE_CLICK)
            self._last_press = mouse, self.host.now()
        elif mouse.kind == "release" and last:
            mouse = mouse._replace(double=last.double)
        self._accept(mouse)

    def _accept(self, event: Key | Mouse) -> None:
        if self.too_small or not self.pages:
            return
        if self._inbox or self.page.defers(self._named(event)):
            if isinstance(event, Mouse):
                event = event._replace(early=True)
            self._inbox.append(event)
            self.page.deferred([self._named(waiting) for waiting in self._inbox] if len(self._inbox) < 50 else [])
        else:
            self._deliver(event)
        self.wake()

    def _named(self, event: Key | Mouse) -> Key | Mouse:
        # Looked up late, since an earlier key of the same burst may have changed the bindings.
        return self.keymap.key(event.name) if isinstance(event, Key) else event

    def _deliver(self, event: Key | Mouse) -> None:
        event = self._named(event)
        if isinstance(event, Key):
            self.page.key(event)
            return
        if event.kind == "press":
            self._pressed_early = event.early
            if not event.double:
                self._clicked_page = self.page
        if event.double and self.page is not self._clicked_page:
            # The first click has turned the page, and the second was not meant for what is there now.
            return
        event = event._replace(early=event.early or self._pressed_early)
        if event.kind in ("press", "release"):
            # A page learns where its buttons are by drawing them, which a burst leaves no time for.
            self.paint()
        self.page.mouse(event)

    @property
    def impatient(self) -> bool:
        """Whether input is waiting, so that pauses should be skipped."""
        return bool(self._inbox)

    def wake(self) -> None:
        """Handle the input that need wait no longer, pass on notices, and ask for a frame."""
        if self._draining or not self.pages:
            return
        self._draining = True
        try:
            while self._inbox and not self.too_small and not self.page.defers(self._named(self._inbox[0])):
                self._deliver(self._inbox.popleft())
        finally:
            self._draining = False
        self.news += self.store.notices()
        if self.news and self.page.notify(self.news):
            self.news = []
        if self._leaving and not self._inbox:
            self.host.leave()
        self.host.redraw()

    # Time and thought.

    def later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        def fire() -> None:
            callback()
            self.wake()

        return self.host.later(seconds, fire)

    def think(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        def finish(answer: T) -> None:
            done(answer)
            self.wake()

        self.host.think(work, finish)
