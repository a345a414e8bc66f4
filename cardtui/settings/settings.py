"""The player's settings: what they are, and reading them from a file that people edit."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardtui import games
from cardtui.engine import Option, Unreadable, Value
from cardtui.engine.errors import printable, quoted
from cardtui.engine.options import resolve
from cardtui.engine.words import listed
from cardtui.games import Game
from cardtui.games.difficulty import ANY, DIFFICULTY
from cardtui.settings import settings_file
from cardtui.settings.key_names import read_key
from cardtui.settings.names import read_levels, read_names
from cardtui.settings.settings_file import Edits, proper_name

_SWITCH = (True, False)
GENERAL: tuple[Option, ...] = (
    Option("theme", "felt", ("felt", "dark", "light", "terminal"), "the colours of the table"),
    Option("four-colour", False, _SWITCH, "a colour for each suit"),
    Option("dark-deck", "auto", ("auto", *_SWITCH), "cards with dark faces; auto has them in the dark theme"),
    Option("card-back", "classic", ("classic", "lattice", "checks", "waves", "stars"), "the backs of the cards"),
    Option("ascii", False, _SWITCH, "draw with plain ASCII only"),
    Option("animation", True, _SWITCH, "cards slide to their places"),
    Option("pace", "steady", ("instant", "quick", "steady", "slow"), "how fast the opponents play"),
    Option("winnable", True, _SWITCH, "show whether a patience can still be won"),
    Option("auto-home", True, _SWITCH, "cards that are safe go to the foundations by themselves"),
    Option("one-click", False, _SWITCH, "one click plays a card that has a plainly safe place"),
    Option("clock", True, _SWITCH, "show the time and the number of moves"),
    Option("winnable-deals", True, _SWITCH, "a new patience is one that can be won"),
)
GENERAL_WORDS: Mapping[str, str] = {
    "theme": "Colours",
    "four-colour": "Four-colour deck",
    "dark-deck": "Dark deck",
    "card-back": "Card back",
    "ascii": "Plain ASCII only",
    "animation": "Animation",
    "pace": "Opponents' pace",
    "winnable": "Show if a deal is winnable",
    "auto-home": "Safe cards go home",
    "one-click": "Move with one click",
    "clock": "Clock and move count",
    "winnable-deals": "Deal only winnable games",
}
"""What the settings screen calls each general setting."""

_LISTS = ("names", "levels")
_GENERAL = {option.name: option for option in GENERAL}


class Settings:
    """Setters take effect at once, and `save` writes them. They raise `Unreadable` for a value that is no choice."""

    def __init__(self, path: Path, remote: bool = False) -> None:
        """This gives the defaults, without reading the file. For a `remote` player, animation is off by default."""
        self.path, self.remote = path, remote
        self.problems: list[str] = []
        """What was wrong in the file, with one line for each mistake."""
        self._general: dict[str, Value] = {}
        self._games: dict[str, dict[str, Value]] = {}
        self._lists: dict[tuple[str, str], tuple[str, ...]] = {}
        """The opponents' names and levels, by game."""
        self._unread: dict[str, Mapping[str, object]] = {}
        """The games' tables from the file that are not checked until their game is loaded."""
        self.chosen_keys: Mapping[str, tuple[str, ...]] = {}
        """The keys that the player has given to actions. It is replaced as a whole at every change."""
        self._edits: Edits = {}
        self._editing, self._saving = threading.Lock(), threading.Lock()

    @classmethod
    def load(cls, path: Path, remote: bool = False, for_game: str | None = None) -> Settings:
        """This never raises. A setting that is wrong falls back to its default, and is named in `problems`.

        Checking a game's table loads that game, so `for_game` leaves the other games' tables until they are needed.
        """
        settings = cls(path, remote)
        try:
            table = settings_file.read(settings.path)
        except Unreadable as error:
            settings.report(f"{error}; the defaults are used")
        else:
            settings._read(table, for_game)
        return settings

    @property
    def theme(self) -> str:
        return str(self.value("theme"))

    @property
    def four_colour(self) -> bool:
        return bool(self.value("four-colour"))

    @property
    def dark_deck(self) -> bool:
        chosen = self.value("dark-deck")
        return self.theme == "dark" if chosen == "auto" else bool(chosen)

    @property
    def card_back(self) -> str:
        return str(self.value("card-back"))

    @property
    def ascii(self) -> bool:
        return bool(self.value("ascii"))

    @property
    def animation(self) -> bool:
        return bool(self.value("animation"))

    @property
    def pace(self) -> str:
        return str(self.value("pace"))

    @property
    def winnable(self) -> bool:
        return bool(self.value("winnable"))

    @property
    def auto_home(self) -> bool:
        return bool(self.value("auto-home"))

    @property
    def one_click(self) -> bool:
        return bool(self.value("one-click"))

    @property
    def clock(self) -> bool:
        return bool(self.value("clock"))

    @property
    def winnable_deals(self) -> bool:
        return bool(self.value("winnable-deals"))

    def value(self, name: str) -> Value:
        """The value of a setting in `GENERAL`, by its name in the file."""
        name = proper_name(name)
        default = not self.remote if name == "animation" else _GENERAL[name].default
        return self._general.get(name, default)

    def level(self, game: Game[Any]) -> str:
        return str(self._chosen_for(game).get("level", game.default_level))

    def levels(self, game: Game[Any]) -> tuple[str, ...]:
        """The levels of the first opponents, in playing order. Any others have `level`."""
        self._catch_up(game)
        return self._lists.get((game.name, "levels"), ())

    def names(self, game: Game[Any]) -> tuple[str, ...]:
        self._catch_up(game)
        return self._lists.get((game.name, "names"), ())

    def rounds(self, game: Game[Any]) -> int:
        return int(self._chosen_for(game).get("rounds", game.rounds_option.default))

    def difficulty(self, game: Game[Any]) -> str:
        """A game without graded deals may have a house rule of this name."""
        return str(self._chosen_for(game).get("difficulty", ANY)) if game.has_difficulty else ANY

    def house_rules(self, game: Game[Any]) -> dict[str, Value]:
        """The value of every house rule of the game."""
        own = self._chosen_for(game)
        names = {"preset", *(rule.name for rule in game.rules.house_rules)}
        chosen = {name: value for name, value in own.items() if name in names}
        return resolve(game.rules.house_rules, game.rules.presets, chosen)

    def set(self, name: str, value: object) -> None:
        name = proper_name(name)
        self._general[name] = _option(_GENERAL, name).parse(value)
        self._edit("", name, self._general[name])

    def set_for(self, game: Game[Any], name: str, value: object) -> None:
        """Set anything in the game's table. A "preset" decides every rule that it names, and "level" every seat."""
        name, chosen = proper_name(name), self._chosen_for(game)
        if name in _LISTS:
            self._lists[game.name, name] = items = _read_list(game, name, value)
            self._edit(game.name, name, list(items) or None)
            return
        if name == "level" and self.levels(game):
            self.set_for(game, "levels", ())
        chosen[name] = _option(_options_of(game), name).parse(value)
        self._edit(game.name, name, chosen[name])
        if name == "preset":
            for rule in game.rules.presets[str(chosen[name])]:
                chosen.pop(rule, None)
                self._edit(game.name, rule, None)

    def choose_keys(self, action: str, keys: tuple[str, ...]) -> None:
        """With no keys, the action has its default ones again."""
        self.chosen_keys = {name: each for name, each in {**self.chosen_keys, action: keys}.items() if each}
        self._edit("keys", action, keys[0] if len(keys) == 1 else list(keys) or None)

    def report(self, problem: str) -> None:
        self.problems.append(f"{printable(self.path.name)}: {problem}")

    def save(self) -> str | None:
        """Write what was set, leaving the rest of the file as it now is. Returns the problem, if there is one."""
        with self._saving:
            with self._editing:
                edits, self._edits = self._edits, {}
            try:
                if edits:
                    settings_file.update(self.path, edits)
            except Unreadable as error:
                with self._editing:
                    self._edits = edits | self._edits
                return f"Settings not saved: {printable(self.path.name)}: {error}."
        return None

    def _chosen_for(self, game: Game[Any]) -> dict[str, Value]:
        self._catch_up(game)
        return self._games.setdefault(game.name, {})

    def _catch_up(self, game: Game[Any]) -> None:
        if table := self._unread.pop(game.name, None):
            self._read_game(game, table)

    def _edit(self, table: str, name: str, value: Value | list[str] | None) -> None:
        with self._editing:
            self._edits[table, name] = value

    def _read(self, table: Mapping[str, object], for_game: str | None) -> None:
        tables = ["keys", *games.built_in_names()]
        for name, value in self._entries(table):
            if name in tables and not isinstance(value, dict):
                self.report(f"{name} must be a table: write [{name}] on a line of its own")
            elif not isinstance(value, dict) or name in _GENERAL:
                self._read_value(self._general, _GENERAL, name, value)
            elif name == "keys":
                self._read_keys(value)
            elif name in tables and for_game not in (None, name):
                self._unread[name] = value
            elif name in tables:
                self._read_game(games.find(name), value)
            else:
                self.report(f"there is no table {quoted(name)}: the tables are {listed(tables)}")

    def _read_game(self, game: Game[Any], table: Mapping[str, object]) -> None:
        chosen, options, where = self._games.setdefault(game.name, {}), _options_of(game), f"{game.name}."
        # The lists are added so that the message for a mistyped name has them among its choices.
        options |= {name: Option(name, "", (), "") for name in _LISTS if game.levels}
        for name, value in self._entries(table, where):
            if name not in _LISTS or not game.levels:
                self._read_value(chosen, options, name, value, where)
                continue
            try:
                self._lists[game.name, name] = _read_list(game, name, value)
            except Unreadable as error:
                self.report(f"{where}{name}: {error}")

    def _entries(self, table: Mapping[str, object], where: str = "") -> list[tuple[str, object]]:
        entries: dict[str, object] = {}
        for spelling, value in table.items():
            if (name := proper_name(spelling)) in entries:
                self.report(f"{quoted(where + name)} is given twice; the first is used")
            entries.setdefault(name, value)
        return list(entries.items())

    def _read_value(
        self, into: dict[str, Value], options: Mapping[str, Option], name: str, value: object, where: str = ""
    ) -> None:
        try:
            into[name] = _option(options, name).parse(value)
        except Unreadable as error:
            if name in options:
                self.report(f"{where}{error}")
            else:
                self.report(_misplaced(where, name) or f"{where[:-1]}{where and ': '}{error}")

    def _read_keys(self, table: Mapping[str, object]) -> None:
        chosen = {}
        for action, value in self._entries(table, "keys."):
            if misplaced := _misplaced("keys.", action):
                self.report(misplaced)
                continue
            keys = []
            for raw in value if isinstance(value, list) and value else [value]:
                try:
                    keys.append(read_key(raw))
                except Unreadable as error:
                    self.report(f"keys.{printable(action[:40])}: {error}")
            if keys:
                chosen[action] = tuple(dict.fromkeys(keys))
        self.chosen_keys = chosen


def _options_of(game: Game[Any]) -> dict[str, Option]:
    options = list(game.rules.house_rules)
    if game.levels:
        options.insert(0, Option("level", game.default_level, game.levels, "the opponents' level"))
    if game.has_matches:
        options.append(game.rounds_option)
    if game.has_difficulty:
        options.append(DIFFICULTY)
    if game.rules.presets:
        options.append(Option("preset", "", tuple(game.rules.presets), "a set of house rules"))
    return {option.name: option for option in options}


def _read_list(game: Game[Any], name: str, value: object) -> tuple[str, ...]:
    return read_names(value) if name == "names" else read_levels(value, game.levels)


def _option(options: Mapping[str, Option], name: str) -> Option:
    if name not in options:
        valid = f"choose {listed(options, 'or')}" if options else "this game has none"
        raise Unreadable(f"there is no setting {quoted(name)}: {valid}")
    return options[name]


def _misplaced(where: str, name: str) -> str | None:
    """The message for a general setting that was added at the end of the file, and so landed in its last table."""
    return f"{where}{name}: move this line above the first [table]" if where and name in _GENERAL else None
