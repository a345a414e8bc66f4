"""Zodiac, a patience for two decks."""

from random import Random
from typing import ClassVar

from cardtui.engine import Rules, State
from cardtui.games.game import FINISH, TAKE_WASTE, Action, Game
from cardtui.games.zodiac.rules import FOUNDATIONS, ZodiacRules


class Zodiac(Game[State]):
    title = "Zodiac"
    blurb = "Build two decks into a ring, then unwind it. A patience of planning."
    rules = ZodiacRules
    has_difficulty = True
    secret = False
    exact = True
    own_actions: ClassVar = {
        "seek": Action(("f",), "turn cards until one fits"),
        "waste": TAKE_WASTE,
        "finish": FINISH,
        "suit": Action(("s",), "open or close the view of one suit"),
        "next-suit": Action((">",), "view the next suit"),
        "previous-suit": Action(("<",), "view the previous suit"),
    }

    def distance_to_win(self, rules: Rules[State], state: State) -> int:
        """A card counts 1 until it is on a foundation, and 1 more while it is in the stock or the waste."""
        away = len(rules.pack) - sum(len(state[name]) for name in FOUNDATIONS)
        return away + len(state["stock"]) + len(state["waste"])

    def choose_deal(self, rules: Rules[State], rng: Random, previous: int | None = None) -> int:
        """Choose a deal that can be won."""
        from cardtui.games.zodiac.solver import verdict

        while True:
            number = super().choose_deal(rules, rng, previous)
            if verdict(rules.deal(number)).winnable:
                return number

    def any_deal(self, rules: Rules[State], rng: Random, previous: int | None = None) -> int:
        return super().choose_deal(rules, rng, previous)


GAME = Zodiac()
