import pytest

from cardtui.engine import KING, UNSEEN, Card, Colour, Suit, Unreadable, pack, parse_card, parse_cards
from cardtui.engine.cards import codes, spell, without


@pytest.mark.parametrize("text", ["TH", "10H", "th", "10♥", "T♡", " 10♥\ufe0f ", "♥10", "♥\ufe0fT", "H10"])
def test_every_spelling_of_a_card(text):
    assert parse_card(text) == Card(10, Suit.HEARTS)


@pytest.mark.parametrize("text", ["", "H", "0H", "11H", "HH", "KX", "??", "KHKS"])
def test_what_is_not_a_card(text):
    with pytest.raises(Unreadable, match="is not a card"):
        parse_card(text)


def test_an_ace_may_be_written_as_one():
    assert codes(parse_cards("1C ♦1 10C")) == "AC AD TC"


def test_every_card_reads_back_from_both_of_its_spellings():
    assert parse_cards(codes(pack())) == parse_cards(spell(pack())) == pack()


def test_the_pack_goes_by_suit_then_rank_with_twins_together():
    assert codes(pack(2)[:4]) == "AS AS 2S 2S"
    assert codes(pack()[12::13]) == "KS KH KD KC"
    assert len(set(pack(4))) == 52 and len(pack(4)) == 208


def test_colours():
    assert [Card(KING, suit).colour for suit in Suit] == [Colour.BLACK, Colour.RED, Colour.RED, Colour.BLACK]
    assert Colour.RED.other is Colour.BLACK


def test_an_unseen_card_has_no_name():
    assert str(UNSEEN) == UNSEEN.code == "??"


def test_without_takes_one_twin():
    assert codes(without(parse_cards("7H, 8H,7H"), parse_cards("7H"))) == "8H 7H"
