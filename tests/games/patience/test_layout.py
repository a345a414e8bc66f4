"""Where the cards of a patience lie, on tables of every size."""

from random import Random

import pytest

from cardtui.engine import UNSEEN, Match
from cardtui.games import find
from cardtui.games.patience.layout import PatienceLayout
from cardtui.games.patience.parts import Build, Columns, Patience, Stock, face_up
from cardtui.games.patience.rules import PatienceRules, StockRules
from tests.games.patience.positions import CLASSICS, FURTHER, LONG_SPIDER, dead_end, play, position, up_to, won_match
from tests.ui.scene_checks import FELTS, faults_of

LONG_FREECELL = "2C 3D 4H 5H 6C TC KS QH JS TH 9S 8H 7S 6H 5S 4D 3S 2D"
REST_OF_FREECELL = (
    *("KD QS AC 3C 4C", "KC 5C 7C 8C 9C", "7D AD 5D 6D 8D", "QD 9D 2H AH 3H"),
    *("QC KH 7H 9H", "TS JH JD 6S 8S", "TD JC 2S AS 4S"),
)
CROWDED = {
    "klondike": position(
        "klondike",
        "AC AD AH AS 2H 2D|KS QH JS TH 9S 8H 7S 6H 5S 4H 3S",
        waste="TS TD TC",
        options={"draw": 3},
    ),
    "freecell": position("freecell", LONG_FREECELL, *REST_OF_FREECELL),
    "spider": position("spider", *LONG_SPIDER, options={"suits": 4}),
    "yukon": position(
        "yukon", "KS QS JS KH QH JH|TD TC TH TS KD QC JD 9D KC QD JC 9C 8D 8C 7D 7C 6D 6C 5D 5C 4D 4C 3D 3C 2D 2C"
    ),
    "golf": position("golf", "7S 6S 5S 4S 3S", "8S", waste="KS QS TS TH TD TC 9H"),
}


def scene_of(match, width=80, height=20):
    return find(match.rules.name).layout(match.rules).scene(match.view(), width, height)


def played_at_random(name, moves):
    match, rng = Match.dealt(find(name).rules(), 5), Random(5)
    while match.at < moves and not match.outcome:
        play(match, rng.choice(list(match.rules.candidates(match.state))))
    return match


def looks(scene, pile):
    return [slot.look for slot in scene.slots(pile) if slot.card]


@pytest.mark.parametrize("name", CLASSICS)
def test_nothing_is_clipped_or_out_of_reach(name):
    rng = Random(name)
    sweep = [(rng.randint(60, 220), rng.randint(14, 60)) for _ in range(4)] + [(rng.randint(50, 59), 21)]
    matches = [played_at_random(name, 0), played_at_random(name, 60), CROWDED[name], finished(name)]
    assert find(name).layout(matches[0].rules).fits_small_windows
    for felt in (*FELTS, *sweep):
        assert [fault for match in matches for fault in faults_of(scene_of(match, *felt), *felt)] == [], felt


def finished(name):
    """A game that is won, or one that is lost and shows its face-down cards."""
    if name == "klondike":
        return position(name, *dead_end(), stock="KC")
    if name == "golf":
        return play(position(name, "6S", waste="5H"), "column1 > waste")
    if name == "spider":
        run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
        return play(position(name, run, "AS", home=f"{run} AS " * 7), "column2 > column1")
    return play(position(name, "KS", **up_to("K", "HDC")), "column1 > homeS")


@pytest.mark.parametrize("name", CLASSICS)
def test_no_area_moves_during_a_game(name):
    early, late = played_at_random(name, 0), played_at_random(name, 25)
    for felt in FELTS:
        assert len({tuple(area.box for area in scene_of(match, *felt).areas) for match in (early, late)}) == 1


@pytest.mark.parametrize("name", CLASSICS)
def test_the_cards_fill_a_large_table(name):
    boxes = [slot.box for slot in scene_of(played_at_random(name, 0), 200, 51).slots()]
    assert max(box.right for box in boxes) - min(box.x for box in boxes) > 180
    assert max(box.w for box in boxes) >= 15


def test_eighteen_cards_of_freecell_have_a_row_each_in_the_standard_window():
    rows = {slot.box.y for slot in scene_of(CROWDED["freecell"]).slots("column1") if slot.card}
    assert len(rows) == 18


def test_a_longer_column_never_looks_shorter():
    cards = LONG_FREECELL.split()
    scenes = (scene_of(position("klondike", " ".join(cards[:length])), 120, 36) for length in range(1, len(cards)))
    ends = [scene.top("column1").box.bottom for scene in scenes]
    assert ends == sorted(ends)


def test_face_down_cards_that_share_rows_show_their_number():
    backs = [slot.text for slot in scene_of(CROWDED["klondike"], 60, 14).slots("column1") if slot.card == UNSEEN]
    assert backs == ["6"]
    backs = [slot.text for slot in scene_of(CROWDED["klondike"], 80, 40).slots("column1") if slot.card == UNSEEN]
    assert backs == [""] * 6


def test_a_column_that_scrolls_keeps_its_key_in_sight():
    scene = scene_of(CROWDED["spider"], 60, 14)
    assert [area.name for area in scene.areas if area.scrolls] == ["column1", "column2", "column6"]
    assert [label.text for label in scene.labels if label.text.isdigit()] == ["1", "2", "6"]


def test_cards_that_cannot_be_lifted_are_shaded():
    assert looks(scene_of(CROWDED["spider"]), "column4") == [""] * 6
    assert looks(scene_of(position("spider", "9S 5S 4S")), "column1") == ["shaded", "", ""]
    assert looks(scene_of(CROWDED["klondike"]), "waste") == ["shaded", "shaded", ""]
    assert set(looks(scene_of(CROWDED["yukon"]), "column1")) == {""}


def test_freecell_marks_the_cards_that_go_home_next():
    scene = scene_of(position("freecell", "JS KS", "QS KH JH", "KD", cell1="QH", **up_to("T", "SH")))
    assert looks(scene, "column1") == ["next-shaded", ""]
    assert looks(scene, "column2") == ["shaded", "shaded", "next"]
    assert looks(scene, "column3") == ["next"] and looks(scene, "cell1") == [""]


@pytest.mark.parametrize("felt", FELTS)
def test_freecell_says_how_many_cards_can_move_at_once(felt):
    scene = scene_of(play(Match.dealt(find("freecell").rules(), 1), "column1 > cell1"), *felt)
    assert scene.headline == ("4 can move at once" if felt[0] > 60 else "4 at once")
    assert [label.text for label in scene.labels] in (["4 cards at once"], ["4 at once"], ["max 4"])


@pytest.mark.parametrize(
    ("columns", "cells", "stock"), [(8, 4, None), (10, 0, Stock(3)), (13, 0, None), (8, 8, None), (15, 2, Stock())]
)
def test_a_game_from_the_kit_fits_every_window(columns, cells, stock):
    class Rules(StockRules if stock else PatienceRules):
        name = "plugin"

        def parts(self):
            return Patience(Columns(columns, Build.DOWN_IN_SUIT), face_up(1, columns) * 3, cells=cells, stock=stock)

    layout, view = PatienceLayout(Rules()), Match.dealt(Rules(), 1).view()
    for felt in FELTS:
        assert faults_of(layout.scene(view, *felt), *felt) == []


@pytest.mark.parametrize("name", FURTHER)
def test_a_further_patience_is_whole_and_within_reach_from_the_deal_to_the_win(name):
    game, match = find(name), won_match(name)
    layout, step = game.layout(match.rules), match.at // 6 if match.rules.piles.columns else 3
    for state in match.states[::step]:
        for felt in ((60, 14), (50, 20), (80, 20), (200, 51)):
            assert faults_of(layout.scene(match.rules.view(state, 1), *felt), *felt) == [], felt


def test_a_game_with_too_many_columns_for_the_window_is_still_laid_out():
    class Rules(PatienceRules):
        name = "plugin"

        def parts(self):
            return Patience(Columns(26), face_up(1, 26) * 2)

    scene = PatienceLayout(Rules()).scene(Match.dealt(Rules(), 1).view(), 80, 18)
    assert sum(slot.card is not None for slot in scene.slots()) == 52
