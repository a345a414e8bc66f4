"""Keeps input in order, so that a burst of keys plays exactly like slow typing.

Textual gives every widget a queue of its own, so a key could overtake the dialog that the key before it is still
opening. The input queue delivers each key or mouse event only once everything that the last one caused is handled.
"""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.screen import Screen

from cardtui.play.board import DIRECTIONS
from cardtui.play.scheduler import Callback, Cancel
from cardtui.ui.context import Click, Context
from cardtui.ui.input.bindings import key_name
from cardtui.ui.input.caret import text_field_of

# Ctrl+C waits for the keys that were typed before it, for at most so many seconds for each and for all.
_WAIT_FOR_ONE, _WAIT_FOR_ALL = 1.0, 3.0
_MOST_FRAMES = 5
_LONGEST_UNDRAWN = 0.1
_MOST_WAITING = 20_000
_DOUBLE_CLICK_SECONDS = 0.4


def is_quit(event: events.InputEvent) -> bool:
    return isinstance(event, events.Key) and event.key == "ctrl+c"


class QueuedScreen:
    """A mixin for a screen that can hold input back, and that is drawn only once its layout has settled."""

    laid_out_by_textual = True
    """A screen that knows its widgets' places beforehand clears this, so that no key has to wait for a frame."""
    settling = False
    """While this is set the screen is not drawn: it is finding its sizes, or a burst of keys is under way."""
    is_ready = True
    """A screen that is about to get its contents clears this, so that it is not drawn twice."""
    _layout_required: bool

    @property
    def is_current(self) -> bool:
        return not self.settling and super().is_current  # type: ignore[misc]

    @property
    def is_typing(self) -> bool:
        """Whether the player is typing text that would be lost, or taken for commands, if the screen were replaced."""
        return bool(text_field_of(self))  # type: ignore[arg-type]

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # The widgets were styled as they were mounted, and are styled again whenever the theme changes.
        event.refresh_styles = False

    def lay_out(self) -> bool:
        """Lay the screen out if it has asked for that, and return whether it had.

        Textual would wait for the next frame, and then draw both before and after the widgets learn their sizes.
        """
        assert isinstance(self, Screen)
        is_due, self._layout_required = self._layout_required, False
        if is_due:
            self._refresh_layout()
        return is_due

    def handles_at_once(self, event: events.InputEvent) -> bool:
        """Whether `handle_at_once` does all that this event calls for, so that the next need not wait for anything."""
        return False

    def handle_at_once(self, event: events.InputEvent) -> None:
        raise NotImplementedError

    def holds_back(self, event: events.InputEvent, early: bool) -> bool:
        """Whether this event, and all that follow it, must wait. It is `early` if it has waited already."""
        return False

    def hurry(self, waiting: Iterable[events.InputEvent]) -> None:
        """The queue calls this while the screen holds input back, so that the screen can cut its pauses short."""


@dataclass
class _Input:
    event: events.InputEvent
    double: bool = False
    early: bool = False


class Clicks:
    """Recognises a double-click, and a click that was made ahead of the player's turn."""

    def __init__(self) -> None:
        self._last_press: events.MouseDown | None = None
        self._pressed_at = 0.0
        self._double = self._pressed_early = False
        self._clicked_screen: object = None

    def is_double(self, event: events.InputEvent, now: float) -> bool:
        """Call this as the event arrives, because a wait for an opponent may come between the two clicks."""
        if not isinstance(event, events.MouseDown):
            return self._double and isinstance(event, events.MouseUp)
        last = self._last_press
        same = last is not None and (last.button, last.screen_offset) == (event.button, event.screen_offset)
        self._double = same and not self._double and now - self._pressed_at < _DOUBLE_CLICK_SECONDS
        self._last_press, self._pressed_at = event, now
        return self._double

    def admit(self, event: events.InputEvent, click: Click, screen: object) -> Click | None:
        """Call this on delivery. Returns None for a double-click whose first click has changed the screen."""
        if isinstance(event, events.MouseDown):
            self._pressed_early = click.early
            if not click.double:
                self._clicked_screen = screen
        if click.double and screen is not self._clicked_screen:
            return None
        return click._replace(early=click.early or self._pressed_early)


class InputQueue:
    def __init__(
        self, app: App[None], context: Context, deliver: Callable[[events.InputEvent], Awaitable[None]]
    ) -> None:
        self._app, self._context, self._deliver = app, context, deliver
        self._waiting: deque[_Input] = deque()
        self._screen_changes: deque[Callback] = deque()
        self.is_open = False
        """Whether nothing waits and nothing is under way, so that an event can be delivered at once."""
        self._activity, self._drawn = asyncio.Event(), asyncio.Event()
        self._frames = 0
        self._drawn_at = -_LONGEST_UNDRAWN
        self._last_key = ""
        self._clicks = Clicks()
        self._stop_quit_timer: Cancel | None = None

    # Receiving events.

    async def take(self, event: events.InputEvent) -> None:
        if is_quit(event):
            self._quit()
            return
        if self._stop_quit_timer or len(self._waiting) >= _MOST_WAITING:
            # The event was typed after Ctrl+C, or it is part of a huge paste that the terminal did not mark.
            return
        entry = _Input(event, self._clicks.is_double(event, self._context.scheduler.now()))
        if self.is_open and not self._held(entry):
            self._last_key, screen = "", self._app.screen
            if not (isinstance(screen, QueuedScreen) and screen.handles_at_once(event)):
                self.note_activity()
            await self._deliver_entry(entry)
            return
        last = self._waiting[-1].event if self._waiting else None
        if isinstance(event, events.MouseMove) and isinstance(last, events.MouseMove) and event.button == last.button:
            # Of several pointer positions only the latest matters, so a dragged card is never behind.
            self._waiting.pop()
        self._waiting.append(entry)
        self.note_activity()

    def _quit(self) -> None:
        if self._stop_quit_timer:
            self._app.exit()
            return
        if all(self._only_moves_cursor(entry.event) for entry in self._waiting):
            self._waiting.clear()
        scheduler = self._context.scheduler
        self._stop_quit_timer = scheduler.later(_WAIT_FOR_ONE, self._app.exit)
        scheduler.later(_WAIT_FOR_ALL, self._app.exit)
        self.note_activity()

    def _only_moves_cursor(self, event: events.InputEvent) -> bool:
        if isinstance(event, events.Key):
            return self._context.keymap().action(key_name(event)) in DIRECTIONS
        return isinstance(event, events.MouseMove)

    # The app reports what happens through these methods.

    def note_activity(self) -> None:
        """Note that work has begun or ended, so that the next event waits until the screen has settled."""
        self.is_open = False
        self._activity.set()

    def change_screen(self, change: Callback) -> None:
        """Queue a change that the player did not ask for. It is made between keys, once no text is being typed."""
        if change not in self._screen_changes:
            self._screen_changes.append(change)
            self.note_activity()

    def forget(self) -> None:
        self._waiting.clear()

    def screen_changed(self) -> None:
        if isinstance(screen := self._app.screen, QueuedScreen):
            # A table is right in its first frame, so at the start it is shown without waiting.
            screen.settling = screen.laid_out_by_textual or self._frames > 0
        self._last_key = ""
        # A screen that has gone will report no frame.
        self._drawn.set()
        self.note_activity()

    def window_changed(self) -> None:
        if isinstance(screen := self._app.screen, QueuedScreen):
            screen.settling = True
        self.note_activity()

    def frame_drawn(self) -> None:
        self._frames += 1
        self._drawn_at = self._context.scheduler.now()

    # Delivering events.

    async def run(self) -> None:
        self.note_activity()
        while True:
            await self._activity.wait()
            self._activity.clear()
            await self._settle()
            if self._screen_change_is_due:
                self._app.call_later(self._screen_changes.popleft())
                self.note_activity()
            elif self._waiting:
                self._deliver_next()
            elif self._stop_quit_timer:
                self._app.exit()
            else:
                self.is_open = not self._activity.is_set()

    @property
    def _screen_change_is_due(self) -> bool:
        screen = self._app.screen
        return bool(self._screen_changes) and not (isinstance(screen, QueuedScreen) and screen.is_typing)

    def _deliver_next(self) -> None:
        entry, screen = self._waiting[0], self._app.screen
        if not self._held(entry):
            self._waiting.popleft()
            self._last_key = entry.event.key if isinstance(entry.event, events.Key) else ""
            if isinstance(screen, QueuedScreen) and not self._needs_frame():
                screen.settling = True
            self._app.call_later(self._deliver_entry, entry)
            self.note_activity()
            if self._stop_quit_timer:
                self._stop_quit_timer()
                self._stop_quit_timer = self._context.scheduler.later(_WAIT_FOR_ONE, self._app.exit)
        elif isinstance(screen, QueuedScreen):
            for each in reversed(self._waiting):
                if each.early:
                    break
                each.early = True
            screen.hurry(each.event for each in self._waiting)
            if not self._held(entry):
                self.note_activity()

    def _held(self, entry: _Input) -> bool:
        screen = self._app.screen
        return isinstance(screen, QueuedScreen) and screen.holds_back(entry.event, entry.early)

    async def _deliver_entry(self, entry: _Input) -> None:
        if click := self._clicks.admit(entry.event, Click(entry.double, entry.early), self._app.screen):
            self._context.click = click
            await self._deliver(entry.event)

    # Waiting until the last event has been handled.

    async def _settle(self) -> None:
        await self._drain()
        for _ in range(_MOST_FRAMES):
            if not self._needs_frame():
                return
            await self._lay_out()
            for screen in self._app.screen_stack:
                if isinstance(screen, QueuedScreen) and screen.settling and screen.is_ready:
                    screen.settling = False
                    screen.refresh()
            # A frame tells widgets their sizes, which can make them ask for another.
            frames, top = self._frames, self._app.screen
            self._drawn.clear()
            if top.call_after_refresh(self._drawn.set):
                await self._drawn.wait()
            await self._drain()
            if frames == self._frames and top is self._app.screen:
                return

    async def _lay_out(self) -> None:
        """Let a screen that is not being drawn find its sizes, so that one frame is enough for it."""
        for _ in range(_MOST_FRAMES):
            screen = self._app.screen
            if not (isinstance(screen, QueuedScreen) and screen.settling and screen.lay_out()):
                return
            await self._drain()

    def _needs_frame(self) -> bool:
        """Whether to draw before the next event. In a burst of keys, frames are skipped where that changes nothing."""
        if self._screen_change_is_due:
            return False
        screen, entry = self._app.screen, self._waiting[0] if self._waiting else None
        if not (entry and isinstance(entry.event, events.Key) and isinstance(screen, QueuedScreen)):
            return True
        if self._context.scheduler.now() - self._drawn_at >= _LONGEST_UNDRAWN or self._held(entry):
            return True
        same_arrow_again = entry.event.key == self._last_key and self._last_key in ("up", "down")
        return screen.laid_out_by_textual and not same_arrow_again

    async def _drain(self) -> None:
        app = self._app
        while True:
            screen = app.screen
            # An empty queue may belong to a widget that is in the middle of a handler, so these are asked anyway.
            await _handled([app, *(app.focused or screen).ancestors_with_self])
            if not await _handled([node for node in self._nodes() if node.message_queue_size]) and screen is app.screen:
                return

    def _nodes(self) -> Iterator[DOMNode]:
        yield self._app
        for screen in self._app.screen_stack:
            yield from screen.walk_children(with_self=True)


async def _handled(nodes: Iterable[DOMNode]) -> bool:
    """Wait until each node has handled all its messages. Returns False if no node is still running."""
    waited = False
    for node in nodes:
        done = asyncio.Event()
        if node.call_later(done.set):
            await done.wait()
            waited = True
    return waited
