"""Watching somebody else's game while they play it alone."""

from __future__ import annotations

from typing import Any

from cardtui.engine import Match, Move, State
from cardtui.games import game_of
from cardtui.play.game_info import GameInfo
from cardtui.play.replay import STEPS, Replay
from cardtui.play.seats import WATCHER, Seat, against_bots
from cardtui.play.table import Table


def table_for_watchers(match: Match[Any], player: str, level: str, puzzle: int = 0) -> Table:
    """A copy of a player's own game, which cannot be played on. Its title hides the deal's number, and so its cards."""
    info = GameInfo(level, title=f"{player}'s game", puzzle=puzzle, shared=True)
    _, *bots = against_bots(match.rules, level)
    return Table(game_of(match.rules), match.copy(), info, (Seat(player), *bots))


class LiveReplay(Replay):
    """It shows only the cards that lie face up, and cannot change the game."""

    name = "watching"
    actions = STEPS
    marks: list[int] = []  # noqa: RUF012
    lit_moves: tuple[Move, ...] = ()

    def __init__(self, table: Table, player: str) -> None:
        super().__init__(table_for_watchers(table.match, player, table.info.level, table.info.puzzle), WATCHER)
        self.source, self._player = table, player
        self._known = table.match.entries[: table.match.at]

    def catch_up(self) -> None:
        """Take over the player's latest moves and undos. A watcher who has stepped back stays where they are."""
        match, at, was_at_end = self.source.match, self.at, self.at == self.end
        entries = match.entries[: match.at]
        differences = (n for n, (old, new) in enumerate(zip(self._known, entries, strict=False)) if old is not new)
        same = next(differences, min(len(self._known), len(entries)))
        self._played.go_to(same)
        for entry in entries[same:]:
            self._played.play(entry.move)
        self._known, self.end = entries, len(entries)
        self.go_to(self.end if was_at_end else at)

    def view(self) -> State:
        return self._viewer.view_of(self._played.state)

    @property
    def progress(self) -> str:
        return "now" if self.at == self.end else f"move {self.at} of {self.end}"

    def prompt(self) -> str:
        if self.at < self.end:
            return "End goes back to the game as it is now."
        return "The game is over." if self._played.outcome else f"You are watching {self._player}. {{left}} steps back."
