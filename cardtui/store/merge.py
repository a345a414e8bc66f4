"""The one line that is kept about each game, and how saving and giving up change it.

The same rules are applied in memory and, under the file's lock, to whatever another terminal has written.
"""

from __future__ import annotations

from typing import NamedTuple
from zlib import crc32

from cardtui.engine import Options
from cardtui.store.saves import Save, Verdict


class Score(NamedTuple):
    points: int
    options: Options
    """Scores can be compared only under the same house rules."""


def score_under(options: Options, points: int | None) -> Score | None:
    return None if points is None else Score(points, options)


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
    score: Score | None = None


class Summary(NamedTuple):
    """A game in progress, for the menu."""

    id: str
    deal: int | None
    moves: int
    counted: bool


class Moment(NamedTuple):
    order: float
    """Later than any other in the store, so that the order of games survives a wrong clock."""
    clock: float


class GameRow(NamedTuple):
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
    played: float
    """The order of the latest save."""
    first_ended: float
    """The order of the first ending, or 0. Ending a game anew cannot lift it from between two streaks."""
    ending: Result | None
    """The latest ending. It stands, whatever is undone, until there is another."""
    score: int | None = None


class Saved(NamedTuple):
    save: Save
    moment: Moment
    assisted: bool
    moved: bool
    idle: bool
    """This terminal has not played since it last saved or loaded the game."""

    @classmethod
    def of(cls, save: Save, moment: Moment, before: Save | None) -> Saved:
        moved = save.moves > 0 or (save.record.rules.seats == 1 and bool(save.record.moves))
        return cls(save, moment, save.assisted, moved, before is not None and _standing(before) == _standing(save))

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

    def applied_to(self, old: GameRow | None) -> GameRow:
        new = self._line()
        if old is None:
            return new
        if self.idle and old.place != new.place:
            # Another terminal has played on, and this one is only being closed.
            return old
        # Whichever terminal does it, ending a lost game in another way is going back from a loss.
        back_from_loss = bool(old.ending and new.ending and old.ending.result == "lost" != new.ending.result)
        assisted = old.assisted or new.assisted or back_from_loss
        return new._replace(
            assisted=assisted,
            moved=old.moved or new.moved,
            over=new.over or (self.idle and old.over),
            first_ended=old.first_ended or new.first_ended,
            ending=self._ending(old.ending, new.ending, assisted),
        )

    def _ending(self, old: Result | None, new: Result | None, assisted: bool) -> Result | None:
        if new is None:
            # Help taken after a win takes nothing from it.
            return old._replace(assisted=assisted) if old and old.result != "won" else old
        if old and old.result == new.result:
            return new._replace(ended=old.ended, assisted=old.assisted if self.idle else assisted)
        return new._replace(assisted=assisted)

    def _line(self) -> GameRow:
        save, deal, (order, clock) = self.save, self.save.record.deal, self.moment
        score = score_under(save.record.rules.options, save.score)
        ending = save.result and Result(
            save.id, deal, save.level, save.result, self.assisted, save.seconds, save.moves, clock, save.feats, score
        )
        return GameRow(
            id=save.id,
            game=save.game,
            slot=save.slot,
            deal=deal,
            options=save.record.rules.options,
            level=save.level,
            counted=save.counted,
            assisted=self.assisted,
            moved=self.moved,
            over=save.over,
            seconds=save.seconds,
            moves=save.moves,
            place=place_of(save),
            played=order,
            first_ended=order if ending else 0.0,
            ending=ending,
            score=save.score,
        )


class GivenUp(NamedTuple):
    id: str
    moment: Moment

    def applied_to(self, old: GameRow | None) -> GameRow | None:
        if old is None:
            return None
        if old.ending or not old.moved:
            return old._replace(over=True)
        loss = Result(old.id, old.deal, old.level, "lost", old.assisted, old.seconds, old.moves, self.moment.clock)
        loss = loss._replace(score=score_under(old.options, old.score))
        return old._replace(over=True, ending=loss, first_ended=self.moment.order)


class TimeSpent(NamedTuple):
    """The player has looked at a position for some time, and left it without a move."""

    id: str
    place: str
    seconds: float

    def applied_to(self, old: GameRow | None) -> GameRow | None:
        # Another terminal may have played on, or given the game up.
        if old is None or old.over or old.place != self.place or old.seconds >= self.seconds:
            return old
        return old._replace(seconds=self.seconds)


class Rescued(NamedTuple):
    """What could still be read of a game in a damaged store."""

    line: GameRow
    blobs: Blobs

    @property
    def id(self) -> str:
        return self.line.id

    def applied_to(self, old: GameRow | None) -> GameRow:
        return old or self.line


Change = Saved | GivenUp | TimeSpent | Rescued
Blobs = dict[str, bytes]
"""A game's encoded saves: its latest "ending", and "playing" if it has no ending or was taken up after it."""
Facts = dict[tuple[str, str], str]
"""Flags and achievements, by topic and name."""


def place_of(save: Save) -> str:
    """Tells one position of a game from another, as two terminals may hold them."""
    moves = "\n".join(map(str, save.record.moves[: save.at][-20:]))
    return f"{save.at}/{len(save.record.moves)} {crc32(moves.encode()):08x}"


def _standing(save: Save) -> object:
    return save.at, save.result, save.assisted, save.record.moves
