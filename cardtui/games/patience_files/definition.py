"""Reading the keys of a patience file, or of a record's `rules`, into the parts of a game. See docs/own-patience.md."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar
from unicodedata import category, normalize

from cardtui.engine import Unreadable
from cardtui.engine.errors import printable, quoted
from cardtui.engine.options import Option, spelled
from cardtui.engine.positions import read_number
from cardtui.engine.words import count, listed
from cardtui.games.patience.parts import (
    RESERVE,
    UNDER_THE_RESERVE,
    Build,
    Columns,
    Empty,
    Goal,
    Lift,
    Patience,
    Start,
    Stock,
    beneath,
    face_up,
)

T = TypeVar("T")

DECK = 52
MOST_COLUMNS, MOST_CELLS, MOST_PASSES = 13, 8, 99
LONGEST_TITLE, LONGEST_BLURB = 40, 200

_KEYS = {
    "": ("title", "blurb", "decks", "goal"),
    "columns": ("count", "face-up", "face-down", "build", "lift", "empty", "kings-under"),
    "cells": ("count", "filled"),
    "stock": ("draw", "passes", "to"),
    "reserve": ("cards",),
    "foundations": ("start",),
}
"""The keys of each table. Those of the table with no name come before any other."""
_GOALS = {"foundations": Goal.UP_IN_SUIT, "runs": Goal.WHOLE_RUNS}
_BUILDS = {"alternate": Build.DOWN_IN_ALTERNATE_COLOURS, "suit": Build.DOWN_IN_SUIT, "any": Build.DOWN_IN_ANY_SUIT}
_LIFTS = {
    "top": Lift.TOP_CARD,
    "run": Lift.RUN,
    "cells": Lift.RUN_THROUGH_CELLS,
    "suit-run": Lift.RUN_IN_SUIT,
    "any": Lift.ANY_FACE_UP,
}
_EMPTIES = {"any": Empty.ANYTHING, "king": Empty.KINGS_ONLY, "none": Empty.NOTHING}
_STARTS = {"aces": Start.ACES, "dealt": Start.DEALT}


class Definition(NamedTuple):
    title: str
    blurb: str
    patience: Patience
    as_json: str
    """The keys that were given, in their proper spelling. A record carries them as its `rules`."""


def read_definition(data: object, default_title: str) -> Definition:
    """Raises `Unreadable`, naming the key at fault and its choices."""
    keys = _Keys(data)
    title = keys.text("title", LONGEST_TITLE) or _one_line(default_title)[:LONGEST_TITLE]
    blurb = keys.text("blurb", LONGEST_BLURB)
    patience = _read_patience(keys)
    return Definition(title, blurb, patience, json.dumps({"title": title} | keys.read))


def _read_patience(keys: _Keys) -> Patience:
    decks, goal = keys.number("decks", 1, 2, 1), keys.choice("goal", _GOALS, Goal.UP_IN_SUIT)
    number = keys.number("columns.count", 1, MOST_COLUMNS)
    ups, downs = keys.per_column("columns.face-up", number), keys.per_column("columns.face-down", number, 0)
    build, lift = keys.choice("columns.build", _BUILDS), keys.choice("columns.lift", _LIFTS)
    columns = Columns(number, build, lift, keys.choice("columns.empty", _EMPTIES, Empty.ANYTHING))
    kings_under = keys.switch("columns.kings-under")
    cells, filled = keys.number("cells.count", 0, MOST_CELLS, 0), keys.number("cells.filled", 0, MOST_CELLS, 0)
    if filled > cells:
        raise Unreadable(f"cells.filled is {filled}, but cells.count is {cells}: choose 0 to {cells}")
    stock = _read_stock(keys)
    reserve = keys.number("reserve.cards", 0, 2 * DECK, None if keys.has_table("reserve") else 0)
    start = keys.choice("foundations.start", _STARTS, Start.EMPTY)
    if goal is Goal.WHOLE_RUNS and start is not Start.EMPTY:
        raise Unreadable('foundations.start: a game with goal = "runs" has no foundations; remove one of the two')
    if goal is Goal.WHOLE_RUNS and build is Build.DOWN_IN_ALTERNATE_COLOURS:
        raise Unreadable('columns.build: "alternate" can never make a run in one suit; choose "suit" or "any"')
    at_home = {Start.ACES: 4 * decks, Start.DEALT: 1}.get(start, 0)
    dealt = {"face up": sum(ups), "face down": sum(downs), "in cells": filled, "in the reserve": reserve}
    _check_count(dealt | {"on the foundations": at_home}, decks, has_stock=bool(stock))
    deal = (*_row_by_row(ups, downs), *(f"cell{n}" for n in range(1, filled + 1)))
    deal += (UNDER_THE_RESERVE,) * (reserve - 1) + (RESERVE,) * bool(reserve)
    wraps = start is Start.DEALT
    return Patience(columns, deal, goal, cells, stock, wraps=wraps, decks=decks, start=start, kings_under=kings_under)


def _read_stock(keys: _Keys) -> Stock | None:
    if not keys.has_table("stock"):
        return None
    if keys.choice("stock.to", {"columns": True, "waste": False}, False):
        if keys.has("stock.draw") or keys.has("stock.passes"):
            raise Unreadable('stock.to = "columns" takes the place of stock.draw and stock.passes: remove those')
        return Stock(onto_columns=True)
    draw = keys.number("stock.draw", 1, DECK, 1)
    return Stock(draw, keys.number_or_word("stock.passes", MOST_PASSES, "unlimited"))


def _row_by_row(ups: Sequence[int], downs: Sequence[int]) -> list[str]:
    """The pile for each card of the columns. Numbered deals depend on this: never change it."""
    names = face_up(1, len(ups))
    stacks = [[beneath(name)] * down + [name] * up for name, up, down in zip(names, ups, downs, strict=True)]
    return [stack[row] for row in range(max(map(len, stacks))) for stack in stacks if row < len(stack)]


def _check_count(dealt: Mapping[str, int], decks: int, has_stock: bool) -> None:
    total, whole = sum(dealt.values()), decks * DECK
    if total < whole if has_stock else total == whole:
        return
    parts = [f"{number} {where}" for where, number in dealt.items() if number]
    counted = f"{' + '.join(parts)} = {total}" if len(parts) > 1 else "".join(parts) or "0"
    if total > whole:
        fault = f"that is {total - whole} too many"
    elif has_stock:
        fault = "that leaves none for the stock"
    else:
        fault = f"deal {whole - total} more, or add a [stock] for them"
    packs = "one deck has" if decks == 1 else "two decks have"
    raise Unreadable(f"the cards do not add up: the deal takes {counted}, and {packs} {whole}; {fault}")


class _Keys:
    """The given values by their dotted keys. A key with no default must be given."""

    def __init__(self, data: object) -> None:
        self._values: dict[str, object] = {}
        self._tables: set[str] = set()
        self.read: dict[str, object] = {}
        """The values that have been read, as tables."""
        if not isinstance(data, Mapping):
            raise Unreadable(f"expected keys and values in {{ }}, not {quoted(data)}")
        self._take(data, "")

    def _take(self, table: Mapping[str, object], table_name: str) -> None:
        for spelling, value in table.items():
            name = spelled(spelling)
            key = f"{table_name}.{name}".lstrip(".")
            if key in self._values or key in self._tables:
                raise Unreadable(f"{key} is given twice")
            if value is None:
                continue
            if name in _KEYS[table_name]:
                self._values[key] = value
            elif table_name or not name or name not in _KEYS:
                raise Unreadable(_unknown(table_name, name))
            elif isinstance(value, Mapping):
                self._tables.add(name)
                self._take(value, name)
            else:
                raise Unreadable(f"{name} must be a table: write [{name}], and under it {listed(_KEYS[name], 'or')}")

    def has(self, key: str) -> bool:
        return key in self._values

    def has_table(self, name: str) -> bool:
        """A table with nothing in it counts too, and is kept."""
        if name in self._tables:
            self.read.setdefault(name, {})
        return name in self._tables

    def text(self, key: str, longest: int) -> str:
        value = self._values.get(key, "")
        if not isinstance(value, str):
            raise Unreadable(f"{key}: expected text in quotes, not {quoted(value)}")
        if len(text := _one_line(value)) > longest:
            raise Unreadable(f"{key}: it has {len(text)} characters, and the limit is {longest}")
        return text and self._kept(key, text)

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        if self.has(key):
            return self._kept(key, read_number(self._values[key], key, low, high))
        if default is None:
            raise Unreadable(f"{key} is missing: give a whole number from {low} to {high}")
        return default

    def number_or_word(self, key: str, high: int, word: str) -> int | None:
        """The word, which is the default, gives None."""
        if spelled(str(self._values.get(key, word))) == word:
            self._kept(key, word)
            return None
        try:
            return self.number(key, 1, high)
        except Unreadable:
            raise Unreadable(f'{key} cannot be {quoted(self._values[key])}: choose 1 to {high}, or "{word}"') from None

    def per_column(self, key: str, columns: int, default: int | None = None) -> list[int]:
        value = self._values.get(key)
        if not isinstance(value, list):
            return [self.number(key, 0, 2 * DECK, default)] * columns
        if len(value) != columns:
            given = count(len(value), "number")
            raise Unreadable(f"{key} lists {given}, but columns.count is {columns}: give one for each, or one for all")
        return self._kept(key, [read_number(each, key, 0, 2 * DECK) for each in value])

    def choice(self, key: str, choices: Mapping[str, T], default: T | None = None) -> T:
        valid = listed((f'"{word}"' for word in choices), "or")
        if not self.has(key):
            if default is None:
                raise Unreadable(f"{key} is missing: choose {valid}")
            return default
        if (word := spelled(str(self._values[key]))) not in choices:
            raise Unreadable(f"{key} cannot be {quoted(self._values[key])}: choose {valid}")
        return choices[self._kept(key, word)]

    def switch(self, key: str) -> bool:
        return self.has(key) and self._kept(key, bool(Option(key, False, (True, False), "").parse(self._values[key])))

    def _kept(self, key: str, value: T) -> T:
        table_name, _, name = key.rpartition(".")
        table = self.read.setdefault(table_name, {}) if table_name else self.read
        assert isinstance(table, dict)
        table[name] = value
        return value


def _unknown(table: str, name: str) -> str:
    key = f"{table}.{name}".lstrip(".")
    if table and name in _KEYS[""]:
        return f"{key}: move this line above the first [table]"
    valid = _KEYS[table] if table else (*_KEYS[""], *(f"[{each}]" for each in _KEYS if each))
    homes = [f"[{each}]" for each, names in _KEYS.items() if name in names]
    advice = f"it belongs under {listed(homes, 'or')}" if homes else f"choose {listed(valid, 'or')}"
    return f"there is no key {quoted(key)}: {advice}"


def _one_line(text: str) -> str:
    """Invisible marks, such as those that join emoji, are dropped, and control characters are spelled out."""
    visible = "".join(char for char in normalize("NFC", text) if category(char) != "Cf")
    return printable(" ".join(visible.split()))
