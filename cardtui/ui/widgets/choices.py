"""Buttons, lists to choose from, and forms whose values are picked from a few."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import ClassVar, NamedTuple

from rich.segment import Segment
from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Offset
from textual.message import Message
from textual.strip import Strip
from textual.style import Style
from textual.widgets import Button, OptionList
from textual.widgets.option_list import Option

from cardtui.engine import Option as Rule
from cardtui.engine import Value
from cardtui.engine.errors import printable
from cardtui.engine.words import capitalised
from cardtui.ui.input.caret import HasCaret
from cardtui.ui.widgets.text import Justified, inked

_VALUE_WIDTH = 14


def row(label: str, key: str = "", id: str | None = None) -> Option:
    """A list's row, with its key or a note at the right. Red cards stay plain, as red is illegible on a chosen row."""
    return Option(Justified(Content(printable(label)), inked(key, "title")), id)


def heading(title: str) -> Option:
    return Option(inked(title, "accent"), disabled=True)


def button(label: str, action: str) -> Button:
    """A one-line button that runs an action of the screen. It takes no focus, because the action has its own key."""
    made = Button(Content(label), action=f"screen.{action}", compact=True)
    made.can_focus = False
    # While the pressed effect lasts, Textual would drop a second click.
    made.active_effect_duration = 0
    return made


class RowList(HasCaret, OptionList):
    """A list with an arrow at the chosen row, for terminals and players that cannot tell its colour."""

    arrow_without_focus = False
    _arrow_row = 0

    @property
    def caret(self) -> Offset:
        return self.content_region.offset + Offset(0, self._arrow_row)

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        shows_arrow = self.has_focus or self.arrow_without_focus
        if not shows_arrow or not self._is_chosen(strip) or (y and self._is_chosen(super().render_line(y - 1))):
            return strip
        self._arrow_row = y
        return Strip([Segment("►", next(iter(strip)).style), *strip.crop(1)], strip.cell_length)

    def _is_chosen(self, strip: Strip) -> bool:
        style = next((segment.style for segment in strip), None)
        return style is not None and style.meta.get("option", -1) == self.highlighted


class Choices(RowList):
    """A list in which the row under the mouse pointer becomes the chosen one."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "select")]

    def on_mouse_move(self, event: events.MouseMove) -> None:
        index = event.style.meta.get("option")
        if index is not None and not self.options[index].disabled:
            self.highlighted = index


class Field(NamedTuple):
    label: str
    rule: Rule
    get: Callable[[], Value]
    set: Callable[[Value], object]
    words: Callable[[Value], str]
    value_width: int = _VALUE_WIDTH

    @property
    def about(self) -> str:
        return capitalised(self.rule.help).rstrip(".") + "."

    def cycle(self, step: int) -> None:
        choices, value = self.rule.choices, self.get()
        at = choices.index(value) if value in choices else 0
        self.set(choices[(at + step) % len(choices)])

    def prompt(self) -> Justified:
        back = Content(" ◄ ").stylize(Style.from_meta({"step": -1}))
        return Justified(inked(self.label), back + Content(f"{self.words(self.get()):^{self.value_width}}►"))


class Form(Choices):
    """A list of fields, whose values change with Left, Right, Enter or a click. Other rows work as in any list."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "cycle(-1)"), Binding("right", "cycle(1)")]

    class Changed(Message):
        """A field has been given another value."""

    def __init__(self, rows: Iterable[Field | Option], id: str | None = None, classes: str | None = None) -> None:
        self._rows = list(rows)
        options = (Option(each.prompt()) if isinstance(each, Field) else each for each in self._rows)
        super().__init__(*options, id=id, classes=classes)

    @property
    def field(self) -> Field | None:
        """The chosen row, if that is a field."""
        chosen = None if self.highlighted is None else self._rows[self.highlighted]
        return chosen if isinstance(chosen, Field) else None

    @property
    def about(self) -> str:
        return self.field.about if self.field else "↑ ↓ choose a row, ← → change it."

    def show_rows(self, rows: Iterable[Field | Option]) -> None:
        """Replace the rows with the same number of new ones."""
        self._rows = list(rows)
        for index, each in enumerate(self._rows):
            self.replace_option_prompt_at_index(index, each.prompt() if isinstance(each, Field) else each.prompt)

    def show_values(self) -> None:
        self.show_rows(self._rows)

    def action_cycle(self, step: int) -> None:
        if field := self.field:
            field.cycle(step)
            self.show_values()
            self.post_message(self.Changed())

    def action_select(self) -> None:
        if self.field:
            self.action_cycle(1)
        else:
            super().action_select()

    def on_click(self, event: events.Click) -> None:
        if step := event.style.meta.get("step"):
            event.prevent_default()
            self.highlighted = event.style.meta["option"]
            self.action_cycle(step)
