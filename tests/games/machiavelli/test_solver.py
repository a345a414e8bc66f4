import json
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from cardtui.engine import Card, Move, Suit
from cardtui.engine.cards import codes, without
from cardtui.games import read_record
from cardtui.games.machiavelli import GAME, integer_program
from cardtui.games.machiavelli.best_turn import best_turn
from cardtui.games.machiavelli.explanations import rebuilt
from cardtui.games.machiavelli.melds import is_meld
from tests.games.machiavelli.tables import hint, melds, piles, play, table

LINES = (Path(__file__).parents[2] / "data/cases/machiavelli-turns.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
ACE_TO_ACE = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_turn_lays_the_most(case):
    match, _ = read_record(case["record"]).replay()
    hand, held = f"hand{match.state.turn}", len(match.state.hand)
    winnable, moves = GAME.coach(match.rules).solve(match.state)
    left = len(play(match, *moves[:-1]).state[hand])
    assert (held - left, winnable, moves[-1]) == (case["expect"]["most"], not left, Move("end"))
    play(match, "end")


@cache
def tables_of(cards):
    """Find every way to divide the sorted cards into melds, by brute force."""
    if not cards:
        return [()]
    first, rest = cards[0], cards[1:]
    mates = [card for card in rest if card.rank == first.rank or card.suit == first.suit]
    return [
        ((first, *others), *more)
        for size in range(2, len(mates) + 1)
        for others in set(combinations(mates, size))
        if is_meld((first, *others))
        for more in tables_of(without(rest, others))
    ]


def test_most_cards_and_fewest_melds_broken_agree_with_brute_force():
    rng, seen = Random(5), Counter()
    cards = [Card(rank, suit) for rank in (1, 10, 11, 12, 13) for suit in Suit]
    shapes = [meld for size in (3, 4, 5) for meld in combinations(cards, size) if is_meld(meld)]
    for _ in range(60):
        before, hand = rng.sample(shapes, 3), rng.sample(cards, 4)
        lying = [card for meld in before for card in meld]
        best = min(
            (-size, rebuilt(before, after))
            for size in range(5)
            for laid in combinations(hand, size)
            for after in tables_of(tuple(sorted([*lying, *laid])))
        )
        match = table(codes(hand), *map(codes, before))
        found = best_turn(match.view())
        assert (-len(found.lays), found.broken) == best
        play(match, *found.moves)
        seen[found.broken] += 1
    assert seen[0] and seen[1] and seen[2]


@pytest.mark.parametrize(
    ("hand", "before", "moves"),
    [
        ("5H", ["3H 4H 5H 6H 7H"], 2),
        ("QS QD", ["9C TC JC QC"], 2),
        ("2H 3H 4H 5H 6H 7H 8H 9H", [], 1),
        ("7S", [ACE_TO_ACE], 2),
        ("9H", [ACE_TO_ACE, "2H 3H 4H 5H 6H 7H 8H"], 1),
        ("AS", [ACE_TO_ACE[:-3]], 1),
        ("7S 7H 7D", ["4S 5S 6S", "4H 5H 6H", "4D 5D 6D"], 1),
    ],
)
def test_a_plain_turn_takes_no_more_moves_than_a_person_would(hand, before, moves):
    match = table(hand, *before)
    assert play(match, *hint(match).moves).state.out == (1,)
    assert match.at == moves + 1


def test_long_runs_stay_whole():
    match = table("QS QD", ACE_TO_ACE, "2H 3H 4H 5H 6H 7H 8H", "9C TC JC QC")
    assert melds(play(match, *hint(match).moves)) == piles(ACE_TO_ACE, "2H 3H 4H 5H 6H 7H 8H", "9C TC JC", "QS QD QC")


def test_a_card_laid_in_vain_goes_back():
    match = play(table("KC 6H", "3H 4H 5H"), "hand1 KC > meld1")
    assert list(map(str, hint(match).moves)) == ["meld1 KC > hand1", "hand1 6H > meld1", "end"]


def test_a_table_that_cannot_be_mended():
    match = table("KC", "3H 4H")
    assert hint(match).moves == ()
    assert "cannot be made into melds" in hint(match).reason
    assert GAME.coach(match.rules).solve(match.state) == (False, ())


def test_a_broken_start_is_mended_from_the_hand():
    match = table("5H KC", "3H 4H")
    assert melds(play(match, *hint(match).moves)) == piles("3H 4H 5H")


@pytest.mark.parametrize("case", CASES[5::12], ids=lambda case: case["name"])
def test_hints_asked_move_by_move_untangle_a_table_and_lay_the_most(case):
    match, _ = read_record(case["record"]).replay()
    rng, hand = Random(case["name"]), f"hand{match.state.turn}"
    for _ in range(4):
        source = rng.choice([name for name in (hand, *match.state.melds) if match.state[name]])
        target = rng.choice([name for name in ("new", *match.state.melds) if name != source])
        play(match, Move(source=source, cards=(rng.choice(match.state[source]),), target=target))
    while not (move := hint(match).moves[0]).action:
        assert play(match, move).at < 40
    assert len(match.state.laid) == case["expect"]["most"]


def test_an_option_that_highs_refuses_does_not_pass_unnoticed(monkeypatch):
    monkeypatch.setitem(integer_program._SETTINGS, "no_such_option", 1)
    one = integer_program.IntegerProgram()
    one.row("card", 1, 1)
    one.column(["card"], 1, 1)
    with pytest.raises(RuntimeError, match="refuses the option no_such_option"):
        one.solve()
