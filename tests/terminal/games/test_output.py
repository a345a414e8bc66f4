"""What the table costs a slow link, and what a small window shows."""

import pytest

from tests.terminal.games.hands import Keys
from tests.terminal.games.lines import DEALS, play
from tests.terminal.games.seat import saved_match
from tests.terminal.waiting import see, type_in, until

ARROWS = ["right"] * 5 + ["down"] * 3 + ["left"] * 4 + ["up"] * 3 + ["right", "down", "left", "down", "right", "up"]


def whole_screen(seat):
    until(seat.term, lambda: seat.term.text == seat.twin.text)


@pytest.mark.parametrize("game", DEALS)
def test_a_cursor_key_costs_at_most_500_bytes_and_an_idle_screen_none(sit, game):
    # True colour has the longest codes.
    seat = sit(game, env={"COLORTERM": "truecolor"})
    play(Keys(seat), until=lambda: seat.match.at >= 24)
    whole_screen(seat)
    seat.term.read()
    costs = []
    for arrow in ARROWS:
        before, place = len(seat.term.output), seat.selection.cursor.spot
        seat.press(arrow)
        whole_screen(seat)
        seat.term.read(quiet=0.01)
        costs.append((len(seat.term.output) - before, arrow, place))
    seat.term.read()
    # Longer than a tick of any clock that counts seconds.
    assert seat.term.read(quiet=1.1).size == 0
    assert sum(cost > 0 for cost, *_ in costs) >= 5
    assert max(costs)[0] <= 500, sorted(costs, reverse=True)[:6]


@pytest.mark.parametrize("size", [(79, 24), (80, 23), (30, 5)], ids=str)
def test_a_small_window_names_the_size_needed_and_the_game_returns(sit, player, size):
    seat = sit("kings")
    seat.press("d")
    seat.look()
    seat.term.resize(size)
    see(seat.term, "80x24")
    assert "Reserve" not in seat.term.text
    seat.term.resize((80, 24))
    seat.look()
    seat.press("5")
    seat.look()
    seat.quit()
    assert [str(move) for move in saved_match(player, "kings").moves] == ["draw", "drawn > reserve1"]


def test_a_game_begun_in_a_small_window_appears_when_it_grows(player):
    term = player.launch("zodiac", "--deal", "4", ready="80x24", size=(60, 20))
    term.resize((120, 40))
    see(term, "Stock 71")
    until(term, lambda: "menu" in term.text.splitlines()[39])
    type_in(term, "9")
    see(term, "Holding")
