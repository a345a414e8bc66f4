"""Hints, the solver and the review for Kill the Kings. What needs numpy is imported on first use."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from cardtui.engine import Match, State
from cardtui.games.coach import Advice, Coach, Grade, Note, Solution
from cardtui.games.kings.explanations import explain
from cardtui.games.kings.review import grade, mistakes
from cardtui.games.kings.rules import KingsRules


class KingsCoach(Coach[State]):
    rules: KingsRules

    def hint(self, view: State, rng: Random) -> Advice:
        from cardtui.games.kings.adviser import Adviser

        adviser = Adviser(self.rules, view)
        win = adviser.certain_win()
        move = win[0] if win else adviser.best_move()
        return explain(self.rules, view, move, certain=bool(win))

    def solve(self, state: State) -> Solution:
        from cardtui.games.kings.solver import solve

        return solve(self.rules, state)

    def review(self, match: Match[State]) -> Iterator[Note]:
        is_lost = bool(match.outcome and match.outcome.losers)
        if is_lost:
            yield (verdict := self._verdict(match.states[0]))
        notes = mistakes(self.rules, match)
        yield from notes
        if is_lost and verdict.better and not notes:
            yield Note(None, "No move of yours gave much away, judged by the cards that you had seen.")

    def grade(self, attempt: Match[State], note: Note) -> Grade | None:
        return grade(self.rules, attempt, note)

    def _verdict(self, start: State) -> Note:
        winnable, moves = self.solve(start)
        if winnable:
            text = f"With the order of the deck known, this deal could be won in {len(moves)} moves."
            return Note(0, text, moves, task="")
        if winnable is None:
            return Note(None, "The coach found no way to win this deal, but could not prove that there is none.")
        return Note(None, "This deal could not be won, even with the order of the deck known.")


COACH = KingsCoach
