"""Positions and games for Shithead's tests."""

from dataclasses import replace
from itertools import product

from cardtui.engine import Match
from cardtui.engine.chance import shuffled
from cardtui.games import read_record
from cardtui.games.shithead.coach import ShitheadCoach

EVERY_OPTION = [
    {"players": players, "reverse": reverse, "eights-skip": skip, "threes-invisible": threes, "gamble": gamble}
    for players, reverse, skip, threes, gamble in product((2, 3, 4, 5), (5, 7, "none"), *[(False, True)] * 3)
]
# The other three rules take their eight combinations in turn, shifted so that each meets every other rule.
for number, options in enumerate(EVERY_OPTION):
    bits = number + number // 8
    options |= {"burn-through": bool(bits & 1), "tens-obey": bool(bits & 2), "lowest-starts": bool(bits & 4)}


def table(*moves, options=None, fields=None, **piles):
    """Return a match from these piles, after these moves. The cards that are not named have been burned."""
    start = {"piles": piles, "rest": "burned", **(fields or {})}
    record = {"game": "shithead", "options": options or {}, "start": start, "moves": list(moves)}
    match, refused = read_record(record).replay()
    assert refused is None
    return match


def refusal(match, move):
    found = match.rules.check(match.state, match.rules.parse(move))
    return found and found.reason


def told(match):
    return " ".join(event.text for event in match.entries[-1].events if event.text)


def played_out(rules, deal, *levels, budget=1):
    """Return a whole game played by the computer. Seats beyond the levels given play at `normal`."""
    match, coach = Match.dealt(rules, deal), ShitheadCoach(rules, budget)
    while not match.outcome:
        level = dict(enumerate(levels, 1)).get(match.state.turn, "normal")
        for move in coach.play(match.view(), level, match.rng()):
            assert match.play(move) is None
    return match


def reshuffled(rules, state, seat, rng):
    """Return a position that looks the same to the seat, with the cards that it cannot know dealt anew."""
    unknown = set(rules.unseen(rules.view(state, seat)))
    cards = iter(shuffled(sorted(unknown), rng))
    piles = {name: tuple(next(cards) if c in unknown else c for c in pile) for name, pile in state.piles.items()}
    return replace(state, piles=piles)
