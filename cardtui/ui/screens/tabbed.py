"""A page of several areas. Tab goes to the next, and if that lies behind another, brings it to the front."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.widget import Widget

from cardtui.games.scene import Box
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import IN_LISTS, bound, closing
from cardtui.ui.screens.panel_page import PanelPage
from cardtui.ui.widgets.bars import BarKey, TitleBar
from cardtui.ui.widgets.panel import Panel

_ROOM_FOR_A_GAP = 30


class TabbedPage(PanelPage):
    """A wide window shows the areas side by side, in frames. In a narrower one, some are tabs that share a box."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        bound("next-area", "next_area(1)"),
        bound("previous-area", "next_area(-1)"),
        *closing("dismiss"),
        *IN_LISTS,
    ]

    def __init__(self, context: Context, title_bar: TitleBar, has_status: bool = False) -> None:
        super().__init__(context, title_bar, has_status)
        self._visited: list[Panel] = []
        """The areas that have had the focus, the latest first."""

    def areas(self) -> Sequence[Panel]:
        """The panels that Tab leads to, in its order."""
        return [panel for panel in self.panels() if isinstance(panel, Panel)]

    def first_area(self) -> Panel:
        return self.areas()[0]

    @property
    def area(self) -> Panel:
        return self._visited[0]

    def on_mount(self) -> None:
        self.go_to(self.first_area())

    def front(self, tabs: Sequence[Panel]) -> Panel:
        return next((panel for panel in self._visited if panel in tabs), tabs[0])

    @property
    def gap(self) -> int:
        return int(self.window.height >= _ROOM_FOR_A_GAP)

    def as_tabs(self, tabs: Sequence[Panel], box: Box) -> Mapping[Widget, Box]:
        for panel in tabs:
            panel.is_framed, panel.tabs, panel.gap = False, tabs, self.gap
        return {self.front(tabs): box}

    def in_frames(self, boxes: Mapping[Panel, Box]) -> Mapping[Widget, Box]:
        for panel in boxes:
            panel.is_framed, panel.tabs = True, ()
        return dict(boxes.items())

    def tab_key(self) -> BarKey:
        """The key bar's entry for Tab, which names the area that it leads to."""
        return self.bar_key("next-area", self._area_after(1).title.lower(), "next_area(1)")

    def _area_after(self, step: int) -> Panel:
        areas = self.areas()
        at = areas.index(self.area) if self.area in areas else 0
        return areas[(at + step) % len(areas)]

    def action_next_area(self, step: int) -> None:
        self.go_to(self._area_after(step))

    def action_go_to(self, id: str) -> None:
        self.go_to(self.get_child_by_id(id, Panel))

    def go_to(self, area: Panel) -> None:
        self._bring_forward(area)
        self.set_focus(area, scroll_visible=False)

    def _bring_forward(self, area: Panel) -> None:
        if area.tabs and area is not self.front(area.tabs):
            self.place_again()
        self._visited = [area, *(panel for panel in self._visited if panel is not area)]

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(self.focused, Panel):
            self._bring_forward(self.focused)
        self.show()
