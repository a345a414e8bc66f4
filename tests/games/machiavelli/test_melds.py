from itertools import combinations_with_replacement

import pytest

from cardtui.engine import pack, parse_card, parse_cards
from cardtui.games.machiavelli.melds import could_grow, in_order, is_meld, lacks, split_for

ACE_TO_ACE = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"


@pytest.mark.parametrize("text", ["7S 7H 7C", "AS AH AD AC", "AH 2H 3H", "QH KH AH", ACE_TO_ACE, ACE_TO_ACE[:-3]])
def test_a_meld_is_one_in_any_order_and_lies_in_its_own(text):
    cards = parse_cards(text)
    assert is_meld(cards[::-1])
    assert in_order(cards[::-1]) == cards
    assert not could_grow(cards)
    assert lacks(cards) == ""


def test_the_melds_of_three_are_the_52_sets_and_48_runs():
    assert sum(map(is_meld, combinations_with_replacement(pack(), 3))) == 13 * 4 + 4 * 12


@pytest.mark.parametrize(
    ("text", "clause", "grows"),
    [
        ("7H", "7♥ needs two more cards", True),
        ("8H 7H", "7♥ 8♥ needs a third card, 6♥ or 9♥", True),
        ("AH KH", "K♥ A♥ needs a third card, Q♥", True),
        ("AH 2H", "A♥ 2♥ needs a third card, 3♥", True),
        ("AH QH", "Q♥ A♥ needs a third card, K♥", True),
        ("7H 7S", "7♠ 7♥ needs a third card, 7♦ or 7♣", True),
        ("3H 4H 7H", "3♥ 4♥ 7♥ needs 5♥ and 6♥", True),
        ("3H 4H QH", "3♥ 4♥ Q♥ has 7 cards missing, from 5♥ to J♥", True),
        ("KH AH 2H", "A♥ 2♥ K♥ is no run: a run never passes through the ace", True),
        ("7H 7H 7S", "7♠ 7♥ 7♥ holds more than one 7♥", False),
        ("QH KH AH AH AH", "Q♥ K♥ ... A♥ A♥ holds more than one A♥", False),
        ("3H 4H 5H KC", "K♣ does not belong with 3♥ 4♥ 5♥", False),
        ("3H 9C", "3♥ 9♣ is neither of one rank nor of one suit", False),
    ],
)
def test_what_a_broken_pile_lacks(text, clause, grows):
    cards = parse_cards(text)
    assert (is_meld(cards), lacks(cards), could_grow(cards)) == (False, clause, grows)


def test_a_run_takes_one_ace_at_each_end_and_no_more():
    assert not is_meld(parse_cards(ACE_TO_ACE + " AS"))
    assert not is_meld(parse_cards("AS AS 2S 3S"))
    assert lacks(parse_cards("AS AS 2S 3S")) == "A♠ 2♠ 3♠ A♠ has 10 cards missing, from 4♠ to K♠"


@pytest.mark.parametrize(
    ("meld", "card", "tail"),
    [
        ("3H 4H 5H 6H 7H", "5H", "6H 7H"),
        ("TH JH QH KH AH", "QH", "KH AH"),
        ("3H 4H 5H 6H 7H", "4H", None),
        ("3H 4H 5H 6H 7H", "6H", None),
        ("3H 4H 5H 6H 7H", "5S", None),
        ("3H 4H 5H 6H 8H", "5H", None),
        (ACE_TO_ACE, "AS", None),
    ],
)
def test_a_twin_splits_a_run_only_into_two_melds(meld, card, tail):
    assert split_for(parse_cards(meld), parse_card(card)) == (tail and parse_cards(tail))
