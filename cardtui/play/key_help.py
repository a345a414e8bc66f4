"""A game's keys and mouse gestures, for the help screen and `cardtui rules`."""

from typing import Any

from cardtui.engine import PLAYER, Rules
from cardtui.games import Game
from cardtui.play.action_list import shared_actions_in
from cardtui.play.actions import action_for
from cardtui.play.keymap import keymap_for
from cardtui.settings.settings import Settings

Rows = list[tuple[str, str]]

_MARKING = ("right-click", "mark a card")
_MOUSE = [
    ("drag", "carry cards; a drop on nothing puts them back"),
    ("click, click", "pick up, then drop"),
    ("double-click", "make the obvious move"),
    _MARKING,
    ("hover", "see what a pile holds"),
    ("bottom line", "every word there is a button"),
]


class KeyHelp:
    def __init__(self, game: Game[Any], rules: Rules[Any], settings: Settings) -> None:
        self._game, self._layout = game, game.layout(rules)
        self._commands = self._layout.every_command(rules.view(rules.deal(1), PLAYER))
        self._own = [action for command in self._commands if (action := action_for(game, command)).keys]
        self.keymap = keymap_for(settings, game, self._own)

    def main_commands(self) -> Rows:
        """The key and the label of each command that the key bar shows."""
        return [(self.keymap.first(command.action), command.label) for command in self._commands if command.footer]

    def sections(self, on_server: bool = False) -> dict[str, Rows]:
        """Under each heading, the keys and what they do."""
        game, layout = self._game, self._layout
        own = [(self._keys(action.name), action.help) for action in self._own]
        sections = {f"Keys in {game.title}": own + [row for row in self._group("game") if row not in own]}
        if on_server and game.is_multiplayer:
            sections["At a shared table"] = self._group("shared")
        if on_server:
            sections["On this server"] = self._group("club")
        pointing = [(self._arrows(), "move the cursor"), ("1 to 9, 0", layout.text.numbers_help)]
        sections["Moving cards"] = [*pointing, *layout.text.other_keys, *self._group("cards")]
        sections["With the mouse"] = [row for row in _MOUSE if layout.gestures.has_marks or row != _MARKING]
        # A server keeps no guest's games, and says what it has saved as a visitor leaves.
        quitting = "quit" if on_server else "quit; the game is saved as you play"
        sections["At any time"] = [*self._group("general"), ("Ctrl+C", quitting)]
        return sections

    def _group(self, group: str) -> Rows:
        actions = shared_actions_in(self._game, self._layout).values()
        return [(self._keys(each.name), each.help) for each in actions if each.group == group and each.keys]

    def _keys(self, action: str) -> str:
        return ", ".join(self.keymap.every(action))

    def _arrows(self) -> str:
        """The cursor keys in sets of four, as in `arrows, hjkl`."""
        ways = [self.keymap.every(way) for way in ("left", "down", "up", "right")]
        sets = ["".join(four) for four in zip(*ways, strict=False)]
        return ", ".join("arrows" if keys == "←↓↑→" else keys for keys in sets)
