"""What belongs to one player's app. Several apps in one process share none of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui.games import Game
from cardtui.play.keymap import Keymap
from cardtui.play.scheduler import Scheduler
from cardtui.settings.settings import Settings
from cardtui.store.store import Store
from cardtui.terminal.abilities import Abilities
from cardtui.ui.art.themes import Inks

if TYPE_CHECKING:
    from cardtui.server.lobby.visit import Visit


class Click(NamedTuple):
    double: bool = False
    """The second press, or its release, of a double-click."""
    early: bool = False
    """Made while the player was still waiting for their turn."""


class Context:
    def __init__(
        self, settings: Settings, store: Store, abilities: Abilities, scheduler: Scheduler, visit: Visit | None = None
    ) -> None:
        self.settings, self.store, self.abilities, self.scheduler = settings, store, abilities, scheduler
        self.visit = visit
        """On a server."""
        self.on_settings: Callable[[], object] = lambda: None
        self.on_notice: Callable[[], object] = lambda: None
        self.wake: Callable[[], object] = lambda: None
        """To be called when input that a screen was holding back may go on."""
        self.forget_input: Callable[[], object] = lambda: None
        """Drops the keys and clicks that are still waiting."""
        self.click = Click()
        """About the mouse event that is being handled."""
        self._notices: list[str] = []
        self._problems_told = 0
        self._keymaps: dict[Game[Any] | None, Keymap] = {}
        scheduler.on_trouble = self.tell
        self._read_settings()

    def _read_settings(self) -> None:
        settings, colours = self.settings, self.abilities.colours
        self.inks = Inks(settings.theme, colours, settings.four_colour)
        self.ascii = settings.ascii or not self.abilities.unicode
        self.plain = self.ascii or colours < 256
        """Court cards are drawn in letters, not painted in blocks."""
        self._keymaps.clear()

    def keymap(self, game: Game[Any] | None = None) -> Keymap:
        """The keys at this game's table, or those that all share."""
        if game not in self._keymaps:
            self._keymaps[game] = Keymap(self.settings.keys_in(game))
        return self._keymaps[game]

    def settings_changed(self) -> None:
        """Put them into effect, and write them to the file."""
        self._read_settings()
        self.on_settings()
        self.scheduler.in_background(self.settings.save, self._saved)

    def _saved(self, problem: str | None) -> None:
        if problem:
            self.tell(problem)

    def tell(self, notice: str) -> None:
        self._notices.append(notice)
        self.on_notice()

    def take_notices(self) -> list[str]:
        """What the player has yet to be told. Each is given once."""
        notices, self._notices = self._notices, []
        problems = self.settings.problems[self._problems_told :]
        self._problems_told += len(problems)
        return problems + notices + self.store.notices()
