"""What a table keeps in a player's store."""

from __future__ import annotations

from typing import Any

from cardtui.engine import Match, Record
from cardtui.games import Game
from cardtui.store.saves import Save
from cardtui.store.store import Store
from cardtui.table import history
from cardtui.table.perspective import Perspective
from cardtui.table.puzzles import mark_solved
from cardtui.table.seats import Seats, against_bots
from cardtui.table.terms import Terms


def save_of(game: Game[Any], match: Match[Any], terms: Terms, seats: Seats, owner: Perspective) -> Save:
    """The result and the count of moves are those of the `owner` of the store."""
    result, feats = history.result_for(match.state, owner.seat), frozenset[str]()
    if result == "won" and terms.counted:
        from cardtui.store.awards import feats_of

        feats = feats_of(game, owner.replay(), terms.level)
    extras = {**owner.layout.memory(), **terms.extras()}
    if seats != against_bots(match.rules, terms.level):
        extras["seats"] = [seat._asdict() for seat in seats]
    return Save(
        id=terms.id,
        game=game.name,
        record=Record(match.rules, match.states[0], tuple(entry.move for entry in match.entries), match.deal),
        at=match.at,
        joined=frozenset(n for n, entry in enumerate(match.entries) if entry.joined),
        level=terms.level,
        seconds=terms.seconds,
        assisted=terms.assisted,
        counted=terms.counted,
        slot=terms.slot,
        extras=extras,
        result=result,
        # Between two rounds there is still a match to resume.
        over=bool(match.outcome) and terms.rounds.number == terms.rounds.total,
        moves=history.moves_by(match, owner.seat),
        feats=feats,
        score=game.score_of(match.rules, match.state),
    )


def reward(store: Store, game: Game[Any], terms: Terms) -> list[str]:
    """For a win that has been saved. Returns the titles of the achievements that are new."""
    if terms.puzzle:
        mark_solved(store, game, terms.puzzle)
    elif terms.counted and not terms.assisted:
        from cardtui.store.awards import award

        return [achievement.title for achievement in award(game, store)]
    return []
