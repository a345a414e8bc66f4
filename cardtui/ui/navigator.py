"""Opening screens and dialogs. Each is imported only when it is first needed, which keeps the start quick."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.app import App
from textual.screen import Screen

from cardtui.engine import Refusal, Rules
from cardtui.games import Game
from cardtui.play.controller import Controller
from cardtui.play.opener import Step
from cardtui.play.replies import (
    CalendarForm,
    DealForm,
    HandOver,
    OpenMenu,
    OpenReplay,
    OpenReview,
    OpenTable,
    PuzzleForm,
    Question,
    Reply,
    ResumeReview,
    SetupForm,
    Wait,
)
from cardtui.ui.context import Context
from cardtui.ui.input.queue import InputQueue

if TYPE_CHECKING:
    from cardtui.ui.screens.review import ReviewScreen
    from cardtui.ui.screens.table import TableScreen


class ScreenNavigator:
    def __init__(self, app: App[None], context: Context, input_queue: InputQueue) -> None:
        self._app, self._context, self._input_queue = app, context, input_queue
        self._controller: Controller | None = None
        self._is_reading_a_paste = False

    def open(self, reply: Reply, answered: Callable[[Reply], object] | None = None) -> None:
        """Open the screen or dialog for a reply.

        The answer to a question leads to a further reply. That goes to `answered` if it is given, or else is opened.
        """
        # Textual gives a dialog's result to whoever opened it, and the screen that calls this may be gone by then.
        self._app.call_later(self.open_now, reply, answered)

    def open_now(self, reply: Reply, answered: Callable[[Reply], object] | None = None) -> None:
        match reply:
            case OpenTable():
                self.open_table(reply)
            case HandOver():
                self._hand_over(reply)
            case OpenReview():
                self._review(reply)
            case ResumeReview():
                self._back_to_review().go_to(reply.at)
            case OpenReplay():
                self._replay(reply)
            case OpenMenu():
                self.open_menu_now(news=reply.news)
            case Question():
                from cardtui.ui.dialogs.question import QuestionDialog

                self._ask(QuestionDialog(self._context, reply), answered, reply.if_refused)
            case SetupForm():
                from cardtui.ui.dialogs.new_game import NewGameDialog

                self._ask(NewGameDialog(self._context, reply))
            case DealForm():
                from cardtui.ui.dialogs.number import DealDialog

                self._ask(DealDialog(self._context, reply))
            case PuzzleForm():
                from cardtui.ui.dialogs.number import PuzzleDialog

                self._ask(PuzzleDialog(self._context, reply))
            case CalendarForm():
                from cardtui.ui.dialogs.calendar import CalendarDialog

                self._ask(CalendarDialog(self._context, reply))
            case Wait():
                from cardtui.ui.screens.waiting import WaitingScreen

                self.replace_all(WaitingScreen(self._context, reply))
            case Refusal():
                self._context.tell(reply.reason)

    def _ask(
        self,
        dialog: Screen[Step | None],
        answered: Callable[[Reply], object] | None = None,
        if_refused: Step | None = None,
    ) -> None:
        """A dialog's result is the step that the player has chosen."""

        def closed(step: Step | None) -> None:
            if step := step or if_refused:
                (answered or self.open_now)(step())

        self._app.push_screen(dialog, closed)

    # Screens that replace all others.

    def replace_all(self, screen: Screen[Any], stay_in_room: bool = False) -> None:
        """Show a screen in place of all others but the base screen. By default a visitor leaves their shared table."""
        app = self._app
        if visit := self._context.visit:
            visit.solo.follow(None)
            if not stay_in_room:
                visit.leave()
        if self._controller:
            self._controller.leave()
            self._controller = None
        while len(app.screen_stack) > 2:
            app.pop_screen()
        if len(app.screen_stack) == 2:
            app.switch_screen(screen)
        else:
            app.push_screen(screen)

    def open_menu(self, game: Game[Any] | None = None) -> None:
        self._app.call_later(self.open_menu_now, game)

    def open_menu_now(self, game: Game[Any] | None = None, news: str = "") -> None:
        from cardtui.ui.screens.menu import MenuScreen

        menu: MenuScreen
        if self._context.visit:
            from cardtui.ui.screens.lobby import LobbyScreen

            menu = LobbyScreen(self._context, self._context.visit, game)
        else:
            menu = MenuScreen(self._context, game)
        menu.news = news
        self.replace_all(menu)

    def find_game(self, typed: str) -> bool:
        """Go to the menu's search with these letters, if they begin the name of a game."""
        from cardtui.play.catalogue import begins_a_name
        from cardtui.ui.screens.menu import MenuScreen

        if not begins_a_name(typed, self._context.games()):
            return False
        if not isinstance(self._app.screen, MenuScreen):
            self.open_menu_now()
        menu = self._app.screen
        assert isinstance(menu, MenuScreen)
        menu.action_find(typed)
        return True

    def offer_to_open(self, pasted: str) -> None:
        """Nothing is offered at a shared table, whose seat would be left."""
        from cardtui.play.pasting import offer_to_open

        screen, visit = self._app.screen, self._context.visit

        def read(offer: Question | Refusal) -> None:
            self._is_reading_a_paste = False
            if self._app.screen is screen:
                self.open(offer)

        if not (self._is_reading_a_paste or (visit and visit.room)):
            self._is_reading_a_paste = True
            self._context.scheduler.in_background(partial(offer_to_open, pasted, self._context.new_games.begin), read)

    def open_table(self, opening: OpenTable) -> TableScreen:
        from cardtui.ui.screens.table import TableScreen

        controller = Controller(self._context, opening.table, opening.seat, opening.drill)
        screen = TableScreen(self._context, controller, self._app.size)
        screen.presenter.begin(opening)
        if opening.drill and opening.drill.in_review:
            self._back_to_review()
            self._app.push_screen(screen)
            return screen
        self.replace_all(screen, stay_in_room=controller.info.shared)
        self._controller = controller
        if self._context.visit and not opening.drill:
            self._context.visit.solo.follow(opening.table)
        self.open_now(opening.question)
        return screen

    def _hand_over(self, hand_over: HandOver) -> None:
        from cardtui.ui.screens.hand_over import HandOverScreen

        # Keys that the last person typed ahead must not play the next person's cards.
        self._input_queue.forget()
        self.replace_all(HandOverScreen(self._context, hand_over))
        self.open_now(hand_over.question)

    # Screens that lie over the present one, and close again.

    def _review(self, opening: OpenReview) -> None:
        from cardtui.play.review import Review
        from cardtui.ui.screens.review import ReviewScreen

        review = Review(self._context, opening)
        if opening.origin == "file":
            self.replace_all(ReviewScreen(self._context, review, has_page_beneath=False))
        else:
            self._app.push_screen(ReviewScreen(self._context, review))

    def _back_to_review(self) -> ReviewScreen:
        """Close the drill that lies over the review, if there is one."""
        from cardtui.ui.screens.review import ReviewScreen

        while not isinstance(self._app.screen, ReviewScreen):
            self._app.pop_screen()
        return self._app.screen

    def _replay(self, opening: OpenReplay) -> None:
        from cardtui.play.replay import TurnReplay
        from cardtui.ui.screens.review import ReviewScreen

        self._app.push_screen(ReviewScreen(self._context, TurnReplay(opening.table, opening.seat)))

    def open_help(self, game: Game[Any], rules: Rules[Any]) -> None:
        from cardtui.ui.screens.help import HelpScreen

        self._app.push_screen(HelpScreen(self._context, game, rules))

    def open_overview(self, game: Game[Any]) -> None:
        from cardtui.ui.screens.overview import OverviewScreen

        self._app.push_screen(OverviewScreen(self._context, game))

    def open_statistics(self, game: Game[Any]) -> None:
        from cardtui.ui.screens.statistics import StatisticsScreen

        self._app.push_screen(StatisticsScreen(self._context, game))

    def open_achievements(self, game: Game[Any]) -> None:
        from cardtui.ui.screens.achievements import AchievementsScreen

        self._app.push_screen(AchievementsScreen(self._context, game))

    def open_settings(self) -> None:
        from cardtui.ui.screens.settings import SettingsScreen

        self._app.push_screen(SettingsScreen(self._context))
