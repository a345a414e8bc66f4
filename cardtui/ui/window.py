"""The window's size: the smallest that can be played in, and the sizes at which pages change their layout."""

from collections.abc import Sequence

from textual.geometry import Size
from textual.widget import Widget

from cardtui.engine.words import listed

SMALL_WINDOWS = (Size(60, 20), Size(50, 30))
"""A window must be at least as large as one of these."""
STANDARD = Size(80, 24)
"""The smallest window for a game whose layout does not fit small windows."""
_WIDE = 120
WIDTHS = [(0, "-narrow"), (60, "-small"), (80, "-medium"), (_WIDE, "-wide")]
HEIGHTS = [(0, "-low"), (23, "-usual"), (30, "-tall")]
"""Textual's breakpoints: a page has each CSS class from that many columns or rows on, up to the next."""


def fits(window: Size, smallest: Sequence[Size] = SMALL_WINDOWS) -> bool:
    return any(window.width >= size.width and window.height >= size.height for size in smallest)


def at_least(window: Size, smallest: Sequence[Size]) -> Size:
    """The size to lay a screen out for. It is the window's own, unless that is too small."""
    return window if fits(window, smallest) else smallest[0]


def smallest_for(fits_small_windows: bool) -> Sequence[Size]:
    return SMALL_WINDOWS if fits_small_windows else (STANDARD,)


def size_classes(window: Size) -> tuple[str, str]:
    _, width = max(point for point in WIDTHS if point[0] <= window.width)
    _, height = max(point for point in HEIGHTS if point[0] <= window.height)
    return width, height


def is_wide(window: Size) -> bool:
    """Whether a page shows its areas side by side."""
    return window.width >= _WIDE


class TooSmall(Widget):
    """The notice that covers a window which is too small to play in."""

    def __init__(self, smallest: Sequence[Size], has_plain_mode: bool) -> None:
        """A server's visitor has no plain mode."""
        super().__init__()
        self._smallest, self._has_plain_mode = smallest, has_plain_mode

    def render(self) -> str:
        width, height = self.app.size
        needed = listed([f"{size.width}x{size.height}" for size in self._smallest], "or")
        way_out = "With --plain, any size will do." if self._has_plain_mode else "A smaller font gives more room."
        return f"This window is too small.\nIt is {width}x{height}, and needs {needed}.\n{way_out}"
