import json
import re
from pathlib import Path

import pytest

from cardtui import games
from tests.cli.samples import KINGS, NEARLY_WON, WINNING

REFUSED = {"move": 2, "reason": "This game has no move called take."}


def test_replay_prints_a_position_that_serves_as_a_start(cardtui, file):
    ran = cardtui("replay", file(KINGS, moves=["draw", "drawn > king1"]), "--json")
    [line] = ran.lines
    assert (ran.status, ran.err, list(line)) == (0, "", ["position", "outcome", "refused"])
    assert (line["position"]["piles"]["king1"], line["position"]["turn"]) == ("KC QC TH", 1)
    assert line["outcome"] is line["refused"] is None
    assert cardtui("replay", file(KINGS, start=line["position"]), "--json").lines == [line]


def test_replay_of_a_finished_game(cardtui, file):
    [line] = cardtui("replay", file(NEARLY_WON, moves=WINNING), "--json").lines
    assert line["outcome"].pop("reason")
    assert line["outcome"] == {"winners": [1], "losers": []}


def test_replay_of_an_illegal_move_gives_the_position_before_it(cardtui, file):
    ran = cardtui("replay", file(KINGS, moves=["draw", "take", "drawn > king1"]), "--json")
    [line] = ran.lines
    assert (ran.status, line["refused"], line["position"]["piles"]["drawn"]) == (1, REFUSED, "TH")


def test_a_bad_file_does_not_stop_the_others_and_the_worst_status_stands(cardtui, file):
    good, illegal = file(KINGS, "good"), file(KINGS, "illegal", moves=["draw", "take"])
    assert cardtui("replay", illegal, good, "--json").status == 1
    ran = cardtui("replay", good, "missing", illegal, "--json")
    assert (ran.status, [line["refused"] for line in ran.lines]) == (2, [None, REFUSED])
    assert ran.err == "cardtui: missing: no such file or directory\n"


@pytest.mark.parametrize("command", ["replay", "hint", "solve", "open"])
def test_an_unreadable_file(cardtui, file, command):
    assert cardtui(command, file(KINGS, moves=["drawn"])).complaint.startswith("game.json: moves: move 1: ")


@pytest.mark.parametrize("name", games.names())
def test_a_hint_is_the_coach_s_and_can_be_played(cardtui, file, name):
    record = {"game": name, "deal": 4}
    match, _ = games.read_record(record).replay()
    advice = games.find(name).coach(match.rules).hint(match.view(), match.rng())
    [line] = cardtui("hint", file(record), "--json").lines
    assert line == {"moves": [str(move) for move in advice.moves], "reason": advice.reason}
    assert cardtui("replay", file(record, moves=line["moves"])).status == 0


def test_solve_prints_a_line_that_wins(cardtui, file):
    record = {"game": "zodiac", "deal": 1}
    [line] = cardtui("solve", file(record), "--json").lines
    assert (list(line), line["winnable"]) == (["winnable", "moves"], True)
    [end] = cardtui("replay", file(record, moves=line["moves"]), "--json").lines
    assert end["outcome"]["winners"] == [1]


@pytest.mark.parametrize(
    ("hand", "sentence"), [("7H 8H 9H", "You can go out"), ("7H 8H 9H KS", "You cannot go out this turn")]
)
def test_solve_tells_people_whether_a_hand_can_be_emptied(cardtui, file, hand, sentence):
    start = {"piles": {"hand1": hand, "hand2": "2C"}}
    out = cardtui("solve", file({"game": "machiavelli", "options": {"players": 2}, "start": start})).out
    assert sentence in out and "hand1 7H 8H 9H > new" in out


def test_hint_and_solve_after_the_end(cardtui, file):
    name = file(NEARLY_WON, moves=WINNING)
    [advice] = cardtui("hint", name, "--json").lines
    assert advice["moves"] == [] and advice["reason"].startswith("The game is over.")
    assert cardtui("solve", name, "--json") == (0, '{"winnable": true, "moves": []}\n', "")


def test_hint_and_solve_after_an_illegal_move(cardtui, file):
    name = file(KINGS, moves=["draw", "take"])
    hint, solve = (cardtui(command, name, "--json") for command in ("hint", "solve"))
    assert (hint.status, solve.status) == (1, 1)
    assert hint.lines == [{"moves": [], "reason": f"Move 2 is refused: {REFUSED['reason']}", "refused": REFUSED}]
    assert solve.lines == [{"winnable": None, "moves": [], "refused": REFUSED}]


def test_replay_for_people(cardtui, file):
    out = cardtui("replay", file(KINGS, deal=7, moves=["draw", "take"])).out
    assert out.startswith("game.json: Kill the Kings, deal 7, after 1 move\n")
    assert "king1  K♣ Q♣" in out and "move 2 (take) is refused" in out


BOARD = """Here is the one that I am stuck on:
Foundations: H-0 C-A D-0 S-A
Freecells: 3D 2C - -
: JD KD 2S 4C 3S 6D 6S
: 2D KC KS 5C TD 8S 9C
: 9H 9S 9D TS 4S 8D 2H
: JC 5S QD QH TH QS 6H
: 5D AD JS 4H 8H 6C
: 7H QC
: 7C KH AH 4D JH 8C
: 5H 3H 3C 7S 7D TC
"""


@pytest.fixture
def board(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(BOARD.replace("\n", "\r\n"), encoding="utf-16")
    return path


def test_a_pasted_freecell_board_opens_and_solves(cardtui, process, board):
    [answer] = cardtui("solve", board, "--json").lines
    assert answer["winnable"] and cardtui("replay", board, "--json").lines[0]["position"]["piles"]["cell2"] == "2C"
    typed = "\n".join(answer["moves"]).encode()
    assert "You won." in process("open", str(board), "--plain", stdin=typed).out


def test_a_freecell_win_in_standard_notation(cardtui, board):
    [answer] = cardtui("solve", board, "--notation", "--json").lines
    assert all(re.fullmatch("[1-8a-d][1-8a-dh]", move) for move in answer["notation"])
    assert sum(move.endswith("h") for move in answer["notation"]) == 50
    assert " ".join(answer["notation"][:10]) in cardtui("solve", board, "--notation").out


def test_other_games_have_no_notation(cardtui, file):
    complaint = cardtui("solve", file({"game": "golf", "deal": 1}), "--notation").complaint
    assert complaint.endswith("--notation: Golf has no standard notation")


def test_a_program_that_plays_one_move_of_each_hint_does_not_circle(cardtui, file):
    record = json.loads((Path(__file__).parents[1] / "data/faults/hints-circle.json").read_text())
    for _ in range(50):
        record["moves"].append(cardtui("hint", file(record), "--json").lines[0]["moves"][0])
    match, refused = games.read_record(record).replay()
    assert refused is None
    assert len({tuple(state.piles.items()) for state in match.states[-51:]}) == 51
