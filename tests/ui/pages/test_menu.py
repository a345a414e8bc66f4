import pytest

from cardtui.games import find
from tests.ui.table.positions import GAMES, KINGS_TO_WIN, SIZES, STILL, counted


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_each_game_has_a_picture_and_its_whole_line(sit, size):
    player = sit(size=size)
    player.shell.paint()
    tiles = sorted((zone.box for zone in player.shell.page.zones), key=lambda box: -box.h)[:4]
    for name, box in zip(GAMES, tiles, strict=True):
        game, tile = find(name), " ".join(player.within(box).replace("│", " ").replace("┃", " ").split())
        assert game.title in tile and game.blurb in tile and "♥" in tile


def test_it_shows_the_game_in_progress_and_the_record(sit):
    player = counted(sit, KINGS_TO_WIN).press("d 1 n d 5 q")
    assert "In progress, 2 moves" in player.text and "Won 1 of 1" in player.text
    assert len(player.click("Resume").moves) == 2


@pytest.mark.parametrize(("game", "arrows"), list(zip(GAMES, ["", "right", "down", "right down"], strict=True)))
def test_a_game_is_chosen_by_arrows_number_or_click_and_q_comes_back_to_it(sit, game, arrows):
    player, title = sit(settings=STILL), find(game).title
    assert title in player.press(f"{arrows} enter").header
    assert title in player.press("q enter").header
    assert title in player.press(f"q {GAMES.index(game) + 1}").header
    assert title in player.press("q").click(title).header


def test_quitting(sit):
    assert sit().press("q").host.left and sit().click("Quit").host.left
    assert not sit().press("escape").host.left


def test_a_double_click_on_a_game_makes_no_move_in_it(sit):
    for x in range(2, 38, 3):
        player = sit(home=f"home{x}").click((x, 6), times=2)
        assert "Kill the Kings" in player.header and not player.moves


def test_a_double_click_on_the_footers_menu_does_not_quit(sit):
    player = sit("kings")
    x, y = player.find("q menu")
    assert not player.click((x + 2, y), times=2).host.left
