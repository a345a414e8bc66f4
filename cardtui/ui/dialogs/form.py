"""The base class of dialogs with groups of fields, which stand in two columns where the window is wide enough."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.layout import Layout
from textual.widget import Widget

from cardtui.games import Game
from cardtui.games.scene import Box
from cardtui.ui.art.canvas import Canvas, wrap
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.input.bindings import bound
from cardtui.ui.widgets.box_layout import BoxLayout
from cardtui.ui.widgets.field_list import Field, FieldList
from cardtui.ui.widgets.list_panel import ListPanel, Row, heading
from cardtui.ui.widgets.panel import Panel

T = TypeVar("T")
Entry = Field | Row

_USUAL_WIDTH = 66
_BESIDE_A_ROW = 4
"""The columns that a list keeps for its arrow, a gap and its scroll bar."""
_TEXT_INDENT, _HELP_ROWS = 4, 2
_GAP = heading("")


class Group(NamedTuple):
    title: str
    entries: Sequence[Entry]


def house_rules_group(game: Game[Any], fields: Mapping[str, Field]) -> Group:
    """The dialog needs an `action_preset`, which is given the name of one of the game's sets of rules."""
    presets = (Row(f"Use the {name.title()} rules", id=f"preset({name!r})") for name in game.rules.presets)
    return Group("House rules", [*fields.values(), *presets])


class FormPart(FieldList):
    """One of a dialog's lists. The arrows and the pointer go on from one to the next, as if they were one."""

    def draw_line(self, canvas: Canvas, number: int, y: int) -> None:
        row = self.items[self.lines[number].row]
        if row.text and not row.can_be_chosen:
            x = cell_len(row.text) + 3
            canvas.write(x, y, "─" * (self.inside.w - x - 1), self.ink("place"))
        super().draw_line(canvas, number, y)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.row_at(event) is not None:
            self.screen.set_focus(self)

    def action_step(self, step: int) -> None:
        beyond = self.items[self.chosen + 1 :] if step > 0 else self.items[: self.chosen]
        if any(row.can_be_chosen for row in beyond):
            super().action_step(step)
        elif step > 0 and isinstance(part := self.screen.focus_next(), FormPart):
            part.action_first()
        elif isinstance(part := self.screen.focus_previous(), FormPart):
            part.action_last()


class FormFrame(Panel):
    """The frame behind the lists, with a warning at its top and the chosen field's help above the actions."""

    is_framed = True
    edge_ink = "accent"
    warning = help = ""
    action_rows = 0

    def __init__(self, context: Context, heading: str) -> None:
        super().__init__(context)
        self.heading = heading

    def wrapped(self, text: str, width: int) -> list[str]:
        return wrap(text, width - 2 * _TEXT_INDENT) if text else []

    def draw(self, canvas: Canvas) -> None:
        canvas.centre(0, f" {self.heading} ", self.ink("accent title"))
        for y, line in enumerate(self.wrapped(self.warning, canvas.whole.w), 1):
            canvas.write(_TEXT_INDENT, y, line, self.ink("bad"))
        top = self.inside.bottom - self.action_rows - _HELP_ROWS
        for y, line in enumerate(self.wrapped(self.help, canvas.whole.w)[:_HELP_ROWS], top):
            canvas.write(_TEXT_INDENT, y, line, self.ink("muted"))


class FormDialog(Dialog[T]):
    """The fields scroll in a low window, and the actions stay in view. A row's id is the action that it runs."""

    AUTO_FOCUS = "#actions"
    BINDINGS: ClassVar[list[BindingType]] = [
        bound("next-area", "app.focus_next"),
        bound("previous-area", "app.focus_previous"),
    ]

    def __init__(self, context: Context, title: str, chosen: str) -> None:
        """`chosen` is the id of the action that is chosen at first."""
        super().__init__(context)
        self._frame = FormFrame(context, title)
        self._actions = FormPart(context, self.actions(), id="actions")
        self._actions.chosen = [row.id for row in self._actions.items].index(chosen)
        self._columns = [FormPart(context, ()), FormPart(context, ())]
        self._widths: list[int] = []
        """The width of each column that is in use."""
        self.show()

    def groups(self) -> list[Group]:
        """The fields. If there are two columns, the last group has the second."""
        raise NotImplementedError

    def actions(self) -> list[Row]:
        raise NotImplementedError

    def warning(self) -> str:
        return ""

    def compose(self) -> ComposeResult:
        yield from (self._frame, *self._columns, self._actions)

    # Showing.

    def show(self) -> None:
        """Bring the rows and the warning up to date."""
        *first, last = groups = [group for group in self.groups() if group.entries]
        columns = [_entries_of(first), _entries_of([last])]
        widths = list(map(_width_of, columns))
        if not first or sum(widths) + 3 > self.app.size.width:
            columns, widths = [_entries_of(groups), []], [0]
        self._fill_columns(columns)
        self._actions.show_entries(self.actions())
        if (widths, self.warning()) != (self._widths, self._frame.warning):
            self._widths, self._frame.warning = widths, self.warning()
            self._frame.refresh(layout=True)
        self._frame.action_rows = len(self._actions.items)
        self._explain()

    def _fill_columns(self, columns: Sequence[Sequence[Entry]]) -> None:
        """The chosen field stays chosen, though a new window size may move it to the other column."""
        left, right = self._columns
        focused = self.focused
        at = len(left.items) + 1 + right.chosen if focused is right else left.chosen
        is_split_anew = bool(columns[1]) != bool(right.items) or not left.items
        for part, entries in zip(self._columns, columns, strict=True):
            part.can_focus = bool(entries)
            part.show_entries(entries, 1 if is_split_anew else None)
        if is_split_anew and focused in self._columns:
            part, at = (left, at) if at < len(left.items) else (right, at - len(left.items) - 1)
            part.choose(at)
            self.set_focus(part)

    def _explain(self) -> None:
        field = self.focused.field if isinstance(self.focused, FormPart) else None
        self._frame.help = field.about if field else "↑ ↓ choose a row, ← → change it."
        self._frame.redraw()

    @property
    def layout(self) -> Layout:
        return BoxLayout(self._boxes)

    def _boxes(self) -> Mapping[Widget, Box]:
        window, action_rows = self.app.size, len(self._actions.items)
        width = min(window.width, max(sum(self._widths) + 3, _USUAL_WIDTH))
        # The border and a gap lie above the fields. Under them come a gap, the help, the actions and the border.
        above = 2 + len(self._frame.wrapped(self.warning(), width))
        below = 2 + _HELP_ROWS + action_rows
        rows = max(1, min(max(len(part.items) for part in self._columns), window.height - above - below))
        spare = width - 3 - sum(self._widths)
        first = self._widths[0] + spare // len(self._widths)
        boxes: dict[Widget, Box] = {
            self._frame: Box(0, 0, width, above + rows + below),
            self._columns[0]: Box(2, above, first, rows),
            self._actions: Box(2, above + rows + 1 + _HELP_ROWS, width - 3, action_rows),
        }
        if len(self._widths) > 1:
            boxes[self._columns[1]] = Box(2 + first, above, width - 3 - first, rows)
        return boxes

    # What the player does.

    def on_resize(self) -> None:
        self.show()

    def on_field_list_changed(self) -> None:
        self.show()

    def on_descendant_focus(self) -> None:
        self._explain()

    def on_list_panel_moved(self) -> None:
        self._explain()

    async def on_list_panel_selected(self, event: ListPanel.Selected) -> None:
        await self.run_action(event.row.id)


def _entries_of(groups: Sequence[Group]) -> list[Entry]:
    """A column's entries, in which the values have just the room that the longest needs."""
    fields = [each for group in groups for each in group.entries if isinstance(each, Field)]
    words = (field.words(value) for field in fields for value in (field.get(), *field.rule.choices))
    width = max(map(cell_len, words), default=0)
    entries: list[Entry] = []
    for group in groups:
        entries += [_GAP, heading(group.title, "accent title")]
        entries += [each._replace(value_width=width) if isinstance(each, Field) else each for each in group.entries]
    return entries[1:]


def _width_of(entries: Sequence[Entry]) -> int:
    rows = (each.row if isinstance(each, Field) else each for each in entries)
    return _BESIDE_A_ROW + max((cell_len(f"{row.text} {row.note}") for row in rows), default=0)
