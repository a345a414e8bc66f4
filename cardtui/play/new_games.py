"""Every way to a game, and the questions that come before a game in progress is given up."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from cardtui.engine import Match, Refusal
from cardtui.engine.words import count, listed
from cardtui.games import Game, as_now_defined, find, game_of
from cardtui.games.deal_kind import DealKind
from cardtui.play.abandoning import is_at_dead_end, people_at, restart_warning, would_be_a_loss
from cardtui.play.caption import caption
from cardtui.play.daily import today
from cardtui.play.dealer import Dealer
from cardtui.play.history import moves_by
from cardtui.play.opener import Step, TableOpener, confirm, over
from cardtui.play.replies import (
    CANCEL,
    Answer,
    DealForm,
    HandOver,
    Message,
    OpenReview,
    OpenTable,
    Question,
    Reply,
    SetupForm,
    Wait,
)
from cardtui.play.request import Request
from cardtui.play.results import match_score
from cardtui.play.seats import WATCHER
from cardtui.play.setup import Setup
from cardtui.play.side_games import SideGames
from cardtui.play.table import Table, TableChange
from cardtui.store.saves import PEOPLE

if TYPE_CHECKING:
    from cardtui.play.scheduler import Scheduler
    from cardtui.play.winnable_deals import WinnableDeals
    from cardtui.settings.settings import Settings
    from cardtui.store.store import Store

_RESUMED = "Back where you left off."
_MOST_MOVES_TOLD = 6


class NewGames:
    """Each method returns a table to open, or a question to ask first. `table` is the one that the player is at."""

    def __init__(
        self,
        store: Store,
        settings: Settings,
        scheduler: Scheduler,
        winnable: WinnableDeals,
        tell: Callable[[str], object],
        use_forms: bool = True,
    ) -> None:
        """`tell` takes news that comes late. Without forms, a new game has the setup of the last."""
        self._store, self._settings, self._winnable = store, settings, winnable
        self._tell, self._use_forms = tell, use_forms
        self.dealer = Dealer(store, settings, scheduler, winnable)
        self._opener = TableOpener(store, self._resume_own)
        self.side_games = SideGames(store, settings, scheduler.coaches, self.dealer, self._opener)

    # The command line.

    def begin(self, request: Request) -> Reply:
        assert request.game
        game = game_of(request.record.rules) if request.record else find(request.game)
        setup = request.setup_for(game, self._settings)
        if request.record:
            table = self.dealer.open_record(game, request.record, setup.level)
            return OpenReview(table, table.owner, "file") if table.match.outcome else self._opener.open(table)
        if request.tutorial and game.tutorial():
            return self.tutorial(game)
        if request.puzzle:
            return self.side_games.puzzle(game, request.puzzle)
        if request.daily_puzzle:
            return self.side_games.daily_puzzle(game, request.date)
        if request.daily:
            return self.side_games.daily(game, request)
        if request.new or request.deal is not None:
            return self._opener.after_store(partial(self._deal, game, setup, None, request.deal, warned=False))
        return self._opener.after_store(partial(self._resume_as_asked, game, setup, request))

    def _resume_as_asked(self, game: Game[Any], setup: Setup, request: Request) -> Reply:
        if setup.is_among_people(game):
            table = self.dealer.resume_people(game)
        else:
            people_played_last = game.is_multiplayer and self._store.last_slot(game.name) == PEOPLE
            table = self.dealer.resume_people(game) if people_played_last else None
            if not table or request.differs_from(table):
                table = self.dealer.resume(game)
        if not table:
            return self._deal_first(game, setup)
        if not request.differs_from(table):
            return self._resumed(table)
        return over(self._resumed(table), self._confirm_and_deal(game, setup, table))

    # Games that exist.

    def resume(self, game: Game[Any]) -> Reply:
        """If a game among people is in progress too, the player chooses."""
        return self._opener.after_store(partial(self._choose_what_to_resume, game))

    def _choose_what_to_resume(self, game: Game[Any]) -> Reply:
        if not (people := self.dealer.resume_people(game)):
            return self._resume_own(game)
        own = self._store.summary(game.name)
        alone = f"Your own game, after {count(own.moves, 'move')}" if own and own.moves else "A game of your own"
        answers = [
            Answer(f"The game of {people_at(people)}", partial(self._resumed, people)),
            Answer(alone, partial(self._resume_own, game)),
        ]
        return Question(game.title, ["Which game? The other is kept."], [*answers, CANCEL])

    def _resume_own(self, game: Game[Any]) -> Reply:
        if table := self.dealer.resume(game):
            return self._resumed(table)
        return self._deal_first(game, Setup.preferred(game, self._settings))

    def _resumed(self, table: Table) -> OpenTable | HandOver:
        if table.info.among_people:
            return self.hand_over(table, _RESUMED)
        return self._opener.open(table, _RESUMED if moves_by(table.match, table.owner) else "")

    def hand_over(self, table: Table, news: str = "") -> OpenTable | HandOver:
        """Pass the keyboard to the person whose turn it is. If it is no person's turn, everybody watches."""
        if not (seat := table.person_to_move):
            return OpenTable(table, WATCHER, [Message(news)])
        # A watcher's view is used, so that the news names no card in anybody's hand.
        public = table.seat_view(WATCHER)
        moves = [event.text for event in public.events_missed_by(seat) if event.text]
        told = [text for text in (news, *moves[-_MOST_MOVES_TOLD:]) if text]
        opening = OpenTable(table, seat, missed_moves=True)
        return HandOver(opening, public.name_of(seat), table.game, caption(table).parts, told)

    def review_past(self, id: str) -> OpenReview | Refusal:
        if table := self.dealer.past_game(id):
            return OpenReview(table, table.owner, "statistics")
        return Refusal("That game's moves cannot be read just now.")

    def retry_mistakes(self) -> Reply:
        from cardtui.play.mistakes import RecentMistakes

        return self._opener.after_store(lambda: RecentMistakes(self._store, self.dealer).begin())

    def play_on(self, table: Table, match: Match[Any], keep_result: bool) -> Reply:
        branch = self.dealer.play_on(table, match, keep_result)
        return self._opener.open(branch, f"Playing on from move {moves_by(match, branch.owner)}.")

    def tutorial(self, game: Game[Any]) -> Reply:
        if not (tutorial := game.tutorial()):
            return Refusal(f"{game.title} has no tutorial. Its rules are short, and the hints explain their moves.")
        self._store.set_flag(f"visited {game.name}", "yes")
        return self._opener.open(self.dealer.tutorial(game, tutorial))

    # New games.

    def new_game(self, game: Game[Any], table: Table | None = None) -> Reply:
        """Start a game in place of one that may be unfinished."""
        if not table:
            return self._opener.after_store(partial(self._offer_new_game, game, None))
        if table.tutorial:
            return self.resume(game)
        if table.info.puzzle:
            return self.side_games.choose_puzzle(game) if self._use_forms else self.next_game(table)
        if is_at_dead_end(table):
            # The game is as good as lost, so nothing is asked.
            self.dealer.close(table)
            is_beside_own_game = table.info.daily or not table.info.counted
            return self._resume_own(game) if is_beside_own_game else self._deal(game, table.setup, table)
        if table.info.daily not in ("", today()) and not (table.match.outcome or table.info.late):
            return self.side_games.replace_daily(table, Request())
        return self._offer_new_game(game, table)

    def _offer_new_game(self, game: Game[Any], table: Table | None) -> Reply:
        setup, current = self._usual_setup(game, table), self.dealer.in_progress(game, table)
        if current and not current.counted and not (table and table.info.among_people):
            return self._confirm_closing(game, current.id, partial(self._resume_own, game))
        restart, ask_for_number = self._restart_step(game, table), partial(self.by_number, game, table)
        warning = partial(self.dealer.new_game_warning, game, table=table)
        form = SetupForm(game, setup, warning, partial(self._deal, game, table=table), ask_for_number, restart)
        # In the middle of a game, the difficulty alone is not worth a form each time.
        chooses_difficulty = game.has_difficulty and (not table or table.match.outcome)
        if self._use_forms and (game.rules.house_rules or game.levels or chooses_difficulty):
            return form
        others = [Answer("Restart this deal", restart, action="restart")] if restart else []
        others.append(Answer("Choose a deal by number", ask_for_number, action="deal"))
        if game.has_difficulty:
            others.append(Answer("Choose the difficulty", lambda: form, key="d"))
        return self._confirm_and_deal(game, setup, table, others if self._use_forms else ())

    def next_game(self, table: Table) -> Reply:
        """Go on from a game that is over, to the next puzzle or round, or to a new deal with the same setup."""
        game = table.game
        if table.info.puzzle:
            return self.side_games.next_puzzle(table)
        if table.awaits_next_round:
            setup = table.setup._replace(options=table.next_round_rules.options)
            return self._when_deal_is_ready(game, setup, partial(self._next_round, table))
        if table.info.daily:
            return self._resume_own(game)
        return self._confirm_and_deal(game, table.setup, table)

    def _next_round(self, finished: Table) -> Reply:
        table = self.dealer.next_round(finished)
        if table.info.among_people:
            return self.hand_over(table, match_score(table, table.seat_view(WATCHER)))
        return self._dealt(table, match_score(table, table.seat_view(table.owner)))

    def by_number(self, game: Game[Any], table: Table | None = None, setup: Setup | None = None) -> Reply:
        if not table and self._store.is_busy():
            return self._opener.after_store(partial(self.by_number, game, table, setup))
        setup, current = setup or self._usual_setup(game, table), self.dealer.in_progress(game, table)
        if current and not current.counted and not setup.is_among_people(game):
            return self._confirm_closing(game, current.id, partial(self.by_number, game, table, setup))
        warning = self.dealer.new_game_warning(game, setup, table)
        return DealForm(game, warning, partial(self._deal, game, setup, table))

    def restart(self, table: Table) -> Reply:
        if table.tutorial:
            return self.tutorial(table.game)
        return confirm("Restart this deal?", restart_warning(table), "Restart it", partial(self._restart, table))

    def _restart_step(self, game: Game[Any], table: Table | None) -> Step | None:
        """A restart for a question that has given its warning already, if there is a game to restart."""
        table = table or self.dealer.resume(game)
        if not table or table.info.daily or table.info.among_people:
            return None
        return partial(self._restart, table) if table.match.outcome or would_be_a_loss(table) else None

    def _restart(self, table: Table) -> Reply:
        news = "" if table.info.counted else "From the start again."
        return self._opener.open(self.dealer.deal_again(table), news, is_new=True)

    def _usual_setup(self, game: Game[Any], table: Table | None) -> Setup:
        """The setup of the game at the table, if the player chose it, or else the one in the settings."""
        preferred = Setup.preferred(game, self._settings)
        if not table or table.info.daily or table.info.puzzle or table.tutorial:
            return preferred
        # Names for seats that this game does not have are kept for a game that does.
        return table.setup._replace(names=preferred.names).with_seats(table.seats)

    def _confirm_and_deal(
        self, game: Game[Any], setup: Setup, table: Table | None, others: Sequence[Answer] = ()
    ) -> Reply:
        deal, current = partial(self._deal, game, setup, table), self.dealer.in_progress(game, table)
        if current and not current.counted and not setup.is_among_people(game):
            return self._confirm_closing(game, current.id, deal)
        warning = self.dealer.new_game_warning(game, setup, table)
        return confirm("Start a new game?", warning, "Give it up for a new game", deal, others)

    def _confirm_closing(self, game: Game[Any], id: str, otherwise: Step) -> Reply:
        """An uncounted game may have been opened over the player's own, which must not be given up with it."""

        def close() -> Reply:
            self._store.give_up(id)
            return self._resume_own(game) if self._store.summary(game.name) else otherwise()

        warning = "A game from a file or a review is in progress. It counts for nothing."
        return confirm("Leave this game?", warning, "Close it", close)

    def _deal_first(self, game: Game[Any], setup: Setup) -> Reply:
        """Deal because there is nothing to resume. Nothing is given up."""
        game = as_now_defined(game)
        if self._store.is_busy():
            return self._opener.after_store(partial(self._resume_own, game))
        # A slow store may have answered only just now.
        if not setup.is_among_people(game) and self._store.summary(game.name) and (table := self.dealer.resume(game)):
            return self._resumed(table)
        return self._when_deal_is_ready(game, setup, lambda: self._dealt(self.dealer.deal(game, setup)))

    def _deal(
        self, game: Game[Any], setup: Setup, table: Table | None, number: int | None = None, warned: bool = True
    ) -> Reply:
        """Give up the game in progress, and deal."""
        game = as_now_defined(game)
        if setup.is_among_people(game):
            self.dealer.give_up_people(game)
            return self.hand_over(self.dealer.deal(game, setup, number))
        notices = self._give_up(game, table, warned)

        def deal() -> Reply:
            opening = self._opener.open(self.dealer.deal(game, setup, number), notices=notices, is_new=True)
            return opening._replace(may_be_hopeless=number is not None and game.exact)

        return self._when_deal_is_ready(game, setup, deal) if number is None else deal()

    def _announce_achievements(self, won: Table, change: TableChange) -> None:
        if change.kind == "awarded" and won.recorder.earned:
            self._tell(f"★ {listed(achievement.title for achievement in won.recorder.earned)}.")

    def _give_up(self, game: Game[Any], table: Table | None, warned: bool) -> list[str]:
        """Returns what the player must be told about it."""
        current = self.dealer.in_progress(game, table)
        if won := self.dealer.give_up(game, table):
            won.listen(partial(self._announce_achievements, won))
            return ["The game that you left counts as won: all its cards could go home."]
        if not warned and current and current.counted and current.moves:
            return ["Your unfinished game is given up. If it had no result, it counts as a loss."]
        return []

    def _when_deal_is_ready(self, game: Game[Any], setup: Setup, step: Step) -> Reply:
        """This waits only if the player has used up the winnable deals faster than they were found, or has none yet."""
        kind = DealKind(game, game.rules(setup.options), setup.difficulty)
        if not self.dealer.must_search(kind):
            return step()

        def searched(verdict: list[bool]) -> Reply:
            if not verdict[0]:
                self._tell("The coach found no deal of this game that it can win, so this one may be hopeless.")
            return step()

        # A wait is repeated until its result is true, so the verdict is put in a list.
        return Wait("Finding a new deal that can be won…", lambda: [self._winnable.search(kind)], searched)

    def _dealt(self, table: Table, news: str = "") -> Reply:
        return self.hand_over(table) if table.info.among_people else self._opener.open(table, news, is_new=True)
