"""The arrays must describe the same game as the rules, and the adviser must use them well."""

from random import Random

import numpy as np
import pytest

from cardtui.engine import UNSEEN, Match
from cardtui.engine.chance import pick, shuffled
from cardtui.games.klondike.adviser import seen_game
from cardtui.games.klondike.batch import BY_NUMBER, Batch
from cardtui.games.klondike.beam import Effort, find_ways
from cardtui.games.klondike.bits import BIT, PACK
from cardtui.games.klondike.card_features import card_features
from cardtui.games.klondike.coach import KlondikeCoach
from cardtui.games.klondike.expand_steps import expand_steps
from cardtui.games.klondike.features import features
from cardtui.games.klondike.model import Model
from cardtui.games.klondike.rules import KlondikeRules
from cardtui.games.klondike.search import useful_steps
from cardtui.games.klondike.trials import TrialGames
from cardtui.games.patience.state import DRAW
from tests.games.klondike.positions import small_position, typed


def read(rules, state):
    known = rules.view(state, 1).as_remembered()
    model = Model(rules, known)
    return known, model, Batch(seen_game(rules, known, model))


def no_opinion(batch, positions):
    return np.zeros(len(positions.game))


@pytest.mark.parametrize("passes", ["unlimited", 1, 3])
def test_the_steps_are_those_of_the_solver(passes):
    rules, rng = KlondikeRules({"draw": 3, "passes": passes}), Random(1)
    for state in [rules.deal(1), rules.deal(2), *(small_position(rules, rng, lowest=5) for _ in range(12))]:
        model = Model(rules, state)
        batch = Batch(seen_game(rules, state, model)._replace(unseen=np.zeros(1, int)))
        position, positions = model.start, batch.start()
        for _ in range(25):
            children, _, cards = batch.children(positions)
            steps = [(int(card), bool(card & home)) for card, home in zip(cards, children.home, strict=True)]
            assert sorted(steps) == sorted(useful_steps(model, position))
            if not steps:
                break
            step = pick(steps, rng)
            position, positions = model.after(position, *step), children.take(np.array([steps.index(step)]))
            assert (positions.runs, positions.heads, positions.home, positions.talon) == position[:4]


@pytest.mark.parametrize("deal", range(1, 5))
def test_seeing_cards_in_the_arrays_gives_the_game_that_the_rules_give(deal):
    rules, rng = KlondikeRules({"draw": 3, "passes": 3}), Random(deal)
    match = Match.dealt(rules, deal)
    known, _, batch = read(rules, match.state)
    while len((ways := find_ways(batch, no_opinion, Effort(4, 10, 100))).ends):
        row = pick(list(ways.ends), rng)
        end, unseen = ways.positions.take(np.array([row])), rules.unseen(known)
        moves = [move for moves in expand_steps(rules, known, ways.steps(row)) for move in moves]
        for move in moves + [DRAW] * int(end.drawing[0]):
            assert not match.play(move)
        known, _, expected = read(rules, match.state)
        seen = [card for pile in known.piles.values() for card in pile if card in unseen]
        lots = np.full((1, len(BY_NUMBER)), len(seen))
        lots[0, [BIT[card].bit_length() for card in seen]] = range(len(seen))
        batch = Batch(batch.after_seeing(end, lots))
        assert (features(batch, batch.start()) == features(expected, expected.start())).all()
        assert (card_features(batch, batch.start()).packed == card_features(expected, expected.start()).packed).all()
    assert len(rules.unseen(known)) <= 21


def test_every_way_ends_in_a_new_card():
    rules = KlondikeRules({"draw": 3})
    state = typed(rules, 1, down1="JS QS JH KH KD", column1="QH", stock="KS KC QD")
    ways = find_ways(read(rules, state)[2], no_opinion, Effort(8, 50, 100))
    assert len(ways.ends) and (ways.positions.heads[ways.ends] > PACK).all()


@pytest.mark.parametrize("passes", ["unlimited", 3])
def test_a_hint_is_the_same_however_the_unseen_cards_lie(passes):
    rules, rng = KlondikeRules({"draw": 3, "passes": passes}), Random(1)
    coach, match = KlondikeCoach(rules), Match.dealt(rules, 2)
    for _ in range(12):
        view = match.view()
        unseen = list(shuffled(rules.unseen(view), rng))
        piles = view.as_remembered().piles
        other = {name: tuple(unseen.pop() if card == UNSEEN else card for card in piles[name]) for name in piles}
        advice = coach.hint(view, match.rng())
        assert advice == coach.hint(rules.view(match.state.with_piles(other), 1), match.rng())
        for move in advice.moves:
            assert not match.play(move)


def test_the_stock_is_looked_through_first_only_while_that_is_free():
    def hint(passes, **piles):
        rules = KlondikeRules({"draw": 3, "passes": passes})
        state = typed(rules, down1="JS TS", column1="QS", column2="KH", stock="KS KC QC", **piles)
        return KlondikeCoach(rules).hint(rules.view(state, 1), Random(0))

    assert hint("unlimited").moves == (DRAW,)
    assert hint("unlimited").reason.startswith("Draw, and see the whole stock before you move")
    assert "whole stock" not in hint("unlimited", waste="KD").reason
    assert "whole stock" not in hint(3).reason


def blind_search(batch):
    return find_ways(batch, no_opinion, Effort(6, 50, 300))


def trial_games(rules, state, orders=6):
    _, _, batch = read(rules, state)
    ways = find_ways(batch, no_opinion, Effort(8, 50, 300))
    return TrialGames(batch, ways.positions.take(ways.ends[:1]), orders, Random(1))


def test_trials_that_are_played_on_find_a_sure_win():
    rules = KlondikeRules({"draw": 3, "passes": 3})
    trials = trial_games(rules, typed(rules, down1="JS QS KS", column1="KH"))
    chances = [trials.play_on(np.array([0]), blind_search)[0] for _ in range(4)]
    assert chances[0] == 0.5 and chances[-1] == pytest.approx(1)


def test_a_trial_that_finds_no_way_on_is_lost():
    rules = KlondikeRules({"draw": 3, "passes": 1})
    trials = trial_games(rules, rules.deal(1))
    chances = [trials.play_on(np.array([0]), blind_search)[0] for _ in range(30)]
    assert (chances[0], chances[-1]) == (0.5, 0)


def test_trials_that_see_the_same_cards_are_played_once():
    rules = KlondikeRules({"draw": 3, "passes": 3})
    state = typed(rules, down1="JS QS KS", column1="KH")
    few, many = trial_games(rules, state, orders=3), trial_games(rules, state, orders=30)
    assert few.play_on(np.array([0]), blind_search) == pytest.approx(many.play_on(np.array([0]), blind_search))
    assert few.work == many.work > 0
