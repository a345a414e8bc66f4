"""Putting a change at the table into words for one seat."""

from __future__ import annotations

from typing import Any

from cardtui.engine import Event, Match
from cardtui.engine.words import count
from cardtui.games.layout import Play
from cardtui.play.replies import Update
from cardtui.play.seat_view import SeatView, without_text
from cardtui.play.table import TableChange


def update_for(change: TableChange, match: Match[Any], viewer: SeatView) -> Update:
    first, last = sorted((change.start, match.at))
    new_turn = any(state.turn != match.state.turn for state in match.states[first : last + 1])
    if change.kind == "jumped":
        did = "takes that back" if match.at < change.start else "makes the move again"
        news = [] if change.seat == viewer.seat else [Event("news", f"{viewer.name_of(change.seat)} {did}.")]
        return Update("jumped", other_events=news, new_turn=new_turn)
    if change.kind == "chose":
        return _early_choice(change, viewer)
    end = match.at - change.early
    # An early move was told when it was chosen, so only what the last of all now leads to is news.
    all_have_chosen = change.early and not match.rules.seats_choosing_at_once(match.state)
    results = list(viewer.events(match.at - 1)[1:]) if all_have_chosen else []
    if change.seat != viewer.seat or not change.play:
        return Update("moved", other_events=_summed_up(viewer, change.start, end) + results, new_turn=new_turn)
    own_end = change.end - change.sent_home
    events = _own_events(viewer, change.play, change.start, own_end)
    if change.finished:
        events.append(Event("news", "All the rest goes home."))
    elif change.sent_home:
        events.append(Event("news", f"{count(change.sent_home, 'safe card goes', 'safe cards go')} home."))
    first_step = change.start if change.play.one_by_one else own_end
    steps = [(viewer.view(at + 1), viewer.events(at)) for at in range(first_step, change.end)]
    if steps:
        steps.insert(0, (viewer.view(first_step), ()))
    moves = tuple(map(viewer.own_move, change.play.moves))
    return Update("moved", events, _summed_up(viewer, change.end, end) + results, moves, new_turn, steps)


def _early_choice(change: TableChange, viewer: SeatView) -> Update:
    assert change.play
    events = viewer.events_of_early_move(change.seat)
    if change.seat == viewer.seat:
        return Update("moved", events, own_moves=tuple(map(viewer.own_move, change.play.moves)))
    return Update("moved", other_events=events)


def _own_events(viewer: SeatView, play: Play, start: int, end: int) -> list[Event]:
    if play.one_by_one:
        return [Event("news", play.say)]
    first = end - 1 if play.until else start
    events = [event for at in range(first, end) for event in viewer.events(at)]
    if play.say:
        events = [*without_text(events), Event("news", play.say)]
    if first > start:
        events.insert(0, Event("news", f"You pass over {count(first - start, 'card')}."))
    return events


def _summed_up(viewer: SeatView, start: int, end: int) -> list[Event]:
    """Only the last move's events keep their text, because it tells the whole turn."""
    events: list[Event] = []
    for at in range(start, end):
        events = [*without_text(events), *viewer.events(at)]
    return events
