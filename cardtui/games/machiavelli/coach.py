"""Machiavelli's opponents, hints and review."""

from collections.abc import Iterator
from random import Random

from cardtui.engine import PLAYER, Match, Move
from cardtui.games.coach import Advice, Coach, Grade, Note, Solution
from cardtui.games.machiavelli.best_turn import best_turn, problem_of, turn_laying
from cardtui.games.machiavelli.casual import BEGINNER, CASUAL, casual_turn
from cardtui.games.machiavelli.hint_text import advice_for
from cardtui.games.machiavelli.melds import is_meld
from cardtui.games.machiavelli.review import can_hold_back, grade_of, notes_on
from cardtui.games.machiavelli.solver import lays_all
from cardtui.games.machiavelli.state import MachiavelliState, hand_of
from cardtui.games.machiavelli.techniques import steps_of

SHARE = 0.5
"""The expert lays nothing while the table holds at least this share of the cards drawn since the deal."""


class MachiavelliCoach(Coach[MachiavelliState]):
    def hint(self, view: MachiavelliState, rng: Random) -> Advice:
        turn = best_turn(view)
        if turn is None:
            return Advice((), "This table cannot be made into melds, even with your hand, so the turn cannot end.")
        return advice_for(view, turn, steps_of(self.rules, view, turn.moves))

    def play(self, view: MachiavelliState, level: str, rng: Random) -> tuple[Move, ...]:
        """Play a whole turn. Every level uses the solver if the table was left with a pile that is not a meld."""
        if all(map(is_meld, view.melds.values())):
            if level in ("easy", "normal"):
                return casual_turn(view, BEGINNER if level == "easy" else CASUAL)
            if level == "expert" and can_hold_back(self.rules, view):
                return self._hold_back(view)
        turn = best_turn(view)
        return turn.moves if turn else ()

    def _hold_back(self, view: MachiavelliState) -> tuple[Move, ...]:
        """Lay little until the whole hand can go. A held card is as useful to its holder, and helps nobody else."""
        if lays_all(problem_of(view)):
            return turn_laying(view, len(view.laid) + len(view.hand)).moves
        table = sum(map(len, view.melds.values()))
        hands = sum(len(view[hand_of(seat)]) for seat in range(1, self.rules.seats + 1))
        drawn = table + hands - self.rules.seats * int(self.rules.options["hand"])
        return casual_turn(view, BEGINNER, times=1 if table < SHARE * drawn else 0)

    def solve(self, state: MachiavelliState) -> Solution:
        if state.outcome:
            return Solution(PLAYER in state.outcome.winners)
        turn = best_turn(state)
        if turn is None:
            return Solution(False)
        return Solution(len(turn.lays) == len(state.hand) and not turn.takes_back, turn.moves)

    def review(self, match: Match[MachiavelliState]) -> Iterator[Note]:
        return notes_on(self.rules, match)

    def grade(self, attempt: Match[MachiavelliState], note: Note) -> Grade | None:
        return grade_of(attempt, note)


COACH = MachiavelliCoach
