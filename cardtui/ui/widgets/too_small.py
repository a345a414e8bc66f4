"""The notice that covers a window which is too small to play in."""

from textual.geometry import Size
from textual.widget import Widget

SMALLEST = Size(80, 24)


def fits(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


class TooSmall(Widget):
    def render(self) -> str:
        width, height = self.app.size
        needed = f"{SMALLEST.width}x{SMALLEST.height}"
        return f"This window is too small.\ncardtui needs {needed},\nand this is {width}x{height}."
