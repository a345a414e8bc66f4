"""A page's list of fields, whose values change with Left, Right, Enter or a click."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message

from cardtui.ui.context import Context
from cardtui.ui.widgets.choices import Field
from cardtui.ui.widgets.list_panel import ListPanel, Row


class FieldList(ListPanel):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "cycle(-1)"), Binding("right", "cycle(1)")]
    follows_pointer = True

    class Changed(Message):
        """A field has been given another value."""

    def __init__(self, context: Context, entries: Iterable[Field | Row], title: str, id: str) -> None:
        self._entries = list(entries)
        super().__init__(context, map(_row_for, self._entries), title, id)

    @property
    def field(self) -> Field | None:
        chosen = self._entries[self.chosen]
        return chosen if isinstance(chosen, Field) else None

    def action_cycle(self, step: int) -> None:
        if field := self.field:
            field.cycle(step)
            self.show_rows(map(_row_for, self._entries))
            self.post_message(self.Changed())

    def action_select(self) -> None:
        self.action_cycle(1)

    async def on_click(self, event: events.Click) -> None:
        """A click on the left arrow, or beside it, steps back. Anywhere else in the row it steps on."""
        index = self.row_at(event)
        if index is not None and abs(self.inside.right - 1 - len(self.items[index].note) - event.x) <= 1:
            event.prevent_default()
            self.point_at(index)
            self.action_cycle(-1)


def _row_for(entry: Field | Row) -> Row:
    if isinstance(entry, Row):
        return entry
    return Row(entry.label, f"◄ {entry.words(entry.get()):^{entry.value_width - 1}} ►", note_ink="text")
