"""A list of fields, whose values change with Left, Right, Enter or a click."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import ClassVar, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message

from cardtui.engine import Option, Value
from cardtui.engine.words import capitalised
from cardtui.ui.context import Context
from cardtui.ui.widgets.row_list import Row, RowList


class Field(NamedTuple):
    label: str
    rule: Option
    get: Callable[[], Value]
    set: Callable[[Value], object]
    words: Callable[[Value], str]
    value_width: int = 13

    @property
    def about(self) -> str:
        return capitalised(self.rule.help).rstrip(".") + "."

    @property
    def row(self) -> Row:
        return Row(self.label, f"◄ {self.words(self.get()):^{self.value_width}} ►", note_ink="text")

    def cycle(self, step: int) -> None:
        choices, value = self.rule.choices, self.get()
        at = choices.index(value) if value in choices else 0
        self.set(choices[(at + step) % len(choices)])


class FieldList(RowList):
    """The rows that are not fields work as in any list."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "cycle(-1)"), Binding("right", "cycle(1)")]
    follows_pointer = True

    class Changed(Message):
        """A field has been given another value."""

    def __init__(self, context: Context, entries: Iterable[Field | Row], name: str = "", id: str | None = None) -> None:
        self._entries = list(entries)
        super().__init__(context, map(_row_for, self._entries), name, id)

    @property
    def field(self) -> Field | None:
        chosen = self._entries[self.chosen] if self._entries else None
        return chosen if isinstance(chosen, Field) else None

    def show_entries(self, entries: Iterable[Field | Row], chosen: int | None = None) -> None:
        self._entries = list(entries)
        self.show_rows(map(_row_for, self._entries), chosen)

    def action_cycle(self, step: int) -> None:
        if field := self.field:
            field.cycle(step)
            self.show_entries(self._entries)
            self.post_message(self.Changed())

    def action_select(self) -> None:
        if self.field:
            self.action_cycle(1)
        else:
            super().action_select()

    def on_click(self, event: events.Click) -> None:
        """A click on the left arrow, or beside it, steps back. Anywhere else in the row it steps on."""
        index = self.row_at(event)
        if index is None or not isinstance(self._entries[index], Field):
            return
        if abs(self.scrollable_content_region.right - 1 - len(self.rows[index].note) - event.screen_x) <= 1:
            event.prevent_default()
            self.point_at(index)
            self.action_cycle(-1)


def _row_for(entry: Field | Row) -> Row:
    return entry.row if isinstance(entry, Field) else entry
