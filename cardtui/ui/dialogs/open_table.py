"""The dialog for the rules and the seats of a shared table."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static
from textual.widgets.option_list import Option

from cardtui.engine import Option as Rule
from cardtui.engine import Value
from cardtui.engine.options import in_words
from cardtui.play.bots import PACES
from cardtui.server.lobby.table_options import TableOptions
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.widgets.choices import Field, Form, heading, row
from cardtui.ui.widgets.house_rules import fields_for, with_value
from cardtui.ui.widgets.text import inked

_SWITCH = (True, False)
_LIMIT = Rule("turn_limit", 0, (0, 30, 60, 120, 300), "when the time is up, the computer plays that turn")
_LISTED = Rule("listed", True, _SWITCH, "an unlisted table is found only by its code")
_HINTS = Rule("hints", False, _SWITCH, "whether the players may ask the coach")
_PACE = Rule("pace", "steady", tuple(PACES), "how fast the computer plays")


class OpenTableDialog(Dialog[TableOptions]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("y", "open")]

    def __init__(self, context: Context, options: TableOptions) -> None:
        super().__init__(context)
        self._options, self._about = options, Static(classes="about")
        self._form = Form(self._rows())
        self._form.highlighted = self._form.get_option_index("open")

    def _rows(self) -> Iterator[Field | Option]:
        game, seats = self._options.game, self._options.rules.seats
        level, *rules = fields_for(game, lambda: self._options.setup, self._set_rule)
        computers = Rule("computers", 0, tuple(range(seats)), "the other seats wait for people")
        yield from rules
        yield from (row(f"Use the {name.title()} rules", id=f"preset({name!r})") for name in game.rules.presets)
        yield self._field("Seats for the computer", computers)
        yield level._replace(label="Its level")
        yield self._field("Its pace", _PACE)
        yield self._field("Time for a turn", _LIMIT, lambda seconds: f"{seconds} s" if seconds else "no limit")
        yield self._field("Hints", _HINTS)
        yield self._field("Listed in the menu", _LISTED)
        yield heading("")
        yield row("Open the table", "y", id="open")
        yield row("Cancel", self.context.keymap().first("cancel"), id="dismiss")

    def _field(self, label: str, rule: Rule, words: Callable[[Value], str] = in_words) -> Field:
        return Field(label, rule, lambda: getattr(self._options, rule.name), partial(self._set, rule.name), words)

    def _set(self, name: str, value: Any) -> None:
        self._options = self._options._replace(**{name: value})

    def _set_rule(self, name: str, value: Value) -> None:
        self._set("setup", with_value(self._options.setup, name, value))
        if name == "players":
            self._set("computers", min(self._options.computers, self._options.rules.seats - 1))
            self._form.show_rows(self._rows())

    def compose(self) -> ComposeResult:
        self._explain()
        with self.frame(f"A table for {self._options.game.title}"):
            yield from (self._form, self._about)

    @on(Form.OptionHighlighted)
    def _explain(self) -> None:
        self._about.update(inked(self._form.about, "muted"), layout=False)

    async def on_option_list_option_selected(self, event: Form.OptionSelected) -> None:
        # A row's id is the action that it runs.
        await self.run_action(str(event.option_id))

    def action_preset(self, preset: str) -> None:
        for name, value in self._options.game.rules.presets[preset].items():
            self._set_rule(name, value)
        self._form.show_values()

    def action_open(self) -> None:
        self.dismiss(self._options)
