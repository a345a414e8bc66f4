"""Starting the interface, and leaving it with everything saved."""

from __future__ import annotations

import gc
import os
import sys
import threading
from contextlib import suppress

from cardtui.ui.request import Request
from cardtui.ui.terminal.abilities import detect

_COLOUR_SYSTEMS = {0: "standard", 16: "standard", 256: "256"}


def launch(request: Request) -> int:
    """Play until the player leaves. Returns the exit status."""
    # As in `__main__`: there is no garbage to collect until the first page is open.
    gc.disable()
    abilities = detect(os.environ, sys.stdout)
    # Textual reads these when it is imported. Frames are drawn only on demand, so a high rate costs nothing.
    os.environ["TEXTUAL_COLOR_SYSTEM"] = _COLOUR_SYSTEMS.get(abilities.colours, "truecolor")
    os.environ.setdefault("TEXTUAL_FPS", "240")

    from cardtui.store.settings import Settings
    from cardtui.store.store import Store
    from cardtui.ui.app import THINKER, CardApp
    from cardtui.ui.shell import Shell
    from cardtui.ui.starting import begin

    def first_page(shell: Shell) -> None:
        begin(shell, request)
        gc.freeze()
        gc.enable()

    # A key must not wait long for its turn while an opponent thinks.
    sys.setswitchinterval(0.0005)
    store, settings = Store(), Settings.load()
    app = CardApp(settings, store, abilities._replace(unicode=abilities.unicode and not request.ascii), first_page)
    try:
        app.run()
    finally:
        app.shell.close_all()
        saved = store.close()
        settings.save()
    # The status line has room for only so many of these.
    with suppress(OSError):
        for problem in settings.problems:
            print(f"cardtui: {problem}", file=sys.stderr)
    status = _report(app.failure, saved) or app.return_code or 0
    if any(thread.name == THINKER for thread in threading.enumerate()):
        # The interpreter cannot be taken down safely around a solver that is still running.
        os._exit(status)
    return status


def _report(failure: Exception | None, saved: bool) -> int:
    if failure is None:
        return 0
    if os.environ.get("CARDTUI_DEBUG"):
        raise failure
    cause = ascii(f"{type(failure).__name__}: {failure}")
    kept = "Your game is saved. " if saved else ""
    print(f"cardtui: stopped by a fault of its own, {cause}. {kept}CARDTUI_DEBUG=1 shows where.", file=sys.stderr)
    return 70
