"""The base class of dialogs with groups of fields, which stand in two columns where the window is wide enough."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.widgets import Static

from cardtui.games import Game
from cardtui.ui.art.canvas import wrap
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.input.bindings import bound
from cardtui.ui.widgets.field_list import Field, FieldList
from cardtui.ui.widgets.row_list import Row, RowList, heading
from cardtui.ui.widgets.text import inked, lines

T = TypeVar("T")
Entry = Field | Row

_USUAL_WIDTH = 66
_BESIDE_A_ROW = 4
"""The columns that a list keeps for its arrow, a gap and its scroll bar."""
_BESIDE_COLUMNS, _BESIDE_WARNING = 3, 8
_FIXED_ROWS = 6
"""The border, the gaps above and below the fields, and the help."""
_GAP = heading("")


class Group(NamedTuple):
    title: str
    entries: Sequence[Entry]


def house_rules_group(game: Game[Any], fields: Mapping[str, Field]) -> Group:
    """The dialog needs an `action_preset`, which is given the name of one of the game's sets of rules."""
    names = game.rules.presets if game.names_presets else ()
    presets = (Row(f"Use the {name.title()} rules", id=f"preset({name!r})") for name in names)
    return Group("House rules", [*fields.values(), *presets])


class FormPart(FieldList):
    """One of a dialog's lists. The arrows and the pointer go on from one to the next, as if they were one."""

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.row_at(event) is not None:
            self.screen.set_focus(self)

    def action_cursor_down(self) -> None:
        if any(row.can_be_chosen for row in self.rows[self.chosen + 1 :]):
            super().action_cursor_down()
        elif isinstance(part := self.screen.focus_next(), FormPart):
            part.action_first()

    def action_cursor_up(self) -> None:
        if any(row.can_be_chosen for row in self.rows[: self.chosen]):
            super().action_cursor_up()
        elif isinstance(part := self.screen.focus_previous(), FormPart):
            part.action_last()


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
        self._frame = self.frame(title)
        self._warning, self._help = Static(id="warning"), Static(id="field-help")
        self._actions = FormPart(context, self.actions(), id="actions")
        self._actions.highlighted = self._actions.get_option_index(chosen)
        self._columns = [FormPart(context, ()), FormPart(context, ())]
        self.show()

    def groups(self) -> list[Group]:
        """The fields. If there are two columns, the last group has the second."""
        raise NotImplementedError

    def actions(self) -> list[Row]:
        raise NotImplementedError

    def warning(self) -> str:
        return ""

    def compose(self) -> ComposeResult:
        with self._frame:
            yield from (self._warning, HorizontalGroup(*self._columns, id="fields"), self._help, self._actions)

    # Showing.

    def show(self) -> None:
        """Bring the rows and the warning up to date."""
        *first, last = groups = [group for group in self.groups() if group.entries]
        columns = [_entries_of(first), _entries_of([last])]
        widths = list(map(_width_of, columns))
        if not first or sum(widths) + _BESIDE_COLUMNS > self.app.size.width:
            columns, widths = [_entries_of(groups), []], [1, 0]
        self._fill_columns(columns)
        self._actions.show_entries(self.actions())
        self._fit_frame(widths)
        self._explain()

    def _fit_frame(self, widths: Sequence[int]) -> None:
        """The frame asks for room for every field, and the stylesheet keeps it within the window."""
        width = min(self.app.size.width, max(sum(widths) + _BESIDE_COLUMNS, _USUAL_WIDTH))
        warning = wrap(self.warning(), width - _BESIDE_WARNING) if self.warning() else []
        self._warning.display = bool(warning)
        self._warning.update(lines(*(inked(line, "bad") for line in warning)), layout=False)
        rows = len(warning) + max(len(part.rows) for part in self._columns) + len(self._actions.rows)
        self._frame.styles.width, self._frame.styles.height = width, rows + _FIXED_ROWS
        for part, share in zip(self._columns, widths, strict=True):
            part.styles.width = f"{share}fr"

    def _fill_columns(self, columns: Sequence[Sequence[Entry]]) -> None:
        """The chosen field stays chosen, though a new window size may move it to the other column."""
        left, right = self._columns
        focused = self.focused
        at = len(left.rows) + 1 + right.chosen if focused is right else left.chosen
        is_split_anew = bool(columns[1]) != bool(right.rows) or not left.rows
        for part, entries in zip(self._columns, columns, strict=True):
            part.display = bool(entries)
            part.show_entries(entries, 1 if is_split_anew else None)
        if is_split_anew and focused in self._columns:
            part, at = (left, at) if at < len(left.rows) else (right, at - len(left.rows) - 1)
            part.highlighted = at
            self.set_focus(part)

    def _explain(self) -> None:
        field = self.focused.field if isinstance(self.focused, FormPart) else None
        self._help.update(inked(field.about if field else "↑ ↓ choose a row, ← → change it.", "muted"), layout=False)

    # What the player does.

    def on_resize(self) -> None:
        self.show()

    def on_field_list_changed(self) -> None:
        self.show()

    def on_descendant_focus(self) -> None:
        self._explain()

    def on_option_list_option_highlighted(self) -> None:
        self._explain()

    async def on_option_list_option_selected(self, event: RowList.OptionSelected) -> None:
        await self.run_action(str(event.option_id))


def _entries_of(groups: Sequence[Group]) -> list[Entry]:
    """A column's entries, in which the values have just the room that the longest needs."""
    fields = [each for group in groups for each in group.entries if isinstance(each, Field)]
    words = (field.words(value) for field in fields for value in (field.get(), *field.rule.choices))
    width = max(map(cell_len, words), default=0)
    entries: list[Entry] = []
    for group in groups:
        entries += [_GAP, heading(group.title, "accent title", is_ruled=True)]
        entries += [each._replace(value_width=width) if isinstance(each, Field) else each for each in group.entries]
    return entries[1:]


def _width_of(entries: Sequence[Entry]) -> int:
    rows = (each.row if isinstance(each, Field) else each for each in entries)
    return _BESIDE_A_ROW + max((cell_len(f"{row.text} {row.note}") for row in rows), default=0)
