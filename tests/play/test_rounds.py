import pytest

from cardtui.games import find, read_record
from cardtui.play.rounds import Rounds, Score

TWO_SEATS = find("shithead").rules({"players": 2})


def test_a_point_for_everyone_behind_and_a_count_of_who_was_last():
    rounds = Rounds(4, ((1, 2, 3), (2, 2, 1), (1, 1, 1)))
    assert rounds.scores(3) == [Score(1, 2, 1), Score(3, 2, 1), Score(2, 1, 1)]


def test_those_left_holding_cards_rank_by_how_few_they_hold():
    piles = {"hand1": "2S 3S", "hand2": "4S", "hand4": "5S 6S"}
    record = read_record({"game": "machiavelli", "start": {"piles": piles, "out": [3]}})
    assert record.rules.places(record.start) == {3: 1, 2: 2, 1: 3, 4: 3}


@pytest.mark.parametrize(
    "stored", [None, 3, {"total": 2}, {"total": 1, "earlier": [[1, 2]]}, {"total": 3, "earlier": [[1], "x"]}], ids=str
)
def test_a_stored_tally_that_cannot_be_makes_a_single_game(stored):
    assert Rounds.read(stored, TWO_SEATS) == Rounds()


def test_a_tally_reads_back():
    rounds = Rounds(3, ((2, 1),))
    assert Rounds.read(rounds.to_json(), TWO_SEATS) == rounds
