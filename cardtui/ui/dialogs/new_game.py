"""The dialog for the opponents, the house rules, the rounds and the difficulty of a new game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from cardtui.play.replies import Reply, SetupForm
from cardtui.play.setup import Setup
from cardtui.ui.context import Context
from cardtui.ui.dialogs.form import FormDialog, Group, house_rules_group
from cardtui.ui.dialogs.seats import SeatsDialog
from cardtui.ui.input.bindings import bound
from cardtui.ui.widgets.house_rules import fields_for
from cardtui.ui.widgets.row_list import Row


class NewGameDialog(FormDialog[Callable[[], Reply]]):
    """The dialog's result is a function that starts the chosen game."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "deal"),
        bound("deal", "deal(True)"),
        bound("restart", "restart"),
    ]

    def __init__(self, context: Context, request: SetupForm) -> None:
        self._request, self._game, self._setup = request, request.game, request.setup
        self._among_people = self._setup.is_among_people(self._game)
        self._given_up = request.warning(self._setup)
        super().__init__(context, f"New game of {self._game.title}", "dismiss" if self._given_up else "deal")

    def groups(self) -> list[Group]:
        fields = {field.rule.name: field for field in fields_for(self._game, lambda: self._setup, self._set)}
        seats = [fields.pop(name) for name in ("players", "level") if name in fields]
        names = [Row(self._seats_label(), id="seats")] if self._game.levels else []
        deals = [fields.pop(name) for name in ("difficulty", "rounds") if name in fields]
        title = "Deals" if self._game.has_difficulty else "Match"
        return [Group("Seats", [*seats, *names]), Group(title, deals), house_rules_group(self._game, fields)]

    def actions(self) -> list[Row]:
        key = self.context.keymap().first
        return [
            Row("Give it up and deal" if self.warning() else "Deal", "y", id="deal"),
            Row("Choose a deal by number", key("deal"), id="deal(True)"),
            *([Row("Restart this deal", key("restart"), id="restart")] if self._request.restart else []),
            Row("Cancel", key("cancel"), id="dismiss"),
        ]

    def warning(self) -> str:
        # Finding the warning may replay a saved game, so it is asked for again only when it can have changed.
        if self._among_people != self._setup.is_among_people(self._game):
            self._among_people, self._given_up = not self._among_people, self._request.warning(self._setup)
        return self._given_up

    def _seats_label(self) -> str:
        if not self._setup.is_among_people(self._game):
            return "Add people, or name seats" if self._game.is_multiplayer else "Names and levels"
        seats = self._setup.seats(self._game.rules(self._setup.options))
        return f"{sum(not seat.bot for seat in seats)} people at this keyboard"

    def _set(self, setup: Setup) -> None:
        self._setup = setup

    def _take(self, setup: Setup | None) -> None:
        self._setup = setup or self._setup
        self.show()

    def action_preset(self, name: str) -> None:
        self._take(self._setup._replace(options={**self._setup.options, **self._game.rules.presets[name]}))

    def action_seats(self) -> None:
        self.app.push_screen(SeatsDialog(self.context, self._game, self._setup), self._take)

    def action_restart(self) -> None:
        if self._request.restart:
            self.dismiss(self._request.restart)

    def action_deal(self, by_number: bool = False) -> None:
        self._setup.prefer(self._game, self.context.settings)
        self.context.settings_changed()
        self.dismiss(partial(self._request.ask_for_number if by_number else self._request.deal, self._setup))
