"""Text for widgets. It is never read as markup."""

from __future__ import annotations

from collections.abc import Sequence

from textual.content import Content, Span
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from cardtui.engine.errors import printable
from cardtui.ui.art.canvas import RED_CARD


def inked(text: str, ink: str = "", red: str = "red-text") -> Content:
    """Style text with the theme's colours for the roles in `ink`, and with the names of red cards in red."""
    text = printable(text)
    spans = [Span(0, len(text), f"$ink-{role}") for role in ink.split()]
    spans += [Span(*card.span(), f"$ink-{red}") for card in RED_CARD.finditer(text)]
    return Content(text, spans)


def lines(*parts: Content) -> Content:
    return Content("\n").join(parts)


def link(text: Content, action: str) -> Content:
    """Make a click on the text run one of the screen's Textual actions."""
    return text.stylize(Style.from_meta({"@click": f"screen.{action}"}))


class Justified(Visual):
    """One line with a part at each end. The left one is cut short if there is no room for both."""

    def __init__(self, left: Content, right: Content, above: Sequence[Content] = ()) -> None:
        """`above` are further lines, which come first."""
        self.left, self.right, self.above = left, right, above

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        space = max(0, width - self.right.cell_length - 1)
        line = Content.assemble(self.left.truncate(space, ellipsis=True, pad=True), " ", self.right)
        return lines(*self.above, line.truncate(width)).render_strips(width, height, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return self.left.cell_length + self.right.cell_length + 1

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self.above) + 1
