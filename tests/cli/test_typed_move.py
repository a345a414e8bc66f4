"""Moves that are typed line by line: FreeCell's standard notation, and cards that have twins."""

from types import SimpleNamespace

import pytest

from cardtui import games
from cardtui.engine import Unreadable
from cardtui.plain.typed_move import MoveReader

GAME = games.find("freecell")
RULES = GAME.rules()
CHAIR = SimpleNamespace(rules=RULES, layout=GAME.layout(RULES), view=lambda: RULES.deal(1))


def typed(*lines):
    reader = MoveReader()
    moves = [reader.read(line, CHAIR, GAME.narrator(RULES)) for line in lines]
    return ", ".join(map(str, moves[-1]))


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("3a", "column3 2H > cell1"),
        ("3a 32", "column3 2H > cell1, column3 8D > column2"),
        ("7c", "column7 8C > cell3"),
        ("3-d", "column3 2H > cell4"),
        ("2h", "column3 2H > cell1"),
        ("3 of diamonds", "column6 3D > cell1"),
    ],
)
def test_a_word_is_notation_or_a_card_whichever_can_move(line, move):
    assert typed(line) == move


def test_a_word_that_could_be_either_is_asked_about():
    with pytest.raises(Unreadable, match="which do you mean: column3 2H > cell4, or a move of 3♦"):
        typed("3d")


def test_a_player_who_has_used_notation_is_not_asked():
    assert typed("3a", "3d") == "column3 2H > cell4"


def test_a_buried_card_in_spiders_first_column_does_not_hide_its_free_twin():
    piles = {"column1": "5S KS", "column2": "5S", "column3": "6S"}
    record = games.read_record({"game": "spider", "start": {"piles": piles}})
    game, rules = games.find("spider"), record.rules
    controller = SimpleNamespace(rules=rules, layout=game.layout(rules), view=lambda: rules.view(record.start, 1))
    assert [str(move) for move in MoveReader().read("5s to 6s", controller, game.narrator(rules))] == [
        "column2 5S > column3"
    ]
