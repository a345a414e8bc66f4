"""Resuming, starting afresh, and how a game counts."""

import pytest

from tests.ui.table.positions import (
    GAMES,
    KINGS_TO_LOSE,
    KINGS_TO_WIN,
    NO_ANIMATION,
    kings,
    machiavelli,
    resume_at,
    shithead,
)

OPENING = {"kings": "d 5 d 5 d", "zodiac": "d d f", "shithead": "r a t", "machiavelli": "e e enter 0"}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_resumes_exactly_with_its_undo_history(start_app, game):
    first = start_app(game, deal=4, settings=NO_ANIMATION).press(OPENING[game])
    first.info.assisted = True
    whole, standing = first.moves, first.press("u").moves
    state = first.match.state
    first.leave()
    player = start_app(game)
    assert player.match.state == state and player.moves == standing and "deal 4" in player.header
    assert player.press("U").moves == whole
    assert player.press("u " * 8).table.controller.own_moves == 0


def test_every_move_is_stored_with_no_key_and_without_leaving(start_app):
    first = start_app("kings", deal=4).press("d 5 d")
    assert first.store.flush()
    second = start_app("kings")
    assert second.moves == first.moves and second.held == first.held != ""


def test_a_half_built_turn_and_the_order_of_the_hand_come_back_from_the_menu(start_app):
    first = resume_at(start_app, machiavelli("5S KS 2H 9H", "3H 4H 5H 6H 7H")).by_keys("meld1 7H > new")
    first.go("hand1", "5S").press("> >").leave()
    player = start_app()
    assert "In progress" in player.text
    player.press("4")
    assert [slot.card.code for slot in player.board.scene.slots("hand1")] == ["KS", "2H", "5S", "9H"]
    assert player.moves == ["meld1 7H > new"] and player.press("z").moves == []


def test_a_game_left_on_an_opponents_turn_goes_on(start_app):
    first = resume_at(start_app, shithead("4C 9H"), wait_seconds=None).by_keys("hand1 4C > pile")
    first.leave()
    assert len(start_app("shithead").moves) == 2


def test_a_finished_game_is_not_resumed(start_app):
    resume_at(start_app, KINGS_TO_WIN).press("d 1").leave()
    assert start_app("kings").pile("king1") == "KC"


@pytest.mark.parametrize("asked", [{"new": True}, {"deal": 9}], ids=str)
def test_the_command_line_starts_afresh_and_the_old_game_is_a_loss(start_app, asked):
    start_app("kings", deal=4).press("d").leave()
    player = start_app("kings", **asked)
    assert not player.moves and player.match.deal != 4 and player.results("kings") == [("lost", False)]


def test_the_daily_deal_is_the_same_for_everyone_whatever_their_house_rules(start_app):
    one = start_app("shithead", home="one", daily=True, settings="[shithead]\nplayers = 4")
    other = start_app(home="other").press("down down d")
    assert one.match.states[0] == other.match.states[0]


@pytest.mark.parametrize("where", ["table", "menu"])
@pytest.mark.parametrize("game", GAMES)
def test_a_new_game_asks_before_ending_one_in_progress(start_app, game, where):
    player = start_app(game, deal=4, settings=NO_ANIMATION).press(OPENING[game])
    moves = player.moves
    ask, back = ("n", "escape") if where == "table" else ("q n", "escape enter")
    assert "in progress" in player.press(ask).words and "loss" in player.words
    assert player.press(back).moves == moves and player.results(game) == []
    player.press(ask).click("Give it up")
    assert player.match.deal != 4 and player.results(game) == [("lost", False)]


@pytest.mark.parametrize("game", GAMES)
def test_n_twice_or_n_and_enter_do_not_give_a_game_up(start_app, game):
    player = start_app(game, deal=4, settings=NO_ANIMATION).press(OPENING[game]).press("n n n enter")
    assert player.match.deal == 4 and player.results(game) == []


def test_a_game_without_a_move_is_left_without_asking_and_is_no_loss(start_app):
    player = start_app("kings", deal=4).press("n")
    assert player.match.deal != 4 and player.results("kings") == []


def test_undoing_every_move_does_not_escape_the_loss(start_app):
    player = start_app("zodiac", deal=4, settings=NO_ANIMATION).press("d u n")
    assert "counts as a loss" in player.words
    assert player.press("y").results("zodiac") == [("lost", False)]


# Assistance.


@pytest.mark.parametrize(
    ("position", "before", "key"),
    [(kings(), "", "H"), (kings(), "d", "u"), (KINGS_TO_LOSE, "d escape", "u"), (shithead("9H", deck="4C"), "a", "u")],
    ids=["a hint", "undoing a draw", "undoing a loss", "undoing past a card drawn to the hand"],
)
def test_the_player_is_warned_before_a_game_becomes_assisted(start_app, position, before, key):
    player = resume_at(start_app, position).press(before)
    moves = player.moves
    player.press(key)
    assert "assisted" in player.status and f"{key} again" in player.status
    assert "assisted" not in player.header and player.moves == moves and "►" not in player.text
    assert "assisted" in player.press(key).header
    assert player.moves != moves or "►" in player.text


def test_the_warning_lapses_with_any_other_key_and_comes_only_the_first_time(start_app):
    player = start_app("kings", deal=4).press("H right H")
    assert "assisted" not in player.header
    player.press("H").leave()
    assert "assisted" in start_app("kings").header
    assert "assisted" in start_app("kings", deal=5).press("H").header


def test_the_warning_is_given_to_the_mouse_too(start_app):
    player = start_app("kings", deal=4).click("H hint")
    assert "assisted" in player.status and "assisted" not in player.header
    assert "assisted" in player.click("H hint").header


def test_a_double_click_on_hint_does_not_pass_the_warning_unread(start_app):
    assert "assisted" not in start_app("kings", deal=4).click("H hint", times=2).header


@pytest.mark.parametrize(
    ("game", "keys"), [("kings", "d 5 u"), ("zodiac", "d d u u"), ("machiavelli", "enter 0 u enter 0 z")]
)
def test_an_undo_that_shows_nothing_new_is_no_assistance(start_app, game, keys):
    player = start_app(game, deal=4, settings=NO_ANIMATION).press(keys)
    assert "assisted" not in player.text and player.match.at < len(player.match.entries)


def test_going_back_from_a_loss_warns_first(start_app):
    player = resume_at(start_app, KINGS_TO_LOSE).press("d u")
    assert "makes this game assisted" in player.status and player.moves
    assert "assisted" in player.press("u").header and not player.moves


def test_a_deal_played_again_is_assisted_and_said_to_be(start_app):
    player = resume_at(start_app, KINGS_TO_LOSE).press("d").click("R restart")
    assert "assisted" in player.header and player.results("kings") == [("lost", False)]
    start_app("kings", home="other", deal=4).press("d").leave()
    again = start_app("kings", home="other", deal=4)
    assert "assisted" in again.header and "before" in again.status


def test_an_assisted_win_counts_apart_and_earns_nothing(start_app):
    player = resume_at(start_app, KINGS_TO_WIN).press("d H H H")
    assert "You won" in player.text and "Renegade" not in player.text
    assert player.results("kings") == [("won", True)] and not player.store.earned("kings")


# Results.


def test_a_win_is_counted_and_its_achievements_are_announced_once(start_app):
    player = resume_at(start_app, KINGS_TO_WIN).press("d 1")
    assert all(title in player.text for title in ("Renegade", "Triple Ninja", "Clean Kill"))
    assert player.results("kings") == [("won", False)]
    player.leave()
    assert "Renegade" not in resume_at(start_app, KINGS_TO_WIN).press("d 1").text


def test_going_out_first_is_a_win_at_once_and_its_achievement_is_announced(start_app):
    position = shithead("9H", {"players": 3}, up1="", down1="", hand3="4S 4H 8C", up3="7S 7H", down3="QS")
    player = resume_at(start_app, position, wait_seconds=0).press("a")
    assert player.results("shithead") == [("won", False)] and "Achievement" in player.status
    assert "Achievement" in player.press("x").text and player.results("shithead") == [("won", False)]


def test_an_achievement_is_not_announced_again_at_each_move_of_those_who_play_on(start_app):
    position = shithead("9H", {"players": 3}, up1="", down1="", hand3="4S 4H 8C", up3="7S 7H", down3="QS")
    player = resume_at(start_app, position, wait_seconds=0).press("a").wait(4)
    assert len(player.moves) > 2 and not player.match.outcome
    assert " ".join(player.presenter.status.news).count("Achievement") == 1


def test_a_game_counts_once_whatever_undo_and_resume_do(start_app):
    player = resume_at(start_app, KINGS_TO_WIN).press("d 1 u U u")
    player.leave()
    player = start_app("kings").press("1")
    assert "You won" in player.text and player.results("kings") == [("won", False)]


def test_a_game_counts_by_how_it_finally_ends(start_app):
    position = kings(
        **KINGS_TO_LOSE["record"]["start"]["piles"] | {"king1": "KC 3C 3H", "deck": "9S 3S", "reserve7": ""}
    )
    player = resume_at(start_app, position).press("d 5 d")
    assert player.results("kings") == [("lost", False)]
    assert player.press("u u u 1").results("kings") == [("won", True)]


def test_a_game_finished_in_two_terminals_counts_once(start_app):
    one, other = resume_at(start_app, KINGS_TO_WIN), start_app("kings")
    for player in (one, other):
        player.press("d 1").leave()
    assert start_app().results("kings") == [("won", False)]


def test_an_opened_file_counts_for_nothing(start_app):
    player = start_app(**KINGS_TO_WIN).press("d 1")
    assert "You won" in player.text and player.results("kings") == [] and not player.store.earned("kings")


def test_a_tutorial_does_not_cost_the_game_in_progress(start_app):
    start_app("kings", deal=4).press("d 5").leave()
    start_app("kings", tutorial=True).press("d").leave()
    player = start_app("kings")
    assert player.match.deal == 4 and len(player.moves) == 2 and player.results("kings") == []


def test_an_opened_file_does_not_bury_the_game_in_progress(start_app):
    start_app("kings", deal=4).press("d 5").leave()
    start_app(**kings()).press("d").leave()
    player = start_app("kings")
    assert player.results("kings") == []
    assert "counts for nothing" in player.press("n").words
    assert player.press("y").match.deal == 4 and player.results("kings") == []
    assert "counts as a loss" in player.press("n").words


def test_time_counts_only_at_the_table(start_app):
    player = resume_at(start_app, KINGS_TO_WIN, wait_seconds=0).press("d")
    player.wait(65)
    player.press("?").wait(1000)
    assert "1:05" in player.press("escape 1").text
