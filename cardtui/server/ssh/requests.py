"""The result of parsing a visitor's command: something to play, or a text to print."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from cardtui.play.request import Request
from cardtui.server.lobby.table_options import TableOptions
from cardtui.settings.settings import Settings


@dataclass(frozen=True)
class VisitorRequest:
    """What a visitor has asked to play. With nothing set, it opens the menu."""

    start: Request = field(default_factory=Request)
    """What the app starts with, as it would for a local player: a game to play alone, or the menu."""
    new_table: TableOptions | None = None
    """The options of a shared table to open, if the visitor has asked for one."""
    join: str = ""
    watch: str = ""


class CommandOutput(NamedTuple):
    """A text that is printed in place of playing: the help, or what is wrong with the command."""

    text: str
    is_refusal: bool = False


class StandingsRequest(NamedTuple):
    game: str
    """It is "" for all games."""


class LinkRequest(NamedTuple):
    code: str
    """With no code, the visitor asks for one."""


Command = VisitorRequest | CommandOutput | StandingsRequest | LinkRequest
ReadCommand = Callable[[str, Settings], Command]
