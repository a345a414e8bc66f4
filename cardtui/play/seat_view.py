"""A match as one person or watcher knows it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from cardtui.engine import PLAYER, Event, Match, Move, Refusal, Rules, State
from cardtui.engine.match import Entry
from cardtui.games import Game
from cardtui.games.layout import Layout, Played
from cardtui.play.seats import WATCHER, Seat, names_of

NOT_YOUR_TURN = Refusal("It is not your turn.")
REMEMBERED = 80
"""How many of the latest moves a layout is told."""


class SeatView:
    """Turns the table, so that the viewer sits in seat 1. A watcher stands behind seat 1, and sees none of its secrets.

    Layouts, coaches and the rules' own words are all made for seat 1, so they serve every seat as they are. News is
    made by playing the turned move on the turned position, so it cannot name what only another seat may know.
    """

    def __init__(self, game: Game[Any], match: Match[Any], seats: Sequence[Seat], seat: int, puzzle: bool) -> None:
        self.seat = seat
        self._game, self._match = game, match
        self._by = 0 if seat == WATCHER else seat - PLAYER
        self._as_recorded = seat == PLAYER and not any(other.name for other in seats) and not puzzle
        """The match itself is worded for this viewer."""
        self.rules: Rules[Any] = match.rules
        if not self._as_recorded:
            names = names_of(match.rules, seats)
            self.rules = match.rules.with_names(names[self._by :] + names[: self._by], watched=seat == WATCHER)
        if puzzle:
            self.rules = self.rules.as_puzzle()
        self._told: dict[int, tuple[Entry, Played]] = {}

    @cached_property
    def layout(self) -> Layout[Any]:
        return self._game.layout(self.rules)

    def view(self, at: int | None = None) -> State:
        """The position after so many moves, by default the present one."""
        return self.view_of(self._match.states[self._match.at if at is None else at])

    def view_of(self, state: State) -> State:
        turned = self._turned(state)
        return self.laid_open(turned) if turned.outcome else self._hidden(turned)

    def _hidden(self, turned: State) -> State:
        view: State = self.rules.view(turned, WATCHER if self.seat == WATCHER else PLAYER)
        return view

    def laid_open(self, turned: State) -> State:
        """For the end and the review."""
        return self._hidden(turned).with_piles({name: turned[name] for name in self.rules.shown_at_the_end()})

    def past(self) -> list[Played]:
        """The latest moves. Telling a move for a turned table means making it again, so each is told once."""
        match, told = self._match, {}
        for at in range(max(0, match.at - REMEMBERED), match.at):
            entry, played = self._told.get(at, (None, None))
            if not played or entry is not match.entries[at]:
                played = Played(self.own_seat(match.states[at].turn), self.events(at))
            told[at] = match.entries[at], played
        self._told = told
        return [played for _, played in told.values()]

    def own_seat(self, seat: int) -> int:
        """A seat of the record, as the viewer numbers it."""
        return self.rules.turned_seat(seat, self._by)

    def events(self, at: int) -> tuple[Event, ...]:
        """What the move after so many moves caused."""
        entry = self._match.entries[at]
        if self._as_recorded:
            return entry.events
        return self.rules.apply(self._turned(self._match.states[at]), self.own_move(entry.move))[1]

    def refusal(self, moves: Sequence[Move]) -> Refusal | None:
        """The validator's word on moves as the viewer numbers them. It rests on the view alone."""
        view = self.view()
        if refusal := self.layout.rules.check_moves(view, moves):
            return refusal
        for move in moves[:-1]:
            view = self.rules.apply(view, move)[0]
            if view.turn != PLAYER:
                return NOT_YOUR_TURN
        return None

    def replay(self) -> Match[Any]:
        """A copy of the match so far, turned, with every card known: for the coach, and for judging feats."""
        if self._as_recorded:
            return self._match.copy()
        turned = Match(self.rules, self._turned(self._match.states[0]), self._match.deal)
        for entry in self._match.entries[: self._match.at]:
            turned.play(self.own_move(entry.move), entry.joined)
        return turned

    def own_move(self, move: Move) -> Move:
        """A move of the record, as the viewer numbers the seats."""
        return self.rules.turned_move(move, self._by)

    def recorded_move(self, move: Move) -> Move:
        return self.rules.turned_move(move, -self._by)

    def _turned(self, state: State) -> State:
        if self._as_recorded:
            return state
        turned: State = self.rules.turned(state, self._by)
        return self.rules.judged(turned) if state.outcome else turned
