"""Which table a player who plays line by line is to sit at."""

from __future__ import annotations

import threading
from collections.abc import Callable

from cardtui import games
from cardtui.play.abandoning import LEFT_AS_WON, cost_of_leaving, cost_of_restarting, is_at_dead_end
from cardtui.play.daily import today
from cardtui.play.deal_search import DealSearch
from cardtui.play.dealer import Dealer
from cardtui.play.puzzles import Puzzles
from cardtui.play.request import Request
from cardtui.play.scheduler import Scheduler
from cardtui.play.table import Table
from cardtui.play.winnable_deals import SEARCHING, WinnableDeals
from cardtui.settings.settings import Settings
from cardtui.store.store import Store


def _think_on_a_thread(work: Callable[[], list[int]], done: Callable[[list[int]], object]) -> None:
    """The main thread waits for the player's next line, so `done` is called on the other thread too."""
    threading.Thread(target=lambda: done(work()), daemon=True).start()


class Tables:
    """Where a method gives None, the player stays where they are, and has been told why."""

    def __init__(
        self, request: Request, store: Store, settings: Settings, scheduler: Scheduler, say: Callable[[str], None]
    ) -> None:
        assert request.game
        self._request, self._game, self._store, self._say = request, games.find(request.game), store, say
        search = DealSearch(scheduler.coaches, in_child_process=True)
        self._dealer = Dealer(store, settings, scheduler, WinnableDeals(store, scheduler, search, _think_on_a_thread))
        self._setup = request.setup_for(self._game, settings)
        self._behind: Table | None = None
        """The saved game that has turned up while the player moved in its stand-in."""

    def close(self) -> None:
        self._dealer.winnable.stop()

    def first(self) -> Table:
        request, game, dealer = self._request, self._game, self._dealer
        if request.record:
            return dealer.open_record(game, request.record, self._setup.level)
        if request.puzzle:
            return self._puzzle(request.puzzle)
        if request.daily:
            return self._daily()
        if request.new or request.deal is not None:
            self._give_up()
            return self._deal(request.deal)
        table = dealer.resume(game)
        if table and not request.differs_from(table):
            self._setup = table.setup
            return table
        if table and not dealer.close_unplayed(table):
            self._say("This game was begun with other rules or opponents. To give it up, type new.")
            return table
        return self._deal_first()

    def new(self, table: Table, asked_twice: bool) -> Table | None:
        game, dealer = self._game, self._dealer
        if table.info.puzzle:
            return self._puzzle(Puzzles(self._store, game).following(table.info.puzzle))
        if table.awaits_next_round:
            return dealer.next_round(table)
        if is_at_dead_end(table):
            dealer.close(table)
            if table.info.counted and not table.info.daily:
                return self._deal()
            return dealer.resume(game) or self._deal_first()
        if table.info.daily == today():
            return dealer.resume(game) or self._deal_first()
        if table.info.daily:
            if self._warned(cost_of_leaving(table), asked_twice):
                return None
            dealer.close(table)
            return self._daily()
        at_stake, cost = dealer.at_stake(game, table), dealer.cost_of_new(game, table)
        if at_stake and not at_stake.counted:
            cost = "A game is in progress, and giving it up counts for nothing." if at_stake.moves else ""
        if self._warned(cost, asked_twice):
            return None
        self._behind = None
        if at_stake and not at_stake.counted:
            # It lies on top of the player's own game, which must not be lost with it.
            self._store.give_up(at_stake.id)
            return dealer.resume(game) or self._deal_first()
        if dealer.give_up(game, table):
            self._say(LEFT_AS_WON)
        return self._deal()

    def restart(self, table: Table, asked_twice: bool) -> Table | None:
        if table.info.counted and self._warned(cost_of_restarting(table), asked_twice, "restart"):
            return None
        return self._dealer.deal_again(table)

    def _deal(self, number: int | None = None) -> Table:
        if number is None:
            self._announce_search()
        return self._dealer.deal(self._game, self._setup, number)

    def _deal_first(self) -> Table:
        self._announce_search()
        return self._dealer.deal_first(self._game, self._setup)

    def _announce_search(self) -> None:
        if self._dealer.must_search(self._game, self._setup):
            self._say(f"{SEARCHING}.")

    def _warned(self, cost: str, asked_twice: bool, word: str = "new") -> bool:
        if cost and not asked_twice:
            self._say(f"{cost} To do that, type {word} again.")
        return bool(cost) and not asked_twice

    def _daily(self) -> Table:
        table = self._dealer.resume_daily(self._game)
        if table and self._request.differs_from(table) and self._dealer.close_unplayed(table):
            table = None
        if table and table.info.daily != today():
            self._say("An earlier daily deal is unfinished. To give it up for today's, type new.")
        return table or self._dealer.deal_daily(self._game, self._setup)

    def in_place_of(self, table: Table) -> Table | None:
        """The saved game, if this is its stand-in, nobody has moved in it, and the store now answers."""
        if not table.info.stand_in or self._behind:
            return None
        self._behind = self._dealer.game_behind(table)
        if self._behind and self._dealer.close_unplayed(table):
            self._say("The saved games can be read again, and your game is back. What you just typed was not done.")
            return self.resume()
        if self._behind:
            self._say("The saved games can be read again. Type resume to go back to yours. Both games are kept.")
        return None

    def resume(self) -> Table | None:
        behind, self._behind = self._behind, None
        if not behind:
            self._say("No other game is waiting.")
        return behind

    def _puzzle(self, number: int) -> Table:
        self._say(f"{self._game.puzzles}, in one turn.")
        dealer, game = self._dealer, self._game
        return dealer.resume_puzzle(game, number) or dealer.set_puzzle(game, number, game.puzzle(number))

    def _give_up(self) -> None:
        """For a command line that asks for a new deal."""
        at_stake = self._dealer.at_stake(self._game, None)
        if self._dealer.give_up(self._game, None):
            self._say(LEFT_AS_WON)
        elif at_stake and at_stake.counted and at_stake.moves:
            self._say("The game that was in progress is given up. Unless it had a result, it counts as a loss.")
