"""The statistics, the past games and the achievements."""

import time
import tomllib

import pytest

from cardtui.games import add_own, define, find
from cardtui.games.patience_files import SHIPPED
from cardtui.store.store import Store
from tests.store.games import fill, game
from tests.ui.table.positions import KINGS_TO_LOSE, KINGS_TO_WIN, resume_at, shithead


@pytest.fixture
def statistics_after(start_app, start_table):
    """Plays games, each a position and its keys, and then opens the statistics."""

    def statistics_after(*games):
        for position, keys in games:
            # The clock runs from the first move.
            first, _, rest = keys.partition(" ")
            resume_at(start_table, position, wait_seconds=0).press(first).wait(30).press(rest).leave()
        return start_app().click("Statistics")

    return statistics_after


def row(player, name):
    """The figures in the row of a table that has this name."""
    line = next(line for line in player.text.splitlines() if line.lstrip(" │►").startswith(f"{name}  "))
    return line.partition(name)[2].split()


WIN, LOSS, HELPED = (KINGS_TO_WIN, "d 1"), (KINGS_TO_LOSE, "d"), (KINGS_TO_WIN, "d H H")


def test_the_overview_has_a_row_for_each_game_which_opens_its_page(statistics_after):
    player = statistics_after(HELPED, WIN, LOSS, WIN)
    assert "Won 3 of 4 games, 2 of them unassisted." in player.text
    assert row(player, "Kill the Kings")[:5] == ["4", "3", "75%", "1", "2"] and "W W L W" in player.text
    assert row(player, "Golf") == ["-", "-", "-", "-", "-", "0", "of", "5"]
    assert "Statistics · Golf" in player.click("Golf").header


def test_a_long_name_in_the_overview_pushes_no_figure_out_of_a_narrow_window(start_app):
    rules = tomllib.loads((SHIPPED / "bakers.toml").read_text(encoding="utf-8"))
    add_own(define("mine", rules | {"title": "A patience whose name goes on and on"}))
    player = start_app(size=(50, 30)).press("s end")
    assert row(player, "Canfield") == ["-", "-", "-"]
    assert "A patience whose name goes - - - on and on" in player.words


def test_the_figures_lead_with_all_wins(statistics_after):
    player = statistics_after(HELPED, WIN, WIN, LOSS, WIN).press("enter")
    assert "Won 4 of 5 games (80%). 3 unassisted wins." in player.text and "W W W L W" in player.text
    assert row(player, "All games") == ["5", "4", "80%", "1", "3", "0:30", "2"]
    assert row(player, "Unassisted") == ["4", "3", "75%", "1", "2", "0:30", "2"]


def test_figures_by_the_opponents_level(statistics_after):
    player = statistics_after((shithead("9H", up1="", down1=""), "a"))
    assert row(player.click("Shithead"), "against normal")[:2] == ["1", "1"]


def test_columns_stay_apart_with_a_hundred_thousand_games(start_app, tmp_path_factory):
    fill(home := tmp_path_factory.mktemp("large"), 100_000)
    player, sizes = start_app(home=home).press("s"), ((50, 30), (60, 20), (80, 24), (120, 40))
    for size in sizes:
        assert "  100000  100000  100%" in player.resize(*size).wait(1).text
    player.press("enter")
    for size in sizes:
        assert row(player.resize(*size).wait(1), "All games")[:4] == ["100000", "100000", "100%", "100000"]
        assert "played     won  rate  streak" in player.text


@pytest.mark.parametrize("look", [{}, {"settings": 'theme = "terminal"'}, {"colours": 0}, {"unicode": False}], ids=str)
def test_the_trend_is_drawn_on_a_scale_from_none_to_all(start_app, look):
    with Store(start_app.folder / "home", timeout=30) as store:
        for n, result in enumerate(["lost", "won"] * 15 + ["won"] * 10):
            store.save(game(str(n), result=result))
        assert store.flush(30)
    player = start_app(**look).press("s enter")
    _, y = player.find("100%")
    top, _, lower_half, _ = (line[7:].rstrip() for line in player.text.splitlines()[y : y + 4])
    assert top.startswith(" " * 40) and top[-1] in "█#" and " " not in lower_half
    assert "Won 5 of the last 5, the same as in the 5 before." in player.text


def test_a_past_game_opens_in_the_review_and_keeps_its_result(statistics_after):
    player = statistics_after(WIN, LOSS).press("enter tab down enter")
    assert "review" in player.header and "of 2" in player.header
    assert "Statistics" in player.press("q").header
    player.press("up enter enter d")
    assert "You lost" in player.text and player.results("kings") == [("won", False), ("lost", False)]


def test_a_game_given_up_opens_in_the_review(start_app):
    player = (
        start_app("kings", deal=4)
        .press("d 5 n y")
        .command("statistics")
        .click("Past games")
        .click(time.strftime("%Y-"))
    )
    assert "move 0 of 2" in player.header


def test_achievements_are_listed_with_progress(statistics_after):
    player = statistics_after(WIN, WIN, WIN).press("a").resize(80, 40)
    lines = {
        each.title: next(line for line in player.text.splitlines() if each.title in line)
        for each in find("kings").achievements()
    }
    assert "3 of 5 wins" in lines["Revolutionary"]
    assert "earned" in lines["Threvolution"] and "earned" not in lines["Suited Up"]
    assert "Zodiac: 0 of 5" in player.press("right").text.splitlines()[2]
    assert "Canfield: 0 of 5" in player.press("left left").text


def test_with_no_game_played_there_is_nothing_to_open(start_app):
    player = start_app().click("Statistics").press("down enter tab enter left")
    assert "No game" in player.text


def test_thousands_of_past_games_are_listed_as_the_player_comes_to_them(start_app):
    fill(start_app.folder / "home", 5000)
    player = start_app()
    past = player.press("s enter tab").app.focused
    assert " 5000 " in player.text and past.row_count < 500
    for _ in range(30):
        player.burst("down " * 10)
    assert " 4700 " in player.text


def test_statistics_are_reset_after_asking_and_achievements_stay(statistics_after):
    player = statistics_after(WIN, LOSS).press("enter")
    assert len(player.click("Del reset").press("enter").results("kings")) == 2
    player.click("Del reset").click("Reset them")
    assert player.results("kings") == [] and "No game has been finished" in player.text and player.store.earned("kings")
    [copy] = player.settings.path.parent.glob("before-reset-*.sqlite")
    assert copy.name in player.header and "No game has been finished" in player.press("escape").text
    player.leave()
    assert statistics_after(LOSS).results("kings") == [("lost", False)]


def test_keys_that_are_typed_before_the_overview_is_read_are_not_lost(start_app):
    player = start_app(wait_seconds=None).burst("s down down enter")
    assert "Statistics · Shithead" in player.wait(1).header
