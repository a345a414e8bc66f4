"""Machiavelli: an Italian rummy in which the whole table may be rebuilt."""

from random import Random
from typing import ClassVar

from cardtui.engine import Rules
from cardtui.games.game import NEW_DEALS, Action, Game, Puzzle
from cardtui.games.machiavelli.rules import MachiavelliRules
from cardtui.games.machiavelli.state import MachiavelliState

_GRADES = {1: "easy", 2: "easy", 3: "medium", 4: "medium", 5: "hard", 6: "hard", 7: "fiendish"}
"""A puzzle's grade, by the number of melds that its solution takes apart."""


class Machiavelli(Game[MachiavelliState]):
    title = "Machiavelli"
    blurb = "A rummy in which you may rebuild the whole table"
    rules = MachiavelliRules
    levels = ("easy", "normal", "hard", "expert")
    default_level = "normal"
    puzzles = "Lay your whole hand"
    puzzle_grades = tuple(dict.fromkeys(_GRADES.values()))
    own_actions: ClassVar = {
        "end": Action(("e",), "end the turn"),
        "group": Action(("m",), "pick up a run's tail; again, the whole meld"),
        "sort": Action(("s",), "sort the hand by suit or by rank"),
        "shift-left": Action(("<",), "move a hand card left"),
        "shift-right": Action((">",), "move a hand card right"),
    }
    option_words: ClassVar = {
        "players": "Players",
        "decks": "Decks",
        "hand": "Cards dealt to each",
        "draw": "Draw a card",
        "draw=always": "every turn",
        "draw=on-pass": "after a pass",
        "finish": "Play until",
        "finish=last-loses": "one is left",
        "finish=first-wins": "one is out",
    }
    variant_words: ClassVar = {
        "players": "{} players",
        "decks": "{} decks",
        "hand": "{} cards each",
        "draw=on-pass": "draw on a pass",
        "finish=first-wins": "first out wins",
    }

    def puzzle(self, number: int) -> Puzzle[MachiavelliState]:
        from cardtui.games.machiavelli.puzzles import puzzle

        if number < 1:
            raise LookupError("puzzles are numbered from 1")
        return puzzle(number, melds_to_break(number), self.puzzle_grade(number))

    def puzzle_grade(self, number: int) -> str:
        return _GRADES[melds_to_break(number)]

    def choose_deal(self, rules: Rules[MachiavelliState], rng: Random, previous: int | None = None) -> int:
        """Choose a deal in which the seat after the last game's starter begins."""
        if previous is None:
            return super().choose_deal(rules, rng)
        rounds = 1 + int(rng.random() * (NEW_DEALS // rules.seats - 1))
        return rounds * rules.seats + (previous + 1) % rules.seats


def melds_to_break(number: int) -> int:
    """How many melds a puzzle takes apart. It rises every five puzzles, and then rotates from 2 to the most."""
    hardest = max(_GRADES)
    return (number + 4) // 5 if number <= 5 * hardest else 2 + number % (hardest - 1)


GAME = Machiavelli()
