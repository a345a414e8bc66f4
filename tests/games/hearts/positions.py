"""Positions of Hearts for the tests."""

from random import Random

from cardtui.engine import Match, parse_cards
from cardtui.games import find, read_record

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


def after(deal, moves, level="", **options):
    """A numbered deal after so many moves by this level, or by chance."""
    rules, rng = GAME.rules(options), Random(deal)
    match, coach = Match.dealt(rules, deal), GAME.coach(rules)
    while match.at < moves and not match.outcome:
        legal = [move for move in rules.candidates(match.state) if move.cards]
        chosen = coach.play(match.view(), level, rng) if level else sorted(legal, key=lambda _: rng.random())
        assert any(match.play(move) is None for move in chosen)
    return match


def cards(text):
    return parse_cards(text)
