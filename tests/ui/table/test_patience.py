"""The games with columns at the table: keys, the cursor, drags, folded columns and automatic moves."""

from random import Random

import pytest

from cardtui import games
from cardtui.games import find
from cardtui.games.patience.solver.coach import SolverCoach
from tests.games.patience.positions import CLASSICS, LONG_SPIDER, dead_end, opened, up_to
from tests.ui.table.positions import NO_AUTO_HOME, SIZES, resume_at

KLONDIKE = opened("klondike", "9H", "AH|TS 9D 8S 7D", "2D|KC", "", "JH", "3C|8C", "4C|AS", waste="5H 6S")
FREECELL = opened("freecell", "KS QH JS TH 9S", "KD QS", "KC", "", "QD", "QC KH", "TS JH JD", "TC TD JC")
SPIDER = opened("spider", *LONG_SPIDER, options={"suits": 4})


@pytest.fixture
def klondike(start_table):
    return start_table(**KLONDIKE, settings=NO_AUTO_HOME)


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ("2 5", "column2 TS 9D 8S 7D > column5"),
        ("2 1", "column2 8S 7D > column1"),
        ("2 6", "column2 7D > column6"),
        ("3 4", "column3 KC > column4"),
        ("7 0", "column7 AS > homeS"),
        ("8 2", "waste 6S > column2"),
        ("w 2", "waste 6S > column2"),
        ("w w", "waste 6S > column2"),
        ("2 2", "column2 TS 9D 8S 7D > column5"),
        ("7 a", "column7 AS > homeS"),
        ("6 enter", "column6 8C > column1"),
        ("down right enter 1", "column2 8S 7D > column1"),
        ("down right up a", "column2 8S 7D > column1"),
    ],
)
def test_by_keys_a_move_is_a_source_and_a_target(klondike, keys, move):
    assert klondike.press(keys).moves == [move]


def test_a_refused_pair_of_keys_says_why_and_leaves_the_hand_free(klondike):
    assert "9♥ cannot go on 8♣, which takes 7♥ or 7♦" in klondike.press("1 6").status and not klondike.held
    assert "No pile has the key 9: 1-7 columns, 8 waste, 0 home." in klondike.press("9").status
    assert "There is no place for J♥ just now." in klondike.press("5 5").status
    assert klondike.press("6 1").moves == ["column6 8C > column1"]


def test_a_card_comes_back_from_home_by_keys(start_table):
    player = start_table(**opened("klondike", "5S", "5C", **up_to("4", "HD")), settings=NO_AUTO_HOME)
    assert player.press("0 0 2").moves == ["homeD 4D > column2"]
    other = start_table(**opened("klondike", "5S", "5H", **up_to("4", "SH")), home="other", settings=NO_AUTO_HOME)
    assert other.press("0 1").moves == ["homeH 4H > column1"]


def test_the_length_is_asked_for_where_it_is_ambiguous(start_app):
    player = start_app(**FREECELL, settings=NO_AUTO_HOME).press("1 4")
    assert "Which cards go to column 4?" in player.text and not player.moves
    assert player.press("1").moves == ["column1 9S > column4"]
    assert player.press("u 1 4 enter").moves == ["column1 QH JS TH 9S > column4"]


def test_the_obvious_place_for_one_card_is_a_cell_and_not_an_empty_column(start_table):
    assert start_table(**FREECELL, settings=NO_AUTO_HOME).press("6 6").moves == ["column6 KH > cell1"]


def test_cells_have_letters_and_nine_is_any_that_is_free(start_table):
    player = start_table(**FREECELL, settings=NO_AUTO_HOME).press("2 r 6 9 r 2")
    assert player.moves == ["column2 QS > cell3", "column6 KH > cell1", "cell3 QS > column2"]


def test_the_arrows_reach_each_card_of_a_run_and_cross_to_the_next_columns_last(klondike):
    keys = ("down", "right", "up", "up", "up", "right", "left")
    assert " ".join(str(klondike.press(key).cursor.card) for key in keys) == "9♥ 7♦ 8♠ 9♦ 10♠ K♣ 7♦"
    assert klondike.press("up up up up").cursor.pile == "waste"


def test_a_dragged_run_hangs_downwards_and_moves_whole(start_app):
    klondike = start_app(**KLONDIKE, settings=NO_AUTO_HOME)
    klondike.drag(klondike.at("column2", "9D"), (40, 12), release=False)
    assert [klondike.find(name)[0] for name in ("9♦═", "8♠═", "7♦═")] == [40] * 3
    assert [klondike.find(name)[1] for name in ("9♦═", "8♠═", "7♦═")] == [12, 13, 14]
    klondike.press("escape").drag(klondike.at("column2", "8S"), klondike.at("column1"))
    assert klondike.moves == ["column2 8S 7D > column1"]


def test_a_drag_moves_just_the_cards_that_are_dragged(klondike):
    klondike.drag(klondike.at("column2", "7D"), klondike.at("column1"))
    assert not klondike.moves and "7♦ cannot go on 9♥" in klondike.status


def test_a_card_may_be_let_go_anywhere_in_a_columns_lane_or_on_any_foundation(start_app):
    klondike = start_app(**KLONDIKE, settings=NO_AUTO_HOME)
    klondike.drag(klondike.at("column6"), (klondike.at("column1")[0], 19))
    klondike.drag(klondike.at("column7"), klondike.at("homeC"))
    assert klondike.moves == ["column6 8C > column1", "column7 AS > homeS"]


def test_clicks_pick_up_drop_and_make_the_obvious_move(klondike):
    klondike.click(klondike.at("column2", "8S")).click(klondike.at("column1"))
    assert klondike.click(klondike.at("column7"), times=2).moves == ["column2 8S 7D > column1", "column7 AS > homeS"]


def test_a_click_on_a_column_that_does_not_suit_says_why_and_takes_that_instead(klondike):
    klondike.click(klondike.at("column1")).click(klondike.at("column6"))
    assert "9♥ cannot go on 8♣" in klondike.status and klondike.selection.held[0].pile == "column6"


def test_a_buried_or_face_down_card_says_why_it_stays(start_table, klondike):
    assert "A face-down card cannot move" in klondike.click(klondike.at("column3", 1)).status
    player = start_table(**FREECELL, home="other")
    assert "K♥ on Q♣ is no run" in player.click(player.at("column6", "QC")).status


def test_in_golf_one_key_or_click_plays(start_table):
    player = start_table(**opened("golf", "7S 6S", "8S", "KS", waste="5H"))
    player.press("1").click(player.at("column1")).go("column2").press("enter")
    assert player.moves == ["column1 6S > waste", "column1 7S > waste", "column2 8S > waste"]
    assert "K♠ cannot go on 8♠" in player.press("3").status


@pytest.mark.parametrize("game", ["spider", "golf"])
def test_a_double_click_draws_once_where_a_draw_cannot_be_made_good(start_table, game):
    player = start_table(game, deal=1)
    assert player.click(player.at("stock"), times=2).moves == ["draw"]


@pytest.mark.parametrize("game", CLASSICS)
def test_every_card_can_be_read_and_they_grow_with_the_window(start_app, game):
    player, widths = start_app(game, deal=1), []
    for size in SIZES:
        assert player.resize(*size).unreadable(*player.match.rules.piles.columns) == []
        widths.append(player.slot("column1").box.w)
    assert widths == sorted(widths) and widths[0] < widths[-1]


def test_a_long_column_folds_so_that_each_card_can_be_read_and_taken(start_app):
    player = start_app(**SPIDER)
    assert player.unreadable("column1", "column6") == []
    player.drag(player.at("column1", "KH"), player.at("column5"))
    assert player.moves == ["column1 KH QH JH TH 9H 8H 7H > column5"]
    assert player.press("u").go("column1", "QH").press("enter 5").moves == ["column1 QH JH TH 9H 8H 7H > column5"]


def test_a_large_card_that_is_cut_short_keeps_its_name(start_app):
    for height in (40, 41):
        long = "KD QC JD TC 9D KC QD JC TD 9C 8D 8C 7D 7C 6D 6C 5D 5C 4D 4C 3D 3C 2D 2C KS QH JS KH QS JH"
        player = start_app(**opened("yukon", long), home=f"{height}", size=(120, height))
        assert player.unreadable("column1") == [] and player.slot("column1").box.w == 13


def test_a_column_too_long_to_fold_shows_its_end_and_scrolls(start_app):
    player = start_app(**SPIDER)
    cards = [str(card) for card in player.match.state["column2"]]
    assert player.unreadable("column2") == cards[:15]
    for _ in range(8):
        player.mouse("wheel-up", player.at("column2", "9C"), 0)
    assert player.wait(1).unreadable("column2") == cards[18:]


def test_safe_cards_go_home_in_the_same_undo_step(start_table):
    player = start_table(**KLONDIKE).press("2 5")
    assert player.moves[1:] == ["column2 AH > homeH", "column7 AS > homeS"] and "2 safe cards go home" in player.status
    assert player.press("u").moves == []


@pytest.mark.parametrize("settings", ["", NO_AUTO_HOME])
def test_a_game_that_is_as_good_as_won_finishes_itself(start_table, settings):
    player = start_table(**opened("freecell", "TS KS", "QS JS", "KH QH"), settings=settings).press("1 9")
    assert "You won!" in player.result and player.press("u").moves == []


def test_a_game_does_not_finish_itself_if_that_takes_a_redeal(start_table):
    player = start_table(
        **opened("klondike", "KH", waste="QS KS", **up_to("J", "S"), **up_to("Q", "H"), **up_to("K", "DC"))
    )
    assert "press F to finish" in player.press("1 0").status and "You won!" in player.press("F").result


def test_the_screen_says_when_no_useful_move_is_left(start_app):
    player = start_app(**opened("klondike", *dead_end(), stock="KC"))
    assert "No useful" not in player.text and "No useful move is left" in player.press("d").status
    assert "No useful move is left" in player.press("down right").status and not player.match.outcome
    player.press("v")
    assert "hopeless from the start" in player.text and "2♦" in player.text, "the review shows the face-down cards"


def test_a_hint_names_the_columns_of_cards_that_have_twins(start_table):
    player = start_table(**opened("spider", "KS|4S", "5S", "4S 9S", "5S 9S"))
    assert "Put 4♠ from column 1 on 5♠ in column 2" in player.press("H").status
    player = start_table(**opened("spider", "KS|4S", "5S", "9S", "9S"), home="other")
    assert "Put 4♠ on 5♠" in player.press("H").status


def test_the_waste_shows_a_key_that_works_whatever_the_player_has_done_with_w(start_table):
    player = start_table(**KLONDIKE, settings='[keys]\nundo = ["w"]\n')
    assert player.numbers["waste"] == "8" and "8 waste" in player.press("9").status
    assert player.press("8").selection.held[0].pile == "waste"


def test_a_hint_makes_its_draws_in_one_step(start_table):
    player = start_table(**opened("klondike", *dead_end(but="4H "), waste="4H KC", fields={"redeals": 1}))
    assert "Draw 2 times, and you can put 4♥ on 5" in player.press("H").status
    assert player.press("H").moves == ["draw", "draw"] and "Step 3 of 3: put 4♥ on 5" in player.status


def test_a_peek_is_assistance_and_shows_the_way_to_a_win(start_table):
    player = start_table("klondike", deal=3)
    assert "It can still be won, in" in player.press("P").status and player.info.assisted
    player.wait_seconds = 0
    while not player.match.outcome:
        at = player.match.at
        assert player.press("P").match.at > at, player.status
    assert player.match.outcome.winners == (1,)


def test_a_peek_at_a_lost_game_says_so(start_table):
    player = start_table(**opened("klondike", *dead_end(), stock="KC"))
    assert "It cannot be won from here" in player.press("P").status


def test_after_a_peek_has_found_the_game_lost_the_player_can_go_back_to_where_it_was_not(start_table):
    player = start_table("golf", deal=2).press("d d d d d d d")
    assert "W go back" not in player.key_bar
    assert "W goes back to where it could" in player.press("P P").status and "W go back" in player.key_bar
    assert "W go back" in player.press("d").key_bar and player.controller.is_hopeless
    assert (
        "Back 4 moves. Drawing lost the game, as the unseen cards lay. It covered 2♥" in player.press("W").status
        and player.match.at == 4
    )
    assert "W go back" not in player.key_bar and "It can still be won" in player.press("P").status


def test_asking_for_the_last_winnable_position_is_assistance_where_cards_are_hidden(start_table):
    player = start_table("golf", deal=2).press("d")
    assert "can still be won from here" in player.press("W").status and player.info.assisted


def test_no_indicator_gives_away_what_lies_face_down(start_app):
    assert "winnable" not in start_app("klondike", deal=31).text


def test_freecells_indicator_says_when_it_is_not_sure(start_table, monkeypatch):
    assert "not winnable" in start_table("freecell", deal=11982, home="hopeless").header
    monkeypatch.setattr(SolverCoach, "winnable", lambda _, view: not view["cell2"] or None)
    player = start_table("freecell", deal=1)
    assert "still winnable" in player.press("1 9").header
    assert "not sure" in player.press("2 9 3 9").header and not player.info.told_lost
    assert "Back 2 moves. No win was found after this: You put 9♣ in a cell." in player.press("W").status


def test_a_loss_that_is_found_late_is_not_blamed_on_the_last_move(start_table):
    player = start_table("freecell", deal=617)
    player.wait_seconds = None
    player.press("1 9 2 9 3 9 4 9").wait(1, run_jobs=False)
    assert "thinking" in player.header
    assert "The game cannot be won any more" in player.wait(1).status and "not winnable" in player.header


def test_the_best_score_stands_in_the_statistics_even_for_a_game_given_up(start_app):
    player = start_app("klondike", deal=1, options={"scoring": "vegas"}).press("d # 5 enter")
    assert [result.score for result in player.store.results("klondike")] == [-42]
    assert " 1 0 0% 0 0 - - -42" in player.press("q s enter").words


@pytest.mark.parametrize(("setting", "listed"), [("", True), ("winnable-deals = false\n", False)])
def test_new_deals_are_winnable_unless_the_player_says_otherwise(start_table, monkeypatch, setting, listed):
    monkeypatch.setattr("cardtui.play.dealer.Random", lambda: Random(5))
    player = start_table("golf", settings=setting)
    assert (player.match.deal in find("golf").winnable_deals(player.match.rules)) == listed


def test_a_patience_from_the_kit_gets_the_whole_table(start_app, monkeypatch):
    monkeypatch.setitem(games._MODULES, "bakers", "tests.games.patience.bakers")
    player = start_app("bakers", deal=1).press("7 2 2 8")
    assert player.moves == ["column7 8C > column2", "column2 9C 8C > column8"] and "Baker's Game" in player.header


def test_a_hint_that_is_put_away_half_way_goes_on_where_it_was(start_table):
    player = start_table("freecell", deal=1, settings=NO_AUTO_HOME).press("H")
    plan = find("freecell").coach(player.match.rules).hint(player.match.view(), player.match.rng()).moves
    assert len(plan) > 1 and "Go on as you have begun" in player.press("H escape H").status
    assert player.press("H").match.moves == list(plan[:2])


def test_after_no_useful_move_is_left_n_deals_anew_without_a_question(start_table):
    player = resume_at(start_table, opened("klondike", *dead_end(), stock="KC")).press("d")
    assert "No useful move is left" in player.status
    assert "deal " in player.press("n").header and not (player.question or player.opened or player.moves)
    assert player.results("klondike") == [("lost", False)]


@pytest.mark.parametrize("size", [(60, 20), (50, 30)])
@pytest.mark.parametrize("game", CLASSICS)
def test_a_tutorial_can_be_played_in_the_smallest_windows(start_table, game, size):
    for way in ("by_keys", "by_mouse"):
        player = start_table(game, tutorial=True, size=size, home=way)
        for step in find(game).tutorial().steps:
            getattr(player, way)(step.moves[0])
        assert "Tutorial complete" in player.status
