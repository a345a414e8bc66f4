from random import Random

import pytest

from cardtui.engine import UNSEEN, Match, Unreadable, parse_card, parse_cards
from cardtui.engine.chance import pick
from cardtui.games.zodiac.rules import EQUATOR, RING, neighbours, second_phase
from tests.games.zodiac.positions import RULES, blockers, ending, play, table


def test_the_deal():
    state = RULES.deal(1)
    assert {len(state[name]) for name in (*RING, *EQUATOR, "waste")} == {1}
    assert len(state["stock"]) == 71


def test_only_the_stock_is_hidden():
    state = RULES.deal(1)
    view = RULES.view(state, 1)
    assert [name for name in state.piles if view[name] != state[name]] == ["stock"]
    assert sorted(RULES.unseen(view)) == sorted(state["stock"])


def test_an_unseen_card_is_no_neighbour_of_the_ace_of_spades():
    assert not neighbours(UNSEEN, parse_card("AS"))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("waste > zodiac1", "Piles are built in suit: A♠ is not a heart like 2♥."),
        ("waste > zodiac2", "Build one rank up or down: 5♠ takes 4♠ or 6♠, not A♠."),
        ("waste > zodiac3", "King and ace are not neighbours: K♠ takes Q♠, not A♠."),
        ("waste > zodiac4", "An empty Zodiac pile takes no card."),
        ("waste > upS", "First phase: nothing goes to a foundation until stock and waste are empty."),
        ("zodiac1 > equator2", "First phase: 2♥ is on a Zodiac pile, so it stays there."),
        ("waste > equator1", "An Equator cell holds one card, and 9♦ is there."),
        ("equator1 > equator2", "Only the waste card may go into an Equator cell."),
        ("equator1 > waste", "9♦ cannot be put on the waste."),
        ("stock > equator2", "A stock card must be drawn before it can be played."),
        ("equator2 > zodiac1", "There is no card in Equator cell 2."),
    ],
)
def test_first_phase_refusals(move, reason):
    match = table(zodiac1="2H", zodiac2="5S", zodiac3="KS", equator1="9D", waste="AS")
    assert RULES.check(match.view(), RULES.parse(move)).reason == reason


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("draw", "Second phase: there is nothing left to draw."),
        ("equator1 > zodiac1", "Second phase: building is over, so K♠ can only go to a foundation."),
        ("equator1 > upS", "K♠ cannot go there: the rising ♠ foundation needs Q♠."),
        ("equator1 > downS", "K♠ cannot go there: the falling ♠ foundation is complete."),
        ("upS > zodiac1", "J♠ is home, and nothing comes back from a foundation."),
    ],
)
def test_second_phase_refusals(move, reason):
    assert ending(zodiac1="QS", equator1="KS").play(RULES.parse(move)).reason == reason


def test_the_last_waste_card_changes_the_phase_and_says_so():
    match = play(ending(zodiac1="KS", waste="JS QS"), "waste > zodiac1")
    assert not second_phase(match.state)
    assert second_phase(play(match, "waste > equator1").state)
    assert [[event.kind for event in entry.events] for entry in match.entries] == [["move"], ["move", "news"]]


def test_a_redeal_turns_no_card():
    match = play(ending(zodiac1="KS", waste="JS QS"), "draw")
    assert (match.state["stock"], match.state["waste"]) == (parse_cards("QS JS"), ())


@pytest.mark.parametrize("place", ["stock", "waste", "equator1"])
def test_a_full_equator_is_no_loss_while_any_card_fits(place):
    piles = {"stock": "KH", "waste": "KD", "equator1": "QD"}
    assert ending(zodiac1="KS", **piles, **blockers(7)).outcome.losers == (1,)
    assert ending(zodiac1="KS", **piles | {"equator1": "KD", "waste": "AD", place: "QS"}, **blockers(7)).outcome is None


@pytest.mark.parametrize("piles", [{"equator3": "2S 3S"}, {"upS": "2S"}, {"upS": "AH"}, {"downD": "KD JD"}])
def test_positions_that_cannot_go_on(piles):
    with pytest.raises(Unreadable, match=f"^start.piles.{next(iter(piles))}: "):
        table(**piles)


def test_random_play_ends():
    match, rng = Match.dealt(RULES, 3), Random(3)
    while not match.outcome and match.at < 5000:
        play(match, pick(RULES.legal_moves(match.state), rng))
    assert match.outcome
