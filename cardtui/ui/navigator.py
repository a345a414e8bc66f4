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
from cardtui.play.controller import Controller
from cardtui.play.deal_search import DealSearch
from cardtui.play.dealer import Dealer
from cardtui.play.replies import Answer, Question
from cardtui.play.seats import WATCHER
from cardtui.play.setup import Setup
from cardtui.play.table import Table
from cardtui.play.winnable_deals import SEARCHING, WinnableDeals
from cardtui.ui.context import Context

if TYPE_CHECKING:
    from cardtui.play.review import Review
    from cardtui.ui.screens.table import TableScreen

T = TypeVar("T")


class Host:
    def __init__(self, app: App[None], context: Context) -> None:
        self._app, self._context, self._store, self._settings = app, context, context.store, context.settings
        search = DealSearch(context.scheduler.coaches, in_child_process=not context.visit)
        winnable = WinnableDeals(context.store, context.scheduler, search)
        self.dealer = Dealer(context.store, context.settings, context.scheduler, winnable)
        self._controller: Controller | None = None
        self._stand_in: Table | None = None
        """The player has yet to hear what game, if any, lies behind it."""

    # Screens.

    def show(self, screen: Screen[Any], controller: Controller | None = None, in_room: bool = False) -> None:
        """In place of all that are open. Only the app's blank default screen stays beneath."""
        app = self._app
        if self._context.visit and not in_room:
            self._context.visit.leave()
        if self._controller:
            self._controller.leave()
        self._controller = controller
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
        from cardtui.ui.dialogs.question import QuestionDialog

        self._app.push_screen(QuestionDialog(self._context, question), answered)

    def sit_down(self, controller: Controller, news: str = "", dealt: bool = False) -> TableScreen:
        from cardtui.ui.screens.table import TableScreen

        screen, game = TableScreen(self._context, controller, self._app.size, dealt), controller.table.game
        screen.presenter.status.say(news)
        if controller.table.info.counted and self._store.is_answering and not self._store.flag(f"visited {game.name}"):
            self._store.set_flag(f"visited {game.name}", "yes")
            if game.tutorial() and not news:
                screen.pin(f"New to {game.title}? {{tutorial}} plays a short tutorial.")
        self.show(screen, controller, in_room=controller.table.info.shared)
        return screen

    def gather(self, table: Table, news: str = "", after_select: bool = False) -> None:
        """Several people at this keyboard. No hand shows until its owner has lifted the curtain."""
        from cardtui.ui.screens.hand_over import HandOverScreen

        public = Controller(table, WATCHER)
        if seat := table.person_to_move:
            self._context.forget_input()
            self.show(HandOverScreen(self._context, public, seat, news, after_select), public)
        else:
            self.sit_down(public, news)

    @property
    def table(self) -> Table | None:
        """The one that the player is at. Never a shared one, whose cards are not theirs to deal again or to keep."""
        return self._controller.table if self._controller and not self._controller.table.info.shared else None

    # Games that exist.

    def resume(self, game: Game[Any], setup: Setup | None = None) -> Table | None:
        """Returns the game that is resumed. If there is none, one is dealt."""
        if table := self.dealer.resume(game):
            controller = Controller(table)
            self.sit_down(controller, "Back where you left off." if controller.own_moves else "")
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
        if not (table and table.info.stand_in and table is self._stand_in) or len(self._app.screen_stack) > 2:
            return
        saved = self.dealer.game_behind(table)
        if not saved:
            return
        self._stand_in = None

        def go_back(agreed: bool | None = True) -> None:
            if agreed:
                self.sit_down(Controller(saved), "Your saved game is back, where you left off.")

        if self.dealer.close_unplayed(table):
            go_back()
            return
        said = "The saved games can be read again, and yours is among them. Both games are kept."
        answers = [Answer("Go back to it", True, key="y"), Answer("Play this one on for now", False, "cancel")]
        # No row is chosen yet: a key that was meant for the table must not answer.
        self.ask(Question("Your saved game is back", [said], answers, chosen=None), go_back)

    def open_record(self, game: Game[Any], record: Record[Any], level: str) -> None:
        controller = Controller(self.dealer.open_record(game, record, level))
        if controller.over:
            from cardtui.ui.screens.review import ReviewScreen

            self.show(ReviewScreen(self._context, controller, alone=True))
        else:
            self.sit_down(controller)

    def review_past(self, id: str) -> bool:
        from cardtui.ui.screens.review import ReviewScreen

        if table := self.dealer.past_game(id):
            self._app.push_screen(ReviewScreen(self._context, Controller(table)))
        return table is not None

    def play_on(self, review: Review) -> None:
        match = review.to_play_on()
        table = self.dealer.play_on(review.controller.table, match, past=review.controller is not self._controller)
        controller = Controller(table)
        self.sit_down(controller, f"Playing on from move {controller.own_moves}.")

    def tutorial(self, game: Game[Any]) -> None:
        if tutorial := game.tutorial():
            self._store.set_flag(f"visited {game.name}", "yes")
            self.sit_down(Controller(self.dealer.tutorial(game, tutorial)))

    def start(self, table: Table) -> TableScreen:
        """For a game that has just been dealt."""
        screen = self.sit_down(Controller(table), dealt=True)
        if table.info.stand_in:
            self._stand_in = table
        if table.info.assisted:
            screen.pin("You have played this deal before, so this game is assisted: it counts apart.")
        return screen

    def puzzle(self, game: Game[Any], number: int) -> None:
        from cardtui.ui.screens.waiting import WaitingScreen

        def made(puzzle: Puzzle[Any]) -> None:
            self.sit_down(Controller(self.dealer.set_puzzle(game, number, puzzle)), puzzle.goal)

        if table := self.dealer.resume_puzzle(game, number):
            self.sit_down(Controller(table), f"{game.puzzles}: back where you left off.")
        else:
            self.show(WaitingScreen(f"Making puzzle {number}…"))
            self._context.scheduler.in_background(partial(self._context.scheduler.coaches.puzzle, game, number), made)
