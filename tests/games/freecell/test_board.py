"""Boards as players paste them."""

import pytest

from cardtui.engine import Unreadable, parse_cards
from cardtui.engine.cards import codes, spell
from cardtui.games.freecell.board import read_board
from cardtui.games.freecell.rules import FreeCellRules

RULES = FreeCellRules()
DEAL = RULES.deal(1)
COLUMNS = [DEAL[name] for name in RULES.piles.columns]
PLAIN = "".join(f"{codes(column)}\n" for column in COLUMNS)
ROWS = [codes(column[row] for column in COLUMNS if row < len(column)) for row in range(7)]
MIDDLE = """\
Foundations: H-T C-J D-9 S-0
Freecells:      KC      QC
: AS 2S 3S 4S 5S 6S 7S
:
: 8S 9S TS JS QS KS
: KH QH JH
: TD JD
:
: QD
: KD
"""


def each_line(before, after=""):
    return "".join(f"{before}{line}{after}\n" for line in PLAIN.splitlines())


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.lower(),
        PLAIN.replace("T", "10"),
        PLAIN.replace(" ", "\xa0"),
        PLAIN.replace(" ", " \t "),
        PLAIN.replace(" ", ", "),
        "\ufeff" + PLAIN,
        "\n".join(map(spell, COLUMNS)).replace("♥", "♥\ufe0f"),
        each_line(": "),
        each_line(":"),
        each_line("  ", " \n"),
        each_line("> > : "),
        f"```text\n{PLAIN}```\n",
        f"Stuck on this one, where does the 6S go?\n\n{PLAIN}\nThanks\n:)",
        f"Foundations: H-0 C-0 D-0 S-0\nFreecells:                \n{each_line(': ')}",
        f"founds:\nFC: - - - -\n{PLAIN}",
        "\n".join(ROWS),
    ],
)
def test_every_way_of_pasting_a_deal(text):
    record = read_board(text)
    assert record.rules.name == "freecell"
    assert record.start == DEAL


@pytest.mark.parametrize(
    "text",
    [
        MIDDLE,
        MIDDLE.replace("     KC      QC", "- kc - Q♣"),
        MIDDLE.replace("H-T C-J D-9 S-0", "h-10 JC ♦-9"),
        MIDDLE.partition("\n")[2],
    ],
)
def test_a_game_under_way_keeps_every_card_in_its_place(text):
    start = read_board(text).start
    assert [len(start[name]) for name in RULES.piles.foundations] == [0, 10, 9, 11]
    assert [codes(start[name]) for name in RULES.piles.cells] == ["", "KC", "", "QC"]
    assert RULES.piles.empty_columns(start) == ["column2", "column6"]
    assert start["column4"] == parse_cards("KH QH JH")


@pytest.mark.parametrize(
    "text",
    ["", "\n\n", "hello", "AS", ":\n:\n", "FC: Barcelona", "Put 7H on 8S\nand then 6C", f'{{"piles":\n{PLAIN}', "[1]"],
)
def test_other_text_is_no_board(text):
    assert read_board(text) is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN.replace("9S", "9X"), 'line 3: "9X" is not a card'),
        (PLAIN.replace("JD", "J\x1b"), r'line 1: "J\x1b" is not a card'),
        (PLAIN.replace(codes(COLUMNS[3]), "I forget"), 'line 4: "I" is not a card'),
        ("\n" + PLAIN.replace("9S", "JD"), "line 4: JD is there already, on line 2"),
        (PLAIN.replace("9S", "9H"), "line 3: 9H is on this line twice"),
        (PLAIN.replace(" 9S", ""), "lines 1 to 8: 9S is missing from the board"),
        ("Founds: H-0\n" + PLAIN.replace(" AS", ""), "AS is missing"),
        ("Founds: H-A\n" + PLAIN, "line 8: AH is home already, on line 1"),
        ("Founds: H-14\n" + PLAIN, 'line 1: "H-14" is not a foundation'),
        ("Founds: H-2 H-3\n" + PLAIN, "line 1: the hearts' foundation is given twice"),
        ("Founds:\nFC:\n", "AS, 2S, 3S, 4S and 48 more are missing"),
        (PLAIN.replace(" 7D TC", "\n7D TC"), "line 9: this would be column 9"),
        (MIDDLE.replace("QC", "QC KD QD JD"), "line 2: FreeCell has 4 cells, not 5"),
        (MIDDLE + MIDDLE, "line 11: the foundations are given a second time"),
        ("FC: 6H\n" + "\n".join(ROWS).removesuffix(" 6H"), "line 2: this looks like rows of eight"),
    ],
)
def test_a_faulty_board_is_refused_in_one_line(text, message):
    with pytest.raises(Unreadable) as caught:
        read_board(text)
    assert message in str(caught.value)
    assert str(caught.value).isprintable()
