"""How a list or a table shows its chosen row to terminals and players that cannot tell its colour."""

from __future__ import annotations

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, clamp
from textual.scroll_view import ScrollView
from textual.strip import Strip

ARROW, NO_ARROW = "► ", "  "
NOTHING = Strip([], 0)
"""A line under the last row. Textual pads it, and is spared from working out its style each time."""


def marked(line: Strip, style: Style, has_arrow: bool) -> Strip:
    """Restyle a line of the chosen row. Textual's own highlight has no arrow, and is lost without colours."""
    text = ARROW + line.text[len(ARROW) :] if has_arrow else line.text
    # The old style's meta tells Textual which row a click has hit.
    meta = next((segment.style.meta for segment in line if segment.style), {})
    return Strip([Segment(text, style + Style.from_meta(meta))], line.cell_length)


def caret_at(view: ScrollView, line: int) -> Offset:
    """The start of a line on the screen, or of the nearest line that shows."""
    return view.content_region.offset + Offset(0, clamp(line - view.scroll_offset.y, 0, max(0, view.size.height - 1)))
