"""The card network must see each position alone, and rate only the shortlisted ways."""

import numpy as np
import pytest

from cardtui.games.klondike.adviser import seen_game
from cardtui.games.klondike.batch import Batch, Games
from cardtui.games.klondike.beam import WON, Effort, Shortlist, find_ways, judged_again
from cardtui.games.klondike.card_features import card_features
from cardtui.games.klondike.card_network import card_odds, trained_on_cards
from cardtui.games.klondike.model import Model
from cardtui.games.klondike.rules import KlondikeRules
from tests.games.klondike.positions import typed

RULES = KlondikeRules({"draw": 3, "passes": 3})


def with_stock_seen(state):
    known = RULES.view(state, 1).as_remembered().with_piles({"stock": state["stock"]})
    return seen_game(RULES, known, Model(RULES, known))


def several_deals():
    games = [with_stock_seen(RULES.deal(deal)) for deal in range(1, 7)]
    return Batch(Games.joined(games))


def by_cards_in_runs(batch, positions):
    return np.bitwise_count(positions.runs).astype(float)


def by_cards_at_home(batch, positions):
    return np.bitwise_count(positions.home).astype(float)


def test_a_position_has_the_same_odds_alone_as_among_thousands():
    batch = several_deals()
    positions = find_ways(batch, by_cards_in_runs, Effort(48, 400, 4000)).positions
    assert len(positions.game) > 2000
    together = card_odds(trained_on_cards(), batch, positions)
    for row in range(0, len(together), 97):
        alone = card_odds(trained_on_cards(), batch, positions.take(np.array([row])))
        assert alone[0] == pytest.approx(together[row], abs=1e-3)


def test_swapping_the_black_suits_gives_the_cards_the_same_inputs():
    def inputs(**piles):
        batch = Batch(with_stock_seen(typed(RULES, **piles)))
        return sorted(card_features(batch, batch.start()).packed.T.tolist())

    these = inputs(down1="JS KD", column1="QS", column2="JH", waste="QC KH", stock="KS JC QH KC")
    assert these == inputs(down1="JC KD", column1="QC", column2="JH", waste="QS KH", stock="KC JS QH KS")
    assert these != inputs(down1="JS KD", column1="QS", column2="JH", waste="QC KH", stock="KS QH JC KC")


def test_only_the_best_ways_of_each_game_are_judged_again_and_they_keep_their_costs():
    batch = several_deals()
    ways = find_ways(batch, by_cards_in_runs, Effort(8, 50, 300))
    again = judged_again(batch, ways, by_cards_at_home, Shortlist(margin=1.5, most_ways=3))
    assert len(again.ends) < len(ways.ends)
    assert (again.odds == by_cards_at_home(batch, ways.positions.take(again.ends))).all()
    rows = np.searchsorted(ways.ends, again.ends)
    assert again.odds - again.worth == pytest.approx((ways.odds - ways.worth)[rows])
    for game in set(ways.game):
        best = sorted(ways.worth[ways.game == game], reverse=True)[:3]
        assert list(ways.worth[rows][again.game == game]) == [worth for worth in best if worth >= best[0] - 1.5]


def test_a_win_stays_a_win_though_it_leaves_no_card_to_look_at():
    batch = Batch(with_stock_seen(typed(RULES, stock="KS")))
    ways = find_ways(batch, by_cards_in_runs, Effort(8, 50, 300))
    again = judged_again(batch, ways, lambda *seen: card_odds(trained_on_cards(), *seen), Shortlist(1, 1))
    assert list(again.odds) == [WON]
