"""Machiavelli at the table: the hand, the melds, the bench, and how they are laid out."""

from itertools import groupby
from operator import itemgetter

import pytest

from cardtui.games.machiavelli.melds import is_meld
from cardtui.ui.table.pointer import RIGHT_BUTTON
from tests.ui.scene_checks import faults_of
from tests.ui.table.positions import (
    SIZES,
    from_file,
    full_table,
    machiavelli,
    overflowing_table,
    resume_at,
)

TABLE = machiavelli("2S 9S 5H 8H 7D KC", "3H 4H 5H 6H 7H", "7S 7H 7C", "9C TC JC QC", reserve="AD AD AD AD")
BARE_TABLE = 70, 15


def hand(player):
    return " ".join(slot.card.code for slot in player.board.scene.slots("hand1"))


def melds(player):
    """The cards of each meld, in the order in which they lie on the screen."""
    scene = player.board.scene
    return [" ".join(slot.card.code for slot in scene.slots(name) if slot.card) for name in player.match.state.melds]


def corners(player):
    return {name: player.slot(name, -1).box[:2] for name in player.match.state.melds}


def in_sight(player, slot):
    area = player.board.area_of(slot).box
    return area.y <= slot.box.y and slot.box.bottom <= area.bottom


def test_from_the_top_reserve_hand_table_opponents_status(start_app):
    player = start_app(**TABLE)
    rows = [player.at(pile)[1] for pile in ("reserve", "hand1", "meld1")] + [player.find("North")[1]]
    assert rows == sorted(rows) and "2 cards" in player.text
    assert f"{len(player.match.state['reserve'])} cards" in player.hover(player.at("reserve")).text


def test_three_ways_to_end_the_turn(start_app):
    for way in (lambda p: p.press("e"), lambda p: p.click("End turn"), lambda p: p.click(p.at("reserve"))):
        assert way(start_app(**TABLE)).moves == ["end", "end"]


@pytest.mark.parametrize("way", ["e", "End turn"])
def test_ending_the_turn_splits_a_run_at_its_gap(start_table, way):
    player = start_table(**machiavelli("6S 6C KC", "3H 4H 5H 6H 7H 8H 9H"))
    player.type("/6s").press("enter").type("/6c").press("enter 1")
    assert "splits the run" in player.type("/6h").press("enter 1").status
    player.press(way) if way == "e" else player.click_button(way)
    assert {"3H 4H 5H", "7H 8H 9H", "6S 6H 6C"} <= set(melds(player)) and "end" in player.moves


def test_enter_takes_the_card_that_completes_a_meld_even_from_a_run_of_that_suit(start_table):
    player = start_table(**machiavelli("QH KH KC", "AH 2H 3H 4H 5H"))
    player.type("/qh").press("enter").type("/kh").press("enter").type("/ah").press("enter 1")
    assert sorted(melds(player)) == ["2H 3H 4H 5H", "QH KH AH"]


def test_no_run_is_split_while_the_turn_cannot_end_anyway(start_table):
    player = start_table(**machiavelli("KC", "3H 4H 5H 6H 7H 8H 9H")).type("/6h").press("enter 0 e")
    assert len(player.moves) == 1 and "cannot end" in player.status


@pytest.mark.parametrize("pace", ["instant", "steady"])
def test_a_double_click_ends_one_turn_only(start_app, pace):
    player = start_app(**TABLE, settings=f'pace = "{pace}"')
    assert player.click("End turn", times=2).click(player.at("reserve"), times=2).moves == ["end"] * 4


def test_the_hand_starts_by_suit_and_sorts_by_key_and_command(start_app):
    player = start_app(**machiavelli("9H 2H KS 5S"))
    assert hand(player) == "5S KS 2H 9H"
    assert hand(player.press("s")) == "2H 5S 9H KS"
    assert hand(player.command("sort hand suit").command("sort the hand by suit")) == "5S KS 2H 9H"
    assert hand(player.command("sort the hand by rank")) == "2H 5S 9H KS"


def test_the_hand_is_arranged_by_drag_or_keys_and_keeps_its_order(start_table):
    player = start_table(**machiavelli("5S KS 2H 9H", reserve="AS 4D"))
    assert hand(player.drag(player.at("hand1", "5S"), player.at("hand1", "9H"))) == "KS 2H 9H 5S"
    assert hand(player.go("hand1", "9H").press("< <")) == "9H KS 2H 5S"
    assert hand(player.press(">")) == "KS 9H 2H 5S" and not player.moves
    assert hand(player.press("e")) == "KS 9H 2H 5S AS"


def test_an_opponents_card_cannot_be_picked_up(start_table):
    player = start_table(**machiavelli("5S KS", hand2="QC 2D 9D"), size=(120, 40))
    player.click(player.at("hand2"))
    assert not player.held and "Only cards of your hand or the table" in player.status


def test_the_card_just_drawn_is_marked(start_app):
    player = start_app(**machiavelli("5S KS", reserve="9H 4D"), colours=0).press("e").go("reserve")
    first, drawn = (player.within(player.slot("hand1", card).box)[0] for card in ("KS", "9H"))
    assert first != drawn


def test_the_fullest_table_and_twenty_cards_are_visible_at_once(start_app):
    player = start_app(**full_table())
    state = player.match.state
    assert (len(state.melds), sum(map(len, state.melds.values())), len(state["hand1"])) == (46, 154, 20)
    assert all(map(is_meld, state.melds.values()))
    assert player.unreadable("hand1", *state.melds) == [] and in_sight(player, player.slot("new"))
    assert player.press("4").held and player.unreadable("hand1", *state.melds) == []


@pytest.mark.parametrize("count", [1, 9, 20, 34, 46])
def test_a_table_of_any_size_can_be_read(start_app, count):
    player = start_app(**full_table(melds=count))
    for size in SIZES:
        assert player.resize(*size).unreadable("hand1", *player.match.state.melds) == [], size


def lay_a_hand_of_twenty(start, melds_on_the_table):
    """Yields the player after each of the six sets that the hand is laid in."""
    sets = [f"{rank}S {rank}H {rank}D" for rank in "A23456789TJQK" * 2]
    player = start(**machiavelli(" ".join(sets[20:]) + " 2C 3C", *sets[:melds_on_the_table]))
    for cards in sets[20:]:
        yield player.by_mouse(f"hand1 {cards} > new")
    assert len(player.moves) == 6


@pytest.mark.parametrize("count", [0, 3, 6, 9, 12])
def test_a_hand_of_twenty_laid_on_a_small_table_needs_no_scrolling(start_table, count):
    for player in lay_a_hand_of_twenty(start_table, count):
        assert all(in_sight(player, slot) for slot in player.board.scene.slots())


def test_a_hand_of_twenty_laid_beside_twenty_melds_leaves_every_card_readable(start_app):
    for player in lay_a_hand_of_twenty(start_app, 20):
        assert player.unreadable("") == []


def test_a_hand_of_fifty_wraps(start_app):
    player = start_app(**full_table(hand=50))
    assert len(hand(player).split()) == 50 and player.unreadable("hand1") == []


def test_the_table_scrolls_with_the_cursor(start_app, start_table):
    player = start_app(**overflowing_table())
    assert player.unreadable(*player.match.state.melds) and "▼" in player.text
    assert player.press("down " * 20).unreadable(player.cursor.pile) == []
    player = start_table(**overflowing_table(), home="headless")
    for key in ["down"] * 20 + ["up"] * 20:
        assert in_sight(player, player.press(key).cursor)
    assert player.cursor.pile in ("hand1", "reserve")
    assert in_sight(player, player.press("enter").cursor)


def test_the_table_scrolls_with_a_drag_and_the_wheel(start_app):
    player = start_app(**overflowing_table())
    box, last = player.box_of("Melds"), player.board.area_of(player.slot("meld20")).slots[-1].pile
    assert not in_sight(player, player.slot(last))
    player.drag(player.at("hand1", 0), (30, box.bottom - 1), release=False).wait(5)
    assert in_sight(player, player.slot(last)) and player.idle
    player.mouse("move", player.at(last))
    player.mouse("release", player.at(last))
    assert player.moves[-1].startswith("hand1") and player.moves[-1].endswith(f"> {last}")
    for _ in range(10):
        player.mouse("wheel-up", (30, box.y + 1))
    assert in_sight(player, player.slot("meld1"))


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_melds_keep_their_places_through_a_turn(start_table, size):
    player = start_table(**TABLE, size=size)
    places = corners(player)
    for move in (
        "hand1 8H > meld1",
        "meld1 6H 7H 8H > new",
        "hand1 KC > meld3",
        "meld2 7S 7H 7C > new",
        "hand1 7D > meld5",
    ):
        player.by_mouse(move)
        now = corners(player)
        assert {name: now[name] for name in places if name in now} == {n: places[n] for n in places if n in now}
        places = now
    assert len(player.moves) == 5


@pytest.mark.parametrize("count", [9, 20, 46])
def test_melds_keep_their_places_through_the_solvers_rearrangement(start_table, count):
    player = start_table(**full_table(melds=count)).press("H H H H")
    places = corners(player)
    while player.controller.hints.move and not player.controller.hints.move.action:
        scrolled = player.board.scrolled
        now = corners(player.press("H"))
        if player.board.scrolled == scrolled:
            assert [name for name in places if now.get(name, places[name]) != places[name]] == []
        places = now
    assert len(player.moves) > 3


@pytest.mark.parametrize("way", ["by_keys", "by_mouse"])
@pytest.mark.parametrize(
    ("moves", "table"),
    [
        (["hand1 8H > meld1"], ["3H 4H 5H 6H 7H 8H", "7S 7H 7C", "9C TC JC QC"]),
        (["hand1 2S 9S > new"], ["3H 4H 5H 6H 7H", "7S 7H 7C", "9C TC JC QC", "2S 9S"]),
        (["meld1 7H > new", "hand1 7D > meld4"], ["3H 4H 5H 6H", "7S 7H 7C", "9C TC JC QC", "7H 7D"]),
        (["hand1 KC > meld3", "meld3 KC > hand1"], ["3H 4H 5H 6H 7H", "7S 7H 7C", "9C TC JC QC"]),
        (["hand1 KC > meld2"], ["3H 4H 5H 6H 7H", "7S 7H 7C KC", "9C TC JC QC"]),
    ],
    ids=["one card", "marked cards", "a borrow", "back to the hand", "any drop is allowed"],
)
def test_moving_cards(start_table, way, moves, table):
    player = start_table(**TABLE)
    for move in moves:
        getattr(player, way)(move)
    assert player.moves == moves
    assert [sorted(meld.split()) for meld in melds(player)] == [sorted(meld.split()) for meld in table]


def test_the_tail_of_a_run_by_drag_and_by_keys(start_table):
    player = start_table(**TABLE)
    player.drag(player.at("meld1", "6H"), BARE_TABLE)
    assert player.moves == start_table(**TABLE).go("meld1", "6H").press("m 0").moves == ["meld1 6H 7H > new"]


def test_a_whole_meld_by_drag_and_by_keys(start_table):
    position = machiavelli("2S", "3H 4H 5H", "6H 7H 8H")
    player = start_table(**position)
    player.drag(player.at("meld2", -1), player.at("meld1"))
    assert melds(player) == melds(start_table(**position).go("meld2", "7H").press("m m enter")) == ["3H 4H 5H 6H 7H 8H"]


def test_cards_marked_in_several_piles_move_together_and_are_undone_together(start_table):
    player = start_table(**TABLE)
    for pile, card in (("hand1", "7D"), ("meld1", "7H"), ("meld2", "7S")):
        player.click(player.at(pile, card), RIGHT_BUTTON)
    assert sorted(melds(player.click(player.at("new")))[-1].split()) == ["7D", "7H", "7S"]
    assert not player.press("u").moves


def test_a_card_that_began_the_turn_on_the_table_cannot_be_taken(start_table):
    player = start_table(**TABLE).by_mouse("meld3 QC > hand1")
    assert not player.moves and "Q♣" in player.status


def test_cards_take_their_place_in_a_meld_aces_included(start_table):
    player = start_table(**machiavelli("AH AS 9S TS", "2H 3H 4H", "JS QS KS"))
    for move in ("hand1 AH > meld1", "hand1 AS > meld2", "hand1 9S > meld2", "hand1 TS > meld2"):
        player.by_keys(move)
    assert melds(player) == ["AH 2H 3H 4H", "9S TS JS QS KS AS"]


@pytest.mark.parametrize("way", ["by_keys", "by_mouse"])
def test_a_twin_dropped_into_a_long_run_offers_the_split(start_app, way):
    player = getattr(start_app(**TABLE), way)("hand1 5H > meld1")
    assert "Split" in player.text and not player.moves
    assert not player.press("escape").moves
    getattr(player.press("escape"), way)("hand1 5H > meld1").press("enter")
    assert {"3H 4H 5H", "5H 6H 7H"} <= set(melds(player))
    assert not player.press("u").moves


def test_the_split_can_be_declined(start_table):
    player = start_table(**TABLE).by_mouse("hand1 5H > meld1")
    player.answer(player.question.answers[1].label)
    assert player.moves == ["hand1 5H > meld1"]


def test_a_pile_that_is_no_meld_is_marked_and_the_status_says_what_it_lacks(start_app):
    player = start_app(**TABLE, colours=0)
    assert "!" not in player.text
    player.by_keys("meld1 6H 7H > new")
    assert player.within(player.slot("meld4", -1).box) == "1!"
    assert "5♥ or 8♥" in player.status
    assert "!" not in player.by_keys("hand1 8H > meld4").text


def test_holding_a_card_numbers_the_melds_that_it_fits(start_table):
    player = start_table(**machiavelli("7H", "4H 5H 6H", "7S 7C 7D", "9C TC JC", "8H 9H TH")).press("enter")
    assert set(player.numbers) == {"meld1", "meld2", "meld4", "new"}
    assert player.press(player.numbers["meld4"]).moves == ["hand1 7H > meld4"]


def cards_and_melds_that_they_fit(state):
    cards = sorted(set(state["hand1"]))[::2]
    return [(card.code, name) for card in cards for name, meld in state.melds.items() if is_meld((*meld, card))]


def test_any_card_is_laid_on_any_meld_that_it_fits_in_six_keys_on_the_fullest_table(start_table):
    player = start_table(**full_table())
    moves = cards_and_melds_that_they_fit(player.match.state)
    assert len(moves) > 10
    for card, meld in moves:
        player.press("tab").type(f"/{card.lower()}").press("enter")
        assert player.press(player.numbers[meld]).moves == [f"hand1 {card} > {meld}"]
        player.press("u")


def test_on_the_fullest_table_each_meld_that_takes_the_held_card_shows_its_key(start_app):
    player = start_app(**full_table())
    for card, moves in groupby(cards_and_melds_that_they_fit(player.match.state), key=itemgetter(0)):
        lines = player.burst(f"escape tab / {' '.join(card.lower())} enter").text.splitlines()
        for _, meld in moves:
            x, y, w, _ = player.slot(meld, -1).box
            assert lines[y][x : x + w].strip() == f"{player.numbers[meld]}→"


@pytest.mark.parametrize("way", ["by_keys", "by_mouse"])
def test_ending_on_a_broken_table_is_refused_and_the_cursor_goes_to_the_fault(start_table, way):
    player = start_table(**TABLE).by_keys("meld2 7H > meld3").by_keys("meld3 7H > new").by_keys("hand1 7D > meld2")
    getattr(player.go("hand1"), way)("end")
    assert "end" not in player.moves and "7♥" in player.status
    assert player.cursor.pile == "meld4"


def test_undo_steps_back_one_move_and_another_command_the_whole_turn(start_table):
    player = start_table(**TABLE).press("e")
    for move in ("hand1 8H > meld1", "hand1 KC > meld3", "hand1 7D > meld2"):
        player.by_keys(move)
    assert len(player.press("u").moves) == 4
    assert player.press("z").moves == ["end", "end"]
    assert player.by_keys("hand1 8H > meld1").click_button("Undo turn").press("z").moves == ["end", "end"]


def test_an_opponents_turn_is_told_logged_and_stays_lit_until_the_player_moves(start_app):
    player = start_app(**machiavelli("2S 8H", "3H 4H 5H 6H 7H", "9C TC JC", hand2="QC 2D 9D", reserve="5S 5S"))

    def lit():
        return player.has_ink(player.slot("meld2", "QC"), "fresh")

    player.press("e")
    assert "North" in player.status and "Q♣" in player.status
    assert "Q♣" in player.press("L").text
    player.press("escape down right s")
    assert lit()
    player.by_keys("hand1 8H > meld1")
    assert not lit()


def test_once_out_the_player_can_skip_the_rest_and_the_end_screen_ranks_everyone(start_app):
    position = machiavelli("8H", "5H 6H 7H", options={"players": 3}, hand3="4S", reserve="")
    player = start_app(**position, wait_seconds=0).press("a e")
    assert "skip" in player.status and not player.match.outcome
    player.click("x skip")
    assert all(phrase in player.text for phrase in ("You won", "1. You", "2. ", "East", "West"))


def test_the_italian_preset_is_one_choice_in_the_new_game_dialog(start_app):
    player = start_app("machiavelli", deal=4).press("n").click("Italian").click("Deal")
    assert len(player.match.rules.pack) == 104 and player.match.rules.options["hand"] == 15


# The bench, cards that would make a meld with the held one, and finding a card.


def test_a_bench_pile_keeps_its_number_through_the_turn_an_undo_and_a_restart(start_table):
    player = resume_at(start_table, TABLE)
    for card, number in (("2S", "1"), ("9S", "2"), ("KC", "3"), ("5H", "2"), ("8H", "1")):
        player.go("hand1", card).press(f"enter {number}")
    assert [move.split()[-1] for move in player.moves] == ["new", "new", "new", "meld5", "meld4"]
    player.press("1 3")
    assert "empty now" in player.press("1").status and player.press("2").held == "5H 9S"
    places = corners(player)
    player.press("escape u U").leave()
    again = start_table("machiavelli")
    assert corners(again) == places and again.press("2").held == "5H 9S"


def test_a_drop_on_any_bare_part_of_the_table_goes_to_the_bench(start_table):
    player = start_table(**TABLE)
    bench = next(area for area in player.board.scene.areas if area.name == "Bench")
    opponent = next(label for label in player.board.scene.labels if "North" in label.text)
    assert bench.box.y < opponent.y
    for y in range(bench.box.y, opponent.y):
        player.drag(player.at("hand1", "2S"), (70, y))
        assert player.board.area_of(player.slot("meld4")).name == "Bench"
        player.press("u")


def test_a_meld_of_three_from_the_hand_takes_four_keys(start_app):
    player = start_app(**machiavelli("4S 5S 6S 7S 9S 2H 9H JH 9D QD KD AD 2C 9C", "3H 4H 5H"))
    for meld in ("4S 5S 6S", "5S 6S 7S", "9H 9D 9C", "9S 9H 9C", "QD KD AD"):
        keys = dict(player.selection.numbered)
        for card in meld.split():
            slot = player.slot("hand1", card)
            assert keys[slot.spot] in player.within(slot.box), "a card keeps its key while others are gathered"
            player.press(keys[slot.spot])
        assert sorted(player.press("1").pile("meld2").split()) == sorted(meld.split())
        assert not player.press("u").moves


def test_clicks_on_partners_gather_a_meld_and_the_obvious_move_lays_the_only_one(start_app):
    position = machiavelli("4S 5S 6S KH")
    player = start_app(**position)
    for card in ("4S", "6S", "5S"):
        player.click(player.at("hand1", card))
    assert player.click(BARE_TABLE).pile("meld1") == start_app(**position).press("a").pile("meld1") == "4S 5S 6S"


def test_holding_a_card_lights_the_partners_that_are_free_to_take(start_app):
    player = start_app(**machiavelli("8S 8H 2D", "5C 6C 7C 8C", "8D 9D TD", "TS TH TD TC"), colours=0).press("enter")
    lit = [player.board.slots[spot] for spot in player.selection.partners]
    assert {slot.card.code for slot in lit} == {"8H", "8C", "TS"} and all(
        "+" in player.within(slot.box) for slot in lit
    )
    player.press(player.selection.partners[player.slot("hand1", "8H").spot] + " 1")
    assert "8♣ is spare" in player.status
    assert player.press(player.numbers["meld1"] + " 1").pile("meld4") == "8S 8H 8C"


def choose(player, pile, card, by_mouse):
    return player.click(player.at(pile, card)) if by_mouse else player.type(f"/{card.lower()}").press("enter")


@pytest.mark.parametrize("by_mouse", [False, True])
def test_choosing_the_card_that_completes_the_held_ones_adds_it_and_wrecks_no_meld(start_table, by_mouse):
    player = start_table(**machiavelli("QS KS", "AS AD AC")).press("enter")
    choose(player, "hand1", "KS", by_mouse)
    assert choose(player, "meld1", "AS", by_mouse).held == "QS KS AS" and not player.moves
    assert "You put together Q♠ K♠ A♠." in player.press("1").status


def test_a_partners_key_on_a_strip_is_never_a_digit(start_table):
    player = start_table(**from_file("machiavelli-late.json")).type("/8c").press("enter")
    on_the_table = [key for (pile, _), key in player.selection.partners.items() if key and pile != "hand1"]
    assert on_the_table and all(map(str.isalpha, on_the_table))


def test_a_click_on_end_turn_leaves_all_the_news(start_app):
    assert start_app(**TABLE).click("End turn").status == start_app(**TABLE).press("e").status


def test_find_lights_every_match_and_goes_to_the_spare_ones_first(start_app):
    player = start_app(**machiavelli("2D", "7C 8C 9C", "8S 8H 8C", "5C 6C 7C 8C")).type("/8c")
    assert player.cursor.pile == "meld3" and "spare 8♣, 1 of 3" in player.status
    assert all(player.has_ink(player.slot(pile, "8C"), "lit") for pile in ("meld1", "meld2"))
    assert not player.has_ink(player.press("escape").slot("meld1", "8C"), "lit")


@pytest.mark.parametrize(("pile", "card", "why"), [("hand1", "6S", "also makes"), ("meld2", "6C", "no meld")])
def test_the_obvious_move_asks_before_it_breaks_a_meld(start_table, pile, card, why):
    player = start_table(**machiavelli("4S 5S 6S", "7S 8S 9S", "6C 6H 6D", "7C 8C 9C")).go(pile, card).press("a")
    assert not player.moves and why in player.status and player.held == card


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_late_table_has_handles_and_is_all_in_sight(start_app, size):
    player = start_app(**from_file("machiavelli-late.json"), size=size)
    melds = player.match.state.melds
    assert player.unreadable(*melds) == [] and player.text.count("≡") == len(melds)
    assert all(words in player.text for words in ("normal", "laid A♣ 2♣", "passed"))


def test_the_opponents_never_run_together(start_app):
    cards = "2C 9D 4S 4C 6D JH KH QS"
    position = machiavelli("2S 9S", options={"players": 4}, hand2=cards, hand3=cards, hand4=cards, reserve="AD " * 4)
    player = start_app(**position).press("e")
    for width in range(80, 88):
        assert player.resize(width, 24).text.count("passed") == 3
        scene = player.presenter.layout.scene(player.match.view(), width, 20)
        assert faults_of(scene, width, 20) == []


def test_the_end_and_the_review_show_the_other_hands(start_app):
    player = start_app(**machiavelli("8H", "5H 6H 7H")).press("a")
    assert "9♦" not in player.text
    assert "9♦" in player.press("e").text and "9♦" in player.press("v home").text
