"""What follows from the owner's result: a daily deal or a puzzle is done, achievements are earned, bests are read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from cardtui.engine import Options
from cardtui.games import Game
from cardtui.play.daily import mark_done
from cardtui.play.game_info import GameInfo
from cardtui.play.puzzles import mark_solved
from cardtui.play.scheduler import Scheduler
from cardtui.store.saves import Verdict

if TYPE_CHECKING:
    from cardtui.games.achievements import Achievement
    from cardtui.store.statistics import PersonalBests
    from cardtui.store.store import Store


class ResultRecorder:
    def __init__(
        self,
        game: Game[Any],
        info: GameInfo,
        scheduler: Scheduler,
        notify: Callable[[Literal["awarded", "compared"]], object],
    ) -> None:
        """Achievements and bests are read in the background, and `notify` is called when either has come."""
        self._game, self._info, self._scheduler, self._notify = game, info, scheduler, notify
        self.earned: list[Achievement[Any]] = []
        """The achievements that the owner's win has earned."""
        self.is_awarding = False
        """Whether those achievements are still being worked out."""
        self.bests: PersonalBests | None = None
        """What the result is compared with. Only a counted game has them."""

    def record(self, store: Store, result: Verdict | None, options: Options) -> None:
        """Call this whenever the owner's result changes, once the game is saved."""
        game, info = self._game, self._info
        if result and info.daily:
            mark_done(store, game, info.daily, bool(info.puzzle), info.late)
        if result == "won" and info.puzzle and not info.daily:
            mark_solved(store, game, info.puzzle)
        elif result == "won" and info.counted and not info.assisted:
            from cardtui.store.awards import award

            self.is_awarding = True
            self._scheduler.in_background(partial(award, game, store), self._awarded)
        self.bests = None
        if result and info.counted:
            read = partial(store.personal_bests, game.name, info.id, options, info.level, info.assisted)
            self._scheduler.in_background(read, self._compared)

    def _awarded(self, achievements: Sequence[Achievement[Any]]) -> None:
        self.is_awarding = False
        self.earned += achievements
        self._notify("awarded")

    def _compared(self, bests: PersonalBests | None) -> None:
        self.bests = bests
        self._notify("compared")
