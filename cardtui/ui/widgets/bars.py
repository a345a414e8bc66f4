"""The lines at the top and the bottom of a screen. Each is redrawn only when its words change."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from cardtui.engine.errors import printable
from cardtui.ui.table.rows import key_bar_rows
from cardtui.ui.table.status import StatusText
from cardtui.ui.widgets.text import Justified, inked, lines


class TitleBar(Widget):
    detail = reactive("")
    corner = reactive("")
    """The text at the right end."""
    warning = reactive("")
    """A warning, which follows the corner's text in red."""

    def __init__(self, title: str, detail: str = "") -> None:
        super().__init__()
        self._title = title
        self.set_reactive(TitleBar.detail, detail)

    def render(self) -> Justified:
        left = inked(self._title, "title") + Content(printable(self.detail))
        return Justified(left, Content(self.corner) + inked(self.warning, "bad title"))


class Instruction(Widget):
    """The lines in which a tutorial or a drill says what to do."""

    text = reactive("")

    def render(self) -> Content:
        return inked(self.text, red="red")


class StatusLine(Widget):
    """The lines that say what has just happened, why a move was refused, and what to do next."""

    rows: reactive[tuple[StatusText, ...]] = reactive(())

    def render(self) -> Content:
        return lines(*(inked(text, ink) for text, ink in self.rows))


class BarKey(NamedTuple):
    key: str
    label: str
    action: str
    """The screen's Textual action that a click runs."""

    @property
    def width(self) -> int:
        return len(self.key) + len(self.label) + 3

    def clickable(self) -> Content:
        content = inked(self.key, "key") + Content(f" {self.label}")
        return content.stylize(Style.from_meta({"@click": f"screen.{self.action}"}))


class KeyBar(Widget):
    """A footer that is one widget, and leaves out the keys for which there is no room."""

    keys: reactive[tuple[BarKey, ...]] = reactive(())
    last: reactive[tuple[BarKey, ...]] = reactive(())
    """The keys at the right end, which are never left out."""

    def __init__(self) -> None:
        super().__init__()
        self.set_reactive(Widget.auto_links, False)

    def show(self, keys: Sequence[BarKey], last: Sequence[BarKey]) -> None:
        self.keys, self.last = tuple(keys), tuple(last)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return key_bar_rows(viewport.width)

    def render(self) -> Justified:
        # Each key's width includes the gap after it, which the last in a row does not need.
        width, keys = self.size.width + 2, list(self.keys)
        above = [_take_a_row(keys, width) for _ in range(self.size.height - 1)]
        left = _take_a_row(keys, width - sum(key.width for key in self.last))
        return Justified(left, _in_a_row(self.last), above)


def _take_a_row(keys: list[BarKey], space: int) -> Content:
    """Remove the keys that fit in the space from the list, and join them."""
    taken = []
    for key in keys.copy():
        if key.width <= space:
            space -= key.width
            taken.append(key)
            keys.remove(key)
    return _in_a_row(taken)


def _in_a_row(keys: Sequence[BarKey]) -> Content:
    return Content("  ").join(key.clickable() for key in keys)
