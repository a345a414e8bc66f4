"""Making one player's tables from the store or from new deals, and closing them. It asks no questions."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui.engine import PLAYER, Match, Record, Rules
from cardtui.engine.chance import shuffled
from cardtui.games import Game, as_now_defined, game_of, read_record
from cardtui.games.deal_kind import DealKind
from cardtui.games.difficulty import ANY
from cardtui.games.layout import Play
from cardtui.games.rounds import Rounds
from cardtui.play.abandoning import giving_up_warning, is_at_dead_end, leaving_warning, would_be_a_loss
from cardtui.play.bots import PACES
from cardtui.play.caption import caption
from cardtui.play.daily import mark_done, today
from cardtui.play.game_info import PUZZLE, GameInfo
from cardtui.play.scheduler import Scheduler
from cardtui.play.seats import Seat, Seats, read_seats
from cardtui.play.setup import Setup, weakest
from cardtui.play.table import Table
from cardtui.store.saves import DAILY, EARLIER_DAILY, PEOPLE, Save, new_id

if TYPE_CHECKING:
    from cardtui.games.game import Puzzle
    from cardtui.games.tutorial import Tutorial
    from cardtui.play.winnable_deals import WinnableDeals
    from cardtui.settings.settings import Settings
    from cardtui.store.store import Store

_TRIES = 100
"""How many random deals are drawn, at most, to find one that the player has not played."""


class InProgress(NamedTuple):
    """The game that a new one would end."""

    id: str
    counted: bool
    moves: int
    table: Table | None = None
    """The table, if the player is at it."""


def deal_in_secret(rules: Rules[Any], last_starter: int | None = None) -> Match[Any]:
    """Deal with no number, because a player could try every numbered deal against their own hand.

    The seat after `last_starter` starts, or else a random one.
    """
    rng = SystemRandom()
    if last_starter is None:
        last_starter = rng.randrange(rules.seats)
    # `lay_out` uses the deal number only to choose the starter: deal N is started by the seat after seat N.
    start = rules.lay_out(tuple(shuffled(rules.pack, rng)), last_starter)
    return Match(rules, rules.judged(start))


class Dealer:
    def __init__(self, store: Store, settings: Settings, scheduler: Scheduler, winnable: WinnableDeals) -> None:
        self._store, self._settings, self._scheduler, self._winnable = store, settings, scheduler, winnable

    # Games that exist.

    def resume(self, game: Game[Any]) -> Table | None:
        table = self._reopen(self._store.current(game.name))
        if table and table.info.counted and not table.match.entries and as_now_defined(table.game) is not table.game:
            # The author of a file wants to see what they have changed, and a deal with no move is no loss.
            self._store.give_up(table.info.id)
            return None
        if table and self._deals_only_winnable(kind := DealKind(game, table.match.rules, table.info.difficulty)):
            # The last run may have ended before it had found enough winnable deals.
            self._winnable.top_up(kind)
        return table

    def resume_people(self, game: Game[Any]) -> Table | None:
        """The game among several people at this keyboard, which is kept beside the player's own."""
        return self._reopen(self._store.current(game.name, PEOPLE)) if game.is_multiplayer else None

    def resume_daily(self, game: Game[Any], day: str) -> Table | None:
        """That day's deal, or else the one whose place it would take. Earlier days have a place beside today's."""
        on_time = self._reopen(self._store.current(game.name, DAILY))
        if on_time and on_time.info.daily != today() and not leaving_warning(on_time):
            self.close(on_time)
            on_time = None
        if day >= today() or (on_time and on_time.info.daily == day):
            return on_time
        return self._reopen(self._store.current(game.name, EARLIER_DAILY))

    def past_game(self, id: str) -> Table | None:
        """A game as it ended, or None if its moves cannot be read."""
        return self._reopen(self._store.load(id, ending=True))

    def open_record(self, game: Game[Any], record: Record[Any], level: str) -> Table:
        """An opened file counts for nothing, and is saved only once the player moves in it."""
        return self._table(game, record.replay()[0], GameInfo(level, counted=False, title="opened file"))

    def play_on(self, table: Table, match: Match[Any], keep_result: bool) -> Table:
        """Go on from a point in a finished game. If the game keeps its result, the new branch counts for nothing."""
        info = replace(table.info, assisted=True)
        if keep_result:
            info = replace(info, id=new_id(), counted=False, seconds=0, daily="", par=0, rounds=Rounds())
        branch = self._table(table.game, match, info, table.seats)
        branch.seat_view(branch.owner).layout.recall(table.seat_view(table.owner).layout.memory())
        branch.save()
        return branch

    # New games.

    def must_search(self, kind: DealKind) -> bool:
        """Whether a new deal would have to wait for a search, because none was found ahead of time."""
        return self._deals_only_winnable(kind) and not self._winnable.is_ready(kind)

    def deal(self, game: Game[Any], setup: Setup, number: int | None = None) -> Table:
        """With no number, the deal is one that the player has not played. Among people it is a secret one."""
        rules = game.rules(setup.options)
        if number is not None:
            match = Match.dealt(rules, number)
        elif setup.is_among_people(game):
            last = self._store.last(game.name, PEOPLE)
            match = deal_in_secret(rules, last.record.start.turn if last else None)
        else:
            match = self._unplayed_deal(DealKind(game, rules, setup.difficulty), self._store.last_deal(game.name))
        info = GameInfo(rounds=Rounds.begin(rules, setup.rounds), difficulty=setup.difficulty, is_graded=number is None)
        return self._start(game, match, setup.seats(rules), info)

    def deal_daily(self, game: Game[Any], setup: Setup, day: str) -> Table:
        rules = game.rules(setup.options)
        match = Match.dealt(rules, game.deal_of_the_day(rules, date.fromisoformat(day)))
        info = GameInfo(title=f"deal of {day}", daily=day, late=day < today())
        return self._start(game, match, setup.seats(rules), info)

    def next_round(self, table: Table) -> Table:
        self._store.give_up(table.info.id)
        difficulty = table.info.difficulty
        if table.info.among_people:
            match = deal_in_secret(table.next_round_rules, table.match.states[0].turn)
        else:
            match = self._unplayed_deal(DealKind(table.game, table.next_round_rules, difficulty), table.match.deal)
        info = GameInfo(rounds=table.finished_rounds, difficulty=difficulty, is_graded=True)
        return self._start(table.game, info.rounds.carried_into(match), table.seats, info)

    def deal_again(self, table: Table) -> Table:
        """Deal the same cards in place of this game, which is given up unless it has ended."""
        assert not table.info.shared
        self.close(table)
        old = table.match
        info = replace(table.info, id=new_id(), seconds=0, told_lost=False)
        info.assisted |= info.counted
        again = self._table(table.game, Match(old.rules, old.states[0], old.deal), info, table.seats)
        if info.counted:
            again.save()
        return again

    def tutorial(self, game: Game[Any], tutorial: Tutorial) -> Table:
        """A tutorial counts for nothing, and is not saved."""
        from cardtui.play.tutorial import TutorialProgress

        match = read_record(tutorial.record).replay()[0]
        progress, info = TutorialProgress(tutorial, match), GameInfo(counted=False)
        return Table(game, match, info, scheduler=self._scheduler, pace=self._pace, tutorial=progress)

    def drill(self, table: Table, seat: int, at: int) -> Table:
        """The game as that seat saw it at that point, with the seat as seat 1. It is not counted, and not saved."""
        viewer = table.seat_view(seat)
        others = [Seat(bot=True, level=viewer.levels.get(other, "")) for other in range(2, len(table.seats) + 1)]
        info = GameInfo(counted=False, title=caption(table).deal)
        drill = Table(table.game, viewer.replay().up_to(at), info, [Seat(), *others], scheduler=self._scheduler)
        drill.seat_view(PLAYER).layout.recall(viewer.layout.memory())
        return drill

    def _start(self, game: Game[Any], match: Match[Any], seats: Seats, info: GameInfo) -> Table:
        info.level = weakest(game, seats)
        table = self._table(game, match, info, seats)
        # Playing a deal for the second time is assistance.
        info.assisted = info.counted and self._store.has_played(game.name, match.deal, match.rules.options)
        table.save()
        return table

    def _unplayed_deal(self, kind: DealKind, previous: int | None) -> Match[Any]:
        game, rules, _ = kind
        if self._deals_only_winnable(kind):
            return Match.dealt(rules, self._winnable.take(kind))
        rng = Random()
        choose = game.choose_deal if self._settings.winnable_deals else game.any_deal
        for _ in range(_TRIES):
            number = choose(rules, rng, previous)
            if not self._store.has_played(game.name, number, rules.options):
                break
        return Match.dealt(rules, number)

    def _deals_only_winnable(self, kind: DealKind) -> bool:
        return (self._settings.winnable_deals or kind.difficulty != ANY) and (kind.game.is_own or bool(kind.listed()))

    # Puzzles.

    def puzzle_in_progress(self, game: Game[Any]) -> int:
        """The number of the puzzle, or 0 if there is none, or only a daily one."""
        info = GameInfo.of(save) if (save := self._store.current(game.name, PUZZLE)) else GameInfo()
        return 0 if info.daily else info.puzzle

    def resume_puzzle(self, game: Game[Any], number: int, day: str) -> Table | None:
        """If another puzzle is in progress, that one is closed."""
        table = self._reopen(self._store.current(game.name, PUZZLE))
        if table and (table.info.puzzle, table.info.daily) != (number, day):
            self._store.give_up(table.info.id)
            return None
        return table

    def start_puzzle(self, game: Game[Any], number: int, puzzle: Puzzle[Any], day: str) -> Table:
        """`day` is "" unless this is a daily puzzle."""
        title = f"puzzle {f'of {day}' if day else number}, {puzzle.grade}"
        info = GameInfo(game.default_level, counted=False, puzzle=number, title=title)
        info.daily, info.late = day, bool(day) and day < today()
        return self._table(game, puzzle.record.replay()[0], info)

    # Giving up.

    def in_progress(self, game: Game[Any], table: Table | None) -> InProgress | None:
        """The game at the player's table comes first, whatever other terminals have played since."""
        if table and table.info.counted and not (table.match.outcome or table.info.daily):
            return InProgress(table.info.id, True, table.match.at, table)
        if not (saved := self._store.summary(game.name)):
            return None
        return InProgress(saved.id, saved.counted, saved.moves, table if table and table.info.id == saved.id else None)

    def new_game_warning(self, game: Game[Any], setup: Setup, table: Table | None) -> str:
        """Says what a new game with this setup would end, or returns "" if nothing would be lost."""
        if setup.is_among_people(game):
            people = self.resume_people(game)
            return leaving_warning(people) if people else ""
        if not (current := self.in_progress(game, table)):
            return ""
        if playing := self._table_of(current):
            return leaving_warning(playing)
        return giving_up_warning(current.moves) if current.moves else ""

    def give_up(self, game: Game[Any], table: Table | None) -> Table | None:
        """Close the game in progress, and any uncounted ones that were opened over it. Returns it if that won it."""
        while current := self.in_progress(game, table):
            playing = self._table_of(current) if current.counted and current.moves else None
            if playing and self.close(playing):
                return playing
            self._store.give_up(current.id)
            if current.counted:
                break
        return None

    def give_up_people(self, game: Game[Any]) -> None:
        while summary := self._store.summary(game.name, PEOPLE):
            self._store.give_up(summary.id)

    def close(self, table: Table) -> bool:
        """Give the game up. If all the rest can go home it is won instead, and True is returned."""
        if table.info.daily and is_at_dead_end(table):
            # The stock can often be turned for ever, so a lost daily deal may have no other end.
            mark_done(self._store, table.game, table.info.daily, is_puzzle=False, is_late=table.info.late)
        moves = table.finishing_moves if table.info.counted and would_be_a_loss(table) else ()
        won = bool(moves) and not table.play(table.owner, Play(moves))
        self._store.give_up(table.info.id)
        return won

    def _table_of(self, current: InProgress) -> Table | None:
        return current.table or self._reopen(self._store.load(current.id))

    def _reopen(self, save: Save | None) -> Table | None:
        if not save:
            return None
        seats = read_seats(save.extras.get("seats"), save.record.rules)
        table = self._table(game_of(save.record.rules), save.match(), GameInfo.of(save), seats)
        table.seat_view(table.owner).layout.recall(save.extras)
        return table

    def _table(self, game: Game[Any], match: Match[Any], info: GameInfo, seats: Seats = ()) -> Table:
        return Table(game, match, info, seats, store=self._store, scheduler=self._scheduler, pace=self._pace)

    def _pace(self) -> float:
        return PACES[self._settings.pace]
