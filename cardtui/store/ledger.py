"""The one line that is kept about each game, and how saving and giving up change it.

The same rules are applied in memory and, under the file's lock, to whatever another terminal has written.
"""

from __future__ import annotations

from typing import NamedTuple

from cardtui.engine import Options
from cardtui.store.saves import Save, Verdict


class Result(NamedTuple):
    """How a game ended."""

    id: str
    deal: int | None
    level: str
    result: Verdict
    assisted: bool
    seconds: float
    moves: int
    ended: float
    """Seconds since 1970."""
    feats: frozenset[str] = frozenset()


class Summary(NamedTuple):
    """A game in progress, for the menu."""

    id: str
    deal: int | None
    moves: int
    counted: bool


class Line(NamedTuple):
    """What is known of a game without reading its moves."""

    id: str
    game: str
    slot: str
    deal: int | None
    options: Options
    level: str
    counted: bool
    assisted: bool
    moved: bool
    """The player has made a move, even if it was undone."""
    over: bool
    seconds: float
    moves: int
    place: str
    """Tells one position of the game from another."""
    played: float
    ending: Result | None
    """The latest ending. It stands, whatever is undone, until there is another."""


class Saved(NamedTuple):
    save: Save
    time: float
    assisted: bool
    moved: bool
    idle: bool
    """This terminal has not played since it last saved or loaded the game."""

    @classmethod
    def of(cls, save: Save, time: float, before: Save | None) -> Saved:
        moved = save.moves > 0 or (save.record.rules.seats == 1 and bool(save.record.moves))
        return cls(save, time, save.assisted, moved, before is not None and _standing(before) == _standing(save))

    @property
    def id(self) -> str:
        return self.save.id

    def absorbing(self, earlier: Saved) -> Saved | None:
        """One change with the effect of both, if there is one."""
        if earlier.save.result != self.save.result:
            return None
        return self._replace(
            assisted=self.assisted or earlier.assisted,
            moved=self.moved or earlier.moved,
            idle=self.idle and earlier.idle,
        )

    def applied_to(self, old: Line | None) -> Line:
        new = self._line()
        if old is None:
            return new
        if self.idle and old.place != new.place:
            # Another terminal has played on, and this one is only being closed.
            return old
        assisted = old.assisted or new.assisted
        ending = new.ending or old.ending
        if new.ending:
            previous = old.ending
            if previous and previous.result == "lost" != new.ending.result:
                assisted = True
            ending = new.ending._replace(assisted=assisted)
            if previous and previous.result == ending.result:
                ending = ending._replace(ended=previous.ended, assisted=previous.assisted if self.idle else assisted)
        elif ending and ending.result != "won":
            ending = ending._replace(assisted=assisted)
        over = new.over or (self.idle and old.over)
        return new._replace(assisted=assisted, moved=old.moved or new.moved, over=over, ending=ending)

    def _line(self) -> Line:
        save, record = self.save, self.save.record
        ending = save.result and Result(
            save.id,
            record.deal,
            save.level,
            save.result,
            self.assisted,
            save.seconds,
            save.moves,
            self.time,
            save.feats,
        )
        last_move = "".join(map(str, record.moves[save.at - 1 : save.at]))
        return Line(
            id=save.id,
            game=save.game,
            slot=save.slot,
            deal=record.deal,
            options=record.rules.options,
            level=save.level,
            counted=save.counted,
            assisted=self.assisted,
            moved=self.moved,
            over=save.over,
            seconds=save.seconds,
            moves=save.moves,
            place=f"{save.at}/{len(record.moves)} {last_move}",
            played=self.time,
            ending=ending,
        )


class GivenUp(NamedTuple):
    id: str
    time: float

    def applied_to(self, old: Line | None) -> Line | None:
        if old is None:
            return None
        if old.ending or not old.moved:
            return old._replace(over=True)
        loss = Result(old.id, old.deal, old.level, "lost", old.assisted, old.seconds, old.moves, self.time)
        return old._replace(over=True, ending=loss)


class Rescued(NamedTuple):
    """A line that was read before its store was found to be damaged."""

    line: Line

    @property
    def id(self) -> str:
        return self.line.id

    def applied_to(self, old: Line | None) -> Line:
        return old or self.line


Change = Saved | GivenUp | Rescued
Facts = dict[tuple[str, str], str]
"""Flags and achievements, by topic and name."""


def _standing(save: Save) -> object:
    return save.at, save.result, save.assisted, save.record.moves
