"""The base class through which the rest of the program reaches a game."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from cardtui.engine import PLAYER, Move, Option, Options, Record, Rules, Value
from cardtui.engine.options import in_words, preset_in
from cardtui.engine.rules import S
from cardtui.games.rounds import MOST_ROUNDS, TO_THE_TARGET

if TYPE_CHECKING:
    from datetime import date

    from cardtui.games.achievements import Achievement
    from cardtui.games.coach import Coach
    from cardtui.games.layout import Layout
    from cardtui.games.narrator import Narrator
    from cardtui.games.simple_player import SimplePlayer
    from cardtui.games.tutorial import Tutorial

NEW_DEALS = 999_999
"""The highest number that a new game is given. It is short enough to pass on to a friend."""
CUSTOM = "custom"
"""The `game` of a record that carries its own rules."""


class Action(NamedTuple):
    """Something that a key does. The player's settings may give it other keys."""

    keys: tuple[str, ...]
    """A printable character stands for itself; other keys have Textual's names."""
    help: str


TAKE_WASTE, FINISH = Action(("w",), "pick up the waste card"), Action(("F",), "send every card home")
"""Actions that several patiences list in their `own_actions`."""


class Puzzle(NamedTuple, Generic[S]):
    """A position that the player can win in one turn."""

    record: Record[S]
    grade: str
    goal: str


class Game(Generic[S]):
    """A game's title, its rules, and the way to its other parts. docs/adding-a-game.md shows a whole game.

    A subclass in a package's `__init__.py` finds each part in that package: `LAYOUT` in `layout.py`, `COACH` in
    `coach.py`, and likewise `NARRATOR`, `ACHIEVEMENTS` and `TUTORIAL`. Only the layout is required. A part is
    imported when it is first needed, so that starting stays quick. A game may override the part's method instead.
    """

    title: ClassVar[str]
    blurb: ClassVar[str]
    """One line that describes the game in the menu."""
    rules: type[Rules[S]]
    levels: ClassVar[tuple[str, ...]] = ()
    """The levels of the computer opponents, weakest first. A patience has none."""
    default_level: ClassVar[str] = ""
    secret: ClassVar[bool] = True
    """Whether seeing an unseen card and then undoing is an advantage."""
    exact: ClassVar[bool] = False
    """Whether the coach can say at once, from a view, if the game can still be won. Now and then it may not know."""
    peeks: ClassVar[bool] = False
    """Whether the player may ask the coach to look at the unseen cards, and show a way to win."""
    has_difficulty: ClassVar[bool] = False
    """Whether a new deal can be easy, medium or hard. Such a game has a simple player and a `difficulty.txt`."""
    counts_moves: ClassVar[bool] = True
    """Whether winning in fewer moves is better play. If not, results and statistics leave the moves out."""
    seats_go_out: ClassVar[bool] = True
    """Whether a seat can finish while the others play on."""
    is_own: ClassVar[bool] = False
    """Whether a player has defined the game in a file. It has no list of winnable deals, so they are searched for."""
    puzzles: ClassVar[str] = ""
    """The goal of the game's puzzles, in a few words. It is empty if the game has no puzzles."""
    puzzle_grades: ClassVar[tuple[str, ...]] = ()
    """The grades of the puzzles, easiest first. Every grade has an unlimited number of puzzles."""
    own_actions: ClassVar[Mapping[str, Action]] = {}
    """The keys and help of the layout's commands, except for the actions that every game shares."""
    names_presets: ClassVar[bool] = True
    """Whether screens offer the presets and call them by name. Otherwise they name each house rule."""
    option_words: ClassVar[Mapping[str, str]] = {}
    """The words that screens use for a house rule (with a key like `reverse`) or a value (like `reverse=none`)."""
    variant_words: ClassVar[Mapping[str, str]] = {}
    """Short phrases for the title bar, with keys like `scoring=vegas`, or like `hand` for `{} cards each`."""

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def is_multiplayer(self) -> bool:
        """Whether several people can play together."""
        return bool(self.levels and self.rules.seat_piles)

    @property
    def has_a_choice_of_seats(self) -> bool:
        return any(rule.name == "players" for rule in self.rules.house_rules)

    @property
    def has_matches(self) -> bool:
        """Whether several rounds can be played for points."""
        return self.is_multiplayer

    @property
    def rounds_option(self) -> Option:
        """How many rounds make a match. A game that has a `match_target` plays to that by default."""
        about = f"how many {self.rules.round_name}s make a match"
        first = TO_THE_TARGET if self.has_matches and self.rules().match_target() is not None else 1
        return Option("rounds", first, tuple(range(first, MOST_ROUNDS + 1)), about)

    def with_rule(self, options: Options, name: str, value: Value) -> Options:
        """The house rules after a player has changed one of them on a screen. Others may change with it."""
        return {**options, name: value}

    def option_label(self, option: Option) -> str:
        return self.option_words.get(option.name, option.help)

    def value_label(self, option: Option, value: Value) -> str:
        return self.option_words.get(f"{option.name}={value}", in_words(value))

    def rule_in_words(self, option: Option, value: Value) -> str:
        """A house rule and its value as a short phrase: `draw 3`, `no gambling`, `2 suits`."""
        if phrase := self.variant_words.get(f"{option.name}={value}") or self.variant_words.get(option.name):
            return phrase.format(value)
        label, words = self.option_label(option).lower(), self.value_label(option, value)
        if isinstance(value, bool):
            return label if value else f"no {label}"
        return words if label in words else f"{label} {words}"

    def unusual_rules(self, options: Options) -> dict[str, str]:
        """A phrase for each house rule that is not the default, by its name. A preset stands for its rules."""
        preset = preset_in(self.rules.presets, options) if self.names_presets else ""
        words = {"preset": f"{preset} rules"} if preset else {}
        for rule in self.rules.house_rules:
            if options[rule.name] != rule.default and rule.name not in self.rules.presets.get(preset, ()):
                words[rule.name] = self.rule_in_words(rule, options[rule.name])
        return words

    def variant_name(self, options: Options) -> str:
        """The first house rule and the unusual ones, as in `draw 1, Vegas`. It is "" if the game has no house rules."""
        first = {rule.name: self.rule_in_words(rule, options[rule.name]) for rule in self.rules.house_rules[:1]}
        return ", ".join((first | self.unusual_rules(options)).values())

    # The parts.

    def layout(self, rules: Rules[S]) -> Layout[S]:
        make: Callable[[Rules[S]], Layout[S]] | None = self._part("layout")
        if make is None:
            raise NotImplementedError(f"{self.title} needs a layout.py in its package, or a layout method")
        return make(rules)

    def coach(self, rules: Rules[S]) -> Coach[S]:
        from cardtui.games.coach import Coach

        make: Callable[[Rules[S]], Coach[S]] = self._part("coach") or Coach
        return make(rules)

    def narrator(self, rules: Rules[S]) -> Narrator[S]:
        from cardtui.games.narrator import Narrator

        make: Callable[[Rules[S]], Narrator[S]] = self._part("narrator") or Narrator
        return make(rules)

    def simple_player(self, rules: Rules[S]) -> SimplePlayer[S]:
        """It is called only if the game's `has_difficulty` is set."""
        make: type[SimplePlayer[S]] | None = self._part("simple_player")
        assert make
        return make(rules, self.distance_to_win)

    def achievements(self) -> Sequence[Achievement[S]]:
        return self._part("achievements") or ()

    def tutorial(self) -> Tutorial | None:
        return self._part("tutorial")

    def _part(self, name: str) -> Any | None:
        """Import `name.py` from the game's package, or else from a base class's package, and return its `NAME`."""
        for cls in type(self).__mro__:
            is_package = hasattr(sys.modules.get(cls.__module__), "__path__")
            # Looking before importing tells a missing part from a part whose own imports fail.
            if is_package and find_spec(module := f"{cls.__module__}.{name}"):
                return getattr(import_module(module), name.upper())
        return None

    def rules_text(self) -> str:
        """The rules in Markdown, for the help, `cardtui rules` and the docs. Without a `rules.md`, it is the blurb."""
        return self.read_file("rules.md") or f"# {self.title}\n\n{self.blurb}\n"

    def read_file(self, name: str) -> str:
        """The text of a file that lies beside the game's source, or "" if there is none."""
        from pathlib import Path

        file = Path(sys.modules[type(self).__module__].__file__ or "").parent / name
        return file.read_text(encoding="utf-8") if file.is_file() else ""

    # Puzzles, scores and notation.

    def puzzle(self, number: int) -> Puzzle[S]:
        """Make the numbered puzzle, counted from 1. It is called only if the game's `puzzles` is set."""
        raise LookupError(f"{self.title} has no puzzles")

    def puzzle_grade(self, number: int) -> str:
        """The grade of the numbered puzzle. It must not make the puzzle, which can be slow."""
        return ""

    def score_of(self, rules: Rules[S], state: S) -> int | None:
        """The score that the statistics keep, or None if the game has no points."""
        return None

    def has_bankroll(self, options: Options) -> bool:
        """Whether the scores under these house rules add up from deal to deal."""
        return False

    def distance_to_win(self, rules: Rules[S], state: S) -> int | None:
        """How much the player has left to do: 0 once they have won or are out. By default, the cards they hold."""
        return rules.holds(state, PLAYER) if rules.seat_piles else None

    def notation_of(self, rules: Rules[S], state: S, moves: Sequence[Move]) -> list[str] | None:
        """The moves in the game's traditional notation, or None if it has none."""
        return None

    # Choosing a deal.

    def choose_deal(self, rules: Rules[S], rng: Random, previous: int | None = None) -> int:
        """Choose the deal number for a new game. `previous` is the last game's, for games whose starter rotates."""
        return 1 + int(rng.random() * NEW_DEALS)

    def listed_deals(self, rules: Rules[S]) -> Sequence[int]:
        """The winnable deals from which `choose_deal` picks, if it has a list. The coach finds more after those."""
        return ()

    def any_deal(self, rules: Rules[S], rng: Random, previous: int | None = None) -> int:
        """Choose a deal number for a player who also wants the deals that cannot be won."""
        return self.choose_deal(rules, rng, previous)

    def search_for_deal(self, rules: Rules[S], rng: Random) -> int | None:
        """Look for a winnable deal, for a few seconds at most. It is called only if the game's `is_own` is set."""
        return None

    def deal_of_the_day(self, rules: Rules[S], day: date) -> int:
        return self.choose_deal(rules, Random(int(f"{day:%Y%m%d}")))
