"""Questions about one seat's part in a game. A point in the history is the number of moves made before it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from cardtui.engine import Match, State

if TYPE_CHECKING:
    from cardtui.store.saves import Verdict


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
    while at and match.states[at - 1].turn == seat:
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
