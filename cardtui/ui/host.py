"""Showing the player to a table, with a game that is resumed, opened, played on or has just been dealt."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from textual.app import App
from textual.screen import Screen

from cardtui.engine import Record
from cardtui.games import Game
from cardtui.games.game import Puzzle
from cardtui.table.chair import Chair
from cardtui.table.deal_search import DealSearch
from cardtui.table.dealer import Dealer
from cardtui.table.seats import WATCHER
from cardtui.table.setup import Setup
from cardtui.table.table import Table
from cardtui.table.winnable_deals import SEARCHING, WinnableDeals
from cardtui.ui.context import Context
from cardtui.ui.question import Answer, Question

if TYPE_CHECKING:
    from cardtui.table.review import Review
    from cardtui.ui.screens.table import TableScreen

T = TypeVar("T")


class Host:
    def __init__(self, app: App[None], context: Context) -> None:
        self._app, self._context, self._store, self._settings = app, context, context.store, context.settings
        search = DealSearch(context.scheduler.coaches, in_child_process=not context.visit)
        winnable = WinnableDeals(context.store, context.scheduler, search)
        self.dealer = Dealer(context.store, context.settings, context.scheduler, winnable)
        self._chair: Chair | None = None
        self._stand_in: Table | None = None
        """The player has yet to hear what game, if any, lies behind it."""

    # Screens.

    def show(self, screen: Screen[Any], chair: Chair | None = None, in_room: bool = False) -> None:
        """In place of all that are open. Only the app's blank default screen stays beneath."""
        app = self._app
        if self._context.visit and not in_room:
            self._context.visit.leave()
        if self._chair:
            self._chair.leave()
        self._chair = chair
        while len(app.screen_stack) > 2:
            app.pop_screen()
        if len(app.screen_stack) == 2:
            app.switch_screen(screen)
        else:
            app.push_screen(screen)

    def menu(self, game: Game[Any] | None = None) -> None:
        if self._context.visit:
            from cardtui.ui.screens.lobby import LobbyScreen

            self.show(LobbyScreen(self._context, self._context.visit, game))
        else:
            from cardtui.ui.screens.menu import MenuScreen

            self.show(MenuScreen(self._context, game))

    def ask(self, question: Question[T], answered: Callable[[T | None], Any]) -> None:
        from cardtui.ui.screens.question import QuestionScreen

        self._app.push_screen(QuestionScreen(self._context, question), answered)

    def sit_down(self, chair: Chair, news: str = "", dealt: bool = False) -> TableScreen:
        from cardtui.ui.screens.table import TableScreen

        screen, game = TableScreen(self._context, chair, self._app.size, dealt), chair.table.game
        screen.sitting.status.say(news)
        if chair.table.terms.counted and self._store.is_answering and not self._store.flag(f"visited {game.name}"):
            self._store.set_flag(f"visited {game.name}", "yes")
            if game.tutorial() and not news:
                screen.pin(f"New to {game.title}? {{tutorial}} plays a short tutorial.")
        self.show(screen, chair, in_room=chair.table.terms.shared)
        return screen

    def gather(self, table: Table, news: str = "", after_select: bool = False) -> None:
        """Several people at this keyboard. No hand shows until its owner has lifted the curtain."""
        from cardtui.ui.screens.curtain import CurtainScreen

        public = Chair(table, WATCHER)
        if seat := table.person_to_move:
            self._context.forget_input()
            self.show(CurtainScreen(self._context, public, seat, news, after_select), public)
        else:
            self.sit_down(public, news)

    @property
    def table(self) -> Table | None:
        """The one that the player is at. Never a shared one, whose cards are not theirs to deal again or to keep."""
        return self._chair.table if self._chair and not self._chair.table.terms.shared else None

    # Games that exist.

    def resume(self, game: Game[Any], setup: Setup | None = None) -> Table | None:
        """Returns the game that is resumed. If there is none, one is dealt."""
        if table := self.dealer.resume(game):
            chair = Chair(table)
            self.sit_down(chair, "Back where you left off." if chair.own_moves else "")
            return table
        chosen = setup or Setup.preferred(game, self._settings)
        self.when_deal_is_ready(game, chosen, lambda: self.start(self.dealer.deal_first(game, chosen)))
        return None

    def when_deal_is_ready(self, game: Game[Any], setup: Setup, go_ahead: Callable[[], object]) -> None:
        """That is at once, unless the player has used up the winnable deals faster than they were found."""
        if not self.dealer.must_search(game, setup):
            go_ahead()
            return
        from cardtui.ui.screens.waiting import WaitingScreen

        self.show(WaitingScreen(f"{SEARCHING}…"))
        self.dealer.winnable.search_now(game, game.rules(setup.options), go_ahead)

    def end_stand_in(self) -> None:
        """Once the store answers, the game that it holds comes back. A dialog or the help may close first."""
        table = self.table
        if not (table and table.terms.stand_in and table is self._stand_in) or len(self._app.screen_stack) > 2:
            return
        saved = self.dealer.game_behind(table)
        if not saved:
            return
        self._stand_in = None

        def go_back(agreed: bool | None = True) -> None:
            if agreed:
                self.sit_down(Chair(saved), "Your saved game is back, where you left off.")

        if self.dealer.close_unplayed(table):
            go_back()
            return
        said = "The saved games can be read again, and yours is among them. Both games are kept."
        answers = [Answer("Go back to it", True, key="y"), Answer("Play this one on for now", False, "cancel")]
        # No row is chosen yet: a key that was meant for the table must not answer.
        self.ask(Question("Your saved game is back", [said], answers, chosen=None), go_back)

    def open_record(self, game: Game[Any], record: Record[Any], level: str) -> None:
        chair = Chair(self.dealer.open_record(game, record, level))
        if chair.over:
            from cardtui.ui.screens.review import ReviewScreen

            self.show(ReviewScreen(self._context, chair, alone=True))
        else:
            self.sit_down(chair)

    def review_past(self, id: str) -> bool:
        from cardtui.ui.screens.review import ReviewScreen

        if table := self.dealer.past_game(id):
            self._app.push_screen(ReviewScreen(self._context, Chair(table)))
        return table is not None

    def play_on(self, review: Review) -> None:
        match = review.to_play_on()
        table = self.dealer.play_on(review.chair.table, match, past=review.chair is not self._chair)
        chair = Chair(table)
        self.sit_down(chair, f"Playing on from move {chair.own_moves}.")

    def tutorial(self, game: Game[Any]) -> None:
        if tutorial := game.tutorial():
            self._store.set_flag(f"visited {game.name}", "yes")
            self.sit_down(Chair(self.dealer.tutorial(game, tutorial)))

    def start(self, table: Table) -> TableScreen:
        """For a game that has just been dealt."""
        screen = self.sit_down(Chair(table), dealt=True)
        if table.terms.stand_in:
            self._stand_in = table
        if table.terms.assisted:
            screen.pin("You have played this deal before, so this game is assisted: it counts apart.")
        return screen

    def puzzle(self, game: Game[Any], number: int) -> None:
        from cardtui.ui.screens.waiting import WaitingScreen

        def made(puzzle: Puzzle[Any]) -> None:
            self.sit_down(Chair(self.dealer.set_puzzle(game, number, puzzle)), puzzle.goal)

        if table := self.dealer.resume_puzzle(game, number):
            self.sit_down(Chair(table), f"{game.puzzles}: back where you left off.")
        else:
            self.show(WaitingScreen(f"Making puzzle {number}…"))
            self._context.scheduler.think(partial(self._context.scheduler.coaches.puzzle, game, number), made)
