"""Which screens a route leads to. Each is loaded only when it is first needed."""

from __future__ import annotations

from textual.app import App

from cardtui.play.request import Request
from cardtui.ui import routes
from cardtui.ui.context import Context
from cardtui.ui.input.queue import InputQueue
from cardtui.ui.navigator import Host
from cardtui.ui.offers import Offers


class Router:
    def __init__(self, app: App[None], context: Context, input_queue: InputQueue) -> None:
        self._app, self._context = app, context
        self.host = Host(app, context)
        self.offers = Offers(app, context, self.host)
        self._lobby_flow = None
        if context.visit:
            from cardtui.ui.lobby_flow import LobbyFlow

            self._lobby_flow = LobbyFlow(app, context, self.host, context.visit, input_queue)

    def begin(self, request: Request) -> None:
        """Open the first screen."""
        if not (self._lobby_flow and self._lobby_flow.begin()):
            self.offers.begin(request)

    def follow(self, route: routes.Route) -> None:
        host, offers = self.host, self.offers
        match route:
            case routes.OpenMenu():
                host.menu(route.game)
            case routes.Resume():
                offers.resume(route.game)
            case routes.NewGame():
                offers.new_game(route.game)
            case routes.DealByNumber():
                offers.by_number(route.game)
            case routes.DailyDeal():
                offers.daily(route.game)
            case routes.OpenTutorial():
                host.tutorial(route.game)
            case routes.OpenPuzzles():
                offers.puzzles(route.game)
            case routes.SitDown():
                host.sit_down(route.controller).presenter.tell_meanwhile()
            case routes.HandOver():
                host.gather(route.controller.table, after_select=route.after_select)
            case routes.NextDeal():
                offers.next_deal(route.controller.table)
            case routes.SameDeal():
                offers.same_deal(route.controller.table)
            case routes.PlayOn():
                host.play_on(route.review)
            case routes.ToLobby() if self._lobby_flow:
                self._lobby_flow.follow(route)
            case routes.Ask():
                host.ask(route.question, route.answered)
            case _:
                self._open(route)

    def _open(self, route: routes.Route) -> None:
        """Those that lie over the present screen, and close again."""
        context, push = self._context, self._app.push_screen
        match route:
            case routes.OpenHelp():
                from cardtui.ui.screens.help import HelpScreen

                push(HelpScreen(context, route.game, route.rules))
            case routes.OpenLog():
                from cardtui.ui.screens.log import LogScreen

                push(LogScreen(context, route.controller))
            case routes.OpenUnseen():
                from cardtui.ui.dialogs.unseen import UnseenDialog

                push(UnseenDialog(context, route.title, route.cards))
            case routes.OpenStatistics() | routes.OpenAchievements():
                from cardtui.ui.screens.statistics import StatisticsScreen

                push(StatisticsScreen(context, route.game, isinstance(route, routes.OpenAchievements)))
            case routes.OpenSettings():
                from cardtui.ui.screens.settings import SettingsScreen

                push(SettingsScreen(context))
            case routes.AskForKey():
                from cardtui.ui.dialogs.key import KeyDialog

                push(KeyDialog(context, route.purpose), route.answered)
            case routes.AskForOpponents():
                from cardtui.ui.dialogs.seats import SeatsDialog

                push(SeatsDialog(context, route.game, route.setup), route.answered)
            case routes.ReviewGame():
                from cardtui.ui.screens.review import ReviewScreen

                push(ReviewScreen(context, route.controller, just_played=True))
            case routes.ReviewPast():
                if not self.host.review_past(route.id):
                    route.unreadable()
