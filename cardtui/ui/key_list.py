"""A game's keys and mouse gestures, for the help page and `cardtui rules`."""

from typing import Any

from cardtui.engine import PLAYER, Rules
from cardtui.games import Game
from cardtui.games.layout import Command
from cardtui.store.keys import ACTIONS
from cardtui.ui.inputs import Keymap

_MOVING = ("next-area", "find", "select", "mark", "obvious", "cancel")
_ALWAYS = ("undo", "redo", "hint", "log", "new", "tutorial", "commands", "help", "back")
_MOUSE = [
    ("drag", "carry cards; a drop on nothing puts them back"),
    ("click, click", "pick up, then drop"),
    ("double-click", "make the obvious move"),
    ("right-click", "mark a card"),
    ("hover", "see what a pile holds"),
    ("bottom line", "every word there is a button"),
]


def described(command: Command) -> str:
    return command.help or (ACTIONS[command.action].help if command.action in ACTIONS else command.label)


def commands_of(game: Game[Any], rules: Rules[Any]) -> list[Command]:
    """Those that have a key."""
    commands = game.layout(rules).every_command(rules.view(rules.deal(1), PLAYER))
    return [command for command in commands if command.action in ACTIONS or command.key]


def key_list(game: Game[Any], rules: Rules[Any], keymap: Keymap) -> dict[str, list[tuple[str, str]]]:
    """Under each heading, keys and what they do."""

    def bound(action: str) -> tuple[str, str]:
        return ", ".join(keymap.every(action)), ACTIONS[action].help

    own = [(", ".join(keymap.every(each.action)) or each.key, described(each)) for each in commands_of(game, rules)]
    own += [bound("unseen")] * bool(game.layout(rules).unseen_title) + [bound("rewind")] * game.exact
    own += [bound("skip")] * (rules.seats > 2)
    arrows = ", ".join(map("".join, zip(*map(keymap.every, ("left", "down", "up", "right")), strict=False)))
    arrows = arrows.replace("←↓↑→", "arrows")
    numbers = ("1 to 9, 0", "pick up the numbered card, or drop on the numbered place")
    return {
        f"Keys in {game.title}": own,
        "Moving cards": [(arrows, "move the cursor"), numbers, *map(bound, _MOVING)],
        "With the mouse": _MOUSE,
        "At any time": [*map(bound, _ALWAYS), ("Ctrl+C", "quit; the game is saved as you play")],
    }
