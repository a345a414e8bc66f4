"""Splitting the bytes that a terminal sends into keys, mouse reports and pastes."""

import re
from typing import Literal, NamedTuple

ESCAPE = b"\x1b"
ESCAPE_WAIT = 0.04
"""Seconds before a lone escape byte counts as the Esc key."""
SEQUENCE_WAIT = 2.0
"""Seconds that a laggy link may stall inside a sequence or a paste."""
OUTSIDE = -1
_FAR = 9999
_LONGEST = 256
_KEPT_OF_A_PASTE = 100_000
"""This is room for the record of a game of some three thousand moves."""
_LONGEST_LINE = 512
_HOVER, _URXVT_HOVER = 35, 31

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
# Old mouse reports give a coordinate as one raw byte or, from some terminals, as UTF-8.
_COORDINATE = rb"(?>[\xc2-\xdf][\x80-\xbf]|[^\x1b])"
_OLD_MOUSE = re.compile(rb"\x1b\[M([^\x1b])(%b)(%b)" % (_COORDINATE, _COORDINATE))
_MOUSE = re.compile(rb"\x1b\[(<?)(\d{1,3});(-?\d{1,20});(-?\d{1,20})([Mm])")
# This pattern matches the start of a terminal's late answer to a query from some other program.
_ANSWER = rb"(?:\]\d+;|P\d?[$+>!][r|])"
_SEQUENCE = re.compile(
    rb"""%b
    | \x1b\[\[[A-E]                     # function keys on the Linux console
    | \x1b\[\d+\$                       # shifted keys in rxvt
    | \x1b\[(?![M\[])[ -?]*[@-~]
    | \x1bO[\d;]*[A-Za-z]
    | \x1b%b[ -~]*(?:\x07|\x1b\\)
    """
    % (_OLD_MOUSE.pattern, _ANSWER),
    re.VERBOSE,
)
_UNFINISHED = re.compile(
    rb"""(?: \x1b (?: \[M[^\x1b]{0,3} | \[\[ | \[[ -?]* | O[\d;]{0,4} | %b[ -~]{0,%d}\x1b? )?
    | [\xc2-\xf4][\x80-\xbf]{0,2} )\Z"""
    % (_ANSWER, _LONGEST),
    re.VERBOSE,
)
# These are the Linux console's Shift+Tab, and a Mac's Option with an arrow.
_CHORDS = {b"\x1b\t": b"\x1b[Z", b"\x1bf": b"\x1b[C", b"\x1bb": b"\x1b[D"}
_CHORD = re.compile(b"|".join(_CHORDS))
_BROKEN = re.compile(rb"\x1b\[(?:M[^\x1b]{0,3}|[ -?]+)")
_CHARACTER = re.compile(
    rb"[\0-\x1a\x1c-\x7f]|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}"
)


class MouseReport(NamedTuple):
    action: Literal["press", "release", "move", "wheel"]
    button: int
    """The button is 1 for left, 2 for middle, 3 for right or 0 for none.

    The wheel has 0 up, 1 down, 2 left, 3 right.
    """
    x: int
    y: int
    shift: bool = False
    meta: bool = False
    ctrl: bool = False


class Paste(NamedTuple):
    line: str
    """The first line of the paste that is not blank, with only its printable characters."""
    text: str = ""
    """The whole paste, with its line ends as `\\n`."""


Report = str | MouseReport | Paste
"""One piece of input. A key is a string of one character or one whole escape sequence."""


def is_move(report: Report) -> bool:
    return isinstance(report, MouseReport) and report.action == "move"


def _pasted(pasted: bytes) -> list[Report]:
    text = pasted.decode(errors="ignore").replace("\r\n", "\n").replace("\r", "\n")
    first = next(iter(text.strip()[:_LONGEST_LINE].splitlines()), "")
    line = "".join(filter(str.isprintable, " ".join(first.split())))
    return [Paste(line, text)] if line else []


class Splitter:
    """Call `feed` with bytes as they come, and `flush` if no more follow within `timeout`."""

    def __init__(self, console: bool = False) -> None:
        """`console` is true if the terminal is the Linux console."""
        self._console = console
        self._rest = b""
        self._pasting = False
        self._pasted = b""
        self._after_escape = False
        self._held = 0

    @property
    def timeout(self) -> float | None:
        """The seconds to wait for the rest of an unfinished sequence or paste, or None if there is none."""
        if self._rest == ESCAPE and not self._pasting:
            return ESCAPE_WAIT
        return SEQUENCE_WAIT if self._rest or self._pasting else None

    def feed(self, data: bytes) -> list[Report]:
        if self._after_escape and _SEQUENCE.match(ESCAPE + data):
            data = ESCAPE + data  # The link stalled just after a sequence's first byte.
        if self._pasting and data == b"\x03":
            self.flush()  # Ctrl+C works even if a paste never ends.
        self._after_escape = False
        return self._split(self._without_chords(self._rest + data), wait=True)

    def _without_chords(self, data: bytes) -> bytes:
        """Replace `_CHORDS` that arrive alone. Among other keys they are more likely Esc and a key, run together."""
        if not _CHORD.sub(b"", data):
            return _CHORD.sub(lambda found: _CHORDS[found[0]], data)
        return data.replace(b"\x1b\t", _CHORDS[b"\x1b\t"]) if self._console else data

    def flush(self) -> list[Report]:
        """Stop waiting for more bytes, and return whatever the unfinished ones amount to."""
        rest = b"" if self._pasting else self._rest
        self._pasting = False
        self._after_escape = rest == ESCAPE
        return self._split(rest, wait=False)

    def _split(self, data: bytes, wait: bool) -> list[Report]:
        reports: list[Report] = []
        self._rest = b""
        at = 0
        while at < len(data):
            if self._pasting:
                end = data.find(_PASTE_END, at)
                # The last bytes may be the beginning of the mark that ends it.
                sure = end if end >= 0 else max(at, len(data) - len(_PASTE_END))
                self._pasted = (self._pasted + data[at:sure])[:_KEPT_OF_A_PASTE]
                if end < 0:
                    self._rest = data[sure:]
                    break
                reports += _pasted(self._pasted)
                self._pasting = False
                at = end + len(_PASTE_END)
            elif found := _CHARACTER.match(data, at):
                reports.extend(found[0].decode(errors="ignore"))
                at = found.end()
            elif found := _SEQUENCE.match(data, at):
                reports += self._parse_sequence(found[0])
                at = found.end()
            elif wait and _UNFINISHED.match(data, at):
                self._rest = data[at : at + 2 * _LONGEST]
                break
            elif found := _BROKEN.match(data, at):
                at = found.end()
            else:
                if data.startswith(ESCAPE, at):
                    reports.append("\x1b")
                at += 1
        return reports

    def _parse_sequence(self, sequence: bytes) -> list[Report]:
        if sequence == _PASTE_START:
            self._pasting, self._pasted = True, b""
            return []
        if found := _MOUSE.fullmatch(sequence):
            sgr, code, x, y, final = found.groups()
            return self._mouse(int(code) - (0 if sgr else 32), int(x), int(y), released=final == b"m")
        if found := _OLD_MOUSE.fullmatch(sequence):
            numbers = [(part[0] if len(part) == 1 else ord(part.decode())) - 32 for part in found.groups()]
            return self._mouse(numbers[0], numbers[1], numbers[2], released=False)
        return [sequence.decode()]

    def _mouse(self, code: int, column: int, row: int, released: bool) -> list[Report]:
        if not 0 <= code < 128:
            return []
        if code == _URXVT_HOVER and not released:
            code = _HOVER
        x, y = (min(max(number - 1, OUTSIDE), _FAR) for number in (column, row))
        details = x, y, bool(code & 4), bool(code & 8), bool(code & 16)
        button = (code + 1) & 3
        held = self._held
        if code & 64:
            # Some terminals add 32 to a move that follows the wheel.
            return [] if released or code & 32 else [MouseReport("wheel", code & 3, *details)]
        if code & 32 and not released:
            move = MouseReport("move", button, *details)
            if held and not button:
                # The button came up where the terminal could not see it.
                self._held = 0
                return [MouseReport("release", held, OUTSIDE, OUTSIDE), move]
            return [move]
        if button and not released:
            self._held = button
            return [MouseReport("press", button, *details)]
        # Old reports do not say which button came up.
        self._held = 0
        return [MouseReport("release", button or held, *details)] if button or held else []
