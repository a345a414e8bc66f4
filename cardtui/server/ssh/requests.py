"""What a visitor's command comes to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from cardtui.play.request import Request
from cardtui.server.lobby.table_options import TableOptions
from cardtui.settings.settings import Settings


@dataclass(frozen=True)
class VisitorRequest:
    """With nothing set, it is for the menu."""

    request: Request = field(default_factory=Request)
    plan: TableOptions | None = None
    """Of a table to open."""
    join: str = ""
    watch: str = ""


class Answer(NamedTuple):
    """In place of playing: the help, or what is wrong with the command."""

    text: str
    is_refusal: bool


ReadCommand = Callable[[str, Settings], VisitorRequest | Answer]
