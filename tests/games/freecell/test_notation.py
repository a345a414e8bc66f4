"""Tests of writing the move of a run as moves of single cards."""

import pytest

from cardtui.engine import Move, parse_cards
from cardtui.engine.cards import codes
from cardtui.engine.positions import read_position
from cardtui.games.freecell.notation import in_notation, single_moves
from cardtui.games.freecell.rules import FreeCellRules
from cardtui.games.patience.runs import run_cost

RULES = FreeCellRules()
RUN = parse_cards("KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")


def with_room(length, cells, columns):
    """Return a position with a run in column 1 that fits column 2, and this many free cells and empty columns."""
    run = RUN[1 : length + 1]
    others = [card for card in RULES.pack if card not in RUN[: length + 1]]
    filled = [*RULES.piles.cells[cells:], *RULES.piles.columns[2 + columns :]]
    piles = {name: others.pop().code for name in filled}
    piles |= {"column1": codes(run), "column2": codes([*others, RUN[0]])}
    return read_position(RULES, {"piles": piles}), Move("", "column1", run, "column2")


@pytest.mark.parametrize("columns", range(5))
@pytest.mark.parametrize("cells", range(5))
def test_every_run_that_may_move_can_be_spelled_out(cells, columns):
    for length in range(1, min(12, (cells + 1) << columns) + 1):
        state, move = with_room(length, cells, columns)
        expected, _ = RULES.apply(state, move)
        singles = single_moves(RULES, state, [move])
        for single in singles:
            assert len(single.cards) == 1
            assert RULES.check(state, single) is None
            state, _ = RULES.apply(state, single)
        assert state == expected
        assert len(singles) == run_cost(length, cells, columns)


@pytest.mark.parametrize(
    ("length", "cells", "columns", "moves"), [(5, 4, 0, 9), (4, 1, 2, 7), (4, 0, 2, 9), (10, 4, 1, 27)]
)
def test_no_move_is_wasted(length, cells, columns, moves):
    state, move = with_room(length, cells, columns)
    assert len(single_moves(RULES, state, [move])) == moves


def test_the_standard_notation():
    state = read_position(RULES, {"piles": {"column3": "KH QS JH", "column5": "KD", "column7": "KS QH", "cell1": "KC"}})
    moves = ["column3 QS JH > column5", "column5 > homeH", "cell1 > column1", "column7 > cell4"]
    assert in_notation(RULES, state, map(RULES.parse, moves)) == ["3b", "35", "b5", "5h", "a1", "7d"]


def test_an_empty_target_is_not_used_for_waiting():
    state, move = with_room(2, 0, 2)
    assert in_notation(RULES, state, [move._replace(target="column3")]) == ["14", "13", "43"]
