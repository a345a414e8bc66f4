"""Tests of reading boards in the forms in which players paste them."""

import re
from pathlib import Path

import pytest

from cardtui.engine import Unreadable, parse_cards
from cardtui.engine.cards import codes, spell
from cardtui.games import find, read_board
from cardtui.games.freecell.rules import FreeCellRules

FAULTS = Path(__file__).parents[2] / "data/faults"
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


def sample(name):
    return (FAULTS / name).read_text(encoding="utf-8")


def numbered(label, first=1):
    return "".join(f"{label.format(number)}{line}\n" for number, line in enumerate(PLAIN.splitlines(), first))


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
        "1 2 3 4 5 6 7 8\n" + "\n\n".join(ROWS),
        PLAIN.replace("A", "1"),
        numbered("{}. "),
        numbered("{}\t"),
        numbered("Column {}: "),
        numbered("{}: ", first=0),
        "\n".join(reversed(numbered("{}) ").splitlines())),
        f"24\n{PLAIN}It took me 82 moves, and 2 days.",
    ],
)
def test_every_way_of_pasting_a_deal(text):
    record = read_board(text)
    assert record.rules.name == "freecell"
    assert (record.start, record.moves) == (DEAL, ())


@pytest.mark.parametrize(
    ("name", "game", "deal"),
    [
        ("numbered-columns.board", "freecell", 1),
        ("rows-with-colons.board", "freecell", 1),
        ("suit-first.board", "freecell", 1),
        ("golf.board", "golf", 4417),
        ("klondike.board", "klondike", 5120),
    ],
)
def test_a_sample_opens_as_its_deal(name, game, deal):
    record = read_board(sample(name))
    assert (record.rules.name, record.start) == (game, find(game).rules().deal(deal))


def test_face_down_cards_with_no_talon_are_yukon():
    deal, lines = find("yukon").rules().deal(9), []
    for number in range(1, 8):
        lines.append(
            " ".join(f"<{card.code}>" for card in deal[f"down{number}"]) + " " + codes(deal[f"column{number}"])
        )
    record = read_board("\n".join(lines))
    assert (record.rules.name, record.start) == ("yukon", deal)


def test_the_talon_before_its_arrow_is_the_waste():
    drawn = read_board(sample("klondike.board").replace("==> TH 5S", "TH 5S ==>")).start
    played, _ = read_board(sample("klondike.board") + "draw\ndraw\n").replay()
    assert codes(drawn["waste"]) == "TH 5S"
    assert drawn == played.state


def test_the_cards_that_a_golf_board_leaves_out_are_under_the_waste():
    start = read_board(sample("golf.board").replace("6S ", "")).start
    assert (codes(start["waste"]), len(start["stock"])) == ("6S KS", 15)


@pytest.mark.parametrize("empty", range(1, 8))
def test_a_blank_line_is_an_empty_column(empty):
    lines = sample("blank-column.board").splitlines()
    columns = [line for line in lines[2:] if line]
    columns.insert(empty, "")
    start = read_board("\n".join([*lines[:2], *columns, ""])).start
    assert [codes(start[name]) for name in RULES.piles.columns] == columns


@pytest.mark.parametrize(
    "moves",
    [
        "3a 32 7b 3c",
        "\n3A, 32\n7B\n3C\n",
        "Solution: 3a 32 7b 3c.",
        "1. 3a\n2. 32\n3. 7b 4. 3c",
        "3-a 3-2 7-b 3-c",
        "board.txt: FreeCell, after 0 moves\n3a 32 7b 3c\nIt can be won, in 82 single-card moves.",
        '"column3 > cell1",\ncolumn3 8D -> column2\n7b 3c',
    ],
)
def test_moves_under_a_board_are_played(moves):
    match, refused = read_board(PLAIN + moves).replay()
    assert (match.at, refused) == (4, None)
    assert [codes(match.state[name]) for name in RULES.piles.cells] == ["2H", "8C", "4S", ""]


def test_a_board_with_its_solution_wins():
    match, refused = read_board(sample("board-and-solution.txt")).replay()
    assert (match.at, refused, match.outcome.winners) == (82, None, (1,))


def test_a_line_of_moves_may_begin_with_a_number_and_look_like_cards():
    assert len(read_board(PLAIN + "13 2h 8h 3c").moves) == 4


def test_a_line_that_names_cards_which_are_home_is_moves():
    moves = read_board(sample("blank-column.board").lower() + "7h").moves
    assert [str(move) for move in moves] == ["column7 JD > homeD"]


def test_in_a_short_board_moves_that_look_like_cards_differ_from_columns_by_case():
    as_moves, as_a_column = (
        read_board("KS QS\nKH QH\n2h 2h"),
        read_board("FC: AH\nKS QS\nKH QH 4H 5H 6H 7H 8H 9H TH JH\n2H 3H"),
    )
    assert [str(move) for move in as_moves.moves] == ["column2 QH > homeH", "column2 KH > homeH"]
    assert (as_a_column.moves, codes(as_a_column.start["column3"])) == ((), "2H 3H")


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
    assert RULES.piles.columns.empty(start) == ["column2", "column6"]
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
        (sample("blank-column.board").replace("QC", "\nQC"), "line 4: it is not clear which blank lines"),
        ("FC: KS\n\nKH\nKD KC", "line 2: this blank line may or may not be an empty column"),
        (numbered("{}: ").replace("3:", "2:"), "line 3: column 2 is given twice"),
        (numbered("{}: ").replace("3:", ""), "line 3: this column has no number"),
        (numbered("{}: ").replace("8:", "9:"), "line 8: this would be column 9"),
        ("FC: 6H\n: " + "\n: ".join(ROWS).removesuffix(" 6H"), "line 2: this looks like rows of eight"),
        ("KS KH    KD KC\nQH QS    QC\nJS", "line 1: this looks like rows of eight"),
        (PLAIN + "3a 3x 7b", 'line 9: "3x" is not a move'),
        (PLAIN + "3a\n3x\n7b", 'line 10: "3x" is not a move'),
        (PLAIN + "3a xx", 'line 9: "xx" is not a move'),
        (PLAIN + "I tried 13 78 63 and got stuck", "line 9: this line has moves among other text"),
        (PLAIN + "1a (forced)", "line 9: this line has moves among other text"),
        (PLAIN + "13 # the only move", "line 9: this line has moves among other text"),
        (PLAIN + "1a frees the six", "line 9: this line has moves among other text"),
        (PLAIN + "1a2b3c", "line 9: these look like moves"),
        (PLAIN + "137863", "line 9: these look like moves"),
        (PLAIN + "1a/2b", "line 9: these look like moves"),
        (PLAIN + "1 a", "line 9: these look like moves"),
        (PLAIN + "6S to cell", "line 9: this is a move in words"),
        (sample("klondike.board") + "Move the AC home", "line 10: this is a move in words"),
        (PLAIN + "| 1 | column3 2H > cell1 |", "line 9: this line has moves among other text"),
        (PLAIN + "Move a card from stack 3 to the foundations", "line 9: these are fc-solve's moves in words"),
        ("13 78 63\n" + PLAIN, "line 1: moves belong under the board"),
        (PLAIN + "3a 32\nKS QH", "line 10: there is a column under the moves"),
        (sample("klondike.board") + "13 78 63", 'line 10: "13" is not a move'),
        (sample("klondike.board").replace("<7D> AC", "AC <7D>"), 'line 4: the face-down card "<7D>" lies on'),
        (sample("klondike.board").replace("TH ", ""), "TH is missing"),
        (re.sub(r"<(\w\w)>", r"\1", sample("klondike.board")), "write each face-down card like <7D>"),
        (MIDDLE + MIDDLE, "line 11: the foundations are given a second time"),
        ("FC: 6H\n" + "\n".join(ROWS).removesuffix(" 6H"), "line 2: this looks like rows of eight"),
    ],
)
def test_a_faulty_board_is_refused_in_one_line(text, message):
    with pytest.raises(Unreadable) as caught:
        read_board(text)
    assert message in str(caught.value)
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(
    "text",
    ["12 tries so far", "Ah well, thanks", "#1234", "Deal 1234", "1st attempt", "2026-12-31", "I need the 6S to move"],
)
def test_words_under_a_board_are_not_taken_for_moves(text):
    assert read_board(PLAIN + text).to_json() == read_board(PLAIN).to_json()
