"""Searching for a winnable deal beyond a game's list. It can take seconds, so it is not for the event loop."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

import cardtui
from cardtui.engine import Rules
from cardtui.games import Game
from cardtui.games.game import NEW_DEALS
from cardtui.play.coaches import Coaches

if TYPE_CHECKING:
    from cardtui.games.coach import Coach


def try_one_deal(game: Game[Any], rules: Rules[Any], coach: Coach[Any]) -> int | None:
    """Return a random deal if the coach wins it. Its number is above all listed ones, so it is never a daily deal."""
    deal = Random().randint(max(game.listed_deals(rules)) + 1, NEW_DEALS)
    return deal if coach.solve(rules.deal(deal)).winnable else None


class DealSearch:
    """It asks the coaches, which on a server think in worker processes. Elsewhere they think on a thread, where a
    search would slow the keys and hold up hints, so there it is given a child process.
    """

    def __init__(self, coaches: Coaches, in_child_process: bool = False) -> None:
        self._coaches, self._in_child_process = coaches, in_child_process

    def attempt(self, game: Game[Any], rules: Rules[Any]) -> int | None:
        """Return a winnable deal, or None. A coach is given one deal at a time, so that others can ask in between."""
        if self._in_child_process:
            try:
                return _search_in_child_process(game, rules)
            except (OSError, ValueError):
                # The process could not be started, or it ended without an answer.
                self._in_child_process = False
        with self._coaches.one_at_a_time(slow=True):
            return try_one_deal(game, rules, self._coaches.coach(game, rules))


def _search_in_child_process(game: Game[Any], rules: Rules[Any]) -> int:
    from subprocess import DEVNULL, PIPE, Popen

    command = [sys.executable, "-m", "cardtui.cli.find_deal", type(game).__module__, json.dumps(dict(rules.options))]
    # From this folder the child imports the same cardtui, and nothing that lies in the player's working folder.
    folder = Path(cardtui.__file__).parents[1]
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, cwd=folder) as child:
        assert child.stdout
        return int(child.stdout.readline())
