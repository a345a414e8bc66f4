"""Saved games, results, flags and achievements, as the rest of the program sees them."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

from cardtui.engine import Options, Unreadable
from cardtui.store.copies import keep_a_copy
from cardtui.store.database import Selection
from cardtui.store.disk_thread import DiskThread
from cardtui.store.merge import GameRow, GivenUp, Result, Saved, Summary, TimeSpent, place_of
from cardtui.store.saves import DAILY, PEOPLE, STAND_IN, Save, decode
from cardtui.store.trouble import LOCKED, SILENT

__all__ = ["Result", "Store", "Summary"]

GLANCE = 0.02
"""How long a read that memory can answer waits for another terminal's news."""
REMEMBERED = 8
"""How many games are held in memory, for when the disk stops answering."""

_SLOW = "The saved games cannot be read just now. They are kept, and will come back."
_FEW = 20
_UNFINISHED, _LATEST = Selection("over = 0"), Selection("1", latest=_FEW)


class Store:
    """Never raises for disk trouble. Writes return at once, and reads see them whether or not they reached the disk.

    Only the games that a question needs are read. `patience` is how many seconds it waits for the disk.
    """

    def __init__(self, home: Path, patience: float = 0.7, glance: float = GLANCE, most_mib: int | None = None) -> None:
        """With no `glance`, what memory can answer is answered at once, with no look for other terminals' news.

        A write that would take the folder past `most_mib` fails, as on a full disk.
        """
        self.on_change: Callable[[], None] | None = None
        """Called, from any thread, for a notice or a change in `trouble` or `is_answering`. It must not block."""
        self._home, self._patience, self._glance_for = home, patience, glance
        self._most_mib = most_mib
        self._disk = DiskThread(home, self._announce, most_mib)
        self._lock = threading.Lock()
        self._recent: dict[str, tuple[float, Save]] = {}
        self._unreadable: set[str] = set()
        self._disk.select(_UNFINISHED)
        self._disk.select(_LATEST)
        self._disk.ask()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def trouble(self) -> str | None:
        """One sentence, while play is not being saved."""
        cause = self._disk.trouble
        return cause and f"Not being saved: {cause}."

    @property
    def cause(self) -> str:
        """Why a read or a write has just failed."""
        return self._disk.trouble or SILENT

    @property
    def is_answering(self) -> bool:
        """While it is not, there may be games that no question here can tell of."""
        return self._disk.is_answering

    def is_busy(self) -> bool:
        """Whether the saved games cannot be read now, but may be soon: they are locked, or the disk is slow."""
        if not self.is_answering:
            self._catch_up(_UNFINISHED, quietly=True)
        return not self.is_answering and self._disk.trouble in (None, LOCKED, SILENT) and not self._disk.is_off

    def stop_saving(self) -> None:
        """Leave the file alone for the rest of this run. Games are held in memory only."""
        self._disk.turn_off()

    def notices(self) -> list[str]:
        """News for the player. Each is given once."""
        return [notice for notice in self._disk.pop_notices() if not (notice == _SLOW and self.is_answering)]

    def refresh(self, timeout: float = 5.0) -> bool:
        """Catch up with other terminals. False if the store could not be read in that time."""
        return self._disk.wait(timeout) and self._disk.is_answering

    def flush(self, timeout: float = 5.0) -> bool:
        """Wait for what is pending. True if all of it is on the disk."""
        return self._disk.flush(timeout)

    def close(self, timeout: float = 1.0) -> bool:
        """Flush, and let the thread go."""
        saved = self.flush(timeout)
        self._disk.close()
        return saved

    def parting_words(self) -> list[str]:
        """After `close`: the notices that nobody has taken, and that moves are lost, if they are."""
        words = [notice for notice in self.notices() if notice != _SLOW]
        if any(isinstance(change, Saved) and change.moved and not change.idle for change in self._disk.pending()):
            words.append(f"Your latest moves were not saved: {self.cause}.")
        return words

    # Games.

    def save(self, save: Save) -> None:
        moment = self._disk.now()
        self._disk.submit(Saved.of(save, moment, before=self._remember(save, moment.order)))

    def save_time(self, id: str, seconds: float) -> None:
        """Update only the clock of a game that has been saved or loaded. It does not become the latest game."""
        if recent := self._recent.get(id):
            self._disk.submit(TimeSpent(id, place_of(recent[1]), seconds))

    def give_up(self, id: str) -> None:
        """Close a game. Unless it has an ending already, it is a loss if the player ever made a move."""
        self._disk.submit(GivenUp(id, self._disk.now()))

    def current(self, game: str, slot: str = "") -> Save | None:
        """The game to resume."""
        self._catch_up(_UNFINISHED)
        return self._first_readable(self._unfinished(game, slot))

    def last(self, game: str, slot: str = "") -> Save | None:
        """The game that was played last, finished or not."""
        self._catch_up(Selection("game = ? AND slot IN (?, ?)", (game, slot, slot or STAND_IN), _FEW))
        return self._first_readable(self._latest_first(game, slot))

    def load(self, id: str, ending: bool = False) -> Save | None:
        """A game by its id. With `ending`, as it ended, even if it has been taken up again since."""
        self._catch_up(Selection("id = ?", (id,)))
        line = self._disk.lines().get(id)
        return self._read(line, ending) if line else None

    def summary(self, game: str, slot: str = "") -> Summary | None:
        """The game that `current` would give, without reading its moves."""
        self._glance(_UNFINISHED)
        lines = self._unfinished(game, slot)
        return next((Summary(line.id, line.deal, line.moves, line.counted) for line in lines), None)

    def last_game(self) -> str | None:
        """The name of the game that was played last."""
        self._glance(_LATEST)
        line = max(self._disk.lines().values(), key=lambda line: line.played, default=None)
        return line.game if line else None

    def last_slot(self, game: str) -> str:
        """Whether the ordinary game, the daily deal or one among people was played last."""
        self._glance(Selection("game = ? AND slot IN ('', ?, ?, ?)", (game, STAND_IN, DAILY, PEOPLE), _FEW))
        lines = (*self._in_slot(game), *self._in_slot(game, DAILY), *self._in_slot(game, PEOPLE))
        latest = max(lines, key=lambda line: line.played, default=None)
        return latest.slot if latest and latest.slot != STAND_IN else ""

    def last_deal(self, game: str) -> int | None:
        self._glance(Selection("game = ? AND counted", (game,), _FEW))
        return next((line.deal for line in self._latest_first(game) if line.counted), None)

    def has_played(self, game: str, deal: int | None, options: Options) -> bool:
        """Whether the player has moved, or been helped, in this deal under these house rules."""
        if deal is None:
            return False
        self._glance(Selection("deal = ?", (deal,)))
        return any(line.deal == deal and _was_played(line, options) for line in self._own_games(game))

    def played_deals(self, game: str, options: Options) -> set[int | None]:
        """Every deal for which `has_played` is true. The first time, it reads all of the game's history."""
        self._read_history(game)
        return {line.deal for line in self._own_games(game) if _was_played(line, options)}

    def has_results(self, game: str) -> bool:
        """Whether `results` would answer at once. A long history needs `read_results` first."""
        if not self._disk.has_begun(_history(game)):
            self.read_results(game)
        return self._disk.has_all(_history(game)) or not self._disk.is_answering

    def read_results(self, game: str) -> None:
        """One more piece of them."""
        self._glance(_history(game))

    def results(self, game: str) -> list[Result]:
        """One for each counted game that has ended since any reset, oldest first. The first time, it reads them all."""
        self._read_history(game)
        lines = (line for line in self._disk.lines().values() if line.game == game and line.counted)
        since = self._reset_at(game)
        in_order = sorted((line for line in lines if line.first_ended > since), key=lambda line: line.first_ended)
        return [line.ending for line in in_order if line.ending]

    def reset(self, games: Sequence[str]) -> Path:
        """Begin these games' statistics afresh. Returns the copy that is made first, or raises `Unreadable`.

        No game is deleted, so a deal that has been played is still known for one.
        """
        for game in games:
            self.results(game)  # so that the last ending of all is known
        if not self.flush():
            raise Unreadable(f"the store cannot be written: {self.cause}")
        copy = keep_a_copy(self._home, self._most_mib)
        last = max((line.first_ended for line in self._disk.lines().values()), default=0.0)
        self._disk.submit_facts({("reset", game): repr(last) for game in games})
        return copy

    def _reset_at(self, game: str) -> float:
        try:
            return float(self._disk.facts().get(("reset", game), 0))
        except ValueError:
            return 0

    # Flags and achievements.

    def flag(self, name: str) -> str | None:
        if not self._disk.has_all(_LATEST):
            self._disk.catch_up(self._patience)
        return self._disk.facts().get(("flag", name))

    def set_flag(self, name: str, value: str) -> None:
        self._disk.submit_facts({("flag", name): str(value)})

    def earned(self, game: str) -> set[str]:
        self._glance(_LATEST)
        return {key for topic, key in self._disk.facts() if topic == f"earned {game}"}

    def earn(self, game: str, keys: Iterable[str]) -> None:
        if facts := {(f"earned {game}", key): f"{self._disk.now().clock:.0f}" for key in keys}:
            self._disk.submit_facts(facts)

    def _announce(self) -> None:
        if listener := self.on_change:
            listener()

    def _catch_up(self, selection: Selection, quietly: bool = False) -> None:
        self._disk.select(selection)
        if not self._disk.catch_up(self._patience) and not (quietly or self._disk.has_all(selection)):
            self._disk.tell(_SLOW)

    def _glance(self, selection: Selection) -> None:
        if not self._disk.has_all(selection):
            self._disk.select(selection)
            self._disk.catch_up(self._patience)
        elif self._glance_for and self._disk.is_idle:
            self._disk.wait(self._glance_for)

    def _read_history(self, game: str) -> None:
        self.read_results(game)
        while not self.has_results(game):
            self.read_results(game)

    def _own_games(self, game: str) -> list[GameRow]:
        return [*self._in_slot(game), *self._in_slot(game, DAILY)]

    def _in_slot(self, game: str, slot: str = "") -> list[GameRow]:
        slots = slot, slot or STAND_IN
        return [line for line in self._disk.lines().values() if line.game == game and line.slot in slots]

    def _latest_first(self, game: str, slot: str = "") -> list[GameRow]:
        readable = (line for line in self._in_slot(game, slot) if line.id not in self._unreadable)
        return sorted(readable, key=lambda line: -line.played)

    def _unfinished(self, game: str, slot: str = "") -> list[GameRow]:
        """The latest first; but a deal that nobody has moved in displaces no game, and nor does a stand-in."""
        lines = (line for line in self._in_slot(game, slot) if not line.over and line.id not in self._unreadable)
        return sorted(lines, key=lambda line: (not line.moved, line.slot == STAND_IN, -line.played))

    def _first_readable(self, lines: Iterable[GameRow]) -> Save | None:
        for line in lines:
            save = self._read(line)
            # A slow disk is no reason to resume an older game instead.
            if line.id not in self._unreadable:
                return save
        return None

    def _read(self, line: GameRow, ending: bool = False) -> Save | None:
        ending = bool(line.ending) and (ending or line.over)
        order, recent = self._recent.get(line.id, (None, None))
        unwritten = (change for change in self._disk.pending() if isinstance(change, Saved) and change.id == line.id)
        held = [change.save for change in unwritten if not change.idle]
        if recent and order == line.played:
            held.append(recent)
        if fitting := [save for save in held if save.result or not ending]:
            return _as_it_stands(fitting[-1], line)
        blobs = self._disk.fetch(line.id, self._patience)
        if blobs and "ending" in blobs and (ending or "playing" not in blobs):
            return self._decode(line, blobs["ending"])
        if held:
            return _as_it_stands(held[-1], line)
        if blobs is None:
            self._disk.tell(_SLOW)
            return None
        return self._decode(line, blobs.get("playing", b""))

    def _decode(self, line: GameRow, body: bytes) -> Save | None:
        try:
            save = _as_it_stands(decode(body), line)
            if (save.id, save.game) != (line.id, line.game):
                raise Unreadable("it is another game's")
            save.match()
        except Unreadable:
            if line.id not in self._unreadable:
                self._unreadable.add(line.id)
                self._disk.tell("A saved game cannot be read. It is kept, but skipped.")
            return None
        if place_of(save) == line.place:
            self._remember(replace(save), line.played)  # a copy, without the replayed positions
        return save

    def _remember(self, save: Save, order: float) -> Save | None:
        """Returns what was remembered of the game before."""
        with self._lock:
            before = self._recent.pop(save.id, None)
            self._recent[save.id] = order, save
            if len(self._recent) > REMEMBERED:
                del self._recent[next(iter(self._recent))]
        return before[1] if before else None


def _history(game: str) -> Selection:
    return Selection("game = ?", (game,))


def _was_played(line: GameRow, options: Options) -> bool:
    if not (line.moved or line.assisted):
        return False
    # A later release may have more options than were stored.
    return all(options.get(name, value) == value for name, value in line.options.items())


def _as_it_stands(save: Save, line: GameRow) -> Save:
    seconds = save.seconds if save.result else max(save.seconds, line.seconds)
    return replace(save, seconds=seconds, assisted=line.assisted, over=save.over or line.over)
