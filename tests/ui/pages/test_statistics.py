from cardtui.games import find
from tests.ui.table.positions import KINGS_TO_LOSE, KINGS_TO_WIN, counted, shithead


def play(sit, *games):
    for position, keys in games:
        player = counted(sit, position, patience=0)
        player.host.wait(30)
        player.press(keys).leave()
    return sit().click("Statistics")


def row(player, word):
    return next(line.split() for line in player.text.splitlines() if line.split()[:1] == [word])[1:]


WIN, LOSS, HELPED = (KINGS_TO_WIN, "d 1"), (KINGS_TO_LOSE, "d"), (KINGS_TO_WIN, "d H H H")


def test_the_figures_the_form_and_assisted_games_apart(sit):
    player = play(sit, HELPED, WIN, WIN, LOSS, WIN)
    assert row(player, "unassisted") == ["4", "3", "75%", "1", "2", "0:30", "2"]
    assert row(player, "assisted")[:2] == ["1", "1"]
    assert player.text.count("▲") == 3 and player.text.count("▼") == 1


def test_figures_by_the_opponents_level(sit):
    player = play(sit, (shithead("9H", up1="", down1=""), "a"))
    assert row(player.click("Shithead"), "normal")[:2] == ["1", "1"]


def test_a_past_game_opens_in_the_review_and_keeps_its_result(sit):
    player = play(sit, WIN, LOSS).press("down enter")
    assert "review" in player.header and "of 2" in player.header
    assert "Statistics" in player.press("q").header
    player.press("up enter enter d")
    assert "You lost" in player.text and player.results("kings") == [("won", False), ("lost", False)]


def test_a_game_given_up_opens_in_the_review(sit):
    player = sit("kings", deal=4).press("d 5 n y").command("statistics").click("deal 4")
    assert "move 0 of 2" in player.header


def test_achievements_are_listed_with_progress(sit):
    player = play(sit, WIN, WIN, WIN).press("tab")
    lines = {
        each.title: next(line for line in player.text.splitlines() if each.title in line)
        for each in find("kings").achievements()
    }
    assert "3 of 5 wins" in lines["Revolutionary"]
    assert "earned" in lines["Threvolution"] and "earned" not in lines["Suited Up"]


def test_with_no_game_played_there_is_nothing_to_open(sit):
    player = sit().click("Statistics").press("down enter left")
    assert "No game" in player.text
