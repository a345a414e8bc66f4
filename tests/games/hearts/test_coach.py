from collections import Counter
from random import Random

import numpy as np
import pytest

from benchmarks.hearts_coach import play_hand
from cardtui.engine import Match, parse_cards
from cardtui.games.contrast import LONGEST_HINT, LONGEST_NOTE
from cardtui.games.hearts.batch import HeartsBatch
from cardtui.games.hearts.coach import HeartsCoach
from cardtui.games.hearts.deals import hands_now
from cardtui.games.tricks.card_sets import cards_in, set_of
from cardtui.games.tricks.sampling import sample_hands
from cardtui.games.tricks.state import SEATS
from tests.games.drills import graded
from tests.games.hearts.positions import GAME, after, typed

QUICK = 3000


def hint(match, budget=20_000):
    advice = HeartsCoach(match.rules, budget).hint(match.view(), Random(1))
    return advice.moves[0].cards[0].code, advice.reason


@pytest.mark.parametrize("counts_jack", [False, True])
def test_the_batch_plays_and_scores_as_the_rules_do(counts_jack):
    matches = [after(deal, 52, **{"pass": "none", "jack-of-diamonds": counts_jack}) for deal in range(25)]
    rules = matches[0].rules
    hands = np.array([[set_of(match.states[0].hand(seat)) for match in matches] for seat in SEATS])
    batch = HeartsBatch.dealt(hands, counts_jack)
    for at in range(52):
        assert batch.legal().tolist() == [set_of(rules.playable(match.states[at])) for match in matches]
        batch.play(np.array([set_of(match.moves[at].cards) for match in matches]))
    assert batch.is_over and batch.points().T.tolist() == [rules.round_points(match.state) for match in matches]


def test_every_deal_that_fits_is_equally_likely():
    hands = sample_hands(0b1111, (2, 1, 1), (0b1111, 0b0011, 0b1110), 5000, np.random.default_rng(1))
    drawn = Counter(map(tuple, hands.T.tolist()))
    assert set(drawn) == {(12, 1, 2), (10, 1, 4), (6, 1, 8), (9, 2, 4), (5, 2, 8)}
    assert all(900 < times < 1100 for times in drawn.values())
    assert sample_hands(0b111, (1, 1, 1), (0b1, 0b1, 0b111), 1, np.random.default_rng(1)) is None


@pytest.mark.parametrize("deal", range(6))
def test_trial_deals_suit_the_pass_and_the_suits_shown_out_of(deal):
    match = after(deal, 22 + 3 * deal)
    rules, state = match.rules, match.state
    passed = set(state.passes[state.turn - 1]) - set(state.played)
    for hands in hands_now(rules, match.view(), 20, np.random.default_rng(1)).T.tolist():
        assert hands[state.turn - 1] == set_of(state.hand(state.turn))
        assert passed <= set(cards_in(hands[rules.receiver(state.turn) - 1]))
        for seat, cards in zip(SEATS, map(cards_in, hands), strict=True):
            assert len(cards) == len(state.hand(seat)) and not {card.suit for card in cards} & state.voids(seat)


WEST_HAS_NO_CLUBS = {"tricks": [{"leader": 4, "cards": "AC 2C 2D 3C"}], "rest": "taken3"}


def test_a_hint_warns_of_a_seat_that_has_shown_out():
    hands = "5C KC 3D", "QS 5D 6D", "4C 7D 8D", "9D 2S"
    match = typed(*hands, trick="9C", fields=WEST_HAS_NO_CLUBS, taken4="AC 2C 2D 3C", taken2="2H 4D TD JD")
    assert hint(match) == ("5C", "Play 5♣: stay under 9♣, as West has no clubs, and the queen is still out.")


def test_a_hint_for_another_seat_calls_the_first_seat_south():
    hands = "QS 5D 6D", "4C 7D 8D", "9D 2S", "5C KC 3D"
    fields = {"tricks": [{"leader": 3, "cards": "AC 2C 2D 3C"}], "rest": "taken2"}
    match = typed(*hands, trick="9C", turn=4, fields=fields, taken3="AC 2C 2D 3C", taken1="2H 4D TD JD")
    assert "South has no clubs" in hint(match)[1]


def test_hard_takes_a_trick_to_shoot_the_moon():
    card, reason = hint(typed("AH 2H AC", "3C 4C", "5C 6C", "7C 8C", trick="5H 3D 4D", taken2="2S 3S 4S 5S"))
    assert card == "AH" and "shoot the moon" in reason


def test_hard_takes_a_heart_to_stop_a_moon():
    card, reason = hint(typed("AH 2H 2C", "AC KC", "5C 6C", "7C 8C", trick="5H 3D 4D", fields={"rest": "taken2"}))
    assert card == "AH" and "West has all the points" in reason


@pytest.mark.parametrize(("totals", "card"), [([], "QS"), ([50, 95, 40, 70], "3D"), ([30, 95, 40, 70], "QS")])
def test_hard_does_not_end_a_match_that_it_would_lose(totals, card):
    """The queen would take West past 100. If she is kept, she goes to North, who leads the match, on a later trick."""
    tricks = [{"leader": 4, "cards": "2S 3S 2D 4S"}, {"leader": 3, "cards": "2C 3C 4C AC"}]
    fields = {"totals": totals, "tricks": tricks, "passes": ["4D 5D 2D", "", "", ""], "rest": "taken4"}
    taken = {"taken3": "2S 3S 2D 4S 2H", "taken2": "2C 3C 4C AC"}
    match = typed("QS 3D", "4D", "AD", "KD", trick="KC 5C 6C", fields=fields, **taken)
    assert hint(match)[0] == card


def test_normal_takes_far_fewer_points_than_easy():
    results = [play_hand(deal, "normal", "easy", []) for deal in range(500_000, 500_060)]
    assert sum(sum(others) / 3 - own for own, *others in results) > 60


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_no_level_takes_the_queen_without_need(level):
    def chosen(match):
        return GAME.coach(match.rules).play(match.view(), level, Random(1))[0].cards[0].code

    assert chosen(typed("QS KS", "2D", "3D", "4D", trick="2S 3S 4S")) == "KS"
    assert chosen(typed("QS 5S", "2D", "3D", "4D", trick="2S AS 4S")) == "QS"
    assert chosen(typed("QS AH", "2D", "3D", "4D", trick="2C 3C 4C")) == "QS"
    assert chosen(typed("QS 9D", "2D 2S", "3D 3S", "4D 4S")) == "9D"


def test_every_hint_of_a_hand_has_a_reason_that_fits():
    rules = GAME.rules({"jack-of-diamonds": True}).with_names(
        ["Bartholomew", "Wilhelmina", "Constantine", "Maximilian"]
    )
    match, coach = Match.dealt(rules, 2), HeartsCoach(rules, 200)
    while not match.outcome:
        advice = coach.hint(match.view(), match.rng())
        assert len(advice.reason) <= LONGEST_HINT and str(advice.moves[0].cards[0]) in advice.reason
        assert match.play(advice.moves[0]) is None


def test_the_review_says_why_and_a_drill_grades_a_second_try():
    hands = "5C KC 3D", "QS 5D 6D", "4C 7D 8D", "9D 2S"
    moves = ["hand1 KC > trick", "hand2 QS > trick", "hand3 4C > trick"]
    piles = {"taken4": "AC 2C 2D 3C", "taken2": "2H 4D TD JD"}
    match = typed(*hands, trick="9C", fields=WEST_HAS_NO_CLUBS, moves=moves, **piles)
    coach = HeartsCoach(match.rules, QUICK)
    [note] = coach.review(match)
    assert note.text.startswith("You played K♣, which is risky, as West has no clubs, and the queen is still out.")
    assert len(note.text) <= LONGEST_NOTE and note.better[0].cards == parse_cards("5C")
    assert graded(coach, match, note, "hand1 5C > trick").good
    poor = graded(coach, match, note, "hand1 KC > trick")
    assert not poor.good and "5♣" not in poor.text
