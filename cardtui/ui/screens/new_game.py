"""Choosing the opponents and the house rules of a new game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from cardtui.engine import Value
from cardtui.games import Game
from cardtui.ui.bindings import bound
from cardtui.ui.context import Context
from cardtui.ui.screens.dialog import Dialog
from cardtui.ui.widgets.choices import Form, heading, row
from cardtui.ui.widgets.house_rules import choosable, fields_for
from cardtui.ui.widgets.text import inked


class NewGameScreen(Dialog[dict[str, Value]]):
    """Its result has the house rules and, for a game with opponents, their `level`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "deal"),
        bound("next-area", "other_area"),
        bound("previous-area", "other_area"),
    ]

    def __init__(self, context: Context, game: Game[Any], values: Mapping[str, Value], warning: str) -> None:
        super().__init__(context)
        self._game, self._warning = game, warning
        self._values = {rule.name: values[rule.name] for rule in choosable(game)}
        self._about = Static(classes="about")
        self._form = Form(
            [
                *fields_for(game, self._values.__getitem__, self._values.__setitem__),
                heading(""),
                *(row(f"Use the {name.title()} rules", id=f"preset {name}") for name in game.rules.presets),
                row("Give it up and deal" if warning else "Deal", "y", id="deal"),
                row("Cancel", context.keymap().first("cancel"), id="cancel"),
            ]
        )
        self._safe_row = self._form.get_option_index("cancel" if warning else "deal")
        self._form.highlighted = self._safe_row

    def compose(self) -> ComposeResult:
        self._explain()
        with self.frame(f"New game of {self._game.title}"):
            if self._warning:
                yield Static(inked(self._warning, "bad"), classes="said")
            yield self._form
            yield self._about

    @on(Form.OptionHighlighted)
    def _explain(self) -> None:
        field = self._form.field
        self._about.update(inked(field.about if field else "↑ ↓ choose a row, ← → change it.", "muted"), layout=False)

    def on_option_list_option_selected(self, event: Form.OptionSelected) -> None:
        if event.option_id == "deal":
            self.action_deal()
        elif event.option_id == "cancel":
            self.dismiss()
        else:
            self._values.update(self._game.rules.presets[str(event.option_id).removeprefix("preset ")])
            self._form.show_values()

    def action_other_area(self) -> None:
        self._form.highlighted = self._safe_row if self._form.field else 0

    def action_deal(self) -> None:
        self.dismiss(self._values)
