"""Saved games, results, flags and achievements, as the rest of the program sees them."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Self

from cardtui.engine import Options, Unreadable
from cardtui.store.disk_thread import DiskThread
from cardtui.store.ledger import GivenUp, Line, Result, Saved, Summary, place_of
from cardtui.store.saves import Save, decode

__all__ = ["Result", "Store", "Summary"]

GLANCE = 0.02
"""How long a read that memory can answer waits for another terminal's news."""
REMEMBERED = 8
"""How many games are held in memory, for when the disk stops answering."""

_SLOW = "The saved games cannot be read just now. They are kept."


class Store:
    """Never raises for disk trouble. Writes return at once, and reads see them whether or not they reached the disk.

    `patience` is how many seconds a read waits for what only the disk has.
    """

    def __init__(self, home: Path, patience: float = 0.7) -> None:
        self.on_change: Callable[[], None] | None = None
        """Called, from any thread, when `trouble` changes or there is a notice. It must not block."""
        self._patience = patience
        self._disk = DiskThread(home, self._announce)
        self._lock = threading.Lock()
        self._recent: dict[str, tuple[float, Save]] = {}
        self._unreadable: set[str] = set()
        self._disk.ask()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def trouble(self) -> str | None:
        """One sentence, while play is not being saved."""
        return self._disk.trouble

    def notices(self) -> list[str]:
        """News for the player. Each is given once."""
        return self._disk.pop_notices()

    def refresh(self, timeout: float = 5.0) -> bool:
        """Catch up with other terminals. False if the store could not be read in that time."""
        return self._disk.wait(timeout) and self._disk.has_read

    def flush(self, timeout: float = 5.0) -> bool:
        """Wait for what is pending. True if all of it is on the disk."""
        return self._disk.flush(timeout)

    def close(self, timeout: float = 1.0) -> bool:
        """Flush, and let the thread go."""
        saved = self.flush(timeout)
        self._disk.close()
        return saved

    # Games.

    def save(self, save: Save) -> None:
        moment = self._disk.now()
        self._disk.submit(Saved.of(save, moment, before=self._remember(save, moment.order)))

    def give_up(self, id: str) -> None:
        """Close a game. Unless it has an ending already, it is a loss if the player ever made a move."""
        self._disk.submit(GivenUp(id, self._disk.now()))

    def current(self, game: str, slot: str = "") -> Save | None:
        """The unfinished game that was played last."""
        self._catch_up()
        return self._first_readable(line for line in self._latest_first(game, slot) if not line.over)

    def last(self, game: str, slot: str = "") -> Save | None:
        """The game that was played last, finished or not."""
        self._catch_up()
        return self._first_readable(self._latest_first(game, slot))

    def load(self, id: str, ending: bool = False) -> Save | None:
        """A game by its id. With `ending`, as it ended, even if it has been taken up again since."""
        self._catch_up()
        line = self._disk.lines().get(id)
        return self._read(line, ending) if line else None

    def summary(self, game: str) -> Summary | None:
        """The game that `current` would give, without reading its moves."""
        self._glance()
        unfinished = (line for line in self._latest_first(game, "") if not line.over)
        return next((Summary(line.id, line.deal, line.moves, line.counted) for line in unfinished), None)

    def last_game(self) -> str | None:
        """The name of the game that was played last."""
        self._glance()
        line = max(self._disk.lines().values(), key=lambda line: line.played, default=None)
        return line.game if line else None

    def last_deal(self, game: str) -> int | None:
        self._glance()
        return next((line.deal for line in self._latest_first(game, "") if line.counted), None)

    def has_played(self, game: str, deal: int | None, options: Options) -> bool:
        """Whether the player has moved, or been helped, in this deal under these house rules."""
        self._glance()
        return deal is not None and any(
            (line.game, line.slot, line.deal) == (game, "", deal)
            and (line.moved or line.assisted)
            # A later release may have more options than were stored.
            and all(options.get(name, value) == value for name, value in line.options.items())
            for line in self._disk.lines().values()
        )

    def results(self, game: str) -> list[Result]:
        """One for each counted game that has ended, oldest first."""
        self._glance()
        lines = (line for line in self._disk.lines().values() if line.game == game and line.counted)
        return [line.ending for line in sorted(lines, key=lambda line: line.first_ended) if line.ending]

    # Flags and achievements.

    def flag(self, name: str) -> str | None:
        self._await_first_read()
        return self._disk.facts().get(("flag", name))

    def set_flag(self, name: str, value: str) -> None:
        self._disk.submit_facts({("flag", name): str(value)})

    def earned(self, game: str) -> set[str]:
        self._glance()
        return {key for topic, key in self._disk.facts() if topic == f"earned {game}"}

    def earn(self, game: str, keys: Iterable[str]) -> None:
        if facts := {(f"earned {game}", key): f"{self._disk.now().clock:.0f}" for key in keys}:
            self._disk.submit_facts(facts)

    def _announce(self) -> None:
        if listener := self.on_change:
            listener()

    def _catch_up(self) -> None:
        if not self._disk.wait_unless_stalled(self._patience) and self._disk.is_new:
            self._disk.tell(_SLOW)

    def _await_first_read(self) -> None:
        if self._disk.is_new:
            self._disk.wait_unless_stalled(self._patience)

    def _glance(self) -> None:
        if self._disk.is_new:
            self._await_first_read()
        elif self._disk.is_idle:
            self._disk.wait(GLANCE)

    def _latest_first(self, game: str, slot: str) -> list[Line]:
        lines = (line for line in self._disk.lines().values() if line.game == game and line.slot == slot)
        return sorted((line for line in lines if line.id not in self._unreadable), key=lambda line: -line.played)

    def _first_readable(self, lines: Iterable[Line]) -> Save | None:
        for line in lines:
            save = self._read(line)
            # A slow disk is no reason to resume an older game instead.
            if line.id not in self._unreadable:
                return save
        return None

    def _read(self, line: Line, ending: bool = False) -> Save | None:
        ending = bool(line.ending) and (ending or line.over)
        order, recent = self._recent.get(line.id, (None, None))
        held = [change.save for change in self._disk.unwritten(line.id) if not change.idle]
        if recent and order == line.played:
            held.append(recent)
        if fitting := [save for save in held if save.result or not ending]:
            return _as_it_stands(fitting[-1], line)
        bodies = self._disk.fetch(line.id, self._patience)
        if bodies and "ending" in bodies and (ending or "playing" not in bodies):
            return self._decode(line, bodies["ending"])
        if held:
            return _as_it_stands(held[-1], line)
        if bodies is None:
            self._disk.tell(_SLOW)
            return None
        return self._decode(line, bodies.get("playing", b""))

    def _decode(self, line: Line, body: bytes) -> Save | None:
        try:
            save = _as_it_stands(decode(body), line)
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


def _as_it_stands(save: Save, line: Line) -> Save:
    return replace(save, assisted=line.assisted, over=save.over or line.over)
