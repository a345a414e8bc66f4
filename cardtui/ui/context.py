"""The context holds what belongs to one player's app. Several apps in one process share none of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from cardtui.play.context import PlayContext
from cardtui.play.deal_search import DealSearch
from cardtui.play.keymap import Keymap, check_chosen_keys, keymap_for
from cardtui.play.winnable_deals import WinnableDeals
from cardtui.ui.art.faces import Deck
from cardtui.ui.art.themes import Inks
from cardtui.ui.input.typed_name import TypedName

if TYPE_CHECKING:
    from cardtui.engine import Rules
    from cardtui.games import Game
    from cardtui.play.replies import Reply
    from cardtui.play.scheduler import Scheduler
    from cardtui.server.lobby.visit import Visit
    from cardtui.settings.settings import Settings
    from cardtui.store.store import Store
    from cardtui.terminal.capabilities import Capabilities

_shared_inks = cache(Inks)
"""Visitors whose screens look alike share their inks, and with them every row that has been drawn."""


class Navigator(Protocol):
    """How a screen opens another. `ScreenNavigator` implements it, and so the screens need not import each other."""

    def open(self, reply: Reply, answered: Callable[[Reply], object] | None = None) -> None: ...
    def open_menu(self, game: Game[Any] | None = None) -> None: ...
    def open_help(self, game: Game[Any], rules: Rules[Any]) -> None: ...
    def open_overview(self, game: Game[Any]) -> None: ...
    def open_statistics(self, game: Game[Any]) -> None: ...
    def open_achievements(self, game: Game[Any]) -> None: ...
    def open_settings(self) -> None: ...


class Click(NamedTuple):
    double: bool = False
    """Whether this is the second press, or its release, of a double-click."""
    early: bool = False
    """Whether the click was made while the player was still waiting for their turn."""


class Context(PlayContext):
    navigator: Navigator

    def __init__(
        self,
        settings: Settings,
        store: Store,
        capabilities: Capabilities,
        scheduler: Scheduler,
        visit: Visit | None = None,
    ) -> None:
        """`visit` is None unless the player is a visitor to a server."""
        search = DealSearch(scheduler.coaches, in_child_process=not visit)
        super().__init__(settings, store, scheduler, WinnableDeals(store, scheduler, search))
        self.capabilities, self.visit = capabilities, visit
        self.on_settings: Callable[[], object] = lambda: None
        self.wake_input: Callable[[], object] = lambda: None
        """A screen calls this when the input that it was holding back may go on."""
        self.click = Click()
        """What is known about the mouse event that is being handled."""
        self.typed_name = TypedName(scheduler.now)
        self.tells_of_files = not visit  # A server's files are the host's concern.
        self._keymaps: dict[Game[Any] | None, Keymap] = {}
        check_chosen_keys(settings)
        self._read_settings()

    def _read_settings(self) -> None:
        settings, colours = self.settings, self.capabilities.colours
        self.inks = _shared_inks(settings.theme, colours, settings.four_colour, settings.dark_deck, settings.card_back)
        self.ascii = settings.ascii or not self.capabilities.unicode
        self.deck = Deck(line_art=self.ascii or colours < 256, back=settings.card_back, has_colours=colours > 0)
        self._keymaps.clear()

    def keymap(self, game: Game[Any] | None = None) -> Keymap:
        """The keys that all games share, with this game's own if one is given."""
        if game not in self._keymaps:
            self._keymaps[game] = keymap_for(self.settings, game)
        return self._keymaps[game]

    def settings_changed(self) -> None:
        """Put the settings into effect, and write them to their file."""
        self._read_settings()
        self.on_settings()
        self.scheduler.in_background(self.settings.save, self._saved)

    def _saved(self, problem: str | None) -> None:
        if problem:
            self.tell(problem)
