"""These tests hold for every dialog, and for the pages at which a player waits, in windows of any size."""

import pytest
from textual import events
from textual.widgets import Static

from cardtui.games.scene import Box
from cardtui.ui.widgets.buttons import ButtonRow
from cardtui.ui.widgets.row_list import RowList
from cardtui.ui.window import TooSmall
from tests.ui.dialogs.openings import LONGEST_CHAT, OPENINGS

SIZES = [(60, 20), (200, 55), (50, 30), (80, 23)]


def words_in(player, region):
    rows = player.text.splitlines()[region.y : region.bottom]
    return " ".join(" ".join(row[region.x : region.right] for row in rows).split())


def hidden_words(player):
    screen = player.app.screen
    texts = [(each, str(each.content)) for each in screen.query(Static) if each.region]
    return {word for each, text in texts for word in text.split() if word not in words_in(player, each.region)}


def hidden_rows(player):
    screen = player.app.screen
    rows = [(each, row) for each in screen.query(RowList) for row in each.rows if row.can_be_chosen]
    texts = [(each, " ".join(text.split())) for each, row in rows for text in (row.text, row.note)]
    return {text for each, text in texts if text not in words_in(player, each.region)}


def faults_of(player):
    screen, faults = player.app.screen, []
    for widget in screen.query("*"):
        if isinstance(widget, TooSmall):
            faults.append("the window is too small")
        if widget.region and not (screen.region.contains_region(widget.region) or widget.parent.max_scroll_y):
            faults.append(f"{widget} is outside the window")
    if any("…" in words_in(player, widget.region) for widget in screen.children):
        faults.append("words are cut")
    for row in screen.query(ButtonRow):
        shown = player.within(Box(*row.region))
        faults += [f"{button.label} is hidden" for button in row.buttons if f" {button.label} " not in shown]
    hidden = hidden_words(player) | hidden_rows(player)
    # What has scrolled away must come into view by the arrows.
    for _ in range(40):
        if hidden:
            hidden &= hidden_words(player.press("down")) | hidden_rows(player)
    return faults + [f"{text} is out of reach" for text in hidden]


@pytest.mark.parametrize("name", OPENINGS)
def test_nothing_is_cut_or_out_of_reach_as_the_window_changes(start_app, name):
    player = OPENINGS[name](start_app, size=SIZES[0], wait_seconds=0.2)
    opened = player.rows
    assert player.call(player.app.refresh).wait(0.1).rows == opened, "the first frame left cells undrawn"
    assert faults_of(player) == [], f"\n{player.text}"
    for size in SIZES[1:]:
        assert faults_of(player.resize(*size).wait(0.1)) == [], f"\n{player.text}"


def test_only_a_dialogs_frame_and_what_has_changed_around_it_are_sent(start_app):
    player = start_app("kings", deal=4, size=(120, 40)).press("d H")
    player.app.sent = ""
    opened = player.press("n").rows
    assert "Kill the Kings" in player.header and "Kill the Kings" not in player.app.sent
    assert player.call(player.app.refresh).wait(1).rows == opened


def test_the_arrows_go_through_both_columns_and_the_chosen_row_stays_in_view(start_app):
    player = start_app().press("down down n up up")
    assert "► The lowest card leads" in player.text and player.find("Seats")[1] == player.find("House rules")[1]
    assert "► The lowest card leads" in player.resize(60, 20).wait(1).text and "Deal" in player.text
    assert "► Rounds in a match" in player.press("up " * 7).text
    assert "Seats" in player.press("home right").text and player.press("y").match.rules.seats == 3


def test_the_wheel_scrolls_the_fields_and_they_stay_still_under_the_pointer(start_app):
    player = start_app(size=(60, 20)).press("down down n")
    x, y = player.find("Players")
    player.send(events.MouseScrollDown(None, x, y, 0, 0, 0, False, False, False)).wait(1)
    x, y = player.find("Opponents")
    assert "Players" not in player.text and "► Opponents" in player.hover((x, y)).text.splitlines()[y]


def test_the_longest_line_of_chat_wraps_in_a_narrow_window(start_app):
    assert f"Maximilian: {LONGEST_CHAT}" in OPENINGS["waiting room"](start_app, size=(50, 30)).words
