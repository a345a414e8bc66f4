"""Zodiac's suit view at the table."""

from cardtui.games.zodiac.tutorial import TUTORIAL
from tests.ui.table.positions import resume_at, zodiac

BUILDING = zodiac(zodiac1="5H 6H 7H", zodiac2="KS", equator1="QS", waste="8H", stock="4C")


def title(player):
    """The view's title, or "" if it is closed."""
    labels = player.board.scene.labels
    return next((label.text.strip() for label in labels if label.ink == "accent" and label.text[0].isalpha()), "")


def test_the_view_follows_the_waste_the_cursor_and_the_card_in_hand(start_table):
    player = start_table(**BUILDING)
    assert title(player) == "" and title(player.press("s")) == "Hearts"
    assert title(player.press("d")) == "Clubs"
    assert title(player.go("equator1")) == "Spades"
    assert title(player.press("enter").go("zodiac2")) == "If Q♠ on K♠"
    assert title(player.press("escape")) == "Spades"
    assert title(player.press(">")) == "Hearts" and title(player.press("< <")) == "Clubs"


def test_the_view_stays_with_a_card_that_has_just_been_built(start_table):
    player = start_table(**BUILDING).press("s").by_keys("equator1 > zodiac2")
    assert title(player) == "Spades" and title(player.press("d")) == "Clubs"


def test_opening_the_view_keeps_the_card_in_hand_and_is_no_assistance(start_table):
    player = resume_at(start_table, BUILDING).press("w s")
    assert player.held == "8H" and player.press("1").moves == ["waste > zodiac1"]
    assert not player.info.assisted


def test_the_view_stays_open_or_closed_from_game_to_game(start_table):
    start_table("zodiac", deal=4).press("s").leave()
    player = start_table("zodiac", deal=5)
    assert title(player)
    player.press("s").leave()
    assert not title(start_table("zodiac", deal=6))


def test_the_mouse_opens_it_chooses_a_suit_tries_a_card_and_closes_it(start_app):
    player = start_app(**BUILDING)
    assert "Hearts" in player.click("s suit").text
    assert "Diamonds" in player.click("[ ♦ ]").text
    player.mouse("press", player.at("waste"))
    player.mouse("move", player.at("zodiac1"))
    assert "If 8♥ on 7♥" in player.text
    player.mouse("release", player.at("zodiac1"))
    assert player.moves == ["waste > zodiac1"] and "Piles" not in player.click("[ × ]").text


def test_the_palette_opens_it_at_a_suit(start_app):
    assert "Clubs ─" in start_app(**BUILDING).press(": c l u b s enter").text


def test_the_review_shows_the_move_that_lost_in_the_view(start_app):
    player = start_app(game="zodiac", record=TUTORIAL.record).press("s 4 d v up")
    assert "If K♠ on Q♠" in player.text and "10!" in player.text and "J!" in player.text
