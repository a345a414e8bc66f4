"""What one player brings to every game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from cardtui.play.new_games import NewGames

if TYPE_CHECKING:
    from cardtui.games import Game
    from cardtui.play.scheduler import Scheduler
    from cardtui.play.winnable_deals import WinnableDeals
    from cardtui.settings.settings import Settings
    from cardtui.store.store import Store


class PlayContext:
    def __init__(
        self, settings: Settings, store: Store, scheduler: Scheduler, deals: WinnableDeals, line_by_line: bool = False
    ) -> None:
        self.settings, self.store, self.scheduler = settings, store, scheduler
        self.line_by_line = line_by_line
        """In plain mode there are no forms, and no card goes home unasked."""
        self.new_games = NewGames(store, settings, scheduler, deals, self.tell, use_forms=not line_by_line)
        self.on_notice: Callable[[], object] = lambda: None
        self.tells_of_files = True
        """Whether the mistakes in patience files are still to be told."""
        self._notices: list[str] = []
        self._problems_told = 0
        scheduler.on_trouble = self.tell

    def games(self) -> list[Game[Any]]:
        """The games to choose from. A mistake in a patience file is told once."""
        from cardtui.play.catalogue import games_for

        problems: list[str] = []
        loaded = games_for(self.store, problems.append)
        if self.tells_of_files:
            others = [f"({len(problems) - 1} more: 'cardtui stats' lists them.)"] * (len(problems) > 1)
            self._notices += [*problems[:1], *others]
        self.tells_of_files = False
        return loaded

    def tell(self, notice: str) -> None:
        self._notices.append(notice)
        self.on_notice()

    def take_notices(self) -> list[str]:
        """What the player has yet to be told. Each notice is given once."""
        notices, self._notices = self._notices, []
        problems = self.settings.problems[self._problems_told :]
        self._problems_told += len(problems)
        return problems + notices + self.store.notices()
