"""A game's keys and mouse gestures, for the help and `cardtui rules`."""

from typing import Any

from cardtui.engine import PLAYER, Rules
from cardtui.games import Game
from cardtui.games.layout import Command
from cardtui.play.keymap import Keymap
from cardtui.settings.keys import actions_in

_MOVING = ("next-area", "find", "select", "mark", "obvious", "cancel")
_ALWAYS = ("undo", "redo", "hint", "log", "new", "restart", "deal", "share", "tutorial", "commands", "help", "back")
_MARKING = ("right-click", "mark a card")
_MOUSE = [
    ("drag", "carry cards; a drop on nothing puts them back"),
    ("click, click", "pick up, then drop"),
    ("double-click", "make the obvious move"),
    _MARKING,
    ("hover", "see what a pile holds"),
    ("bottom line", "every word there is a button"),
]


def described(game: Game[Any], command: Command) -> str:
    action = actions_in(game).get(command.action)
    return command.help or (action.help if action else command.label)


def commands_of(game: Game[Any], rules: Rules[Any]) -> list[Command]:
    """Those that have a key."""
    commands = game.layout(rules).every_command(rules.view(rules.deal(1), PLAYER))
    return [command for command in commands if command.key or command.action in actions_in(game)]


def key_list(
    game: Game[Any], rules: Rules[Any], keymap: Keymap, served: bool = False
) -> dict[str, list[tuple[str, str]]]:
    """Under each heading, keys and what they do."""
    actions = actions_in(game)

    def keys(action: str) -> str:
        return ", ".join(keymap.every(action))

    def bound(action: str) -> tuple[str, str]:
        return keys(action), actions[action].help

    own = [(keys(each.action) or each.key, described(game, each)) for each in commands_of(game, rules)]
    layout = game.layout(rules)
    offered = {"unseen": layout.text.unseen_title, "peek": game.peeks, "rewind": game.exact, "skip": rules.seats > 2}
    own += [bound(action) for action, applies in offered.items() if applies]
    numbers = ("1 to 9, 0", layout.text.numbers_help)
    moving = [action for action in _MOVING if layout.gestures.has_marks or action != "mark"]
    in_company = {"At a shared table": [bound("chat"), bound("stand-in")]} if served and game.has_matches else {}
    # A server keeps no guest's games, and says what it has saved as a visitor leaves.
    quitting = "quit" if served else "quit; the game is saved as you play"
    return {
        f"Keys in {game.title}": own,
        **in_company,
        "Moving cards": [(_arrows(keymap), "move the cursor"), numbers, *map(bound, moving)],
        "With the mouse": [row for row in _MOUSE if layout.gestures.has_marks or row != _MARKING],
        "At any time": [*map(bound, _ALWAYS), ("Ctrl+C", quitting)],
    }


def _arrows(keymap: Keymap) -> str:
    """As sets of four: `arrows, hjkl`."""
    ways = [keymap.every(way) for way in ("left", "down", "up", "right")]
    sets = ("".join(four) for four in zip(*ways, strict=False))
    return ", ".join(sets).replace("←↓↑→", "arrows")
