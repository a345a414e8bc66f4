"""The base class of the screens that show a felt: the table and the review."""

from __future__ import annotations

from textual.geometry import Region
from textual.strip import Strip

from cardtui.ui.screens.page import Page
from cardtui.ui.widgets.canvas import strip_of


class FeltPage(Page):
    AUTO_FOCUS = ""
    laid_out_by_textual = False

    def on_resize(self) -> None:
        self.draw_once_settled()

    def render_lines(self, crop: Region) -> list[Strip]:
        # The widgets cover the screen, but Textual would still make a strip for each row and divide it at every pile.
        return [strip_of([(" ", "")] * crop.width, self.context, self.get_line_filters())] * crop.height
