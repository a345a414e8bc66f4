"""The dialog of the cards that are out of sight, where a game has several lists."""

from tests.games.patience.positions import opened


def test_shitheads_lists_open_by_mouse_and_follow_the_window(start_app):
    player = start_app("shithead", deal=4).click("c cards")
    for size in ((60, 20), (200, 55), (50, 30)):
        text = player.resize(*size).text
        assert "You: 3 in hand, none known to the others" in text and "Burned: 0 cards" in text
        assert "Not seen yet" in text and "closes this" in text
    assert player.click("Burned").at_the_table


def test_a_seen_stock_is_listed_when_no_card_is_unseen(start_app):
    piles = {"stock": "KH QH JH TH", "options": {"draw": 3}, "fields": {"redeals": 1, "rest": "column7"}}
    text = start_app(**opened("klondike", **piles), size=(60, 20)).press("c").words
    assert "Stock: 4 cards" in text and "lands on top" in text
    assert text.index("10♥", text.index("Stock:")) < text.index("K♥", text.index("Stock:"))


def test_with_every_card_face_up_the_key_says_so(start_table):
    assert "Every card is face up" in start_table(**opened("yukon", "KS QS")).press("c").status
