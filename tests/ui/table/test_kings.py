"""Kill the Kings at the table."""

import pytest

from cardtui.games.scene import Box
from tests.ui.table.positions import KINGS_TO_LOSE, KINGS_TO_WIN, LONG_COLUMN, SIZES, kings


def meters(player, pile):
    box = player.slot(pile).box
    return [line.strip() for line in player.within(Box(box.x, 1, box.w, 20)).splitlines() if "●" in line or "○" in line]


@pytest.mark.parametrize(
    ("column", "filled"),
    [("KC", [0, 0, 0]), ("KC 9C 9H", [2, 1, 1]), ("KC 9C 7C 5C", [1, 3, 1]), ("KC QH 9S 7D 5C", [1, 1, 4])],
)
def test_each_column_shows_how_near_it_is_to_each_kill(start_app, column, filled):
    shown = meters(start_app(**kings(king1=column)), "king1")
    assert [(meter.count("●"), len(meter)) for meter in shown] == list(zip(filled, (3, 4, 5), strict=True))


def test_a_kill_and_the_new_reserve_cell_are_announced(start_app):
    player = start_app(**kings(king1="KC 9C 9H", deck="9S"))
    assert ("reserve5", 0) not in player.routes()
    player.press("d 1")
    assert "K♣ is killed" in player.status and "cell 5 opens" in player.status
    assert "1 of 4" in player.header and ("reserve5", 0) in player.routes()


def test_one_key_shows_which_cards_are_in_the_deck_but_not_their_order(start_app):
    one, other = (start_app(**kings(deck=deck, king1="KC QC JC")) for deck in ("2H 9S", "9S 2H"))
    assert one.press("c").text == other.press("c").text
    assert "46 cards" in one.text and "9♠" in one.text and "2♥" in one.text
    assert "Q♣" not in one.text.split("46 cards")[1]
    assert "46 cards" not in one.press("escape").text and not one.moves


def test_the_chance_that_the_next_draw_busts_is_shown(start_app):
    assert "cannot bust" in start_app(**kings()).text
    player = start_app(**KINGS_TO_LOSE)
    state, rules = player.match.state, player.match.rules
    busting = sum(not rules.has_place(state, card) for card in state["deck"])
    assert f"{busting / len(state['deck']):.0%}" in player.text


@pytest.mark.parametrize("length", [2, 13, 15, 16, 25])
def test_a_column_of_any_length_fits_and_what_is_folded_is_counted(start_app, length):
    cards = LONG_COLUMN.split()[:length]
    player = start_app(**kings(king1=" ".join(cards)))
    for size in SIZES:
        slots = list(player.resize(*size).board.scene.slots("king1"))
        shown = [slot.card.code for slot in slots if slot.card.rank]
        assert player.unreadable("king1") == []
        assert slots[-1].box.bottom <= player.board.box.bottom
        assert shown[0] == "KC" and shown[1:][-5:] == cards[1:][-5:]
        assert shown == cards or f"+{length - len(shown)}" in player.text


@pytest.mark.parametrize(
    ("position", "keys", "result", "why"),
    [
        (KINGS_TO_WIN, "d 1", "You won", "All four kings are dead"),
        (KINGS_TO_LOSE, "d", "You lost", "9♠ fits under no king"),
    ],
)
def test_the_result_says_why_and_what_next_and_covers_no_card(start_app, position, keys, result, why):
    player = start_app(**position).press(keys)
    for phrase in (result, why, "n new", "R restart", "u undo", "q menu"):
        assert phrase in player.words
    if result == "You won":
        player.click("Tab cards")
    assert player.at_the_table and player.unreadable("drawn", "king1", "reserve1", "reserve7") == []


def test_each_way_to_go_on_after_the_end_works(start_app):
    homes = iter("abcd")

    def ended():
        return start_app(**KINGS_TO_WIN, home=next(homes)).press("d 1")

    assert ended().click("u undo").moves == ["draw"]
    assert "Statistics" in ended().click("q menu").text
    again = ended().click("R restart")
    assert not again.moves and again.pile("king1") == "KC 9C 9H"
    fresh = ended().press("enter enter escape")
    assert "You won" in fresh.text, "an Enter meant for the table must not sweep the result away"
    fresh.press("n")
    assert not fresh.moves and fresh.pile("king1") == "KC"


def test_the_finished_table_cannot_be_played_on(start_app):
    player = start_app(**KINGS_TO_LOSE).press("d d")
    assert "over" in player.status and player.moves == ["draw"]
    assert "You lost" in player.press("escape").text


@pytest.mark.parametrize("key", ["a", "enter"])
def test_a_low_card_is_kept_in_a_free_cell_and_not_put_under_a_bare_king(start_table, key):
    assert start_table("kings", deal=52880).press(f"d 1 d {key}").moves[-1] == "drawn > reserve1"


@pytest.mark.parametrize(
    ("piles", "move"),
    [
        ({"drawn": "QH", "king1": "KC 5C", "king3": "KD 5D", "king4": "KS 5S"}, "drawn > king2"),
        ({"drawn": "9S", "king1": "KC 9C 9H"}, "drawn > king1"),
        ({"drawn": "8C", "king1": "KC 9C 9H"}, "drawn > reserve1"),
        ({"drawn": "2S", "reserve1": "3S", "reserve2": "4S", "reserve3": "5S", "reserve4": "6S"}, None),
    ],
    ids=["a small step", "a kill", "no run is broken", "nothing is safe"],
)
def test_the_obvious_move_is_plainly_safe_or_else_a_question(start_table, piles, move):
    player = start_table(**kings(**piles)).press("a")
    assert player.moves == ([move] if move else [])
    assert move or ("No place is plainly safe" in player.status and not player.press("enter").moves)


def test_a_reserve_card_has_no_safe_place_while_a_drawn_card_waits(start_table):
    player = start_table(**kings(reserve1="QC", drawn="2S"))
    layout, scene = player.presenter.layout, player.board.scene
    assert layout.safe_target(player.match.view(), scene, (scene.top("reserve1"),)) == ""


def test_a_reserve_card_is_not_thrown_under_a_bare_king_by_a_double_click(start_table):
    player = start_table(**kings(reserve1="2S"))
    assert not player.click(player.at("reserve1"), times=2).moves and player.held == "2S"


@pytest.mark.parametrize(
    ("key", "why"), [("1", "9♥ cannot move: it does not go under 2♣, 3♥"), ("2", "empty"), ("6", "shut")]
)
def test_a_number_that_cannot_be_used_says_why(start_table, key, why):
    player = start_table(**kings(king1="KC 2C", king2="KH 3H", king3="KD 4D", king4="KS 5S", reserve1="9H"))
    assert why in player.press(key).status
