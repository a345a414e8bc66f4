"""What takes a terminal's screen over, and what gives it back."""

# A terminal keeps the last mouse mode that it knows: presses, then drags, then every move.
_MOUSE_MODES = (1000, 1002, 1003, 1006)
# The alternate screen, no cursor, no wrapping, marked pastes.
ENTER = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h" + b"".join(b"\x1b[?%dh" % mode for mode in _MOUSE_MODES)
# The screen is cleared for terminals that have no alternate one.
LEAVE = (
    b"".join(b"\x1b[?%dl" % mode for mode in reversed(_MOUSE_MODES))
    + b"\x1b[?2004l\x1b[?7h\x1b[0m\x1b[H\x1b[J\x1b[?1049l\x1b[?25h"
)
