"""The list of games that typing narrows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cardtui.games import ALIASES, Game
from cardtui.play.catalogue import grouped
from cardtui.ui.context import Context
from cardtui.ui.dialogs.palette import Palette
from cardtui.ui.screens.page import PaletteCommand


class GameFinder(Palette):
    def __init__(
        self, context: Context, all_games: Sequence[Game[Any]], play: Callable[[int], object], typed: str
    ) -> None:
        """The chosen command calls `play` with the game's index."""
        groups = {game: group.title for group in grouped(all_games, ()) for game in group.games}
        commands = [
            PaletteCommand(game.title, partial(play, index), groups[game], _other_names(game))
            for index, game in enumerate(all_games)
        ]
        super().__init__(context, commands, "Find a game", typed)


def _other_names(game: Game[Any]) -> str:
    aliases = [alias for alias, name in ALIASES.items() if name == game.name]
    return " ".join([game.name, game.title.replace("'", ""), *aliases])
