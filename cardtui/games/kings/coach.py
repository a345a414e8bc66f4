"""Hints, the solver and the review for Kill the Kings. What needs numpy is imported on first use."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from cardtui.engine import Match, State
from cardtui.games.coach import Advice, Coach, Note, Solution
from cardtui.games.kings.explanations import phrase, reason
from cardtui.games.kings.rules import KingsRules

MOST_NOTES = 4
WORTH_A_NOTE = 0.03
"""The least chance of winning that a move must give away to be marked."""


class KingsCoach(Coach[State]):
    rules: KingsRules

    def hint(self, view: State, rng: Random) -> Advice:
        from cardtui.games.kings.adviser import Adviser

        adviser = Adviser(self.rules, view)
        win = adviser.certain_win()
        move = win[0] if win else adviser.best_move()
        return Advice((move,), reason(self.rules, view, move, certain=bool(win)))

    def solve(self, state: State) -> Solution:
        from cardtui.games.kings.solver import solve

        return solve(self.rules, state)

    def review(self, match: Match[State]) -> Iterator[Note]:
        if match.outcome and match.outcome.losers:
            yield self._verdict(match.states[0])
        mistakes = [mistake for at in range(match.at) if (mistake := self._mistake(match, at))]
        for _, note in sorted(mistakes, key=lambda mistake: -mistake[0])[:MOST_NOTES]:
            yield note

    def _verdict(self, start: State) -> Note:
        winnable, moves = self.solve(start)
        if winnable:
            return Note(0, f"With the order of the deck known, this deal could be won in {len(moves)} moves.", moves)
        if winnable is None:
            return Note(None, "The coach found no way to win this deal, but could not prove that there is none.")
        return Note(None, "This deal could not be won, even with the order of the deck known.")

    def _mistake(self, match: Match[State], at: int) -> tuple[float, Note] | None:
        """The chance that the move gave away, if that is worth a note. It is judged on what the player could see."""
        from cardtui.games.kings.adviser import Adviser

        view = self.rules.view(match.states[at], 1)
        played = match.entries[at].move._replace(cards=())
        adviser = Adviser(self.rules, view)
        win = adviser.certain_win()
        better = win[0] if win else adviser.best_move()
        if phrase(view, better) == phrase(view, played):
            return None
        best, chosen = adviser.chances([better, played])
        if win:
            after = self.rules.view(match.states[at + 1], 1)
            if self.rules.judge(after) is None and Adviser(self.rules, after).certain_win():
                return None
            best = 1
        if best - chosen < WORTH_A_NOTE:
            return None
        odds = "a certain win" if win else f"about {best:.0%} to win"
        text = f"Better to {phrase(view, better)} ({odds}) than to {phrase(view, played)} (about {chosen:.0%})."
        return best - chosen, Note(at, text, (better,))


COACH = KingsCoach
