"""What the suit view shows, on the felt and in words."""

from random import Random

import pytest

from cardtui.engine import Match, Suit
from cardtui.engine.chance import shuffled
from cardtui.games.scene import Box
from cardtui.games.zodiac.layout import LAYOUT
from cardtui.games.zodiac.suit_chart import SuitChart
from cardtui.games.zodiac.suit_view import Focus, suit_in_words
from tests.games.zodiac.positions import RULES, ending, played_carelessly, table
from tests.games.zodiac.test_geometry import MATCHES, SWEEP
from tests.ui.scene_checks import FELTS, faults_of

HEARTS = table(zodiac1="JH TH 9H TH", zodiac2="3H", zodiac3="AH", equator1="2H", equator2="KH", waste="4H")


def chart(match, focus, width=60, rows=8):
    lines = [[" "] * width for _ in range(rows)]
    for label in SuitChart(match.view(), focus, Box(0, 0, width, rows)).labels:
        if not label.action:
            lines[label.y][label.x : label.x + len(label.text)] = label.text
    return ["".join(line).rstrip() for line in lines]


def test_the_chart_has_a_column_for_each_rank():
    assert chart(HEARTS, Focus(Suit.HEARTS, "waste"))[1:] == [
        "To come A   2   3  ►4◄  5   6   7   8   9   ·    J   Q   K",
        "                    4   5   6   7   8                Q",
        "Equator ·   2   ·   ·   ·   ·   ·   ·   ·   ·    ·   ·   K",
        "Piles  [A]     [3]                     ╭9←──10←──J",
        "                                       ╰──→[10]",
        "",
        "                Do not turn down above 10♥.",
    ]


def test_a_card_held_over_a_pile_is_shown_built_with_the_cards_that_it_would_strand():
    match = table(zodiac1="2S", zodiac2="2S 3S", waste="3S")
    assert "A!" not in "".join(chart(match, Focus(Suit.SPADES, "waste")))
    title, to_come, *_ = chart(match, Focus(Suit.SPADES, "waste", "zodiac1"))
    assert title.startswith("If 3♠ on 2♠") and to_come.startswith("To come A!")


def test_piles_with_too_few_rows_are_listed():
    assert chart(HEARTS, Focus(Suit.HEARTS), rows=5)[-1] == "Piles   [A] │ [3] │ J 10 9 [10]"


def test_the_second_phase_shows_what_each_foundation_takes_next():
    match = ending(zodiac1="KS QS")
    assert chart(match, Focus())[1].endswith("J  (Q)")
    assert "upS takes Q♠ next." in suit_in_words(match.view(), Suit.SPADES)


def test_the_view_in_words():
    assert list(suit_in_words(HEARTS.view(), Suit.HEARTS)) == [
        "The hearts, with each pile's top card last: zodiac3 A♥; zodiac2 3♥; zodiac1 J♥ 10♥ 9♥ 10♥.",
        "In the Equator: 2♥ K♥.",
        "In stock and waste: A♥ 2♥ 3♥ 4♥ 4♥ 5♥ 5♥ 6♥ 6♥ 7♥ 7♥ 8♥ 8♥ 9♥ J♥ Q♥ Q♥ K♥.",
        "Do not turn down above 10♥.",
    ]


def test_the_view_says_nothing_of_the_order_of_the_stock():
    match = Match.dealt(RULES, 5)
    other = Match(RULES, match.state.with_piles({"stock": tuple(shuffled(match.state["stock"], Random(1)))}))
    assert all(chart(match, Focus(suit)) == chart(other, Focus(suit)) for suit in Suit)


@pytest.mark.parametrize("match", [*MATCHES.values(), played_carelessly(3)], ids=[*MATCHES, "careless"])
def test_the_view_covers_no_pile_at_any_size(match):
    layout, view = LAYOUT(RULES), match.view()
    layout.act("hearts", view, None, None, ())
    for felt in (*FELTS, *SWEEP):
        scene = layout.scene(view, *felt)
        assert any(label.text == "Piles" for label in scene.labels)
        assert faults_of(scene, *felt) == [], felt
