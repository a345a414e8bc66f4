"""Tests of where the melds lie on the screen, throughout a game that the computer plays."""

from itertools import combinations, pairwise

import pytest

from cardtui.games.machiavelli import GAME
from cardtui.games.machiavelli.bands import HANDLE, bench_keys
from cardtui.games.machiavelli.melds import is_run, places
from cardtui.games.machiavelli.rules import END
from cardtui.games.simulation import simulate

RULES = GAME.rules()


@pytest.fixture(scope="module")
def match():
    return next(simulate(GAME, RULES, ["hard", "normal", "hard", "normal"], [3]))


def scenes(match, size):
    layout = GAME.layout(RULES)
    return [layout.scene(RULES.view(state, 1), *size) for state in match.states]


def bands(scene):
    return {
        area.name: [slot.pile for slot in area.slots if slot.n == HANDLE]
        for area in scene.areas
        if area.zone == "table"
    }


@pytest.mark.parametrize("size", [(80, 18), (80, 20), (120, 36), (200, 51)], ids=str)
def test_nothing_moves_during_a_turn_and_no_two_melds_touch(match, size):
    laid, stayed = scenes(match, size), 0
    for at, move in enumerate(match.moves):
        before, after = (
            {slot.pile: slot.box for slot in scene.slots() if slot.n == HANDLE} for scene in laid[at : at + 2]
        )
        if move != END:
            kept = (match.states[at].melds.keys() & match.states[at + 1].melds.keys()) - bench_keys(
                match.states[at]
            ).keys()
            assert all(before[name] == after[name] for name in kept), move
            stayed += len(kept)
            keys, then = bench_keys(match.states[at]), bench_keys(match.states[at + 1])
            assert all(then.get(name, key) == key for name, key in keys.items() if name != "new")
        for area in laid[at].areas:
            cards = [slot for slot in area.slots if slot.card and slot.pile.startswith("meld")]
            for one, other in combinations(cards, 2):
                apart = one.box.y != other.box.y or one.box.right < other.box.x or other.box.right < one.box.x
                assert apart or one.pile == other.pile
                assert other.box.right <= size[0]
    assert stayed > 500


def test_runs_lie_by_suit_and_sets_by_rank_and_untouched_melds_keep_their_order(match):
    laid = scenes(match, (80, 20))
    starts = [at + 1 for at, move in enumerate(match.moves) if move == END]
    for earlier, later in pairwise(starts):
        old, new = match.states[earlier].melds, match.states[later].melds
        assert list(bands(laid[later])) == [name for name in (*"♠♥♦♣", "Sets") if name in bands(laid[later])]
        for band, names in bands(laid[later]).items():
            assert all(band == (new[name][0].suit.symbol if is_run(new[name]) else "Sets") for name in names)
            lows = [places(new[name])[0] for name in names]
            assert lows == sorted(lows)
            untouched = [name for name in names if old.get(name) == new[name]]
            assert untouched == [name for name in bands(laid[earlier]).get(band, ()) if name in untouched]
    assert len(new) > 15
