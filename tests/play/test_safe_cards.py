"""Safe cards go home by themselves, but not those that the player has just taken back."""

import json
from pathlib import Path

import pytest

from cardtui.games import find, read_record
from cardtui.games.layout import Play
from cardtui.play.table import Table
from tests.games.patience.positions import position, up_to

CARD_BACK = json.loads((Path(__file__).parents[1] / "data/faults/card-back.json").read_text())


def card_back():
    return Table(find("klondike"), read_record(CARD_BACK).replay()[0])


def sent_home(table, *moves):
    """Makes the moves as a player would, and returns the cards that went home unasked."""
    start = table.match.at
    for move in moves:
        assert table.play(1, Play((table.match.rules.parse(move),)), auto_home=True) is None
    return [entry.move.cards[0].code for entry in table.match.entries[start:] if entry.joined]


def test_a_card_taken_back_stays_down_and_costs_its_points_once():
    table = card_back()
    assert sent_home(table, "homeS > column1") == []
    assert table.match.state.top("column1").code == "5S" and table.match.state.score == 165


@pytest.mark.parametrize("then", [["draw", "draw"], ["homeH > column1", "draw"]], ids=["draws", "another card back"])
def test_it_stays_through_the_following_moves(then):
    assert sent_home(card_back(), "homeS > column1", *then) == []


def test_it_goes_home_again_once_it_has_served():
    table = card_back()
    assert sent_home(table, "homeS > column1", "homeH > column1", "column1 > homeH") == ["5S"]


def test_it_stays_when_moved_on_while_other_safe_cards_go():
    match = position("klondike", "6H", "6D", "KC|5C", **up_to("5", "S"), **up_to("4", "HDC"))
    table = Table(find("klondike"), match)
    assert sent_home(table, "homeS > column1") == ["5C"]
    assert sent_home(table, "column1 > column2") == []


def test_it_stays_in_a_game_that_is_resumed():
    record = CARD_BACK | {"moves": ["homeS > column1"]}
    assert sent_home(Table(find("klondike"), read_record(record).replay()[0]), "draw") == []
