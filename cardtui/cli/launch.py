"""Starting the full-screen app, and leaving it with everything saved."""

from __future__ import annotations

import gc
import os
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from types import ModuleType

from cardtui.cli.output import report_fault
from cardtui.play.request import Request

_UNUSED_BY_TEXTUAL = ("textual.command", "textual.canvas", "rich.table")
"""Textual imports these for its palette, its keylines and a table of its colours. Together they take 25 ms."""


def launch(request: Request) -> int:
    """Play until the player leaves. Returns the exit status."""
    # As in `__main__`: there is no garbage to collect until the first screen is up.
    gc.disable()
    _import_textual()

    from cardtui.cli.local_app import LocalApp, event_loop
    from cardtui.play.scheduler import BACKGROUND_THREAD
    from cardtui.store.store import Store
    from cardtui.terminal.local import data_folder

    # A key must not wait long for its turn while an opponent thinks.
    sys.setswitchinterval(0.0005)
    store = Store(data_folder())
    app = LocalApp(request, store=store)
    try:
        app.run(loop=event_loop())
    finally:
        saved = store.close()
        app.context.settings.save()
    # The status line may not have had room for all of these.
    with suppress(OSError):
        for problem in (*app.context.settings.problems, *store.exit_messages()):
            print(f"cardtui: {problem}", file=sys.stderr)
    status = report_fault(app.failure, saved) or app.return_code or 0
    if any(thread.name == BACKGROUND_THREAD for thread in threading.enumerate()):
        # The interpreter cannot be taken down safely around a solver that is still running.
        os._exit(status)
    return status


def _import_textual() -> None:
    # Textual reads this when it is imported. Frames are drawn only on demand, so a high rate costs nothing.
    os.environ.setdefault("TEXTUAL_FPS", "1000")
    # asyncio loads OpenSSL if it can. That costs 5 ms and 2 MiB, and a local game makes no connection.
    _import_without("asyncio", {"ssl": None})
    _import_without("textual.app", {name: _Placeholders(name) for name in _UNUSED_BY_TEXTUAL})


class _Placeholders(ModuleType):
    """A module in which every public name is an empty class."""

    def __getattr__(self, name: str) -> type:
        if name.startswith("_"):
            raise AttributeError(name)
        return type(name, (), {})


def _import_without(module: str, unused: Mapping[str, ModuleType | None]) -> None:
    """Import a module, with placeholders for some that it imports and never needs here. None makes that import fail."""
    placeholders = {name: placeholder for name, placeholder in unused.items() if name not in sys.modules}
    sys.modules.update(placeholders)  # type: ignore[arg-type]
    import_module(module)
    for name in placeholders:
        del sys.modules[name]
