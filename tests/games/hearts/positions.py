"""Positions of Hearts for the tests."""

from random import Random

from cardtui.engine import Match
from cardtui.games import find, read_record
from cardtui.games.hearts.rules import move_of

GAME = find("hearts")


def typed(*hands, options=None, moves=(), trick="", turn=1, fields=None, **piles):
    """A position with these four hands. The cards that are left out have been taken by seat 1, or by `rest`."""
    piles = {**{f"hand{seat}": hand for seat, hand in enumerate(hands, 1)}, "trick": trick, **piles}
    start = {"piles": piles, "turn": turn, **(fields or {})}
    match, refused = read_record(
        {"game": "hearts", "options": options or {}, "start": start, "moves": list(moves)}
    ).replay()
    assert not refused, refused
    return match


def after(deal, moves, **options):
    """A numbered deal after so many random moves."""
    match, rng = Match.dealt(GAME.rules(options), deal), Random(deal)
    while match.at < moves and not match.outcome:
        state = match.state
        cards = rng.sample(state.hand(state.turn), 3) if state.passing else [rng.choice(match.rules.playable(state))]
        assert match.play(move_of(state, tuple(cards))) is None
    return match


def refusal(match, move):
    refused = match.rules.check(match.view(), match.rules.parse(move))
    return refused and refused.reason


SUITS_APART = tuple(" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDSH")
"""Seat 1 has all the clubs, seat 2 the diamonds, seat 3 the spades and seat 4 the hearts."""
