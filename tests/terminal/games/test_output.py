"""Tests of how many bytes the table sends, and of what a window that is too small shows."""

import pytest

from tests.pictures.positions import MID_GAME, recorded_match
from tests.terminal.games.input_methods import Keys
from tests.terminal.games.running_game import resize, saved_match
from tests.terminal.games.scripts import DEALS, play
from tests.terminal.waiting import see, type_in, until

ARROWS = ["right"] * 5 + ["down"] * 3 + ["left"] * 4 + ["up"] * 3 + ["right", "down", "left", "down", "right", "up"]


def wait_for_whole_screen(running):
    until(running.term, lambda: running.term.text == running.reference.text)


@pytest.mark.parametrize("game", DEALS)
def test_a_cursor_key_costs_at_most_500_bytes_and_an_idle_screen_none(open_game, game):
    # True colour has the longest codes.
    running = open_game(game, recorded_match(game, MID_GAME[game]), env={"COLORTERM": "truecolor"})
    play(Keys(running), count=2)
    wait_for_whole_screen(running)
    running.term.read()
    costs = []
    for arrow in ARROWS:
        before, place = len(running.term.output), running.selection.cursor.spot
        running.press(arrow)
        wait_for_whole_screen(running)
        running.term.read(quiet=0.01)
        costs.append((len(running.term.output) - before, arrow, place))
    running.term.read()
    # The wait is longer than a tick of any clock that counts seconds.
    assert running.term.read(quiet=1.1).size == 0
    assert sum(cost > 0 for cost, *_ in costs) >= 5
    assert max(costs)[0] <= 500, sorted(costs, reverse=True)[:6]


def test_a_small_window_names_the_size_needed_and_the_game_returns(open_game, player):
    running = open_game("kings")
    running.press("d")
    running.wait_for_table()
    for size in [(59, 24), (80, 19), (30, 5)]:
        resize(running.term, size)
        until(running.term, lambda: "60x20" in running.term.text and "Reserve" not in running.term.text)
        resize(running.term, (80, 24))
        running.wait_for_table()
    running.press("5")
    running.wait_for_table()
    running.quit()
    assert [str(move) for move in saved_match(player, "kings").moves] == ["draw", "drawn > reserve1"]


def test_a_game_begun_in_a_small_window_appears_when_it_grows(player):
    term = player.launch("zodiac", "--deal", "4", ready="60x20", size=(50, 20))
    resize(term, (120, 40))
    see(term, "(71)")
    until(term, lambda: "menu" in term.text.splitlines()[39])
    type_in(term, "9")
    see(term, "Holding")
