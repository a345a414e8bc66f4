from random import Random

import pytest

from cardtui.engine import Match, parse_cards
from cardtui.engine.cards import without
from cardtui.engine.chance import shuffled
from cardtui.games.zodiac.achievements import passes
from cardtui.games.zodiac.explanations import top_card
from cardtui.games.zodiac.rules import DRAW, free_cells
from tests.games.zodiac.positions import COACH, RULES, blockers, ending, follow_hints, play, table, won


def hint(match):
    return COACH.hint(match.view(), match.rng())


@pytest.mark.parametrize("deal", [1, 24])
def test_hints_win_in_few_passes(deal):
    match = Match.dealt(RULES, deal)
    follow_hints(match)
    assert won(match)
    assert passes(match) <= 4


def test_hints_in_a_hopeless_deal_say_so_and_lead_to_an_end():
    match = Match.dealt(RULES, 88)
    assert all(advice.reason.startswith("No win is left, as ") for advice in follow_hints(match))
    assert not won(match)


def test_exactly_the_cards_worth_stopping_for_are_played_when_they_turn_up():
    match = Match.dealt(RULES, 2)
    while not (advice := hint(match)).until or free_cells(match.state):
        play(match, *advice.moves)
    to_come = match.state["stock"] + match.state["waste"]
    assert advice.until[1] < set(to_come)
    for card in set(to_come):
        turned = Match(RULES, match.state.with_piles({"stock": without(to_come, [card]), "waste": (card,)}))
        assert (hint(turned).moves != (DRAW,)) == (card in advice.until[1])


def test_the_order_of_the_stock_changes_no_advice():
    match = Match.dealt(RULES, 5)
    for seed in range(12):
        other = Match(RULES, match.state.with_piles({"stock": tuple(shuffled(match.state["stock"], Random(seed)))}))
        assert hint(other) == hint(match)
        play(match, *hint(match).moves)


def test_the_first_step_of_a_hint_is_how_many_cells_each_suit_needs():
    ((teaser, _),) = hint(Match.dealt(RULES, 2718)).teasers
    assert teaser == (
        "Equator cells needed to the end: spades 0, hearts 1, diamonds 1, clubs 1. "
        "That is 3 of 8, with 5 cells to spare."
    )


def test_a_build_is_explained_by_the_cards_that_depend_on_it():
    advice = hint(ending(zodiac1="KS", stock="JS", waste="QS", **blockers(8)))
    assert advice.reason == "Put Q♠ on K♠: this pile is the only way out for J♠."


def test_a_draw_names_what_to_look_for():
    advice = hint(ending(zodiac1="KS", stock="QS", waste="JS", **blockers(8)))
    assert advice.reason == "Draw until you see a card worth playing: Q♠."
    assert advice.until == ("waste", frozenset(parse_cards("QS")))


def test_a_draw_with_a_place_for_every_card():
    assert hint(ending(zodiac1="KS", stock="QS JS")).reason == "Draw: there is a good place for whatever turns up."


def test_a_card_that_fits_but_loses_is_not_built():
    advice = hint(ending(zodiac1="QS", waste="KS"))
    assert advice.reason == "Put K♠ in the Equator. On Q♠ it would lose: the spades get stuck with Q♠ under K♠."


def test_the_better_of_two_piles():
    advice = hint(ending(zodiac1="JS", zodiac2="KS", waste="QS"))
    assert advice.moves == (RULES.parse("waste > zodiac2"),)
    assert advice.reason == "Put Q♠ on K♠. On J♠ it would lose: the spades get stuck with J♠ under Q♠."


def test_a_hopeless_hint_names_the_suit():
    assert "the hearts get stuck with Q♥ under K♥" in hint(ending(zodiac1="QH KH", waste="KS")).reason
    assert "the hearts get stuck with Q♥ under K♥" in hint(ending(zodiac1="QH KH", equator1="KS")).reason
    assert "9 cards need a cell, 8 of them clubs" in hint(ending(zodiac1="KS", waste="KH QS", **blockers(8))).reason


@pytest.mark.parametrize(
    ("piles", "named"),
    [
        ({"zodiac1": "8H 7H", "zodiac2": "7S"}, {"zodiac1": "7♥"}),
        ({"waste": "7H", "equator3": "7H"}, {"waste": "the waste's 7♥", "equator3": "the Equator's 7♥"}),
        ({"equator2": "7H", "equator5": "7H"}, {"equator5": "the Equator's second 7♥"}),
        ({"zodiac1": "8H 7H", "equator1": "7H"}, {"zodiac1": "the Zodiac's 7♥"}),
        ({"zodiac1": "9H 8H 7H", "zodiac2": "7H"}, {"zodiac1": "the 7♥ that covers 8♥", "zodiac2": "the lone 7♥"}),
        (
            {"zodiac1": "9H 8H 7H", "zodiac2": "8H 7H"},
            {"zodiac1": "the 7♥ that covers 9♥ 8♥", "zodiac2": "the 7♥ that covers only 8♥"},
        ),
        ({"zodiac1": "8H 7H", "zodiac2": "8H 7H"}, {"zodiac1": "either 7♥"}),
    ],
)
def test_twins_are_told_apart_by_what_a_player_can_see(piles, named):
    state = table(**piles).state
    assert {pile: top_card(state, pile) for pile in named} == named


def test_a_hint_says_which_twin_to_take_and_which_to_build_on():
    spades = {"upS": "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS", "downS": ""}
    rest = {"zodiac3": "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS"}
    advice = hint(ending(**spades, **rest, zodiac1="KS", zodiac2="KS", equator1="QS", waste="QS"))
    assert advice.reason.startswith("Put the Equator's Q♠ on either K♠: ")


def test_a_choice_of_foundation_is_pointed_out():
    piles = {"upS": "AS 2S 3S 4S 5S 6S", "downS": "KS QS JS TS 9S 8S", "zodiac2": "AS 2S 3S 4S 5S 6S"}
    advice = hint(ending(**piles, zodiac1="7S KS QS JS TS 9S 8S", equator1="7S"))
    assert advice.reason == (
        "Put 7♠ on the rising foundation. The other foundation would lose: the spades get stuck with 7♠ under K♠."
    )
