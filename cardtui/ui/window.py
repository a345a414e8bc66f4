"""The window's size: the smallest that can be played in, and the sizes at which pages change their layout."""

from textual.geometry import Size
from textual.widget import Widget

SMALLEST = Size(80, 24)
_WIDE, _TALL = 120, 36
WIDTHS, HEIGHTS = [(0, "-narrow"), (_WIDE, "-wide")], [(0, "-low"), (_TALL, "-tall")]
"""The window sizes at which Textual gives a page each CSS class."""


def fits(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


def window_classes(window: Size) -> tuple[str, str]:
    return "-wide" if window.width >= _WIDE else "-narrow", "-tall" if window.height >= _TALL else "-low"


class TooSmall(Widget):
    """The notice that covers a window which is too small to play in."""

    def render(self) -> str:
        width, height = self.app.size
        needed = f"{SMALLEST.width}x{SMALLEST.height}"
        return f"This window is too small.\ncardtui needs {needed},\nand this is {width}x{height}."
