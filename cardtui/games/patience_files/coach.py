"""A patience from a file has the general coach."""

from cardtui.games.patience.solver.coach import SolverCoach

COACH = SolverCoach
