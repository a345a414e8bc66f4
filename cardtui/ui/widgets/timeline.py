"""A game's moves as a line, with the coach's marks on it."""

from __future__ import annotations

from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from cardtui.ui.widgets.text import inked


class Timeline(Widget):
    at = reactive(0)
    moves = reactive(0)
    marks: reactive[tuple[int, ...]] = reactive(())

    @dataclass
    class Chosen(Message):
        at: int

    @property
    def _span(self) -> int:
        return max(1, self.size.width - 1)

    def _column(self, at: int) -> int:
        return self._span * at // max(1, self.moves)

    def render(self) -> Content:
        here = self._column(self.at)
        cells = [*[inked("━", "text")] * here, inked("●", "text"), *[inked("─", "place")] * (self._span - here)]
        for mark in self.marks:
            cells[self._column(mark)] = inked("▲", "chosen" if mark == self.at else "accent")
        return Content().join(cells)

    def on_click(self, event: events.Click) -> None:
        column = min(max(0, event.get_content_offset_capture(self).x), self._span)
        marks = {self._column(mark): mark for mark in self.marks}
        self.post_message(self.Chosen(marks.get(column, round(column * self.moves / self._span))))
