"""Reading a TOML file that a person has written, and saying what is wrong with it in their words."""

from __future__ import annotations

import re
import stat
from collections import Counter
from pathlib import Path
from typing import Any

from cardtui.engine import Unreadable
from cardtui.engine.errors import printable
from cardtui.files.text import cause_of, decode

LARGEST = 100_000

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
_CURLY_QUOTES = "[“”„‟«»‘’‚‛″]"


def read(path: Path, example: str) -> dict[str, Any]:
    """Raises `Unreadable`."""
    return parse(tidied(decode(read_bytes(path)).text), example)


def read_bytes(path: Path) -> bytes:
    """A file that does not exist has none."""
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


def tidied(text: str) -> str:
    """Correct two things that people write and TOML refuses: `True` with a capital, and no-break spaces."""
    return _TOKENS.sub(lambda found: found["loose"].lower().replace("\xa0", " ") if found["loose"] else found[0], text)


def comments(text: str) -> Counter[str]:
    return Counter(found["comment"].rstrip() for found in _TOKENS.finditer(text) if found["comment"])


def parse(text: str, example: str) -> dict[str, Any]:
    """`example` is a line of this kind of file, which shows how a word is quoted."""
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
        raise Unreadable(_explain(str(error), text, example)) from None


def _bare(text: str) -> str:
    """The text with its comments removed and its strings emptied. Every line keeps its number."""

    def emptied(found: re.Match[str]) -> str:
        return '""' + "\n" * found[0].count("\n") if found["string"] else found["loose"] or ""

    return _TOKENS.sub(emptied, text)


def _explain(error: str, text: str, example: str) -> str:
    bare_lines = _bare(text).split("\n")
    where = re.search(r"at line (\d+)", error)
    number = int(where[1]) if where else len(bare_lines)
    line = bare_lines[number - 1].strip()
    if re.search(_CURLY_QUOTES, text.split("\n")[number - 1].partition("#")[0]):
        return f'line {number}: curly quotes will not do; use straight ones (")'
    name, _, value = (part.strip() for part in line.partition("="))
    # `info` begins like TOML's own `inf`, so the parser's complaint is not always the same.
    stray_word = error.startswith("Invalid value") or (error.startswith("Expected newline") and '"' not in value)
    if stray_word and value.strip("[]"):
        is_one_word = len(line) < 40 and not re.search(r'["\[,]', line)
        example = f'{name} = "{value}"' if is_one_word else example
        return f"line {number}: a word or a key needs quotes, as in {printable(example)}"
    return f"it is not valid TOML: {printable(error)[:120]}"
