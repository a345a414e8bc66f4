"""What a table keeps in a player's store."""

from __future__ import annotations

from typing import Any

from cardtui.engine import Match, Record
from cardtui.games import Game
from cardtui.play import history
from cardtui.play.game_info import GameInfo
from cardtui.play.puzzles import mark_solved
from cardtui.play.seat_view import SeatView
from cardtui.play.seats import Seats, against_bots
from cardtui.store.saves import Save
from cardtui.store.store import Store


def save_of(game: Game[Any], match: Match[Any], info: GameInfo, seats: Seats, owner: SeatView) -> Save:
    """The result and the count of moves are those of the `owner` of the store."""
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
        # Between two rounds there is still a match to resume.
        over=bool(match.outcome) and info.rounds.number == info.rounds.total,
        moves=history.moves_by(match, owner.seat),
        feats=feats,
        score=game.score_of(match.rules, match.state),
    )


def reward(store: Store, game: Game[Any], info: GameInfo) -> list[str]:
    """For a win that has been saved. Returns the titles of the achievements that are new."""
    if info.puzzle:
        mark_solved(store, game, info.puzzle)
    elif info.counted and not info.assisted:
        from cardtui.store.awards import award

        return [achievement.title for achievement in award(game, store)]
    return []
