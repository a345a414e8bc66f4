"""Keeps a page's daily ticks and streaks right when the day changes."""

from __future__ import annotations

from collections.abc import Callable

from cardtui.play.daily import Days, seconds_left_today, today
from cardtui.ui.screens.page import Page

_AT_ONCE = 0.01
_LONGEST_LOCAL_WAIT = 60.0
"""A timer stands still while a laptop sleeps, so the date is looked at again after this many seconds."""


class DayWatch:
    """A timer runs only once the page has shown a streak, because nothing else changes at midnight."""

    def __init__(self, page: Page, on_new_day: Callable[[], object]) -> None:
        self._page, self._on_new_day = page, on_new_day
        self._day_shown: str | None = None

    def watch(self, days: Days, read_on: str) -> None:
        """Call this with the days that the page shows, and the date on which they were read."""
        if days.has_streak and self._day_shown is None:
            self._day_shown = read_on
            self._wait()

    def _wait(self) -> None:
        seconds = seconds_left_today() if today() == self._day_shown else _AT_ONCE
        if not self._page.context.visit:
            seconds = min(seconds, _LONGEST_LOCAL_WAIT)
        self._page.set_timer(seconds, self._check_date)

    def _check_date(self) -> None:
        if today() == self._day_shown:
            self._wait()
        else:
            self._day_shown = None
            self._on_new_day()
