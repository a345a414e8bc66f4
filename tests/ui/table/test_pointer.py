"""Drags, clicks and hovering."""

import pytest
from textual.widgets import Tooltip

from cardtui.games.scene import Box
from cardtui.ui.table.pointer import RIGHT_BUTTON
from tests.games.patience.positions import opened
from tests.ui.table.positions import KINGS_TO_LOSE, SIZES, kings, machiavelli

RESERVED = kings(reserve1="9S", reserve2="5H", king1="KC QC", deck="2D")


@pytest.fixture
def player(start_app):
    return start_app(**RESERVED)


@pytest.fixture
def headless(start_table):
    return start_table(**RESERVED)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_drag_makes_one_move(start_app, size):
    player = start_app(**RESERVED, size=size)
    player.drag(player.at("reserve1"), player.at("king3"))
    assert player.moves == ["reserve1 > king3"] and not player.held


def test_the_card_lifts_and_follows_the_pointer(player):
    player.drag(player.at("reserve1"), (20, 5), release=False)
    assert "9♠" not in player.within(player.slot("reserve1").box)
    for at in ((20, 5), (45, 14), (46, 15)):
        player.mouse("move", at)
        assert player.find("9♠") == at


def test_the_target_under_the_card_shows_whether_it_will_take_it(player):
    player.drag(player.at("reserve1"), player.at("king3"), release=False)
    assert "9♠ under K♦" in player.status and "×" not in player.text
    player.mouse("move", player.at("king1"))
    assert "9♠ is black but not a club" in player.status and "×" in player.text


def test_a_drop_on_nothing_or_off_the_table_puts_the_card_back(player):
    for end in [(20, 2), (30, 0), (3, 23), (75, 23), (-1, -1), (200, 5)]:
        player.drag(player.at("reserve1"), end)
        assert not player.moves and not player.held and player.at_the_table, end
        assert "9♠" in player.within(player.slot("reserve1").box), end


def test_a_refused_drop_says_why_and_puts_the_card_back(headless):
    headless.drag(headless.at("reserve1"), headless.at("king1"))
    assert "9♠ is black but not a club" in headless.status
    assert not headless.moves and not headless.held


def test_a_drop_anywhere_down_a_column_counts(player):
    player.drag(player.at("reserve1"), (player.at("king4")[0], 19))
    assert player.moves == ["reserve1 > king4"]


def test_a_drag_works_even_if_its_movement_is_never_reported(player):
    player.mouse("press", player.at("reserve1"))
    player.mouse("release", player.at("king3"))
    assert player.moves == ["reserve1 > king3"]


def test_a_release_that_is_never_reported_ends_the_drag(player):
    player.drag(player.at("reserve1"), player.at("king3"), release=False).hover(player.at("king4"))
    assert not player.moves and not player.held


def test_a_shaky_click_is_still_a_click(headless):
    x, y = headless.at("reserve1")
    for kind, at in (("press", (x, y)), ("move", (x + 1, y)), ("release", (x + 1, y))):
        headless.mouse(kind, at)
    assert headless.held == "9S"


def test_esc_in_mid_drag_puts_the_card_back(player):
    player.drag(player.at("reserve1"), player.at("king3"), release=False).press("escape")
    player.mouse("release", player.at("king3"))
    assert not player.moves and not player.held


def test_one_click_picks_a_card_up_and_another_drops_it(player):
    assert player.click(player.at("reserve1")).held == "9S"
    assert player.click(player.at("king4")).moves == ["reserve1 > king4"]


def test_a_second_click_on_the_card_or_on_nothing_puts_it_back(headless):
    for at in (headless.at("reserve1"), (20, 2)):
        assert not headless.click(headless.at("reserve1")).click(at).held
    assert not headless.moves


def test_a_click_on_another_card_that_can_move_picks_that_up_or_says_why_not(headless):
    headless.click(headless.at("reserve1")).click(headless.at("reserve2"))
    assert not headless.moves and (headless.held == "5H" or "9♠" in headless.status)


def test_a_double_click_makes_the_obvious_move_once(start_app):
    player = start_app(**kings(reserve1="9S", king4="KS 9H 9D"))
    assert player.click(player.at("reserve1"), times=2).moves == ["reserve1 > king4"]
    assert not player.held


def test_a_click_on_the_deck_draws_and_a_drag_from_it_draws_and_places(start_table):
    player = start_table(**kings(deck="5H 9S"))
    assert player.click(player.at("deck")).moves == ["draw"]
    player.drag(player.at("drawn"), player.at("king3")).drag(player.at("deck"), player.at("king2"))
    assert player.moves == ["draw", "drawn > king3", "draw", "drawn > king2"]


def test_keys_and_mouse_can_share_one_move(headless):
    headless.press("1").click(headless.at("king3")).click(headless.at("reserve2")).press("3")
    assert headless.moves == ["reserve1 > king3", "reserve2 > king3"]


def test_a_right_click_in_a_patience_says_that_cards_move_singly(headless):
    assert "one at a time" in headless.click(headless.at("reserve1"), RIGHT_BUTTON).status


def test_hovering_moves_the_cursor_and_shows_a_count_until_the_pointer_leaves(player):
    def tips():
        tip = player.table.query_one(Tooltip)
        return player.within(Box(*tip.region)) if tip.display else ""

    player.hover(player.at("king1")).hover(player.at("deck"))
    assert player.cursor.pile == "deck" and f"{len(player.match.state['deck'])} cards" in tips()
    player.hover((20, 2))
    assert not tips()


def test_the_keys_in_the_key_bar_can_be_clicked(player):
    assert player.click("d draw").moves == ["draw"]
    assert player.click("u undo").moves == []
    assert "keys and mouse" in player.click("? help").text


def test_a_button_is_not_pressed_by_sliding_off_it(player):
    player.drag("d draw", (40, 10))
    assert not player.moves


@pytest.mark.parametrize("sizes", [[(120, 40)], [(200, 55), (80, 24)], [(40, 10), (100, 30)]], ids=str)
def test_a_resize_in_mid_drag_loses_nothing(player, sizes):
    player.drag(player.at("reserve1"), (30, 12), release=False)
    for size in sizes:
        assert player.resize(*size).text
    assert player.held == "9S"
    player.mouse("move", player.at("king3"))
    player.mouse("release", player.at("king3"))
    assert player.moves == ["reserve1 > king3"]


def test_a_tooltip_lies_below_its_card_and_lets_clicks_through(start_app):
    player = start_app("kings", deal=4).press("d 5")
    deck = player.slot("deck").box
    tip = player.hover((deck.x + 3, deck.y)).table.query_one(Tooltip)
    assert tip.display and tip.region.y == deck.bottom
    player.hover((deck.x + 3, deck.bottom - 1)).hover((deck.x + 3, deck.bottom - 2))
    covered = player.slot("king1").box.x, tip.region.y
    assert tip.display and tip.region.contains(*covered)
    player.mouse("move", covered, button=0)
    assert "never move" in player.click(covered).status and not tip.display


@pytest.mark.parametrize("button", [2, RIGHT_BUTTON])
def test_only_the_left_button_chooses(start_app, button):
    player = start_app("shithead", deal=4).click("[ Ready ]", button).click("n new", button)
    assert player.at_the_table and "ready" not in player.moves[1:] and "[ Ready ]" in player.text
    assert "Give it up" in player.press("r n").click("Give it up", button).text
    assert "cardtui" in player.press("escape q").click("Zodiac", button).header


@pytest.mark.parametrize("edge", [0, 79])
def test_a_card_let_go_on_the_windows_edge_goes_back_since_xterm_reports_the_outside_so(start_app, edge):
    player = start_app(**machiavelli("2S 8H KC", "5H 6H 7H"))
    assert player.drag(player.at("hand1", "2S"), (edge, 15)).moves == [] and not player.held
    assert player.drag(player.at("hand1", "2S"), (abs(edge - 1), 15)).moves == ["hand1 2S > new"]


ONE_CLICK = "one-click = true\nauto-home = false"


def test_with_one_click_a_card_goes_to_its_safe_place_and_any_other_is_picked_up(start_table):
    position = opened("freecell", "9D AS", "KC 5H", "KD 3S", fields={"rest": "column8"})
    player = start_table(**position, settings=ONE_CLICK)
    assert player.click(player.at("column1")).pile("homeS") == "AS"
    blocked = start_table(**opened("klondike", "5H", "9S", fields={"rest": "stock"}), home="no", settings=ONE_CLICK)
    assert blocked.click(blocked.at("column1")).held == "5H" and not blocked.moves
    usual = start_table(**position, home="usual", settings="auto-home = false")
    assert usual.click(usual.at("column1")).held == "AS" and not usual.moves


def test_with_one_click_a_double_click_moves_one_card(start_table):
    player = start_table(**opened("freecell", "9D AH AS", "KC 5H", fields={"rest": "column8"}), settings=ONE_CLICK)
    assert len(player.click(player.at("column1"), times=2).moves) == 1


def test_a_drag_from_the_deck_that_loses_the_game_carries_no_card(start_table):
    player = start_table(**KINGS_TO_LOSE)
    x, y, *_ = player.board.scene.top("deck").box
    player.mouse("press", (x + 1, y + 1))
    for step in (4, 8):
        player.mouse("move", (x + step, y + 1))
    assert player.match.outcome and not player.presenter.pointer.dragging
