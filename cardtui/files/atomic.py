"""Replacing a file so that a crash or a power cut leaves either its old content or its new."""

import os
import stat
from contextlib import suppress
from pathlib import Path


def replace_file(path: Path, data: bytes, mode: int = 0o666) -> None:
    """A new file gets the `mode`, and an existing one keeps its own. This waits for the disk, and raises `OSError`."""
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
    """Delete what a process that was killed has left of its attempts to replace files of this pattern."""
    for draft in folder.glob(f".{pattern}.*"):
        with suppress(OSError):
            draft.unlink()


def _sync_folder(folder: Path) -> None:
    """The new name is on the disk only once its folder is. Windows and some network mounts cannot sync a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
