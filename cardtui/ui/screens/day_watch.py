"""Keeps a page's daily ticks and streaks right when the day changes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cardtui.games import Game
from cardtui.play.daily import Days, days_of, seconds_left_today, today
from cardtui.ui.screens.page import Page

_LONGEST_LOCAL_WAIT = 60.0
"""A timer stands still while a laptop sleeps, so the date is looked at again after this many seconds."""


class DayWatch:
    """A timer runs only once the page has shown a streak, because nothing else changes at midnight."""

    def __init__(self, page: Page, on_new_day: Callable[[], object]) -> None:
        self._page, self._on_new_day = page, on_new_day
        self._day_shown: str | None = None

    def days_of(self, game: Game[Any]) -> Days:
        """The page must read the days here, so that it is told when they go out of date."""
        day = today()
        days = days_of(self._page.context.store, game)
        if days.streak and self._day_shown is None:
            self._day_shown = day
            self._wait()
        return days

    def _wait(self) -> None:
        seconds = seconds_left_today()
        if not self._page.context.visit:
            seconds = min(seconds, _LONGEST_LOCAL_WAIT)
        self._page.set_timer(seconds, self._check_date)

    def _check_date(self) -> None:
        if today() == self._day_shown:
            self._wait()
        else:
            self._day_shown = None
            self._on_new_day()
