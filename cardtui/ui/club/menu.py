"""The club menu, which a visitor can open on any screen: their table, the people who are here, and the club's pages."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from textual.app import App

from cardtui import games
from cardtui.engine.words import listed
from cardtui.games import Game
from cardtui.play.replies import Answer, Question
from cardtui.server.lobby import membership
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.solo import SoloPlay
from cardtui.server.lobby.visit import Visit
from cardtui.server.lobby.visitors import LobbyRefusal, Visitor
from cardtui.ui.club.daily_board import DailyBoardScreen
from cardtui.ui.club.standings import StandingsScreen
from cardtui.ui.club.table_dialogs import BACK, TableDialogs
from cardtui.ui.club.watching import WatchingScreen
from cardtui.ui.context import Context
from cardtui.ui.dialogs.lobby import LobbyDialogs
from cardtui.ui.dialogs.palette import choose
from cardtui.ui.dialogs.question import QuestionDialog
from cardtui.ui.screens.page import PaletteCommand

_MOST_NAMES = 8


class ClubMenu(LobbyDialogs):
    def __init__(self, app: App[Any], context: Context, visit: Visit) -> None:
        super().__init__(app, context, visit)
        self._table_dialogs = TableDialogs(app, context, visit)

    def open(self) -> None:
        if not isinstance(self._app.screen, QuestionDialog):
            room = self._visit.room
            title = f"Table {room.code}" if room else "The club"
            self._context.navigator.open(Question(title, list(self._news()), [*self.answers(), BACK]))

    def _news(self) -> Iterator[str]:
        visit = self._visit
        if not (room := visit.room):
            yield who_is_here(visit)
            watchers = visit.solo.watcher_names
        else:
            yield f"Seated: {some_names([seat.name for seat in room.people]) or 'nobody'}."
            watchers = [watcher.name for watcher in room.watchers]
        if watchers:
            yield f"Watching: {some_names(watchers)}."
        if room and room.tonight.words:
            yield room.tonight.words

    def answers(self) -> Iterator[Answer]:
        """What the visitor can do just now. The list of all commands has these too."""
        visit = self._visit
        if room := visit.calling_room():
            yield Answer(f"Go to the {room.options.game.title} table, {room.code}", partial(self.go_to, room), "g")
        if visit.room:
            yield from self._table_dialogs.answers(visit.room)
        else:
            label = "Stop letting friends watch me" if visit.solo.allows_watching else "Let friends watch me play"
            yield Answer(label, self._switch_watching, "f")
        yield Answer("Who is here", self.who_is_here, "W")
        yield Answer("Standings and past games", self.standings, "S")
        if not visit.room:
            yield Answer("Daily board", self.daily_board, "B")
            if visit.visitor.member:
                yield Answer("Link another computer's key", self._link, "K")

    def go_to(self, room: Room) -> None:
        self.join(room.code, watching=not room.has_a_seat_for(self._visit.visitor))

    def _switch_watching(self) -> None:
        solo = self._visit.solo
        solo.allow_watching(not solo.allows_watching)
        news = "Anybody here can watch you, until you leave."
        self._visit.visitor.on_notice(news if solo.allows_watching else "Nobody can watch your games.", "")

    @property
    def _game(self) -> Game[Any]:
        """The game that the nearest screen is about."""
        if room := self._visit.room:
            return room.options.game
        shown = (getattr(screen, "game", None) for screen in reversed(self._app.screen_stack))
        return next(filter(None, shown), games.multiplayer_games()[0])

    def standings(self) -> None:
        self._show_page(StandingsScreen(self._context, self._visit, self._game))

    def daily_board(self) -> None:
        self._show_page(DailyBoardScreen(self._context, self._visit, self._game))

    def _show_page(self, page: StandingsScreen | DailyBoardScreen | WatchingScreen) -> None:
        """The menu opens over these pages too, and they must not pile up without end."""
        while any(type(screen) is type(page) for screen in self._app.screen_stack):
            self._app.pop_screen()
        self._app.push_screen(page)

    def who_is_here(self) -> None:
        lobby, visitor = self._visit.lobby, self._visit.visitor
        rooms = lobby.rooms_by_visitor()
        people = [
            self._person(other, rooms.get(other), lobby.presence.here[other])
            for other in lobby.presence.others(visitor)
        ]
        if people:
            choose(self._app, self._context, "Who is here", people)
        else:
            self._context.tell(who_is_here(self._visit))

    def _person(self, other: Visitor, room: Room | None, solo: SoloPlay) -> PaletteCommand:
        """A game that is played alone is nobody else's business, unless its player lets them watch."""
        run: Callable[[], object]
        if room and room is self._visit.room:
            doing, run = "at your table", lambda: None
        elif room and room.is_known_to(self._visit.visitor):
            verb = "join" if room.has_a_seat_to_take else "watch"
            doing, run = f"{verb} {room.options.game.title}, {room.code}", partial(self.go_to, room)
        elif table := solo.watchable_table:
            doing, run = f"watch {table.game.title}", partial(self._watch, solo)
        else:
            doing, run = "playing" if room or solo.table else "", partial(self._table_dialogs.invite, other)
        return PaletteCommand(other.name, run, doing)

    def _watch(self, friend: SoloPlay) -> None:
        visitor = self._visit.visitor
        try:
            self._show_page(WatchingScreen(self._context, visitor, friend))
        except LobbyRefusal as refusal:
            self._context.tell(str(refusal))
        else:
            friend.visitor.on_notice(f"{visitor.name} is watching your game.", "")

    def _link(self) -> None:
        def make_code() -> list[str]:
            try:
                return self._visit.how_to_link(membership.link_code(self._visit.lobby.club, self._visit.visitor))
            except LobbyRefusal as refusal:
                return [str(refusal)]

        def show(text: list[str]) -> None:
            self._context.navigator.open(Question("Link another computer", text, [BACK]))

        self._context.scheduler.in_background(make_code, show)


def who_is_here(visit: Visit) -> str:
    names = [other.name for other in visit.lobby.presence.others(visit.visitor)]
    return f"Here now: {some_names(names)}." if names else "Nobody else is here just now."


def some_names(names: list[str]) -> str:
    more = len(names) - _MOST_NAMES
    return listed([*names[:_MOST_NAMES], f"{more} more"] if more > 0 else names)
