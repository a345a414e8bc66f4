"""Easy, medium and hard deals. `python -m benchmarks.difficulty` writes each game's file, and checks it.

Winnable deals are ranked by `SimplePlayer.ease`. The top quarter are easy, the bottom quarter hard, the rest medium.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui.engine import Option, Rules
from cardtui.games.deal_lists import DIFFICULTY_FILE, list_name, read_deals, read_value

if TYPE_CHECKING:
    from cardtui.games.game import Game

ANY = "any"
GRADES = ("easy", "medium", "hard")
DIFFICULTY = Option("difficulty", ANY, (ANY, *GRADES), "how hard a new deal is; a graded deal can always be won")


class Limits(NamedTuple):
    """The ease below which a deal is hard, and that above which it is easy."""

    hard: float
    easy: float

    def grade(self, ease: float) -> str:
        if ease < self.hard:
            return "hard"
        return "easy" if ease > self.easy else "medium"


def graded_deals(game: Game[Any], rules: Rules[Any], grade: str) -> tuple[int, ...]:
    return read_deals(game, DIFFICULTY_FILE, f"{list_name(rules.options)}, {grade}")


def grade_of(game: Game[Any], rules: Rules[Any], deal: int) -> str:
    """Grade any deal. This plays it several times, so it is not for the event loop."""
    limits = read_value(game, DIFFICULTY_FILE, f"{list_name(rules.options)}, limits")
    return Limits(*map(float, limits.split())).grade(game.simple_player(rules).ease(deal))
