from random import Random

import pytest

from cardtui.engine import UNSEEN, Match, Unreadable, parse_cards
from cardtui.engine.cards import codes
from cardtui.engine.chance import pick
from cardtui.engine.positions import read_position, write_position
from cardtui.games.shithead.rules import ShitheadRules
from tests.games.shithead.tables import EVERY_OPTION, refusal, table, told


@pytest.mark.parametrize(
    ("options", "pile", "need", "ranks"),
    [
        ({}, "", "anything", "23456789TJQKA"),
        ({}, "KD 2D", "anything", "23456789TJQKA"),
        ({}, "7D", "7 or higher", "25789TJQKA"),
        ({}, "AD", "A or higher", "25TA"),
        ({}, "5D", "5 or lower", "2345T"),
        ({"reverse": 7}, "5D", "5 or higher", "256789TJQKA"),
        ({"reverse": 7}, "7D", "7 or lower", "234567T"),
        ({"reverse": 7}, "8D", "8 or higher", "289TJQKA"),
        ({"reverse": "none"}, "7D", "7 or higher", "2789TJQKA"),
        ({"threes-invisible": True}, "KD 3D 3C", "K or higher", "235TKA"),
        ({"threes-invisible": True}, "5D 3D", "5 or lower", "2345T"),
        ({"threes-invisible": True}, "3D", "anything", "23456789TJQKA"),
    ],
)
def test_what_fits(options, pile, need, ranks):
    every = "23456789TJQKA"
    match = table(options=options, pile=pile, hand1=" ".join(rank + "S" for rank in every), hand2="4H")
    assert match.rules.need(match.state) == need
    assert "".join(rank for rank in every if not refusal(match, f"hand1 {rank}S > pile")) == ranks


def test_an_invisible_three_breaks_a_four_of_a_rank():
    match = table("hand1 9S > pile", options={"threes-invisible": True}, pile="9H 9D 9C 3D", hand1="9S 4S", hand2="4H")
    assert (len(match.state["pile"]), match.rules.on_top(match.state), match.state.turn) == (5, 1, 2)


@pytest.mark.parametrize(
    ("players", "cards", "turn"),
    [(2, "8S", 1), (2, "8S 8H", 2), (4, "8S", 3), (4, "8S 8H", 4), (3, "8S 8H 8D 8C", 1)],
)
def test_each_eight_skips_a_player_unless_four_burn(players, cards, turn):
    others = {f"hand{seat}": f"{seat}C" for seat in range(2, players + 1)}
    options = {"players": players, "eights-skip": True}
    assert table(f"hand1 {cards} > pile", options=options, hand1="8S 8H 8D 8C 4S", **others).state.turn == turn


def test_play_goes_on_past_a_winner_who_burned():
    match = table("hand1 TS > pile", options={"players": 3}, hand1="TS", hand2="4H", hand3="6H")
    assert (match.state.turn, match.state.out, match.outcome) == (2, (1,), None)
    match.play(match.rules.parse("hand2 4H > pile"))
    assert match.outcome == ((1,), (3,), "You win. West is the shithead.")


def test_two_hundred_idle_moves_draw():
    match = table("hand1 AS > pile", "take", fields={"idle": 197}, hand1="AS KS 6S", hand2="3H 4H 6H")
    assert match.outcome is None
    match.play(match.rules.parse("hand1 KS > pile"))
    assert match.outcome[:2] == ((), ())


def test_whoever_was_out_first_wins_a_drawn_game():
    match = table("take", options={"players": 3}, fields={"idle": 199, "out": [2]}, pile="4S", hand1="AS", hand3="3H")
    assert match.outcome[:2] == ((2,), ())


@pytest.mark.parametrize(
    ("move", "piles"),
    [
        ("hand1 TS > pile", {"hand1": "TS 4S"}),
        ("hand1 4S > pile", {"hand1": "TS 4S", "deck": "9S"}),
        ("up1 4S > pile", {"up1": "TS 4S"}),
        ("down1 #1 > pile", {"down1": "3S 4S", "pile": "KS"}),
        ("deck > pile", {"hand1": "4S", "deck": "3S", "pile": "KS"}),
    ],
)
def test_progress_restarts_the_idle_count(move, piles):
    match = table(move, fields={"idle": 199}, hand2="4H", **piles)
    assert (match.state.idle, match.outcome) == (0, None)


def test_cards_seen_going_into_a_hand_are_remembered_until_played():
    moves = ("swap KH 3H", "ready", "hand1 9S > pile", "take")
    match = table(*moves, fields={"turn": 2, "swapping": 1}, hand1="9S 4S 6S", hand2="KH 7H", up2="3H QH", down2="2D")
    view = match.view(1)
    assert codes(view["up2"]) == "KH QH"
    assert view["hand2"] == (UNSEEN,) * 3
    assert (codes(view.seen_in(2)), codes(match.rules.unseen(view))) == ("3H 9S", "7H 2D")
    for move in ("hand1 4S > pile", "hand2 9S > pile"):
        match.play(match.rules.parse(move))
    assert codes(match.state.seen_in(2)) == "3H"


def test_an_unseen_card_is_revealed_before_it_is_taken_up_or_burns():
    failed = table("deck > pile", fields={"turn": 2}, deck="3S", pile="KS", hand1="4S", hand2="4H")
    assert [(event.kind, event.source, event.target) for event in failed.entries[0].events] == [
        ("reveal", "deck", "pile"),
        ("move", "pile", "hand2"),
    ]
    assert told(failed) == "North gambles and gets 3♠. No fit: North takes the pile (2 cards)."
    burned = table("down1 #1 > pile", down1="TS 4S", pile="KS", hand2="4H")
    assert [(event.kind, event.source) for event in burned.entries[0].events] == [("reveal", "down1"), ("burn", "pile")]


def test_an_opponents_draw_stays_hidden():
    match = table("hand2 4H > pile", fields={"turn": 2}, deck="3S 9S", hand1="4S", hand2="4H 6H")
    assert match.entries[0].events[1].cards == (UNSEEN, UNSEEN)
    assert set(match.state["hand2"]) == set(parse_cards("6H 9S 3S"))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("deck > pile", "The house rules do not allow gambling on the deck."),
        ("hand2 4H > pile", "Play from your face-down cards, not from North's hand."),
        ("down1 > burned", "Cards are played to the pile, not to the burned cards."),
        ("down1 #3 > pile", "There is no face-down card 3: only 2 left."),
        ("down1 4S > pile", "Face-down cards are played one at a time and unseen, so cannot be named."),
    ],
)
def test_refusals(move, reason):
    assert refusal(table(options={"gamble": False}, deck="9S", down1="4S 6S", hand2="4H"), move) == reason


@pytest.mark.parametrize(
    ("fields", "piles", "message"),
    [
        ({"out": [2]}, {"hand1": "4S", "hand2": "4H"}, "start.out: seat 2 is out, but has 1 card"),
        ({}, {}, "start.piles.hand1: no seat has a card"),
        ({"swapping": 3}, {"hand1": "4S"}, "start.swapping"),
        ({"seen": "ZZ"}, {"hand1": "4S"}, "start.seen"),
        ({"seen": 7}, {"hand1": "4S"}, "start.seen"),
    ],
)
def test_impossible_starts(fields, piles, message):
    with pytest.raises(Unreadable, match=message):
        table(fields=fields, **piles)


def test_a_seat_without_cards_is_out_and_is_passed_over():
    state = table(options={"players": 3}, hand2="4S", hand3="4H").state
    assert (state.out, state.turn, state.outcome) == ((1,), 2, None)


def test_the_deal_picks_who_swaps_and_plays_first():
    rules = ShitheadRules({"players": 3})
    assert [rules.deal(deal).turn for deal in (3, 4, 5)] == [1, 2, 3]
    match = Match.dealt(rules, 4)
    for _ in range(3):
        match.play(rules.parse("ready"))
    assert (match.state.turn, match.state.swapping) == (2, 0)


def test_a_printed_position_is_a_faithful_start():
    for deal, options in enumerate(EVERY_OPTION[::7]):
        rules, rng = ShitheadRules(options), Random(deal)
        match = Match.dealt(rules, deal)
        while not match.outcome and match.at < 100:
            match.play(pick(rules.legal_moves(match.state), rng))
            assert read_position(rules, write_position(rules, match.state)) == match.state


@pytest.mark.parametrize(
    ("pile", "play", "through", "burns"),
    [
        ("9S 9H 3C", "9D 9C", True, True),
        ("9S 9H 3C", "9D 9C", False, False),
        ("9S 3H 9H 3C 3D 9D", "9C", True, True),
        ("9S 9H 3C", "9D", True, False),
        ("3S 3H 9C 3D", "3C", True, False),
        ("9S 3S 3H 3D", "3C", True, True),
    ],
)
def test_fours_burn_through_invisible_threes_by_a_house_rule(pile, play, through, burns):
    options = {"threes-invisible": True, "burn-through": through}
    match = table(f"hand1 {play} > pile", options=options, hand1=f"{play} KS", hand2="AS", pile=pile)
    assert (not match.state["pile"]) == burns == (match.state.turn == 1)


def test_visible_threes_break_a_four_whatever_the_house_rule():
    match = table("hand1 9D 9C > pile", options={"burn-through": True}, hand1="9D 9C KS", hand2="AS", pile="9S 9H 3C")
    assert len(match.state["pile"]) == 5


@pytest.mark.parametrize(
    ("reverse", "pile", "fits"), [(5, "5H", 0), (7, "7H", 0), (7, "7H 3C", 0), (7, "5H", 1), (5, "KH", 1)]
)
def test_an_obedient_ten_cannot_go_on_the_reversing_card_in_force(reverse, pile, fits):
    options = {"reverse": reverse, "tens-obey": True, "threes-invisible": True}
    reason = refusal(table(options=options, hand1="TS 4C", hand2="AS", pile=pile), "hand1 TS > pile")
    assert reason is None if fits else reason.endswith(f"play {reverse} or lower.")
    assert not refusal(
        table(options=options | {"tens-obey": False}, hand1="TS", hand2="AS", pile=pile), "hand1 TS > pile"
    )


@pytest.mark.parametrize(
    ("hands", "starter", "leader"),
    [
        (("2S AS", "KH", "4D 2D"), 1, 3),
        (("2S", "AH", "2D"), 1, 2),
        (("3S", "9H", "3D"), 2, 3),
        (("3S", "9H", "3D"), 1, 1),
    ],
)
def test_the_lowest_hand_card_leads_by_a_house_rule(hands, starter, leader):
    piles = {f"hand{seat}": cards for seat, cards in enumerate(hands, 1)} | {"up2": "3H"}
    fields = {"swapping": 3, "turn": starter}
    match = table(*["ready"] * 3, options={"players": 3, "lowest-starts": True}, fields=fields, **piles)
    assert match.state.turn == leader and "lowest card" in told(match)
    assert table(*["ready"] * 3, options={"players": 3}, fields=fields, **piles).state.turn == starter


def test_the_pub_preset():
    options = table(options={"preset": "pub"}, hand1="2S", hand2="3S").rules.options
    on = {name for name, value in options.items() if value is True}
    assert options["reverse"] == 7 and on == {"eights-skip", "threes-invisible", "burn-through", "lowest-starts"}
