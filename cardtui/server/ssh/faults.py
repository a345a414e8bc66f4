"""Telling the log of a fault."""

import logging
import traceback
from pathlib import Path

log = logging.getLogger("cardtui")
_MOST_CALLS = 8


def log_fault(whose: str, error: BaseException) -> None:
    """Its kind and its place. Neither its words nor any variable, which could name a hidden card."""
    calls = traceback.extract_tb(error.__traceback__)[-_MOST_CALLS:]
    places = (f"{'/'.join(Path(call.filename).parts[-2:])}:{call.lineno}" for call in reversed(calls))
    log.error("fault in %s: %s at %s", whose, type(error).__name__, " < ".join(places))
