"""One person's or watcher's place at a table: all that they may know, and all that they may do."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardtui.engine import PLAYER, Event, Move, Refusal, State
from cardtui.engine.words import count
from cardtui.games.layout import Play
from cardtui.play import history
from cardtui.play.seat_view import REMEMBERED
from cardtui.play.seats import WATCHER
from cardtui.play.table import Table, TableChange
from cardtui.play.winnability import LastWinnable, Winnability
from cardtui.store.saves import Verdict

if TYPE_CHECKING:
    from cardtui.games.coach import Advice, Solution


class News(NamedTuple):
    kind: Literal["moved", "jumped", "stuck"]
    events: Sequence[Event] = ()
    """What the viewer's own moves caused."""
    replies: Sequence[Event] = ()
    """What the others' moves caused."""
    own_moves: tuple[Move, ...] = ()
    new_turn: bool = False
    """The turn has passed on the way, even if it has come back to the same seat."""
    steps: Sequence[tuple[State, Sequence[Event]]] = ()
    """For moves that are worth watching: the view before them, and then that after each, with what it caused."""


class LogEntry(NamedTuple):
    text: str
    own: bool
    step: bool
    """Part of a long turn, which a later move sums up."""


class Loss(NamedTuple):
    why: str
    """What the move that lost the game has changed, if the coach can say."""
    by_the_last_move: bool


class Controller:
    """Everything here is turned, so that the viewer is seat 1: views, news, and the moves that are asked for."""

    def __init__(self, table: Table, seat: int | None = None) -> None:
        """By default the seat of the table's owner. For a watcher, give `WATCHER`."""
        self.table = table
        self.seat = table.owner if seat is None else seat
        self.seat_view = table.seat_view(self.seat)
        self.rules, self.layout = self.seat_view.rules, self.seat_view.layout
        self.on_news: Callable[[News], None] | None = None
        self._last_hint: tuple[int, State, Advice] | None = None
        self._winnability = Winnability(self._winnable)
        self._has_left = False

    def arrive(self) -> None:
        self._has_left = False
        self.table.arrive(self._hear)

    def pause(self) -> None:
        self.table.pause(self._hear)

    def leave(self) -> None:
        self._has_left = True
        self.table.leave(self._hear)

    # What the viewer knows.

    def view(self) -> State:
        return self.seat_view.view()

    @property
    def at(self) -> int:
        """How many moves have been made."""
        return self.table.match.at

    @property
    def position(self) -> object:
        """Stands for the present position, and tells nothing about it: the same object until something moves."""
        return self.table.position

    @property
    def seated(self) -> bool:
        return self.seat != WATCHER

    @property
    def over(self) -> bool:
        return bool(self.table.match.outcome)

    @property
    def to_move(self) -> bool:
        return not self.out_of_turn()

    def out_of_turn(self) -> Refusal | None:
        return self.table.out_of_turn(self.seat)

    @property
    def must_hand_over(self) -> bool:
        """At one keyboard: it is another person's turn, or the end, which is told to all alike."""
        if not self.table.info.at_one_keyboard:
            return False
        return self.seated if self.over else self.table.person_to_move not in (None, self.seat)

    @property
    def is_spectating(self) -> bool:
        """The viewer is out, or never had a seat, and the others play on."""
        return not self.over and self.seat in (WATCHER, *self.table.match.state.out)

    @property
    def result(self) -> Verdict | None:
        return history.result_for(self.table.match.state, self.seat)

    @property
    def own_moves(self) -> int:
        return history.moves_by(self.table.match, self.seat)

    @property
    def earned(self) -> list[str]:
        return self.table.earned if self.seat == self.table.owner else []

    def brief_layout(self) -> None:
        """Tell it what a view does not hold."""
        if len(self.table.seats) > 1:
            own_seat = self.seat_view.own_seat
            tags = self._tags() | {own_seat(seat): tag for seat, tag in self.table.tags.items()}
            self.layout.past, self.layout.tags = self.seat_view.past(), tags

    def _tags(self) -> dict[int, str]:
        """Points in a match, or else levels where those differ."""
        table, own_seat = self.table, self.seat_view.own_seat
        if table.info.rounds.total > 1:
            return {own_seat(score.seat): count(score.points, "pt") for score in table.tally.scores(len(table.seats))}
        levels = {own_seat(number): seat.level for number, seat in enumerate(table.seats, 1) if seat.bot}
        return levels if len(set(levels.values())) > 1 else {}

    def told(self, at: int) -> str:
        """The move after so many moves, in a sentence."""
        return next((event.text for event in self.seat_view.events(at) if event.text), "")

    def log(self) -> Iterator[LogEntry]:
        match = self.table.match
        for at, move in enumerate(match.moves):
            text = " ".join(event.text for event in self.seat_view.events(at) if event.text)
            yield LogEntry(text, match.states[at].turn == self.seat, self.layout.long_turns and not move.action)

    def since_last_move_of(self, seat: int) -> list[Event]:
        """What the others have done since that seat of the record moved. A long turn is told only as a whole."""
        match, events = self.table.match, list[Event]()
        begun = history.turn_start(match, seat)
        since = next((at + 1 for at in reversed(range(begun)) if match.states[at].turn == seat), 0)
        for at in range(max(since, begun - REMEMBERED), begun):
            is_step = self.layout.long_turns and not match.entries[at].move.action
            events += _wordless(self.seat_view.events(at)) if is_step else self.seat_view.events(at)
        return events

    # What the viewer does.

    def play(self, play: Play, auto_home: bool = False, auto_finish: bool = False) -> Refusal | None:
        moves = tuple(map(self.seat_view.recorded_move, play.moves))
        return self.table.play(self.seat, play._replace(moves=moves), auto_home, auto_finish)

    def hurry(self) -> None:
        """End a bot's pause."""
        if self.seated and not self.table.info.shared:
            self.table.bots.hurry()

    def go_to(self, at: int) -> Refusal | None:
        return self.table.go_to(self.seat, at)

    def may_go_to(self, at: int | None) -> bool:
        return at is not None and not self.table.forbids_going_to(self.seat, at)

    def advantage(self, at: int) -> str:
        return self.table.advantage(self.seat, at)

    def last_decision(self) -> int | None:
        return history.last_decision(self.table.match, self.seat)

    def next_decision(self) -> int | None:
        return history.next_decision(self.table.match, self.seat)

    def turn_start(self) -> int:
        return history.turn_start(self.table.match, self.seat)

    # What the viewer asks the coach. Each answer comes later, on the event loop.

    def ask_hint(self, answered: Callable[[Advice], object]) -> None:
        """Only on the viewer's turn. It makes the game assisted."""
        table, view, rng = self.table, self.view(), self.table.match.rng()
        assert table.info.hints
        if table.tutorial:
            answered(table.tutorial.advice())
            return
        table.assist()
        if rest := self._rest_of_the_hint():
            answered(rest)
            return
        at, state = self.at, table.match.state

        def think_if_wanted() -> Advice | None:
            # A shared table outlives the visit, and would go on asking failed workers for a hint that nobody awaits.
            return None if self._has_left else table.ask(lambda coach: coach.hint(view, rng))

        def advised(advice: Advice | None) -> None:
            if advice is not None:
                self._last_hint = at, state, advice
                answered(advice)

        table.scheduler.in_background(think_if_wanted, advised)

    def _rest_of_the_hint(self) -> Advice | None:
        """In a patience, if the player is half-way through it. A fresh one might lead back."""
        match = self.table.match
        if not self._last_hint or len(self.table.seats) > 1:
            return None
        at, state, advice = self._last_hint
        made, rest = tuple(match.moves[at:]), advice.moves[match.at - at :]
        if not (made and rest and match.states[at] is state and advice.moves[: len(made)] == made):
            return None
        return advice._replace(moves=rest, reason=f"Go on as you have begun: {count(len(rest), 'more move')}.")

    def ask_peek(self, answered: Callable[[Advice], object]) -> None:
        """A way to win, found with every card known. It makes the game assisted."""
        table, state = self.table, self.table.match.state
        assert table.game.peeks and len(table.seats) == 1
        table.assist()

        def solved(solution: Solution) -> None:
            answered(solution.as_advice())

        table.scheduler.in_background(lambda: table.ask(lambda coach: coach.solve(state), slow=True), solved)

    def ask_winnable(self, answered: Callable[[bool | None], object]) -> None:
        at, state = self.at, self.table.match.state
        self.table.scheduler.in_background(lambda: self._winnability.of(at, state), answered)

    def ask_why_lost(self, answered: Callable[[Loss], object]) -> None:
        states, last_decision = self._history(), self.last_decision() or 0

        def why() -> Loss:
            last = self._winnability.last_winnable(states)
            if last.at is None or not last.proved:
                return Loss("", by_the_last_move=False)
            before, after = map(self.seat_view.view_of, states[last.at : last.at + 2])
            return Loss(self.table.ask(lambda coach: coach.why_lost(before, after)), last.at >= last_decision)

        self.table.scheduler.in_background(why, answered)

    def ask_last_winnable(self, answered: Callable[[LastWinnable], object]) -> None:
        states = self._history()
        self.table.scheduler.in_background(lambda: self._winnability.last_winnable(states), answered)

    def _history(self) -> list[State]:
        return self.table.match.states[: self.at + 1]

    def _winnable(self, state: State) -> bool | None:
        view = self.seat_view.view_of(state)
        if view.outcome:
            return PLAYER in view.outcome.winners
        return self.table.ask(lambda coach: coach.winnable(view))

    # News.

    def _hear(self, change: TableChange) -> None:
        if self.on_news:
            self.on_news(self._news(change))

    def _news(self, change: TableChange) -> News:
        match = self.table.match
        if change.kind == "stuck":
            name = self.rules.seat_name(self.view().turn)
            said = f"{name} has no way to finish the turn, so this position cannot go on."
            return News("stuck", replies=[Event("news", said)])
        first, last = sorted((change.start, match.at))
        new_turn = any(state.turn != match.state.turn for state in match.states[first : last + 1])
        if change.kind == "jumped":
            name = self.rules.seat_name(self.seat_view.own_seat(change.seat))
            told = f"{name} takes that back." if match.at < change.start else f"{name} makes the move again."
            return News("jumped", replies=[] if change.seat == self.seat else [Event("news", told)], new_turn=new_turn)
        if change.seat != self.seat or not change.play:
            return News("moved", replies=self._summed_up(change.start, match.at), new_turn=new_turn)
        own_end = change.end - change.sent_home
        events = self._own_events(change.play, change.start, own_end)
        if change.finished:
            events.append(Event("news", "All the rest goes home."))
        elif change.sent_home:
            events.append(Event("news", f"{count(change.sent_home, 'safe card goes', 'safe cards go')} home."))
        moves = tuple(map(self.seat_view.own_move, change.play.moves))
        steps = self._steps(change.start if change.play.one_by_one else own_end, change.end)
        return News("moved", events, self._summed_up(change.end, match.at), moves, new_turn, steps)

    def _steps(self, start: int, end: int) -> list[tuple[State, Sequence[Event]]]:
        if start == end:
            return []
        view, events = self.seat_view.view, self.seat_view.events
        return [(view(start), ()), *((view(at + 1), events(at)) for at in range(start, end))]

    def _own_events(self, play: Play, start: int, end: int) -> list[Event]:
        if play.one_by_one:
            return [Event("news", play.say)]
        first = end - 1 if play.until else start
        events = [event for at in range(first, end) for event in self.seat_view.events(at)]
        if play.say:
            events = [*_wordless(events), Event("news", play.say)]
        if first > start:
            events.insert(0, Event("news", f"You pass over {count(first - start, 'card')}."))
        return events

    def _summed_up(self, start: int, end: int) -> list[Event]:
        """Only the last move's events keep their words, as they tell the whole turn."""
        events: list[Event] = []
        for at in range(start, end):
            events = [*_wordless(events), *self.seat_view.events(at)]
        return events


def following(advice: Advice, move: Move) -> Play:
    """One of a hint's moves."""
    if not advice.until:
        return Play((move,))
    pile, cards = advice.until
    return Play((move,), until=lambda view: view.top(pile) in cards)


def _wordless(events: Sequence[Event]) -> list[Event]:
    return [event._replace(text="") for event in events]
