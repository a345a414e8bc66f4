"""The classic patiences, won in the real program at 80x24."""

import pytest

from cardtui import games
from cardtui.games.layout import Offer
from cardtui.games.patience.gestures import keys_of
from tests.games.patience.positions import CLASSICS
from tests.terminal.games.hands import Mouse
from tests.terminal.games.seat import saved_match
from tests.terminal.waiting import see

RECORDS = {"klondike": {"deal": 3, "options": {"draw": 3}}, "golf": {"deal": 1, "options": {"wrap": True}}}


def by_keys(seat, move):
    """The key of the source and that of the target; and where the length is asked for, its row."""
    keys, at = keys_of(seat.match.rules.piles), seat.match.at
    if move.action:
        seat.press("d")
        return
    seat.press(keys[move.source])
    while seat.match.at == at and seat.selection.held[0].pile != move.source:
        seat.press(keys[move.source])  # On to the next foundation.
    if seat.match.at == at:
        reply = seat.presenter.layout.gestures.drop(
            seat.selection.view, seat.selection.held, seat.board.scene.top(move.target)
        )
        seat.press(keys[move.target])
        if isinstance(reply, Offer):
            seat.press("down " * [play.moves for _, play in reply.choices].index((move,)) + "enter")


def win(player, seat, make):
    match = seat.match
    for number, move in enumerate(games.find(match.rules.name).coach(match.rules).solve(match.state).moves):
        if match.outcome:
            break  # It has finished itself.
        make(seat, move)
        assert match.moves[number] == move, seat.twin.text
        if number % 20 == 0:
            seat.look()
    see(seat.term, "You won!")
    assert "assisted" not in seat.term.text
    seat.quit()
    saved = saved_match(player, match.rules.name)
    assert saved.outcome.winners == (1,) and saved.moves == match.moves


@pytest.mark.parametrize("game", CLASSICS)
def test_a_win_by_keys_alone(sit, player, game):
    seat = sit(game, record=RECORDS.get(game, {"deal": 1}), settings="winnable = false\n")
    win(player, seat, by_keys)
    assert "\x1b[<" not in seat.typed and not set("HP") & set(seat.typed)


def test_a_win_at_klondike_by_mouse_alone(sit, player):
    seat = sit("klondike", record=RECORDS["klondike"])
    win(player, seat, lambda seat, move: Mouse(seat).make(move))
    assert all(report.startswith("[<") for report in seat.typed.split("\x1b")[1:])
