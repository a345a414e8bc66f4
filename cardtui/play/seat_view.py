"""A game as one seat, or a watcher, knows it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from cardtui.engine import PLAYER, Event, Match, Move, Refusal, Rules, State
from cardtui.engine.match import Entry
from cardtui.games import Game
from cardtui.games.layout import Layout, Played
from cardtui.play import history
from cardtui.play.early_moves import EarlyMoves
from cardtui.play.seats import WATCHER, Seat, names_of

NOT_YOUR_TURN = Refusal("It is not your turn.")
RECENT_MOVES = 80
"""How many of the latest moves a layout is told of."""


class LogEntry(NamedTuple):
    text: str
    own: bool
    step: bool
    """Whether the move is part of a long turn, which a later move sums up."""


class SeatView:
    """Renumbers the seats, so that the viewer is seat 1. A watcher looks from seat 1 too, but sees no hand.

    Layouts, coaches and the rules' sentences are all written for seat 1, so they serve every seat unchanged. Events
    come from playing the renumbered move on the renumbered position, so they cannot name another seat's cards.
    """

    def __init__(
        self, game: Game[Any], match: Match[Any], early: EarlyMoves, seats: Sequence[Seat], seat: int, puzzle: bool
    ) -> None:
        self.seat = seat
        self._game, self._match, self._early = game, match, early
        self._offset = 0 if seat == WATCHER else seat - PLAYER
        self._as_recorded = seat == PLAYER and not any(other.name for other in seats) and not puzzle
        """Whether the match's own events are already worded for this viewer."""
        self.rules: Rules[Any] = match.rules
        if not self._as_recorded:
            names = names_of(match.rules, seats)
            self.rules = match.rules.with_names(names[self._offset :] + names[: self._offset], watched=seat == WATCHER)
        if puzzle:
            self.rules = self.rules.as_puzzle()
        self.levels = {self.own_seat(number): each.level for number, each in enumerate(seats, 1) if each.bot}
        self._recent: dict[int, tuple[Entry, Played]] = {}

    @cached_property
    def layout(self) -> Layout[Any]:
        return self._game.layout(self.rules)

    # Positions.

    def view(self, at: int | None = None) -> State:
        """The position after so many moves, by default the present one."""
        return self.view_of(self._early.state_for(self.seat) if at is None else self._match.states[at])

    def view_of(self, state: State) -> State:
        turned = self._turned(state)
        return self.with_hands_shown(turned) if turned.outcome else self.hidden(turned)

    def with_hands_shown(self, turned: State) -> State:
        """The view at the end of a game and in the review, where every seat's cards are face up."""
        return self.hidden(turned).with_piles({name: turned[name] for name in self.rules.shown_at_the_end()})

    def hidden(self, turned: State) -> State:
        """The view of a position that is already renumbered."""
        view: State = self.rules.view(turned, WATCHER if self.seat == WATCHER else PLAYER)
        return view

    def refusal(self, moves: Sequence[Move]) -> Refusal | None:
        """Ask the validator about the viewer's moves. It is given only the view, so it gives no card away."""
        view = self.view()
        if refusal := self.rules.check_moves(view, moves):
            return refusal
        for move in moves[:-1]:
            view = self.rules.apply(view, move)[0]
            if view.turn != PLAYER:
                return NOT_YOUR_TURN
        return None

    def replay(self) -> Match[Any]:
        """A renumbered copy of the game so far, with every card known, for the coach and for achievements."""
        if self._as_recorded:
            return self._match.copy()
        turned = Match(self.rules, self._turned(self._match.states[0]), self._match.deal)
        for entry in self._match.entries[: self._match.at]:
            turned.play(self.own_move(entry.move), entry.joined)
        return turned

    # Past moves.

    def events(self, at: int) -> tuple[Event, ...]:
        """What the move at this point in the history caused."""
        entry = self._match.entries[at]
        if self._as_recorded:
            return entry.events
        return self.rules.apply(self._turned(self._match.states[at]), self.own_move(entry.move))[1]

    def events_of_early_move(self, seat: int) -> tuple[Event, ...]:
        """What the latest of that seat's waiting moves has caused."""
        *earlier, latest = map(self.own_move, self._early.waiting[seat])
        state = self._turned(replace(self._match.state, turn=seat))
        for move in earlier:
            state = self.rules.apply(state, move)[0]
        return self.rules.apply(state, latest)[1]

    def describe_move(self, at: int) -> str:
        return next((event.text for event in self.events(at) if event.text), "")

    def recent_moves(self) -> list[Played]:
        """They are cached, because wording a move for a renumbered seat means playing it again."""
        match, recent = self._match, {}
        for at in range(max(0, match.at - RECENT_MOVES), match.at):
            entry, played = self._recent.get(at, (None, None))
            if not played or entry is not match.entries[at]:
                played = Played(self.own_seat(match.states[at].turn), self.events(at))
            recent[at] = match.entries[at], played
        self._recent = recent
        return [played for _, played in recent.values()]

    def log(self) -> Iterator[LogEntry]:
        for at in range(self._match.at):
            text = " ".join(event.text for event in self.events(at) if event.text)
            yield LogEntry(text, self._match.states[at].turn == self.seat, self._is_step(at))

    def events_missed_by(self, seat: int) -> list[Event]:
        """What the others have done since that seat's last turn. The steps of a long turn are not put in words."""
        match, events = self._match, list[Event]()
        since, begun = history.last_round_start(match, seat), history.turn_start(match, seat)
        for at in range(max(since, begun - RECENT_MOVES), begun):
            events += without_text(self.events(at)) if self._is_step(at) else self.events(at)
        return events

    def _is_step(self, at: int) -> bool:
        return self.layout.long_turns and not self._match.entries[at].move.action

    # Between the record's seat numbers and the viewer's.

    def own_seat(self, seat: int) -> int:
        return self.rules.turned_seat(seat, self._offset)

    def name_of(self, seat: int) -> str:
        """What the viewer calls a seat of the record."""
        return self.rules.seat_name(self.own_seat(seat))

    def own_move(self, move: Move) -> Move:
        return self.rules.turned_move(move, self._offset)

    def recorded_move(self, move: Move) -> Move:
        return self.rules.turned_move(move, -self._offset)

    def _turned(self, state: State) -> State:
        if self._as_recorded:
            return state
        turned: State = self.rules.turned(state, self._offset)
        return self.rules.judged(turned) if state.outcome else turned


def without_text(events: Sequence[Event]) -> list[Event]:
    return [event._replace(text="") for event in events]
