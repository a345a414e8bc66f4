"""Check the rules of Hearts against OpenSpiel's, in random hands. It needs `pip install open_spiel`.

python -m benchmarks.hearts_open_spiel [--hands N]

At every move the two must agree on whose turn it is and on the cards allowed, and at the end on the points.
"""

import argparse
from collections import Counter
from random import Random
from typing import Any

from cardtui.engine import Card, Match, Suit
from cardtui.engine.cards import strength
from cardtui.games.hearts.rules import HeartsRules, move_of
from cardtui.games.hearts.scoring import ALL_POINTS, PASSED
from cardtui.games.tricks.state import SEATS

PASSES = ("none", "left", "across", "right")
SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
"""Both are in the order of OpenSpiel's numbers."""


def action_of(card: Card) -> int:
    return (strength(card) - 2) * len(SUITS) + SUITS.index(card.suit)


def dealt_alike(match: Match[Any]) -> Any:
    import pyspiel  # It is no dependency of the project.

    options = match.rules.options
    theirs = pyspiel.load_game("hearts", {"jd_bonus": options["jack-of-diamonds"]}).new_initial_state()
    theirs.apply_action(PASSES.index(options["pass"]))
    for cards in zip(*(match.state.hand(seat) for seat in SEATS), strict=True):
        for card in cards:
            theirs.apply_action(action_of(card))
    return theirs


def check_hand(deal: int) -> str:
    """Play one hand in both, and say how it ended."""
    rules, rng = HeartsRules({"pass": PASSES[deal % 4], "jack-of-diamonds": deal % 5 == 0}), Random(deal)
    match = Match.dealt(rules, deal)
    theirs = dealt_alike(match)
    while not match.outcome:
        state = match.state
        allowed = state.hand(state.turn) if state.passing else rules.playable(state)
        if (theirs.current_player() + 1, theirs.legal_actions()) != (state.turn, sorted(map(action_of, allowed))):
            raise SystemExit(f"deal {deal}, move {match.at + 1}: the turn or the cards allowed differ")
        cards = tuple(rng.sample(allowed, PASSED if state.passing else 1))
        if refusal := match.play(move_of(state, cards)):
            raise SystemExit(f"deal {deal}, move {match.at + 1}: {refusal.reason}")
        for card in cards:
            theirs.apply_action(action_of(card))
    # OpenSpiel counts down from 26, so that more is better.
    points = [ALL_POINTS - int(reward) for reward in theirs.returns()]
    if not theirs.is_terminal() or points != rules.round_points(match.state):
        raise SystemExit(f"deal {deal}: the points are {rules.round_points(match.state)}, and there {points}")
    return "a moon" if rules.shooter(match.state) else "no moon"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000)
    endings = Counter(map(check_hand, range(1, parser.parse_args().hands + 1)))
    print(f"All {endings.total():,} hands agree; {endings['a moon']} of them were moons.")
