"""The dialog for the rules and the seats of a shared table."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from textual.binding import Binding, BindingType

from cardtui.engine import Option, Value
from cardtui.engine.options import in_words
from cardtui.play.bots import PACES
from cardtui.play.setup import Setup
from cardtui.server.lobby.table_options import TableOptions
from cardtui.ui.context import Context
from cardtui.ui.dialogs.form import FormDialog, Group, house_rules_group
from cardtui.ui.widgets.field_list import Field
from cardtui.ui.widgets.house_rules import fields_for
from cardtui.ui.widgets.row_list import Row

_SWITCH = (True, False)
_LIMIT = Option("turn_limit", 0, (0, 30, 60, 120, 300), "when the time is up, the computer plays that turn")
_LISTED = Option("listed", True, _SWITCH, "an unlisted table is found only by its code")
_HINTS = Option("hints", False, _SWITCH, "whether the players may ask the coach; such games are not rated")
_PACE = Option("pace", "steady", tuple(PACES), "how fast the computer plays")


class OpenTableDialog(FormDialog[TableOptions]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("y", "open")]

    def __init__(self, context: Context, options: TableOptions, verb: str = "Open the table") -> None:
        self._options, self._verb = options, verb
        super().__init__(context, f"A table for {options.game.title}", "open")

    def groups(self) -> list[Group]:
        game = self._options.game
        fields = {field.rule.name: field for field in fields_for(game, lambda: self._options.setup, self._set_setup)}
        computers = Option("computers", 0, tuple(range(self._options.rules.seats)), "the other seats wait for people")
        seats = [
            *([fields.pop("players")] if "players" in fields else []),
            self._field("Computer players", computers),
            fields.pop("level")._replace(label="Their level"),
            self._field("Their pace", _PACE),
        ]
        table = [
            fields.pop("rounds"),
            self._field("Time for a turn", _LIMIT, lambda seconds: f"{seconds} s" if seconds else "no limit"),
            self._field("Hints", _HINTS),
            self._field("Listed in the menu", _LISTED),
        ]
        return [Group("Seats", seats), Group("Table", table), house_rules_group(game, fields)]

    def actions(self) -> list[Row]:
        cancel = Row("Cancel", self.context.keymap().first("cancel"), id="dismiss")
        return [Row(self._verb, "y", id="open"), cancel]

    def _field(self, label: str, rule: Option, words: Callable[[Value], str] = in_words) -> Field:
        return Field(label, rule, lambda: getattr(self._options, rule.name), partial(self._set, rule.name), words)

    def _set(self, name: str, value: Any) -> None:
        self._options = self._options._replace(**{name: value})

    def _set_setup(self, setup: Setup) -> None:
        self._set("setup", setup)
        self._set("computers", min(self._options.computers, self._options.rules.seats - 1))

    def action_preset(self, preset: str) -> None:
        setup = self._options.setup
        self._set_setup(setup._replace(options={**setup.options, **self._options.game.rules.presets[preset]}))
        self.show()

    def action_open(self) -> None:
        self.dismiss(self._options)
