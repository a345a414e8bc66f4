"""The player's marked moves as a series of drills: those of one game, and those of all recent games."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from cardtui.engine.words import count
from cardtui.play.caption import caption
from cardtui.play.dealer import Dealer
from cardtui.play.replies import DrillSetup, Message, OpenMenu, OpenReview, OpenTable, Reply, Wait
from cardtui.play.table import Table

if TYPE_CHECKING:
    from cardtui.games.coach import Note
    from cardtui.store.rows import GameRow
    from cardtui.store.store import Store

_FINISHED = "solved drills"
"""The store keeps which drills are solved, and which games have none left, under a name that no game can have."""


def with_drills(notes: Iterable[Note]) -> list[Note]:
    """The notes whose positions can be retried, in the order of play."""
    return sorted((note for note in notes if note.has_drill), key=lambda note: note.at or 0)


class Mistakes:
    """The drills of one seat in one game. A drill that is solved is remembered, so that it is not asked again."""

    def __init__(self, store: Store, dealer: Dealer, table: Table, seat: int, notes: Iterable[Note]) -> None:
        self._store, self._dealer, self.table, self._seat = store, dealer, table, seat
        self.notes = with_drills(notes)

    def _key(self, note: Note) -> str:
        # A game may be taken up again and end in another way, so its length is part of its name.
        return f"{self.table.info.id} {self.table.match.at} {self._seat} {note.at}"

    def unsolved(self) -> list[Note]:
        finished = self._store.earned(_FINISHED)
        return [note for note in self.notes if self._key(note) not in finished]

    def open(self, note: Note, next_step: Callable[[], Reply], leave: Callable[[], Reply], in_review: bool) -> Reply:
        assert note.at is not None
        title = f"drill {self.notes.index(note) + 1} of {len(self.notes)}"
        review = leave if in_review else partial(OpenReview, self.table, self._seat, "statistics", note.at)
        solved = partial(self._store.earn, _FINISHED, [self._key(note)])
        table = self._dealer.drill(self.table, self._seat, note.at)
        setup = DrillSetup(note, title, next_step, leave, review, solved, in_review)
        return OpenTable(table, table.owner, [Message(self._introduction(note.at))], drill=setup)

    def _introduction(self, at: int) -> str:
        viewer = self.table.seat_view(self._seat)
        if viewer.layout.long_turns:
            return "Play this turn again, and do better than in the game."
        return f"Find a better move. In the game: {viewer.describe_move(at)}"


class RecentMistakes:
    """Goes through the recent games, the latest first. Each is reviewed only when the drills before it are done."""

    def __init__(self, store: Store, dealer: Dealer) -> None:
        self._store, self._dealer = store, dealer
        finished = store.earned(_FINISHED)
        self._games = [row for row in store.recent_endings() if _name_of(row) not in finished]
        self._asked = self._left = 0

    def begin(self) -> Reply:
        if not self._games:
            return OpenMenu("No mistakes to retry. They come from the games that you finish or give up.")
        return self._next_game()

    def _next_game(self) -> Reply:
        while self._games:
            row = self._games.pop(0)
            if table := self._dealer.past_game(row.id):
                game = ", ".join(filter(None, (table.game.title, caption(table).deal)))
                return Wait(f"Going over {game}…", partial(self._review, table), partial(self._reviewed, row))
        return OpenMenu(self._summary())

    def _review(self, table: Table) -> Mistakes:
        """This can take seconds, and so runs off the event loop."""
        match = table.seat_view(table.owner).replay()
        notes = table.ask_coach(lambda coach: list(coach.review(match)), slow=True)
        return Mistakes(self._store, self._dealer, table, table.owner, notes)

    def _reviewed(self, row: GameRow, mistakes: Mistakes) -> Reply:
        return self._next_drill(row, mistakes, mistakes.unsolved())

    def _next_drill(self, row: GameRow, mistakes: Mistakes, notes: list[Note]) -> Reply:
        if notes:
            self._asked += 1
            next_step = partial(self._next_drill, row, mistakes, notes[1:])
            return mistakes.open(notes[0], next_step, OpenMenu, in_review=False)
        if unsolved := mistakes.unsolved():
            self._left += len(unsolved)
        else:
            self._store.earn(_FINISHED, [_name_of(row)])
        return self._next_game()

    def _summary(self) -> str:
        if not self._asked:
            return "The coach finds no mistake to retry in your recent games."
        solved = f"You solved {self._asked - self._left} of {count(self._asked, 'drill')}."
        return f"{solved} The rest will come again." if self._left else solved


def _name_of(row: GameRow) -> str:
    assert row.ending
    return f"{row.id} ended {row.ending.ended:.0f}"
