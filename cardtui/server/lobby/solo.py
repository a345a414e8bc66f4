"""The game that a visitor plays alone, as the club follows it: for the daily board, and for friends who watch."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from cardtui.engine import Record
from cardtui.play import history
from cardtui.play.abandoning import is_at_dead_end
from cardtui.play.table import Table, TableChange
from cardtui.server.club import daily_board
from cardtui.server.club.database import ClubDatabase
from cardtui.server.lobby.visitors import LobbyRefusal, Visitor

MOST_WATCHERS = 10


class SoloPlay:
    def __init__(self, visitor: Visitor, database: ClubDatabase) -> None:
        self.visitor, self._database = visitor, database
        self.table: Table | None = None
        self.allows_watching = False
        self._watchers: dict[Callable[[], object], Visitor] = {}

    def follow(self, table: Table | None) -> None:
        """Call this whenever the visitor opens or leaves a game of their own."""
        if self.table:
            self._note_try(self.table, is_leaving=True)
            self.table.leave(self._table_changed)
        self.table = table if table and not (table.tutorial or table.info.among_people) else None
        if self.table:
            self.table.listen(self._table_changed)
            self._note_try(self.table)
        self._tell_watchers()

    def _table_changed(self, change: TableChange) -> None:
        if self.table and change.kind in ("moved", "jumped"):
            states, seat = self.table.match.states, self.table.owner
            if history.result_for(self.table.match.state, seat) and not history.result_for(states[change.start], seat):
                self._note_try(self.table)
            self._tell_watchers()

    def _note_try(self, table: Table, is_leaving: bool = False) -> None:
        info, match, game = table.info, table.match, table.game
        if not (self.visitor.member and info.daily) or info.late or info.puzzle:
            return
        # The stock can often be turned for ever, so a lost deal may have no other end than a dead end.
        unfinished = "lost" if is_leaving and is_at_dead_end(table) else daily_board.PLAYING
        attempt = daily_board.Try(
            member=self.visitor.member,
            id=info.id,
            variant=game.variant_name(match.rules.options),
            level=info.level,
            result=history.result_for(match.state, table.owner) or unfinished,
            assisted=info.assisted,
            seconds=table.seconds,
            moves=history.moves_by(match, table.owner),
            score=game.score_of(match.rules, match.state),
        )
        note = partial(daily_board.note_try, info.daily, game.name, attempt, Record.of(match))
        self._database.write_later(f"{info.id} {attempt.result}", note)

    # Watching.

    @property
    def watchable_table(self) -> Table | None:
        return self.table if self.allows_watching else None

    @property
    def watcher_names(self) -> list[str]:
        return [watcher.name for watcher in self._watchers.values()]

    def allow_watching(self, is_allowed: bool) -> None:
        self.allows_watching = is_allowed
        self._tell_watchers()

    def add_watcher(self, watcher: Visitor, changed: Callable[[], object]) -> None:
        """The player's own app calls `changed`, so it must only queue work. Raises `LobbyRefusal`."""
        if len(self._watchers) >= MOST_WATCHERS:
            raise LobbyRefusal(f"{MOST_WATCHERS} are watching {self.visitor.name} already, and that is the limit.")
        self._watchers[changed] = watcher

    def remove_watcher(self, changed: Callable[[], object]) -> None:
        self._watchers.pop(changed, None)

    def _tell_watchers(self) -> None:
        for changed in list(self._watchers):
            changed()
