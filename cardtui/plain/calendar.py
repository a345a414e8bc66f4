"""The calendar in plain mode: it tells the latest days, and asks for one."""

from __future__ import annotations

from datetime import date, timedelta

from cardtui.engine import Unreadable
from cardtui.plain.lines import Lines
from cardtui.play.daily import parse_day, today
from cardtui.play.replies import CalendarForm, Reply

_DAYS_TOLD = 7


def ask_for_day(form: CalendarForm, lines: Lines) -> Reply:
    """A line that does not begin like a date closes the calendar, and is then a command."""
    latest = [date.fromisoformat(today()) - timedelta(days) for days in range(_DAYS_TOLD)]
    for calendar in form.read():
        title = ", ".join(filter(None, (calendar.days.title, calendar.variant)))
        lines.say(f"{title}: {calendar.totals}", *map(calendar.describe, latest))
    for_a_puzzle = " For its puzzle, type puzzle after the date." if form.game.puzzles else ""
    lines.say(f"To play a day's deal, type its date, such as {latest[1]}.{for_a_puzzle}")
    line = lines.read() or ""
    if not (line[:1].isdigit() and "-" in line):
        lines.unread(line)
        return None
    day = line.lower().removesuffix("puzzle") if form.game.puzzles else line
    try:
        return form.play(parse_day(day.strip()), len(day) < len(line))
    except Unreadable as error:
        lines.say_error(error)
        return None
