"""The last moves of a win are played in the real program. `ui/table/test_whole_games.py` wins every classic."""

import pytest

from cardtui import games
from cardtui.games.layout import Offer
from cardtui.games.patience.keys import PileKeys
from tests.games.patience.positions import won_match
from tests.terminal.games.input_methods import Mouse
from tests.terminal.games.running_game import saved_match
from tests.terminal.waiting import see

LAST_MOVES = 5


def by_keys(running, move):
    """Press the source's key and the target's. If a menu asks how many cards to move, choose the right row."""
    keys, at = PileKeys(running.match.rules.piles).of, running.match.at
    if move.action:
        running.press("d")
        return
    running.press(keys[move.source])
    while running.match.at == at and running.selection.held[0].pile != move.source:
        running.press(keys[move.source])  # Each press goes on to the next foundation.
    if running.match.at == at:
        reply = running.presenter.layout.gestures.drop(
            running.selection.view, running.selection.held, running.board.scene.top(move.target)
        )
        running.press(keys[move.target])
        if isinstance(reply, Offer):
            running.press("down " * [play.moves for _, play in reply.choices].index((move,)) + "enter")


def nearly_won(name):
    """Return a match and the last moves that the player must make in it, after which it is won or finishes itself."""
    won = won_match(name)
    match, layout = won.up_to(0), games.find(name).layout(won.rules)
    for move in won.moves:
        assert match.play(move) is None
        if layout.finishes_itself(match.view()) and layout.finishing_moves(match.view()):
            break
    last_moves = match.moves[-LAST_MOVES:]
    match.go_to(match.at - LAST_MOVES)
    return match, last_moves


def win(player, running, moves, make):
    match = running.match
    for number, move in enumerate(moves, match.at):
        make(running, move)
        assert match.moves[number] == move, running.reference.text
    running.wait_for_table()
    see(running.term, "You won!")
    assert " assisted" not in running.term.text
    running.quit()
    saved = saved_match(player, match.rules.name)
    assert saved.outcome.winners == (1,) and saved.moves == match.moves


@pytest.mark.parametrize("game", ["freecell", "spider"])
def test_a_win_by_keys_alone(open_game, player, game):
    match, moves = nearly_won(game)
    running = open_game(game, match, settings="winnable = false\n")
    win(player, running, moves, by_keys)
    assert "\x1b[<" not in running.typed and not set("HP") & set(running.typed)


def test_a_win_at_klondike_by_mouse_alone(open_game, player):
    match, moves = nearly_won("klondike")
    running = open_game("klondike", match)
    win(player, running, moves, lambda running, move: Mouse(running).make(move))
    assert all(report.startswith("[<") for report in running.typed.split("\x1b")[1:])
