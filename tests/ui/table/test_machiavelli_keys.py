"""Machiavelli by keys alone: how few are needed, and that they stay put."""

import json
from pathlib import Path
from random import Random

import pytest

from cardtui.engine import Card, Suit, pack, parse_card
from cardtui.engine.cards import codes
from cardtui.games.machiavelli.bands import HANDLE
from tests.ui.scene_checks import faults_of
from tests.ui.table.machiavelli_reader import Reader
from tests.ui.table.positions import full_table, machiavelli, overflowing_table, resume_at

SOLUTIONS = Path(__file__).parents[2] / "data/cases/machiavelli-solutions.jsonl"
TABLE = machiavelli("2S 9S 5H 8H 7D KC", "3H 4H 5H 6H 7H", "9C TC JC QC", "7S 7H 7C", reserve="AD AD AD AD")
"""The hand's keys are 4 to 9, beginning with 2♠ 9♠ 5♥ 8♥. The melds have b, f and g."""


def crowded(rng, cards, hand):
    """A table of at least so many cards from four decks, in melds of all kinds."""
    left, melds = list(pack(4)), []
    for card in map(parse_card, ("2C", "9D")):
        left.remove(card)
    while sum(map(len, melds)) < cards:
        low, suit, length = rng.randint(1, 11), rng.choice(list(Suit)), rng.choice((3, 3, 3, 4, 5, 8))
        run = [Card((rank - 1) % 13 + 1, suit) for rank in range(low, min(low + length, 15))]
        rank = rng.randint(1, 13)
        meld = rng.choice((run, [Card(rank, each) for each in rng.sample(list(Suit), rng.randint(3, 4))]))
        if all(card in left for card in meld):
            melds.append(meld)
            for card in meld:
                left.remove(card)
    return machiavelli(codes(rng.sample(left, hand)), *map(codes, melds))


def hand_keys(player):
    reader = Reader(player)
    return {slot.card.code: reader.key_on(slot) for slot in player.board.scene.slots("hand1") if slot.card}


def pile_keys(player):
    return {name: player.slot(name, HANDLE).key for name in player.match.state.melds}


def keys_to_take(player, pile, card):
    """How many keys pick up just this card. It is then put back."""
    reader = Reader(player)
    reader.take_from_pile(pile, card)
    assert [(slot.pile, slot.card) for slot in player.selection.held] == [(pile, card)]
    player.press("escape")
    return len(reader.pressed)


def test_a_puzzle_of_about_eleven_moves_takes_about_thirty_keys(start_table):
    counts = {}
    for case in map(json.loads, SOLUTIONS.read_text().splitlines()):
        reader = Reader(start_table("machiavelli", puzzle=case["puzzle"], size=(60, 20), home=str(case["puzzle"])))
        for move in case["moves"]:
            reader.play(move)
        reader.press("e")
        assert reader.player.controller.has_won
        counts[case["puzzle"]] = len(case["moves"]), len(reader.pressed)
    moves, keys = map(sum, zip(*counts.values(), strict=True))
    assert 11 * keys / moves <= 31 and all(keys <= 3 * moves + 1 for moves, keys in counts.values()), counts


@pytest.mark.parametrize(("seed", "cards", "hand"), [(2, 154, 20), (4, 60, 12)])
def test_any_table_card_is_picked_up_by_three_keys_that_the_smallest_window_shows(start_table, seed, cards, hand):
    rng = Random(seed)
    player = start_table(**crowded(rng, cards, hand), size=(60, 20))
    assert faults_of(player.presenter.layout.scene(player.match.view(), 60, 15), 60, 15) == []
    places = [(name, card) for name, pile in player.match.state.melds.items() for card in pile]
    for name, card in rng.sample(places, len(places)):
        assert keys_to_take(player, name, card) <= 3


@pytest.mark.parametrize("size", [(50, 30), (80, 24), (120, 40)], ids=str)
def test_three_keys_reach_into_every_meld_of_a_full_table_in_other_windows_too(start_table, size):
    rng = Random(7)
    player = start_table(**crowded(rng, 154, 20), size=size)
    for name, pile in player.match.state.melds.items():
        assert keys_to_take(player, name, rng.choice(pile)) <= 3


def test_any_card_of_a_jumbled_pile_is_chosen_by_the_key_that_the_status_line_names(start_table):
    player = start_table(**machiavelli("KC", "7S 7D 8S 8D 8D TH", "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"))
    for name, pile in player.match.state.melds.items():
        for card in pile:
            assert keys_to_take(player, name, card) == 2


@pytest.mark.parametrize(
    "position", [full_table(), full_table(hand=50), overflowing_table()], ids=["full", "large hand", "large bench"]
)
def test_everything_has_a_key_and_none_begins_another(start_table, position):
    player = start_table(**position)
    cards = {slot.card: slot.key for slot in player.board.scene.slots("hand1")}
    keys = [*cards.values(), *pile_keys(player).values()]
    assert all(keys) and not any(player.keymap.action(key[0]) for key in keys)
    assert sum(other.startswith(key) for key in keys for other in keys) == len(keys)
    for card, key in cards.items():
        assert player.type(key).held == card.code
        player.press("escape")


@pytest.mark.parametrize(("seed", "cards", "hand"), [(5, 30, 9), (6, 120, 14)])
def test_hand_cards_and_melds_keep_their_keys_through_a_turn(start_table, seed, cards, hand):
    rng = Random(seed)
    player = start_table(**crowded(rng, cards, hand))
    in_hand, on_table = hand_keys(player), pile_keys(player)
    for _ in range(40):
        state, key = player.match.state, rng.choice(list(in_hand.values()))
        source, target = rng.sample(list(pile_keys(player).values()), 2)
        player.type(rng.choice((key + target, key + "0", key * 2, source + "m" + target, "u", "U", "s")))
        player.press("escape")
        assert hand_keys(player).items() <= in_hand.items()
        bench = {each.name for each in player.match.state.bench}
        assert all(key == on_table[name] for name, key in pile_keys(player).items() if name not in bench), state
    assert len(player.moves) > 10 and player.match.state.laid


def test_a_hint_hides_no_hand_cards_key(start_table):
    player = start_table(**TABLE)
    keys = hand_keys(player)
    for _ in range(3):
        assert hand_keys(player.press("H")) == keys
    assert all(keys.values()) and player.controller.hints.teaser_cards


def test_keys_are_the_same_after_a_restart(start_table):
    player = resume_at(start_table, TABLE).type("7b51")
    keys = hand_keys(player), pile_keys(player)
    player.leave()
    again = start_table("machiavelli")
    assert (hand_keys(again), pile_keys(again)) == keys and len(again.moves) == 2


def test_twins_in_the_hand_share_a_key(start_table):
    player = start_table(**machiavelli("7H 7H KC", "4H 5H 6H", "7S 7D 7C"))
    assert player.type("4b4f").moves == ["hand1 7H > meld1", "hand1 7H > meld2"]


def test_a_laid_cards_key_picks_it_up_again_and_then_takes_it_back(start_table):
    player = start_table(**TABLE).type("7b7")
    assert player.selection.held[0].pile == "meld1" and "7 takes it back" in player.status
    assert player.type("7").moves == ["hand1 8H > meld1", "meld1 8H > hand1"]


def test_a_hand_cards_key_adds_it_only_if_the_cards_could_make_a_meld(start_table):
    player = start_table(**TABLE)
    assert player.type("45").held == "2S 9S" and player.type("6").held == "5H"


@pytest.mark.parametrize(
    ("keys", "held"),
    [("f q", "QC"), ("f Q", "QC"), ("f j", "JC"), ("f 0", "TC"), ("f t", "TC"), ("f 1", "TC"), ("g h", "7H")],
)
def test_the_key_that_names_a_card_gives_no_action(start_app, keys, held):
    assert start_app(**TABLE).burst(keys).held == held


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ("b 6 m 1", "meld1 6H 7H > new"),
        ("g b", "meld3 7S 7H 7C > meld1"),
        ("f m 1", "meld2 9C TC JC QC > new"),
        ("b 7 g", "meld1 7H > meld3"),
    ],
)
def test_a_card_a_tail_or_a_whole_meld_goes_to_any_pile(start_table, keys, move):
    assert start_table(**TABLE).press(keys).moves == [move]


@pytest.mark.parametrize(
    ("hand", "keys", "move"),
    [
        ("AS 2S 3S 4S", "4 5 1 6 7 2 1 2", "meld2 AS 2S > meld3"),
        ("8S 9S TS JS", "4 5 1 6 7 2 2 1", "meld3 TS JS > meld2"),
    ],
)
def test_the_key_of_a_pile_that_takes_all_the_held_cards_is_read_as_no_rank(start_table, hand, keys, move):
    player = start_table(**machiavelli(hand, "5H 6H 7H")).press(keys)
    assert player.moves[-1] == move


def test_a_card_whose_rank_is_the_key_of_such_a_pile_is_named_with_another(start_table):
    player = start_table(**machiavelli("AS 2S 3S 4S", "5H 6H 7H")).press("4 5 1 6 7 2 1")
    assert "s 2♠" in player.status and player.press("s").held == "2S"


def test_two_keys_split_a_run_with_a_twin(start_table):
    assert start_table(**TABLE).press("6 b").moves == ["meld1 6H 7H > new", "hand1 5H > meld4"]


@pytest.mark.parametrize("between", ["right", "escape", "f5"])
def test_only_the_very_next_key_names_a_card(start_table, between):
    player = start_table(**TABLE).press("f")
    if between == "f5":
        player.controls.press(between)
    else:
        player.press(between)
    assert player.press("q").opened == ["back"]


def test_a_wrong_second_key_is_refused_and_gives_no_action(start_table):
    player = start_table(**full_table())
    first = pile_keys(player)["meld1"][0]
    assert "second key" in player.press(first).status
    assert f"Nothing has the key {first}q" in player.press("q").status and not player.opened


def test_the_key_of_an_emptied_meld_says_so_even_if_a_bench_pile_has_its_name(start_table):
    player = start_table(**TABLE).press("b f")
    assert "Pile b is empty" in player.press("b").status
    assert pile_keys(player.press("4 1"))["meld1"] == "1" and "Pile b is empty" in player.press("b").status


def test_a_letter_that_the_player_gives_to_an_action_is_no_melds_key(start_table):
    player = start_table(**TABLE, settings='[keys]\nundo = "b"\n')
    assert list(pile_keys(player).values()) == ["f", "g", "i"]


def test_the_tutorial_is_played_by_the_keys_that_it_names(start_table):
    player = start_table("machiavelli", tutorial=True)
    player.press("4 f 7 o 8 9 b 1 e").press("f 6 m 1 5 1 4 6 2 i q 2 e")
    assert player.controller.has_won


def test_the_review_shows_no_keys(start_app):
    player = start_app(**machiavelli("8H", "5H 6H 7H"))
    assert "b≡" in player.text and "b≡" not in player.press("4 b e v home").text
