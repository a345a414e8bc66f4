"""A page of several areas. Tab goes to the next, and if that lies behind a tab, brings it to the front."""

from __future__ import annotations

from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.widget import Widget
from textual.widgets import Tab, Tabs

from cardtui.ui.context import Context
from cardtui.ui.input.bindings import IN_LISTS, bound, closing
from cardtui.ui.screens.page import Page
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.bars import BarKey
from cardtui.ui.window import HEIGHTS, WIDTHS, window_classes


class TabbedPage(Page):
    """A page's areas are its widgets of CSS class `area`. A wide window may show those with tabs side by side."""

    CSS_PATH = PAGE_STYLES
    HORIZONTAL_BREAKPOINTS = WIDTHS
    VERTICAL_BREAKPOINTS = HEIGHTS
    BINDINGS: ClassVar[list[BindingType]] = [
        bound("next-area", "next_area(1)"),
        bound("previous-area", "next_area(-1)"),
        *closing("dismiss"),
        *IN_LISTS,
    ]

    def __init__(self, context: Context, titles: dict[str, str], front: str = "") -> None:
        """`titles` has the title of each tab, by the id of its area."""
        super().__init__(context)
        self.titles, self.front = titles, front or next(iter(titles))
        # Textual would add the window's classes only after a first layout, and then style every widget again.
        self.add_class(f"-on-{self.front}", *window_classes(self.app.size), update=False)

    def on_mount(self) -> None:
        # The titles show in a wide window, where the areas lie side by side in frames.
        for id, title in self.titles.items():
            self.query_one(f"#{id}").border_title = title

    def make_tabs(self) -> Tabs:
        tabs = Tabs(*(Tab(title, id=f"tab-{id}") for id, title in self.titles.items()), active=f"tab-{self.front}")
        tabs.can_focus = False
        return tabs

    def tab_key(self) -> BarKey:
        """The key bar's entry for Tab, which names the area that it leads to."""
        id = str(self._area_after(1).id)
        return self.bar_key("next-area", self.titles.get(id, id).lower(), "next_area(1)")

    def _area_after(self, step: int) -> Widget:
        areas = list(self.query(".area"))
        at = areas.index(self.focused) if self.focused in areas else 0
        return areas[(at + step) % len(areas)]

    def action_next_area(self, step: int) -> None:
        self.go_to(self._area_after(step))

    def go_to(self, area: Widget) -> None:
        self._bring_forward(area)
        self.set_focus(area, scroll_visible=False)

    def _bring_forward(self, area: Widget) -> None:
        if area.id in self.titles and area.id != self.front:
            self.update_classes({f"-on-{self.front}": False, f"-on-{area.id}": True})
            self.front = area.id
            for tabs in self.query(Tabs):
                tabs.active = f"tab-{area.id}"

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        id = str(event.tab.id).removeprefix("tab-")
        if id != self.front:
            self.go_to(self.query_one(f"#{id}"))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self._bring_forward(event.widget)
        self.show()
