"""Zodiac at the table, and the indicator that shows whether it can still be won."""

import pytest

from cardtui.games.zodiac.rules import EQUATOR, FOUNDATIONS, RING
from cardtui.games.zodiac.tutorial import TUTORIAL
from tests.games.zodiac.positions import COACH, RULES
from tests.ui.table.positions import (
    NO_AUTO_HOME,
    SIZES,
    TRAP,
    from_file,
    resume_at,
    zodiac,
    zodiac_ending,
)

BUILDING = zodiac(zodiac1="5H 6H 7H", zodiac2="KS", equator1="9H", waste="8H", stock="8H 4C 3D 2S")
LAST_CARD = zodiac_ending(zodiac1="KS", waste="QS", equator1="JS")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_whole_table_is_visible_at_once(start_app, size):
    player = start_app("zodiac", deal=4, size=size)
    board = player.board
    boxes = [player.slot(pile).box for pile in (*RING, *EQUATOR, *FOUNDATIONS, "stock", "waste")]
    cells = [(x, y) for box in boxes for x in range(box.x, box.right) for y in range(box.y, box.bottom)]
    assert len(set(cells)) == len(cells) and all(board.box.holds(*cell) for cell in cells)
    assert player.unreadable(*RING, *EQUATOR, "waste") == []


def test_a_pile_shows_what_it_buries_and_the_cursor_or_pointer_all_its_cards(start_app):
    player = start_app(**BUILDING)
    card = player.slot("zodiac1").box
    assert "5 6" in player.within(card._replace(y=card.bottom, h=1))
    assert "5♥ 6♥ 7♥" not in player.text
    assert "5♥ 6♥ 7♥" in player.go("zodiac1").status
    assert "5♥ 6♥ 7♥" not in player.go("stock").text
    assert "5♥ 6♥ 7♥" in player.hover(player.at("zodiac1")).text


@pytest.mark.parametrize("size", [(60, 20), (80, 24)], ids=str)
def test_a_dragged_card_uncovers_the_one_beneath(start_app, size):
    player = start_app(**zodiac_ending(zodiac1="KS QS"), settings=NO_AUTO_HOME, size=size)
    player.mouse("press", player.at("zodiac1"))
    player.mouse("move", player.at("equator4"))
    assert "K♠" in player.within(player.slot("zodiac1").box)


def test_the_deepest_pile_is_told_in_full(start_table):
    ranks = "A23456789TJQK"
    player = start_table(**zodiac(zodiac1=" ".join(f"{rank}H" for rank in ranks + ranks[-2::-1]))).go("zodiac1")
    assert " ".join(map(str, player.match.state["zodiac1"])) in player.status


def test_one_key_shows_what_stock_and_waste_hold(start_app):
    player = start_app(**zodiac_ending(zodiac1="KS", waste="JS", stock="QS")).press("c")
    listed = player.text.split("2 cards")[1].split("Not in order")[0]
    assert "J♠" in listed and "Q♠" in listed and "10♠" not in listed


def test_the_phase_is_shown_and_its_change_announced(start_table):
    player = start_table(**LAST_CARD, settings=NO_AUTO_HOME)
    assert "first phase" in player.header
    player.by_keys("waste > zodiac1")
    assert "second phase" in player.header and "second phase" in player.status.lower()


def test_a_refusal_tells_phase_rules_from_building_rules(start_table):
    player = start_table(**BUILDING)
    assert "phase" in player.by_mouse("waste > upH").status
    assert "phase" in player.by_mouse("zodiac1 > equator2").status
    building = player.by_mouse("waste > zodiac2").status
    assert "8♥" in building and "K♠" in building and "phase" not in building
    assert not player.moves


def test_a_held_d_keeps_up_and_the_indicator_skips_what_it_has_missed(start_table):
    player = start_table("zodiac", deal=4)
    player.wait_seconds = None
    player.press("d " * 150)
    assert player.moves == ["draw"] * 150 and len(player.scheduler.background_jobs) == 1


def test_quick_clicks_on_the_stock_each_draw(start_app):
    player = start_app(**BUILDING)
    assert player.click(player.at("stock"), times=3).moves == ["draw"] * 3


def test_one_key_turns_cards_until_one_fits_and_one_undo_takes_the_run_back(start_table):
    player = start_table(**BUILDING).press("f")
    assert player.moves == ["draw"] * 4 and "8♥" in player.status
    assert player.press("u").moves == []
    assert player.press("U").moves == ["draw"] * 4


def test_seeking_goes_through_a_redeal_and_is_refused_when_nothing_fits(start_table):
    player = start_table(**zodiac_ending(zodiac1="KS", waste="QS JS")).press("f")
    assert player.pile("waste") == "QS"
    player = start_table(**zodiac_ending(zodiac1="KS", waste="JS TS", equator1="QS")).press("f")
    assert not player.moves and "No card" in player.status


def test_w_picks_up_the_waste_card(start_table):
    assert start_table(**BUILDING).press("w 1").moves == ["waste > zodiac1"]


def test_one_key_or_a_double_click_sends_a_card_home(start_table):
    player = start_table(**zodiac_ending(zodiac1="KS QS JS"), settings=NO_AUTO_HOME).go("zodiac1").press("a")
    assert player.click(player.at("zodiac1"), times=2).moves == ["zodiac1 > upS"] * 2


@pytest.mark.parametrize("by_mouse", [False, True])
def test_where_both_foundations_take_a_card_the_obvious_one_frees_its_twin(start_table, by_mouse):
    player = start_table(**TRAP, settings=NO_AUTO_HOME)
    player.click(player.at("zodiac1"), times=2) if by_mouse else player.go("zodiac1").press("a")
    assert player.moves == ["zodiac1 > downS"]
    assert player.press("u").by_mouse("zodiac1 > upS").moves == ["zodiac1 > upS"]


def test_the_game_offers_to_finish_and_one_undo_takes_that_back(start_table):
    player = start_table(**zodiac_ending(zodiac1="KS QS JS"))
    assert "finish" in player.status
    assert "You won" in player.press("F").result
    assert player.press("u").moves == []


def test_finishing_is_not_offered_when_the_cards_cannot_all_go_home(start_table):
    player = start_table(**zodiac_ending(zodiac1="QS KS JS"))
    assert "finish" not in " ".join([player.status, *player.key_bar])
    assert not player.press("F").moves and "cannot" in player.status


def test_a_lost_game_is_noticed_and_said(start_table):
    player = start_table(**zodiac_ending(zodiac1="QS KS JS")).by_keys("zodiac1 > upS")
    assert "You lost" in player.result and player.match.outcome.reason in player.result


# The indicator.


def test_the_indicator_turns_with_the_losing_move_and_back_with_undo(start_app):
    player = resume_at(start_app, TRAP, settings=NO_AUTO_HOME)
    assert "still winnable" in player.header
    player.by_keys("zodiac1 > upS")
    assert "not winnable" in player.header and "cannot be won" in player.status
    assert "still winnable" in player.press("u").header and "assisted" in player.header


TEMPTING = {"game": "zodiac", "record": TUTORIAL.record}
"""In this position K♠ on Q♠ loses the game, and nothing on the table shows that."""


def test_the_indicator_says_why_a_move_loses(start_table):
    assert "that pile was the only way out for 10♠ and J♠" in start_table(**TEMPTING).press("4").status


def test_an_undo_after_the_indicator_is_assistance_even_if_the_indicator_is_then_turned_off(start_table):
    resume_at(start_table, TEMPTING).press("4").leave()
    assert "assisted" in start_table("zodiac", settings="winnable = false").press("u u").header


def test_without_the_indicator_an_undo_is_free_until_the_table_gives_the_loss_away(start_table):
    settings = f"{NO_AUTO_HOME}winnable = false"
    assert not resume_at(start_table, TEMPTING, settings=settings).press("4 u").info.assisted
    assert resume_at(start_table, TEMPTING, settings=settings, home="asked").press("4 W u u").info.assisted
    assert (
        resume_at(start_table, TRAP, settings=settings, home="late").by_keys("zodiac1 > upS").press("u u").info.assisted
    )


def test_the_indicator_is_there_in_the_first_phase_and_is_a_setting(start_table):
    assert "still winnable" in start_table("zodiac", deal=4).header
    player = start_table(**TRAP, settings=f"{NO_AUTO_HOME}winnable = false").by_keys("zodiac1 > upS")
    assert "winnable" not in player.header + player.status


def test_going_back_to_the_last_winnable_position_is_assistance(start_table):
    player = resume_at(start_table, TRAP, settings=NO_AUTO_HOME)
    for move in ("zodiac4 > upH", "zodiac1 > upS", "zodiac4 > upH"):
        player.by_keys(move)
    player.press("W")
    assert player.moves == ["zodiac4 > upH"] and "7♠" in player.status
    assert "still winnable" in player.header and "assisted" in player.header


def test_going_back_from_a_game_that_is_still_winnable_costs_nothing(start_table):
    player = resume_at(start_table, TRAP, settings=NO_AUTO_HOME).by_keys("zodiac4 > upH").press("W W")
    assert len(player.moves) == 1 and "can still be won" in player.status
    assert "assisted" not in player.header


def test_a_hopeless_deal_asked_for_by_number_is_dealt_and_said_to_be_so(start_app):
    deal = next(n for n in range(1, 999) if not COACH.winnable(RULES.view(RULES.deal(n), 1)))
    player = start_app("zodiac", deal=deal)
    assert player.match.state == RULES.deal(deal) and "hopeless" in player.status
    assert "still winnable" in player.press("n").header and player.match.deal != deal


# Planning, and going home.

SECOND_PHASE = from_file("zodiac-second-phase.json")


def test_at_80_columns_no_key_or_depth_is_on_a_face_and_larger_windows_show_the_buried_cards(start_app):
    player = start_app(**SECOND_PHASE)
    for pile in (*RING, *EQUATOR):
        slot = player.slot(pile)
        assert player.within(slot.box).translate(str.maketrans("", "", "╭─╮│╰╯┏━┓┃┗┛ \n")) == str(slot.card)
    assert "Q-3-6" in player.text
    assert "3♦ 2♦ A♦" in player.resize(200, 55).text
    assert player.unreadable(*RING) == []


def test_the_card_that_f_finds_is_in_hand_and_the_obvious_move_does_not_draw_over_it(start_table):
    player = start_table("zodiac", deal=35794).press("f")
    assert player.held == "5S" and player.press("a").moves == ["draw"] * 2 and "You choose" in player.status
    assert player.press("1").moves[-1] == "waste > zodiac4"


def test_twins_that_both_take_a_card_are_named_once(start_table):
    assert "8♦ fits both 9♦." in start_table("zodiac", deal=4).press("9").status


def test_a_card_with_one_place_takes_one_key_and_one_with_none_says_why(start_table):
    player = start_table("zodiac", deal=35794)
    assert "A♣ cannot move: no Zodiac pile has 2♣ on top" in player.press("5").status
    assert player.press("2").moves == ["equator2 > zodiac7"]


@pytest.mark.parametrize("key", ["a", "enter enter"])
def test_the_obvious_move_asks_where_the_twin_may_be_needed(start_table, key):
    player = start_table(**SECOND_PHASE)
    at = player.match.at
    assert player.press(key).match.at == at and "still winnable" in player.header


def test_safe_cards_go_home_by_themselves_and_one_undo_brings_them_back(start_table):
    player = start_table(**LAST_CARD, wait_seconds=0.1).press("9 1")
    assert player.match.outcome and "You won" not in player.result and "3 safe cards go home" in player.status
    assert "You won" in player.wait(5).result
    assert not player.press("u").moves


def test_news_does_not_crowd_out_the_offer_to_finish(start_table):
    player = start_table(**SECOND_PHASE)
    player.presenter.status.say("A long piece of news fills the first line of the two. " * 2)
    assert "press F to finish" in player.status


@pytest.mark.parametrize("animation", [True, False])
def test_finishing_is_seen_to_happen_and_a_key_cuts_it_short(start_app, animation):
    player, homes = start_app(**SECOND_PHASE, animation=animation, wait_seconds=0).press("F"), set()
    while "You won" not in player.text and len(homes) < 4:
        homes.add(player.within(player.board.box))
        player.wait(0.2)
    assert len(homes) == 4 and "You won" not in player.text
    assert "You won" in player.press("right").text


def test_no_command_is_offered_where_it_is_empty(start_app):
    player = start_app(**SECOND_PHASE)
    assert "c cards" not in player.text and "No cards are still to come" in player.press("c").status
    assert "still to come" not in player.press("escape :").text
    palette = start_app("zodiac", deal=4).press(":").text
    assert not any(words in palette for words in ("Undo", "Redo", "Restart", "moves so far"))
