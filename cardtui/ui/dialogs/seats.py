"""The dialog that gives each seat a name, and a person or a computer's level."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.widgets import Input, Static

from cardtui.engine import PLAYER, Unreadable, Value
from cardtui.engine.errors import quoted
from cardtui.engine.words import capitalised
from cardtui.games import Game
from cardtui.play.setup import Setup
from cardtui.settings.names import LONGEST_NAME, read_name
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.widgets.field_list import Field, FieldList
from cardtui.ui.widgets.house_rules import level_option
from cardtui.ui.widgets.row_list import Row, RowList, heading
from cardtui.ui.widgets.text import inked

_PERSON = "a person"
_INSTRUCTIONS = "← → change a level. They play in this order."
_INSTRUCTIONS_FOR_PEOPLE = "← → choose a level, or a person at this keyboard."


class SeatsDialog(Dialog[Setup]):
    """The changes are kept however the dialog is closed."""

    AUTO_FOCUS = "FieldList"
    closes_on_a_click_outside = False

    def __init__(self, context: Context, game: Game[Any], setup: Setup) -> None:
        super().__init__(context)
        self._game, self._setup, self._rules = game, setup, game.rules(setup.options)
        self._seats = list(setup.seats(self._rules))
        self._naming = 0
        """The index of the seat whose name is being typed."""
        self._instructions = inked(_INSTRUCTIONS_FOR_PEOPLE if game.is_multiplayer else _INSTRUCTIONS, "muted")
        self._form, self._about = FieldList(context, self._rows()), Static(self._instructions, classes="note")
        self._input = Input(max_length=2 * LONGEST_NAME, compact=True)
        self._input.cursor_blink = self._input.display = False

    def _rows(self) -> Iterator[Field | Row]:
        levels = level_option(self._game)
        choices = levels._replace(choices=(*levels.choices, _PERSON)) if self._game.is_multiplayer else levels
        width = max(len(str(choice)) for choice in choices.choices)
        for n in range(1, len(self._seats)):
            label = f"{self._name_of(n)}, the computer" if self._seats[n].bot else self._name_of(n)
            yield Field(label, choices, partial(self._level_of, n), partial(self._set_level, n), str, width)
            yield Row(f"  Rename {self._name_of(n)}", id=str(n))
        if self._game.is_multiplayer:
            yield Row(f"Your name among people: {self._name_of(0)}", id="0")
        yield heading("")
        yield Row("Done", self.context.keymap().first("cancel"), id="done")

    def _name_of(self, n: int) -> str:
        seat = self._seats[n]
        return seat.name or (self._rules.seat_name(PLAYER + n) if seat.bot else f"Player {PLAYER + n}")

    def _level_of(self, n: int) -> Value:
        return self._seats[n].level or _PERSON

    def _set_level(self, n: int, level: Value) -> None:
        is_bot = level != _PERSON
        self._seats[n] = self._seats[n]._replace(bot=is_bot, level=str(level) if is_bot else "")
        self._form.show_entries(self._rows())

    def compose(self) -> ComposeResult:
        with self.frame("The seats"):
            yield from (self._form, self._about, self._input)

    async def action_dismiss(self, result: Setup | None = None) -> None:
        if self._input.display:
            self._stop_naming()
        else:
            self._finish()

    def _finish(self) -> None:
        named = (seat if seat.bot else seat._replace(name=self._name_of(n)) for n, seat in enumerate(self._seats))
        self.dismiss(self._setup.with_seats(tuple(named)))

    def on_option_list_option_selected(self, event: RowList.OptionSelected) -> None:
        if event.option_id == "done":
            self._finish()
            return
        self._naming = int(str(event.option_id))
        self._input.value, self._input.display = self._seats[self._naming].name, True
        self._input.placeholder = self._name_of(self._naming)
        self._about.update(inked("Type a name, and press Enter:", "accent"))
        self.set_focus(self._input)

    def on_input_submitted(self) -> None:
        opponents = sum(seat.bot for seat in self._seats)
        others = [
            self._name_of(n) for n, seat in enumerate(self._seats) if n != self._naming and (seat.name or not seat.bot)
        ]
        try:
            name = read_name(self._input.value)
            if name and name.casefold() in map(str.casefold, (*others, *self._setup.names[opponents:])):
                raise Unreadable(f"two cannot both be called {quoted(name)}")
        except Unreadable as error:
            self._about.update(inked(f"{capitalised(str(error))}.", "bad"))
            return
        self._seats[self._naming] = self._seats[self._naming]._replace(name=name)
        self._form.show_entries(self._rows())
        self._stop_naming()

    def _stop_naming(self) -> None:
        self._input.display = False
        self._about.update(self._instructions)
        self.set_focus(self._form)
