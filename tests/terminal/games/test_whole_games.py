"""Dealt games played from the first move to the end screen, at 80x24."""

import os

import pytest

from tests.terminal.driver import KEYS
from tests.terminal.games.hands import Keys, Mouse
from tests.terminal.games.lines import DEALS, play
from tests.terminal.games.seat import saved_match
from tests.terminal.waiting import exit_code, see, type_in

ENDING = "v review"


def play_to_the_end(player, hands, game):
    seat = hands.seat
    play(hands)
    see(seat.term, ENDING)
    ending = seat.term.text
    seat.quit()
    match = saved_match(player, game)
    assert match.outcome and match.moves == seat.match.moves
    assert " ".join(match.outcome.reason.split()[:3]) in ending
    assert ("You won" in ending) == (1 in match.outcome.winners)
    assert "assisted" not in ending
    if match.rules.seats == 1:
        assert match.outcome.winners == (1,)
    if game == "shithead":
        assert match.moves[0].action == "swap"
    return match


@pytest.mark.parametrize("game", DEALS)
def test_a_whole_game_by_keys_alone_and_again_in_one_write(sit, player, new_player, game):
    seat = sit(game)
    slowly = play_to_the_end(player, Keys(seat), game)
    assert "\x1b[<" not in seat.typed and "H" not in seat.typed

    # With the default settings: cards fly, and opponents take their time.
    hasty = new_player("hasty")
    hasty.settle("auto-home = false")
    term = hasty.launch(game, "--deal", str(DEALS[game]), ready="menu")
    burst = seat.typed.encode() + b"x" * (slowly.states[-2].turn != 1)
    assert os.write(term.fd, burst) == len(burst)
    see(term, ENDING)
    type_in(term, KEYS["ctrl+c"])
    assert exit_code(term) == 0
    assert saved_match(hasty, game).moves == slowly.moves


@pytest.mark.parametrize("game", DEALS)
def test_a_whole_game_by_mouse_alone(sit, player, game):
    seat = sit(game)
    play_to_the_end(player, Mouse(seat), game)
    assert all(report.startswith("[<") for report in seat.typed.split("\x1b")[1:])
