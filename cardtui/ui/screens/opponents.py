"""Giving each opponent a name and a level."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.widgets import Input, Static
from textual.widgets.option_list import Option

from cardtui.engine import PLAYER, Unreadable, Value
from cardtui.engine.words import capitalised
from cardtui.games import Game
from cardtui.store.opponents import LONGEST_NAME, read_names
from cardtui.table.setup import Setup
from cardtui.ui.context import Context
from cardtui.ui.screens.dialog import Dialog
from cardtui.ui.widgets.choices import Field, Form, heading, row
from cardtui.ui.widgets.house_rules import level_option
from cardtui.ui.widgets.text import inked

_GUIDE = "← → change a level. They play in this order."


class OpponentsScreen(Dialog[Setup]):
    """What has been changed stays so, however it is closed."""

    AUTO_FOCUS = "Form"
    closes_on_a_click_outside = False

    def __init__(self, context: Context, game: Game[Any], setup: Setup) -> None:
        super().__init__(context)
        self._game, self._setup, self._rules = game, setup, game.rules(setup.options)
        self._seats = list(setup.seats(self._rules)[1:])
        self._naming = 0
        self._form, self._about = Form(self._rows()), Static(inked(_GUIDE, "muted"), classes="note")
        self._input = Input(max_length=LONGEST_NAME, compact=True)
        self._input.cursor_blink = self._input.display = False

    def _rows(self) -> Iterator[Field | Option]:
        for n, seat in enumerate(self._seats):
            name = seat.name or self._rules.seat_name(PLAYER + 1 + n)
            yield Field(name, level_option(self._game), partial(self._level_of, n), partial(self._set_level, n), str)
            yield row(f"  Rename {name}", id=str(n))
        yield heading("")
        yield row("Done", self.context.keymap().first("cancel"), id="done")

    def _level_of(self, n: int) -> Value:
        return self._seats[n].level

    def _set_level(self, n: int, level: Value) -> None:
        self._seats[n] = self._seats[n]._replace(level=str(level))

    def compose(self) -> ComposeResult:
        with self.frame("The opponents"):
            yield from (self._form, self._about, self._input)

    async def action_dismiss(self, result: Setup | None = None) -> None:
        if self._input.display:
            self._stop_naming()
        else:
            self.dismiss(self._setup.with_opponents(tuple(self._seats)))

    def on_option_list_option_selected(self, event: Form.OptionSelected) -> None:
        if event.option_id == "done":
            self.dismiss(self._setup.with_opponents(tuple(self._seats)))
            return
        self._naming = int(str(event.option_id))
        self._input.value, self._input.display = self._seats[self._naming].name, True
        self._input.placeholder = self._rules.seat_name(PLAYER + 1 + self._naming)
        self._about.update(inked("Type a name, and press Enter:", "accent"))
        self.set_focus(self._input)

    def on_input_submitted(self) -> None:
        names = [seat.name for seat in self._seats]
        names[self._naming] = self._input.value
        try:
            name = read_names([*names, *self._setup.names[len(names) :]])[self._naming]
        except Unreadable as error:
            self._about.update(inked(f"{capitalised(str(error))}.", "bad"))
            return
        self._seats[self._naming] = self._seats[self._naming]._replace(name=name)
        self._form.show_rows(self._rows())
        self._stop_naming()

    def _stop_naming(self) -> None:
        self._input.display = False
        self._about.update(inked(_GUIDE, "muted"))
        self.set_focus(self._form)
