"""A step that can wait until the next card has been seen must wait, and no other."""

from random import Random

import numpy as np

from cardtui.games.klondike.adviser import seen_game
from cardtui.games.klondike.batch import Batch
from cardtui.games.klondike.beam import Effort, find_ways
from cardtui.games.klondike.bits import CARD, PACK, each
from cardtui.games.klondike.model import Model
from cardtui.games.klondike.postponing import postponed, shortest_ways
from cardtui.games.klondike.rules import KlondikeRules
from cardtui.games.searches import breadth_first
from tests.games.klondike.positions import small_position, typed

RULES = KlondikeRules({"draw": 3, "passes": 3})


def by_cards_in_runs(batch, positions):
    return np.bitwise_count(positions.runs).astype(float)


def searched(state):
    known = RULES.view(state, 1).as_remembered()
    model = Model(RULES, known)
    batch = Batch(seen_game(RULES, known, model))
    return model, batch, find_ways(batch, by_cards_in_runs, Effort(8, 30, 100))


def cards_moved(ways):
    return {" ".join(CARD[step.card].code for step in ways.steps(end)) for end in ways.ends}


def on_kings(**piles):
    """Two hearts lie face down, and K♣ and K♥ have columns of their own."""
    return typed(RULES, down1="9H TH", column2="KC", column3="KH", **piles)


def test_a_card_of_the_waste_waits_if_no_card_needs_it_to_turn_up():
    _, batch, ways = searched(on_kings(column1="QH", waste="JH QC"))
    assert {"QH", "QC QH"} <= cards_moved(ways)
    shortest = shortest_ways(batch, ways)
    assert cards_moved(shortest) == {"QH"}
    assert list(shortest.worth) == [ways.worth.max()]


def test_a_step_that_makes_room_for_the_last_is_kept():
    _, batch, ways = searched(on_kings(column1="JH", waste="QH QC"))
    assert "QC JH" in cards_moved(shortest_ways(batch, ways))
    assert "JH" not in cards_moved(shortest_ways(batch, ways))


def test_a_card_that_the_draw_would_bury_is_played_first():
    _, batch, ways = searched(on_kings(column1="JH", waste="QC", stock="QH"))
    draws = ways.ends[ways.positions.drawing[ways.ends] > 0]
    kept = ways._replace(ends=postponed(batch, ways.positions, draws))
    assert {"", "QC"} <= cards_moved(kept)


def position_after(model, steps):
    position = model.start
    for step in steps:
        position = model.after(position, *step)
    return position


def test_whatever_is_left_out_of_a_way_can_still_be_done_afterwards():
    rng, shortened = Random(1), 0
    for _ in range(20):
        model, batch, ways = searched(small_position(RULES, rng, lowest=8))

        def every_step(position, model=model):
            for goes_home, cards in zip((True, False), model.options(position), strict=True):
                yield from ((model.after(position, card, goes_home), card) for card in each(cards))

        for end, shorter in zip(ways.ends[:10], postponed(batch, ways.positions, ways.ends), strict=False):
            before, whole = (position_after(model, ways.steps(row)) for row in (shorter, end))
            assert before.heads & ~PACK == whole.heads & ~PACK
            assert ways.positions.drawing[shorter] == ways.positions.drawing[end]
            assert not ways.positions.drawing[end] or before.talon == whole.talon
            assert any(position[:4] == whole[:4] for position, _ in breadth_first(before, every_step))
            shortened += before != whole
    assert shortened > 20
