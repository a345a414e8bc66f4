"""Zodiac's table at every size."""

from itertools import combinations
from random import Random

import pytest

from cardtui.engine import Match, parse_cards
from cardtui.games import read_record
from cardtui.games.zodiac.buried import buried_lines
from cardtui.games.zodiac.layout import LAYOUT
from cardtui.games.zodiac.rules import RING
from cardtui.games.zodiac.tutorial import TUTORIAL
from tests.games.zodiac.positions import RULES, ending, play, table
from tests.ui.scene_checks import FELTS, faults_of

RNG = Random(1)
SWEEP = [(RNG.randint(50, 260), RNG.randint(20, 70)) for _ in range(6)] + [(RNG.randint(60, 130), 14)]
DEEPEST = " ".join(f"{rank}H" for rank in "A23456789TJQKQJT98765432A")
MATCHES = {
    "dealt": Match.dealt(RULES, 4),
    "built": read_record(TUTORIAL.record).replay()[0],
    "deepest": table(zodiac11=DEEPEST, zodiac13=DEEPEST.replace("H", "S"), zodiac14="TD JC 9D TC", waste="TD"),
    "unwinding": ending(zodiac1="KS QS JS", zodiac24="KH QH JH TH", equator8="KD"),
    "won": play(ending(zodiac1="KS"), "zodiac1 > upS"),
}


def scene_of(name, felt):
    return LAYOUT(RULES).scene(MATCHES[name].view(), *felt)


@pytest.mark.parametrize("name", MATCHES)
def test_nothing_is_clipped_overlapping_or_out_of_reach(name):
    assert {felt: faults for felt in (*FELTS, *SWEEP) if (faults := faults_of(scene_of(name, felt), *felt))} == {}


@pytest.mark.parametrize("name", ["built", "won"])
def test_no_two_cards_touch(name):
    for felt in (*FELTS, *SWEEP):
        boxes = [slot.box for slot in scene_of(name, felt).slots() if slot.stop]
        for one, other in combinations(boxes, 2):
            assert one.right < other.x or other.right < one.x or one.bottom < other.y or other.bottom < one.y, felt


def test_every_pile_has_what_it_buries_written_beneath_it():
    for felt in (*FELTS, *SWEEP):
        scene = scene_of("built", felt)
        middles = [(label.x + len(label.text) // 2, label.y) for label in scene.labels]
        for card in (scene.top(pile).box for pile in RING):
            assert any(card.holds(x, y - 1) for x, y in middles), felt


def test_each_pile_in_play_has_an_area_that_stays_in_place_all_through_the_game():
    for felt in FELTS:
        areas = [area for name in MATCHES for area in scene_of(name, felt).areas]
        assert len({(area.name, area.box) for area in areas}) == len({area.name for area in areas})
        assert all(slot.pile == area.name for area in areas for slot in area.slots if slot.stop)


@pytest.mark.parametrize(
    ("ranks", "width", "rows", "lines"),
    [
        ("9", 7, 1, ["9"]),
        ("987", 11, 1, ["9♥ 8♥ 7♥"]),
        ("987", 7, 1, ["9 8 7"]),
        ("T987", 7, 1, ["10-7"]),
        ("3456789", 7, 2, ["3-9"]),
        ("QJT98765456", 7, 1, ["Q-4-6"]),
        ("QJT9T", 5, 1, ["Q-9-T"]),
        ("876545", 4, 2, ["8-4", "-5"]),
        ("565656565", 7, 1, ["5…56565"]),
        ("2K5", 5, 1, ["2K5"]),
    ],
)
def test_buried_cards_are_written_in_the_clearest_way_that_fits(ranks, width, rows, lines):
    assert list(buried_lines(parse_cards(" ".join(f"{rank}H" for rank in ranks)), width, rows)) == lines
