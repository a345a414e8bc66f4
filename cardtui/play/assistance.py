"""Asking before help ends a streak of unassisted wins. With no such streak, the game is only marked as assisted."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.play.replies import Answer, Question, Reply
from cardtui.play.table import Table
from cardtui.store.store import LONGEST_STREAK_COUNTED, Store

KINDS = {
    "hint": "A hint",
    "peek": "A peek",
    "rewind": "Going back to the last winnable position",
    "undo-loss": "Going back from a loss",
    "undo-shown": "Going back once the hidden cards have been shown",
    "undo-hopeless": "Going back from a position that cannot be won",
    "undo-seen": "Undoing past a card that you have now seen",
    "replay": "Playing a deal for the second time",
}
"""What each kind of assistance is called."""
CONSEQUENCE = "a win still counts, but earns no achievement"
_SHORTEST_STREAK = 2
_TITLE = "End your unassisted streak?"


def ask_before(kind: str, store: Store, table: Table, step: Callable[[], Reply]) -> Reply:
    """Take a step that is this kind of assistance, or none if `kind` is "". If a streak is at stake, ask first."""
    if kind and not table.info.assisted and (warning := _warning(kind, store, table)):
        answers = [Answer("Keep the streak", action="cancel"), Answer("Go ahead", step, key="y")]
        return Question(_TITLE, [warning], answers)
    return step()


def ask_before_replay(store: Store, table: Table, leave: Callable[[], Reply]) -> Question | None:
    """The question over a deal that the player has played before. It costs nothing until they move in it."""
    if table.info.assisted and (warning := _warning("replay", store, table)):
        answers = [Answer("Leave this deal", action="cancel"), Answer("Play it", lambda: None, key="y")]
        return Question(_TITLE, [warning], answers, if_refused=leave)
    return None


def _warning(kind: str, store: Store, table: Table) -> str:
    streak = store.unassisted_streak(table.game.name) if table.info.counted else 0
    if streak < _SHORTEST_STREAK:
        return ""
    wins = f"{streak} or more" if streak == LONGEST_STREAK_COUNTED else streak
    return f"{KINDS[kind]} makes this game assisted. That ends your streak of {wins} unassisted wins, even if you win."
