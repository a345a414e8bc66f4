"""FreeCell's standard notation, typed line by line."""

from types import SimpleNamespace

import pytest

from cardtui import games
from cardtui.cli.plain.typed_move import typed_move
from cardtui.engine import Unreadable

GAME = games.find("freecell")
RULES = GAME.rules()
CHAIR = SimpleNamespace(rules=RULES, layout=GAME.layout(RULES), view=lambda: RULES.deal(1))


def typed(line):
    return str(typed_move(line, CHAIR, GAME.narrator(RULES)))


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("3a", "column3 2H > cell1"),
        ("7c", "column7 8C > cell3"),
        ("3-d", "column3 2H > cell4"),
        ("2h", "column3 2H > cell1"),
        ("3 of diamonds", "column6 3D > cell1"),
    ],
)
def test_a_word_is_notation_or_a_card_whichever_can_move(line, move):
    assert typed(line) == move


def test_a_word_that_could_be_either_is_asked_about():
    with pytest.raises(Unreadable, match="which do you mean: column3 2H > cell4, or the card 3♦"):
        typed("3d")
