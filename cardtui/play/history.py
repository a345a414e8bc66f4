"""Places in a match's history, and how it has gone, for one seat."""

from typing import Any

from cardtui.engine import Match, State
from cardtui.store.saves import Verdict


def last_decision(match: Match[Any], seat: int) -> int | None:
    """Where undo leads: to before the seat's last step."""
    for at in reversed(range(match.at)):
        if _decides(match, seat, at):
            return at
    return None


def next_decision(match: Match[Any], seat: int) -> int | None:
    """Where redo leads: past the seat's next step and the replies to it."""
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
