"""The calendar of a game's daily deals and daily puzzles, which opens any day up to today."""

from __future__ import annotations

from calendar import Calendar as Months
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from cardtui.play.calendar import Calendar
from cardtui.play.daily import FIRST_DAY, today
from cardtui.play.replies import CalendarForm, Reply
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.input.bindings import bound
from cardtui.ui.input.first_frame import FirstFrameWait
from cardtui.ui.widgets.buttons import Button, ButtonRow
from cardtui.ui.widgets.text import inked, lines, link

_MARKS = {"won": ("★", "accent title"), "done": ("○", "good"), "begun": ("»", "key"), "": (" ", "text")}
_CELL, _MOST_WEEKS = 6, 6
_WIDTH = 7 * _CELL
_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}


class CalendarDialog(Dialog[Callable[[], Reply]]):
    """The dialog's result is a function that opens the chosen day."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"step({days})") for key, days in _STEPS.items()),
        *(bound(key, f"step({days})") for key, days in _STEPS.items()),
        Binding("enter,space", "play"),
        bound("select", "play"),
        Binding("pageup", "step_month(-1)"),
        Binding("pagedown", "step_month(1)"),
        Binding("home,end", "go_to_today"),
        bound("next-area", "switch"),
        bound("previous-area", "switch"),
    ]

    def __init__(self, context: Context, form: CalendarForm) -> None:
        super().__init__(context)
        self._form, self._day, self._is_puzzle = form, date.fromisoformat(today()), False
        self._first_frame = FirstFrameWait(self, context)
        self._calendars: Sequence[Calendar] = ()
        self._frame, self._text, self._buttons = self.frame(""), Static(), ButtonRow()
        self._text.set_reactive(Static.auto_links, False)
        self._show()

    def compose(self) -> ComposeResult:
        with self._frame:
            yield from (self._text, self._buttons)

    def on_mount(self) -> None:
        self.context.scheduler.in_background(self._form.read, self._take)
        self._first_frame.begin()

    def _take(self, calendars: Sequence[Calendar]) -> None:
        if self.is_attached:
            self._calendars = calendars
            self._show()
            self._first_frame.end()

    # Showing.

    def _show(self) -> None:
        calendar = self._calendars[self._is_puzzle] if self._calendars else None
        self._frame.border_title = inked(f"{self._form.game.title}: daily {'puzzle' if self._is_puzzle else 'deal'}")
        weeks = [self._week(week, calendar) for week in Months().monthdatescalendar(self._day.year, self._day.month)]
        weekdays = "".join(f" {name}".ljust(_CELL) for name in ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"))
        grid = [self._month(), inked(weekdays, "muted"), *weeks, *[Content()] * (_MOST_WEEKS - len(weeks))]
        self._text.update(lines(*grid, *self._words(calendar)))
        self._buttons.show(self._choices())

    def _month(self) -> Content:
        earlier, later = link(inked(" ◄ PgUp ", "button"), "step_month(-1)"), inked(" PgDn ► ", "button")
        is_latest = f"{self._day:%Y-%m}" == today()[:7]
        name = f"{self._day:%B %Y}".center(_WIDTH - 2 * later.cell_length)
        return Content.assemble(earlier, inked(name, "text title"), "" if is_latest else link(later, "step_month(1)"))

    def _week(self, week: Sequence[date], calendar: Calendar | None) -> Content:
        return Content.assemble(*(self._cell(day, calendar) for day in week))

    def _cell(self, day: date, calendar: Calendar | None) -> Content:
        if day.month != self._day.month:
            return Content(" " * _CELL)
        mark, ink = _MARKS[calendar.status(day) if calendar else ""]
        if day.isoformat() > today():
            return inked(f" {day.day:>2}".ljust(_CELL), "place")
        text = inked(f"[{day.day:>2}{mark}]", "chosen") if day == self._day else inked(f" {day.day:>2}{mark} ", ink)
        return link(text + Content(" "), f"click_day({day.day})")

    def _words(self, calendar: Calendar | None) -> list[Content]:
        if not calendar:
            return [inked("Reading the saved games…", "muted"), *[Content()] * 3]
        marks = "★ solved" if self._is_puzzle else "★ won   ○ done, not won"
        is_today = self._day.isoformat() == today()
        return [
            inked(f"{marks}   » in progress", "muted"),
            inked(f"{'Today, ' if is_today else ''}{calendar.describe(self._day)}", "accent"),
            inked(calendar.totals, "text"),
            inked(f"Your rules: {calendar.variant}." if calendar.variant else "", "text"),
        ]

    def _choices(self) -> list[Button]:
        key = self.context.keymap().first
        other = Button(f"{'Deals' if self._is_puzzle else 'Puzzles'} ({key('next-area')})", "switch")
        close = Button(f"Close ({key('cancel')})", "dismiss")
        return [Button(f"Play ({key('select')})", "play"), *([other] if self._form.game.puzzles else []), close]

    # What the player does.

    def _go_to(self, day: date) -> None:
        self._day = min(max(day, FIRST_DAY), date.fromisoformat(today()))
        self._show()

    def action_step(self, days: int) -> None:
        self._go_to(self._day + timedelta(days))

    def action_step_month(self, step: int) -> None:
        year, month = divmod(12 * self._day.year + self._day.month - 1 + step, 12)
        self._go_to(date(year, month + 1, min(self._day.day, 28)))

    def action_go_to_today(self) -> None:
        self._go_to(date.max)

    def action_click_day(self, number: int) -> None:
        """The first click on a day tells of it, and the second plays it."""
        if number == self._day.day:
            self.action_play()
        else:
            self._go_to(self._day.replace(day=number))

    def action_switch(self) -> None:
        self._is_puzzle = bool(self._form.game.puzzles) and not self._is_puzzle
        self._show()

    def action_play(self) -> None:
        self.dismiss(partial(self._form.play, self._day.isoformat(), self._is_puzzle))
