"""Ending after a fault of the program's own."""

import os
import sys

FAULT = 70


def report_fault(failure: Exception | None, saved: bool) -> int:
    """Report a crash in one line, since a traceback could show hidden cards. Returns the exit status."""
    if failure is None:
        return 0
    if os.environ.get("CARDTUI_DEBUG"):
        raise failure
    cause = ascii(f"{type(failure).__name__}: {failure}")
    kept = "Your game is saved. " if saved else ""
    print(f"cardtui: stopped by a fault of its own, {cause}. {kept}CARDTUI_DEBUG=1 shows where.", file=sys.stderr)
    return FAULT
