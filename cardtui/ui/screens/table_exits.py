"""What the table offers besides play: the other screens, the next deal, and a result to share."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from cardtui.play.controller import Controller
from cardtui.play.replies import Answer, Question
from cardtui.play.sharing import share_line
from cardtui.ui import routes
from cardtui.ui.clipboard import copy_line
from cardtui.ui.screens.page import Page, PaletteCommand
from cardtui.ui.table.presenter import TablePresenter


class TableExits:
    def __init__(self, screen: Page, presenter: TablePresenter) -> None:
        self._screen, self._go, self._presenter = screen, screen.post_message, presenter
        self._controller, self._game, self._lesson = (
            presenter.controller,
            presenter.controller.table.game,
            presenter.controller.table.tutorial,
        )

    def by_action(self) -> dict[str, Callable[[], object]]:
        controller, game, go = self._controller, self._game, self._go
        return {
            "help": lambda: go(routes.OpenHelp(game, controller.rules)),
            "log": lambda: go(routes.OpenLog(controller)),
            "unseen": self._show_unseen,
            "review": self._review,
            "commands": self._screen.app.action_command_palette,
            "new": self._new,
            "restart": lambda: go(routes.OpenTutorial(game) if self._lesson else routes.SameDeal(controller)),
            "deal": lambda: go(routes.DealByNumber(game)),
            "share": self._share,
            "tutorial": lambda: go(routes.OpenTutorial(game)),
            "back": lambda: go(routes.OpenMenu(game)),
        }

    def commands(self) -> list[PaletteCommand]:
        """Those that only the palette has."""
        controller, game, is_shared = self._controller, self._game, bool(self._presenter.shared_panel)
        commands = []
        if is_shared and controller.seated and not controller.over:
            commands.append(PaletteCommand("leave, and let the computer play for me", self._leave_to_the_computer))
        if (shared_panel := self._presenter.shared_panel) and shared_panel.may_close:
            commands.append(
                PaletteCommand("close this table", partial(self._go, routes.CloseTable(shared_panel.room.code)))
            )
        if not is_shared and controller.over and game.rules.house_rules:
            commands.append(PaletteCommand("new game, choosing the rules", partial(self._go, routes.NewGame(game))))
        if not is_shared:
            commands.append(PaletteCommand("the deal of the day", partial(self._go, routes.DailyDeal(game))))
        return [
            *commands,
            PaletteCommand("statistics", partial(self._go, routes.OpenStatistics(game))),
            PaletteCommand("achievements", partial(self._go, routes.OpenAchievements(game))),
            PaletteCommand("settings", partial(self._go, routes.OpenSettings())),
        ]

    def _new(self) -> None:
        if shared_panel := self._presenter.shared_panel:
            shared_panel.ask(shared_panel.room.ask_for_next_deal)
        elif self._lesson:
            self._go(routes.Resume(self._game))
        else:
            self._go(routes.NextDeal(self._controller) if self._controller.over else routes.NewGame(self._game))

    def _show_unseen(self) -> None:
        title, cards = self._controller.layout.text.unseen_title, self._presenter.shown.to_come
        if title and cards:
            self._go(routes.OpenUnseen(title, cards))
        else:
            self._say("No cards are still to come." if title else "This game has no list of the cards to come.")

    def _review(self) -> None:
        table = self._controller.table
        if self._presenter.is_hopeless:
            table.tell_lost()
            self._go(routes.ReviewGame(self._controller))
        elif not self._controller.over:
            self._say("The review opens once the game is over.")
        elif table.info.at_one_keyboard:
            people = [Answer(table.seats[seat - 1].name, seat) for seat in table.people]
            question = Question("Review", ["Whose game?"], [*people, Answer("Cancel", 0, "cancel")])
            self._go(routes.Ask(question, self._review_for))
        else:
            self._go(routes.ReviewGame(self._controller))

    def _review_for(self, seat: int | None) -> None:
        if seat:
            self._go(routes.ReviewGame(Controller(self._controller.table, seat)))

    def _leave_to_the_computer(self) -> None:
        if shared_panel := self._presenter.shared_panel:
            shared_panel.ask(shared_panel.room.give_seat_to_computer)
            self._go(routes.OpenMenu(self._game))

    def _share(self) -> None:
        if not self._controller.over:
            self._say("There is a result to share once the game is over.")
        elif line := share_line(self._controller, self._presenter.context.settings):
            self._say(copy_line(self._screen.app, self._screen.context.abilities, line))
        else:
            self._say("No command deals this position. 'cardtui export' gives it as a record.")

    def _say(self, words: str) -> None:
        self._presenter.status.say(words)
