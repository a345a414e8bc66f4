"""Hearts by keys and by mouse, alone and at a shared table."""

import pytest

from cardtui.engine.cards import codes
from cardtui.games.layout import cards_of
from tests.server.lobby.fake_server import FakeServer, play
from tests.ui.table.positions import HEARTS_TO_PASS, LAST_TO_PLAY, hearts


def marked(player):
    return codes(cards_of(player.selection.marked))


def test_a_pass_is_three_cards_and_enter(start_table):
    player = start_table("hearts", deal=7).press("Q s 1 0 c right right space")
    assert marked(player) == "QS TC 4D" and "Enter, or a click on Pass, gives them to West." in player.status
    assert "Three cards are marked already" in player.press("A h").status
    player.press("4 d A h enter")
    assert player.moves[0] == "hand1 QS TC AH > passed1"
    received = [slot.card for slot in player.board.scene.slots("hand1") if slot.mark]
    assert tuple(received) == player.match.state.passes[3]


def test_a_pass_by_mouse(start_table):
    player = start_table("hearts", deal=7)
    player.click(player.at("hand1", "QS")).drag(player.at("hand1", "AH"), player.at("passed1"))
    assert "Mark three cards first" in player.click_button("Pass").status and marked(player) == "QS AH"
    player.click(player.at("hand1", "AD")).drag(player.at("hand1", "AD"), player.at("passed1"))
    assert player.moves[0] == "hand1 QS AH AD > passed1"


@pytest.mark.parametrize("keys", ["7 c", "7 7", "7 enter", "enter"])
def test_a_card_takes_two_keys_at_most(start_table, keys):
    assert start_table(**LAST_TO_PLAY).press(keys).moves[0] == "hand1 7C > trick"


def test_a_card_takes_one_click_or_a_drag(start_table):
    player = start_table(**LAST_TO_PLAY)
    assert player.click(player.at("hand1", "TC")).moves == ["hand1 TC > trick"]
    assert player.drag(player.at("hand1", "7D"), player.at("trick")).moves[1] == "hand1 7D > trick"


def test_a_card_that_cannot_be_played_is_grey_and_names_the_rule(start_table):
    player = start_table(**LAST_TO_PLAY)
    assert [slot.look for slot in player.board.scene.slots("hand1")] == ["", "", "dim", "dim"]
    assert "Follow suit" in player.press("7 d").status and "Follow suit" in player.press("escape A").status
    assert "Follow suit" in player.press("escape").click(player.at("hand1", "AH")).status
    assert "For an ace, press Shift+A" in player.press("left left a").status and player.moves == []


def test_a_full_trick_stays_to_be_read_and_can_be_told_again(start_table):
    player = start_table(**LAST_TO_PLAY, settings='pace = "instant"', wait_seconds=0).press("7 c").wait(0.9)
    assert len(player.moves) == 1 and all(slot.card for slot in player.board.scene.slots("trick"))
    assert len(player.wait(0.2).moves) == 3
    assert "Last trick: West 2♣, North 8♣, East 3♣, You 7♣. North took it." in player.press("t").status


def test_the_list_of_cards_tells_what_is_out_and_who_has_shown_out(start_table):
    player = start_table(**LAST_TO_PLAY).press("0 c 7 c")
    out, *hands = player.controller.card_lists()
    assert set(out.cards) == {card for seat in (2, 3, 4) for card in player.match.state.hand(seat)}
    assert [hand.heading for hand in hands] == [f"{name}: 2 cards, no clubs" for name in ("West", "North", "East")]


def test_the_rest_is_claimed_once_it_is_certain(start_table):
    player = start_table(**hearts("AH KH 2C", "2H 2D 3D", "3C 4D 5D", "6D 7D 8D", rest="taken2"))
    assert "claim" not in player.key_bar and "not certain" in player.press("r").status
    player = start_table(**hearts("AH KH", "2H 2D", "3C 4D", "6D 7D", rest="taken2"), home="other")
    assert "All the other tricks are yours, with 3 points. r ends the hand." in player.status
    assert player.press("r").match.outcome.losers == (2,)


def test_the_tutorial_is_played_by_the_keys_that_it_names(start_table):
    player = start_table("hearts", tutorial=True).press("K s A s A h enter 2 c K c 3 d Q s 3 h 9 h 2 h r")
    assert player.controller.tutorial.finished and 1 in player.match.outcome.winners


def test_marked_cards_stay_marked_while_the_others_pass(tmp_path, start_table):
    ann, ben, cy, di = FakeServer(tmp_path / "tables").table(HEARTS_TO_PASS, ("Ann", "Ben", "Cy", "Di"))
    player = start_table(visit=cy).press("2 s 3 s 4")
    play(ann, "hand1 3C 4C 5C > passed1")
    play(di, "hand1 2H 3H 4H > passed1")
    assert marked(player.press("s")) == "2S 3S 4S"
    assert "The others are choosing" in player.press("enter").status
    play(ben, "hand1 2D 3D 4D > passed1")
    assert player.status.count("You pass") == 1 and "You get 2♦ 3♦ 4♦ from Ben." in player.status
