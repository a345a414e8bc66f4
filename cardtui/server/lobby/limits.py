"""A server's limits, and the rate limiters that enforce some of them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from cardtui.engine import Unreadable
from cardtui.engine.errors import quoted
from cardtui.engine.positions import read_number
from cardtui.engine.words import listed

_LEAST = {"profiles": 0, "columns": 80, "rows": 24, "stand_in_seconds": 0}
MOST = 10**6


class Limits(NamedTuple):
    visitors: int = 200
    per_address: int = 10
    """The most connections from one address, and also the most tables that it may have open."""
    tables: int = 100
    profiles: int = 2000
    profile_mib: int = 20
    columns: int = 300
    rows: int = 100
    keys_a_second: int = 15
    arrivals_a_minute: int = 30
    guesses_a_minute: int = 5
    login_seconds: int = 60
    idle_seconds: int = 3600
    stand_in_seconds: int = 30

    def changed_by(self, settings: Iterable[str]) -> Limits:
        """Return these limits with the settings applied, each written as `NAME=NUMBER`. Raises `Unreadable`."""
        changes = {}
        for setting in settings:
            typed, equals, number = setting.partition("=")
            name = typed.strip().lower().replace("-", "_")
            if not equals or name not in self._fields:
                names = listed((field.replace("_", "-") for field in self._fields), "or")
                raise Unreadable(f"{quoted(setting)} sets no limit: write NAME=NUMBER, with {names}")
            changes[name] = read_number(number, name.replace("_", "-"), _LEAST.get(name, 1), MOST)
        return self._replace(**changes)
