"""The base class of dialogs with groups of fields, which stand in two columns where the window is wide enough."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

from rich.cells import cell_len
from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalGroup
from textual.css.styles import RulesMap
from textual.geometry import Region
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widget import Widget
from textual.widgets import Static
from textual.widgets.option_list import Option

from cardtui.games import Game
from cardtui.ui.art.canvas import wrap
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.input.bindings import bound
from cardtui.ui.widgets.choices import Field, Form, heading, row
from cardtui.ui.widgets.text import Justified, inked, lines

T = TypeVar("T")
Row = Field | Option

_USUAL_WIDTH = 66
_FRAME, _ROW_PADDING = 4, 3
_FIXED_ROWS = 6
"""The rows of the border, of the help and of the gaps around the fields."""


class Group(NamedTuple):
    title: str
    rows: Sequence[Row]


def house_rules_group(game: Game[Any], fields: Mapping[str, Field]) -> Group:
    """The dialog needs an `action_preset`, which is given the name of one of the game's sets of rules."""
    presets = (row(f"Use the {name.title()} rules", id=f"preset({name!r})") for name in game.rules.presets)
    return Group("House rules", [*fields.values(), *presets])


class _Heading(Visual):
    """A group's title, with a line to the end of the row."""

    def __init__(self, title: str) -> None:
        self._title = inked(f"{title} ", "accent title")

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        line = self._title + inked("─" * (width - self._title.cell_length), "place")
        return line.render_strips(width, 1, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return self._title.cell_length

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 1


class FormPart(Form):
    """One of a dialog's lists. The arrows and the pointer go on from one to the next, as if they were one."""

    def on_mouse_move(self, event: events.MouseMove) -> None:
        index = event.style.meta.get("option")
        if index is not None and not self.options[index].disabled:
            self.screen.set_focus(self)

    def action_cursor_down(self) -> None:
        if self.highlighted != self.option_count - 1:
            super().action_cursor_down()
        elif isinstance(following := self.screen.focus_next(), FormPart):
            following.action_first()

    def action_cursor_up(self) -> None:
        before = self.highlighted or 0
        if not all(option.disabled for option in self.options[:before]):
            super().action_cursor_up()
        elif isinstance(previous := self.screen.focus_previous(), FormPart):
            previous.action_last()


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
        self._follows_pointer = False
        """While the pointer chooses the rows, they must not scroll away under it."""
        self._frame = self.frame(title)
        self._warning, self._about = Static(classes="warning"), Static(classes="about")
        columns = self._column_rows()
        self._columns, self._widths = [FormPart(rows) for rows in columns], [_width_of(rows) for rows in columns]
        self._fields = VerticalGroup(*self._columns, classes="fields")
        self._actions = FormPart(self.actions(), id="actions")
        for column in self._columns:
            column.action_first()
        self._actions.highlighted = self._actions.get_option_index(chosen)
        self._about.update(inked(self._actions.about, "muted"))
        self._fit()

    def groups(self) -> list[Group]:
        """The fields. If there are several groups, the last has the second column."""
        raise NotImplementedError

    def actions(self) -> list[Option]:
        raise NotImplementedError

    def warning(self) -> str:
        return ""

    def _column_rows(self) -> list[list[Row]]:
        *first, last = (group for group in self.groups() if group.rows)
        return [_rows_of(groups) for groups in (first, [last]) if groups]

    def compose(self) -> ComposeResult:
        with self._frame:
            yield from (self._warning, self._fields, self._about, self._actions)

    def on_resize(self) -> None:
        self._fit()
        self.call_after_refresh(self._follow_chosen_row)

    def _fit(self) -> None:
        """Choose the columns for the window's width, and give the fields the rows that the rest leaves."""
        window, wide = self.app.size, sum(self._widths) + _FRAME
        side_by_side = len(self._columns) > 1 and wide <= window.width
        self._frame.styles.width = width = min(window.width, max(wide * side_by_side, _USUAL_WIDTH))
        warning = wrap(self.warning(), width - _FRAME - _ROW_PADDING) if self.warning() else []
        if (text := lines(*(inked(line, "bad") for line in warning))) != self._warning.content:
            self._warning.update(text)
        self._warning.display = bool(warning)
        self._fields.styles.max_height = max(1, window.height - _FIXED_ROWS - len(warning) - self._actions.option_count)
        self._fields.set_class(side_by_side, "-side-by-side")
        for column, share in zip(self._columns, self._widths, strict=True):
            column.styles.width = f"{share}fr" if side_by_side else "1fr"

    def show(self) -> None:
        """Bring the rows and the warning up to date."""
        for column, rows in zip(self._columns, self._column_rows(), strict=True):
            column.show_rows(rows)
        self._actions.show_rows(self.actions())
        self._fit()

    def set_focus(self, widget: Widget | None, scroll_visible: bool = True, from_app_focus: bool = False) -> None:
        """Textual would scroll to the top of a list, and not to its chosen row."""
        super().set_focus(widget, False, from_app_focus)

    @on(events.MouseMove)
    @on(events.MouseDown)
    def _note_pointer(self) -> None:
        self._follows_pointer = True

    def on_key(self) -> None:
        self._follows_pointer = False

    def on_form_changed(self) -> None:
        self.show()

    def on_descendant_focus(self) -> None:
        self._follow_chosen_row()

    def on_option_list_option_highlighted(self) -> None:
        self._follow_chosen_row()

    def _follow_chosen_row(self) -> None:
        if not isinstance(part := self.focused, FormPart):
            return
        if (about := inked(part.about, "muted")) != self._about.content:
            self._about.update(about, layout=False)
        if part is not self._actions and self._fields.max_scroll_y and not self._follows_pointer:
            # The row above comes into view too, because it may be a heading.
            y = part.virtual_region.y + (part.highlighted or 0)
            self._fields.scroll_to_region(Region(0, y - 1, 1, 2), immediate=True)

    async def on_option_list_option_selected(self, event: Form.OptionSelected) -> None:
        await self.run_action(str(event.option_id))


def _rows_of(groups: Sequence[Group]) -> list[Row]:
    """A column's rows, in which the values have just the room that the longest needs."""
    fields = [each for group in groups for each in group.rows if isinstance(each, Field)]
    words = (field.words(value) for field in fields for value in (field.get(), *field.rule.choices))
    width = 1 + max(map(cell_len, words), default=0)
    rows: list[Row] = []
    for group in groups:
        rows += [heading(""), Option(_Heading(group.title), disabled=True)]
        rows += [each._replace(value_width=width) if isinstance(each, Field) else each for each in group.rows]
    return rows[1:]


def _width_of(rows: Sequence[Row]) -> int:
    prompts = (each.prompt() if isinstance(each, Field) else each.prompt for each in rows)
    return _ROW_PADDING + max(prompt.get_optimal_width({}, 0) for prompt in prompts if isinstance(prompt, Justified))
