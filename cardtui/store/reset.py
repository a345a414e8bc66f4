"""Beginning a game's statistics afresh."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardtui.engine import Unreadable
from cardtui.games import Game
from cardtui.store.awards import award
from cardtui.store.errors import Damaged, Refused, cause_of
from cardtui.store.history import History
from cardtui.store.rescue import unused_name
from cardtui.store.store import Store


def reset_statistics(store: Store, games: Sequence[Game[Any]]) -> Path:
    """Return the copy of the store that is made first, or raise `Unreadable`. This is not for the event loop.

    No game is deleted, so the store still knows which deals have been played.
    """
    cutoffs = {game.name: store.read_history(game.name, History.last_ended) for game in games}
    for game in games:
        award(game, store)  # The latest win may have earned something that is not yet recorded.
    if not (store.flush() and store.is_answering):
        raise Unreadable(f"the store cannot be written: {store.cause}")
    copy = unused_name(store.home, "before-reset-")
    try:
        store.copy_to(copy)
    except (sqlite3.Error, OSError, Damaged, Refused) as error:
        with suppress(OSError):
            copy.unlink()
        raise Unreadable(f"no copy can be kept: {cause_of(error)}") from None
    for name, cutoff in cutoffs.items():
        store.set_flag(name, repr(cutoff), topic="reset")
    return copy
