"""Resuming a game, giving one up for another, restarting a deal, and the daily deal."""

import pytest

from cardtui.engine.words import listed
from cardtui.games import find
from cardtui.play import daily
from cardtui.play.replies import SetupForm
from tests.play.contexts import on_day
from tests.ui.table.positions import (
    GAMES,
    KINGS_TO_LOSE,
    KINGS_TO_WIN,
    from_file,
    kings,
    resume_at,
    shithead,
)

KINGS, LOSS = find("kings"), [("lost", False)]


def ask_for_new_game(client, where):
    """From the menu, the request comes with no table."""
    if where == "table":
        return client.do("new")
    client.controller.leave()
    return client.run(client.new_games.new_game, client.controller.game)


def warning_of(client):
    form = client.prompt
    return form.warning(form.setup) if isinstance(form, SetupForm) else client.asked


def confirm(client):
    form = client.prompt
    return client.run(form.deal, form.setup) if isinstance(form, SetupForm) else client.answer("Give it up")


# Resuming.


@pytest.mark.parametrize("game", GAMES)
def test_a_game_resumes_exactly_with_its_undo_history(start, game):
    first = start(game, deal=4).make_opening_moves()
    first.info.assisted = True
    whole, standing = first.moves, first.do("undo").moves
    state = first.match.state
    first.leave()
    client = start(game)
    assert client.match.state == state and client.moves == standing != whole and "deal 4" in client.caption
    assert client.do("redo").moves == whole
    assert client.do("undo " * 8).controller.own_moves == 0


def test_a_game_left_on_an_opponents_turn_goes_on(start):
    first = resume_at(start, shithead("4C 9H"), wait_seconds=None).play("hand1 4C > pile")
    first.leave()
    assert len(first.moves) == 1 and len(start("shithead").moves) == 2


def test_a_finished_game_is_not_resumed(start):
    resume_at(start, KINGS_TO_WIN).play("draw", "drawn > king1").leave()
    assert start("kings").pile("king1") == "KC"


def test_a_tutorial_does_not_cost_the_game_in_progress(start):
    start("kings", deal=4).play("draw", "drawn > reserve1").leave()
    start("kings", tutorial=True).play("draw").leave()
    client = start("kings")
    assert client.match.deal == 4 and len(client.moves) == 2 and client.results("kings") == []


def test_an_opened_file_does_not_replace_the_game_in_progress(start):
    start("kings", deal=4).play("draw", "drawn > reserve1").leave()
    start(**kings()).play("draw").leave()
    client = start("kings")
    assert client.results("kings") == []
    assert "counts for nothing" in client.do("new").asked
    assert client.answer("Close it").match.deal == 4 and client.results("kings") == []
    assert "counts as a loss" in client.do("new").asked


def test_a_puzzle_and_a_game_are_kept_side_by_side(start):
    start("machiavelli", deal=4).play("end").leave()
    puzzle = start("machiavelli", puzzle=2)
    puzzle.play(f"hand1 {puzzle.pile('hand1').split()[0]} > new").leave()
    client = start("machiavelli")
    assert "deal 4" in client.caption
    form = client.run(client.new_games.side_games.choose_puzzle, find("machiavelli")).prompt
    assert "puzzle 2" in client.run(form.play, form.in_progress).caption and len(client.moves) == 1


# Giving a game up.


@pytest.mark.parametrize("asked", [{"new": True}, {"deal": 9}], ids=str)
def test_the_command_line_starts_afresh_and_the_old_game_is_a_loss(start, asked):
    start("kings", deal=4).play("draw").leave()
    client = start("kings", **asked)
    assert not client.moves and client.match.deal != 4 and client.results("kings") == LOSS


@pytest.mark.parametrize("where", ["table", "menu"])
@pytest.mark.parametrize("game", GAMES)
def test_a_new_game_asks_before_ending_one_in_progress(start, game, where):
    client = start(game, deal=4).make_opening_moves()
    moves, warning = client.moves, warning_of(ask_for_new_game(client, where))
    assert "in progress" in warning and "loss" in warning
    assert client.run(client.new_games.resume, find(game)).moves == moves and client.results(game) == []
    confirm(ask_for_new_game(client, where))
    assert client.match.deal != 4 and client.results(game) == LOSS


def test_a_game_without_a_move_is_left_without_asking_and_is_no_loss(start):
    client = start("kings", deal=4).do("new")
    assert client.match.deal != 4 and client.results("kings") == []


def test_undoing_every_move_does_not_escape_the_loss(start):
    client = start("zodiac", deal=4).play("draw").do("undo new")
    assert "counts as a loss" in warning_of(client)
    assert confirm(client).results("zodiac") == LOSS


@pytest.mark.parametrize("where", ["table", "menu", "command line"])
def test_leaving_a_game_in_which_all_the_rest_can_go_home_wins_it(start, where):
    client = resume_at(start, from_file("zodiac-second-phase.json"))
    if where == "command line":
        client.leave()
        client = start("zodiac", new=True)
    else:
        ask_for_new_game(client, where)
    if where == "menu":
        client.run(client.prompt.deal, client.prompt.setup)
    assert not client.moves and "counts as won" in client.said and client.results("zodiac") == [("won", False)]


def test_the_achievements_of_a_game_that_is_won_by_leaving_are_named_once(start):
    client = resume_at(start, from_file("zodiac-second-phase.json"))
    ask_for_new_game(client, "table")
    keys = client.store.earned("zodiac")
    titles = [each.title for each in find("zodiac").achievements() if each.key in keys]
    said = " ".join([client.said, *client.context.take_notices()])
    assert titles and said.count("★") == 1 and f"★ {listed(titles)}." in said


@pytest.mark.parametrize("where", ["table", "menu"])
@pytest.mark.parametrize("game", GAMES)
def test_a_deal_is_chosen_by_number_after_a_warning(start, game, where):
    client = start(game, deal=4).make_opening_moves()
    form = (client.do("deal") if where == "table" else client.run(client.new_games.by_number, find(game))).prompt
    assert "counts as a loss" in form.warning and client.results(game) == []
    assert client.run(form.deal, 120).match.deal == 120 and client.results(game) == LOSS


def test_in_machiavelli_the_next_seat_starts_each_new_game(start):
    client = start("machiavelli", deal=5)
    starters = [client.match.states[0].turn]
    for _ in range(4):
        starters.append(confirm(client.do("new")).match.states[0].turn)
    assert starters == [2, 3, 4, 1, 2]


# Restarting.


@pytest.mark.parametrize("way", ["restart", "table", "menu"])
@pytest.mark.parametrize("game", ["kings", "shithead"])
def test_a_deal_is_restarted_as_a_loss_and_an_assisted_game(start, game, way):
    client = start(game, deal=4).make_opening_moves()
    prompt = (client.do("restart") if way == "restart" else ask_for_new_game(client, way)).prompt
    client.run(prompt.restart) if isinstance(prompt, SetupForm) else client.answer("Restart")
    assert client.match.deal == 4 and not client.controller.own_moves and "assisted" in client.caption
    assert client.results(game) == LOSS


def test_a_deal_that_has_not_been_touched_is_not_restarted(start):
    client = start("kings", deal=4).do("restart")
    assert "nothing to restart" in client.said and "assisted" not in client.caption


def test_a_deal_played_again_is_assisted_and_said_to_be(start):
    client = resume_at(start, KINGS_TO_LOSE).play("draw").do("restart")
    assert "assisted" in client.caption and client.results("kings") == LOSS
    start("kings", home="other", deal=4).play("draw").leave()
    again = start("kings", home="other", deal=4)
    assert "assisted" in again.caption and "before" in again.said


# The daily deal.


def test_the_daily_deal_has_its_own_save(start):
    start("kings", deal=4).play("draw").leave()
    start("kings", daily=True).play("draw", "drawn > reserve1").leave()
    client = start("kings")
    assert client.match.deal == 4 and len(client.run(client.new_games.side_games.daily, KINGS).moves) == 2
    client.leave()
    assert len(start("kings", daily=True).moves) == 2 and start("kings").results("kings") == []


def test_the_daily_deal_has_a_streak_and_is_assisted_when_played_again(start):
    for day, streak in (("2027-02-27", 1), ("2027-02-28", 2), ("2027-03-01", 3), ("2027-03-03", 1)):
        with on_day(day):
            client = start("shithead", daily=True).play_to_the_end()
            assert f"done today, streak {streak} day" in client.result
            assert "assisted" in client.do("daily").caption
            client.leave()
    with on_day("2027-03-04"):
        assert "not done today, streak 1 day" in daily.days_of(start().store, find("shithead")).words
    with on_day("2027-03-05"):
        assert daily.days_of(start().store, find("shithead")).to_json() == {
            "done_today": False,
            "streak": 0,
            "best_streak": 3,
            "done": 4,
        }


def test_an_unfinished_daily_deal_of_an_earlier_day_is_not_lost_unasked(start):
    with on_day("2027-02-27"):
        start("kings", daily=True).play("draw").leave()
    with on_day("2027-02-28"):
        client = start("kings", daily=True)
        assert "unfinished" in client.asked and client.answer("Keep it").moves == ["draw"]
        assert "2027-02-28" in client.do("new").answer("Give it up").caption and client.results("kings") == LOSS
