"""The screen on which a visitor watches a friend who plays alone."""

from __future__ import annotations

from datetime import date

from textual import events

from cardtui.play.daily import days_of, today
from cardtui.play.live_replay import LiveReplay
from cardtui.play.table import Table
from cardtui.server.lobby.solo import SoloPlay
from cardtui.server.lobby.visitors import LobbyRefusal, Visitor
from cardtui.ui.context import Context
from cardtui.ui.screens.review import ReviewScreen


class WatchingScreen(ReviewScreen):
    def __init__(self, context: Context, watcher: Visitor, friend: SoloPlay) -> None:
        """Raises `LobbyRefusal` if the friend's game may not be watched."""
        self._watcher, self._friend = watcher, friend
        self._live = LiveReplay(_table_to_watch(context, friend), friend.visitor.name)
        super().__init__(context, self._live)
        friend.add_watcher(watcher, self._game_changed)

    def on_unmount(self) -> None:
        self._friend.remove_watcher(self._game_changed)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self._game_changed()

    def _game_changed(self) -> None:
        self.context.scheduler.soon(self._follow)

    def _follow(self) -> None:
        if self not in self.app.screen_stack:
            return
        if self._friend.watchable_table is self._live.source:
            self._live.catch_up()
            self.go_to(self._live.at)
        elif self.is_active:
            self._go_on_to_next_game()

    def _go_on_to_next_game(self) -> None:
        self._friend.remove_watcher(self._game_changed)
        try:
            self.app.switch_screen(WatchingScreen(self.context, self._watcher, self._friend))
        except LobbyRefusal as refusal:
            self.app.pop_screen()
            self.context.tell(str(refusal))


def _table_to_watch(context: Context, friend: SoloPlay) -> Table:
    name = friend.visitor.name
    if not (table := friend.watchable_table):
        raise LobbyRefusal(f"{name} has no game that you may watch just now.")
    day, is_puzzle = table.info.daily or _today_if_its_deal(table), bool(table.info.puzzle)
    if day and day not in days_of(context.store, table.game, is_puzzle).done:
        raise LobbyRefusal(f"{name} is playing a daily deal, which you can watch once you have finished it yourself.")
    return table


def _today_if_its_deal(table: Table) -> str:
    """Today's deal can also be played by its number. For a game from a file, finding that number may take seconds."""
    game, match = table.game, table.match
    is_todays = not game.is_own and match.deal == game.deal_of_the_day(match.rules, date.fromisoformat(today()))
    return today() if is_todays else ""
