"""A new patience can be assembled from the kit's parts, with no other code."""

import inspect
from random import Random

import pytest

from cardtui import games
from cardtui.engine import Match, Move
from cardtui.engine.cards import codes
from cardtui.games.gestures import Gestures
from cardtui.games.simulation import HINT, simulate
from tests.games.conformance import check_game
from tests.games.patience import bakers
from tests.games.patience.positions import CLASSICS, FURTHER, play, position, refusal


def test_bakers_game_is_under_twenty_lines_and_conforms():
    assert len(inspect.getsource(bakers).splitlines()) < 20
    check_game(bakers.GAME, {}, 1, moves=80, advice=2)


def test_it_builds_in_suit():
    match = Match.dealt(bakers.GAME.rules(), 1)
    play(match, "column7 > column2", "column2 9C 8C > column8")
    assert refusal(match, "column3 > column6") == "2♥ cannot go on 3♦, which takes 2♦: build down in suit."


def test_it_has_hints_that_get_somewhere_without_a_coach_of_its_own():
    [match] = simulate(bakers.GAME, bakers.GAME.rules(), [HINT], [1])
    assert match.rules.piles.at_home(match.state) >= 3


@pytest.mark.parametrize("name", CLASSICS + FURTHER)
def test_the_candidates_are_just_the_legal_moves(name):
    rules, rng = games.find(name).rules(), Random(3)
    match = Match.dealt(rules, 3)
    while match.at < 40 and not match.outcome:
        state, listed = match.state, list(rules.candidates(match.state))
        if match.at % 8 == 0:
            tails = [(name, pile[-n:]) for name, pile in state.piles.items() for n in range(1, len(pile) + 1)]
            every = [Move("", source, cards, target) for source, cards in tails for target in state.piles]
            assert {move for move in every if not rules.check(state, move)} == {m for m in listed if not m.action}
        play(match, rng.choice(listed))


def test_the_default_drop_keeps_a_run():
    match = position("klondike", "9S 8H 7C", "TD", "KS")
    layout = games.find("klondike").layout(match.rules)
    slots = [slot for area in layout.scene(match.view(), 80, 20).areas for slot in area.slots]
    run = tuple(slot for slot in slots if slot.pile == "column1" and slot.card)
    target = next(slot for slot in slots if slot.pile == "column2")
    [move] = Gestures.drop(layout.gestures, match.view(), run, target).moves
    play(match, str(move))
    assert codes(match.state["column2"]) == "TD 9S 8H 7C"
