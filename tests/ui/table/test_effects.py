"""Each animation can be seen, is brief, never holds up input, and is turned off by one setting."""

import pytest

from tests.ui.table.positions import GAMES, KINGS_TO_WIN, kings, shithead

SCENES = {
    "a deal": ({"game": "kings", "deal": 4}, ""),
    "a move": (kings(reserve1="9S"), "1 4"),
    "a kill": (kings(reserve1="9S", king4="KS 9H 9D"), "1 4"),
    "a burn": (shithead("TS 4C", pile="7S"), "right a"),
}


def frames(player, seconds=2.5):
    seen = [player.text]
    for _ in range(int(seconds / 0.1)):
        player.wait(0.1)
        seen.append(player.text)
    return seen


@pytest.mark.parametrize("scene", SCENES)
def test_an_animation_is_brief_leaves_no_timer_and_is_turned_off_by_one_setting(start_app, scene):
    position, keys = SCENES[scene]
    still = start_app(**position, home="still", animation=True, settings="animation = false", wait_seconds=0).press(
        keys
    )
    assert still.idle and len(set(frames(still, 0.3))) == 1
    player = start_app(**position, animation=True, wait_seconds=0).press(keys)
    seen = frames(player)
    assert len(set(seen)) > (3 if scene in ("a kill", "a burn") else 2)
    assert player.idle and seen[-1] == still.text


def test_animation_is_off_by_default_over_ssh(start_app):
    assert start_app("kings", animation=True, wait_seconds=0, remote=True).press("d").idle


def test_keys_and_drags_act_at_once_while_cards_are_in_the_air(start_app):
    player = start_app("kings", deal=4, animation=True, wait_seconds=None)
    assert not player.idle
    assert len(player.press("d 5 d").moves) == 3 and not player.idle
    assert len(player.drag(player.at("drawn"), player.at("reserve2")).moves) == 4


def test_after_a_win_cards_bounce_and_leave_trails_and_then_the_table_is_as_without_animation(start_app):
    still = start_app(**KINGS_TO_WIN, home="still", wait_seconds=0).press("d 1")
    player = start_app(**KINGS_TO_WIN, animation=True, wait_seconds=0).press("d 1")
    corners = [player.wait(1).text.count("╭") for _ in range(2)]
    assert corners[0] < corners[1] and "Moves" not in player.text
    assert "Moves" in player.wait(1).text and not player.idle
    assert player.wait(9).idle and player.text == still.text


@pytest.mark.parametrize("how", ["tab", "click", "resize"])
def test_any_interruption_ends_the_bouncing_and_brings_up_the_result(start_app, how):
    player = start_app(**KINGS_TO_WIN, animation=True, wait_seconds=0).press("d 1").wait(1)
    assert "Tab result" in player.text and "Moves" not in player.text
    {
        "tab": lambda: player.press("tab"),
        "click": lambda: player.click((5, 5)),
        "resize": lambda: player.resize(60, 20),
    }[how]()
    assert "Time Moves" in player.wait(0.1).words and "Tab cards" in player.text and player.idle


def test_the_celebration_does_not_hold_up_the_end_screen(start_app):
    player = start_app(**KINGS_TO_WIN, animation=True, wait_seconds=0.3).press("d 1")
    assert "You won" in player.text and not player.idle
    assert "Statistics" in player.press("q").text and player.idle


@pytest.mark.parametrize("game", GAMES)
def test_an_idle_table_has_no_timer_running(start_app, game):
    player = start_app(game, deal=4, animation=True)
    for key in ["right", "r", "d", "e", "1", "?", "escape"]:
        assert player.press(key).idle
    assert player.hover(player.at(player.cursor.pile)).idle
