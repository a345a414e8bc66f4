import json

import pytest

from cardtui.engine import UNSEEN, Record, Suit, Unreadable, parse_cards
from cardtui.engine.cards import codes
from cardtui.engine.positions import read_position, write_position
from tests.games.hearts.positions import GAME, SUITS_APART, after, refusal, typed

NO_PASS = {"pass": "none"}
PASSES = [
    "hand1 3C 4C 5C > passed1",
    "hand2 2D 3D 4D > passed2",
    "hand3 2S 3S 4S > passed3",
    "hand4 2H 3H 4H > passed4",
]


def test_a_numbered_deal_never_changes():
    assert codes(GAME.rules().deal(7).hand(1)) == "TC QC 4D JD AD 4S 9S QS 8H 9H TH QH AH"


def test_the_next_seat_is_on_the_left():
    assert [GAME.rules().seat_name(seat) for seat in (2, 3, 4)] == ["West", "North", "East"]


@pytest.mark.parametrize(("direction", "got"), [("left", "2H 3H 4H"), ("right", "2D 3D 4D"), ("across", "2S 3S 4S")])
def test_the_cards_arrive_only_with_the_fourth_pass(direction, got):
    match = typed(*SUITS_APART, options={"pass": direction}, moves=PASSES)
    assert len(match.states[3].hand(1)) == 10 and match.rules.view(match.states[3], 1)["passed2"] == (UNSEEN,) * 3
    assert codes(match.state.hand(1)).endswith(got) and match.state.turn == 1
    assert sorted(map(codes, filter(None, match.view(1).passes))) == sorted(["3C 4C 5C", got])
    assert not any(match.view(0).passes)


def test_a_match_goes_through_the_passes():
    rules, passes = GAME.rules(), []
    for _ in range(5):
        passes.append(rules.options["pass"])
        rules = GAME.rules(rules.next_round_options(rules.deal(1)))
    assert passes == ["left", "right", "across", "none", "left"]


def test_a_refusal_names_the_rule():
    assert refusal(typed(*SUITS_APART), "hand1 2C > trick") == "First pass three cards to West."
    assert refusal(typed(*SUITS_APART), "hand1 2C 3C > passed1") == "A pass is three cards, not 2."
    assert "from hand1 to passed1" in refusal(typed(*SUITS_APART), "hand1 2C 3C 4C > hand2")
    assert "two of clubs must lead" in refusal(typed(*SUITS_APART, options=NO_PASS), "hand1 3C > trick")
    first = typed(*SUITS_APART, options=NO_PASS, moves=["hand1 2C > trick", "hand2 2D > trick"])
    assert "first trick" in refusal(first, "hand3 QS > trick")
    assert "Follow suit" in refusal(typed("3C 4D", "5C 6C", "7C 8C", "9C", trick="TC"), "hand1 4D > trick")
    assert "not broken" in refusal(after(1, 8), f"hand{after(1, 8).state.turn} {heart_of(after(1, 8))} > trick")


def heart_of(match):
    return next(card.code for card in match.state.hand(match.state.turn) if card.suit == Suit.HEARTS)


def test_a_hand_of_nothing_but_hearts_may_discard_one_on_the_first_trick():
    moves = ["hand1 2C > trick", "hand2 2D > trick", "hand3 2S > trick", "hand4 AH > trick"]
    match = typed(*SUITS_APART, options=NO_PASS, moves=moves)
    assert match.rules.round_points(match.state) == [1, 0, 0, 0]
    assert [event.text for event in match.entries[-1].events][1:] == [
        "Hearts are broken.",
        "You take the trick, with 1 point.",
    ]


@pytest.mark.parametrize(("jack_to", "points"), [("taken1", [-10, 26, 26, 26]), ("taken2", [0, 16, 26, 26])])
def test_a_moon_does_not_need_the_jack(jack_to, points):
    match = typed("", "", "", "", options={"jack-of-diamonds": True}, **{jack_to: "JD 2D 3D 4D"})
    assert match.rules.round_points(match.state) == points and match.outcome.winners == (1,)


def test_where_all_are_level_nobody_loses():
    taken = {"taken2": "2H 3H 4H 5H", "taken3": "6H 7H 8H 9H", "taken4": "TH JH QH KH"}
    assert typed("", "", "", "", options={"jack-of-diamonds": True}, **taken).outcome[:2] == ((1, 2, 3, 4), ())


def test_the_rest_can_be_claimed_only_when_it_is_certain():
    assert "a heart over K♥ is still out" in refusal(typed("KH AS", "AH 2S", "2H 3S", "3H 4S"), "claim")
    assert "only a player who is to lead" in refusal(typed("AH AS", "KH 2S", "2H 3S", "3H", trick="4S"), "claim")
    assert refusal(typed("2D 2S", "KD 5S", "3D 3S", "4D", trick="4S"), "claim") is None
    assert refusal(typed("2D 2S", "JD 5S", "3D 3S", "4D 4S", options={"jack-of-diamonds": True}), "claim")
    match = typed("AH AS", "KH 2S", "2H 3S", "3H 4S", fields={"rest": "taken2"}, moves=["claim"])
    assert match.rules.round_points(match.state) == [4, 22, 0, 0]


def test_a_claim_scores_as_any_way_of_playing_on_would():
    claims = 0
    for deal in range(40):
        match = after(deal, 56, **{"jack-of-diamonds": deal % 2})
        rules, claim = match.rules, match.rules.parse("claim")
        for state in (state for state in match.states[:-5] if not rules.check(state, claim)):
            claimed = rules.apply(state, claim)[0]
            assert rules.round_points(claimed) == rules.round_points(match.state)
            assert read_position(rules, write_position(rules, claimed)) == claimed
            claims += 1
    assert claims > 20


def test_the_totals_of_a_match_go_with_a_record_and_turn_with_the_seats():
    match = typed(*SUITS_APART, fields={"totals": [1, 2, 3, 94]})
    assert json.loads(json.dumps(Record.of(match).to_json()))["start"]["totals"] == [1, 2, 3, 94]
    assert match.rules.turned(match.state, 1).totals == (2, 3, 94, 1)


LATE = ("2H 2S", "3H 3S", "4H 4S", "5H 5S")


@pytest.mark.parametrize(
    ("hands", "given", "complaint"),
    [
        (("2H", "3H 3S", "4H", "5H"), {}, "hand2 has 2 cards"),
        (LATE, {"trick": "6S 7S 8S 9S"}, "three cards at most"),
        (LATE, {"passed1": "6S 7S 8S"}, "time for passing is over"),
        (LATE, {"fields": {"totals": [1, 2]}}, "start.totals"),
        (LATE, {"fields": {"passes": ["4H 6S 7S", "", "", ""]}}, "three cards that seat 2 got"),
        (LATE, {"fields": {"tricks": "AC"}}, "expected a list"),
        (LATE, {"fields": {"tricks": [{"leader": 1, "cards": "AC 2C"}]}}, "four cards, not 2"),
        (LATE, {"fields": {"tricks": [{"leader": 2, "cards": "AC 2C 3C 4C"}]}}, "in taken2"),
        (LATE, {"fields": {"tricks": [{"leader": 1, "cards": "AC 2C 3C 4C"}]}, "turn": 2}, "leads the next"),
        (LATE, {"fields": {"tricks": [{"leader": 1, "cards": "AS 2C 7S 8S"}]}}, "seat 2 played 2C to a spade"),
        ((SUITS_APART[0][3:], SUITS_APART[1] + " 2C", *SUITS_APART[2:]), {}, "a seat has 13 cards"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_the_cause(hands, given, complaint):
    with pytest.raises(Unreadable, match=complaint):
        typed(*hands, **given)


def test_the_cards_that_a_seat_passed_are_not_unseen():
    match = typed(*SUITS_APART, moves=PASSES)
    assert len(match.rules.unseen(match.view(1))) == 36 and parse_cards("3C")[0] not in match.rules.unseen(
        match.view(1)
    )
