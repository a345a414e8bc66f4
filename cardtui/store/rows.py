"""A game's line as a row of the store, and back."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any

from cardtui.engine import Options
from cardtui.engine.chance import LAST_DEAL
from cardtui.store.merge import GameRow, Result, score_under
from cardtui.store.saves import VERDICTS, is_count, is_duration, is_score

_YEAR_3000 = 32_503_680_000


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_flag(value: object) -> bool:
    return value in (0, 1)


def _is_deal(value: object) -> bool:
    return value is None or (isinstance(value, int) and 0 <= value <= LAST_DEAL)


def _is_date(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < _YEAR_3000


# Each column, with the test of what it can hold.
_OF_THE_GAME: Mapping[str, Callable[[object], bool]] = {
    "id": _is_text,
    "game": _is_text,
    "slot": _is_text,
    "deal": _is_deal,
    "options": _is_text,
    "level": _is_text,
    "counted": _is_flag,
    "assisted": _is_flag,
    "moved": _is_flag,
    "over": _is_flag,
    "seconds": is_duration,
    "moves": is_count,
    "place": _is_text,
    "played": _is_date,
    "first_ended": _is_date,
    "score": is_score,
}
_OF_ITS_ENDING: Mapping[str, Callable[[object], bool]] = {
    "ended_level": _is_text,
    "result": VERDICTS.__contains__,
    "ended_assisted": _is_flag,
    "ended_seconds": is_duration,
    "ended_moves": is_count,
    "ended": _is_date,
    "feats": _is_text,
    "ended_score": is_score,
}
_NAMES = (*_OF_THE_GAME, *_OF_ITS_ENDING)
COLUMNS = ", ".join(_NAMES)


def columns_without(missing: Collection[str]) -> str:
    """For reading a store that lacks some."""
    return ", ".join("NULL" if name in missing else name for name in _NAMES)


def row_of(line: GameRow) -> tuple[object, ...]:
    values = line._asdict() | dict.fromkeys(_OF_ITS_ENDING) | {"options": json.dumps(dict(line.options))}
    if end := line.ending:
        values |= {
            "ended_level": end.level,
            "result": end.result,
            "ended_assisted": end.assisted,
            "ended_seconds": end.seconds,
            "ended_moves": end.moves,
            "ended": end.ended,
            "feats": json.dumps(sorted(end.feats)),
            "ended_score": end.score.points if end.score else None,
        }
    return tuple(values[name] for name in _NAMES)


def line_of(row: Sequence[Any]) -> GameRow | None:
    """None for a row that holds an impossible value."""
    values = dict(zip(_NAMES, row, strict=True))
    has_ended = any(values[name] is not None for name in _OF_ITS_ENDING)
    tests = {**_OF_THE_GAME, **_OF_ITS_ENDING} if has_ended else _OF_THE_GAME
    if not all(test(values[name]) for name, test in tests.items()):
        return None
    try:
        options, ending = _options(values["options"]), _ending(values) if has_ended else None
    except (ValueError, TypeError, RecursionError):
        return None
    values |= {name: bool(values[name]) for name, test in _OF_THE_GAME.items() if test is _is_flag}
    values |= {"options": options, "ending": ending}
    return GameRow._make(values[name] for name in GameRow._fields)


def _ending(values: Mapping[str, Any]) -> Result:
    return Result(
        id=values["id"],
        deal=values["deal"],
        level=values["ended_level"],
        result=values["result"],
        assisted=bool(values["ended_assisted"]),
        seconds=values["ended_seconds"],
        moves=values["ended_moves"],
        ended=values["ended"],
        feats=_feats(values["feats"]),
        score=score_under(_options(values["options"]), values["ended_score"]),
    )


@lru_cache(maxsize=64)
def _options(text: str) -> Options:
    return dict(json.loads(text))


@lru_cache(maxsize=64)
def _feats(text: str) -> frozenset[str]:
    return frozenset(map(str, json.loads(text)))
