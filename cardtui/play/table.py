"""A game in progress. Nothing else changes its match."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from cardtui.engine import PLAYER, Match, Move, Refusal
from cardtui.games import Game
from cardtui.games.layout import Play
from cardtui.play import history, saving
from cardtui.play.bots import Bots
from cardtui.play.daily import mark_done
from cardtui.play.game_info import GameInfo
from cardtui.play.rounds import Rounds
from cardtui.play.scheduler import Scheduler
from cardtui.play.seat_view import NOT_YOUR_TURN, SeatView
from cardtui.play.seats import WATCHER, Seat, against_bots, check_seats
from cardtui.play.setup import Setup
from cardtui.store.store import Store

if TYPE_CHECKING:
    from cardtui.games.coach import Coach
    from cardtui.play.tutorial import TutorialProgress

T = TypeVar("T")

_LONGEST_RUN = 250
_SHORTEST_LOOK = 0.5


class TableChange(NamedTuple):
    """What has happened at a table. It names no card: each chair words it for its own viewer."""

    kind: Literal["moved", "jumped", "stuck"]
    """A seat has moved; the game has gone back or forth in its history; a bot has no move."""
    seat: int
    start: int
    end: int
    """Where in the history the seat's doing began and ended."""
    play: Play | None = None
    """What a person asked for."""
    sent_home: int = 0
    """How many of the last moves were made for them."""
    finished: bool = False
    """Those played the game out."""


Listener = Callable[[TableChange], None]


class Table:
    """Seats and moves are numbered here as in the record. A `Chair` numbers them as its viewer does."""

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
        lesson: TutorialProgress | None = None,
    ) -> None:
        """With no `seats`, one person plays against bots. With no `store`, nothing is saved."""
        self.game, self.match, self.tutorial = game, match, lesson
        self.info = info or GameInfo(game.default_level)
        self.seats = tuple(seats) or against_bots(match.rules, self.info.level)
        check_seats(match.rules, self.seats)
        self.people = [number for number, seat in enumerate(self.seats, 1) if not seat.bot]
        self.info.among_people = self.info.shared or len(self.people) > 1
        if self.info.among_people or not self.people:
            self.info.counted = False
        self.stand_ins: frozenset[int] = frozenset()
        """The people's seats that the computer plays for now."""
        self.tags: dict[int, str] = {}
        """By seat, a word that stands beside the name, such as `away`."""
        self.owner = self.people[0] if self.people else PLAYER
        """The seat whose results the store keeps."""
        self.earned: list[str] = []
        """The achievements that the owner's win has just brought."""
        self.position = object()
        """A new object after every change."""
        self.scheduler = scheduler or Scheduler()
        self.bots = Bots(self.scheduler, self.ask, self._bot_plays)
        self._store, self._pace = store, pace
        self._seat_views: dict[int, SeatView] = {}
        self._listeners: list[Listener] = []
        self._present: set[Listener] = set()
        self._clock_started: float | None = None
        self._skipping = False

    def seat_view(self, seat: int) -> SeatView:
        if not WATCHER <= seat <= len(self.seats):
            raise ValueError(f"there is no seat {seat}")
        # Each watcher has a window, and so a layout, of their own.
        if seat == WATCHER or seat not in self._seat_views:
            self._seat_views[seat] = SeatView(self.game, self.match, self.seats, seat, bool(self.info.puzzle))
        return self._seat_views[seat]

    # Coming and going. The bots and the clock rest while nobody is looking.

    def listen(self, listener: Listener) -> None:
        if listener not in self._listeners:
            self._listeners.append(listener)

    def arrive(self, listener: Listener) -> None:
        self.listen(listener)
        was_empty = not self._present
        self._present.add(listener)
        if was_empty:
            self._clock_started = self.scheduler.now()
            self._let_bots_play()

    def pause(self, listener: Listener) -> None:
        """The listener goes on hearing what others do."""
        self._present.discard(listener)
        if not self._present:
            self.bots.stop()
            self._stop_clock()

    def leave(self, listener: Listener) -> None:
        self.pause(listener)
        if listener in self._listeners:
            self._listeners.remove(listener)

    # Moves.

    def out_of_turn(self, seat: int) -> Refusal | None:
        """Why no move may be made for this seat now."""
        state = self.match.state
        if state.outcome:
            return Refusal("The game is over.")
        if seat == WATCHER:
            return Refusal("You are only watching.")
        if seat in state.out:
            return Refusal("You are out: the others are playing on.")
        return None if seat == self.person_to_move else NOT_YOUR_TURN

    @property
    def person_to_move(self) -> int | None:
        """The seat whose turn it is, unless the computer plays it or the game is over."""
        turn = self.match.state.turn
        return turn if turn in self.people and turn not in self.stand_ins and not self.match.outcome else None

    def play(self, seat: int, play: Play, auto_home: bool = False, auto_finish: bool = False) -> Refusal | None:
        """Make a person's moves, which one undo takes back; or say why not, in their words, and change nothing."""
        if refusal := self.out_of_turn(seat) or self._objection(seat, play.moves):
            return refusal
        if self.tutorial:
            # A run of draws would pass the card that the step is about.
            play = play._replace(until=None)
        self._count_time()
        start = self.match.at
        for _ in range(_LONGEST_RUN):
            made = all(self._make(seat, move, joined=self.match.at > start) for move in play.moves)
            if not made or not play.until or play.until(self.seat_view(seat).view()):
                break
        own_end = self.match.at
        if auto_home and not self.tutorial:
            self._send_home(seat)
        finished = auto_finish and not self.tutorial and self._finish(seat)
        end = self.match.at
        if self.tutorial:
            self.tutorial.catch_up()
        self._changed(TableChange("moved", seat, start, end, play, end - own_end, finished))
        return None

    def _send_home(self, seat: int) -> None:
        seat_view = self.seat_view(seat)
        while not self.match.outcome:
            move = seat_view.layout.safe_home_after(seat_view.view(), seat_view.past())
            if not move or not self._make(seat, seat_view.recorded_move(move), joined=True):
                break

    def _finish(self, seat: int) -> bool:
        """Play the rest out, if the game is of a kind that does so and is as good as won."""
        seat_view = self.seat_view(seat)
        if len(self.seats) > 1 or not seat_view.layout.finishes_itself(seat_view.view()):
            return False
        return all(self._make(seat, move, joined=True) for move in self.finishing_moves)

    @property
    def finishing_moves(self) -> tuple[Move, ...]:
        """Those that win the owner's game with no more thought, if there are any."""
        seat_view = self.seat_view(self.owner)
        moves = () if self.out_of_turn(self.owner) else seat_view.layout.finishing_moves(seat_view.view())
        return tuple(map(seat_view.recorded_move, moves))

    def _objection(self, seat: int, moves: Sequence[Move]) -> Refusal | None:
        if not moves:
            return Refusal("That is no move.")
        seat_view = self.seat_view(seat)
        if refusal := seat_view.refusal([seat_view.own_move(move) for move in moves]):
            return refusal
        if self.info.puzzle and moves[-1].action:
            after = self.match.rules.apply(self.match.state, moves[-1])[0]
            if not (after.outcome and seat in after.outcome.winners):
                return Refusal(f"Not solved yet: {self.game.puzzles.lower()} in this one turn.")
        return self.tutorial.objection(moves) if self.tutorial else None

    def _make(self, seat: int, move: Move, joined: bool = False) -> bool:
        return self.match.state.turn == seat and not self.match.play(move, joined)

    def _changed(self, change: TableChange) -> None:
        self.position = object()
        self.save()
        if self._store and history.result_for(self.match.state, self.owner) == "won":
            self.earned += saving.reward(self._store, self.game, self.info)
        if self._store and self.info.daily and history.result_for(self.match.state, self.owner):
            mark_done(self._store, self.game, self.info.daily)
        self._tell(change)
        self._let_bots_play(after_reveal=change.kind == "moved" and self._reveals(change.start))

    def _tell(self, change: TableChange) -> None:
        for listener in self._listeners.copy():
            listener(change)

    # The bots.

    @property
    def look_seconds(self) -> float:
        """How long a card that is turned up stays on show. The bots wait for that too."""
        return 0 if self._skipping else max(_SHORTEST_LOOK, self._pace())

    def skip(self) -> None:
        """Have the bots play the rest without pauses, if every person is out."""
        if self.people_are_out:
            self._skipping = True
            self.bots.hurry()

    @property
    def people_are_out(self) -> bool:
        return all(seat in self.match.state.out for seat in self.people)

    def stand_in_for(self, seats: frozenset[int]) -> None:
        """The computer plays these seats from now on, and no other person's."""
        turn, begun = self.match.state.turn, history.turn_start(self.match, self.match.state.turn)
        changed = seats ^ self.stand_ins
        if turn in changed and turn == self.person_to_move and begun < self.match.at:
            # A turn that is half built is put back, if it can be.
            self.go_to(turn, begun)
        self.stand_ins = seats
        if turn in changed:
            self._let_bots_play()

    def _reveals(self, at: int) -> bool:
        return any(event.kind == "reveal" for event in self.match.entries[at].events[:1])

    def _let_bots_play(self, after_reveal: bool = False) -> None:
        seat = self.seats[self.match.state.turn - 1]
        if self.match.outcome or self.person_to_move or self.tutorial or not self._present:
            self.bots.stop()
            return
        view, rng, level = self.match.view(), self.match.rng(), seat.level or self.game.default_level
        pause = 0 if self._skipping else self._pace()
        if after_reveal:
            pause += self.look_seconds
        self.bots.begin(lambda coach: coach.play(view, level, rng), pause)

    def _bot_plays(self, moves: tuple[Move, ...]) -> None:
        seat, start = self.match.state.turn, self.match.at
        if not moves:
            self._tell(TableChange("stuck", seat, start, start))
            return
        self._count_time()
        for move in moves:
            if not self._make(seat, move):
                raise AssertionError(f"the bot in seat {seat} made a move that is not allowed: {move}")
        self._changed(TableChange("moved", seat, start, self.match.at))

    def ask(self, question: Callable[[Coach[Any]], T], slow: bool = False) -> T:
        """Put a question to the coach. This loads it and may take long, so it is for another thread."""
        with self.scheduler.coaches.one_at_a_time(slow):
            return question(self._coach)

    @cached_property
    def _coach(self) -> Coach[Any]:
        return self.scheduler.coaches.coach(self.game, self.match.rules)

    # Going back, and assistance.

    def go_to(self, seat: int, at: int) -> Refusal | None:
        """Undo or redo, to stand after so many moves. If that is an advantage, the game becomes assisted."""
        if refusal := self.forbids_going_to(seat, at):
            return refusal
        start = self.match.at
        if self.info.counted and self.advantage(seat, at):
            self.info.assisted = True
        self._count_time()
        self.match.go_to(at)
        if self.tutorial:
            self.tutorial.back_to(at)
        self.earned, self._skipping = [], False
        self._changed(TableChange("jumped", seat, start, self.match.at))
        return None

    def forbids_going_to(self, seat: int, at: int) -> Refusal | None:
        if seat not in self.people:
            return Refusal("You are only watching.")
        if not self.info.among_people:
            return None
        if self.out_of_turn(seat) or at < history.turn_start(self.match, seat):
            return Refusal("Among people, only your own unfinished turn can be taken back.")
        if self.advantage(seat, at):
            return Refusal("You have seen a card since then, so that cannot be taken back.")
        return None

    def advantage(self, seat: int, at: int) -> str:
        """What the seat would gain by going back there, if anything."""
        if at >= self.match.at:
            return ""
        if history.result_for(self.match.state, seat) == "lost":
            return "Going back from a loss"
        if self.match.outcome and self.match.rules.seat_piles:
            return "Going back once the hidden cards have been shown"
        seat_view = self.seat_view(seat)
        if self.info.told_lost or seat_view.layout.shows_lost(seat_view.view()):
            return "Going back from a position that cannot be won"
        if self.game.secret and self._unseen(seat, at) - self._unseen(seat, self.match.at):
            return "Undoing past a card that you have now seen"
        return ""

    def _unseen(self, seat: int, at: int) -> Counter[Any]:
        rules = self.match.rules
        return Counter(rules.unseen(rules.view(self.match.states[at], seat)))

    def assist(self) -> None:
        """The player has been helped."""
        if self.info.counted and not self.info.assisted:
            self.info.assisted = True
            self.save()

    def tell_lost(self) -> None:
        """The player has heard that the game cannot be won."""
        if not self.info.told_lost:
            self.info.told_lost = True
            if self.info.counted:
                self.save()

    # The match that it is a round of.

    @property
    def setup(self) -> Setup:
        """For another game like this one."""
        setup = Setup(
            self.match.rules.options, self.info.level or self.game.default_level, rounds=self.info.rounds.total
        )
        return setup.with_seats(self.seats)

    @property
    def tally(self) -> Rounds:
        """With this round among the earlier ones, once it is over."""
        if not self.match.outcome:
            return self.info.rounds
        places = self.match.rules.places(self.match.state)
        return self.info.rounds.after(tuple(places[seat] for seat in sorted(places)))

    @property
    def awaits_next_round(self) -> bool:
        return bool(self.match.outcome) and self.info.rounds.number < self.info.rounds.total

    # The clock, and saving.

    @property
    def seconds(self) -> float:
        self._count_time()
        return self.info.seconds

    def save(self) -> None:
        self._count_time()
        if self._store:
            owner = self.seat_view(self.owner)
            self._store.save(saving.save_of(self.game, self.match, self.info, self.seats, owner))

    def _stop_clock(self) -> None:
        self._count_time()
        if self._store and self._clock_started is not None and self._counts_time:
            self._store.save_time(self.info.id, self.info.seconds)
        self._clock_started = None

    def _count_time(self) -> None:
        if self._clock_started is not None:
            now = self.scheduler.now()
            if self._counts_time:
                self.info.seconds += now - self._clock_started
            self._clock_started = now

    @property
    def _counts_time(self) -> bool:
        """The clock runs from a person's first move, even if that is undone, until the game is over."""
        match = self.match
        movers = (match.states[at].turn for at in range(len(match.entries)))
        return not match.outcome and any(seat in self.people for seat in movers)
