"""What holds on every page."""

import pytest

from tests.ui.screens.pages import PAGES
from tests.ui.table.positions import NO_ANIMATION, kings


@pytest.mark.parametrize("size", [(79, 24), (80, 23), (30, 8)], ids=str)
def test_a_window_too_small_gives_the_size_needed_and_the_game_returns(start_app, size):
    player = start_app(**kings(reserve1="9S")).press("1")
    before = player.text
    assert "80x24" in player.resize(*size).text.replace("×", "x") and "K♣" not in player.text
    player.press("4").click((5, 5))
    assert player.resize(80, 24).text == before and not player.moves


def test_a_game_can_start_and_be_quit_in_a_window_too_small(start_app):
    player = start_app("machiavelli", deal=5, size=(1, 1))
    assert player.text and "your turn" in player.resize(80, 24).header
    assert player.resize(20, 5).press("ctrl+c").left


@pytest.mark.parametrize("page", PAGES)
def test_every_page_survives_a_resize_and_quits_on_ctrl_c(start_app, page):
    player = PAGES[page](start_app, settings=NO_ANIMATION)
    before = player.text
    for width, height in ((200, 55), (10, 3), (120, 40)):
        assert [len(line) for line in player.resize(width, height).text.splitlines()] == [width] * height
    assert player.resize(70, 20).words == "This window is too small. cardtui needs 80x24, and this is 70x20."
    assert player.resize(80, 24).text == before
    assert player.press("ctrl+c").left


@pytest.mark.parametrize("page", PAGES)
def test_no_page_shows_a_placeholder_or_cuts_a_sentence_short(start_app, page):
    text = PAGES[page](start_app, settings=NO_ANIMATION).text
    assert "{" not in text
    assert not [line for line in text.splitlines() if "…" in line and "settings.toml" not in line]


@pytest.mark.parametrize("page", PAGES)
def test_q_leads_back_to_the_menu_and_out(start_app, page):
    player = PAGES[page](start_app, settings=NO_ANIMATION)
    assert player.press("escape q q q q").left


def test_cards_grow_with_the_window_up_to_pips_and_distinct_courts(start_app):
    player = start_app(**kings(reserve1="9S", reserve2="JS", reserve3="QS"), settings=NO_ANIMATION)
    widths = [player.resize(*size).slot("reserve1").box.w for size in ((80, 24), (120, 40), (200, 55))]
    assert widths[0] < widths[1] <= widths[2]
    player.resize(120, 40)
    faces = [
        player.within(player.slot(pile).box).splitlines()[1:-1]
        for pile in ("reserve1", "reserve2", "reserve3", "king4")
    ]
    assert "".join(faces[0]).count("♠") == 9
    assert len({str(player.cells(player.slot(pile).box)[1:-1]) for pile in ("reserve2", "reserve3", "king4")}) == 3


def test_the_table_beneath_a_dialog_follows_the_window(start_app):
    player = start_app("kings", deal=4, settings=NO_ANIMATION).press("d n").resize(120, 40)
    behind = player.text.splitlines()
    assert "Start a new game" in player.text
    uncovered = player.press("escape").text.splitlines()
    assert behind[:10] == uncovered[:10] and behind[-10:] == uncovered[-10:]


def test_a_title_from_the_store_stays_text(start_app):
    player = start_app("kings", deal=4, settings=NO_ANIMATION)
    player.info.title = "\x1b[2J[b]"
    assert "\\x1b[2J[b]" in player.press("right").header
