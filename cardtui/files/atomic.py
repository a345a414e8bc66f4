"""Replacing a file so that a crash or a power cut leaves either its old content or its new."""

import os
import stat
from contextlib import suppress
from pathlib import Path


def replace_file(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Write `data` to a draft beside `path`, wait for the disk, and rename the draft. Raises `OSError`.

    A new file gets `mode`, and an existing one keeps its own mode.
    """
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(path.parent)


def remove_drafts(folder: Path, pattern: str) -> None:
    """Delete the drafts that a killed process left behind while it was replacing files that match `pattern`."""
    for draft in folder.glob(f".{pattern}.*"):
        with suppress(OSError):
            draft.unlink()


def _sync_folder(folder: Path) -> None:
    """Sync a folder, which makes a rename in it durable. Windows and some network mounts cannot do this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
