"""Reading a game record or a board from a file, within limits on size and depth, and writing a record as JSON."""

from __future__ import annotations

import json
import os
import re
from collections import Counter
from typing import Any, BinaryIO

from cardtui.engine import Record, Unreadable
from cardtui.engine.errors import error_prefix, printable, quoted
from cardtui.files.text import cause_of, decode, read_bytes
from cardtui.games import read_board, read_record

STDIN = "-"
MOST_BYTES = 64 * 2**20
"""This leaves room for the export of a game of two million moves, which takes gigabytes of memory to play."""
LONGEST_BOARD = 2**20
"""Longer text is not searched for a board, which would be slow."""
MOST_DEPTH = 20
MOST_DIGITS = 100

_OPENING = r"""\{[\s>]*+["'“”„‘’]"""
# A record is looked for after a Markdown fence and its language name, or else anywhere outside other JSON.
_FENCED = re.compile(rf"(?:`|~~~)[^`\n]{{0,80}}?[\s>]*+(?={_OPENING})")
_BARE = re.compile(rf"(?={_OPENING})")
_ENDS_LIKE_JSON = re.compile(r'(?:\[|":)\Z')
_MORE_JSON = re.compile(rf'\A\s*+,?\s*+["\]}}]|{_OPENING}')
_TOO_DEEP = f"brackets are nested too deeply; the limit is {MOST_DEPTH} levels"


def load_record(path: str | os.PathLike[str], stdin: BinaryIO | None = None) -> Record[Any]:
    """Load the record in a file, or in `stdin` for `-`. Raises `Unreadable`, naming the file, field and cause."""
    with error_prefix(file_label(path)):
        data = _read_stream(stdin) if path == STDIN else read_bytes(path, MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise Unreadable(f"too large: the limit is {MOST_BYTES // 2**20} MB")
        return parse_record(decode(data).text)


def parse_record(text: str) -> Record[Any]:
    return _board_in(text) or read_record(_parse_json(text))


def pasted_record(text: str) -> Record[Any] | None:
    """Like `parse_record`, but text that does not even look like a board or a record gives None."""
    return parse_record(text) if re.search(_OPENING, text) else _board_in(text)


def _board_in(text: str) -> Record[Any] | None:
    return None if len(text) > LONGEST_BOARD or re.search(_OPENING, text) else read_board(text)


def format_record(record: Record[Any]) -> str:
    """Format a record for a file: plain ASCII, with a line for each pile and each move."""
    return json.dumps(record.to_json(), indent=2) + "\n"


def file_label(path: str | os.PathLike[str]) -> str:
    """The name of a file as it is shown in messages."""
    return "standard input" if path == STDIN else printable(os.fspath(path)) or '""'


def _read_stream(stream: BinaryIO | None) -> bytes:
    try:
        return stream.read(MOST_BYTES + 1) if stream else b""
    except OSError as error:
        raise Unreadable(cause_of(error)) from None


def _parse_json(text: str) -> object:
    if not text.strip():
        raise Unreadable("the file is empty")
    # Web pages and chat programs put these in place of blanks.
    text = text.replace("\xa0", " ").replace("\u200b", "")
    text = _without_words_before(text)
    # The decoder is not strict, because an editor may have wrapped a long pile or left a tab in it.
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
    """Blank out any words before the record. Its line and column stay the same, so that errors give true positions."""
    opening = None if text.lstrip().startswith("{") else _FENCED.search(text) or _BARE.search(text)
    if not opening or _ENDS_LIKE_JSON.search(text[: opening.end()].rstrip()[-2:]):
        return text
    before, text = text[: opening.end()], text[opening.end() :]
    margin = before.rpartition("\n")[2]
    if depth := margin[: len(margin) - len(margin.lstrip("> \t"))].count(">"):  # It is a quotation in a reply.
        text = re.sub(rf"(?m)^(?:[ \t]*+>){{1,{depth}}}", lambda found: " " * len(found[0]), text)
    return "\n" * before.count("\n") + " " * len(margin) + text


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    result = dict(pairs)
    if len(result) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise Unreadable(f"{quoted(name)} is given twice")
    return result


def _whole_number(digits: str) -> int | str:
    """Parse an integer, but leave a huge one as text: converting it is slow, and its field can refuse it by name."""
    return int(digits) if len(digits) <= MOST_DIGITS else digits


def _explain(error: json.JSONDecodeError) -> str:
    """Say where and why the JSON is wrong, in words for somebody who typed it by hand."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not after or error.msg.startswith("Unterminated"):
        cause = "the record is cut short, or a closing quote or bracket is missing"
    elif after[0] in "'“”„‘’":
        cause = 'names and values need straight double quotes (")'
    elif after.startswith(("//", "/*", "#")):
        cause = 'JSON has no comments; put the text in a field such as "note"'
    elif not before:
        cause = f"a record is JSON and begins with {{, not {quoted(after, 20)}"
    elif error.msg == "Extra data":
        cause = "there is more after the end of the record; only one can be opened at a time"
    elif re.match(r",\s*[\]}]", before[-1:] + after) or "trailing comma" in error.msg:
        cause = "there is a comma too many before the closing bracket"
    else:
        cause = f"{error.msg[0].lower()}{error.msg[1:].removesuffix(' at')} at {quoted(after, 20)}"
    field = _field_at_end(before)
    return f"{field + ': ' if field else ''}line {error.lineno}, column {error.colno}: {cause}"


def _field_at_end(text: str) -> str:
    """The path of the field in which this unfinished JSON ends, such as `start.piles.deck`."""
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
