"""Visitors, and the places that are kept for them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass


class LobbyRefusal(Exception):
    """The message is a sentence for the visitor."""

    def __init__(self, message: str, for_the_log: str = "") -> None:
        """`for_the_log` replaces a message that repeats what the visitor typed, which could be a seat's code."""
        super().__init__(message)
        self.for_the_log = for_the_log or message


@dataclass(eq=False)
class Visitor:
    """One connection."""

    id: str
    """The same whenever they prove the same key. A guest's is new each time."""
    name: str
    address: str = ""
    is_guest: bool = False
    fingerprint: str = ""
    """That of their SSH key, for the log."""
    on_change: Callable[[], object] = lambda: None
    """Something has happened at their table. It is called from another's app, so it must only queue work."""
    on_replaced: Callable[[], object] = lambda: None
    """A later connection has taken their seat over."""


@dataclass(eq=False)
class RoomSeat:
    """A seat that is a person's, the computer's, or free."""

    name: str = ""
    level: str = ""
    """Set if it is the computer's."""
    holder: str = ""
    """The id of the visitor whose it is."""
    code: str = ""
    """With this a guest gets it back."""
    stepped_out: bool = False
    """They left on purpose."""
    stand_in: bool = False
    visitor: Visitor | None = None
    """While they are here."""
    quiet_since: float = 0
    """When they left or last pressed a key, or else when the table began to wait for them."""
    nudged_at: float | None = None
    """Set from a nudge until they answer it."""
    ready: bool = False
    """For the next deal."""

    @property
    def is_free(self) -> bool:
        return not (self.holder or self.level)

    @property
    def is_away(self) -> bool:
        return bool(self.holder) and not self.visitor
