"""Games are played to the end screen at 80x24: Kill the Kings from the deal, and the others from near their ends.

`ui/table/test_whole_games.py` plays each of them whole, both by keys and by mouse.
"""

import os

import pytest

from tests.pictures.positions import recorded_match, save_match
from tests.terminal.driver import KEYS
from tests.terminal.games.input_methods import Keys, Mouse
from tests.terminal.games.running_game import saved_match
from tests.terminal.games.scripts import play
from tests.terminal.waiting import exit_code, see, type_in

ENDING = "v review"
STARTS = {"kings": 0, "zodiac": 334, "shithead": 102, "machiavelli": 323}
"""Each test takes over the game's recorded match after this many moves."""


def play_to_the_end(player, method, game):
    running = method.running
    play(method)
    see(running.term, ENDING)
    ending = running.term.text
    running.quit()
    match = saved_match(player, game)
    assert match.outcome and match.moves == running.match.moves
    assert " ".join(match.outcome.reason.split()[:3]) in ending
    assert ("You won" in ending) == (1 in match.outcome.winners)
    assert " assisted" not in ending
    if match.rules.seats == 1:
        assert match.outcome.winners == (1,)
    return match


@pytest.mark.parametrize("game", ["kings", "shithead"])
def test_a_game_is_finished_by_keys_alone_and_again_in_one_write(open_game, player, new_player, game):
    start = recorded_match(game, STARTS[game])
    running = open_game(game, start)
    typed_slowly = play_to_the_end(player, Keys(running), game)
    assert "\x1b[<" not in running.typed and "H" not in running.typed

    # This player has the default settings, so cards fly and opponents take their time.
    hasty = new_player("hasty")
    hasty.settle("auto-home = false")
    save_match(hasty.home, start)
    term = hasty.launch(game, ready="menu")
    skip_the_rest = "x" if typed_slowly.states[-2].turn != 1 else ""
    burst = (running.typed + skip_the_rest).encode()
    assert os.write(term.fd, burst) == len(burst)
    see(term, ENDING)
    type_in(term, KEYS["ctrl+c"])
    assert exit_code(term) == 0
    assert saved_match(hasty, game).moves == typed_slowly.moves


@pytest.mark.parametrize("game", ["zodiac", "machiavelli"])
def test_a_game_is_finished_by_mouse_alone(open_game, player, game):
    running = open_game(game, recorded_match(game, STARTS[game]))
    play_to_the_end(player, Mouse(running), game)
    assert all(report.startswith("[<") for report in running.typed.split("\x1b")[1:])
