"""The registry of games. A game is loaded only when it is asked for."""

from __future__ import annotations

import json
from collections.abc import Callable, Container, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from cardtui.engine import Record, Rules, Unreadable
from cardtui.engine.errors import error_prefix, quoted
from cardtui.engine.positions import read_object
from cardtui.engine.words import listed
from cardtui.games.boards.solvitaire import as_record, is_solvitaire
from cardtui.games.game import CUSTOM, Game

__all__ = ["Game", "find", "names", "read_record", "register"]

Loader = Callable[[], Game[Any]]
"""Loads a player's own game. It raises `Unreadable` if the file has a mistake."""

_MODULES = {
    "kings": "cardtui.games.kings",
    "zodiac": "cardtui.games.zodiac",
    "shithead": "cardtui.games.shithead",
    "machiavelli": "cardtui.games.machiavelli",
    "hearts": "cardtui.games.hearts",
    "klondike": "cardtui.games.klondike",
    "freecell": "cardtui.games.freecell",
    "spider": "cardtui.games.spider",
    "yukon": "cardtui.games.yukon",
    "golf": "cardtui.games.golf",
    "pyramid": "cardtui.games.pyramid",
    "tripeaks": "cardtui.games.tripeaks",
}
GROUPS: Mapping[str, tuple[str, ...]] = {
    "": ("kings", "zodiac", "shithead", "machiavelli", "hearts"),
    "Classics": ("klondike", "freecell", "spider", "yukon", "golf", "pyramid", "tripeaks"),
    "All face up": ("bakers", "eight-off", "seahaven", "castle", "dozen", "simon"),
    "Hidden cards": ("russian", "scorpion", "easthaven", "thieves", "canfield"),
}
"""The games that ship with cardtui, as the menu groups them. Those without a module are in `patience_files/shipped`."""
DIGITS = dict(zip("1234567890", (*GROUPS[""][:4], *GROUPS["Classics"][:6]), strict=True))
"""The games that have a key in the menu. Players learn these, so a new game must not shift them."""
ALIASES = {"palace": "shithead"}

_SHIPPED = tuple(name for group in GROUPS.values() for name in group)
_own_games: Callable[[], Mapping[str, Loader]] = dict


def register(name: str, module: str) -> None:
    """Add a game to the registry. `module` is the name of the module that holds it as `GAME`."""
    _MODULES[name] = module


def register_own(look_for_them: Callable[[], Mapping[str, Loader]]) -> None:
    """Say how to find the player's own games. That is not done until a name is needed that no other game has."""
    global _own_games
    _own_games = cache(look_for_them)


def add_own(game: Game[Any]) -> None:
    """Add a game of the player's own that has no file."""
    loaders = {**_own_games(), game.name: lambda: game}
    register_own(lambda: loaders)


def multiplayer_games() -> list[Game[Any]]:
    """The built-in games that people can play together."""
    return [game for game in map(find, built_in_names()) if game.is_multiplayer]


def built_in_names() -> list[str]:
    """The names of all games but the player's own."""
    return list(dict.fromkeys([*_SHIPPED, *_MODULES]))


def names() -> list[str]:
    return list(dict.fromkeys([*built_in_names(), *_own_games()]))


def has(name: str) -> bool:
    """Whether a game has this name or alias, in lower case."""
    return name in ALIASES or name in built_in_names() or name in _own_games()


def find(name: str) -> Game[Any]:
    """The game with this name or alias. Raises `Unreadable` if there is none, or if its file has a mistake."""
    word = name.strip().lower()
    word = ALIASES.get(word, word)
    if word in _MODULES:
        game: Game[Any] = import_module(_MODULES[word]).GAME
        return game
    if word in _SHIPPED:
        from cardtui.games.patience_files import shipped_game

        return shipped_game(word)
    if word in _own_games():
        return _own_games()[word]()
    from difflib import get_close_matches

    close = get_close_matches(word[:40], [*names(), *ALIASES], n=1)
    advice = f"did you mean {close[0]}?" if close else f"the games are {listed(names())}"
    raise Unreadable(f"there is no game called {quoted(name)}: {advice}")


def load_all(report: Callable[[str], object] = lambda problem: None, leave_out: Container[str] = ()) -> list[Game[Any]]:
    """Every game that can be played. A file with a mistake is reported, and affects no other game."""
    loaded = []
    for name in names():
        if name in leave_out:
            continue
        try:
            loaded.append(find(name))
        except Unreadable as error:
            report(str(error))
    return loaded


def game_of(rules: Rules[Any]) -> Game[Any]:
    """The game that these rules belong to. A player's own is as the rules have it, whatever its file says now."""
    fields = rules.game_fields()
    return define(rules.name, fields["rules"]) if "rules" in fields else find(rules.name)


def as_now_defined(game: Game[Any]) -> Game[Any]:
    """A player's own game as its file now has it. If the file is gone or has a mistake, it stays as it was."""
    try:
        return find(game.name) if game.is_own and game.name not in built_in_names() else game
    except Unreadable:
        return game


def mistake_in_file(game: Game[Any]) -> str:
    """What is now wrong with the file of a player's own game, or "" if nothing is or there is no file."""
    try:
        if game.is_own and game.name in _own_games():
            _own_games()[game.name]()
    except Unreadable as error:
        return str(error)
    return ""


def for_statistics(name: str) -> Game[Any]:
    """A game by which to count the results under this name.

    No game from a file has house rules, levels or scores, so one serves for all, even for one whose file is gone.
    """
    return find(name if name in built_in_names() else "bakers")


def reference_to(game: Game[Any]) -> str:
    """A text by which another process can load the game, with `from_reference`."""
    carried = game.rules().game_fields().get("rules")
    return json.dumps([game.name, _MODULES.get(game.name), carried])


def from_reference(reference: str) -> Game[Any]:
    name, module, carried = json.loads(reference)
    if carried:
        return define(name, carried)
    if module:
        register(name, module)
    return find(name)


def read_board(text: str) -> Record[Any] | None:
    """Read a board as players paste it, with any moves under it. Returns None if the text is not a board."""
    from cardtui.games.boards.text import read_text_board

    return read_text_board(text, lambda name: find(name).rules)


def read_record(data: object, own_name: str = CUSTOM) -> Record[Any]:
    """Read a record of any game from decoded JSON. If it carries its own rules, their game is given `own_name`."""
    fields = read_object(as_record(data) if is_solvitaire(data) else data, "the record")
    if str(fields.get("game")).strip().lower() == CUSTOM:
        if "rules" not in fields:
            raise Unreadable(f'rules: missing; a record whose game is "{CUSTOM}" carries the keys of its patience file')
        with error_prefix("rules"):
            game = define(own_name, fields["rules"])
        return Record.from_json(fields, lambda _: game.rules)
    return Record.from_json(fields, lambda name: find(name).rules)


def define(name: str, rules: object, default_title: str = "Custom patience") -> Game[Any]:
    """Make a player's own game from the keys of a patience file. Raises `Unreadable`."""
    from cardtui.games.patience_files import own_game

    return own_game(name, rules, default_title)
