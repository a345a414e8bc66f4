"""The rules are checked against positions and verdicts that independent programs computed."""

import json
from pathlib import Path

import pytest

from cardtui import games
from cardtui.engine import parse_cards

FILES = [
    Path(__file__).parents[1] / "data/cases" / name
    for name in ("rules.jsonl", "classics.jsonl", "more-patiences.jsonl", "hearts.jsonl")
]
CASES = [json.loads(line) for file in FILES for line in file.read_text(encoding="utf-8").splitlines()]


def test_every_game_has_cases():
    assert {case["record"]["game"] for case in CASES} == set(games.names())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    match, refused = games.read_record(case["record"]).replay()
    expect, outcome = case["expect"], match.outcome
    assert (refused and refused.move) == expect["refused"], refused
    assert (outcome and {"winners": list(outcome.winners), "losers": list(outcome.losers)}) == expect["outcome"]
    assert match.state.turn == expect.get("turn", match.state.turn)
    if "points" in expect:
        assert match.rules.round_points(match.state) == expect["points"]
    for name, cards in expect.get("piles", {}).items():
        order = sorted if name.startswith(("hand", "meld")) else list
        assert order(match.state[name]) == order(parse_cards(cards)), name
