"""A page of several areas. Tab goes to the next, and if that lies behind another, brings it to the front."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widget import Widget

from cardtui.ui.context import Context
from cardtui.ui.input.bindings import IN_LISTS, bound, closing
from cardtui.ui.screens.panel_page import PanelPage
from cardtui.ui.widgets.bars import BarKey, TitleBar
from cardtui.ui.widgets.text import inked, link
from cardtui.ui.window import is_wide


class TabbedPage(PanelPage):
    """A wide window shows the areas side by side, in frames. In a narrower one, some are tabs that share a place.

    An area is a panel that takes the focus, and its `name` is its title. The tabs are links in its border's title.
    """

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        bound("next-area", "next_area(1)"),
        bound("previous-area", "next_area(-1)"),
        *closing("dismiss"),
        *IN_LISTS,
    ]

    def __init__(self, context: Context, title_bar: TitleBar, has_status: bool = False) -> None:
        super().__init__(context, title_bar, has_status)
        self._visited: list[Widget] = []
        """The areas that have had the focus, the latest first."""
        self._shown_tabs: object = None

    def _all_areas(self) -> Sequence[Widget]:
        return [panel for panel in self.panels() if panel.can_focus]

    def areas(self) -> Sequence[Widget]:
        """The areas that Tab leads to, in its order."""
        return self._all_areas()

    def tabs(self) -> Sequence[Widget]:
        """The areas that share a place in this window."""
        return () if is_wide(self.window) else self._all_areas()

    def first_area(self) -> Widget:
        return self.areas()[0]

    @property
    def area(self) -> Widget:
        return self._visited[0]

    def front(self, tabs: Sequence[Widget]) -> Widget:
        return next((area for area in self._visited if area in tabs), tabs[0])

    def compose(self) -> ComposeResult:
        for area in self._all_areas():
            area.add_class("area", update=False)
        self._bring_forward(self.first_area())
        return super().compose()

    def on_mount(self) -> None:
        self.go_to(self.area)

    def on_resize(self) -> None:
        self._show_tabs()

    def _show_tabs(self) -> None:
        tabs = self.tabs()
        front = self.front(tabs) if tabs else None
        if self._shown_tabs == (tabs, front):
            return
        self._shown_tabs = tabs, front
        self.draw_once_settled()
        for area in self._all_areas():
            area.display = area is front or area not in tabs
            if area is front:
                area.border_title = inked("─", "place").join(_tab(each, each is front) for each in tabs)
            else:
                # Textual leaves blanks around a title only in a whole frame.
                area.border_title = inked(f" {area.name} " if tabs else str(area.name), "accent title")

    def tab_key(self) -> BarKey:
        """The key bar's entry for Tab, which names the area that it leads to."""
        return self.bar_key("next-area", str(self._area_after(1).name).lower(), "next_area(1)")

    def _area_after(self, step: int) -> Widget:
        areas = self.areas()
        at = areas.index(self.area) if self.area in areas else 0
        return areas[(at + step) % len(areas)]

    def action_next_area(self, step: int) -> None:
        self.go_to(self._area_after(step))

    def action_go_to(self, id: str) -> None:
        self.go_to(self.get_widget_by_id(id))

    def go_to(self, area: Widget) -> None:
        self._bring_forward(area)
        self.set_focus(area, scroll_visible=False)

    def _bring_forward(self, area: Widget) -> None:
        self._visited = [area, *(each for each in self._visited if each is not area)]
        self._show_tabs()

    def on_descendant_focus(self) -> None:
        if self.focused:
            self._bring_forward(self.focused)
        self.show()


def _tab(area: Widget, is_in_front: bool) -> Content:
    label = inked(f"[ {area.name} ]", "accent title") if is_in_front else inked(f" {area.name} ", "muted")
    return link(label, f"go_to('{area.id}')")
