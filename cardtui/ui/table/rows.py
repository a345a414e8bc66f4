"""How the table screen and the review share the window's rows between the felt and the lines around it."""

from typing import NamedTuple

from cardtui.games.scene import LOW_FELT, NARROW_FELT, Box

_STATUS_CELLS = 156
"""The status lines and a tutorial's instruction have room for this much text, in as many rows as that takes."""
_FEWEST_STATUS_ROWS = 2
_ENOUGH_SUMMARY_ROWS = 3


class Rows(NamedTuple):
    title: int
    banner: int
    """The rows between the title bar and the felt: an instruction, the chat or the review's timeline."""
    felt: Box
    status: int


def text_rows(width: int) -> int:
    """How many rows the longest message takes in a window of this width."""
    return max(_FEWEST_STATUS_ROWS, -(-_STATUS_CELLS // (width - 2)))


def key_bar_rows(width: int) -> int:
    """A narrow window is at least 30 rows high, so it can spare a second row."""
    return 1 if width >= LOW_FELT.w else 2


def fewest_felt_rows(width: int, fits_small_windows: bool) -> int:
    """The fewest rows that a layout is ever given at this width."""
    if not fits_small_windows:
        return 18
    return LOW_FELT.h if width >= LOW_FELT.w else NARROW_FELT.h


def share_rows(width: int, height: int, banner: int, fits_small_windows: bool) -> Rows:
    """Where the felt would be too low, the status lines give up rows first, and then the title bar."""
    key_bar = key_bar_rows(width)
    spare = height - banner - key_bar - fewest_felt_rows(width, fits_small_windows)
    status = max(_FEWEST_STATUS_ROWS, min(text_rows(width), spare - 1))
    title = int(spare > status)
    top = title + banner
    return Rows(title, banner, Box(0, top, width, height - top - status - key_bar), status)


def rows_for_summary(rows: Rows, fits_small_windows: bool) -> int:
    """The most rows that a result's summary can have. The status lines keep two, and the felt what it must."""
    spare = rows.felt.h - fewest_felt_rows(rows.felt.w, fits_small_windows) + rows.status - _FEWEST_STATUS_ROWS
    return spare if spare >= _ENOUGH_SUMMARY_ROWS else spare + rows.title


def with_summary(rows: Rows, summary: int, fits_small_windows: bool) -> Rows:
    """Take a summary's rows from the felt, then from the status lines, and then from the title bar."""
    from_felt = min(summary, rows.felt.h - fewest_felt_rows(rows.felt.w, fits_small_windows))
    from_status = min(summary - from_felt, rows.status - _FEWEST_STATUS_ROWS)
    from_title = summary - from_felt - from_status
    felt = rows.felt._replace(y=rows.felt.y - from_title, h=rows.felt.h - from_felt)
    return Rows(rows.title - from_title, rows.banner, felt, rows.status - from_status)
