"""The screens of the drills, and of the replay of an opponent's turn. Their logic is tested in tests/play."""

from cardtui.server.lobby import players
from tests.server.lobby.fake_server import FakeServer, play
from tests.ui.table.positions import MISSED_WIN, REBUILT, machiavelli, resume_at


def lose(start_app):
    """The player passes up a win, and the opponent then goes out."""
    player = resume_at(start_app, machiavelli("8H", "5H 6H 7H", hand2="4H", reserve="3H"))
    return player.press("e").wait(10)


def test_a_drill_opens_over_the_review_and_leads_back_to_it_and_to_the_result(start_app):
    player = lose(start_app).press("v R")
    assert "drill 1 of 1" in player.header and "Play this turn again" in player.status
    assert "Not yet" in player.press("e").text and "take your move back" in player.press("e").status
    assert "Your turn goes on" in player.press("u").status
    assert "Solved" in player.by_keys("hand1 8H > meld1").press("e").text
    assert "review" in player.press("n").header and "You have solved 1 of 1 drill" in player.status
    assert "move 0 of 1" in player.press("R q").header
    assert "You lost" in player.press("q").text and player.results("machiavelli") == [("lost", False)]


def test_the_menu_leads_through_the_recent_mistakes_by_mouse_and_says_how_it_went(start_app):
    assert "No mistakes to retry" in start_app(home="new").click("Retry mistakes").status
    player = lose(start_app).click("q menu").click("Retry mistakes")
    assert "drill 1 of 1" in player.header
    assert "You could have gone out" in player.click("H show me").status
    assert "coach's way" in player.click("H show me").click("H show me").click("H show me").text
    assert "You solved 0 of 1 drill. The rest will come again." in player.click("n next").status
    player.click("Retry mistakes").by_mouse("hand1 8H > meld1").click("e end turn")
    assert "You solved 1 of 1 drill." in player.click("n next").status
    assert player.results("machiavelli") == [("lost", False)]


def test_another_game_can_be_started_from_a_drill_over_a_review(start_app):
    player = start_app(**MISSED_WIN).press("R T")
    assert "tutorial" in player.header and "Statistics" in player.press("q").text


def test_a_rematch_takes_a_player_out_of_their_drill(start_app, tmp_path):
    server = FakeServer(tmp_path / "tables")
    ann, ben = server.table(machiavelli("8H", "5H 6H 7H", hand2="4H", reserve="3H"))
    player = start_app(visit=ann).press("e")
    player.call(lambda: play(ben, "hand1 3H 4H > meld1", "end")).wait(10)
    player.press("n v").call(lambda: server.clock.wait(1))
    assert "drill 1 of 1" in player.press("R").header
    player.call(lambda: players.ask_for_next_deal(ben.room, ben.visitor)).wait(10)
    assert "drill" not in player.header and player.match.at == 0 and player.info.shared


def test_an_opponents_rebuild_is_replayed_by_keys_and_by_mouse(start_app):
    player = start_app(**REBUILT)
    assert "step 0 of 3" in player.click("O replay").header and "8♠" not in player.text
    assert "North moves 8♥" in player.press("right").status
    assert "North lays 8♠ 8♦" in player.click("→ on").status and "K♦" not in player.text
    assert "your turn" in player.press("q").header and not player.info.assisted
