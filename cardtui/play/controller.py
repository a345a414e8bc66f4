"""The controller, through which every front end plays. Commands go in; updates, refusals and questions come out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

from cardtui.engine import Event, Refusal, State
from cardtui.engine.words import count
from cardtui.games.card_list import CardList
from cardtui.games.layout import Offer, Play
from cardtui.play import history
from cardtui.play.abandoning import is_at_dead_end
from cardtui.play.assistance import ask_before
from cardtui.play.caption import Caption, caption
from cardtui.play.context import PlayContext
from cardtui.play.drill import Drill
from cardtui.play.hints import Hints
from cardtui.play.replies import (
    CANCEL,
    Answer,
    DrillSetup,
    Graded,
    HandOver,
    Message,
    OpenReplay,
    OpenReview,
    OpenTable,
    Question,
    Reply,
)
from cardtui.play.results import Results, achievements_text
from cardtui.play.rewind import Rewind
from cardtui.play.scorecard import Scorecard
from cardtui.play.seat_view import LogEntry
from cardtui.play.seats import WATCHER
from cardtui.play.side_games import SideGames
from cardtui.play.table import Table, TableChange
from cardtui.play.updates import update_for
from cardtui.play.winnability import Winnability, WinnableIndicator


class SharedTable(Protocol):
    """What a server's table decides for this seat. Each `why_not` method returns "" if the request is allowed."""

    def why_not_next_deal(self) -> str: ...
    def why_not_nudge(self) -> str: ...
    def why_not_close(self) -> str: ...
    def ask_for_next_deal(self) -> None: ...


class Controller:
    """It serves one seat, or a watcher. Views, updates and moves are all numbered so that the viewer is seat 1.

    A command returns its reply. What happens later or elsewhere, such as an opponent's move or the coach's answer, is
    passed to `listener`, where None means only that something needs to be drawn again. Commands that have a key are
    given through `Actions`, which first checks that they are available.
    """

    def __init__(self, context: PlayContext, table: Table, seat: int, drill: DrillSetup | None = None) -> None:
        self.context, self.table, self.seat = context, table, seat
        self.game, self.info, self.tutorial = table.game, table.info, table.tutorial
        self._viewer = table.seat_view(seat)
        self.rules, self.layout = self._viewer.rules, self._viewer.layout
        self._aid_flag = f"aid {self.game.name}"
        self.layout.shows_aid = context.store.flag(self._aid_flag) == "open"
        self.listener: Callable[[Reply], object] = lambda reply: None
        self.shared_table: SharedTable | None = None
        self.hints = Hints(table, self._viewer, self._tell)
        self.drill = Drill(table, drill, self._graded) if drill else None
        self.scorecard = Scorecard(table, context.store, partial(self._tell, None))
        self.results = Results(table, self._viewer, context.store, context.settings, self.scorecard)
        self._winnability = Winnability(table, self._viewer)
        self.indicator = WinnableIndicator(table, self._winnability, context.settings, self._tell)
        self.rewind = Rewind(table, self._viewer, self._winnability, context.store, self._tell)
        self._view: tuple[object, State] | None = None
        self._card_lists: tuple[object, list[CardList]] | None = None

    # Coming and going.

    def resume(self) -> None:
        """The player is looking at the table, so the bots and the clock run."""
        if self.drill:
            # Nothing runs in a drill, and the indicator would only repeat the grade.
            self.table.listen(self._table_changed)
            return
        self.table.resume(self._table_changed)
        self.indicator.update()
        self.scorecard.begin()

    def pause(self) -> None:
        self.table.pause(self._table_changed)

    def leave(self) -> None:
        self.listener = lambda reply: None
        self.rewind.cancel()
        self.hints.clear()
        self.table.leave(self._table_changed)

    def _tell(self, reply: Reply) -> None:
        self.listener(reply)

    def _table_changed(self, change: TableChange) -> None:
        if change.kind == "stuck":
            name = self._viewer.name_of(change.seat)
            self._tell(Message(f"{name} has no way to finish the turn, so this position cannot go on.", "bad"))
        elif change.kind == "awarded":
            # Once the game is over, the results name the achievements.
            is_news = self.table.recorder.earned and not self.over
            self._tell(Message(achievements_text(self.table), mode="append") if is_news else None)
        elif change.kind == "compared":
            self._tell(None)
        else:
            update = update_for(change, self.table.match, self._viewer)
            if update.kind == "jumped":
                self.hints.clear()
            elif update.own_moves:
                self.hints.played(update.own_moves)
            if self.drill:
                self.drill.position_changed()
            self._tell(update)
            if not self.drill:
                self.indicator.update()

    def _graded(self, reply: Reply) -> None:
        if isinstance(reply, Graded):
            self.hints.clear()
        self._tell(reply)

    # What the viewer knows.

    @property
    def position(self) -> object:
        """A token that stays the same object until something moves."""
        return self.table.position

    def view(self) -> State:
        if not self._view or self._view[0] is not self.position:
            self._view = self.position, self._viewer.view()
        return self._view[1]

    def card_lists(self) -> list[CardList]:
        if not self._card_lists or self._card_lists[0] is not self.position:
            self._card_lists = self.position, self.layout.text.card_lists(self.view())
        return self._card_lists[1]

    @property
    def seated(self) -> bool:
        return self.seat != WATCHER

    @property
    def over(self) -> bool:
        return bool(self.table.match.outcome)

    @property
    def has_won(self) -> bool:
        return history.result_for(self.table.match.state, self.seat) == "won"

    @property
    def is_spectating(self) -> bool:
        """Whether the others play on while the viewer is out, or has no seat."""
        return not self.over and self.seat in (WATCHER, *self.table.match.state.out)

    @property
    def has_a_stand_in(self) -> bool:
        return self.seat in self.table.stand_ins

    @property
    def is_hopeless(self) -> bool:
        """Whether the player has been told that the game cannot be won, though it is not over."""
        return self.indicator.shows_lost or self.hints.peek_found_it_lost or bool(self.layout.text.warning(self.view()))

    @property
    def is_at_dead_end(self) -> bool:
        return is_at_dead_end(self.table)

    @property
    def to_move(self) -> bool:
        return not self.out_of_turn()

    def out_of_turn(self) -> Refusal | None:
        return (self.drill and self.drill.refusal()) or self.table.out_of_turn(self.seat)

    @property
    def is_thinking(self) -> bool:
        """Whether the player is waiting for an answer from the coach."""
        return self.hints.is_thinking or self.rewind.is_searching

    @property
    def is_grading(self) -> bool:
        return bool(self.drill and self.drill.is_grading)

    @property
    def has_missed_a_rebuild(self) -> bool:
        """Whether the others have moved cards since the viewer's last turn."""
        match = self.table.match
        return history.others_moved_cards(match, self.seat, history.last_round_start(match, self.seat))

    @property
    def waits_for_bots(self) -> bool:
        """Whether the player's own turn comes once the bots have moved. At a shared table another person's may."""
        return self.table.bots.busy and not (self.is_spectating or self.info.shared)

    @property
    def awaits_next_round(self) -> bool:
        return self.table.awaits_next_round

    @property
    def own_moves(self) -> int:
        return history.moves_by(self.table.match, self.seat)

    @property
    def seconds(self) -> float:
        return self.table.seconds

    @property
    def reveal_seconds(self) -> float:
        return self.table.reveal_seconds

    def caption(self) -> Caption:
        words = caption(self.table)
        if self.drill:
            return words._replace(round=self.drill.setup.title)
        if self.info.at_one_keyboard and self.seated:
            return words._replace(player=self.table.seats[self.seat - 1].name)
        return words

    @property
    def instruction(self) -> str:
        """What a tutorial or a drill asks for now. An ordinary game has none."""
        lesson = self.tutorial or self.drill
        return lesson.instruction if lesson else ""

    def log(self) -> Iterator[LogEntry]:
        return self._viewer.log()

    def missed_events(self) -> list[Event]:
        """What the others have done since the viewer's last turn."""
        return self._viewer.events_missed_by(self.seat) if self.seated else []

    def refresh_layout(self) -> None:
        """Tell the layout what a view does not hold: the latest moves, and a word to show beside each seat."""
        table = self.table
        if len(table.seats) == 1:
            return
        own_seat = self._viewer.own_seat
        scores = table.finished_rounds.scores(len(table.seats)) if self.info.rounds.is_match else ()
        self.layout.totals = {own_seat(score.seat): score.points for score in scores}
        tags = {} if self.layout.shows_totals else {score.seat: count(score.points, "pt") for score in scores}
        self.layout.tags = {own_seat(seat): tag for seat, tag in (tags | table.tags).items()}
        self.layout.levels = self._viewer.levels
        self.layout.past = self._viewer.recent_moves()

    # Moves.

    def play(self, play: Play) -> Refusal | None:
        """Make the moves. If they are allowed, the listener has had its update by the time that this returns."""
        if self.drill and (refusal := self.drill.refusal()):
            return refusal
        automatic = not (self.context.line_by_line or self.drill)
        # A card that went home by itself would upset the rest of a hint.
        auto_home = automatic and self.context.settings.auto_home and not self.hints.goes_on_after(play.moves)
        moves = tuple(map(self._viewer.recorded_move, play.moves))
        return self.table.play(self.seat, play._replace(moves=moves), auto_home, automatic)

    def ask_which(self, offer: Offer) -> Question:
        """The question for a drop that can mean several moves."""
        key_of = self.layout.gestures.key_of_choice
        answers = [Answer(label, partial(self.play, play), key_of(play)) for label, play in offer.choices]
        return Question("", [offer.question], [*answers, CANCEL])

    def save_arrangement(self) -> None:
        """Save the order in which the player has put their cards."""
        self.table.save()

    def save_aid(self) -> None:
        """Remember whether the layout's planning aid is open, for the games to come."""
        self.context.store.set_flag(self._aid_flag, "open" if self.layout.shows_aid else "closed")

    def hurry(self) -> None:
        """End a bot's pause. At a shared table, nobody may hurry the others' game."""
        if self.seated and not self.info.shared:
            self.table.bots.hurry()

    def skip(self) -> None:
        self.table.skip()

    # Undo and redo.

    @property
    def undo_point(self) -> int | None:
        if self.drill and self.table.match.at == self.drill.start:
            return None
        return history.undo_point(self.table.match, self.seat)

    @property
    def redo_point(self) -> int | None:
        return history.redo_point(self.table.match, self.seat)

    def undo(self) -> Reply:
        at = self.undo_point
        assert at is not None
        # The end of a long turn is told as all that the turn has done, and those moves stay.
        ends_long_turn = self.layout.long_turns and self.table.match.entries[at].move.action
        news = "Your turn goes on." if ends_long_turn else f"Undone: {self._viewer.describe_move(at)}"
        kind = self.table.advantage(self.seat, at)
        return ask_before(kind, self.context.store, self.table, partial(self._go_to, at, news))

    def redo(self) -> Reply:
        assert self.redo_point is not None
        return self._go_to(self.redo_point, f"Redone: {self._viewer.describe_move(self.table.match.at)}")

    def undo_turn(self) -> Reply:
        return self._go_to(
            history.turn_start(self.table.match, self.seat), "The table is as it was when your turn began."
        )

    def _go_to(self, at: int, news: str) -> Reply:
        return self.table.go_to(self.seat, at) or Message(news)

    # The coach.

    def hint(self) -> Reply:
        """Ask for a hint. If one is showing, go on to its next teaser, or play its move."""
        if self.drill and not self.hints.advice:
            if self.undo_point is not None:
                self.table.go_to(self.seat, self.drill.start)
            self.hints.give(self.drill.advice())
            return None
        if refusal := self.out_of_turn():
            return refusal
        if not self.hints.advice:
            return ask_before("hint", self.context.store, self.table, self.hints.ask)
        return self.play(self.hints.next_play()) if self.hints.move else self.hints.next_teaser()

    def peek(self) -> Reply:
        if self.hints.advice and self.hints.is_peek:
            return self.hint()
        return ask_before("peek", self.context.store, self.table, self.hints.peek)

    def warn_if_hopeless(self) -> None:
        def judged(winnable: bool | None) -> None:
            if winnable is False:
                self._tell(Message("This deal is hopeless: no play can win it. {new} deals another.", "bad", "pin"))

        match = self.table.match
        self.table.scheduler.in_background(partial(self._winnability.of, match.at, match.state), judged)

    # Leaving this game.

    def new(self) -> Reply:
        if self.drill:
            return self.drill.setup.next_step()
        if self.shared_table:
            self.shared_table.ask_for_next_deal()
            return None
        return self.context.new_games.next_game(self.table) if self.over and not self.tutorial else self.choose_rules()

    def choose_rules(self) -> Reply:
        return self.context.new_games.new_game(self.game, self.table)

    def restart(self) -> Reply:
        if self.drill:
            return self._go_to(self.drill.start, "From the start again.")
        return self.context.new_games.restart(self.table)

    def choose_deal(self) -> Reply:
        return self.context.new_games.by_number(self.game, self.table)

    @property
    def side_games(self) -> SideGames:
        return self.context.new_games.side_games

    def start_tutorial(self) -> Reply:
        return self.context.new_games.tutorial(self.game)

    def retry_mistakes(self) -> Reply:
        return self.context.new_games.retry_mistakes()

    def replay(self) -> Reply:
        return OpenReplay(self.table, self.seat)

    def review(self) -> Reply:
        table = self.table
        if self.drill:
            return self.drill.setup.review()
        if not self.over:
            table.mark_told_lost()
        if not self.info.at_one_keyboard:
            return OpenReview(table, self.seat, "table")
        names = {seat: table.seats[seat - 1].name for seat in table.people}
        answers = [
            Answer(f"Review {name}'s game", partial(OpenReview, table, seat, "table")) for seat, name in names.items()
        ]
        return Question("Review", ["Whose game?"], [*answers, CANCEL])

    def hand_over(self) -> HandOver | OpenTable | None:
        """With several people at one keyboard, the step to the next person or to the result, if it is time for that."""
        if not self.info.at_one_keyboard:
            return None
        is_time = self.seated if self.over else self.table.person_to_move not in (None, self.seat)
        return self.context.new_games.hand_over(self.table) if is_time else None
