"""Screens that are left open while the day changes."""

from cardtui.store.store import Store
from tests.play.contexts import on_day


def test_the_tick_goes_at_midnight_and_the_streak_a_day_later_even_after_a_sleep(start_app):
    with Store(start_app.folder / "home", timeout=60) as store:
        store.earn("daily kings", ["2027-03-01"])
        assert store.flush(60)
    with on_day("2027-03-01 23:59:40"):
        player = start_app(wait_seconds=1)
        assert player.text.count("✓") == 2
    with on_day("2027-03-02 00:00:00"):
        assert "✓" not in player.wait(20).text and "not done today, streak 1 day" in player.words
        assert "streak 1 day" in player.press("s enter").words
    with on_day("2027-03-03 08:00:00"):
        assert "streak 1 day" not in player.wait(60).words and "not done today" in player.words
        assert "streak" not in player.press("escape escape").words
