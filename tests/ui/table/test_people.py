"""Several people at one keyboard, and the hand-over screen that hides their hands from each other."""

import pytest

from cardtui.engine.cards import spell
from cardtui.play.seats import Seat
from cardtui.ui.art.canvas import cells, without_halves
from tests.ui.table.positions import PEOPLE, RUMMY, machiavelli, resume_among_people, shithead


def test_the_hand_over_screen_hides_both_hands_and_the_next_person_is_told_what_happened(start_app):
    player = resume_among_people(start_app, RUMMY)
    assert "Ann's turn" in player.text and "8♥" not in player.text
    player.press("enter").by_keys("hand1 8H > meld1").press("e")
    assert "Ben's turn" in player.text and "Ann lays 8♥." in player.text
    assert not [card for card in ("2♠", "9♥", "4♦", "3♠") if card in player.text]
    player.click("Show Ben's cards")
    assert "Ann lays 8♥. You draw 3♠." in player.status and "Ben" in player.header
    assert "9♥" in player.text and "2♠" not in player.text


def test_keys_left_over_from_a_turn_do_not_show_the_next_hand(start_app):
    player = resume_among_people(start_app, RUMMY).press("enter").burst("e enter enter space")
    assert "Ben's turn" in player.text and "9♥" not in player.app.sent


def test_one_enter_too_many_does_not_show_the_next_hand(start_app):
    player = resume_among_people(start_app, shithead("9H 4C")).press("enter 9")
    player.wait_seconds = 0.5
    assert "look away" in player.press("enter enter").text and "look away" not in player.wait(1).press("enter").text


def test_the_computer_plays_between_people_and_a_card_turned_up_is_seen_first(start_app):
    position = shithead("", {"players": 3}, up1="", down1="4C 4D", hand3="9S 9H", pile="3S")
    player = resume_among_people(
        start_app, position, seats=(Seat("Ann"), Seat(bot=True, level="normal"), Seat("Ben"))
    ).press("enter")
    player.wait_seconds = 0
    assert "You turn up 4♣." in player.press("1 enter").status
    assert "Ben's turn" in player.wait(5).text and "East plays A" in player.text


def test_the_menu_asks_whether_to_resume_the_peoples_game_or_ones_own(start_app, start_table):
    start_table("machiavelli", deal=4).press("e").leave()
    player = resume_among_people(start_app, RUMMY)
    assert "The game of Ann and Ben" in player.press("q enter").text
    assert "deal 4" in player.click("Your own game").header


def test_other_people_are_asked_about_before_their_game_ends(start_app):
    start_app("shithead", people=PEOPLE, deal=6).press("enter r").leave()
    player = start_app("shithead", people=("Cy", "", "Di"))
    assert "This ends the game of Ann and Ben." in player.words
    seats = player.press("y").wait(5).press("enter").controller.table.seats
    assert [(seat.name, seat.bot) for seat in seats] == [("Cy", False), ("", True), ("Di", False)]


def test_any_seat_in_the_new_game_dialog_can_be_a_named_person(start_app):
    player = start_app("shithead", deal=6, options={"players": 3}).press("r n")
    assert "Give it up and deal" in player.words
    player.click("Add people").press("down down right right").click("Rename Player 3").type("Zoë").press("enter")
    player.click("Your name").type("zoë").press("enter")
    assert "cannot both be called" in player.words
    player.press("escape escape")
    assert "2 people at this keyboard" in player.text and "loss" not in player.words
    assert "look away" in player.press("y").text and player.results("shithead") == []
    assert [seat.name for seat in player.press("enter").controller.table.seats] == ["Player 1", "", "Zoë"]


def test_the_end_names_the_winner_each_has_a_review_and_the_match_goes_on(start_app):
    player = (
        resume_among_people(start_app, machiavelli("8H", "5H 6H 7H"), rounds=2)
        .press("enter")
        .by_keys("hand1 8H > meld1")
    )
    words = player.press("e").words
    assert all(part in words for part in ("Round 1 is over", "Ann went out first", "Ann 1 1", "Ben 0 0"))
    assert "You" not in words
    assert "review" in player.press("v").click("Review Ann").header
    assert "cannot be played on" in player.press("left enter").status
    assert "round 2 of 2" in player.press("q n").header and "Ann 1, Ben 0" in player.text
    assert player.results("machiavelli") == []


@pytest.mark.parametrize("game", ["shithead", "machiavelli"])
def test_wide_letters_and_accents_keep_the_table_straight(start_app, game):
    player = start_app(game, people=("Ann", "李小龍", "น้ำ"), deal=12).press("enter")
    assert "李小龍" in player.app.sent and "น้ำ" in player.app.sent
    felt = player.table.felt
    assert {felt.render_line(y).cell_length for y in range(felt.size.height)} == {80}
    assert spell(player.match.state["hand1"][:1]) in player.text


def test_half_a_wide_letter_is_left_blank():
    row = cells("李e\u0316小", "")
    assert [letter for letter, _ in row] == ["李", "", "e\u0316", "小", ""]
    assert [letter for letter, _ in without_halves(row[1:4])] == [" ", "e\u0316", " "]
