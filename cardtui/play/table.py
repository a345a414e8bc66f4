"""A game in progress: its seats, turns and undo, and when the bots move. Nothing else changes the game's history."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from cardtui.engine import PLAYER, Match, Move, Refusal, Rules
from cardtui.games import Game
from cardtui.games.layout import Play
from cardtui.games.rounds import Rounds
from cardtui.play import history
from cardtui.play.bots import Bots
from cardtui.play.clock import GameClock
from cardtui.play.early_moves import EarlyMoves
from cardtui.play.game_info import GameInfo
from cardtui.play.recording import ResultRecorder
from cardtui.play.saving import save_of
from cardtui.play.scheduler import Scheduler
from cardtui.play.seat_view import NOT_YOUR_TURN, SeatView
from cardtui.play.seats import WATCHER, Seat, against_bots, check_seats
from cardtui.play.setup import Setup
from cardtui.store.saves import Verdict

if TYPE_CHECKING:
    from cardtui.games.coach import Coach
    from cardtui.play.tutorial import TutorialProgress
    from cardtui.store.store import Store

T = TypeVar("T")

_MOST_REPEATS = 250
"""How often moves are repeated for a `Play` whose `until` never holds."""
_SHORTEST_REVEAL = 0.5
_READING_SECONDS = 1.0
"""How much longer a bot waits before it clears away what the players must first see."""


class TableChange(NamedTuple):
    """What has happened at a table. It names no card, and each controller words it for its own seat."""

    kind: Literal["moved", "chose", "jumped", "stuck", "awarded", "compared"]
    """A seat has moved or chosen an early move; undo or redo; a bot has no move; achievements or bests are read."""
    seat: int
    start: int = 0
    end: int = 0
    """The points in the history between which the seat's moves lie."""
    play: Play | None = None
    """What a person asked for."""
    sent_home: int = 0
    """How many of the last moves were made automatically."""
    finished: bool = False
    """Whether the automatic moves finished the game."""
    early: int = 0
    """How many early moves have followed, now that their turn has come."""


Listener = Callable[[TableChange], object]


class Table:
    """Seats and moves are numbered here as in the record. A `SeatView` numbers them as its viewer does."""

    def __init__(
        self,
        game: Game[Any],
        match: Match[Any],
        info: GameInfo | None = None,
        seats: Sequence[Seat] = (),
        *,
        store: Store | None = None,
        scheduler: Scheduler | None = None,
        pace: Callable[[], float] = lambda: 0,
        tutorial: TutorialProgress | None = None,
    ) -> None:
        """With no `seats`, one person plays against bots. With no `store`, nothing is saved."""
        self.game, self.match, self.tutorial = game, match, tutorial
        self.info = info or GameInfo(game.default_level)
        self.seats = tuple(seats) or against_bots(match.rules, self.info.level)
        check_seats(match.rules, self.seats)
        self.people = [number for number, seat in enumerate(self.seats, 1) if not seat.bot]
        self.info.among_people = self.info.shared or len(self.people) > 1
        if self.info.among_people or not self.people:
            self.info.counted = False
        self.early_moves = EarlyMoves(match, are_allowed=self.info.shared)
        self.stand_ins: frozenset[int] = frozenset()
        """The people's seats that the computer plays for now."""
        self.tags: dict[int, str] = {}
        """A word to show beside a seat's name, such as `away`."""
        self.owner = self.people[0] if self.people else PLAYER
        """The seat whose results the store keeps."""
        self.position = object()
        """A token that is replaced after every change, and tells nothing about the cards."""
        self.scheduler = scheduler or Scheduler()
        self.bots = Bots(self.scheduler, self.ask_coach, self._play_for_bot)
        self.recorder = ResultRecorder(
            game, self.info, self.scheduler, lambda kind: self._notify(TableChange(kind, self.owner))
        )
        self._store, self._pace = store, pace
        self._seat_views: dict[int, SeatView] = {}
        self._listeners: list[Listener] = []
        self._looking: set[Listener] = set()
        self._clock = GameClock(self.info, match, self.people, self.scheduler.now)
        self._skipping = self._is_stopped = False

    def seat_view(self, seat: int) -> SeatView:
        if not WATCHER <= seat <= len(self.seats):
            raise ValueError(f"there is no seat {seat}")
        # Each watcher has a window of their own, and so needs a layout of their own.
        if seat == WATCHER or seat not in self._seat_views:
            self._seat_views[seat] = SeatView(
                self.game, self.match, self.early_moves, self.seats, seat, bool(self.info.puzzle)
            )
        return self._seat_views[seat]

    # Listeners. The bots and the clock pause while nobody is looking at the table.

    def listen(self, listener: Listener) -> None:
        if listener not in self._listeners:
            self._listeners.append(listener)

    def resume(self, listener: Listener) -> None:
        self.listen(listener)
        was_paused = not self._looking
        self._looking.add(listener)
        if was_paused:
            self._clock.start()
            self._start_bot()

    def pause(self, listener: Listener) -> None:
        """The listener is no longer looking, but is still told what others do."""
        self._looking.discard(listener)
        if not self._looking:
            self.bots.stop()
            if self._clock.stop() and self._store:
                self._store.save_time(self.info.id, self.info.seconds)

    def leave(self, listener: Listener) -> None:
        self.pause(listener)
        if listener in self._listeners:
            self._listeners.remove(listener)

    def stop(self) -> None:
        """Allow no further move. Screens may show a shared table for a moment after another has taken its place."""
        self._is_stopped = True
        self.bots.stop()

    @property
    def seconds(self) -> float:
        self._clock.update()
        return self.info.seconds

    def _notify(self, change: TableChange) -> None:
        for listener in self._listeners.copy():
            listener(change)

    # Moves.

    def out_of_turn(self, seat: int) -> Refusal | None:
        """Says why no move may be made for this seat now, if none may."""
        state = self.match.state
        if state.outcome or self._is_stopped:
            return Refusal("The game is over.")
        if seat == WATCHER:
            return Refusal("You are only watching.")
        if seat in state.out:
            return Refusal("You are out: the others are playing on.")
        return None if seat in self.people_to_move else NOT_YOUR_TURN

    @property
    def person_to_move(self) -> int | None:
        """The seat whose turn it is, unless the computer plays it or the game is over."""
        turn = self.match.state.turn
        return turn if turn in self.people_to_move else None

    @property
    def seats_to_move(self) -> Sequence[int]:
        """The seat whose turn it is, or all the seats that are choosing at once."""
        return () if self.match.outcome else self.early_moves.choosing or (self.match.state.turn,)

    @property
    def people_to_move(self) -> list[int]:
        return [seat for seat in self.seats_to_move if seat in self.people and seat not in self.stand_ins]

    def play(self, seat: int, play: Play, auto_home: bool = False, auto_finish: bool = False) -> Refusal | None:
        """Make a person's moves, which one undo takes back. A refusal changes nothing."""
        if refusal := self.out_of_turn(seat) or self._refusal(seat, play.moves):
            return refusal
        if seat != self.match.state.turn:
            return self._choose_early(seat, play)
        if self.tutorial:
            # Repeated draws would pass the card that the step is about, and automatic moves would do later steps.
            play, auto_home, auto_finish = play._replace(until=None), False, False
        self._clock.update()
        start = self.match.at
        for _ in range(_MOST_REPEATS):
            made = all(self._make(seat, move, joined=self.match.at > start) for move in play.moves)
            if not made or not play.until or play.until(self.seat_view(seat).view()):
                break
        own_end = self.match.at
        if auto_home:
            self._send_home(seat)
        finished = auto_finish and self._finish(seat)
        end = self.match.at
        if self.tutorial:
            self.tutorial.catch_up()
        self._changed(TableChange("moved", seat, start, end, play, end - own_end, finished))
        return None

    def _choose_early(self, seat: int, play: Play) -> Refusal | None:
        for move in play.moves:
            if refusal := self.early_moves.add(seat, move):
                return refusal
            self.position = object()
            self._notify(TableChange("chose", seat, self.match.at, self.match.at, play._replace(moves=(move,))))
        return None

    def _refusal(self, seat: int, moves: Sequence[Move]) -> Refusal | None:
        if not moves:
            return Refusal("That is no move.")
        viewer = self.seat_view(seat)
        if refusal := viewer.refusal([viewer.own_move(move) for move in moves]):
            return refusal
        if self.info.puzzle and moves[-1].action:
            after = self.match.rules.apply(self.match.state, moves[-1])[0]
            if not (after.outcome and seat in after.outcome.winners):
                return Refusal(f"Not solved yet: {self.game.puzzles.lower()} in this one turn.")
        return self.tutorial.refusal(moves) if self.tutorial else None

    def _make(self, seat: int, move: Move, joined: bool = False) -> bool:
        return self.match.state.turn == seat and not self.match.play(move, joined)

    def _send_home(self, seat: int) -> None:
        viewer = self.seat_view(seat)
        while not self.match.outcome:
            move = viewer.layout.safe_home_after(viewer.view(), viewer.recent_moves())
            if not move or not self._make(seat, viewer.recorded_move(move), joined=True):
                break

    def _finish(self, seat: int) -> bool:
        """Play the rest out, if the game is as good as won and its layout asks for that."""
        viewer = self.seat_view(seat)
        if len(self.seats) > 1 or not viewer.layout.finishes_itself(viewer.view()):
            return False
        return all(self._make(seat, move, joined=True) for move in self.finishing_moves)

    @property
    def finishing_moves(self) -> tuple[Move, ...]:
        """The moves that win the owner's game with no more thought, if there are any."""
        viewer = self.seat_view(self.owner)
        moves = () if self.out_of_turn(self.owner) else viewer.layout.finishing_moves(viewer.view())
        return tuple(map(viewer.recorded_move, moves))

    def _changed(self, change: TableChange) -> None:
        change = change._replace(early=self.early_moves.play_those_due())
        self.position = object()
        self.save()
        if self._store and (result := self._result_at(self.match.at)) != self._result_at(change.start):
            self.recorder.record(self._store, result, self.match.rules.options)
        self._notify(change)
        self._start_bot(after_reveal=change.kind == "moved" and self._reveals(change.start))

    # The bots.

    @property
    def reveal_seconds(self) -> float:
        """How long a card that is turned up stays on show. The bots wait for that too."""
        return 0 if self._skipping else max(_SHORTEST_REVEAL, self._pace())

    @property
    def people_are_out(self) -> bool:
        return all(seat in self.match.state.out for seat in self.people)

    def skip(self) -> None:
        """Let the bots play the rest without pauses."""
        self._skipping = True
        self.bots.hurry()

    def stand_in_for(self, seats: frozenset[int]) -> None:
        """Let the computer play these people's seats from now on, and no others."""
        turn, begun = self.match.state.turn, history.turn_start(self.match, self.match.state.turn)
        changed = seats ^ self.stand_ins
        if turn in changed and turn == self.person_to_move and begun < self.match.at:
            # A turn that is half built is put back, if it can be.
            self.go_to(turn, begun)
        self.stand_ins = seats
        if turn in changed:
            self._start_bot()

    def _reveals(self, at: int) -> bool:
        return any(event.kind == "reveal" for event in self.match.entries[at].events[:1])

    def _start_bot(self, after_reveal: bool = False) -> None:
        seat = self.seats[self.match.state.turn - 1]
        if self.match.outcome or self.person_to_move or self.tutorial or self._is_stopped or not self._looking:
            self.bots.stop()
            return
        view, rng, level = self.match.view(), self.match.rng(), seat.level or self.game.default_level
        pause = self._pause() + (self.reveal_seconds if after_reveal else 0)
        self.bots.begin(lambda coach: coach.play(view, level, rng), pause)

    def _pause(self) -> float:
        rules, state = self.match.rules, self.match.state
        if self._skipping or rules.seats_choosing_at_once(state):
            return 0
        return self._pace() + (_READING_SECONDS if rules.needs_reading(state) else 0)

    def _play_for_bot(self, moves: tuple[Move, ...]) -> None:
        seat, start = self.match.state.turn, self.match.at
        if not moves:
            self._notify(TableChange("stuck", seat))
            return
        self._clock.update()
        for move in moves:
            if not self._make(seat, move):
                raise AssertionError(f"the bot in seat {seat} made a move that is not allowed: {move}")
        self._changed(TableChange("moved", seat, start, self.match.at))

    def ask_coach(self, question: Callable[[Coach[Any]], T], slow: bool = False) -> T:
        """This loads the coach and may take long, so it must not be called on the event loop."""
        with self.scheduler.coaches.one_at_a_time(slow):
            return question(self._coach)

    @cached_property
    def _coach(self) -> Coach[Any]:
        return self.scheduler.coaches.coach(self.game, self.match.rules)

    # Undo, redo and assistance.

    def go_to(self, seat: int, at: int) -> Refusal | None:
        """Undo or redo to a point in the history. If that is an advantage, the game becomes assisted."""
        if refusal := self.forbids_going_to(seat, at):
            return refusal
        start = self.match.at
        if self.info.counted and self.advantage(seat, at):
            self.info.assisted = True
        self._clock.update()
        self.match.go_to(at)
        if self.tutorial:
            self.tutorial.back_to(at)
        self.recorder.earned, self._skipping = [], False
        self._changed(TableChange("jumped", seat, start, self.match.at))
        return None

    def forbids_going_to(self, seat: int, at: int) -> Refusal | None:
        if seat not in self.people:
            return Refusal("You are only watching.")
        if not self.info.among_people:
            return None
        if self.out_of_turn(seat) or seat != self.match.state.turn or at < history.turn_start(self.match, seat):
            return Refusal("Among people, only your own unfinished turn can be taken back.")
        if self.advantage(seat, at):
            return Refusal("You have seen a card since then, so that cannot be taken back.")
        return None

    def advantage(self, seat: int, at: int) -> str:
        """The kind of assistance that going back to this point would be, as `assistance.KINDS` names it, or ""."""
        if at >= self.match.at:
            return ""
        if history.result_for(self.match.state, seat) == "lost":
            return "undo-loss"
        if self.match.outcome and self.match.rules.seat_piles:
            return "undo-shown"
        viewer = self.seat_view(seat)
        if self.info.told_lost or viewer.layout.shows_lost(viewer.view()):
            return "undo-hopeless"
        if self.game.secret and self._unseen(seat, at) - self._unseen(seat, self.match.at):
            return "undo-seen"
        return ""

    def _unseen(self, seat: int, at: int) -> Counter[Any]:
        rules = self.match.rules
        return Counter(rules.unseen(rules.view(self.match.states[at], seat)))

    def mark_assisted(self) -> None:
        if (self.info.counted or self.info.puzzle) and not self.info.assisted:
            self.info.assisted = True
            self.save()

    def mark_told_lost(self) -> None:
        """Note that the player has been told that the game cannot be won."""
        if not self.info.told_lost:
            self.info.told_lost = True
            if self.info.counted:
                self.save()

    # The match of which this game is a round.

    @property
    def setup(self) -> Setup:
        """The setup for another game or match like this one."""
        options = self.info.rounds.first_options or self.match.rules.options
        setup = Setup(options, self.info.level or self.game.default_level, rounds=self.info.rounds.total)
        return setup._replace(difficulty=self.info.difficulty).with_seats(self.seats)

    @property
    def finished_rounds(self) -> Rounds:
        """They include this round once it is over."""
        rounds = self.info.rounds
        return rounds.after(self.match.rules, self.match.state) if self.match.outcome else rounds

    @property
    def awaits_next_round(self) -> bool:
        return bool(self.match.outcome) and self.info.rounds.is_match and not self.finished_rounds.is_over

    @property
    def next_round_rules(self) -> Rules[Any]:
        return self.game.rules(self.match.rules.next_round_options(self.match.state))

    # Saving.

    def save(self) -> None:
        self._clock.update()
        if self._store:
            # Between two rounds there is still a match to resume.
            over = bool(self.match.outcome) and not self.awaits_next_round
            self._store.save(save_of(self.game, self.match, self.info, self.seats, self.seat_view(self.owner), over))

    def _result_at(self, at: int) -> Verdict | None:
        return history.result_for(self.match.states[at], self.owner)
