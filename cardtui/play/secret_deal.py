"""Dealing without a number, for games among people."""

from __future__ import annotations

from random import SystemRandom
from typing import Any

from cardtui.engine import Match, Rules
from cardtui.engine.chance import shuffled


def deal_in_secret(rules: Rules[Any], last_starter: int | None = None) -> Match[Any]:
    """The seat after `last_starter` starts, or else a random one.

    Hiding a number would not be enough, because a player could try every numbered deal against their own hand.
    """
    rng = SystemRandom()
    if last_starter is None:
        last_starter = rng.randrange(rules.seats)
    # `lay_out` uses the deal number only to choose the starter: deal N is started by the seat after seat N.
    start = rules.lay_out(tuple(shuffled(rules.pack, rng)), last_starter)
    return Match(rules, rules.judged(start))
