"""The help screen, with a game's rules and its keys."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.binding import BindingType
from textual.widget import Widget

from cardtui.engine import Rules
from cardtui.games import Game
from cardtui.games.manual import manual
from cardtui.play.key_help import KeyHelp
from cardtui.play.keymap import Keymap
from cardtui.ui.art.canvas import Cell, cells
from cardtui.ui.art.prose import flowed, typeset
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import bound
from cardtui.ui.screens.page import CLOSE_KEY
from cardtui.ui.screens.tabbed import TabbedPage
from cardtui.ui.widgets.bars import TitleBar
from cardtui.ui.widgets.reader import PAGING, Lines, Reader

_KEY_COLUMN = 18


class HelpScreen(TabbedPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        bound("left", "next_area(-1)"),
        bound("right", "next_area(1)"),
        bound("tutorial", "tutorial"),
        bound("help", "dismiss"),
        bound("select", "dismiss"),
    ]

    def __init__(self, context: Context, game: Game[Any], rules: Rules[Any]) -> None:
        self._rules_page = Reader(context, self._rules_text, "Rules", "rules")
        self._keys_page = Reader(context, self._keys_text, "Keys and mouse", "key-help")
        super().__init__(context, TitleBar(game.title))
        self._game, self._rules = game, rules
        self._key_help = KeyHelp(game, rules, context.settings)

    @property
    def keymap(self) -> Keymap:
        return self._key_help.keymap

    def panels(self) -> Sequence[Widget]:
        return self._rules_page, self._keys_page

    def show(self) -> None:
        self.title_bar.detail = f" · {str(self.area.name).lower()}"
        tutorial = [self.bar_key("tutorial", "tutorial", "tutorial")] if self._game.tutorial() else []
        self.key_bar.show([self.tab_key(), *tutorial, *PAGING], [CLOSE_KEY])

    def action_tutorial(self) -> None:
        self.navigator.open(self.context.new_games.tutorial(self._game))

    def _rules_text(self, width: int) -> Lines:
        own = ", ".join(f"`{key}` {label}" for key, label in self._key_help.main_commands())
        brief = f"Keys: arrows move, `{{select}}` picks up and drops, {own}. `{{next-area}}` lists every key."
        title, _, rest = manual(self._game, self._rules.options, on_screen=True).partition("\n")
        return typeset(f"{title}\n\n{self.keymap.fill(brief)}\n{rest}", width)

    def _keys_text(self, width: int) -> Lines:
        lines: list[tuple[Cell, ...]] = []
        for title, rows in self._key_help.sections(on_server=bool(self.context.visit)).items():
            lines.append(cells(title, "panel accent"))
            for keys, meaning in rows:
                lines += map(tuple, flowed(cells(meaning, "panel"), width, f"  {keys}".ljust(_KEY_COLUMN), "panel key"))
            lines.append(())
        return lines[:-1]
