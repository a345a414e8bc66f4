"""Controllers and dealers for tests that need no front end."""

from pathlib import Path

from cardtui import games
from cardtui.play.context import PlayContext
from cardtui.play.controller import Controller
from cardtui.play.deal_search import DealSearch
from cardtui.play.dealer import Dealer
from cardtui.play.keymap import all_bindable_actions, keymap_for
from cardtui.play.winnable_deals import WinnableDeals
from cardtui.settings.settings import Settings
from tests.play.manual_scheduler import ManualScheduler


def default_settings():
    return Settings(Path("settings.toml"))


def deals_for(store, clock):
    return WinnableDeals(store, clock, DealSearch(clock.coaches))


def dealer_for(store, clock=None):
    clock = clock or ManualScheduler()
    return Dealer(store, default_settings(), clock, deals_for(store, clock))


def context_for(store, clock=None, line_by_line=False, settings=None):
    clock = clock or ManualScheduler()
    return PlayContext(settings or default_settings(), store, clock, deals_for(store, clock), line_by_line)


def controller_of(table, seat=None):
    """A controller that makes no move by itself, warns of nothing, and has no store of its own."""
    return Controller(context_for(None, line_by_line=True), table, table.owner if seat is None else seat)


def keys_of(settings):
    """The keys of every action of every game."""
    keys = {}
    for name in games.names():
        keys |= keymap_for(settings, games.find(name)).keys
    assert keys.keys() == all_bindable_actions().keys()
    return keys
