"""The ways to a new game, and asking before one in progress is given up for it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.app import App

from cardtui.engine.words import count, listed
from cardtui.games import Game, find
from cardtui.play.abandoning import (
    LEFT_AS_WON,
    cost_of_leaving,
    cost_of_restarting,
    is_at_dead_end,
    moves_at_stake,
    people_at,
)
from cardtui.play.controller import Controller
from cardtui.play.daily import days_of, today
from cardtui.play.puzzles import Puzzles
from cardtui.play.replies import Answer, Question
from cardtui.play.request import Request
from cardtui.play.seats import WATCHER
from cardtui.play.setup import Setup
from cardtui.play.table import Table
from cardtui.store.saves import PEOPLE
from cardtui.ui.context import Context
from cardtui.ui.navigator import Host
from cardtui.ui.table.ending import tally

if TYPE_CHECKING:
    from cardtui.ui.dialogs.new_game import Decision

GoAhead = Callable[[], object]
_BACK = "Back where you left off."


def _take_step(step: GoAhead | None) -> None:
    if step:
        step()


class Offers:
    def __init__(self, app: App[None], context: Context, host: Host) -> None:
        self._app, self._context, self._host, self._dealer = app, context, host, host.dealer
        self._store, self._settings = context.store, context.settings

    def begin(self, request: Request) -> None:
        """Open the first screen."""
        host = self._host
        if request.game is None:
            host.menu()
            return
        game = find(request.game)
        setup = request.setup_for(game, self._settings)
        if request.record:
            host.open_record(game, request.record, setup.level)
        elif request.tutorial and game.tutorial():
            host.tutorial(game)
        elif request.puzzle:
            host.puzzle(game, request.puzzle)
        elif request.daily:
            self.daily(game, request)
        elif request.new or request.deal is not None:
            self._deal(game, setup, request.deal)
        elif setup.is_among_people(game):
            self._begin_among_people(game, request, setup)
        elif (people := self._people_played_last(game)) and not request.differs_from(people):
            host.gather(people, _BACK)
        elif (resumed := host.resume(game, setup)) and request.differs_from(resumed):
            self._deal_after_asking(game, setup)

    # Several people at this keyboard. Their game is kept beside the player's own.

    def _begin_among_people(self, game: Game[Any], request: Request, setup: Setup) -> None:
        table = self._dealer.resume_people(game)
        if table:
            self._host.gather(table, _BACK)
        if not table or request.differs_from(table):
            self._deal_after_asking(game, setup)

    def _people_played_last(self, game: Game[Any]) -> Table | None:
        is_last = game.has_matches and self._store.last_slot(game.name) == PEOPLE
        return self._dealer.resume_people(game) if is_last else None

    def resume(self, game: Game[Any]) -> None:
        """If both kinds of game are in progress, the player chooses."""
        host, people = self._host, self._dealer.resume_people(game)
        if not people:
            host.resume(game)
            return
        own = self._store.summary(game.name)
        alone = f"Your own game, after {count(own.moves, 'move')}" if own and own.moves else "A game of your own"
        answers: list[Answer[GoAhead]] = [
            Answer(f"The game of {people_at(people)}", partial(host.gather, people, _BACK)),
            Answer(alone, partial(host.resume, game)),
            Answer("Cancel", lambda: None, "cancel"),
        ]
        host.ask(Question(game.title, ["Which game? The other is kept."], answers), _take_step)

    def _cost_of(self, game: Game[Any], setup: Setup) -> str:
        """What a new game of this kind would end."""
        if not setup.is_among_people(game):
            return self._dealer.cost_of_new(game, self._host.table)
        table = self._dealer.resume_people(game)
        return cost_of_leaving(table) if table else ""

    def _deal_after_asking(self, game: Game[Any], setup: Setup) -> None:
        deal = partial(self._deal, game, setup)
        if setup.is_among_people(game):
            self._ask_if("Start a new game?", self._cost_of(game, setup), "Give it up for a new game", deal)
        else:
            self._after_asking(game, deal)

    # The ordinary game.

    def new_game(self, game: Game[Any]) -> None:
        table, at_stake = self._host.table, self._dealer.at_stake(game, self._host.table)
        if table and table.info.puzzle:
            self.puzzles(game)
        elif table and is_at_dead_end(table):
            self._leave_dead_end(table)
        elif table and table.info.daily and table.info.daily != today() and not table.match.outcome:
            self._replace_daily(table, Request(daily=True))
        elif at_stake and not at_stake.counted and not (table and table.info.among_people):
            self._after_asking(game, partial(self._host.resume, game))
        elif game.rules.house_rules or game.levels:
            self._offer_house_rules(game)
        else:
            others: list[Answer[GoAhead]] = [Answer("Choose a deal by number", partial(self.by_number, game), "deal")]
            if restart := self._restart_of(game):
                others.insert(0, Answer("Restart this deal", restart, "restart"))
            self._after_asking(game, partial(self._deal, game, self._usual_setup(game)), others)

    def _leave_dead_end(self, table: Table) -> None:
        """Go on without a question, as after a loss."""
        self._dealer.close(table)
        if table.info.daily or not table.info.counted:
            # The player's ordinary game is kept beside this one.
            self._host.resume(table.game)
        else:
            self._deal(table.game, table.setup)

    def _offer_house_rules(self, game: Game[Any]) -> None:
        from cardtui.ui.dialogs.new_game import NewGameDialog

        restart = self._restart_of(game)

        def chosen(choice: Decision | None) -> None:
            if choice is None:
                return
            if choice.way == "restart" and restart:
                restart()
                return
            choice.setup.prefer(game, self._settings)
            self._context.settings_changed()
            if choice.way == "number":
                self.by_number(game, choice.setup)
            else:
                self._deal(game, choice.setup)

        self._app.push_screen(
            NewGameDialog(self._context, game, self._usual_setup(game), partial(self._cost_of, game), bool(restart)),
            chosen,
        )

    def by_number(self, game: Game[Any], setup: Setup | None = None) -> None:
        from cardtui.ui.dialogs.number import DealDialog

        setup, at_stake = setup or self._usual_setup(game), self._dealer.at_stake(game, self._host.table)
        if at_stake and not at_stake.counted and not setup.is_among_people(game):
            self._after_asking(game, partial(self.by_number, game, setup))
            return
        deal = partial(self._deal, game, setup)
        screen = DealDialog(self._context, game, self._cost_of(game, setup))
        self._app.push_screen(screen, lambda number: None if number is None else deal(number))

    def next_deal(self, table: Table) -> None:
        """After one that is over."""
        game, host = table.game, self._host
        if table.info.puzzle:
            host.puzzle(game, Puzzles(self._store, game).following(table.info.puzzle))
        elif table.awaits_next_round:
            next_round = self._dealer.next_round(table)
            if table.info.among_people:
                host.gather(next_round, tally(Controller(next_round, WATCHER)))
            else:
                host.start(next_round).presenter.status.say(tally(Controller(next_round)))
        elif table.info.daily:
            host.resume(game)
        else:
            self._deal_after_asking(game, table.setup)

    def same_deal(self, table: Table) -> None:
        if table.info.counted and not table.match.outcome and not moves_at_stake(table) and not table.match.state.out:
            self._host.sit_down(Controller(table), "You have made no move yet, so there is nothing to restart.")
            return
        cost = cost_of_restarting(table) if table.info.counted else ""
        self._ask_if("Restart this deal?", cost, "Restart it", partial(self._restart, table))

    def _restart_of(self, game: Game[Any]) -> GoAhead | None:
        """For a dialog that has warned already."""
        table = self._host.table or self._dealer.resume(game)
        alone = table and not (table.info.daily or table.info.among_people)
        moved = table and alone and (table.match.outcome or moves_at_stake(table))
        return partial(self._restart, table) if table and moved else None

    def _restart(self, table: Table) -> None:
        said = "The same deal again, so this game is assisted." if table.info.counted else "From the start again."
        self._host.sit_down(Controller(self._dealer.deal_again(table)), said, dealt=True)

    def _usual_setup(self, game: Game[Any]) -> Setup:
        """That of the game on the table, unless that is not of the player's own choosing."""
        table, preferred = self._host.table, Setup.preferred(game, self._settings)
        if not table or table.info.daily or table.info.puzzle or table.tutorial:
            return preferred
        # Names for seats that this game does not have are kept for one that does.
        return table.setup._replace(names=preferred.names).with_seats(table.seats)

    def _deal(self, game: Game[Any], setup: Setup, number: int | None = None) -> None:
        if setup.is_among_people(game):
            self._dealer.give_up_people(game)
            self._host.gather(self._dealer.deal(game, setup, number))
            return
        won = self._dealer.give_up(game, self._host.table)

        def start() -> None:
            screen = self._host.start(self._dealer.deal(game, setup, number))
            if won:
                screen.pin(LEFT_AS_WON + (f" ★ {listed(won.earned)}." if won.earned else ""))
            if number is not None and game.exact:
                screen.warn_if_hopeless()

        if number is None:
            self._host.when_deal_is_ready(game, setup, start)
        else:
            start()

    # The daily deal and puzzles, which are kept beside it.

    def daily(self, game: Game[Any], request: Request | None = None) -> None:
        request, table = request or Request(daily=True), self._dealer.resume_daily(game)
        if not table:
            self._deal_daily(game, request)
            return
        self._host.sit_down(Controller(table), "The daily deal. Your other game is kept.")
        if table.info.daily != today() or request.differs_from(table):
            self._replace_daily(table, request)

    def _replace_daily(self, table: Table, request: Request) -> None:
        def replace() -> None:
            self._dealer.close(table)
            self._deal_daily(table.game, request)

        title = "Start it afresh?" if table.info.daily == today() else "An earlier daily deal is unfinished"
        self._ask_if(title, cost_of_leaving(table), "Give it up for today's deal", replace)

    def _deal_daily(self, game: Game[Any], request: Request) -> None:
        screen = self._host.start(self._dealer.deal_daily(game, request.setup_for(game, self._settings)))
        screen.presenter.status.say(f"{days_of(self._store, game).words}.")

    def puzzles(self, game: Game[Any]) -> None:
        from cardtui.ui.dialogs.number import PuzzleDialog

        screen = PuzzleDialog(self._context, game, Puzzles(self._store, game), self._dealer.puzzle_in_progress(game))
        self._app.push_screen(screen, lambda number: self._host.puzzle(game, number) if number else None)

    # Asking.

    def _after_asking(self, game: Game[Any], go_ahead: GoAhead, others: Sequence[Answer[GoAhead]] = ()) -> None:
        at_stake = self._dealer.at_stake(game, self._host.table)
        if at_stake and not at_stake.counted:
            side_game = "A game from a file or a review is in progress. It counts for nothing."
            self._ask_if(
                "Leave this game?", side_game, "Close it", partial(self._close_side_game, game, at_stake.id, go_ahead)
            )
        else:
            cost = self._dealer.cost_of_new(game, self._host.table)
            self._ask_if("Start a new game?", cost, "Give it up for a new game", go_ahead, others)

    def _ask_if(
        self, title: str, cost: str, yes: str, go_ahead: GoAhead, others: Sequence[Answer[GoAhead]] = ()
    ) -> None:
        """Only if there is a cost."""
        if not cost:
            go_ahead()
            return
        answers: list[Answer[GoAhead]] = [
            Answer("Keep it", lambda: None, "cancel"),
            Answer(yes, go_ahead, key="y"),
            *others,
        ]
        self._host.ask(Question(title, [cost], answers), _take_step)

    def _close_side_game(self, game: Game[Any], id: str, otherwise: GoAhead) -> None:
        """A game that counts for nothing lies on top of the player's own, which must not be lost with it."""
        self._store.give_up(id)
        if self._store.summary(game.name):
            self._host.resume(game)
        else:
            otherwise()
