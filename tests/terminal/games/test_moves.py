"""A refusal's reason, and a Machiavelli turn that rebuilds the table."""

import pytest

from cardtui.engine import parse_cards
from tests.terminal.games.hands import Keys, Mouse
from tests.terminal.games.lines import SPLIT_AND_BORROW, TABLE_TO_REBUILD
from tests.terminal.games.seat import saved_match

either_way = pytest.mark.parametrize("hands", [Keys, Mouse])


@either_way
def test_a_refusal_names_the_cards_and_the_rule(sit, player, hands):
    seat = sit("kings")
    hands = hands(seat)
    hands.make(seat.match.rules.parse("draw"))
    seat.told("7♠")
    hands.carry([], seat.board.showing("", parse_cards("KC"))[0])
    seat.told("7♠ is black but not a club")
    seat.quit()
    assert [str(move) for move in saved_match(player, "kings").moves] == ["draw"]


@either_way
def test_a_turn_that_splits_one_meld_and_borrows_from_another(sit, player, hands):
    seat = sit("machiavelli", record=TABLE_TO_REBUILD)
    hands = hands(seat)
    split, *rest = map(seat.match.rules.parse, SPLIT_AND_BORROW)
    hands.make(split)
    hands.command("end")
    seat.told("cannot end", "6♥ 7♥")
    for move in rest:
        hands.make(move)
        seat.look()
    seat.quit()

    ended = saved_match(player, "machiavelli").states[len(SPLIT_AND_BORROW)]
    melds = ["3H 4H 5H", "5H 6H 7H", "9C TC JC", "QS QD QC"]
    assert sorted(map(sorted, ended.melds.values())) == sorted(sorted(parse_cards(meld)) for meld in melds)
    assert (ended.turn, ended["hand1"]) == (2, parse_cards("2C"))
