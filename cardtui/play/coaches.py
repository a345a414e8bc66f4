"""Gives a table its coach. A server replaces this with coaches that run in worker processes."""

from __future__ import annotations

import threading
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardtui.engine import Rules
    from cardtui.games.coach import Coach
    from cardtui.games.deal_kind import DealKind
    from cardtui.games.game import Game, Puzzle


# Coaches keep caches that all tables share.
_ONE_THOUGHT = threading.Lock()


class CoachUnavailable(Exception):
    """The process that should have answered has died, or cannot be started. Asking again later may succeed."""


class Coaches:
    """These coaches run in this process, on the thread that asks them."""

    def one_at_a_time(self, slow: bool) -> AbstractContextManager[object]:
        """The lock to hold while asking a coach. A `slow` question may take seconds."""
        return _ONE_THOUGHT

    def coach(self, game: Game[Any], rules: Rules[Any]) -> Coach[Any]:
        return game.coach(rules)

    def puzzle(self, game: Game[Any], number: int) -> Puzzle[Any]:
        return game.puzzle(number)

    def try_one_deal(self, kind: DealKind) -> int | None:
        return kind.try_one_deal()
