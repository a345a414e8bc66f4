from random import Random

import pytest

from cardtui.engine import UNSEEN, Unreadable, parse_card, parse_cards
from cardtui.engine.positions import read_position, write_position
from cardtui.games.machiavelli import GAME
from tests.games.machiavelli.tables import play, refusal, table, told

THREE = {"players": 3}


def spent(hands, options=None, reserve="", **fields):
    """Return a match of three players near the end of the reserve. The other cards are left out of the game."""
    rules = GAME.rules({**THREE, **(options or {})})
    match = table("", options=dict(rules.options))
    piles = {"reserve": reserve, **{f"hand{seat}": hand for seat, hand in enumerate(hands, 1)}}
    match.states[0] = rules.arrange({name: parse_cards(cards) for name, cards in piles.items()}, fields)
    return match


def test_the_deal_and_the_italian_preset():
    sizes = [
        [len(pile) for pile in GAME.rules(options).deal(6).piles.values()] for options in ({}, {"preset": "italian"})
    ]
    assert sizes == [[179, 7, 7, 8, 7], [44, 15, 15, 15, 15]]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_next_seat_starts_the_next_game(players):
    rules, rng, deal = GAME.rules({"players": players}), Random(1), 77
    for _ in range(8):
        following = GAME.choose_deal(rules, rng, deal)
        assert rules.deal(following).turn == rules.deal(deal).turn % players + 1
        deal = following


def test_an_emptied_meld_frees_its_number():
    match = play(table("9S", "3H 4H 5H", "6H 7H 8H"), "meld1 3H 4H 5H > meld2")
    assert "meld1" not in match.state.piles
    assert refusal(match, "hand1 9S > meld1").reason == "There is no meld1 on the table."
    assert play(match, "hand1 9S > new").entries[-1].events[0].target == "meld1"


def test_the_end_points_at_the_first_broken_meld():
    match = play(table("9S", "3H 4H 5H", "6H 7H 8H"), "meld2 6H > new")
    assert refusal(match, "end")[::2] == ("The turn cannot end: 7♥ 8♥ needs a third card, 6♥ or 9♥.", "meld2")


def test_any_twin_of_a_laid_card_may_go_back_but_only_one():
    match = play(table("5H KC", "3H 4H 5H"), "hand1 5H > new", "meld1 5H > hand1")
    assert "began the turn on the table" in refusal(match, "meld2 5H > hand1").reason


@pytest.mark.parametrize("move", ["reserve > hand1", "hand1 9S > reserve", "hand1 9S > hand2", "new 9S > meld1"])
def test_only_the_own_hand_and_the_table_take_part(move):
    assert refusal(table("9S", "3H 4H 5H"), move)


def test_a_turn_is_told_with_the_melds_that_it_broke():
    match = table("5H 2S KC", "3H 4H 5H 6H 7H", "3S 4S 5S")
    play(match, "meld1 6H 7H > new", "hand1 5H > meld3", "hand1 2S > meld2", "end")
    assert told(match) == ["You lay 2♠ 5♥, rebuilding 1 meld."]


def test_a_drawn_card_is_known_only_to_its_holder():
    match = play(table("9S", piles={"reserve": "4D JD"}), "end")
    assert (match.view(2).drawn, match.view(1).drawn) == (parse_card("JD"), None)
    assert match.entries[-1].events[-1].cards == (UNSEEN,)
    assert told(play(match, "end")) == ["North lays nothing.", "You draw 4♦."]


def test_on_pass_draws_only_after_laying_nothing():
    match = play(table("6H 9S", "3H 4H 5H", options={"draw": "on-pass"}, piles={"reserve": "4D JD"}), "end")
    assert told(match) == ["You lay nothing.", "You draw J♦."]
    assert play(match, "end").view(1).drawn == parse_card("JD")
    assert play(match, "hand1 6H > meld1", "end").state["hand1"] == parse_cards("9S JD")


@pytest.mark.parametrize(("finish", "outcome"), [("last-loses", None), ("first-wins", ((1,), (2, 3)))])
def test_what_follows_the_first_out(finish, outcome):
    match = play(spent(["3H 4H 5H", "2C", "9D"], {"finish": finish}), "hand1 3H 4H 5H > new", "end")
    assert (match.outcome and match.outcome[:2]) == outcome


@pytest.mark.parametrize(
    ("hands", "fields", "passes", "outcome"),
    [
        (["2C", "2D 9D", "2S 9S"], {}, 3, ((1,), (2, 3))),
        (["2C", "2D", "2S 9S"], {}, 3, ((1, 2), (3,))),
        (["2C", "2D", "2S"], {}, 3, ((), ())),
        (["2C", "", "2S"], {"out": [2]}, 2, ((2,), (1, 3))),
    ],
)
def test_a_round_of_passes_ends_the_game(hands, fields, passes, outcome):
    match = play(spent(hands, **fields), *["end"] * (passes - 1))
    assert match.outcome is None
    assert play(match, "end").outcome[:2] == outcome


@pytest.mark.parametrize(("draw", "passes"), [("always", 4), ("on-pass", 3)])
def test_the_turn_that_drew_the_last_card_counts_as_a_pass(draw, passes):
    match = play(spent(["2C", "2D", "2S"], {"draw": draw}, reserve="KH"), *["end"] * (passes - 1))
    assert match.outcome is None
    assert play(match, "end").outcome


def test_laying_a_card_starts_the_count_of_passes_again():
    match = play(spent(["2C", "2D", "3H 4H 5H 9S"]), "end", "end", "hand3 3H 4H 5H > new", "end", "end", "end")
    assert (match.outcome, match.state.passes) == (None, 2)


def test_a_position_in_mid_turn_reads_back():
    match = play(table("9S 6H", "3H 4H 5H"), "end", "end", "hand1 6H > new")
    position = write_position(match.rules, match.state)
    assert position["laid"] == "6H"
    assert read_position(match.rules, position) == match.state


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"laid": "9S"}, "start.laid: 9S is not on the table"),
        ({"passes": 1}, "start.passes"),
        ({"out": [1], "options": THREE}, "start.turn: seat 1 is out"),
        ({"piles": {"new": "2H"}}, "start.piles.new"),
        ({"piles": {"meld0": "2H"}}, "no pile called"),
    ],
)
def test_a_start_that_cannot_be_played_from(fields, cause):
    with pytest.raises(Unreadable, match=cause):
        table("9S", "3H 4H 5H", **fields)
