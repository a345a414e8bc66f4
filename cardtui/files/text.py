"""Reading a file that a person has saved, and turning its bytes into text."""

import json
import os
from typing import NamedTuple

from cardtui.engine import Unreadable

_CODE_PAGES = ("cp1252", "latin_1")
"""Latin-1 is for other old code pages, which use the five bytes that Windows-1252 leaves undefined."""


class Decoded(NamedTuple):
    text: str
    """The text has no byte-order mark, and every line end in it is `\\n`."""
    encoding: str
    """The codec that writes the text back as it was found, with any byte-order mark."""


def read_bytes(path: str | os.PathLike[str], most: int) -> bytes:
    """Read at most so many bytes of a file, so that an endless one does no harm. Raises `Unreadable`."""
    try:
        with open(path, "rb") as file:
            return file.read(most)
    except OSError as error:
        raise Unreadable("this is a folder, not a file" if os.path.isdir(path) else cause_of(error)) from None
    except ValueError:
        raise Unreadable("no file can have this name") from None


def cause_of(error: OSError) -> str:
    """The system's words for an error, to follow a colon in a message."""
    return (error.strerror or "it cannot be opened").lower()


def decode(data: bytes) -> Decoded:
    """Decode UTF-8, UTF-16, UTF-32 or Windows-1252. Raises `Unreadable` for anything that would be misread."""
    if not data:
        return Decoded("", "utf_8")
    from charset_normalizer import from_bytes  # A player with no settings file need not wait for this import.

    # The library's statistics take suit signs for noise, and then misread even valid UTF-8. So it gets one byte
    # to judge by and no threshold, which leaves it to choose the first of these encodings that fits the whole file.
    encodings = [json.detect_encoding(data).removesuffix("-sig"), *_CODE_PAGES]
    found = from_bytes(data, steps=1, chunk_size=1, threshold=100, cp_isolation=encodings, preemptive_behaviour=False)
    match = found.best()
    # DOS tools end a file with Ctrl+Z, and a crash can pad one with zeros.
    text = str(match).lstrip("\ufeff").rstrip("\x1a\0")
    if match is None or "\0" in text:
        raise Unreadable("this is not a text file, or it is cut short")
    encoding = "utf_8_sig" if match.bom and match.encoding == "utf_8" else match.encoding
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), encoding)
