"""The offer to open a board or a record that the player has pasted."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from cardtui import games
from cardtui.engine import Refusal, Unreadable
from cardtui.engine.words import count
from cardtui.files.records import pasted_record
from cardtui.play.replies import Answer, Question, Reply
from cardtui.play.request import Request


def offer_to_open(text: str, begin: Callable[[Request], Reply]) -> Question | Refusal:
    """This replays the record, so it is not for the event loop."""
    try:
        record = pasted_record(text)
    except Unreadable as error:
        return Refusal(f"What you pasted cannot be opened: {error}")
    if not record:
        return Refusal("What you pasted is neither a board nor a record, so nothing was done.")
    match, refused = record.replay()
    if refused:
        return Refusal(f"What you pasted cannot be opened: {record.explain(refused)}")
    deal = "" if record.deal is None else f", deal {record.deal}"
    moves = f", {'ended ' if match.outcome else ''}after {count(match.at, 'move')}" if match.at else ""
    text = f"{games.game_of(record.rules).title}{deal}{moves}. It counts for nothing, and your own games are kept."
    opening = Answer("Open it", partial(begin, Request(record.rules.name, record=record)), key="y")
    return Question("Open what you pasted?", [text], [opening, Answer("Not now", action="cancel")])
