"""The calendar of daily deals, by keys and by mouse."""

import pytest

from cardtui.store.store import Store
from tests.play.contexts import on_day


@pytest.fixture(autouse=True)
def today():
    with on_day("2027-03-10"):
        yield


def test_it_marks_the_days_and_stops_at_today(start_app):
    with Store(start_app.folder / "home", timeout=60) as store:
        store.earn("daily kings", ["2027-03-08", "2027-03-09"])
        assert store.flush(60)
    player = start_app().press("D")
    assert " 8○    9○  [10 ]" in player.text and "2 done, 0 won. Streak 2 days" in player.text
    assert "Today, Wed 10 Mar" in player.press("right down pagedown").text
    assert "Tue 9 Mar: done, but not won." in player.press("left").text


def test_keys_open_an_earlier_day(start_app):
    player = start_app().press("D pageup up l left enter")
    assert "deal of 2027-02-03" in player.header and "counts in no daily streak" in player.status
    assert "[10 ]" in player.press("d 5").command("calendar").text and " 3»" in player.press("pageup").text


def test_the_mouse_opens_an_earlier_days_puzzle(start_app):
    player = start_app().press("down down down").click("Daily").click("Puzzles (").click("PgUp")
    day = player.find(" 24 ")
    assert "Wed 24 Feb" in player.click(day).text
    assert "puzzle of 2027-02-24" in player.wait(1).click(day).header and "par " in player.header


def test_a_daily_deal_can_be_shared_at_its_dead_end(start_app):
    player = start_app("klondike", daily=True, date="2026-11-17", options={"draw": 3}, size=(60, 20))
    assert "once the game is over" in player.press("y").status
    player.burst("d " * 13 + "8 3 d d d 8 7 d 8 4")
    assert "No useful move is left" in player.status and "Your result" in player.press("y").text
    assert "--date 2026-11-17 \\" in player.text
    heading, result, command = player.app.clipboard.splitlines()
    assert heading == "Klondike, daily deal of 2026-11-17 (draw 3)" and "Lost in" in result and "--date" in command
