"""Input keeps its order across every kind of screen, and Ctrl+C gets through."""

import pytest
from textual.events import Key, MouseDown, MouseMove, MouseUp

from cardtui.engine import Match
from tests.ui.screens.pages import PAGES
from tests.ui.table.positions import KINGS_TO_WIN, resume_at

KEYS_ACROSS_SCREENS = {
    "dialogs": "1 d n escape 5 n down enter d ? tab pagedown escape c x 5 L q u",
    "settings": "o right down down down down right tab down right tab down enter g escape 3 r g",
    "palette": "1 : d r a w enter 5 ctrl+p u n d o enter : z z enter escape d",
    "puzzles": "p 1 2 backspace enter enter 0 q s up enter left tab down escape a right escape escape D left enter",
}


@pytest.mark.parametrize("screens", KEYS_ACROSS_SCREENS)
def test_a_burst_across_screens_does_what_slow_typing_does(start_app, screens, monkeypatch):
    monkeypatch.setattr(
        "cardtui.play.dealer.Dealer._unplayed_deal", lambda _, kind, previous: Match.dealt(kind.rules, 4)
    )
    slow = start_app(home="slow", settings="# mine").press(KEYS_ACROSS_SCREENS[screens])
    quick = start_app(home="quik", settings="# mine").burst(KEYS_ACROSS_SCREENS[screens])
    assert quick.moves == slow.moves and quick.text == slow.text
    assert quick.settings.path.read_text() == slow.settings.path.read_text()


def test_clicks_in_a_burst_land_on_the_screens_that_earlier_ones_open(start_app):
    slow, clicks = start_app("shithead", deal=4, home="slow"), []
    for words in ("n new", "Eights", "Players", "Deal", "? help", "Esc close", "q menu", "Settings", "Colours"):
        clicks.append(slow.find(words))
        slow.click(words)
    quick = start_app("shithead", deal=4, home="quik")
    for x, y in clicks:
        for kind in (MouseDown, MouseUp):
            quick.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
    kept = quick.wait(10).settings.path.read_text()
    assert "Settings" in quick.header and kept == slow.settings.path.read_text()
    assert all(line in kept for line in ("eights-skip = true", "players = 3", 'theme = "dark"'))


def test_of_many_pointer_positions_that_wait_only_the_last_is_drawn(start_app):
    player = start_app("kings", deal=4).press("d")
    player.drag(player.at("drawn"), (20, 12), release=False)
    drawn_at = []
    player.app.post_display_hook = lambda: drawn_at.append(player.presenter.pointer.at)
    for x in range(21, 61):
        player.app.post_message(MouseMove(None, x, 12, 0, 0, 1, False, False, False))
    player.wait(0)
    assert set(drawn_at) <= {(21, 12), (60, 12)} and player.find("6♠") == (60, 12)


def test_ctrl_c_waits_for_the_moves_typed_before_it_and_drops_those_after(start_app):
    player = resume_at(start_app, KINGS_TO_WIN).burst("d 1 ctrl+c u u")
    assert player.left and player.results("kings") == [("won", False)]


def test_ctrl_c_does_not_wait_long_for_keys_behind_a_bots_move_and_a_second_not_at_all(start_app):
    player = start_app("shithead", deal=4, wait_seconds=None).burst("r r r ctrl+c")
    assert player.background_jobs and not player.left
    assert player.wait(1.01, run_jobs=False).left
    assert start_app("shithead", deal=4, home="other", wait_seconds=None).burst("r r r ctrl+c ctrl+c").left


def test_ctrl_c_gets_past_a_screen_that_holds_every_key(start_app):
    player = start_app("machiavelli", puzzle=3, wait_seconds=None)
    assert "Making puzzle 3" in player.text
    assert player.burst("e ctrl+c").wait(1.01, run_jobs=False).left


@pytest.mark.parametrize(
    ("page", "size"),
    [
        *((page, (80, 24)) for page in ("statistics", "settings", "rules", "menu", "new game")),
        # These pages show more areas in a larger window.
        *((page, (120, 40)) for page in ("statistics", "menu")),
    ],
    ids=str,
)
def test_tab_goes_round_the_areas_of_a_page_and_shift_tab_goes_back(start_app, page, size):
    player = PAGES[page](start_app, size=size)

    def area():
        focused = player.app.focused
        return focused, getattr(focused, "chosen", None)

    first, screen = area(), player.app.screen
    assert player.press("tab").app.screen is screen and area() != first and player.app.focused.region
    assert player.press("shift+tab") and area() == first
    assert first in [player.press("tab") and area() for _ in range(3)]


@pytest.mark.parametrize(("page", "key"), [("zodiac", "right"), ("menu", "down"), ("rules", "down")])
def test_a_burst_of_cursor_keys_is_not_drawn_key_by_key(start_app, page, key):
    slow = PAGES[page](start_app, home="slow").press(f"{key} " * 21)
    quick, frames = PAGES[page](start_app, home="quik"), []
    quick.app.painter.paint = lambda frame, paint=quick.app.painter.paint: frames.append(frame) or paint(frame)
    assert quick.burst(f"{key} " * 21).text == slow.text and len(frames) < 10


def test_ctrl_c_straight_after_an_answer_does_not_cut_it_off(start_app):
    player = start_app("kings", deal=4).press("d n")
    assert player.burst("y ctrl+c").left and player.results("kings") == [("lost", False)]


def test_keys_that_still_wait_when_the_window_shrinks_are_not_lost(start_app):
    player = start_app("zodiac", deal=4)
    for key in "ddd":
        player.app.post_message(Key(key, key))
    assert player.resize(30, 8).press("d").resize(80, 24).moves == ["draw"] * 3
