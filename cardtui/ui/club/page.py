"""What the standings and the daily board have in common: reading the club's file, and going from game to game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypeVar

from textual.binding import Binding, BindingType

from cardtui.engine import Unreadable
from cardtui.engine.words import capitalised
from cardtui.games import Game
from cardtui.server.club.database import Statement
from cardtui.server.lobby.visit import Visit
from cardtui.ui.art.canvas import wrap
from cardtui.ui.context import Context
from cardtui.ui.screens.history_page import STEP_GAME_BINDINGS, HistoryPage
from cardtui.ui.screens.page import CLOSE_KEY
from cardtui.ui.table.status import StatusText
from cardtui.ui.widgets.bars import BarKey, TitleBar

T = TypeVar("T")
_PERIOD_KEY = "t"


class ClubPage(HistoryPage):
    BINDINGS: ClassVar[list[BindingType]] = [*STEP_GAME_BINDINGS, Binding(_PERIOD_KEY, "other_period")]

    def __init__(self, context: Context, visit: Visit, title: str, game: Game[Any]) -> None:
        super().__init__(context, TitleBar(title, f" · {game.title}"), has_status=True)
        self.game, self.member, self.club = game, visit.visitor.member, visit.lobby.club
        self.games: Sequence[Game[Any]] = [game]
        """The games that left and right lead to."""
        self.shows_other_period = False
        self.most_rows = 0
        """Each row takes time to add, so a table has only those that fill the window, until it is scrolled."""
        self._has_more = False
        self._trouble = ""

    def read_rows(self, keeps_place: bool) -> None:
        """Call `ask_club`, and show the tables with `first_rows`."""
        raise NotImplementedError

    def reload(self) -> None:
        self.most_rows, self._has_more = self.window.height, False
        self.read_rows(keeps_place=False)

    def read_more(self) -> None:
        if self._has_more:
            self.most_rows, self._has_more = self.most_rows + self.window.height, False
            self.read_rows(keeps_place=True)

    def first_rows(self, rows: Sequence[T], is_own: Callable[[T], bool] = lambda row: False) -> tuple[list[T], int]:
        """The rows to show, always with the visitor's own; and the one to choose, which is theirs if it is near."""
        first = list(rows[: self.most_rows])
        self._has_more |= len(rows) > len(first)
        chosen = next((number for number, row in enumerate(first) if is_own(row)), 0)
        return [*first, *filter(is_own, rows[self.most_rows :])], chosen

    def ask_club(self, query: Statement[T], show: Callable[[T], object]) -> None:
        """Read on another thread. If that is refused or fails, the status line says why."""

        def read() -> Callable[[], object]:
            try:
                answer = self.club.read(query)
            except Unreadable as error:
                cause = f"{capitalised(str(error))}."
                return lambda: self.say(cause)
            return lambda: show(answer)

        self._trouble = ""
        self.read_history(read, lambda finish: finish())

    def say(self, trouble: str) -> None:
        self._trouble = trouble
        self.show()

    def show_note(self, note: str) -> None:
        """The note gives way to any trouble."""
        trouble = self._trouble or " ".join(self.context.take_notices())
        rows = wrap(trouble or note, self.window.width - 2)
        self.show_status([StatusText(row, "bad" if trouble else "muted") for row in rows])

    def show_keys(self, own: Sequence[BarKey], can_replay: bool) -> None:
        """The key for a replay may find no room, but a click on a row does the same."""
        replay = [self.bar_key("select", "replay", "review")] * can_replay
        self.key_bar.show([*own, self.bar_key("right", "next game", "step_game(1)"), *replay], [CLOSE_KEY])

    def period_key(self, label: str) -> BarKey:
        return BarKey(_PERIOD_KEY, label, "other_period")

    def action_other_period(self) -> None:
        self.shows_other_period = not self.shows_other_period
        self.reload()

    def action_step_game(self, step: int) -> None:
        at = self.games.index(self.game) if self.game in self.games else 0
        self.game = self.games[(at + step) % len(self.games)]
        self.reload()
