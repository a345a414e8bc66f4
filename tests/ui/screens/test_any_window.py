"""Each page shows all its words in any window, and can be worked there by the keys alone or by the mouse alone."""

import re
from itertools import combinations

import pytest
from textual import events
from textual.containers import ScrollableContainer

from cardtui.games.scene import Box
from cardtui.ui.widgets.buttons import ButtonRow
from tests.server.lobby.fake_server import FakeServer, table_options
from tests.ui.screens.history import play_a_lot
from tests.ui.screens.pages import PAGES

WINDOWS = ((80, 24), (60, 20), (50, 30), (80, 23), (200, 55))
DONE_BY_A_CLICK_IN_A_PANEL = re.compile(r"next_area|press|review")
"""These actions of the key bar are those of the tabs, the rows and the scroll bars."""


def panels(player):
    screen = player.app.screen
    return [panel for panel in screen.query("Body > *, .frame > RowList") if panel.region]


def words_in(player, panel):
    return set(re.findall(r"[A-Za-z]{3,}", player.within(Box(*panel.region))))


def read_everything(player):
    """Bring each tab to the front and page through each panel, with the mouse. Returns the words that showed."""
    screen, words = player.app.screen, set()
    for tab in (screen.tabs() if hasattr(screen, "tabs") else ()) or [None]:
        if tab:
            x, y, *_ = screen.front(screen.tabs()).region
            assert tab in panels(player.click((player.text.splitlines()[y].index(tab.name, x), y)))
        assert_in_place(player)
        for panel in panels(player):
            words |= words_in(player, panel)
            if isinstance(panel, ScrollableContainer) and panel.max_scroll_y:
                words |= page_through(player, panel)
    return words


def page_through(player, panel):
    """Drag the scroll bar's handle to the top, and click beneath it, or turn the wheel, until the end shows."""
    x, top, _, height = panel.vertical_scrollbar.region
    handle = top + int((panel.scroll_y + panel.size.height / 2) * height / panel.virtual_size.height)
    words = words_in(player.drag((x, handle), (x, 0)), panel)
    while (before := panel.scroll_y) < panel.max_scroll_y:
        words |= words_in(player.click((x, top + height - 1)), panel)
        if panel.scroll_y == before:
            words |= words_in(
                player.send(events.MouseScrollDown(None, x - 1, top, 0, 0, 0, False, False, False)).wait(1), panel
            )
        assert panel.scroll_y > before
    return words


def assert_in_place(player):
    screen = player.app.screen
    regions = [widget.region for widget in screen.query("Screen > *, Body > *").exclude("Body") if widget.region]
    assert all(screen.region.contains_region(region) for region in regions)
    assert not [line for line in player.text.splitlines() if "…" in line and "settings.toml" not in line]
    if key_bar := getattr(screen, "key_bar", None):
        assert not any(one.overlaps(other) for one, other in combinations(regions, 2))
        links = {
            button.action for row in screen.query(ButtonRow) for button in row.buttons if button.label in player.text
        }
        for key, label, action in (*key_bar.keys, *key_bar.last):
            assert f"{key} {label}" in player.text or action in links or DONE_BY_A_CLICK_IN_A_PANEL.match(action)


def assert_the_same_words_in_every_window(player):
    usual = read_everything(player)
    assert len(usual) > 5
    for window in WINDOWS[1:]:
        assert usual - read_everything(player.resize(*window)) == set(), window


@pytest.mark.parametrize("page", ["menu", "statistics", "achievements", "settings", "keys", "menu commands", "log"])
def test_a_page_with_a_full_history_fits_every_window(start_app, page):
    if page in ("menu", "statistics", "achievements"):
        play_a_lot(start_app.folder / "home")
    assert_the_same_words_in_every_window(PAGES[page](start_app))


def test_a_visitors_menu_fits_every_window(start_app, tmp_path):
    server = FakeServer(tmp_path / "tables")
    server.visit("Ann").open(table_options())
    player = start_app(visit=server.visit("Ben")).press("tab")
    assert "Take a seat" in player.text
    assert_the_same_words_in_every_window(player)


@pytest.mark.parametrize("window", [(60, 20), (50, 30)], ids=str)
def test_the_keys_lead_to_every_area_of_the_statistics_in_a_small_window(start_app, window):
    play_a_lot(start_app.folder / "home", "klondike")
    player = start_app(size=window).press("s")
    assert "Won 20 of 30" in player.text and "Won 20 of 30" in player.press("enter").text
    assert "Win rate in the last 5 games" in player.press("end").text
    assert "review" in player.press("tab end enter").header
    assert "Only unassisted wins" in player.press("q a end").text
    assert "No game has been" in player.press("escape right").text and "FreeCell" in player.header


def test_the_scroll_bar_can_be_dragged_without_choosing_a_row(start_app):
    player = start_app(size=(60, 20)).click("Settings").click("Keys").drag((59, 3), (30, 19))
    assert "Put every key back" in player.text and "Press the new key" not in player.text
    assert "► Cursor right" not in player.text and "► Cursor down" in player.press("down").text


def test_a_page_opens_in_one_frame_and_so_does_a_tab(start_app, monkeypatch):
    player, frames = start_app(), []
    paint = player.app.painter.paint
    monkeypatch.setattr(player.app.painter, "paint", lambda frame: frames.append(frame) or paint(frame))
    assert "Colours" in player.press("o").text and len(frames) == 1
    assert "Players" in player.press("tab").text and len(frames) == 2


def test_a_page_that_comes_first_has_its_styles_too(start_app):
    body = start_app(size=(200, 55)).app.screen.query_one("Body").region
    assert body.x > 10 and abs(body.x - (200 - body.right)) <= 1
