"""The review screen, and choosing and playing puzzles. What the coach marks is tested in tests/play."""

from cardtui.games import find
from tests.ui.table.positions import (
    KINGS_TO_WIN,
    NO_AUTO_HOME,
    TRAP,
    resume_at,
    with_moves,
)


def lose_zodiac(player):
    for move in ("zodiac4 > upH", "zodiac1 > upS"):
        player.by_keys(move)
    while not player.match.outcome:
        player.by_keys(player.match.rules.legal_moves(player.match.state)[0])
    return player


def test_a_finished_record_opens_in_the_review_and_steps_both_ways(start_app):
    player = start_app(**with_moves(KINGS_TO_WIN, "draw", "drawn > king1"))
    assert "review" in player.header and "move 0 of 2" in player.header and "9♠" not in player.text
    assert "You draw 9♠" in player.press("right").status
    assert "move 2 of 2" in player.press("right right").header
    assert "move 1 of 2" in player.click("back").header
    assert "move 0 of 2" in player.press("left left").header
    assert "move 2 of 2" in player.click((78, 1)).header
    assert "Statistics" in player.press("q").text


def test_the_review_opens_from_the_end_screen_and_goes_back_to_it(start_app):
    player = resume_at(start_app, KINGS_TO_WIN)
    assert "over" in player.press("v").status
    assert "move 2 of 2" in player.press("d 1").click("v review").header
    assert "You won" in player.press("left q").text and len(player.moves) == 2


def test_the_reviews_first_frame_says_that_the_coach_is_still_at_work(start_app):
    player = resume_at(start_app, KINGS_TO_WIN).press("d 1")
    player.wait_seconds = None
    assert "The coach is going over the game" in player.press("v").status
    assert "The coach has nothing to add" in player.wait(1).status


def test_the_review_marks_the_move_that_lost_shows_a_better_one_and_plays_on_after_a_warning(start_app):
    player = lose_zodiac(resume_at(start_app, TRAP, settings=NO_AUTO_HOME)).press("v up")
    assert "move 1 of" in player.header and "7♠" in player.status and "lost the game" in player.status
    assert "▲" in player.text.splitlines()[1]
    player.press("H")
    assert "7♠" in player.within(player.app.screen.shown.board.scene.top("downS").box)
    assert "assisted" in player.press("enter").words
    player.press("enter")
    assert player.moves == ["zodiac4 > upH", "zodiac1 > downS"] and "assisted" in player.header
    assert player.press("F").results("zodiac") == [("won", True)]


def test_the_end_screen_of_a_lost_zodiac_goes_back_to_the_last_winnable_position(start_app):
    player = lose_zodiac(resume_at(start_app, TRAP, settings=NO_AUTO_HOME)).click("W go back")
    assert player.moves == ["zodiac4 > upH"] and "assisted" in player.header


def test_stepping_does_not_wait_for_the_coach(start_app):
    player = start_app(**with_moves(KINGS_TO_WIN, "draw", "drawn > king1"), wait_seconds=None)
    assert "move 1 of 2" in player.press("right").header and player.background_jobs
    player.press("q").wait(5)
    assert player.idle


# Puzzles.


def solve(player):
    for move in find("machiavelli").coach(player.match.rules).solve(player.match.state).moves:
        player.by_mouse(move)
    return player


def test_a_puzzle_is_opened_from_the_menu_solved_and_remembered(start_app):
    player = start_app().click("Puzzles").press("enter")
    assert "puzzle 1" in player.header and "easy" in player.header and "Lay all" in player.status
    assert not any(words in player.text for words in ("North", "East", "West", "Reserve"))
    assert "Solved" in solve(player).text and "cardtui machiavelli --puzzle 1" in player.text
    assert " out" not in player.text + player.press("L").text
    assert "puzzle 2" in player.press("escape n").header and player.results("machiavelli") == []
    player.leave()
    player = start_app().click("Puzzles")
    assert "1 solved" in player.text and "✓ solved" in player.press("left").text
    assert "Puzzles solved: 1 easy" in player.press("escape s enter").text


def test_a_puzzle_is_chosen_by_grade(start_app):
    assert "puzzle 21, hard" in start_app().click("Puzzles").press("down down enter").header
    assert "puzzle 11, medium" in start_app(home="mouse").click("Puzzles").click("Medium").click("Play (").header


def test_a_puzzle_is_chosen_by_number(start_app):
    player = start_app().click("Puzzles").press("1 2 backspace 1 enter")
    assert "puzzle 11" in player.header and "medium" in player.header


def test_a_puzzle_cannot_be_ended_unsolved(start_table):
    player = start_table("machiavelli", puzzle=1).press("e")
    assert not player.moves and "Not solved" in player.status


def test_in_the_review_the_wheel_steps_and_the_help_opens(start_app):
    player = start_app(**with_moves(KINGS_TO_WIN, "draw", "drawn > king1"))
    for wheel, move in (("wheel-down", 1), ("wheel-down", 2), ("wheel-up", 1)):
        player.mouse(wheel, (40, 1), 0)
        assert f"move {move} of 2" in player.wait(1).header
    assert "Rules" in player.press("?").text and "move 1 of 2" in player.press("escape").header
