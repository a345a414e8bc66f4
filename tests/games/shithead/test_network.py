from random import Random

import numpy as np
import pytest

from benchmarks import shithead_games, shithead_train
from cardtui.engine import Match
from cardtui.engine.chance import pick
from cardtui.games.shithead.batch import ArrayRules, Piles
from cardtui.games.shithead.features import Views
from cardtui.games.shithead.network import preferences, rate, trained
from cardtui.games.shithead.opponents import normal
from cardtui.games.shithead.playout import Playouts
from cardtui.games.shithead.rules import TAKE, ShitheadRules
from cardtui.games.shithead.search import STALLED, Search
from tests.games.shithead.tables import EVERY_OPTION, played_out, reshuffled, table

FOR_TWO = [options for options in EVERY_OPTION if options["players"] == 2]


def games_of(packer, state):
    def by_seat(read):
        return np.array([[read(seat) for seat in (1, 2)]])

    deck, covered = len(state["deck"]), state["deck"] + state["down1"] + state["down2"]
    return shithead_games.Games(
        by_seat(lambda seat: packer.packed(state[f"hand{seat}"])),
        by_seat(lambda seat: packer.packed(state.seen_in(seat))),
        by_seat(lambda seat: packer.packed(state[f"up{seat}"])),
        by_seat(lambda seat: len(state[f"down{seat}"])),
        np.array([[deck, deck + len(state["down1"])]]),
        np.array([list(map(packer.rank, covered))]),
        *np.array([deck, packer.packed(covered), state.turn - 1, state.idle])[:, None],
        Piles(*np.array(packer.pile(state))[:, None]),
    )


@pytest.mark.parametrize("deal", range(0, len(FOR_TWO), 2))
def test_training_games_go_as_the_same_games_do_through_the_rules(deal):
    rules, rng = ShitheadRules(FOR_TWO[deal + deal // 2 % 2]), Random(deal)
    packer = ArrayRules(rules)
    match = Match(rules, next(state for state in played_out(rules, deal).states if not state.swapping))
    games = games_of(packer, match.state)
    while not match.outcome:
        real = games_of(packer, match.state)
        for name in ("hands", "ups", "downs", "deck", "covered", "turn", "idle"):
            assert getattr(games, name).tolist() == getattr(real, name).tolist(), name
        assert games.piles[:4] == real.piles[:4]
        assert real.views() == Views.of(packer, match.view())
        assert not games.results()[0]
        (move,) = normal(rules, match.view())
        assert shithead_games.normal_plays(packer, games) == packer.play_of(move)
        if rng.random() < 0.15:
            move = pick([move for move in rules.legal_moves(match.state) if move.place < 2], rng)
        match.play(move)
        shithead_games.play(packer, games, *np.array(packer.play_of(move))[:, None])
    assert games.results() == (True, match.outcome.winners == (1,))


@pytest.mark.parametrize("deal", [3, 4, 13, 22])
def test_the_network_rates_exactly_the_legal_plays_and_is_blind_to_unseen_cards(deal):
    rules = ShitheadRules(FOR_TWO[deal])
    packer = ArrayRules(rules)
    for state in played_out(rules, deal, "easy").states[:-1:3]:
        if not state.swapping:
            liked = preferences(rules, rules.view(state, state.turn))
            assert set(liked) == set(map(packer.play_of, rules.legal_moves(state)))
            twin = reshuffled(rules, state, state.turn, Random(deal))
            assert preferences(rules, rules.view(twin, state.turn)) == liked


def test_the_trained_network_beats_normal_without_any_trials():
    packer, games, wins = ArrayRules(ShitheadRules()), shithead_games.dealt(100, np.random.default_rng(7)), 0
    while len(games.turn):
        rank, number = shithead_games.normal_plays(packer, games)
        rows = np.flatnonzero(games.turn == 0)
        if len(rows):
            rated = rate(packer, trained(), games.views().take(rows), games.piles.take(rows))
            best = shithead_train.favourites(rated, 0)
            rank[rows], number[rows] = rated.rank[best], rated.number[best]
        shithead_games.play(packer, games, rank, number)
        over, won = games.results()
        games, wins = games.take(np.flatnonzero(~over)), wins + won.sum()
    assert wins >= 80


def test_hard_collects_cards_while_the_deck_lasts():
    match = played_out(ShitheadRules(), 7001, "hard")
    takes = [state for state, move in zip(match.states, match.moves, strict=False) if move == TAKE and state.turn == 1]
    assert sum(normal(match.rules, state) != (TAKE,) for state in takes if state["deck"]) >= 8


@pytest.mark.parametrize(("players", "idle", "is_tried"), [(2, STALLED - 1, False), (2, STALLED, True), (3, 0, True)])
def test_trials_decide_in_a_stalled_game_and_with_more_players(players, idle, is_tried):
    piles = {"hand1": "4S 9S KS", "deck": "3C 4C", "hand2": "6H", f"up{players}": "7H"}
    match = table(options={"players": players}, fields={"idle": idle}, **piles)
    assert bool(Search(match.rules, Playouts(match.rules), match.view()).best(Random(1), 1).scores) == is_tried
