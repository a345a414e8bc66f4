"""Opening tables for one player: resuming, dealing, and giving one game up for another."""

from __future__ import annotations

import time
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any

from cardtui.engine import Match, Options, Record, Rules
from cardtui.games import Game, find, read_record
from cardtui.games.game import Puzzle
from cardtui.store.ledger import Summary
from cardtui.store.saves import Save, new_id
from cardtui.store.settings import Settings
from cardtui.store.store import Store
from cardtui.table import history
from cardtui.table.bots import PACES
from cardtui.table.saving import solved_puzzles
from cardtui.table.scheduler import Scheduler
from cardtui.table.seats import Seats, read_seats
from cardtui.table.table import Table
from cardtui.table.terms import PUZZLE, Terms

if TYPE_CHECKING:
    from cardtui.games.tutorial import Tutorial


class Dealer:
    def __init__(self, store: Store, settings: Settings, scheduler: Scheduler) -> None:
        self._store, self._settings, self._scheduler = store, settings, scheduler

    # Games that exist.

    def resume(self, game: Game[Any]) -> Table | None:
        save = self._store.current(game.name)
        return self._reopen(save) if save else None

    def game_behind(self, stand_in: Table) -> Table | None:
        """The game in whose place this one was dealt, once the store gives it. With none, it stands in no longer."""
        if not self._store.is_answering:
            return None
        first = self._store.summary(stand_in.game.name)
        if first and first.id != stand_in.terms.id:
            save = self._store.current(stand_in.game.name)
            return self._reopen(save) if save and save.id != stand_in.terms.id else None
        stand_in.terms.stand_in = False
        stand_in.save()
        return None

    def past_game(self, id: str) -> Table | None:
        """As it ended. None if its moves cannot be read."""
        save = self._store.load(id, ending=True)
        return self._reopen(save) if save else None

    def open_record(self, game: Game[Any], record: Record[Any], level: str) -> Table:
        """An opened file counts for nothing, and is saved only once it is played on."""
        return self._table(game, record.replay()[0], Terms(level, counted=False, title="opened file"))

    def play_on(self, table: Table, match: Match[Any], past: bool) -> Table:
        """From a point in a finished game. One that is `past` keeps its result, and the branch counts for nothing."""
        terms = replace(table.terms, assisted=True)
        if past:
            terms = replace(terms, id=new_id(), counted=False, seconds=0)
        branch = self._table(table.game, match, terms, table.seats)
        branch.perspective(branch.owner).layout.recall(table.perspective(table.owner).layout.memory())
        branch.save()
        return branch

    # New games.

    def deal(self, game: Game[Any], options: Options, level: str = "", number: int | None = None) -> Table:
        """By default a deal that the player has not played. One that they have is assisted."""
        rules = game.rules(options)
        if number is not None:
            return self._dealt(game, rules, number, level)
        return self._dealt(game, rules, self._unplayed_deal(game, rules), level, stand_in=not self._store.is_answering)

    def deal_first(self, game: Game[Any], options: Options, level: str = "") -> Table:
        """For when `resume` has found nothing, which may be because the store was slow. Nothing is given up."""
        rules = game.rules(options)
        # In this order, as the store may answer at any moment.
        stand_in = not self._store.is_answering or self._store.summary(game.name) is not None
        return self._dealt(game, rules, self._unplayed_deal(game, rules), level, stand_in=stand_in)

    def deal_daily(self, game: Game[Any], options: Options, level: str = "") -> Table:
        rules = game.rules(options)
        return self._dealt(game, rules, daily_deal(game, rules), level, f"deal of {_today()}")

    def deal_again(self, table: Table) -> Table:
        old, terms = table.match, table.terms
        match = Match(old.rules, old.states[0], old.deal)
        again = Terms(terms.level, assisted=True, counted=terms.counted, title=terms.title)
        table = self._table(table.game, match, again, table.seats)
        if again.counted:
            table.save()
        return table

    def tutorial(self, game: Game[Any], tutorial: Tutorial) -> Table:
        """It counts for nothing, and is not saved."""
        from cardtui.table.lesson import Lesson

        match = read_record(tutorial.record).replay()[0]
        lesson = Lesson(tutorial, match)
        return Table(game, match, Terms(counted=False), scheduler=self._scheduler, pace=self._pace, lesson=lesson)

    def _dealt(
        self, game: Game[Any], rules: Rules[Any], number: int, level: str, title: str = "", stand_in: bool = False
    ) -> Table:
        assisted = self._store.has_played(game.name, number, rules.options)
        terms = Terms(level or self._settings.level(game), assisted=assisted, title=title, stand_in=stand_in)
        table = self._table(game, Match.dealt(rules, number), terms)
        table.save()
        return table

    def _unplayed_deal(self, game: Game[Any], rules: Rules[Any]) -> int:
        rng, previous = Random(), self._store.last_deal(game.name)
        while True:
            number = game.choose_deal(rules, rng, previous)
            if not self._store.has_played(game.name, number, rules.options):
                return number

    # Puzzles.

    def next_puzzle(self, game: Game[Any]) -> int:
        """The one in progress, or else the one after the highest that is solved."""
        if save := self._store.current(game.name, PUZZLE):
            return Terms.of(save).puzzle
        return max(solved_puzzles(self._store, game), default=0) + 1

    def resume_puzzle(self, game: Game[Any], number: int) -> Table | None:
        """If another puzzle is in progress, that one is closed."""
        save = self._store.current(game.name, PUZZLE)
        if save and Terms.of(save).puzzle == number:
            return self._reopen(save)
        if save:
            self._store.give_up(save.id)
        return None

    def set_puzzle(self, game: Game[Any], number: int, puzzle: Puzzle[Any]) -> Table:
        terms = Terms(game.default_level, counted=False, puzzle=number, title=f"puzzle {number}, {puzzle.grade}")
        return self._table(game, puzzle.record.replay()[0], terms)

    # Giving up.

    def at_stake(self, game: Game[Any], table: Table | None) -> Summary | None:
        """The game that a new one would end: that on the player's table, whatever other terminals have played since."""
        if not (table and table.game is game and table.terms.counted and not table.match.outcome):
            return self._store.summary(game.name)
        match = table.match
        if table.owner in match.state.out:
            moves = 0
        else:
            # Moves that were undone count, or undoing them all would escape the loss.
            whole = match.copy()
            whole.go_to(len(match.entries))
            moves = history.moves_by(whole, table.owner)
        return Summary(table.terms.id, match.deal, moves, True)

    def give_up(self, game: Game[Any], table: Table | None) -> None:
        """The game in progress, and with it any that lie on top of it and count for nothing."""
        while at_stake := self.at_stake(game, table):
            self._store.give_up(at_stake.id)
            if at_stake.counted:
                break

    def close_unplayed(self, table: Table) -> bool:
        """Put a deal away if nobody has moved in it."""
        at_stake = self.at_stake(table.game, table)
        if table.match.outcome or not at_stake or at_stake.moves:
            return False
        self._store.give_up(table.terms.id)
        return True

    def _reopen(self, save: Save) -> Table:
        seats = read_seats(save.extras.get("seats"), save.record.rules)
        table = self._table(find(save.game), save.match(), Terms.of(save), seats)
        table.perspective(table.owner).layout.recall(save.extras)
        return table

    def _table(self, game: Game[Any], match: Match[Any], terms: Terms, seats: Seats = ()) -> Table:
        return Table(game, match, terms, seats, store=self._store, scheduler=self._scheduler, pace=self._pace)

    def _pace(self) -> float:
        return PACES[self._settings.pace]


def daily_deal(game: Game[Any], rules: Rules[Any]) -> int:
    return game.choose_deal(rules, Random(int(_today().replace("-", ""))))


def _today() -> str:
    """In UTC, so that the day's deal changes at the same moment for everyone."""
    return time.strftime("%Y-%m-%d", time.gmtime())
