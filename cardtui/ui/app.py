"""The Textual app. It passes input to the shell, lends it timers and threads, and shows what it paints."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from textual import events
from textual.app import App, ComposeResult
from textual.message import Message

from cardtui.store.settings import Settings
from cardtui.store.store import Store
from cardtui.ui.inputs import Mouse
from cardtui.ui.shell import Cancel, Shell
from cardtui.ui.terminal.abilities import Abilities
from cardtui.ui.terminal.driver import driver_class
from cardtui.ui.widgets import Felt

THINKER = "thinker"
_MOUSE: dict[type, Literal["press", "release", "move", "wheel-up", "wheel-down"]] = {
    events.MouseDown: "press",
    events.MouseUp: "release",
    events.MouseMove: "move",
    events.MouseScrollUp: "wheel-up",
    events.MouseScrollDown: "wheel-down",
}


class Call(Message):
    """Runs a callback in its turn among the app's other messages."""

    def __init__(self, callback: Callable[[], None]) -> None:
        super().__init__()
        self.callback = callback


class CardApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    CSS = """
    Screen { overflow: hidden; }
    Felt { width: 100%; height: 100%; }
    PileWidget { position: absolute; }
    """

    def __init__(self, settings: Settings, store: Store, abilities: Abilities, begin: Callable[[Shell], None]) -> None:
        super().__init__(driver_class=driver_class(), ansi_color=True)
        self.shell = Shell(self, settings, store, abilities)
        self._begin = begin
        self._felt = Felt(self.shell.theme)
        self._frame_due = False
        self._thinkers: list[threading.Thread] = []
        self.failure: Exception | None = None
        """What stopped the app, if a fault did."""

    @property
    def ascii_only(self) -> bool:
        """Read by the driver."""
        return self.shell.ascii

    def compose(self) -> ComposeResult:
        yield self._felt

    def on_mount(self) -> None:
        self.shell.resize(*self.size)
        self._guarded(partial(self._begin, self.shell))
        self._guarded(self._present)

    async def on_event(self, event: events.Event) -> None:
        # Input is not forwarded to widgets: each has its own queue, so a burst could be handled out of order.
        if isinstance(event, events.Key):
            printable = event.is_printable and event.character != " "
            self._guarded(partial(self.shell.key, str(event.character) if printable else event.key))
        elif isinstance(event, events.MouseEvent):
            if kind := _MOUSE.get(type(event)):
                self._guarded(partial(self.shell.mouse, Mouse(kind, event.x, event.y, event.button)))
        else:
            if isinstance(event, events.Resize):
                self._guarded(partial(self.shell.resize, *event.size))
            await super().on_event(event)

    async def on_call(self, message: Call) -> None:
        self._guarded(message.callback)

    def _guarded(self, step: Callable[[], None]) -> None:
        if self.failure:
            return
        try:
            step()
        except Exception as error:
            self.failure = error
            self.exit()

    def _present(self) -> None:
        self._frame_due = False
        shell = self.shell
        if shell.pages:
            # A table keeps its widgets while another page covers it, so that coming back is immediate.
            piles = next(filter(None, (page.piles() for page in reversed(shell.pages))), {})
            self._felt.present(shell.paint(), {} if shell.too_small else piles, shell.theme)
        # Thinking competes with drawing for the interpreter, so it starts once the frame is out.
        while self._thinkers:
            self._felt.call_after_refresh(self._thinkers.pop(0).start)

    # The shell's host.

    def now(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        live = [callback]
        timer = self.set_timer(seconds, lambda: self._guarded(live[0]) if live else None)

        def cancel() -> None:
            timer.stop()
            # A timer that has just fired cannot be stopped, so its callback is withdrawn as well.
            live.clear()

        return cancel

    def think(self, work: Callable[[], Any], done: Callable[[Any], None]) -> None:
        def run() -> None:
            try:
                self.soon(partial(done, work()))
            except Exception as error:
                self.soon(partial(_raise, error))

        # Not a Textual worker: the app would wait for that before it could quit.
        self._thinkers.append(threading.Thread(target=run, name=THINKER, daemon=True))
        self.redraw()

    def soon(self, callback: Callable[[], None]) -> None:
        if self.is_running:
            self.post_message(Call(callback))

    def redraw(self) -> None:
        # One frame for all the input that is already waiting.
        if not self._frame_due:
            self._frame_due = self.post_message(Call(self._present))

    def leave(self) -> None:
        self.exit()


def _raise(error: Exception) -> None:
    raise error
