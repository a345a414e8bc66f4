"""Which key gives which action: the player's chosen keys, laid over the default ones."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cardtui import games
from cardtui.engine.errors import Unreadable, quoted
from cardtui.engine.words import listed
from cardtui.games import Game
from cardtui.games.game import Action
from cardtui.play.action_list import SHARED_ACTIONS, TableAction
from cardtui.settings.key_names import read_key
from cardtui.settings.settings import Settings

Keys = Mapping[str, tuple[str, ...]]
"""Each action's keys. A key is a printable character, or a name such as `enter`."""

_SHOWN = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓", "pageup": "PgUp", "pagedown": "PgDn"}
_PLACEHOLDER = re.compile(r"\{([a-z-]+)\}")
_SPARE_LETTERS = "bfgioprtwyABCDEGIJKMNOPQRSVXYZe"


class Keymap:
    def __init__(self, keys: Keys) -> None:
        self.keys = keys
        self._actions = {key: action for action, bound in keys.items() for key in bound}
        self.numbers = "1234567890" + "".join(key for key in _SPARE_LETTERS if key not in self._actions)
        """The keys that can stand for piles: the digits, and then the letters that have no other use."""

    def action(self, key: str) -> str:
        return self._actions.get(key, "")

    def every(self, action: str) -> list[str]:
        """The action's keys, as they are shown."""
        return [key_label(key) for key in self.keys.get(action, ())]

    def first(self, action: str) -> str:
        """The action's main key as it is shown, or ""."""
        return next(iter(self.every(action)), "")

    def short(self, action: str) -> str:
        """Like `first`, for the key bar, where Ctrl is written as ^."""
        return self.first(action).replace("Ctrl+", "^")

    def fill(self, text: str) -> str:
        """Put keys in place of `{draw}` and the like. An action with no key is named as a command in the list."""

        def key_for(action: str) -> str:
            if action not in self.keys:
                return f"{{{action}}}"
            return self.first(action) or f'{self.first("commands")} "{action}"'

        return fill_actions(text, key_for)


def key_label(key: str) -> str:
    return _SHOWN.get(key) or (key.title() if len(key) > 1 else key)


def fill_actions(text: str, words_for: Callable[[str], str]) -> str:
    """Replace each `{action}` in a text."""
    return _PLACEHOLDER.sub(lambda found: words_for(found[1]), text)


def keymap_for(settings: Settings, game: Game[Any] | None = None, commands: Sequence[TableAction] = ()) -> Keymap:
    """A key gives one action. The player's choice comes first, then the game's own key, and then a shared one."""
    defaults = {name: action.keys for name, action in bindable_actions(game).items()}
    defaults |= {command.name: command.keys for command in commands}
    chosen = settings.chosen_keys
    owners = {key: name for name, keys in defaults.items() if name not in chosen for key in keys}
    owners |= {key: name for name, keys in chosen.items() for key in keys}
    wanted = {name: chosen.get(name, keys) for name, keys in defaults.items()}
    return Keymap({name: tuple(key for key in keys if owners[key] == name) for name, keys in wanted.items()})


def bindable_actions(game: Game[Any] | None = None) -> dict[str, Action]:
    """The actions whose keys a player can choose: the shared ones, and this game's own."""
    shared = {name: Action(action.keys, action.help) for name, action in SHARED_ACTIONS.items() if action.keys}
    return {**shared, **game.own_actions} if game else shared


def all_bindable_actions() -> dict[str, Action]:
    """This loads every game."""
    actions: dict[str, Action] = {}
    for game in games.load_all():
        actions |= bindable_actions(game)
    return actions


def check_chosen_keys(settings: Settings) -> None:
    """Report the choices in the settings file that cannot be used, and go on without them."""
    if not settings.chosen_keys:
        return
    known, usable = bindable_actions(), dict[str, list[str]]()
    if not settings.chosen_keys.keys() <= known.keys():
        known = all_bindable_actions()
    for action, keys in settings.chosen_keys.items():
        if action not in known:
            settings.report(f"keys: there is no action {quoted(action)}: the actions are {listed(known)}")
            continue
        usable[action] = []
        for key in keys:
            if owner := _owner_of(key, usable):
                settings.report(f"keys.{action}: {key} is already the key for {owner}")
            else:
                usable[action].append(key)
    # An action that loses its only choice is back on its default keys, which another action may have chosen.
    while keyless := _left_without_key(usable):
        key = known[keyless].keys[0]
        owner = _owner_of(key, usable)
        usable[owner].remove(key)
        settings.report(f"keys.{owner}: {key} is the only key left for {keyless}; give {keyless} another first")
    settings.chosen_keys = {action: tuple(keys) for action, keys in usable.items() if keys}


def bind(settings: Settings, action: str, key: str) -> str:
    """Make this the action's only key. Returns what the player must be told: why not, or which action lost its key."""
    try:
        key = read_key(key)
    except Unreadable as error:
        return f"{error}."
    before = settings.chosen_keys
    after = {name: tuple(other for other in keys if other != key) for name, keys in before.items()} | {action: (key,)}
    if keyless := _left_without_key(after):
        return f"{key} is the only key for {keyless}: give {keyless} another first."
    for name, keys in after.items():
        if keys != before.get(name):
            settings.choose_keys(name, keys)
    for name, default in all_bindable_actions().items():
        if name not in settings.chosen_keys and default.keys == (key,):
            return f"{name} has no key now, but is still in the list of all commands."
    return ""


def reset_keys(settings: Settings) -> None:
    for action in all_bindable_actions():
        settings.choose_keys(action, ())


def _owner_of(key: str, chosen: Mapping[str, Sequence[str]]) -> str:
    return next((action for action, keys in chosen.items() if key in keys), "")


def _left_without_key(chosen: Mapping[str, Sequence[str]]) -> str:
    """An action that these choices leave with no key, though the list of all commands does not have it."""
    for name, action in SHARED_ACTIONS.items():
        if not (action.listed or chosen.get(name)) and all(_owner_of(key, chosen) for key in action.keys):
            return name
    return ""
