"""The changes that can be queued for a game, and how each is merged with the game's row.

A change is merged with the row as it stands at that moment: in memory while the change is queued, and again under the
file's lock, when another terminal may have written to the same game.
"""

from __future__ import annotations

import json
from typing import NamedTuple
from zlib import crc32

from cardtui.store.rows import Ending, GameRow
from cardtui.store.saves import Save

Blobs = dict[str, bytes]
"""A game's encoded saves: its latest "ending", and "playing" if it has no ending or was taken up after it."""
Flags = dict[tuple[str, str], str]
"""Small stored values, by topic and name. Achievements, finished daily deals and solved puzzles are flags too."""


class Summary(NamedTuple):
    """What the menu and the dialogs need to know about a game in progress."""

    id: str
    deal: int | None
    moves: int
    counted: bool


class Moment(NamedTuple):
    order: float
    """A time that is later than any in the store, so that the order of games survives a wrong clock."""
    clock: float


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
        return cls(save, moment, save.assisted, moved, before is not None and _progress(before) == _progress(save))

    @property
    def id(self) -> str:
        return self.save.id

    @property
    def blobs(self) -> Blobs:
        return {"ending" if self.save.result else "playing": self.save.encoded}

    def combined_with(self, earlier: Saved) -> Saved | None:
        """Return one change with the effect of both, if there is such a change."""
        if earlier.save.result != self.save.result:
            return None
        return self._replace(
            assisted=self.assisted or earlier.assisted,
            moved=self.moved or earlier.moved,
            idle=self.idle and earlier.idle,
        )

    def applied_to(self, old: GameRow | None) -> GameRow:
        new = self._row()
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

    def _ending(self, old: Ending | None, new: Ending | None, assisted: bool) -> Ending | None:
        if new is None:
            # Help taken after a win takes nothing from it.
            return old._replace(ended_assisted=assisted) if old and old.result != "won" else old
        if old and old.result == new.result:
            return new._replace(ended=old.ended, ended_assisted=old.ended_assisted if self.idle else assisted)
        return new._replace(ended_assisted=assisted)

    def _row(self) -> GameRow:
        save, (order, clock), feats = self.save, self.moment, json.dumps(sorted(self.save.feats))
        ending = save.result and Ending(
            save.result, clock, save.level, self.assisted, save.seconds, save.moves, save.score, feats
        )
        return GameRow(
            id=save.id,
            game=save.game,
            slot=save.slot,
            deal=save.record.deal,
            options=json.dumps(dict(save.record.rules.options)),
            level=save.level,
            counted=save.counted,
            assisted=self.assisted,
            moved=self.moved,
            over=save.over,
            seconds=save.seconds,
            moves=save.moves,
            score=save.score,
            place=position_of(save),
            played=order,
            first_ended=order if ending else 0.0,
            ending=ending,
        )


class GivenUp(NamedTuple):
    id: str
    moment: Moment

    def applied_to(self, old: GameRow | None) -> GameRow | None:
        if old is None:
            return None
        if old.ending or not old.moved:
            return old._replace(over=True)
        loss = Ending("lost", self.moment.clock, old.level, old.assisted, old.seconds, old.moves, old.score, "[]")
        return old._replace(over=True, ending=loss, first_ended=self.moment.order)


class TimeSpent(NamedTuple):
    """The player has looked at a position for some time, and left it without a move."""

    id: str
    position: str
    seconds: float

    def applied_to(self, old: GameRow | None) -> GameRow | None:
        # Another terminal may have played on, or given the game up.
        if old is None or old.over or old.place != self.position or old.seconds >= self.seconds:
            return old
        return old._replace(seconds=self.seconds)


class Rescued(NamedTuple):
    """What could still be read of a game in a damaged store."""

    row: GameRow
    blobs: Blobs

    @property
    def id(self) -> str:
        return self.row.id

    def applied_to(self, old: GameRow | None) -> GameRow:
        return old or self.row


Change = Saved | GivenUp | TimeSpent | Rescued


def position_of(save: Save) -> str:
    """Return a short text that differs between two positions of a game, such as two terminals may hold."""
    moves = "\n".join(map(str, save.record.moves[: save.at][-20:]))
    return f"{save.at}/{len(save.record.moves)} {crc32(moves.encode()):08x}"


def _progress(save: Save) -> object:
    return save.at, save.result, save.assisted, save.record.moves
