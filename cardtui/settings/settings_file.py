"""The settings file on the disk: reading it, and changing some of its lines while keeping the rest."""

from __future__ import annotations

import os
import re
import stat
from collections import Counter
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

from cardtui.engine import Unreadable, Value
from cardtui.engine.errors import printable
from cardtui.engine.options import spelled
from cardtui.files.atomic import replace_file
from cardtui.files.text import cause_of, decode
from cardtui.games import ALIASES

LARGEST = 100_000

Edits = dict[tuple[str, str], Value | list[str] | None]
"""New values, keyed by the table ("" for the top level) and the setting's name. None removes the line."""

_SPELLINGS = {"four-color": "four-colour", **ALIASES}
_STRING = "|".join(
    (
        r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}',
        r"'''(?:[^']|'(?!''))*+'{0,5}",
        r'"(?:[^"\\\n]|\\.)*+"?',
        r"'[^'\n]*+'?",
    )
)
_TOKENS = re.compile(rf"(?P<string>{_STRING})|(?P<comment>#.*)|(?P<loose>\b(?i:true|false)\b|\xa0)")
_MOST_DOTS, _LONGEST_WORD = 20, 1000
_CURLY_QUOTES = re.compile("[“”„‟«»‘’‚‛″]")


def proper_name(spelling: str) -> str:
    name = spelled(spelling)
    return _SPELLINGS.get(name, name)


def read(path: Path) -> dict[str, Any]:
    """Read the settings file, or return nothing if there is no file. Raises `Unreadable`."""
    return _parse(_tidied(decode(_bytes(path)).text))


def update(path: Path, edits: Edits) -> None:
    """Apply the edits, and replace the file in one step. If it raises `Unreadable`, the file is unchanged."""
    data = _bytes(path)
    decoded = decode(data)
    text = _tidied(decoded.text)
    _parse(text)
    edited = _edited(text, edits)
    if edited == text:
        return
    if b"\r\n" in data.replace(b"\0", b""):
        edited = edited.replace("\n", "\r\n")
    target = Path(os.path.realpath(path))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists() and not os.access(target, os.W_OK):
            raise Unreadable("it is read-only")
        # Keeping the encoding keeps comments in any code page intact. A new letter that it lacks becomes a TOML escape.
        replace_file(target, edited.encode(decoded.encoding, "backslashreplace"))
    except OSError as error:
        raise Unreadable(cause_of(error)) from None


def _bytes(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise Unreadable("it is not a plain file")
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except (FileNotFoundError, NotADirectoryError):
        return b""
    except OSError as error:
        raise Unreadable(cause_of(error)) from None
    if len(data) > LARGEST:
        raise Unreadable(f"it is larger than the limit of {LARGEST // 1000} kB")
    return data


def _tidied(text: str) -> str:
    """Correct two things that people write and TOML refuses: `True` with a capital, and no-break spaces."""
    return _TOKENS.sub(lambda found: found["loose"].lower().replace("\xa0", " ") if found["loose"] else found[0], text)


def _comments(text: str) -> Counter[str]:
    return Counter(found["comment"].rstrip() for found in _TOKENS.finditer(text) if found["comment"])


def _parse(text: str) -> dict[str, Any]:
    if not text:
        return {}
    import tomllib

    for number, line in enumerate(_bare(text).split("\n"), 1):
        # The parser's memory grows with the square of a name's parts, and Python will not print a huge number.
        if line.count(".") > _MOST_DOTS:
            raise Unreadable(f"line {number}: a name has too many dotted parts; the limit is {_MOST_DOTS}")
        if any(len(word) > _LONGEST_WORD for word in re.findall(r"\w+", line)):
            raise Unreadable(f"line {number}: a number or name is too long; the limit is {_LONGEST_WORD} characters")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None
    except ValueError as error:
        raise Unreadable(_explain(str(error), text)) from None


def _bare(text: str) -> str:
    """The text with its comments removed and its strings emptied. Every line keeps its number."""

    def emptied(found: re.Match[str]) -> str:
        return '""' + "\n" * found[0].count("\n") if found["string"] else found["loose"] or ""

    return _TOKENS.sub(emptied, text)


def _explain(error: str, text: str) -> str:
    bare_lines = _bare(text).split("\n")
    where = re.search(r"at line (\d+)", error)
    number = int(where[1]) if where else len(bare_lines)
    line = bare_lines[number - 1].strip()
    if _CURLY_QUOTES.search(text.split("\n")[number - 1].partition("#")[0]):
        return f'line {number}: curly quotes will not do; use straight ones (")'
    name, _, value = (part.strip() for part in line.partition("="))
    # `info` begins like TOML's own `inf`, so the parser's complaint is not always the same.
    stray_word = error.startswith("Invalid value") or (error.startswith("Expected newline") and '"' not in value)
    if stray_word and value.strip("[]"):
        is_one_word = len(line) < 40 and not re.search(r'["\[,]', line)
        example = f'{name} = "{value}"' if is_one_word else 'theme = "dark"'
        return f"line {number}: a word or a key needs quotes, as in {printable(example)}"
    return f"it is not valid TOML: {printable(error)[:120]}"


def _edited(text: str, edits: Edits) -> str:
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    try:
        document = tomlkit.parse(text)
        for (table, name), value in edits.items():
            target: Any = document
            if table:
                table = _spelling(document, table)
                if table not in document and value is None:
                    continue
                target = document.setdefault(table, tomlkit.table())
                if not isinstance(target, MutableMapping):
                    raise Unreadable(f"{printable(table)} must be a table")
            if value is None:
                target.pop(_spelling(target, name), None)
            else:
                target[_spelling(target, name)] = value
        edited = tomlkit.dumps(document)
    except TOMLKitError:
        raise Unreadable("it cannot be edited safely") from None
    # A line that was removed, or a list that was replaced, may have held comments. They move to the end.
    for comment in (_comments(text) - _comments(edited)).elements():
        edited = edited.removesuffix("\n") + f"\n{comment}\n"
    _parse(edited)
    return edited


def _spelling(table: MutableMapping[str, Any], name: str) -> str:
    """The key in `table` that stands for `name`, as the player spelled it."""
    return next((spelling for spelling in table if proper_name(spelling) == name), name)
