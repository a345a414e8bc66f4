"""The table of Kill the Kings at every size."""

from random import Random

import pytest

from cardtui.games.kings.layout import LAYOUT
from tests.games.kings.positions import RULES, THREE_DEAD, played, position, random_game
from tests.ui.scene_checks import FELTS, faults_of
from tests.ui.table.positions import LONG_COLUMN

RNG = Random(1)
SWEEP = [(RNG.randint(50, 260), RNG.randint(20, 70)) for _ in range(12)]
SWEEP += [(RNG.randint(60, 130), RNG.randint(14, 20)) for _ in range(6)]
STATES = {
    "dealt": RULES.deal(4),
    "under way": random_game(4).states[20],
    "about to bust": position("QH QS QD JH JS JD TD", king1="KC 2C", **THREE_DEAD),
    "longest column": position("5H", king1=LONG_COLUMN),
    "lost": random_game(4).state,
    "won": played(position(king1="KC 9C 9H", drawn="9S", **THREE_DEAD), "drawn > king1").state,
}


def scene_of(state, felt):
    return LAYOUT(RULES).scene(RULES.view(state, 1), *felt)


@pytest.mark.parametrize("name", STATES)
def test_nothing_is_clipped_overlapping_or_out_of_reach(name):
    felts = (*FELTS, *SWEEP)
    assert {felt: faults for felt in felts if (faults := faults_of(scene_of(STATES[name], felt), *felt))} == {}


def test_the_rows_of_the_reserve_never_touch():
    for felt in (*FELTS, *SWEEP):
        scene = scene_of(STATES["dealt"], felt)
        first, fifth = scene.top("reserve1").box, scene.top("reserve5").box
        assert fifth.y > first.bottom or fifth.x > first.right, felt


@pytest.mark.parametrize("felt", FELTS, ids=str)
def test_the_table_fills_the_felt(felt):
    boxes = [area.box for area in scene_of(STATES["dealt"], felt).areas]
    assert max(box.right for box in boxes) - min(box.x for box in boxes) > 0.75 * felt[0]


@pytest.mark.parametrize(("length", "folded"), [(15, ""), (16, "+2")])
def test_a_column_folds_only_once_its_last_card_has_been_cut_short(length, folded):
    slots = list(scene_of(position(king1=" ".join(LONG_COLUMN.split()[:length])), (80, 20)).slots("king1"))
    assert slots[1].text == folded and (slots[-1].box.h, slots[-1].box.bottom) == (3, 20)
