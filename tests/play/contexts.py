"""Makes contexts, dealers and controllers for tests that need no front end."""

from datetime import datetime
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from cardtui import games
from cardtui.play import daily
from cardtui.play.context import PlayContext
from cardtui.play.controller import Controller
from cardtui.play.deal_search import DealSearch
from cardtui.play.dealer import Dealer
from cardtui.play.keymap import all_bindable_actions, keymap_for
from cardtui.play.request import Request
from cardtui.play.winnable_deals import WinnableDeals
from cardtui.settings.settings import Settings
from cardtui.store.store import Store
from tests.play.manual_scheduler import ManualScheduler


def default_settings():
    return Settings(Path("settings.toml"))


def open_home(home, settings="", remote=False, store_timeout=10):
    """Open the store and the settings in a player's folder. If `settings` are given, they replace the file."""
    home.mkdir(exist_ok=True)
    if settings:
        (home / "settings.toml").write_text(settings, encoding="utf-8")
    return Store(home, store_timeout), Settings.load(home / "settings.toml", remote)


def request_for(game, record=None, **asked):
    """The request that a command line would make. `record` is the JSON of a file to open."""
    record = record and games.read_record({"game": game, **record})
    return Request(game and games.find(game).name, record=record, **asked)


def on_day(moment):
    """A context manager in which the daily deal takes it to be this date and time."""
    return patch.object(daily, "datetime", wraps=datetime, **{"now.return_value": datetime.fromisoformat(moment)})


def deals_for(store, clock):
    return WinnableDeals(store, clock, DealSearch(clock.coaches))


def dealer_for(store, clock=None):
    clock = clock or ManualScheduler()
    return Dealer(store, default_settings(), clock, deals_for(store, clock))


def context_for(store, clock=None, line_by_line=False, settings=None):
    clock = clock or ManualScheduler()
    return PlayContext(settings or default_settings(), store, clock, deals_for(store, clock), line_by_line)


def controller_of(table, seat=None):
    """A controller that makes no move by itself, and has no store of its own but for empty flags and no history."""
    store = SimpleNamespace(flag=lambda name: "", unassisted_streak=lambda game: 0)
    store.read_history, store.is_answering = lambda game, question: 0, False
    return Controller(context_for(store, line_by_line=True), table, table.owner if seat is None else seat)


def keys_of(settings):
    """The keys of every action of every game."""
    keys = {}
    for name in games.names():
        keys |= keymap_for(settings, games.find(name)).keys
    assert keys.keys() == all_bindable_actions().keys()
    return keys


class GameQueries:
    """Short ways to ask about the game, for a test driver that has a `controller` and a `store`."""

    @property
    def info(self):
        return self.controller.info

    @property
    def match(self):
        return self.controller.table.match

    @property
    def moves(self):
        return [str(move) for move in self.match.moves]

    def pile(self, name):
        return " ".join(card.code for card in self.match.state[name])

    def results(self, game):
        """For each finished game, the oldest first: its result, and whether it was assisted."""
        return [(result.result, result.assisted) for result in self.store.results(game)]


def starter(driver_class, folder):
    """The body of a fixture that starts drivers and later closes them. They share a home unless they name another."""
    drivers = []

    def start(game=None, home="home", **options):
        drivers.append(driver_class(folder / home, game, **options))
        return drivers[-1]

    start.folder = folder
    yield start
    for driver in drivers:
        driver.leave()
