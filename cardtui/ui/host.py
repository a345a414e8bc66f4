"""Showing the player to a table: resuming, dealing, and asking before a game is given up for another."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from textual.app import App
from textual.screen import Screen

from cardtui.engine import Options, Record, Value
from cardtui.engine.words import count
from cardtui.games import Game, find
from cardtui.games.game import Puzzle
from cardtui.table.chair import Chair
from cardtui.table.dealer import Dealer, daily_deal
from cardtui.table.saving import solved_puzzles
from cardtui.table.table import Table
from cardtui.ui.context import Context
from cardtui.ui.question import Answer, Question
from cardtui.ui.request import Request

if TYPE_CHECKING:
    from cardtui.table.review import Review
    from cardtui.ui.screens.table import TableScreen

T = TypeVar("T")

_KEEP = Answer("Keep it", False, "cancel")


class Host:
    def __init__(self, app: App[None], context: Context) -> None:
        self._app, self._context, self._store, self._settings = app, context, context.store, context.settings
        self._dealer = Dealer(context.store, context.settings, context.scheduler)
        self._chair: Chair | None = None
        self._stand_in: Table | None = None
        """The player has yet to hear what game, if any, lies behind it."""

    def begin(self, request: Request) -> None:
        """Open the first screen."""
        if request.game is None:
            self.menu()
            return
        game = find(request.game)
        options, level = request.terms_for(game, self._settings)
        if request.record:
            self._open_record(game, request.record, level)
        elif request.tutorial and game.tutorial():
            self.tutorial(game)
        elif request.puzzle:
            self._puzzle(game, request.puzzle)
        elif request.daily:
            self._deal_daily(game, options, level)
        elif request.new or request.deal is not None:
            self._deal(game, options, level, request.deal)
        elif request.differs_from(self.resume(game, options, level)):
            self._after_asking(game, partial(self._deal, game, options, level))

    # Screens.

    def _show(self, screen: Screen[Any], chair: Chair | None = None) -> None:
        """In place of all that are open. Only the app's blank default screen stays beneath."""
        app = self._app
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
        from cardtui.ui.screens.menu import MenuScreen

        self._show(MenuScreen(self._context, game))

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
        self._show(screen, chair)
        return screen

    @property
    def _table(self) -> Table | None:
        return self._chair.table if self._chair else None

    # Games that exist.

    def resume(self, game: Game[Any], options: Options | None = None, level: str = "") -> Table:
        if table := self._dealer.resume(game):
            chair = Chair(table)
            self.sit_down(chair, "Back where you left off." if chair.own_moves else "")
            return table
        table = self._dealer.deal_first(game, self._settings.house_rules(game) if options is None else options, level)
        self._start(table)
        return table

    def end_stand_in(self) -> None:
        """Once the store answers, the game that it holds comes back. A dialog or the help may close first."""
        table = self._table
        if not (table and table.terms.stand_in and table is self._stand_in) or len(self._app.screen_stack) > 2:
            return
        saved = self._dealer.game_behind(table)
        if not saved:
            return
        self._stand_in = None

        def go_back(agreed: bool | None = True) -> None:
            if agreed:
                self.sit_down(Chair(saved), "Your saved game is back, where you left off.")

        if self._dealer.close_unplayed(table):
            go_back()
            return
        said = "The saved games can be read again, and yours is among them. Both games are kept."
        answers = [Answer("Go back to it", True, key="y"), Answer("Play this one on for now", False, "cancel")]
        # No row is chosen yet: a key that was meant for the table must not answer.
        self.ask(Question("Your saved game is back", [said], answers, chosen=None), go_back)

    def _open_record(self, game: Game[Any], record: Record[Any], level: str) -> None:
        chair = Chair(self._dealer.open_record(game, record, level))
        if chair.over:
            from cardtui.ui.screens.review import ReviewScreen

            self._show(ReviewScreen(self._context, chair, alone=True))
        else:
            self.sit_down(chair)

    def review_past(self, id: str) -> bool:
        from cardtui.ui.screens.review import ReviewScreen

        if table := self._dealer.past_game(id):
            self._app.push_screen(ReviewScreen(self._context, Chair(table)))
        return table is not None

    def play_on(self, review: Review) -> None:
        match = review.to_play_on()
        table = self._dealer.play_on(review.chair.table, match, past=review.chair is not self._chair)
        self.sit_down(Chair(table), f"Playing on from move {match.at}.")

    def tutorial(self, game: Game[Any]) -> None:
        if tutorial := game.tutorial():
            self._store.set_flag(f"visited {game.name}", "yes")
            self.sit_down(Chair(self._dealer.tutorial(game, tutorial)))

    # New games.

    def offer_new(self, game: Game[Any]) -> None:
        table, at_stake = self._table, self._dealer.at_stake(game, self._table)
        if table and table.terms.puzzle:
            self.offer_puzzles(game)
        elif at_stake and not at_stake.counted:
            self._after_asking(game, partial(self.resume, game))
        elif game.rules.house_rules or game.levels:
            self._offer_house_rules(game)
        else:
            self._after_asking(game, partial(self._deal, game, {}))

    def _offer_house_rules(self, game: Game[Any]) -> None:
        from cardtui.ui.screens.new_game import NewGameScreen

        settings, table = self._settings, self._table
        kept: dict[str, Value] = {"level": settings.level(game), **settings.house_rules(game)}
        offered = {"level": table.terms.level, **table.match.rules.options} if table else kept

        def chosen(values: dict[str, Value] | None) -> None:
            if values is None:
                return
            for name, value in values.items():
                if value != kept[name]:
                    settings.set_for(game, name, value)
            self._context.settings_changed()
            level = str(values.pop("level", ""))
            self._deal(game, values, level)

        self._app.push_screen(NewGameScreen(self._context, game, offered, self._warning(game)), chosen)

    def offer_daily(self, game: Game[Any]) -> None:
        at_stake = self._dealer.at_stake(game, self._table)
        if at_stake and at_stake.counted and at_stake.deal == daily_deal(game, game.rules()):
            self.resume(game)
        else:
            self._after_asking(game, partial(self._deal_daily, game, {}))

    def next_deal(self, table: Table) -> None:
        if table.terms.puzzle:
            self._puzzle(table.game, table.terms.puzzle + 1)
        else:
            deal = partial(self._deal, table.game, table.match.rules.options, table.terms.level)
            self._after_asking(table.game, deal)

    def same_deal(self, table: Table) -> None:
        def deal_again() -> None:
            self._dealer.give_up(table.game, self._table)
            self.sit_down(Chair(self._dealer.deal_again(table)), "The same deal again.", dealt=True)

        if table.terms.counted:
            self._after_asking(table.game, deal_again)
        else:
            self.sit_down(Chair(self._dealer.deal_again(table)), "From the start again.")

    def _deal(self, game: Game[Any], options: Options, level: str = "", number: int | None = None) -> None:
        self._dealer.give_up(game, self._table)
        screen = self._start(self._dealer.deal(game, options, level, number))
        if number is not None and game.exact:
            screen.warn_if_hopeless()

    def _deal_daily(self, game: Game[Any], options: Options, level: str = "") -> None:
        self._dealer.give_up(game, self._table)
        self._start(self._dealer.deal_daily(game, options, level))

    def _start(self, table: Table) -> TableScreen:
        screen = self.sit_down(Chair(table), dealt=True)
        if table.terms.stand_in:
            self._stand_in = table
        if table.terms.assisted:
            screen.pin("You have played this deal before, so this game is assisted: it counts apart.")
        return screen

    # Giving up.

    def _warning(self, game: Game[Any]) -> str:
        at_stake = self._dealer.at_stake(game, self._table)
        if not at_stake or not at_stake.moves:
            return ""
        return f"A game is in progress, after {count(at_stake.moves, 'move')}. Giving it up counts as a loss."

    def _after_asking(self, game: Game[Any], go_ahead: Callable[[], object]) -> None:
        at_stake = self._dealer.at_stake(game, self._table)
        if at_stake and not at_stake.counted:
            side_game = "A game from a file or a review is in progress. It counts for nothing."
            question = Question("Leave this game?", [side_game], [_KEEP, Answer("Close it", True, key="y")])
            go_ahead = partial(self._close_side_game, game, at_stake.id, go_ahead)
        elif warning := self._warning(game):
            give_up = Answer("Give it up for a new game", True, key="y")
            question = Question("Start a new game?", [warning], [_KEEP, give_up])
        else:
            go_ahead()
            return
        self.ask(question, lambda agreed: go_ahead() if agreed else None)

    def _close_side_game(self, game: Game[Any], id: str, otherwise: Callable[[], object]) -> None:
        """A game that counts for nothing lies on top of the player's own, which must not be lost with it."""
        self._store.give_up(id)
        if self._store.summary(game.name):
            self.resume(game)
        else:
            otherwise()

    # Puzzles.

    def offer_puzzles(self, game: Game[Any]) -> None:
        from cardtui.ui.screens.which_puzzle import WhichPuzzleScreen

        solved = len(solved_puzzles(self._store, game))
        screen = WhichPuzzleScreen(self._context, game, self._dealer.next_puzzle(game), solved)
        self._app.push_screen(screen, lambda number: self._puzzle(game, number) if number else None)

    def _puzzle(self, game: Game[Any], number: int) -> None:
        from cardtui.ui.screens.waiting import WaitingScreen

        def made(puzzle: Puzzle[Any]) -> None:
            self.sit_down(Chair(self._dealer.set_puzzle(game, number, puzzle)), puzzle.goal)

        if table := self._dealer.resume_puzzle(game, number):
            self.sit_down(Chair(table), f"{game.puzzles}: back where you left off.")
        else:
            self._show(WaitingScreen(f"Making puzzle {number}…"))
            self._context.scheduler.think(partial(game.puzzle, number), made)
