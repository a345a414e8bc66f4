"""Choosing the opponents, the house rules and the rounds of a new game."""

from __future__ import annotations

from typing import Any, ClassVar, NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from cardtui.engine import Value
from cardtui.games import Game
from cardtui.table.setup import Setup
from cardtui.ui import routes
from cardtui.ui.bindings import bound
from cardtui.ui.context import Context
from cardtui.ui.screens.dialog import Dialog
from cardtui.ui.widgets.choices import Form, heading, row
from cardtui.ui.widgets.house_rules import fields_for, with_value
from cardtui.ui.widgets.text import inked


class Decision(NamedTuple):
    setup: Setup
    way: str
    """`deal`, `number` or `restart`."""


class NewGameScreen(Dialog[Decision]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "choose('deal')"),
        bound("deal", "choose('number')"),
        bound("restart", "choose('restart')"),
        bound("next-area", "other_area"),
        bound("previous-area", "other_area"),
    ]

    def __init__(self, context: Context, game: Game[Any], setup: Setup, warning: str, can_restart: bool) -> None:
        super().__init__(context)
        self._game, self._setup, self._warning, self._can_restart = game, setup, warning, can_restart
        self._about, key = Static(classes="about"), context.keymap().first
        self._form = Form(
            [
                *fields_for(game, lambda: self._setup, self._set),
                *(row(f"Use the {name.title()} rules", id=f"preset {name}") for name in game.rules.presets),
                *([row("Each opponent's name and level", id="opponents")] if game.levels else []),
                heading(""),
                row("Give it up and deal" if warning else "Deal", "y", id="deal"),
                row("Choose a deal by number", key("deal"), id="number"),
                *([row("Restart this deal", key("restart"), id="restart")] if can_restart else []),
                row("Cancel", key("cancel"), id="cancel"),
            ]
        )
        self._safe_row = self._form.get_option_index("cancel" if warning else "deal")
        self._form.highlighted = self._safe_row

    def _set(self, name: str, value: Value) -> None:
        self._setup = with_value(self._setup, name, value)

    def _take(self, setup: Setup | None) -> None:
        self._setup = setup or self._setup
        self._form.show_values()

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
        kind, _, preset = str(event.option_id).partition(" ")
        if kind == "preset":
            self._take(self._setup._replace(options={**self._setup.options, **self._game.rules.presets[preset]}))
        elif kind == "opponents":
            self.post_message(routes.AskForOpponents(self._game, self._setup, self._take))
        elif kind == "cancel":
            self.dismiss()
        else:
            self.action_choose(kind)

    def action_other_area(self) -> None:
        self._form.highlighted = self._safe_row if self._form.field else 0

    def action_choose(self, way: str) -> None:
        if way != "restart" or self._can_restart:
            self.dismiss(Decision(self._setup, way))
