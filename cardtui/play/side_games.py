"""The ways to the games that are kept beside the ordinary one: daily deals, puzzles, and the calendar of both."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from cardtui.games import Game, as_now_defined
from cardtui.play.abandoning import leaving_warning
from cardtui.play.calendar import Calendar
from cardtui.play.daily import days_of, today
from cardtui.play.dealer import Dealer
from cardtui.play.game_info import PUZZLE, GameInfo
from cardtui.play.opener import TableOpener, confirm, over
from cardtui.play.puzzles import Puzzles
from cardtui.play.replies import CalendarForm, PuzzleForm, Reply, Wait
from cardtui.play.request import Request
from cardtui.play.table import Table
from cardtui.store.saves import DAILY_SLOTS

if TYPE_CHECKING:
    from cardtui.games.game import Puzzle
    from cardtui.play.coaches import Coaches
    from cardtui.settings.settings import Settings
    from cardtui.store.store import Store


class SideGames:
    def __init__(self, store: Store, settings: Settings, coaches: Coaches, dealer: Dealer, opener: TableOpener) -> None:
        self._store, self._settings, self._coaches = store, settings, coaches
        self._dealer, self._opener = dealer, opener

    # The daily deal.

    def daily(self, game: Game[Any], request: Request | None = None) -> Reply:
        return self._opener.after_store(partial(self._daily, game, request or Request()))

    def _daily(self, game: Game[Any], request: Request) -> Reply:
        day = request.date or today()
        if not (table := self._dealer.resume_daily(game, day)):
            return self._deal_daily(game, request)
        opening = self._opener.open(table, "The daily deal. Your other game is kept.")
        if table.info.daily == day and not request.differs_from(table):
            return opening
        return over(opening, self.replace_daily(table, request))

    def replace_daily(self, table: Table, request: Request) -> Reply:
        def replace() -> Reply:
            self._dealer.close(table)
            return self._deal_daily(table.game, request)

        day = request.date or today()
        title = "Start it afresh?" if table.info.daily == day else f"The deal of {table.info.daily} is unfinished"
        other = "today's deal" if day == today() else f"the deal of {day}"
        return confirm(title, leaving_warning(table), f"Give it up for {other}", replace)

    def _deal_daily(self, game: Game[Any], request: Request) -> Reply:
        game, day = as_now_defined(game), date.fromisoformat(request.date or today())
        if not game.is_own:
            return self._open_daily(game, request)
        # The game remembers the deal that it finds here.
        search = partial(game.deal_of_the_day, game.rules(), day)
        return Wait("Finding the deal of the day…", search, lambda _: self._open_daily(game, request))

    def _open_daily(self, game: Game[Any], request: Request) -> Reply:
        table = self._dealer.deal_daily(game, request.setup_for(game, self._settings), request.date or today())
        variant = game.variant_name(table.match.rules.options)
        rules = f"Your rules: {variant}." if variant else ""
        if table.info.late:
            return self._opener.open(table, rules, ["An earlier day counts in no daily streak."], is_new=True)
        return self._opener.open(table, f"{days_of(self._store, game).words}. {rules}".strip(), is_new=True)

    # Puzzles.

    def choose_puzzle(self, game: Game[Any]) -> Reply:
        def form() -> Reply:
            in_progress = self._dealer.puzzle_in_progress(game)
            play, play_daily = partial(self.puzzle, game), partial(self.daily_puzzle, game)
            return PuzzleForm(game, Puzzles(self._store, game), in_progress, play, play_daily)

        return self._opener.after_store(form)

    def puzzle(self, game: Game[Any], number: int) -> Reply:
        return self._opener.after_store(partial(self._puzzle, game, number, ""))

    def next_puzzle(self, table: Table) -> Reply:
        puzzles = Puzzles(self._store, table.game)
        return self.puzzle(
            table.game, puzzles.suggested() if table.info.daily else puzzles.following(table.info.puzzle)
        )

    def daily_puzzle(self, game: Game[Any], day: str = "") -> Reply:
        """A day's puzzle is the one that has the day's own number."""
        day = day or today()
        return self._opener.after_store(partial(self._puzzle, game, date.fromisoformat(day).toordinal(), day))

    def _puzzle(self, game: Game[Any], number: int, day: str) -> Reply:
        def start(puzzle: Puzzle[Any]) -> Reply:
            return self._opener.open(self._dealer.start_puzzle(game, number, puzzle, day), puzzle.goal)

        if table := self._dealer.resume_puzzle(game, number, day):
            return self._opener.open(table, f"{game.puzzles}: back where you left off.")
        text = f"Making the puzzle of {day}…" if day else f"Making puzzle {number}…"
        return Wait(text, partial(self._coaches.puzzle, game, number), start)

    # The calendar.

    def calendar(self, game: Game[Any]) -> Reply:
        return self._opener.after_store(partial(self._calendar, game))

    def _calendar(self, game: Game[Any]) -> Reply:
        store, variant = self._store, game.variant_name(self._settings.house_rules(game))

        def read() -> list[Calendar]:
            won = store.read_history(game.name, lambda history: history.days_won())
            calendars = [Calendar(days_of(store, game), variant, self._days_begun(game, *DAILY_SLOTS), won)]
            if game.puzzles:
                solved = days_of(store, game, is_puzzle=True)
                calendars.append(Calendar(solved, "", self._days_begun(game, PUZZLE), solved.done))
            return calendars

        def play(day: str, is_puzzle: bool) -> Reply:
            return self.daily_puzzle(game, day) if is_puzzle else self.daily(game, Request(date=day))

        return CalendarForm(game, read, play)

    def _days_begun(self, game: Game[Any], *slots: str) -> set[str]:
        saves = (self._store.current(game.name, slot) for slot in slots)
        return {GameInfo.of(save).daily for save in saves if save and save.moves}
