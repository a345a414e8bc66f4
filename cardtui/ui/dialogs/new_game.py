"""The dialog for the opponents, the house rules and the rounds of a new game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static
from textual.widgets.option_list import Option

from cardtui.engine import Value
from cardtui.engine.words import listed
from cardtui.play.replies import Reply, SetupForm
from cardtui.play.setup import Setup
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.dialogs.seats import SeatsDialog
from cardtui.ui.input.bindings import bound
from cardtui.ui.widgets.choices import Form, heading, row
from cardtui.ui.widgets.house_rules import fields_for, with_value
from cardtui.ui.widgets.text import inked


def _deal_row(warning: str) -> Option:
    return row("Give it up and deal" if warning else "Deal", "y", id="deal")


class NewGameDialog(Dialog[Callable[[], Reply]]):
    """The dialog's result is a function that starts the chosen game."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "deal"),
        bound("deal", "deal(True)"),
        bound("restart", "restart"),
        bound("next-area", "other_area"),
        bound("previous-area", "other_area"),
    ]

    def __init__(self, context: Context, request: SetupForm) -> None:
        super().__init__(context)
        self._request = request
        self._game, self._setup = game, setup = request.game, request.setup
        self._among_people, warning = setup.is_among_people(game), request.warning(setup)
        self._warning = Static(inked(warning, "bad"), classes="message")
        self._warning.display = bool(warning)
        self._about, key = Static(classes="about"), context.keymap().first
        self._form = Form(
            [
                *fields_for(game, lambda: self._setup, self._set),
                *(row(f"Use the {name.title()} rules", id=f"preset({name!r})") for name in game.rules.presets),
                *([row(self._seats_label(), id="seats")] if game.levels else []),
                heading(""),
                _deal_row(warning),
                row("Choose a deal by number", key("deal"), id="deal(True)"),
                *([row("Restart this deal", key("restart"), id="restart")] if request.restart else []),
                row("Cancel", key("cancel"), id="dismiss"),
            ]
        )
        self._safe_row = self._form.get_option_index("dismiss" if warning else "deal")
        self._form.highlighted = self._safe_row

    def _set(self, name: str, value: Value) -> None:
        self._take(with_value(self._setup, name, value))

    def _seats_label(self) -> str:
        if not self._among_people:
            return "Seats: add people, or name the opponents" if self._game.has_matches else "Seats: names and levels"
        seats = self._setup.seats(self._game.rules(self._setup.options))
        return f"Seats: {listed(seat.name for seat in seats if not seat.bot)}"

    def _take(self, setup: Setup | None) -> None:
        self._setup = setup or self._setup
        if self._among_people != self._setup.is_among_people(self._game):
            self._among_people, warning = not self._among_people, self._request.warning(self._setup)
            self._warning.update(inked(warning, "bad"))
            self._warning.display = bool(warning)
            self._form.replace_option_prompt("deal", _deal_row(warning).prompt)
        if self._game.levels:
            self._form.replace_option_prompt("seats", row(self._seats_label()).prompt)
        self._form.show_values()

    def compose(self) -> ComposeResult:
        self._explain()
        with self.frame(f"New game of {self._game.title}"):
            yield self._warning
            yield self._form
            yield self._about

    @on(Form.OptionHighlighted)
    def _explain(self) -> None:
        self._about.update(inked(self._form.about, "muted"), layout=False)

    async def on_option_list_option_selected(self, event: Form.OptionSelected) -> None:
        # A row's id is the action that it runs.
        await self.run_action(str(event.option_id))

    def action_preset(self, name: str) -> None:
        self._take(self._setup._replace(options={**self._setup.options, **self._game.rules.presets[name]}))

    def action_seats(self) -> None:
        self.app.push_screen(SeatsDialog(self.context, self._game, self._setup), self._take)

    def action_other_area(self) -> None:
        self._form.highlighted = self._safe_row if self._form.field else 0

    def action_restart(self) -> None:
        if self._request.restart:
            self.dismiss(self._request.restart)

    def action_deal(self, by_number: bool = False) -> None:
        self._setup.prefer(self._game, self.context.settings)
        self.context.settings_changed()
        self.dismiss(partial(self._request.ask_for_number if by_number else self._request.deal, self._setup))
