"""The daily deal and the daily puzzle: their day, their streak, the calendar, the par and the text to share."""

import os
import re
import shlex
import time
from datetime import UTC, date, datetime

import pytest

from cardtui.engine import Unreadable
from cardtui.games import find
from cardtui.play import daily
from tests.play.contexts import on_day

GOLF, KLONDIKE = find("golf"), find("klondike")
TODAY = "2027-03-10"


@pytest.fixture(autouse=True)
def today():
    with on_day(TODAY):
        yield


def solve(client):
    """Play the solver's line, as if the player had found it."""
    return client.play(*client.controller.game.coach(client.match.rules).solve(client.match.state).moves)


def lose(client):
    while not client.controller.over:
        client.play(next(iter(client.match.rules.legal_moves(client.match.state))))
    return client


def calendar_of(client, which=0):
    return client.do("calendar").prompt.read()[which]


@pytest.fixture
def in_los_angeles():
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set on this platform")
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(os.environ, "TZ", "PST8PDT,M3.2.0,M11.1.0")
        time.tzset()
        yield
    time.tzset()


def test_the_day_is_the_players_own(start, in_los_angeles):
    # These are Monday at 15:00 and Tuesday at 17:00 there, but two days apart in UTC.
    for moment in (datetime(2027, 1, 4, 23, tzinfo=UTC), datetime(2027, 1, 6, 1, tzinfo=UTC)):
        with on_day("2027-01-01") as clock:
            clock.now.side_effect = lambda zone=None, moment=moment: datetime.fromtimestamp(moment.timestamp(), zone)
            client = lose(start("golf", daily=True))
            days = daily.days_of(client.store, GOLF)
            client.leave()
    assert (days.done, days.streak) == ({"2027-01-04", "2027-01-05"}, 2)


def test_a_day_on_which_the_clocks_go_forward_is_an_hour_shorter(in_los_angeles):
    with on_day("2027-03-14 00:00"):
        assert daily.seconds_left_today() == 23 * 3600


def test_a_date_has_the_same_deal_on_any_day(start):
    with on_day("2027-03-01"):
        then = start("klondike", daily=True, home="then").match.deal
    assert start("klondike", daily=True, date="2027-03-01").match.deal == then


def test_it_uses_the_players_variant_and_says_which(start):
    client = start("klondike", daily=True, settings="[klondike]\ndraw = 3")
    assert client.match.deal == KLONDIKE.deal_of_the_day(KLONDIKE.rules({"draw": 3}), date(2027, 3, 10))
    assert client.caption == f"deal of {TODAY} · draw 3" and "Your rules: draw 3." in client.said
    assert "draw 1" in start("klondike", daily=True, home="other").caption


def test_catching_up_marks_the_day_but_mends_no_streak(start):
    with on_day("2027-03-08"):
        lose(start("golf", daily=True)).leave()
    solve(start("golf", daily=True, date="2027-03-09")).leave()
    calendar = calendar_of(lose(start("golf", daily=True)))
    assert [calendar.status(date(2027, 3, day)) for day in (7, 8, 9, 10)] == ["", "done", "won", "done"]
    assert calendar.totals == "3 done, 1 won. Streak 1 day, best 1."
    assert calendar.describe(date(2027, 3, 9)) == "Tue 9 Mar: won, on a later day."


def test_a_deal_that_was_begun_on_its_day_counts_for_that_day(start):
    with on_day("2027-03-09"):
        start("golf", daily=True).play("draw").leave()
    client = lose(start("golf", daily=True, date="2027-03-09"))
    assert daily.days_of(client.store, GOLF).streak == 1


def test_a_deal_that_was_only_looked_at_on_its_day_does_not(start):
    with on_day("2027-03-09"):
        start("golf", daily=True).leave()
    client = lose(start("golf", daily=True, date="2027-03-09"))
    assert daily.days_of(client.store, GOLF).streak == 0


def test_an_earlier_day_is_kept_beside_todays_and_a_second_one_is_asked_about(start):
    client = start("golf", daily=True).play("draw")
    form = client.do("calendar").prompt
    assert not client.run(form.play, "2027-03-01", False).play("draw", "draw").prompt
    assert calendar_of(client).begun == {TODAY, "2027-03-01"}
    assert len(client.do("daily").moves) == 1 and client.results("golf") == []
    assert "The deal of 2027-03-01 is unfinished" in client.run(form.play, "2027-03-02", False).asked
    assert "2027-03-02" in client.answer("Give it up").caption and client.results("golf") == [("lost", False)]


@pytest.mark.parametrize("name", ["kings", "zodiac", "klondike", "freecell", "spider", "yukon", "golf"])
def test_every_daily_patience_has_the_solvers_line_as_its_par(start, name):
    client = start(name, daily=True)
    line = client.controller.game.coach(client.match.rules).solve(client.match.state).moves
    assert line and client.controller.scorecard.parts == [f"par {len(line)}"] and not client.info.assisted


def test_the_par_is_saved_and_an_ordinary_game_has_none(start):
    client = start("golf", daily=True).play("draw")
    client.leave()
    assert start("golf", daily=True, wait_seconds=None).info.par == client.info.par > 0
    assert start("golf").info.par == 0


def test_the_text_to_share_has_the_date_the_par_a_picture_and_a_command_but_no_card(start):
    heading, result, command = solve(start("golf", daily=True)).controller.results.share_text().lines
    assert heading == f"Golf, daily deal of {TODAY} (no wrap)"
    assert re.fullmatch(r"▁[▁▂▃▄▅▆▇]{10}█ Won in \d+ moves, on par, [\d:]+", result)
    assert command == f"cardtui golf --daily --date {TODAY} --set wrap=false"


def test_a_loss_is_shared_with_the_par_and_its_picture_stays_low(start):
    client = lose(start("golf", daily=True))
    _, result, _ = client.controller.results.share_text().lines
    assert f"par {client.info.par}" in result and "Lost in" in result and "█" not in result


def test_the_command_deals_the_same_game_to_a_friend_with_other_settings(start):
    client = start("klondike", daily=True)
    words = shlex.split(client.controller.results.share_text().command)
    options = dict(word.split("=") for word in words if "=" in word)
    assert options == {"draw": "1", "passes": "unlimited"}
    friend = start("klondike", daily=True, options=options, home="friend", settings='[klondike]\npreset = "vegas"')
    assert friend.match.deal == client.match.deal


def test_the_daily_puzzle_has_its_own_days_and_a_par(start):
    client = solve(start("machiavelli", daily_puzzle=True))
    assert f"Solved in {client.info.par} moves, on par" in client.result
    assert "Daily puzzle: ✓ done today, streak 1 day" in client.result
    assert f"cardtui machiavelli --daily-puzzle --date {TODAY}" in client.result
    deals, puzzles = client.do("calendar").prompt.read()
    assert (deals.days.done, puzzles.won) == (set(), {TODAY})
    # The numbered puzzles go on from where the player was.
    assert client.do("new").info.puzzle == 1 and client.info.par


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2027-03-11", "has not come yet: today is 2027-03-10"),
        ("yesterday", "is no date"),
        ("2027-02-30", "is no date"),
        ("27-3-1", "too early"),
        ("9" * 30 + "-1-1", "is no date"),
    ],
)
def test_a_day_that_cannot_be_played_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Unreadable, match=cause):
        daily.parse_day(typed)


def test_a_date_needs_no_leading_zeros():
    assert daily.parse_day("2027-3-9") == "2027-03-09"


def test_a_day_that_has_begun_further_east_can_be_played(start):
    moment = datetime(2027, 3, 10, 12, tzinfo=UTC)
    with on_day(TODAY) as clock:
        clock.now.side_effect = lambda zone=UTC: moment.astimezone(zone)
        client = start("golf", daily=True, date=daily.parse_day("2027-03-11"))
        assert "deal of 2027-03-11" in client.caption and not client.info.late


def test_a_puzzle_solved_with_a_hint_is_shared_as_assisted(start):
    client = start("machiavelli", puzzle=1).do("hint")
    assert ", assisted: cardtui machiavelli --puzzle 1" in solve(client).result


@pytest.mark.parametrize(
    ("name", "variant"),
    [("spider", "1 suit"), ("shithead", "2 players"), ("machiavelli", "4 players"), ("golf", "no wrap"), ("kings", "")],
)
def test_the_usual_rules_have_a_name(name, variant):
    assert find(name).variant_name(find(name).rules().options) == variant
