"""The registry of games. A game's package is imported only when that game is asked for."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from cardtui.engine import Record, Rules, Unreadable
from cardtui.engine.errors import quoted
from cardtui.engine.words import listed
from cardtui.games.boards.solvitaire import as_record, is_solvitaire
from cardtui.games.game import Game

__all__ = ["Game", "find", "names", "read_record", "register"]

_MODULES = {
    "kings": "cardtui.games.kings",
    "zodiac": "cardtui.games.zodiac",
    "shithead": "cardtui.games.shithead",
    "machiavelli": "cardtui.games.machiavelli",
    "klondike": "cardtui.games.klondike",
    "freecell": "cardtui.games.freecell",
    "spider": "cardtui.games.spider",
    "yukon": "cardtui.games.yukon",
    "golf": "cardtui.games.golf",
}
ALIASES = {"palace": "shithead"}


def register(name: str, module: str) -> None:
    """Add a game to the registry. `module` is the name of the module that holds it as `GAME`."""
    _MODULES[name] = module


def module_of(name: str) -> str:
    """The module under which the game was registered."""
    return _MODULES[name]


def names() -> list[str]:
    return list(_MODULES)


def find(name: str) -> Game[Any]:
    """The game with this name or alias. If there is none, raises `Unreadable` with a suggestion."""
    word = name.strip().lower()
    word = ALIASES.get(word, word)
    if word not in _MODULES:
        from difflib import get_close_matches

        close = get_close_matches(word[:40], [*_MODULES, *ALIASES], n=1)
        advice = f"did you mean {close[0]}?" if close else f"the games are {listed(_MODULES)}"
        raise Unreadable(f"there is no game called {quoted(name)}: {advice}")
    game: Game[Any] = import_module(_MODULES[word]).GAME
    return game


def read_board(text: str) -> Record[Any] | None:
    """Read a board as players paste it, with any moves under it. Returns None if the text is not a board."""
    from cardtui.games.boards.text import read_text_board

    return read_text_board(text, _rules_of)


def read_record(data: object) -> Record[Any]:
    """Read a record of any game from decoded JSON."""
    return Record.from_json(as_record(data) if is_solvitaire(data) else data, _rules_of)


def _rules_of(name: str) -> type[Rules[Any]]:
    return find(name).rules
