"""Searching for a winnable deal beyond a game's list. It can take seconds, so it is not for the event loop."""

from __future__ import annotations

import json
import sys
from pathlib import Path

import cardtui
from cardtui.games import reference_to
from cardtui.games.deal_kind import DealKind
from cardtui.play.coaches import Coaches


class DealSearch:
    """It asks the coaches, which on a server think in worker processes. Elsewhere they think on a thread, where a
    search would slow the keys and hold up hints, so there it is given a child process.
    """

    def __init__(self, coaches: Coaches, in_child_process: bool = False) -> None:
        self._coaches, self._in_child_process = coaches, in_child_process

    def attempt(self, kind: DealKind, is_awaited: bool = False) -> int | None:
        """Return a winnable deal, or None. A coach is given one deal at a time, so that others can ask in between.

        If the player is waiting for the deal, there are no keys to slow, and a new process would only add to the wait.
        """
        if self._in_child_process and not is_awaited:
            try:
                return _search_in_child_process(kind) or None
            except (OSError, ValueError):
                # The process could not be started, or it ended without an answer.
                self._in_child_process = False
        with self._coaches.one_at_a_time(slow=True):
            return self._coaches.try_one_deal(kind)


def _search_in_child_process(kind: DealKind) -> int:
    from subprocess import DEVNULL, PIPE, Popen

    arguments = reference_to(kind.game), json.dumps(dict(kind.rules.options)), kind.difficulty
    command = [sys.executable, "-m", "cardtui.cli.find_deal", *arguments]
    # From this folder the child imports the same cardtui, and nothing that lies in the player's working folder.
    folder = Path(cardtui.__file__).parents[1]
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, cwd=folder) as child:
        assert child.stdout
        return int(child.stdout.readline())
