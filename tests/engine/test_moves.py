import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtui.engine import Move, Unreadable, pack, parse_cards, parse_move

NAMES = st.sampled_from(["hand1", "pile", "meld12", "new", "zodiac24"])
CARDS = st.lists(st.sampled_from(pack()), max_size=5).map(tuple)
PIECES = ["draw", "swap", "hand1", "pile", ">", " ", "#", "2", "0", "²", "7H", "10♥", ",", "\x1b", "\n", "İ", "9" * 30]


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("  DRAW ", Move("draw")),
        ("swap 3h K♠", Move("swap", cards=parse_cards("3H KS"))),
        ("Drawn>King2", Move(source="drawn", target="king2")),
        ("hand1\t7H,  7S > pile", Move(source="hand1", cards=parse_cards("7H 7S"), target="pile")),
        ("down1 # 2 > pile", Move(source="down1", target="pile", place=2)),
    ],
)
def test_moves_as_people_type_them(text, move):
    assert parse_move(text) == move


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "write SOURCE > TARGET"),
        ("drwa", "draw, take, ready, end or swap"),
        ("draw 7H", "draw names no cards"),
        ("swap 7H", "swap names 2 cards"),
        ("> pile", "one pile before"),
        ("hand1 >", "one pile before"),
        ("hand1 > pile > deck", "one pile before"),
        ("down1 #0 > pile", "counted from 1"),
        ("down1 #1 7H > pile", "one number"),
        ("down1 #1 2 > pile", "one number"),
        ("hand1 7X > pile", '"7X" is not a card'),
    ],
)
def test_what_is_not_a_move(text, cause):
    with pytest.raises(Unreadable, match=cause):
        parse_move(text)


@given(
    st.builds(Move, st.just(""), NAMES, CARDS, NAMES, st.just(0))
    | st.builds(Move, st.just(""), NAMES, st.just(()), NAMES, st.integers(1, 99))
)
def test_a_move_reads_back(move):
    assert parse_move(str(move)) == move


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_is_a_move_or_gets_one_harmless_line(text):
    try:
        move = parse_move(text)
    except Unreadable as error:
        assert str(error).isprintable() and len(str(error)) < 600
    else:
        assert parse_move(str(move)) == move
