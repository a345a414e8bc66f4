"""Opening tables for one player: resuming, dealing, and giving one game up for another."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any

from cardtui.engine import Match, Record, Rules
from cardtui.games import Game, find, read_record
from cardtui.games.game import Puzzle
from cardtui.games.layout import Play
from cardtui.play.abandoning import cost_of_giving_up, cost_of_leaving, is_at_dead_end, moves_at_stake
from cardtui.play.bots import PACES
from cardtui.play.daily import daily_deal, mark_done, today
from cardtui.play.deal_search import DealSearch
from cardtui.play.game_info import PUZZLE, GameInfo
from cardtui.play.rounds import Rounds
from cardtui.play.scheduler import Scheduler
from cardtui.play.seats import Seats, read_seats
from cardtui.play.secret_deal import deal_in_secret
from cardtui.play.setup import Setup, weakest
from cardtui.play.table import Table
from cardtui.play.winnable_deals import WinnableDeals
from cardtui.settings.settings import Settings
from cardtui.store.merge import Summary
from cardtui.store.saves import DAILY, PEOPLE, Save, new_id
from cardtui.store.store import Store

if TYPE_CHECKING:
    from cardtui.games.tutorial import Tutorial

_TRIES = 100
"""How often a random deal is drawn in the hope of one that is new to the player."""


class Dealer:
    def __init__(
        self, store: Store, settings: Settings, scheduler: Scheduler, winnable: WinnableDeals | None = None
    ) -> None:
        """By default the scheduler's coaches search for winnable deals."""
        self._store, self._settings, self._scheduler = store, settings, scheduler
        self.winnable = winnable or WinnableDeals(store, scheduler, DealSearch(scheduler.coaches))

    # Games that exist.

    def resume(self, game: Game[Any]) -> Table | None:
        save = self._store.current(game.name)
        if save and self._settings.winnable_deals:
            # The last run may have ended before it had found enough.
            self.winnable.top_up(game, save.record.rules)
        return self._reopen(save) if save else None

    def resume_people(self, game: Game[Any]) -> Table | None:
        """The game among people at this keyboard. It is kept beside the player's own."""
        save = self._store.current(game.name, PEOPLE) if game.has_matches else None
        return self._reopen(save) if save else None

    def resume_daily(self, game: Game[Any]) -> Table | None:
        """Today's, or an earlier day's in which the player has moved."""
        save = self._store.current(game.name, DAILY)
        table = self._reopen(save) if save else None
        if table and table.info.daily != today() and (self.close_unplayed(table) or not cost_of_leaving(table)):
            self.close(table)
            return None
        return table

    def game_behind(self, stand_in: Table) -> Table | None:
        """The game in whose place this one was dealt, once the store gives it. With none, it stands in no longer."""
        if not self._store.is_answering:
            return None
        first = self._store.summary(stand_in.game.name)
        if first and first.id != stand_in.info.id:
            save = self._store.current(stand_in.game.name)
            return self._reopen(save) if save and save.id != stand_in.info.id else None
        stand_in.info.stand_in = False
        stand_in.save()
        return None

    def past_game(self, id: str) -> Table | None:
        """As it ended. None if its moves cannot be read."""
        save = self._store.load(id, ending=True)
        return self._reopen(save) if save else None

    def open_record(self, game: Game[Any], record: Record[Any], level: str) -> Table:
        """An opened file counts for nothing, and is saved only once it is played on."""
        return self._table(game, record.replay()[0], GameInfo(level, counted=False, title="opened file"))

    def play_on(self, table: Table, match: Match[Any], past: bool) -> Table:
        """From a point in a finished game. One that is `past` keeps its result, and the branch counts for nothing."""
        info = replace(table.info, assisted=True)
        if past:
            info = replace(info, id=new_id(), counted=False, seconds=0, daily="", rounds=Rounds())
        branch = self._table(table.game, match, info, table.seats)
        branch.seat_view(branch.owner).layout.recall(table.seat_view(table.owner).layout.memory())
        branch.save()
        return branch

    # New games.

    def must_search(self, game: Game[Any], setup: Setup) -> bool:
        """Whether a new deal would have to wait for a search, because none was found ahead of time."""
        rules = game.rules(setup.options)
        return self._deals_from_list(game, rules) and not self.winnable.is_ready(game, rules)

    def deal(self, game: Game[Any], setup: Setup, number: int | None = None) -> Table:
        """By default a deal that the player has not played, or a secret one among people. A replay is assisted."""
        if number is None and setup.is_among_people(game):
            last = self._store.last(game.name, PEOPLE)
            match = deal_in_secret(game.rules(setup.options), last.record.start.turn if last else None)
            return self._start(game, setup, match, GameInfo())
        return self._dealt(game, setup, number, GameInfo(stand_in=number is None and not self._store.is_answering))

    def deal_first(self, game: Game[Any], setup: Setup) -> Table:
        """For when `resume` has found nothing, which may be because the store was slow. Nothing is given up."""
        # In this order, as the store may answer at any moment.
        stand_in = not self._store.is_answering or self._store.summary(game.name) is not None
        return self._dealt(game, setup, None, GameInfo(stand_in=stand_in))

    def deal_daily(self, game: Game[Any], setup: Setup) -> Table:
        number = daily_deal(game, game.rules(setup.options))
        return self._dealt(game, setup._replace(rounds=1), number, GameInfo(title=f"deal of {today()}", daily=today()))

    def next_round(self, table: Table) -> Table:
        self._store.give_up(table.info.id)
        if table.info.among_people:
            match = deal_in_secret(table.match.rules, table.match.states[0].turn)
            return self._start(table.game, table.setup, match, GameInfo(rounds=table.tally))
        number = self._unplayed_deal(table.game, table.match.rules, table.match.deal)
        return self._dealt(table.game, table.setup, number, GameInfo(rounds=table.tally))

    def deal_again(self, table: Table) -> Table:
        """In place of this game, which is given up unless it has ended."""
        assert not table.info.shared
        self.close(table)
        old = table.match
        info = replace(table.info, id=new_id(), seconds=0, assisted=True, stand_in=False, told_lost=False)
        again = self._table(table.game, Match(old.rules, old.states[0], old.deal), info, table.seats)
        if info.counted:
            again.save()
        return again

    def tutorial(self, game: Game[Any], tutorial: Tutorial) -> Table:
        """It counts for nothing, and is not saved."""
        from cardtui.play.tutorial import TutorialProgress

        match = read_record(tutorial.record).replay()[0]
        lesson = TutorialProgress(tutorial, match)
        return Table(game, match, GameInfo(counted=False), scheduler=self._scheduler, pace=self._pace, lesson=lesson)

    def _dealt(self, game: Game[Any], setup: Setup, number: int | None, info: GameInfo) -> Table:
        rules = game.rules(setup.options)
        number = self._unplayed_deal(game, rules, self._store.last_deal(game.name)) if number is None else number
        return self._start(game, setup, Match.dealt(rules, number), info)

    def _start(self, game: Game[Any], setup: Setup, match: Match[Any], info: GameInfo) -> Table:
        seats = setup.seats(match.rules)
        info.level = weakest(game, seats)
        info.assisted = self._store.has_played(game.name, match.deal, match.rules.options)
        if setup.is_among_people(game):
            info.assisted = info.stand_in = False
        info.rounds = info.rounds._replace(total=setup.rounds)
        table = self._table(game, match, info, seats)
        table.save()
        return table

    def _unplayed_deal(self, game: Game[Any], rules: Rules[Any], previous: int | None) -> int:
        if self._deals_from_list(game, rules):
            return self.winnable.take(game, rules)
        rng = Random()
        choose = game.choose_deal if self._settings.winnable_deals else game.any_deal
        for _ in range(_TRIES):
            number = choose(rules, rng, previous)
            if not self._store.has_played(game.name, number, rules.options):
                break
        return number

    def _deals_from_list(self, game: Game[Any], rules: Rules[Any]) -> bool:
        return self._settings.winnable_deals and bool(game.listed_deals(rules))

    # Puzzles.

    def puzzle_in_progress(self, game: Game[Any]) -> int:
        """Its number, or 0."""
        save = self._store.current(game.name, PUZZLE)
        return GameInfo.of(save).puzzle if save else 0

    def resume_puzzle(self, game: Game[Any], number: int) -> Table | None:
        """If another puzzle is in progress, that one is closed."""
        save = self._store.current(game.name, PUZZLE)
        if save and GameInfo.of(save).puzzle == number:
            return self._reopen(save)
        if save:
            self._store.give_up(save.id)
        return None

    def set_puzzle(self, game: Game[Any], number: int, puzzle: Puzzle[Any]) -> Table:
        info = GameInfo(game.default_level, counted=False, puzzle=number, title=f"puzzle {number}, {puzzle.grade}")
        return self._table(game, puzzle.record.replay()[0], info)

    # Giving up.

    def at_stake(self, game: Game[Any], table: Table | None) -> Summary | None:
        """The game that a new one would end: that on the player's table, whatever other terminals have played since."""
        if table and table.game is game and table.info.counted and not (table.match.outcome or table.info.daily):
            return Summary(table.info.id, table.match.deal, moves_at_stake(table), True)
        return self._store.summary(game.name)

    def cost_of_new(self, game: Game[Any], table: Table | None) -> str:
        """What a new game would end, in words; nothing if it costs nothing."""
        at_stake = self.at_stake(game, table)
        if not at_stake:
            return ""
        if playing := self._table_of(at_stake, table):
            return cost_of_leaving(playing)
        return cost_of_giving_up(at_stake.moves) if at_stake.moves else ""

    def give_up(self, game: Game[Any], table: Table | None) -> Table | None:
        """The game in progress, and any that lie on top of it and count for nothing. Returns it if it counts as won."""
        while at_stake := self.at_stake(game, table):
            playing = self._table_of(at_stake, table) if at_stake.counted and at_stake.moves else None
            if playing and self.close(playing):
                return playing
            self._store.give_up(at_stake.id)
            if at_stake.counted:
                break
        return None

    def give_up_people(self, game: Game[Any]) -> None:
        while summary := self._store.summary(game.name, PEOPLE):
            self._store.give_up(summary.id)

    def close(self, table: Table) -> bool:
        """Give this game up; unless all the rest can go home, and then it is won. Returns whether it was."""
        if table.info.daily and is_at_dead_end(table):
            # The stock can often be turned for ever, so a lost daily deal may have no other end.
            mark_done(self._store, table.game, table.info.daily)
        moves = table.finishing_moves if table.info.counted else ()
        won = bool(moves) and not table.play(table.owner, Play(moves))
        self._store.give_up(table.info.id)
        return won

    def close_unplayed(self, table: Table) -> bool:
        """Put a deal away if nobody has moved in it."""
        if table.match.outcome or moves_at_stake(table) or table.info.rounds.earlier:
            return False
        self._store.give_up(table.info.id)
        return True

    def _table_of(self, at_stake: Summary, table: Table | None) -> Table | None:
        if table and table.info.id == at_stake.id:
            return table
        save = self._store.load(at_stake.id) if self._store.is_answering else None
        return self._reopen(save) if save else None

    def _reopen(self, save: Save) -> Table:
        seats = read_seats(save.extras.get("seats"), save.record.rules)
        table = self._table(find(save.game), save.match(), GameInfo.of(save), seats)
        table.seat_view(table.owner).layout.recall(save.extras)
        return table

    def _table(self, game: Game[Any], match: Match[Any], info: GameInfo, seats: Seats = ()) -> Table:
        return Table(game, match, info, seats, store=self._store, scheduler=self._scheduler, pace=self._pace)

    def _pace(self) -> float:
        return PACES[self._settings.pace]
