"""The lists of the stock and waste cards that have been seen."""

from random import Random

import pytest

from cardtui.engine import UNSEEN, Match
from cardtui.engine.chance import pick
from cardtui.games import find
from cardtui.games.patience.state import DRAW
from tests.games.patience.positions import play


def lists_of(match):
    text = find(match.rules.name).layout(match.rules).text
    return {each.title: each for each in text.card_lists(match.view())}


def draws_of(rules, state):
    """The cards of each draw, until the stock is empty."""
    draws = []
    while state["stock"]:
        state, events = rules.perform(state, DRAW)
        draws.append(events[0].cards)
    return draws, state


@pytest.mark.parametrize(
    ("name", "options"),
    [("klondike", {"draw": 3}), ("klondike", {"draw": 3, "passes": 3}), ("klondike", {}), ("golf", {}), ("spider", {})],
)
def test_the_lists_hold_the_seen_cards_in_the_order_in_which_they_come(name, options):
    match, rng, seen = Match.dealt(find(name).rules(options), 5), Random(5), set()
    while not match.outcome and match.at < 70:
        rules, state, lists = match.rules, match.state, lists_of(match)
        seen |= set(state["waste"])
        assert all(set(each.known) <= seen for each in lists.values() if not each.as_grid)
        assert (lists["Waste"].cards if "Waste" in lists else ()) == state["waste"]
        draws, spent = draws_of(rules, state)
        assert (lists["Stock"].draws if "Stock" in lists else []) == (draws if state.redeals else [])
        if "Next pass" in lists:
            assert not rules.check(spent, DRAW)
            coming = draws_of(rules, rules.perform(spent, DRAW)[0])[0]
            known = [tuple(card if card in seen else UNSEEN for card in draw) for draw in coming if draw[0] in seen]
            assert lists["Next pass"].draws == known
        moves = rules.legal_moves(state)
        match.play(DRAW if DRAW in moves and rng.random() < 0.5 else pick(moves, rng))


@pytest.mark.parametrize(
    ("options", "draws", "titles"),
    [
        ({"draw": 3}, 0, ["Not seen yet"]),
        ({"draw": 3}, 1, ["Waste", "Next pass", "Not seen yet"]),
        ({"draw": 3}, 10, ["Waste", "Stock", "Next pass", "Not seen yet"]),
        ({"draw": 3, "passes": 3}, 19, ["Waste", "Stock", "Not seen yet"]),
        ({"draw": 1}, 26, ["Waste", "Stock", "Not seen yet"]),
    ],
)
def test_only_the_lists_that_say_something_are_shown(options, draws, titles):
    assert list(lists_of(play(Match.dealt(find("klondike").rules(options), 1), *[DRAW] * draws))) == titles
