"""FreeCell's standard notation, typed line by line."""

from types import SimpleNamespace

import pytest

from cardtui import games
from cardtui.cli.plain.typed_move import MoveReader
from cardtui.engine import Unreadable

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
