"""The result of a game on the screen: the panel after a win, and the summary that leaves the cards in sight."""

import shlex

import pytest

from cardtui.games import find
from cardtui.play.results import Figure, Result, SeatScores
from cardtui.play.sharing import ShareText
from cardtui.ui.table.result_text import details, scoreboard_blocks, share_rows, summary, width_of
from tests.ui.table.positions import KINGS_TO_LOSE, KINGS_TO_WIN, resume_at

COMMAND = "cardtui shithead --deal 831246 --set players=5 --set reverse=7 --set eights-skip=true --level hard,easy,hard"
SHARE = ShareText("Second of 5 in 132 moves, 10:05, assisted:", COMMAND)
NAMES = ("You", "Wolfgang-A", "李小龍", "East", "West")
WINDOWS = [(60, 20), (50, 30), (80, 23), (80, 24), (200, 55)]


def scoreboard(rounds):
    return [SeatScores(name, (seat,) * rounds, seat * rounds, seat == 0) for seat, name in enumerate(NAMES)]


def fullest(rounds):
    figures = [Figure("Time", "1:10:05", "9:59"), Figure("Moves", "132", "140", True), Figure("Streak", "0", "12")]
    reason = "This round: Wolfgang-A wins. West is the shithead, and could not play any of the cards that were left."
    earned, notes = find("shithead").achievements(), ["Came last: West 3 times, East twice."]
    return Result("Wolfgang-A wins the match", "bad", reason, figures, (), scoreboard(rounds), earned, notes, SHARE)


def text_of(rows):
    return "\n".join("".join(text for text, _ in row) for row in rows)


@pytest.mark.parametrize("rounds", [1, 3, 99])
def test_no_row_is_too_wide_and_the_command_shows_whole_or_not_at_all(rounds):
    result = fullest(rounds)
    for width in (44, 48, 58, 78, 118, 198):
        assert max(width_of(row) for paragraph in details(result, width) for row in paragraph) <= width
        for most in range(1, 14):
            shown = summary(result, width, most)
            assert len(shown.rows) <= most and max(map(width_of, shown.rows)) <= width
            text = text_of(shown.rows)
            assert result.headline in text
            assert ("cardtui" in text) == ("hard,easy,hard" in text) == shown.has_share_line


@pytest.mark.parametrize("width", [44, 58, 78, 198])
def test_a_command_on_several_rows_reads_in_a_shell_as_it_does_on_one(width):
    text = text_of(share_rows(SHARE, width))
    command = text[text.index("cardtui") :]
    assert all(line.startswith("--") for line in command.splitlines()[1:])
    assert "\n" not in command.replace("\\\n", "") and shlex.split(command.replace("\\\n", "")) == COMMAND.split()


def after_rounds(rounds):
    return Result("", "", "", (), (), scoreboard(rounds), (), (), None)


def test_the_scoreboard_has_a_column_for_each_round_however_many_there_are():
    (block,) = scoreboard_blocks(after_rounds(3), 44)
    assert text_of(block[:3]).splitlines() == [
        "Round       1  2  3  Total",
        "You         0  0  0      0",
        "Wolfgang-A  1  1  1      3",
    ]
    headings = " ".join(text_of(block[:1]) for block in scoreboard_blocks(after_rounds(99), 44))
    assert headings.replace("Round", "").split() == [*map(str, range(1, 100)), "Total"]


def test_a_win_opens_the_panel_and_neither_a_key_nor_a_message_covers_it(start_app):
    player = resume_at(start_app, KINGS_TO_WIN).press("d 1")
    for words in ("You won!", "All four kings are dead.", "Time Moves Streak", "★ Renegade Win a game."):
        assert words in player.words
    above_the_status = player.text.splitlines()[:-3]
    assert "The game is over." in player.press("enter").status
    assert player.text.splitlines()[:-3] == above_the_status
    assert "You won" not in player.press("u").text


@pytest.mark.parametrize("size", WINDOWS, ids=str)
def test_a_loss_leaves_every_card_in_sight_until_the_player_asks_for_the_panel(start_app, size):
    player = resume_at(start_app, KINGS_TO_LOSE, size=size).press("d")
    piles, before = {slot.pile for slot in player.board.scene.slots()}, player.text
    assert "You lost" in before and player.match.outcome.reason in player.words and player.unreadable(*piles) == []
    assert "Time Moves" in player.click("You lost").words
    assert player.click("Tab cards").text == before


def test_a_panel_that_is_too_long_scrolls(start_app):
    player = resume_at(start_app, KINGS_TO_WIN, size=(60, 20)).press("d 1")
    player.presenter.result = player.presenter.result._replace(notes=[f"Note {number}." for number in range(6)])
    assert "All four kings" in player.press("left").text and "Note 5." not in player.text
    assert "All four kings" not in player.press("pagedown").text and "Note 5." in player.text
    assert "All four kings" in player.press("up " * 10).text


def test_the_figures_are_large_in_a_large_window_except_in_ascii(start_app):
    for unicode in (True, False):
        player = resume_at(start_app, KINGS_TO_WIN, size=(120, 40), unicode=unicode, home=str(unicode)).press("d 1")
        assert ("0:10" in player.text) != unicode and "Moves" in player.text


def test_a_winning_move_is_drawn_although_the_achievements_are_slow_to_come(start_app):
    player = resume_at(start_app, KINGS_TO_WIN).press("d")
    player.wait_seconds = None
    player.press("1").wait(0.1, run_jobs=False)
    assert "4 of 4" in player.header and "You won!" not in player.text
    assert "You won!" in player.wait(0).text
