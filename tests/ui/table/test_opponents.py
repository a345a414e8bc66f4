"""The opponents' pace, and input that comes before the player's turn or all at once."""

from itertools import islice
from random import Random

import pytest

from cardtui.play.bots import PACES
from tests.ui.table.positions import GAMES, SHITHEAD_TO_GO_OUT, machiavelli, shithead

PLAYING = shithead("4C 9H QS", pile="3S", hand2="7H 8H TS", deck="2S 2H 2D")


@pytest.mark.parametrize("pace", ["quick", "steady", "slow"])
def test_an_opponent_waits_as_long_as_the_setting_says(start_table, pace):
    player = start_table(**PLAYING, settings=f'pace = "{pace}"', wait_seconds=0).by_keys("hand1 4C > pile")
    player.wait(PACES[pace] - 0.01)
    assert len(player.moves) == 1 and "North" in player.header and "North" in player.status
    player.wait(0.02)
    assert len(player.moves) == 2 and "North plays 7♥" in player.status


def test_a_key_pressed_meanwhile_skips_the_wait_and_acts_on_the_players_turn(start_app):
    player = start_app(**PLAYING, wait_seconds=0).by_keys("hand1 4C > pile")
    clock = player.clock.now
    player.press("t")
    assert player.moves == ["hand1 4C > pile", "hand2 7H > pile", "take"] and player.clock.now == clock


def test_a_drag_made_meanwhile_is_played_on_the_players_turn(start_app):
    player = start_app(**machiavelli("8H 2S", "5H 6H 7H", reserve="KD KD"), wait_seconds=None).press("e")
    player.drag(player.at("hand1", "8H"), player.at("meld1")).wait(0)
    assert player.moves == ["end", "end", "hand1 8H > meld1"]


@pytest.mark.parametrize("thinker", ["opponent", "hint"])
def test_a_cursor_key_is_answered_while_someone_thinks(start_app, thinker):
    player = start_app(**PLAYING, wait_seconds=None)
    player.by_keys("hand1 4C > pile") if thinker == "opponent" else player.press("H")
    before = player.text
    moved = player.press("right").text
    assert player.background_jobs and moved.splitlines()[:-3] != before.splitlines()[:-3]
    assert player.press("left").text.splitlines()[:-3] == before.splitlines()[:-3]


def test_leaving_and_quitting_do_not_wait_for_a_bot_or_a_hint(start_app):
    player = start_app(**PLAYING, wait_seconds=None).by_keys("hand1 4C > pile")
    assert "Statistics" in player.press("q").text and player.background_jobs
    player.wait(10)
    assert start_app("shithead", deal=4, wait_seconds=None).press("r ctrl+c").left
    assert start_app(**PLAYING, wait_seconds=None).press("H ctrl+c").left


def test_leaving_does_not_wait_for_a_bot_after_a_cursor_key(start_app):
    player = start_app(**PLAYING, wait_seconds=None).by_keys("hand1 4C > pile").press("right ctrl+c")
    player.wait(1, run_jobs=False)
    assert player.left


def test_an_answer_for_a_position_that_has_been_left_is_dropped(start_app):
    player = start_app(**PLAYING, wait_seconds=None).by_keys("hand1 4C > pile")
    match = player.match
    player.press("q").wait(10)
    assert len(match.moves) == 1
    player.press("enter").wait(10)
    assert player.moves == ["hand1 4C > pile", "hand2 7H > pile"]


def test_opponents_do_not_play_on_behind_another_page(start_app):
    player = start_app(**SHITHEAD_TO_GO_OUT, wait_seconds=0).press("a L")
    player.wait(30)
    assert len(player.moves) == 1
    player.press("escape").wait(1)
    assert len(player.moves) == 2


def type_slowly(player, keys, most):
    """Press keys on a headless player until the game ends, and return those that were pressed."""
    pressed = []
    for key in islice(keys, most):
        if player.match.outcome:
            break
        pressed.append(key)
        player.press(key)
        if question := player.question:
            pressed.append("enter")
            player.answer(question.answers[question.chosen].label)
    return pressed


def burst(player, keys):
    player.burst(" ".join(keys)).wait(600)
    return player


OPTIONS = {
    "kings": {},
    "zodiac": {},
    "shithead": {"options": {"players": 3}, "level": "easy"},
    "machiavelli": {"options": {"players": 2, "hand": 3, "decks": 2, "finish": "first-wins"}},
}
SENSIBLE = {
    "kings": "d d enter enter enter 1 2 5",
    "zodiac": "f f f w 1 9 2 enter enter",
    "shithead": "1 1 1 enter enter enter a r g t",
    "machiavelli": "e 1 1 enter 0 m z z s",
}


@pytest.mark.parametrize("game", GAMES)
def test_any_keys_in_one_burst_give_the_same_game_as_typed_slowly(start_app, start_table, game):
    rng = Random(1)
    keys = [*SENSIBLE[game].split() * 3, "left", "right", "up", "down", "tab", "space", "a", "escape", "u", "U"]
    options = {"deal": 3, "settings": "winnable = false", **OPTIONS[game]}
    slow = start_table(game, home="slow", **options)
    pressed = type_slowly(slow, iter(lambda: rng.choice(keys), None), 170)
    quick = burst(start_app(game, home="quick", wait_seconds=None, **options), pressed)
    assert len(slow.moves) > 7 and quick.moves == slow.moves
    assert quick.cursor.spot == slow.cursor.spot


def sensible_keys(player):
    """Keys that play a game to its end: the first move that is offered, or else hints."""
    while True:
        view = player.match.view(1)
        if player.controller.is_spectating:
            yield "x"
        elif player.match.rules.name == "kings":
            yield next(iter(player.numbers.values())) if player.held else "d"
        elif player.match.rules.name != "shithead":
            yield "H"
        elif view.swapping:
            yield "r"
        else:
            yield from (next(iter(player.selection.numbered.values())), "enter") if player.numbers else "t"


@pytest.mark.parametrize("game", ["kings", "machiavelli"])
def test_a_whole_game_in_one_burst_is_the_same_as_typed_slowly(start_app, start_table, game):
    options = {"deal": 4, "settings": "winnable = false", **OPTIONS[game]}
    slow = start_table(game, home="slow", wait_seconds=100, **options)
    pressed = type_slowly(slow, sensible_keys(slow), 2000)
    quick = burst(start_app(game, home="quick", wait_seconds=None, **options), pressed)
    assert slow.match.outcome and quick.moves == slow.moves
    assert quick.results(game) == slow.results(game) != []
