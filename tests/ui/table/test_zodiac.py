import pytest

from cardtui.games.zodiac.rules import EQUATOR, FOUNDATIONS, RING
from tests.games.zodiac.positions import COACH, RULES
from tests.ui.table.positions import SIZES, STILL, TRAP, counted, zodiac, zodiac_ending

BUILDING = zodiac(zodiac1="5H 6H 7H", zodiac2="KS", equator1="9H", waste="8H", stock="8H 4C 3D 2S")
LAST_CARD = zodiac_ending(zodiac1="KS", waste="QS", equator1="JS")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_whole_table_is_visible_at_once(sit, size):
    player = sit("zodiac", deal=4, size=size, settings=STILL)
    board = player.board
    boxes = [player.slot(pile).box for pile in (*RING, *EQUATOR, *FOUNDATIONS, "stock", "waste")]
    cells = [(x, y) for box in boxes for x in range(box.x, box.right) for y in range(box.y, box.bottom)]
    assert len(set(cells)) == len(cells) and all(board.box.holds(*cell) for cell in cells)
    assert player.unreadable(*RING, *EQUATOR, "waste") == []


def test_a_pile_shows_its_depth_and_the_cursor_or_pointer_all_its_cards(sit):
    player = sit(**BUILDING)
    assert "3" in player.within(player.slot("zodiac1").box)
    assert "5♥ 6♥ 7♥" not in player.text
    assert "5♥ 6♥ 7♥" in player.go("zodiac1").status
    assert "5♥ 6♥ 7♥" not in player.go("stock").text
    assert "5♥ 6♥ 7♥" in player.hover(player.at("zodiac1")).text


def test_the_deepest_pile_is_told_in_full(sit):
    ranks = "A23456789TJQK"
    player = sit(**zodiac(zodiac1=" ".join(f"{rank}H" for rank in ranks + ranks[-2::-1]))).go("zodiac1")
    assert " ".join(map(str, player.match.state["zodiac1"])) in player.status


def test_one_key_shows_what_stock_and_waste_hold(sit):
    player = sit(**zodiac_ending(zodiac1="KS", waste="JS", stock="QS")).press("c")
    listed = player.text.split("2 cards")[1].split("Not in their order")[0]
    assert "J♠" in listed and "Q♠" in listed and "10♠" not in listed


def test_the_phase_is_shown_and_its_change_announced(sit):
    player = sit(**LAST_CARD)
    assert "first phase" in player.header
    player.by_keys("waste > zodiac1")
    assert "second phase" in player.header and "second phase" in player.status.lower()


def test_a_refusal_tells_phase_rules_from_building_rules(sit):
    player = sit(**BUILDING)
    assert "phase" in player.by_mouse("waste > upH").status
    assert "phase" in player.by_mouse("zodiac1 > equator2").status
    building = player.by_mouse("waste > zodiac2").status
    assert "8♥" in building and "K♠" in building and "phase" not in building
    assert not player.moves


def test_a_held_d_keeps_up_and_the_indicator_skips_what_it_has_missed(sit):
    player = sit("zodiac", deal=4, settings=STILL)
    player.patience = None
    player.press("d " * 150)
    assert player.moves == ["draw"] * 150 and len(player.thoughts) == 1


def test_quick_clicks_on_the_stock_each_draw(sit):
    player = sit(**BUILDING)
    assert player.click(player.at("stock"), times=3).moves == ["draw"] * 3


def test_one_key_turns_cards_until_one_fits_and_one_undo_takes_the_run_back(sit):
    player = sit(**BUILDING).press("f")
    assert player.moves == ["draw"] * 4 and "8♥" in player.status
    assert player.press("u").moves == []
    assert player.press("U").moves == ["draw"] * 4


def test_seeking_goes_through_a_redeal_and_is_refused_when_nothing_fits(sit):
    player = sit(**zodiac_ending(zodiac1="KS", waste="QS JS")).press("f")
    assert player.pile("waste") == "QS"
    player = sit(**zodiac_ending(zodiac1="KS", waste="JS TS", equator1="QS")).press("f")
    assert not player.moves and "No card" in player.status


def test_w_picks_up_the_waste_card(sit):
    assert sit(**BUILDING).press("w enter").moves == ["waste > zodiac1"]


def test_one_key_or_a_double_click_sends_a_card_home(sit):
    player = sit(**zodiac_ending(zodiac1="KS QS JS")).go("zodiac1").press("a")
    assert player.click(player.at("zodiac1"), times=2).moves == ["zodiac1 > upS"] * 2


@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_player_chooses_when_both_foundations_would_take_the_card(sit, by_mouse):
    player = sit(**TRAP)
    player.click(player.at("zodiac1"), times=2) if by_mouse else player.go("zodiac1").press("a")
    assert not player.moves and "Both" in player.status and set(player.numbers) == {"upS", "downS"}
    assert not player.press("a").moves
    assert player.click(player.at("upS")).moves == ["zodiac1 > upS"]


def test_the_game_offers_to_finish_and_one_undo_takes_that_back(sit):
    player = sit(**zodiac_ending(zodiac1="KS QS JS"))
    assert "finish" in player.status
    assert "You won" in player.press("F").text
    assert player.press("u").moves == []


def test_finishing_is_not_offered_when_the_cards_cannot_all_go_home(sit):
    player = sit(**zodiac_ending(zodiac1="QS KS JS"))
    assert "finish" not in player.text
    assert not player.press("F").moves and "cannot" in player.status


def test_a_lost_game_is_noticed_and_said(sit):
    player = sit(**zodiac_ending(zodiac1="QS KS JS")).by_keys("zodiac1 > upS")
    assert "You lost" in player.text and player.match.outcome.reason in player.words


# The indicator.


def test_the_indicator_turns_with_the_losing_move_and_back_with_undo(sit):
    player = counted(sit, TRAP)
    assert "still winnable" in player.header
    player.by_keys("zodiac1 > upS")
    assert "not winnable" in player.header and "cannot be won" in player.status
    assert "still winnable" in player.press("u").header and "assisted" not in player.text


def test_the_indicator_is_there_in_the_first_phase_and_is_a_setting(sit):
    assert "still winnable" in sit("zodiac", deal=4).header
    assert "winnable" not in sit(**TRAP, settings="winnable = false").by_keys("zodiac1 > upS").text


def test_going_back_to_the_last_winnable_position_warns_first(sit):
    player = counted(sit, TRAP)
    for move in ("zodiac4 > upH", "zodiac1 > upS", "zodiac4 > upH"):
        player.by_keys(move)
    player.press("W")
    assert "assisted" in player.status and len(player.moves) == 3 and "assisted" not in player.header
    player.press("W")
    assert player.moves == ["zodiac4 > upH"] and "7♠" in player.status
    assert "still winnable" in player.header and "assisted" in player.header


def test_going_back_from_a_game_that_is_still_winnable_costs_nothing(sit):
    player = counted(sit, TRAP).by_keys("zodiac4 > upH").press("W W")
    assert len(player.moves) == 1 and "can still be won" in player.status
    assert "assisted" not in player.header


def test_a_hopeless_deal_asked_for_by_number_is_dealt_and_said_to_be_so(sit):
    deal = next(n for n in range(1, 999) if not COACH.winnable(RULES.view(RULES.deal(n), 1)))
    player = sit("zodiac", deal=deal, settings=STILL)
    assert player.match.state == RULES.deal(deal) and "hopeless" in player.status
    assert "still winnable" in player.press("n").header and player.match.deal != deal
