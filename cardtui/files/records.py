"""Reading files as people save them, within stated limits."""

from __future__ import annotations

import json
import os
import re
from collections import Counter
from typing import Any, BinaryIO

from cardtui.engine import Record, Unreadable
from cardtui.engine.errors import printable, quoted
from cardtui.files.text import decode
from cardtui.games import read_board, read_record

STDIN = "-"
MOST_BYTES = 64 * 2**20
"""Room for the export of a game of two million moves, which takes gigabytes of memory to play."""
LONGEST_BOARD = 2**20
"""Longer text is not searched for a board, which would be slow."""
MOST_DEPTH = 20
MOST_DIGITS = 100

_OPENING = r"""\{[\s>]*+["'“”„‘’]"""
# After a Markdown fence and whatever names its language; or else anywhere, but not inside other JSON.
_FENCED = re.compile(rf"(?:`|~~~)[^`\n]{{0,80}}?[\s>]*+(?={_OPENING})")
_BARE = re.compile(rf"(?={_OPENING})")
_ENDS_LIKE_JSON = re.compile(r'(?:\[|":)\Z')
_MORE_JSON = re.compile(rf'\A\s*+,?\s*+["\]}}]|{_OPENING}')
_TOO_DEEP = f"brackets are nested too deeply; the limit is {MOST_DEPTH} levels"


def load_record(path: str | os.PathLike[str], stdin: BinaryIO | None = None) -> Record[Any]:
    """The record in a file, or in `stdin` for `-`. Raises `Unreadable`, naming file, field and cause."""
    try:
        return parse_record(decode(_read_bytes(path, stdin)).text)
    except Unreadable as error:
        raise Unreadable(f"{file_label(path)}: {error}") from None


def parse_record(text: str) -> Record[Any]:
    board = None if len(text) > LONGEST_BOARD or re.search(_OPENING, text) else read_board(text)
    return board or read_record(_parse_json(text))


def format_record(record: Record[Any]) -> str:
    """A record as a file holds it: plain ASCII, with a line for each pile and each move."""
    return json.dumps(record.to_json(), indent=2) + "\n"


def file_label(path: str | os.PathLike[str]) -> str:
    """A file as a message names it."""
    return "standard input" if path == STDIN else printable(os.fspath(path)) or '""'


def _read_bytes(path: str | os.PathLike[str], stdin: BinaryIO | None) -> bytes:
    # Never more than the limit, so that an endless stream is refused at once.
    try:
        if path != STDIN:
            with open(path, "rb") as file:
                data = file.read(MOST_BYTES + 1)
        else:
            data = stdin.read(MOST_BYTES + 1) if stdin else b""
    except OSError as error:
        cause = "this is a folder, not a file" if os.path.isdir(path) else error.strerror or str(error)
        raise Unreadable(cause[0].lower() + cause[1:]) from None
    except ValueError:
        raise Unreadable("no file can have this name") from None
    if len(data) > MOST_BYTES:
        raise Unreadable(f"too large: the limit is {MOST_BYTES // 2**20} MB")
    return data


def _parse_json(text: str) -> object:
    if not text.strip():
        raise Unreadable("the file is empty")
    # Web pages and chat programs put these in place of blanks.
    text = text.replace("\xa0", " ").replace("\u200b", "")
    text = _without_words_before(text)
    # Not strict: an editor may have wrapped a long pile, or left a tab in it.
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=_whole_number, strict=False)
    try:
        data, end = decoder.raw_decode(text, len(text) - len(text.lstrip()))
        # Words may follow, but not a second record, nor the rest of one that was closed too soon.
        if (rest := text[end:].lstrip()) and (_MORE_JSON.search(rest) or not isinstance(data, dict)):
            raise json.JSONDecodeError("Extra data", text, len(text) - len(rest))
    except RecursionError:
        raise Unreadable(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise Unreadable(_explain(error)) from None
    level: list[Any] = [data]
    for _ in range(MOST_DEPTH):
        insides = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        level = [inner for inside in insides for inner in inside if isinstance(inner, dict | list)]
    if level:
        raise Unreadable(_TOO_DEEP)
    return data


def _without_words_before(text: str) -> str:
    """From where a record begins in a message. It stays on its line and column, for the complaints."""
    opening = None if text.lstrip().startswith("{") else _FENCED.search(text) or _BARE.search(text)
    if not opening or _ENDS_LIKE_JSON.search(text[: opening.end()].rstrip()[-2:]):
        return text
    before, text = text[: opening.end()], text[opening.end() :]
    margin = before.rpartition("\n")[2]
    if depth := margin[: len(margin) - len(margin.lstrip("> \t"))].count(">"):  # It is quoted, as in a reply.
        text = re.sub(rf"(?m)^(?:[ \t]*+>){{1,{depth}}}", lambda found: " " * len(found[0]), text)
    return "\n" * before.count("\n") + " " * len(margin) + text


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    result = dict(pairs)
    if len(result) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise Unreadable(f"{quoted(name)} is given twice")
    return result


def _whole_number(digits: str) -> int | str:
    """A huge number stays text: converting it is slow, and the field that holds it can refuse it by name."""
    return int(digits) if len(digits) <= MOST_DIGITS else digits


def _explain(error: json.JSONDecodeError) -> str:
    """Where JSON goes wrong, and why, for somebody who typed it."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not after or error.msg.startswith("Unterminated"):
        cause = "the file is cut short, or a closing quote or bracket is missing"
    elif after[0] in "'“”„‘’":
        cause = 'names and values need straight double quotes (")'
    elif after.startswith(("//", "/*", "#")):
        cause = 'JSON has no comments; put the text in a field such as "note"'
    elif not before:
        cause = f"a record is JSON and begins with {{, not {quoted(after, 20)}"
    elif error.msg == "Extra data":
        cause = "there is more after the end of the record; a file holds only one"
    elif re.match(r",\s*[\]}]", before[-1:] + after) or "trailing comma" in error.msg:
        cause = "there is a comma too many before the closing bracket"
    else:
        cause = f"{error.msg[0].lower()}{error.msg[1:].removesuffix(' at')} at {quoted(after, 20)}"
    field = _field_at_end(before)
    return f"{field + ': ' if field else ''}line {error.lineno}, column {error.colno}: {cause}"


def _field_at_end(text: str) -> str:
    """The field in which a beginning of JSON stops, as `start.piles.deck`."""
    path, last = [""], ""
    for found in re.finditer(r'"(?:[^"\\]|\\.)*+"?|[][{}:]', text):
        token = found[0]
        if token in "[{":
            path.append("")
        elif token in "]}":
            path.pop()
        elif token == ":":
            path[-1] = last
        else:
            last = token.strip('"')
    return printable(".".join(filter(None, path))[:60])
