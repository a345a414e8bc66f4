"""What a visitor is told about their games as they leave. It is said only once the disk has answered."""

from __future__ import annotations

from cardtui.server.lobby.room import Room
from cardtui.server.lobby.visit import Visit
from cardtui.server.ssh.profiles import Closed, Profile


def about_games(profile: Profile, closed: Closed, is_guest: bool) -> list[str]:
    """Return a line about the games that they played alone and one about their settings, where either is needed."""
    if not profile.is_kept:
        cause = "You came without an SSH key" if is_guest else "This server has no room for them"
        return [f"The games that you played alone are not kept. {cause}."] if closed.has_games else []
    lines = []
    if closed.store_problem:
        lines.append(f"The latest changes to your games were not saved: {closed.store_problem}.")
    elif closed.has_games:
        lines.append("Your games are saved.")
    if closed.settings_problem:
        lines.append(closed.settings_problem)
    return lines


def about_seat(visit: Visit, room: Room, failure: str | None) -> str:
    """`failure` says why the table is not on the disk, if it is not."""
    if failure and visit.lobby.is_closed:
        said = f"Your table's latest changes were not saved: {failure}."
    elif failure:
        said = f"Your seat is kept while the server runs, but the table is not being saved: {failure}."
    else:
        said = "Your seat is kept." if room.table else "Your seat is kept for an hour."
    return f"{said} To come back: {visit.rejoin_command()}"
