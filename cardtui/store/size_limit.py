"""The limit that a server sets on the size of one player's folder."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path


class OverLimit(Exception):
    """The message is the cause, in a player's words."""


def check_room(folder: Path, more_bytes: int, most_mib: int | None) -> None:
    """Raises `OverLimit` if the folder may not grow by so much. What does not make it grow is always allowed."""
    if most_mib is None or more_bytes <= 0:
        return
    size = more_bytes
    for path in folder.iterdir():
        # SQLite's journal is gone once the write has ended, and another connection's may go at any moment.
        if not path.name.endswith("-journal"):
            with suppress(FileNotFoundError):
                size += path.stat().st_size
    if size > most_mib * 2**20:
        raise OverLimit(f"this server keeps at most {most_mib} MiB for each player")
