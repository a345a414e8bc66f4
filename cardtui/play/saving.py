"""Turning a game in progress into what the store keeps. `Dealer` turns it back."""

from __future__ import annotations

from typing import Any

from cardtui.engine import Match, Record
from cardtui.games import Game
from cardtui.play import history
from cardtui.play.game_info import GameInfo
from cardtui.play.seat_view import SeatView
from cardtui.play.seats import Seat, against_bots
from cardtui.store.saves import Save


def save_of(
    game: Game[Any], match: Match[Any], info: GameInfo, seats: tuple[Seat, ...], owner: SeatView, over: bool
) -> Save:
    """`owner` is the seat whose results are kept, and `over` says that nothing is left to resume."""
    result, feats = history.result_for(match.state, owner.seat), frozenset[str]()
    if result == "won" and info.counted:
        from cardtui.store.awards import feats_of

        feats = feats_of(game, owner.replay(), info.level)
    extras = {**owner.layout.memory(), **info.extras()}
    if seats != against_bots(match.rules, info.level):
        extras["seats"] = [seat._asdict() for seat in seats]
    return Save(
        id=info.id,
        game=game.name,
        record=Record(match.rules, match.states[0], tuple(entry.move for entry in match.entries), match.deal),
        at=match.at,
        joined=frozenset(n for n, entry in enumerate(match.entries) if entry.joined),
        level=info.level,
        seconds=info.seconds,
        assisted=info.assisted,
        counted=info.counted,
        slot=info.slot,
        extras=extras,
        result=result,
        over=over,
        moves=history.moves_by(match, owner.seat),
        feats=feats,
        score=game.score_of(match.rules, match.state),
    )
