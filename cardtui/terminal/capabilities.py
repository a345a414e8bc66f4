"""What a terminal can show, judged from the environment and the output stream."""

import codecs
import re
import sys
from collections.abc import Mapping
from typing import NamedTuple, TextIO

TRUE_COLOUR = 2**24

_BEFORE_UNICODE = re.compile(r"(vt\d+|dumb|unknown|ansi|cons25|sun|wy\d+)(-.*)?")
_MONOCHROME = re.compile(r"(vt\d+|dumb|unknown|sun|wy\d+)(-.*)?|.*-(m|mono)")
_ALWAYS_TRUE_COLOUR = re.compile(r".*-(direct|truecolor|kitty|ghostty)|alacritty|foot|wezterm")
_ERASES_IN_COLOUR = ("xterm", "tmux", "screen", "linux", "alacritty", "foot", "wezterm", "rxvt", "putty", "st-")


class Capabilities(NamedTuple):
    unicode: bool
    colours: int
    """The number of colours: 0, 16, 256 or TRUE_COLOUR."""
    in_tmux: bool = False
    erases_in_colour: bool = False
    """Whether cells that are erased take the current background colour. In GNU screen they take the default one."""
    is_linux_console: bool = False


def detect(environ: Mapping[str, str], stream: TextIO | None) -> Capabilities:
    """Detect what the terminal that `stream` writes to can show."""
    claimed = from_environment(environ)
    return claimed._replace(unicode=claimed.unicode and _is_utf8(getattr(stream, "encoding", None)))


def from_environment(environ: Mapping[str, str]) -> Capabilities:
    """Judge a terminal by its environment variables alone, which is all that the server knows of a visitor's."""
    term = environ.get("TERM", "").lower()
    unicode = _locale_allows_unicode(environ) and not _BEFORE_UNICODE.fullmatch(term)
    # Over SSH only TERM is known, and tmux often sets it to GNU screen's name.
    in_tmux = bool(environ.get("TMUX")) or (term.startswith(("tmux", "screen")) and not environ.get("STY"))
    erases = term.startswith(_ERASES_IN_COLOUR) and not _is_gnu_screen(term, environ)
    return Capabilities(unicode, _colours(term, environ), in_tmux, erases, term.startswith("linux"))


def _is_utf8(encoding: str | None) -> bool:
    try:
        return codecs.lookup(encoding or "ascii").name == "utf-8"
    except (LookupError, ValueError):
        return False


def _locale_allows_unicode(environ: Mapping[str, str]) -> bool:
    """Whether the locale allows UTF-8. The stream does not show this, as Python writes UTF-8 in the C locale too."""
    locale = environ.get("LC_ALL") or environ.get("LC_CTYPE") or environ.get("LANG") or ""
    if locale in ("C", "POSIX"):
        return False
    # With no locale at all, as in most containers, the terminal is nearly always a modern one.
    codeset = locale.partition("@")[0].partition(".")[2]
    return not codeset or _is_utf8(codeset)


def _colours(term: str, environ: Mapping[str, str]) -> int:
    if environ.get("NO_COLOR") or _MONOCHROME.fullmatch(term):
        return 0
    if term.startswith("linux"):
        return 16
    claims = environ.get("COLORTERM", "").lower() in ("truecolor", "24bit") or _ALWAYS_TRUE_COLOUR.fullmatch(term)
    if claims and not _is_gnu_screen(term, environ):
        return TRUE_COLOUR
    if not term and sys.platform == "win32":
        return TRUE_COLOUR
    return 256 if "256col" in term else 16


def _is_gnu_screen(term: str, environ: Mapping[str, str]) -> bool:
    """GNU screen passes on the outer terminal's claim of true colour, but has none. tmux may use the same TERM."""
    return bool(environ.get("STY")) or (term.startswith("screen") and not environ.get("TMUX"))
