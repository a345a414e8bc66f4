"""The patience kit. A game describes itself with `parts`, and gets its rules, layout, narrator and simple hints.

A game may list the deals that its solver is known to win in `winnable.txt`, so that a new game need not wait for a
search. `python -m benchmarks.winnable` writes that file. Each line has the house rules, a colon, and a hexadecimal
number in which bit N stands for deal N.
"""

from collections.abc import Mapping
from datetime import date
from functools import cache
from random import Random
from typing import Any, ClassVar

from cardtui.engine import Options, Rules
from cardtui.engine.chance import pick
from cardtui.engine.options import show
from cardtui.games.game import FINISH, Action, Game
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState

WINNABLE_FILE = "winnable.txt"
_DAILY_SHARE = 4
"""One listed deal in this many is kept for the daily deal, so that ordinary play does not spoil a later day's."""


class PatienceGame(Game[PatienceState]):
    """A patience that is made with the kit. It uses the kit's layout, coach and narrator unless it has its own."""

    own_actions: ClassVar[Mapping[str, Action]] = {"finish": FINISH}
    peeks = True

    def score_of(self, rules: Rules[PatienceState], state: PatienceState) -> int | None:
        assert isinstance(rules, PatienceRules)
        return state.score if rules.patience.scoring else None

    def choose_deal(self, rules: Rules[PatienceState], rng: Random, previous: int | None = None) -> int:
        deals = self.listed_deals(rules)
        return pick(deals, rng) if deals else self.any_deal(rules, rng)

    def listed_deals(self, rules: Rules[PatienceState]) -> tuple[int, ...]:
        return self.winnable_deals(rules)[len(self._daily_deals(rules)) :]

    def any_deal(self, rules: Rules[PatienceState], rng: Random, previous: int | None = None) -> int:
        """Any deal except those that are kept for the daily deal."""
        while (deal := super().choose_deal(rules, rng)) in self._daily_deals(rules):
            pass
        return deal

    def deal_of_the_day(self, rules: Rules[PatienceState], day: date) -> int:
        """The daily deals are taken in order, since a random choice among so few would soon repeat one."""
        deals = self._daily_deals(rules)
        return deals[day.toordinal() % len(deals)] if deals else super().deal_of_the_day(rules, day)

    def _daily_deals(self, rules: Rules[PatienceState]) -> tuple[int, ...]:
        deals = self.winnable_deals(rules)
        return deals[: len(deals) // _DAILY_SHARE]

    def winnable_deals(self, rules: Rules[PatienceState]) -> tuple[int, ...]:
        return winnable_deals(self, variant(rules.options))


def variant(options: Options) -> str:
    """The house rules that decide whether a deal can be won, as `winnable.txt` writes them."""
    return " ".join(f"{name}={show(value)}" for name, value in options.items() if name != "scoring") or "any"


@cache
def winnable_deals(game: Game[Any], wanted: str) -> tuple[int, ...]:
    """The listed deals of a variant, from low to high. A game or a variant without a list has none."""
    for line in game.read_file(WINNABLE_FILE).splitlines():
        name, _, digits = line.partition(": ")
        if name == wanted:
            bits = reversed(f"{int(digits, 16):b}")
            return tuple(deal for deal, bit in enumerate(bits) if bit == "1")
    return ()
