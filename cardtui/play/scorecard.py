"""The figures that a game is played against: its par, the player's bankroll, and the total of a match played alone."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cardtui.engine import PLAYER
from cardtui.play.table import Table

if TYPE_CHECKING:
    from cardtui.games.coach import Solution
    from cardtui.store.store import Store


class Scorecard:
    def __init__(self, table: Table, store: Store, changed: Callable[[], object]) -> None:
        """The par and the bankroll are found in the background, and `changed` is called when either has come."""
        self._table, self._store, self._changed = table, store, changed
        self._has_begun = False
        self._earlier_scores: int | None = None

    def begin(self) -> None:
        if self._has_begun:
            return
        self._has_begun, table = True, self._table
        game, info, options, start = table.game, table.info, table.match.rules.options, table.match.states[0]
        if not info.par and (info.puzzle or (info.daily and len(table.seats) == 1)):
            solve = partial(table.ask_coach, lambda coach: coach.solve(start), slow=True)
            table.scheduler.in_background(solve, self._solved)
        if info.counted and game.has_bankroll(options):
            read = partial(self._store.read_history, game.name, lambda history: history.bankroll(options, info.id))
            table.scheduler.in_background(read, self._added_up)

    def _solved(self, solution: Solution) -> None:
        self._table.info.par = len(solution.moves) if solution.winnable else 0
        self._changed()

    def _added_up(self, earlier_scores: int) -> None:
        # While the file cannot be read, the sum covers only the few games that are in memory.
        self._earlier_scores = earlier_scores if self._store.is_answering else None
        self._changed()

    @property
    def bankroll(self) -> int | None:
        """The sum of the player's scores under these house rules, with this game as it stands."""
        table = self._table
        score = table.game.score_of(table.match.rules, table.match.state)
        return None if self._earlier_scores is None or score is None else self._earlier_scores + score

    @property
    def parts(self) -> list[str]:
        """For example, `par 112` and `bankroll -31`."""
        table = self._table
        rounds = table.finished_rounds
        total = sum(rounds.points_of(PLAYER)) if rounds.is_match and rounds.places and len(table.seats) == 1 else None
        figures = {"par": table.info.par or None, "bankroll": self.bankroll, "total": total}
        return [f"{name} {figure}" for name, figure in figures.items() if figure is not None]
