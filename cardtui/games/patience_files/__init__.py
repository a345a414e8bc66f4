"""Patiences that are defined by a TOML file: those in `shipped/`, a player's own, and those that a record carries."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, ClassVar

from cardtui.engine import Rules
from cardtui.games.deal_lists import WINNABLE_FILE
from cardtui.games.game import FINISH, TAKE_WASTE
from cardtui.games.patience import PatienceGame
from cardtui.games.patience.state import PatienceState
from cardtui.games.patience_files.definition import Definition, read_definition
from cardtui.games.patience_files.rules import FileRules, rules_class

if TYPE_CHECKING:
    from datetime import date

    from cardtui.games.achievements import Achievement

SHIPPED = Path(__file__).with_name("shipped")


class FileGame(PatienceGame):
    """Each file has a subclass of its own."""

    rules: type[FileRules]
    definition: ClassVar[Definition]

    def rules_text(self) -> str:
        from cardtui.games.patience_files.rules_page import rules_page

        return rules_page(self.definition)

    def achievements(self) -> Sequence[Achievement[PatienceState]]:
        from cardtui.games.patience_files.achievements import achievements_for

        return achievements_for(self.definition.patience)

    def search_for_deal(self, rules: Rules[PatienceState], rng: Random) -> int | None:
        from cardtui.games.patience.solver.coach import SolverCoach

        return SolverCoach(rules).first_winnable(iter(lambda: self.any_deal(rules, rng), None))

    def deal_of_the_day(self, rules: Rules[PatienceState], day: date) -> int:
        return _own_deal_of_the_day(self, day) if self.is_own else super().deal_of_the_day(rules, day)

    def read_file(self, name: str) -> str:
        """The one file that a shipped game has beside its definition is its list of winnable deals."""
        path = SHIPPED / f"{self.name}.{name}"
        return path.read_text(encoding="ascii") if name == WINNABLE_FILE and not self.is_own and path.exists() else ""


@lru_cache(maxsize=8)
def _own_deal_of_the_day(game: FileGame, day: date) -> int:
    """The search is the same every time, so everybody with the same rules gets the same deal."""
    rules, rng = game.rules(), Random(day.toordinal())
    return game.search_for_deal(rules, rng) or game.any_deal(rules, rng)


@lru_cache(maxsize=256)
def _game_for(name: str, definition: Definition, is_own: bool) -> FileGame:
    """The same definition gives the same object, so that a save finds the game that its file defines."""
    patience = definition.patience
    hides_cards = bool(patience.stock) or any(pile.startswith("down") for pile in patience.deal)
    has_waste = patience.stock and not patience.stock.onto_columns
    attributes = {
        "title": definition.title,
        "blurb": definition.blurb or "A patience of your own.",
        "definition": definition,
        "rules": rules_class(name, definition, is_own),
        "secret": hides_cards,
        "exact": not hides_cards,
        "is_own": is_own,
        "own_actions": {"waste": TAKE_WASTE, "finish": FINISH} if has_waste else {"finish": FINISH},
    }
    game: FileGame = type(FileGame.__name__, (FileGame,), attributes)()
    return game


def own_game(name: str, data: object, default_title: str) -> FileGame:
    return _game_for(name, read_definition(data, default_title), True)


@cache
def shipped_game(name: str) -> FileGame:
    import tomllib

    data = tomllib.loads((SHIPPED / f"{name}.toml").read_text(encoding="utf-8"))
    return _game_for(name, read_definition(data, name), False)
