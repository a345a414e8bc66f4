"""Questions about one seat's part in a game. A point in the history is the number of moves made before it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui.engine import Match, State

if TYPE_CHECKING:
    from cardtui.store.saves import Verdict


class Turn(NamedTuple):
    """The moves that one seat made in a row."""

    seat: int
    start: int
    end: int
    moves_cards: bool
    """Whether any of them is more than an action, such as ending the turn."""


def turns(match: Match[Any]) -> Iterator[Turn]:
    for seat, group in groupby(range(match.at), lambda at: match.states[at].turn):
        points = list(group)
        yield Turn(seat, points[0], points[-1] + 1, any(not match.entries[at].move.action for at in points))


def last_round_start(match: Match[Any], seat: int) -> int:
    """The point after the seat's last finished turn. For a watcher, the seat to move stands in."""
    seat = seat or match.state.turn
    begun = turn_start(match, seat) if match.state.turn == seat else match.at
    return next((at + 1 for at in reversed(range(begun)) if match.states[at].turn == seat), 0)


def others_moved_cards(match: Match[Any], seat: int, since: int = 0) -> bool:
    points = reversed(range(since, match.at))
    return any(match.states[at].turn != seat and not match.entries[at].move.action for at in points)


def undo_point(match: Match[Any], seat: int) -> int | None:
    """The point before the seat's last decision, if it has made one."""
    for at in reversed(range(match.at)):
        if _decides(match, seat, at):
            return at
    return None


def redo_point(match: Match[Any], seat: int) -> int | None:
    """The point after the seat's next undone decision and the replies to it, if anything is undone."""
    end = len(match.entries)
    if match.at == end:
        return None
    return next((at for at in range(match.at + 1, end) if _decides(match, seat, at)), end)


def turn_start(match: Match[Any], seat: int) -> int:
    at = match.at
    while at and match.states[at - 1].turn == seat and not match.rules.one_move_a_turn:
        at -= 1
    return at


def moves_by(match: Match[Any], seat: int) -> int:
    return sum(state.turn == seat for state in match.states[: match.at])


def has_moved(match: Match[Any], seat: int) -> bool:
    """Whether the seat has made a move, even one that is undone."""
    return any(match.states[at].turn == seat for at in range(len(match.entries)))


def result_for(state: State, seat: int) -> Verdict | None:
    """A seat that is out has its result while the others play on."""
    if state.outcome:
        if seat in state.outcome.winners:
            return "won"
        return "lost" if seat in state.outcome.losers else "drawn"
    if seat in state.out:
        return "won" if state.out[0] == seat else "drawn"
    return None


def _decides(match: Match[Any], seat: int, at: int) -> bool:
    return match.states[at].turn == seat and not match.entries[at].joined
