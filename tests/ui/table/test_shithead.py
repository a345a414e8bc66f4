"""Shithead at the table."""

import pytest

from cardtui.ui.table.pointer import RIGHT_BUTTON
from tests.ui.table.positions import SHITHEAD_TO_GO_OUT, SIZES, crowded_shithead, resume_at, shithead

SWAPPING = shithead("4C 9H KS", fields={"swapping": 1})
PAIR = shithead("4C 9H 9S 9D", pile="7S", deck="2S 2H 2D 5C")


def own_moves(player):
    """The player's moves, each with its cards in order."""
    match = player.match
    return [
        str(move._replace(cards=move.cards if move.action else tuple(sorted(move.cards))))
        for state, move in zip(match.states, match.moves, strict=False)
        if state.turn == 1
    ]


def test_swapping_by_drag_either_way_and_by_keys(start_table):
    player = start_table(**SWAPPING)
    player.drag(player.at("hand1", "KS"), player.at("up1", "QD"))
    player.drag(player.at("up1", "KD"), player.at("hand1", "4C"))
    player.by_keys("swap 9H KH").click_button("Ready")
    assert own_moves(player) == ["swap KS QD", "swap 4C KD", "swap 9H KH", "ready"]


def test_right_clicks_mark_and_a_left_click_plays_them_together(start_app):
    player = start_app(**PAIR)
    for card in ("9H", "9S"):
        player.click(player.at("hand1", card), RIGHT_BUTTON)
    assert not player.moves
    assert own_moves(player.click(player.at("hand1", "9H"))) == ["hand1 9S 9H > pile"]


def test_space_marks_and_unmarks_and_enter_plays_them_together(start_table):
    player = start_table(**PAIR)
    for card in ("9S", "9H", "9D", "9H"):
        player.go("hand1", card).press("space")
    assert own_moves(player.go("hand1", "9D").press("enter")) == ["hand1 9S 9D > pile"]


def test_a_card_of_another_rank_is_not_marked(start_table):
    player = start_table(**shithead("8C 9H 9S")).go("hand1", "9H").press("space").go("hand1", "8C").press("space")
    assert "rank" in player.status
    assert own_moves(player.go("hand1", "9H").press("enter")) == ["hand1 9H > pile"]


def test_one_key_plays_all_of_the_rank_under_the_cursor(start_table):
    assert own_moves(start_table(**PAIR).go("hand1", "9H").press("a")) == ["hand1 9S 9H 9D > pile"]


def test_a_card_that_does_not_fit_is_dimmed_and_refused_by_name(start_app):
    player = start_app(**PAIR)
    dimmed = {card: player.has_ink(player.slot("hand1", card), "dim") for card in ("4C", "9H")}
    assert dimmed == {"4C": True, "9H": False}
    player.by_mouse("hand1 4C > pile")
    assert "4♣" in player.status and "7" in player.status and not player.moves


@pytest.mark.parametrize(("pile", "key", "move"), [("deck", "g", "deck > pile"), ("pile", "t", "take")])
def test_gambling_and_taking_by_click_and_by_key(start_table, pile, key, move):
    player = start_table(**PAIR)
    assert own_moves(player.click(player.at(pile))) == own_moves(start_table(**PAIR).press(key)) == [move]


ACCIDENTS = {
    "a card dropped on the deck": lambda p: p.drag(p.at("hand1", "9H"), p.at("deck")),
    "a misfit dropped on the pile": lambda p: p.drag(p.at("hand1", "4C"), p.at("pile")),
    "a misfit clicked twice to the pile": lambda p: (
        p.click(p.at("hand1", "4C")).click(p.at("pile")).click(p.at("pile"))
    ),
    "a card clicked to the deck": lambda p: p.click(p.at("hand1", "9H")).click(p.at("deck")),
    "marked cards clicked to the deck": lambda p: p.click(p.at("hand1", "9H"), RIGHT_BUTTON).click(p.at("deck")),
    "a drag from the pile": lambda p: p.drag(p.at("pile"), p.at("hand1")),
    "a drag from the deck that comes back": lambda p: p.drag(p.at("deck"), p.at("deck")),
    "a drag from the felt to the pile": lambda p: p.drag((2, 12), p.at("pile")),
    "right clicks": lambda p: p.click(p.at("pile"), RIGHT_BUTTON).click(p.at("deck"), RIGHT_BUTTON),
    "the keys with a card held": lambda p: p.go("hand1", "9H").press("enter t g"),
    "a misfit and Enter three times": lambda p: p.go("hand1", "4C").press("enter").go("pile").press("enter enter"),
    "the key for the obvious move": lambda p: p.go("pile").press("a").go("deck").press("a"),
}


@pytest.mark.parametrize("slip", ACCIDENTS)
def test_no_gamble_is_made_and_no_pile_taken_by_accident(start_table, slip):
    player = start_table(**PAIR)
    ACCIDENTS[slip](player)
    assert not player.moves


@pytest.mark.parametrize("pace", ["instant", "steady"])
def test_a_double_click_that_plays_a_card_does_not_take_the_pile(start_app, pace):
    player = start_app(**PAIR, settings=f'pace = "{pace}"')
    player.click(player.at("hand1", "9H")).click(player.at("pile"), times=2)
    assert own_moves(player) == ["hand1 9H > pile"]


def test_a_double_click_on_the_deck_gambles_once(start_table):
    player = start_table(**PAIR)
    assert own_moves(player.click(player.at("deck"), times=2)) == ["deck > pile"]


def test_a_click_on_the_pile_while_an_opponent_moves_does_not_take_it(start_app):
    player = start_app(**PAIR, wait_seconds=0.5).by_mouse("hand1 9H > pile")
    assert player.match.state.turn == 2
    player.click(player.at("pile")).wait(10)
    assert own_moves(player) == ["hand1 9H > pile"]


def test_one_enter_too_many_does_not_take_the_pile(start_table):
    player = start_table(**shithead("9H", pile="7S")).press("enter enter enter")
    assert own_moves(player) == ["hand1 9H > pile"]


@pytest.mark.parametrize(
    ("pile", "need", "on_top"),
    [
        ("7S", "7 or higher", "1 seven"),
        ("9C 5S 5H", "5 or lower", "2 fives"),
        ("2S", "anything", "1 two"),
        ("", "anything", ""),
    ],
)
def test_the_screen_shows_what_is_needed_and_what_lies_on_top(start_app, pile, need, on_top):
    table = "\n".join(start_app(**shithead("4C", pile=pile)).text.splitlines()[:-3])
    assert need in table and on_top in table


def test_every_count_is_shown(start_app):
    player = start_app(**shithead("4C 4H 4S 4D", pile="7S 7H 8S 8H 9S", deck="2S 2H 2D 2C 5C 5S 5H"))
    assert "7" in player.within(player.slot("deck").box) and "5" in player.within(player.slot("pile").box)
    assert all(phrase in player.text for phrase in ("3 in hand", "4 in hand", "21 burned"))


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_forty_cards_and_five_players_fit(start_app, size):
    player = start_app(**crowded_shithead(), size=size)
    assert len(player.match.state["hand1"]) == 40
    assert player.unreadable("hand1", "pile", *(f"up{seat}" for seat in range(1, 6))) == []
    assert all(f" {name} " in player.text for name in ("East", "Northeast", "Northwest", "West"))
    board = player.board
    assert all(board.at(*player.at("hand1", n)).n == n for n in range(40))


@pytest.mark.parametrize("hand", [8, 20, 25, 30, 47])
def test_a_hand_of_any_size_can_be_read(start_app, hand):
    position = crowded_shithead(min(hand, 41))
    if hand > 41:
        position = shithead(
            "", up1="", down1="3C", hand2="AS", up2="", down2="6C", pile="4D 4S", fields={"rest": "hand1"}
        )
    player = start_app(**position)
    assert len(player.match.state["hand1"]) == hand and player.unreadable("hand1") == []


@pytest.mark.parametrize("pace", ["instant", "steady"])
@pytest.mark.parametrize(
    ("position", "keys"),
    [(shithead("9H", pile="QS", deck="4C"), "g"), (shithead("", up1="", down1="4C 3D", pile="QS"), "1 enter")],
    ids=["deck", "face down"],
)
def test_an_unseen_card_is_shown_for_a_moment_before_it_is_taken_up(start_app, position, keys, pace):
    player = start_app(**position, wait_seconds=0.3, settings=f'pace = "{pace}"').press(keys)
    assert "4♣" in player.within(player.slot("pile").box) and "4♣" in player.status
    assert "Q♠" not in player.within(player.box_of("hand1"))
    player.wait(10)
    assert {"4C", "QS"} <= set(player.pile("hand1").split()) and player.unreadable("hand1") == []


def test_an_opponents_unseen_card_is_shown_too(start_app):
    player = start_app(**shithead("QS 9H", hand2="", up2="", down2="6C"), wait_seconds=0).by_keys("hand1 QS > pile")
    player.wait(1.2)
    assert "6♣" in player.within(player.slot("pile").box)


def test_the_log_lists_the_moves_so_far(start_app):
    log = start_app(**PAIR).by_keys("hand1 9H > pile").press("L").text
    assert log.index("You play 9♥") < log.index("North plays A")


def test_undo_goes_back_to_the_players_last_decision_and_redo_past_the_reply(start_table):
    player = start_table(**PAIR).by_keys("hand1 9H > pile")
    played = player.moves
    assert len(played) == 2 and player.press("u").moves == []
    assert player.press("U").moves == played


def test_once_out_the_player_can_skip_the_rest(start_table):
    player = start_table(**SHITHEAD_TO_GO_OUT, wait_seconds=0).press("a")
    assert "skip" in player.status and not player.match.outcome
    player.press("x")
    assert "You won" in player.result and all(name in player.result for name in ("1. You", "East", "West"))


@pytest.mark.parametrize("pause", [0, 0.5], ids=["double", "late"])
def test_a_click_meant_for_skip_does_not_deal_the_result_away(start_app, pause):
    player = start_app(**SHITHEAD_TO_GO_OUT, wait_seconds=0).press("a")
    skip = player.find("x skip")
    player.click(skip).wait(pause)
    assert player.find("n new") == skip
    assert "You won" in player.click(skip).text
    assert "You won" not in player.wait(1).click(skip).text


def test_house_rules_are_chosen_in_the_new_game_dialog_and_shown_in_the_help(start_app):
    player = start_app("shithead", deal=4).press("n")
    assert all(player.table.game.option_label(option) in player.text for option in player.match.rules.house_rules)
    assert "eights-skip" not in player.text
    player.next_value("Players").next_value("Eights skip a player").next_value("Opponents").click("Deal")
    assert player.match.rules.seats == 3 and player.match.rules.options["eights-skip"] and "hard" in player.header
    help_text = player.resize(100, 200).press("?").words
    assert "Players: 3" in help_text and "Eights skip a player: on" in help_text and "eights-skip" not in help_text
    assert "eights skip" in player.press("escape").header


def test_after_a_gamble_the_cursor_leaves_the_deck(start_table):
    player = start_table("shithead", deal=4).press("r")
    player.click(player.at("deck"))
    assert "deck > pile" in player.moves and player.selection.cursor.pile == "hand1"


# Keys by rank, and where the cards lie.


@pytest.mark.parametrize(
    ("keys", "played"),
    [
        ("2 enter", "2D"),
        ("2 2", "2D"),
        ("2 + 2", "2H 2D"),
        ("9 - enter", "9S 9H"),
        ("4 4", "4H"),
        ("9 enter", "9S 9H 9D"),
        ("9 9", "9S 9H 9D"),
        ("9 2", "9S 9H"),
        ("9 1", "9S"),
        ("0 enter", "TC"),
        ("1 0 enter", "TC"),
        ("K K", "KS"),
        ("A 1", "AC"),
        ("9 K enter", "KS"),
    ],
)
def test_a_cards_key_is_its_rank_and_a_second_key_says_how_many(start_table, keys, played):
    player = start_table(**shithead("2D 2H 4H 9S 9H 9D TC KS AC", pile="4S")).press(keys)
    assert own_moves(player) == [f"hand1 {played} > pile".replace("1 2D >", "1 2H >")]


@pytest.mark.parametrize(
    ("key", "why"), [("4", "4♣ is lower than 7♠"), ("8", "no eight in your hand"), ("Q", "no queen")]
)
def test_a_rank_that_cannot_be_played_says_why(start_table, key, why):
    player = start_table(**PAIR).press(key)
    assert why in player.status and not player.held


def test_a_swap_takes_two_keys_and_enter_offers_only_one_for_the_better(start_table):
    assert own_moves(start_table(**SWAPPING).press("9 Q")) == ["swap 9H QD"]
    assert own_moves(start_table(**SWAPPING).press("K enter")) == ["swap KS QD"]
    player = start_table(**SWAPPING).press("4")
    assert "better card" in player.status and not player.press("a").moves


def test_a_small_a_that_may_be_meant_for_the_ace_plays_no_other_card_unasked(start_table):
    player = start_table(**shithead("8S 8H AC", pile="7S")).press("a")
    assert not player.moves and "For A♣, press Shift+A" in player.status
    assert own_moves(player.press("a")) == ["hand1 8S 8H > pile"]


@pytest.mark.parametrize("cards", [18, 24, 30, 40])
def test_a_large_hand_hides_no_key(start_app, cards):
    player = start_app(**crowded_shithead(cards))
    for size in SIZES:
        for spot, key in player.resize(*size).selection.numbered.items():
            assert key in player.within(player.board.slots[spot].box._replace(w=4)), size


def test_the_obvious_move_spends_no_wild_cards_needlessly(start_table):
    position = shithead("2S 2H 9H", pile="7S")
    assert own_moves(start_table(**position).press("a")) == ["hand1 9H > pile"]
    player = start_table(**position).go("hand1", "2S").press("a")
    assert not player.moves and "How many" in player.status


def test_table_cards_keep_their_places_and_the_chosen_face_down_card_turns(start_app):
    player = resume_at(start_app, shithead("", up1="TS TH KD", down1="TD TC 4C", hand2="2S 2H 2D 2C"))
    boxes = {slot.spot: slot.box for slot in player.board.scene.slots("up1")}
    player.go("up1", "TS").press("enter enter")
    assert {slot.spot: slot.box for slot in player.board.scene.slots("up1")}.items() < boxes.items()
    player.press("0 enter K enter")
    assert player.cursor.pile == "down1"
    assert "press 1 or 3" in player.press("2 2 2").status and player.match.state["burned"][-1].code == "TC"
    player.leave()
    player = start_app("shithead")
    assert [slot.box.x for slot in player.board.scene.slots("down1") if slot.card] == [
        boxes["up1", n].x for n in (0, 2)
    ]
    assert own_moves(player.press("3 enter"))[-1] == "down1 #2 > pile" and "4♣" in player.press("L").text


def test_once_the_deck_is_gone_the_cursor_goes_to_a_card_that_can_be_played(start_table):
    player = start_table(**shithead("4C", up1="4D KH QD", hand2="KS KC AD")).press("enter enter")
    assert player.match.state.top("pile").code in ("KS", "KC") and player.cursor.card.code == "KH"


def test_each_seat_is_a_panel_and_five_players_news_leaves_the_prompt(start_app):
    player = start_app("shithead", deal=7, options={"players": 5}).press("r")
    assert all(f"played {card}" in player.text for card in ("6♦", "8♥", "9♦"))
    assert "● You" in player.text and "Your turn" in player.status and "West plays 9♦" in player.status


def test_special_cards_carry_a_mark_that_the_table_explains(start_app):
    player = start_app(**shithead("2S 3S 5S 7S 8S TS", {"preset": "pub"}), unicode=True)
    faces = [player.within(slot.box._replace(w=3)) for slot in player.board.scene.slots("hand1")]
    assert [next((mark for mark in "○≈↓→▲" if mark in face), "") for face in faces] == ["○", "≈", "", "↓", "→", "▲"]
    assert "≈ 3 invisible" in player.words and "burns the pile" in player.go("hand1", "TS").status


def test_a_large_window_shows_the_burned_cards_and_the_log(start_app):
    player = start_app(**PAIR, size=(120, 40)).press("9 enter").press("right")
    assert "Burned: 28" in player.text and "You play 9♠ 9♥ 9♦." in player.within(player.board.box)
    side = player.within(player.board.box._replace(x=90, w=30, h=7))
    assert sum(map(side.count, "♠♥♦♣")) == 28


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_end_and_the_review_show_the_hidden_cards_and_going_back_is_then_assistance(start_app, size):
    player = resume_at(start_app, shithead("9H", up1="", down1=""), size=size)
    assert "6♣" not in player.text and "A♦" not in player.text
    assert player.press("9 9 tab").unreadable("hand2", "down2", "up2") == [] and "6♣" in player.text
    assert "6♣" in player.press("v home").text
    assert not player.info.assisted and player.press("q u").info.assisted


def test_a_draw_is_named_once(start_app):
    player = start_app(**shithead("4C", pile="KS", fields={"idle": 199})).press("t")
    assert player.text.count("A draw") == 1 and "200 moves brought the end no nearer" in player.text


@pytest.mark.parametrize("size", [(60, 20), (50, 30)], ids=str)
def test_a_small_window_plays_from_a_large_hand_by_keys_and_by_mouse(start_table, size):
    by_keys, by_mouse = (start_table(**crowded_shithead(), size=size, home=home) for home in ("keys", "mouse"))
    by_keys.go("hand1", "TH").press("enter enter")
    assert own_moves(by_keys) == own_moves(by_mouse.by_mouse("hand1 TH > pile")) == ["hand1 TH > pile"]
