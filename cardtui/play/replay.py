"""Stepping through the moves of a game: the base of the review, and the replay of the opponents' turns."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardtui.engine import PLAYER, Event, Match, Move, State
from cardtui.games.layout import Played
from cardtui.play import history
from cardtui.play.caption import caption
from cardtui.play.replies import Message, Reply
from cardtui.play.seat_view import RECENT_MOVES
from cardtui.play.seats import WATCHER
from cardtui.play.table import Table


class ReplayAction(NamedTuple):
    word: str
    """What is typed in plain mode."""
    help: str
    run: Callable[[Any], Reply]
    """It is given the replay."""
    like: tuple[str, ...] = ()
    """The table's actions whose keys it has."""
    key: str = ""
    """A key of its own."""
    label: str = ""
    """Its words in the key bar, if it is shown there."""
    why_not: Callable[[Any], str] = lambda replay: ""
    """Says why the action is not available now."""


class Replay(ABC):
    """It works on a copy of the game, in which the viewer is seat 1."""

    name: str
    """What the title bar calls it."""
    actions: Sequence[ReplayAction]
    """In the order of the key bar."""

    def __init__(self, table: Table, seat: int) -> None:
        self._table, self._viewer = table, table.seat_view(seat)
        self.game, self.rules, self.caption = table.game, self._viewer.rules, caption(table)
        self.layout = self.game.layout(self.rules)
        self.layout.recall(self._viewer.layout.memory())
        self.layout.levels = self._viewer.levels
        self._played = self._viewer.replay()
        self.end = self.at

    def begin(self, changed: Callable[[], object]) -> None:  # noqa: B027
        """Start any work in the background. It calls `changed` when there is more to show."""

    def close(self) -> None:  # noqa: B027
        """End that work."""

    # What is shown.

    @property
    def at(self) -> int:
        return self._played.at

    @property
    def _shown(self) -> Match[Any]:
        return self._played

    @property
    def on_branch(self) -> bool:
        """Whether moves are shown that were not played in the game."""
        return self._shown is not self._played

    @property
    def moves_shown(self) -> int:
        """How many moves led to the position shown."""
        return self._shown.at

    def recent_moves(self) -> list[Played]:
        shown = self._shown
        latest = range(max(0, shown.at - RECENT_MOVES), shown.at)
        return [Played(shown.states[at].turn, shown.entries[at].events) for at in latest]

    @property
    def last_events(self) -> tuple[Event, ...]:
        """The events of the move that led to the position shown."""
        shown = self._shown
        return shown.entries[shown.at - 1].events if shown.at else ()

    @property
    def noted_move(self) -> Move | None:
        """The move that was played next, if the coach has a note on it."""
        return None

    def message(self) -> Message:
        """What led to this position."""
        return Message(" ".join(event.text for event in self.last_events if event.text) or "The start.")

    @abstractmethod
    def view(self) -> State: ...

    @property
    @abstractmethod
    def marks(self) -> list[int]:
        """The points in the game that the timeline marks, in order."""

    @property
    @abstractmethod
    def lit_moves(self) -> tuple[Move, ...]:
        """The moves to point out on the table."""

    @property
    @abstractmethod
    def progress(self) -> str: ...

    @abstractmethod
    def prompt(self) -> str: ...

    # Commands.

    def action(self, word: str) -> ReplayAction | None:
        return next((action for action in self.actions if action.word == word), None)

    def go_to(self, at: int) -> None:
        self._played.go_to(min(at, self.end))

    def step(self, moves: int) -> None:
        self.go_to(self.at + moves)

    def earlier_mark(self) -> None:
        self.go_to(max((mark for mark in self.marks if mark < self.at), default=0))

    def later_mark(self) -> None:
        self.go_to(min((mark for mark in self.marks if mark > self.at), default=self.end))


STEPS = (
    ReplayAction("back", "go back one move", lambda replay: replay.step(-1), ("left", "undo"), label="back"),
    ReplayAction("next", "go on one move", lambda replay: replay.step(1), ("right", "redo"), label="on"),
    ReplayAction("back ten", "go back ten moves", lambda replay: replay.step(-10), key="pageup"),
    ReplayAction("next ten", "go on ten moves", lambda replay: replay.step(10), key="pagedown"),
    ReplayAction("start", "go to the start", lambda replay: replay.go_to(0), key="home"),
    ReplayAction("end", "go to the end", lambda replay: replay.go_to(replay.end), key="end"),
)
"""The actions that every replay has."""


class TurnReplay(Replay):
    """The opponents' long turns, step by step, in a game that goes on. It shows only what the viewer has seen."""

    name = "replay"
    actions = (
        *STEPS,
        ReplayAction("earlier", "go to an opponent's earlier turn", Replay.earlier_mark, ("up",), label="earlier"),
        ReplayAction("later", "go to an opponent's later turn", Replay.later_mark, ("down",), label="later"),
    )

    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat)
        own_seat = WATCHER if seat == WATCHER else PLAYER
        self._turns = [turn for turn in history.turns(self._played) if turn.seat != own_seat and turn.moves_cards]
        # It opens on the first turn that the viewer may have missed.
        round_began = history.last_round_start(self._played, own_seat)
        missed = [turn for turn in self._turns if turn.start >= round_began] or self._turns[-1:]
        self.go_to(missed[0].start)

    @property
    def _turn(self) -> history.Turn | None:
        """The opponent's turn of which the next move is a part."""
        return next((turn for turn in self._turns if turn.start <= self.at < turn.end), None)

    def view(self) -> State:
        return self._viewer.hidden(self._played.state)

    @property
    def marks(self) -> list[int]:
        return [turn.start for turn in self._turns]

    @property
    def lit_moves(self) -> tuple[Move, ...]:
        """The next move, if it takes cards that lie on the table."""
        if not self._turn:
            return ()
        move = self._played.entries[self.at].move
        is_in_view = bool(move.cards) and set(move.cards) <= set(self.view()[move.source])
        return (move,) if is_in_view else ()

    @property
    def progress(self) -> str:
        if not (turn := self._turn):
            return "now" if self.at == self.end else "between turns"
        return f"{self.rules.seat_name(turn.seat)}, step {self.at - turn.start} of {turn.end - turn.start}"

    def message(self) -> Message:
        turn = self._turn
        if turn and turn.start == self.at:
            return Message(f"The table before {self.rules.seat_name(turn.seat)}'s turn.")
        return super().message()

    def prompt(self) -> str:
        if self._turn:
            return "{right} shows the next step."
        if self.marks[-1] > self.at:
            return "{down} goes to the next turn that moved cards."
        return "{up} shows the turn again. {back} goes back to the game."
