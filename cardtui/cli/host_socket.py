"""The socket in a server's private folder, through which `cardtui club` reaches it."""

from __future__ import annotations

import json
import os
import socket
from contextlib import chdir
from pathlib import Path
from typing import Any

from cardtui.engine import Unreadable
from cardtui.files.records import file_label

_NAME = "control"
"""It is named from within its folder, because a socket's whole path can have only about a hundred bytes."""
_SECONDS_TO_ANSWER = 30
IS_SUPPORTED = hasattr(socket, "AF_UNIX")


def listening_socket(home: Path) -> socket.socket:
    """Only the folder's owner can connect to it. Call this with the folder locked. Raises `OSError`."""
    listening, mask = socket.socket(socket.AF_UNIX), os.umask(0o177)
    try:
        with chdir(home):
            Path(_NAME).unlink(missing_ok=True)
            listening.bind(_NAME)
    finally:
        os.umask(mask)
    return listening


def ask(home: Path, command: str, text: str = "") -> Any:
    """Raises `Unreadable` if the server refuses, or cannot be reached."""
    if not IS_SUPPORTED:
        raise Unreadable("this system has no Unix sockets, which that command needs")
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(_SECONDS_TO_ANSWER)
            with chdir(home):
                connection.connect(_NAME)
            connection.sendall(json.dumps([command, text]).encode() + b"\n")
            with connection.makefile("rb") as answer:
                reply = json.load(answer)
    except (FileNotFoundError, ConnectionRefusedError):
        raise Unreadable(f"no server is running in {file_label(home)}: use the server's own CARDTUI_HOME") from None
    except PermissionError:
        raise Unreadable(f"{file_label(home)} belongs to another account: run this as the server's") from None
    except (OSError, ValueError):
        raise Unreadable("the server does not answer") from None
    if "error" in reply:
        raise Unreadable(reply["error"])
    return reply["answer"]
