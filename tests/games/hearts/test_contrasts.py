"""What the review says against a pass or a card. The trials' figures are given, so that each reason is reached."""

import pytest

from cardtui.engine import parse_cards
from cardtui.games.hearts.contrasts import contrasts
from cardtui.games.hearts.search import Trial
from cardtui.games.hearts.situation import Situation
from tests.games.hearts.positions import typed

TO_PASS = (
    "AS KS 3S 2D KD 4C 5C 9C AC 2H 7H 8H JH",
    "2S 4S 5S 6S 7S 8S 9S TS JS QS 3D 4D 5D",
    "6D 7D 8D 9D TD JD QD AD 2C 3C 6C 7C 8C",
    "TC JC QC KC 3H 4H 5H 6H 9H TH QH KH AH",
)
NO_PASS = {"pass": "none"}


def faults(match, worse, better, **figures):
    """`figures` are the shares of the worse choice's trials. The better choice's are 0, or else `better_moon`."""
    better_moon, plain = figures.pop("better_moon", 0), Trial((), None, 0, 0, 0)
    trials = plain._replace(cards=parse_cards(worse), **figures), plain._replace(cards=parse_cards(better))
    now = Situation(match.rules, match.view())
    return [each.fault for each in contrasts(now, trials[0], trials[1]._replace(own_moon=better_moon))[:-1]]


@pytest.mark.parametrize(
    ("worse", "better", "said"),
    [
        ("AC KD JH", "AS KS AC", ["keeps K♠ A♠ with 1 low spade", "keeps the high A♠"]),
        (
            "3S AC JH",
            "KD AC JH",
            ["gives away a guard against the queen", "keeps the high K♦", "gives away the safe 3♠"],
        ),
        ("KD AC JH", "KD 2D JH", ["misses a chance to be rid of diamonds"]),
    ],
)
def test_against_a_pass(worse, better, said):
    assert faults(typed(*TO_PASS), worse, better) == said


def test_against_a_choice_that_spoils_or_helps_a_moon():
    match = typed(*TO_PASS)
    assert faults(match, "AS KS AC", "2D 2H 3S", better_moon=0.4)[0] == "spoils a chance to shoot the moon"
    assert faults(match, "AS KS AC", "AS KS 2H", other_moon=0.3)[0] == "helps another to shoot the moon"


@pytest.mark.parametrize(
    ("hands", "trick", "worse", "better", "queen", "said"),
    [
        (("KS 2S", "3H", "4H", "5H"), "QS 3S 4S", "KS", "2S", 1, "takes the queen"),
        (("KS 2S", "QS 3H", "4H 6H", "5H"), "4S", "KS", "2S", 0.3, "invites the queen to fall under it"),
        (("QS 2D", "3H", "4H", "5H"), "5C 3C 4C", "2D", "QS", 0.3, "misses a chance to be rid of the queen"),
        (("KH 2H", "3D", "4D", "5D"), "3H 4H 9H", "KH", "2H", 0, "goes over a trick with 3 points"),
        (("AC 2D", "3C 3D", "4C 4D", "5C 5D"), "", "AC", "2D", 0, "is sure to take the trick"),
    ],
)
def test_against_a_card(hands, trick, worse, better, queen, said):
    assert faults(typed(*hands, trick=trick, options=NO_PASS), worse, better, queen=queen)[0] == said
