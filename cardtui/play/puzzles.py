"""Which puzzles the player has solved, and which comes next."""

from __future__ import annotations

import re
from collections import Counter
from itertools import count
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardtui.games import Game
    from cardtui.store.store import Store

_NUMBER = re.compile(r"[1-9][0-9]{0,11}")


class Puzzles:
    def __init__(self, store: Store, game: Game[Any]) -> None:
        self._game = game
        self.solved = {int(word) for word in store.earned(f"puzzles {game.name}") if _NUMBER.fullmatch(word)}

    @property
    def by_grade(self) -> dict[str, int]:
        """The number of solved puzzles of each grade."""
        solved = Counter(map(self._game.puzzle_grade, self.solved))
        return {grade: solved[grade] for grade in self._game.puzzle_grades}

    @property
    def words(self) -> str:
        grades = ", ".join(f"{number} {grade}" for grade, number in self.by_grade.items() if number)
        return f"Puzzles solved: {grades or len(self.solved)}"

    def next_of(self, grade: str, after: int = 0) -> int:
        """Return the number of the first unsolved puzzle of this grade."""
        return next(n for n in count(after + 1) if n not in self.solved and self._game.puzzle_grade(n) == grade)

    def suggested(self) -> int:
        """The puzzle that follows the last one solved."""
        return self.following(max(self.solved)) if self.solved else 1

    def following(self, number: int) -> int:
        return self.next_of(self._game.puzzle_grade(number), number)


def mark_solved(store: Store, game: Game[Any], number: int) -> None:
    # Each puzzle has its own flag. One list, written while the store could not be read, would replace the stored list.
    store.earn(f"puzzles {game.name}", [str(number)])
