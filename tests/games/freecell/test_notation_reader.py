"""Tests of reading FreeCell's standard notation."""

import pytest

from cardtui.engine import Unreadable
from cardtui.games import read_record

PILES = {"column1": "KS QH JS", "column2": "KC", "column3": "KH QS", "column4": "JH KD QC"}


def record(moves, piles=PILES):
    return read_record({"game": "freecell", "start": {"piles": piles}, "moves": moves})


def read(moves, piles=PILES):
    return record(moves, piles).to_json()["moves"]


@pytest.mark.parametrize(
    ("word", "move"),
    [
        ("1d", "column1 JS > cell4"),
        ("1H", "column1 JS > homeS"),
        ("12", "column1 QH JS > column2"),
        ("15", "column1 JS > column5"),
        ("15v3", "column1 KS QH JS > column5"),
    ],
)
def test_what_a_word_means(word, move):
    assert read([word]) == [move]


def test_a_record_may_mix_notation_and_moves_or_hold_one_string():
    moves = ["column1 JS > cell1", "column1 QH > column2", "cell1 JS > column2"]
    assert read(["1a", "column1 QH > column2", "a2"]) == read(["1a 12", "a2"]) == read("1a 12 a2") == moves


def test_a_whole_run_goes_to_an_empty_column_if_the_later_moves_need_that():
    piles = PILES | {"column1": "QD KS QH JS"}
    assert read("15 12", piles) == ["column1 JS > column5", "column1 QH > column2"]
    assert read("15 1h", piles) == ["column1 KS QH JS > column5", "column1 QD > homeD"]


def test_safe_cards_go_home_unwritten_if_the_later_moves_need_that():
    piles = {"column1": "QH KS", "column2": "KH", "column3": "QD KD"}
    assert read("1a", piles) == ["column1 KS > cell1"]
    assert read("1a 31", piles)[:3] == ["column1 KS > cell1", "column1 QH > homeH", "column2 KH > homeH"]


def test_runs_of_any_length_go_to_empty_columns_if_that_wins():
    piles = {"column1": "KS QH JS", "column2": "KH QS"}
    assert read("13 3h 3h 2h 1h 2h", piles)[0] == "column1 QH JS > column3"


@pytest.mark.parametrize(("moves", "number"), [("1a 42", 2), ("8h", 1), ("15v4", 1), ("1a 11", 2), ("b1", 1)])
def test_an_illegal_move_is_refused_by_its_number(moves, number):
    assert record(moves).replay()[1].move == number


def test_other_games_have_no_notation():
    with pytest.raises(Unreadable, match='move 1: "13" is not a move'):
        read_record({"game": "yukon", "deal": 1, "moves": ["13"]})
