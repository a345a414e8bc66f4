"""Saves for the store's tests. Zodiac's stock can be turned for ever, so a game can be any length."""

from dataclasses import replace
from functools import cache

from cardtui.engine import Move, Record
from cardtui.games import find
from cardtui.store.saves import Save

GAME = "zodiac"


@cache
def _dealt(deal):
    rules = find(GAME).rules()
    return Record(rules, rules.deal(deal), (), deal)


def game(id="a", moves=3, deal=7, at=None, **fields):
    at = moves if at is None else at
    record = replace(_dealt(deal), moves=(Move("draw"),) * moves)
    return Save(id, GAME, record, at, moves=at, **{"over": "result" in fields, **fields})


def standing(save):
    """Everything in a save, in a form that compares."""
    return save and {
        **{name: getattr(save, name) for name in Save.__dataclass_fields__},
        "record": save.record.to_json(),
    }


def endings(store):
    return [(result.id, result.result, result.assisted) for result in store.results(GAME)]
