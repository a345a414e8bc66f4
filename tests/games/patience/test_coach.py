"""Tests of the wording of the patiences' hints, reviews and achievements."""

from random import Random

import pytest

from cardtui import games
from cardtui.games.patience.explanations import reason_for
from cardtui.store.awards import feats_of
from tests.games.patience.positions import CLASSICS, dead_end, play, position, up_to


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        (["column2 8S 7D > column1"], "Put 8♠ 7♦ on 9♥, to turn up a card in column 2."),
        (["waste 8C > column1"], "Put 8♣ on 9♥, to bring 8♣ into play."),
        (["column4 AS > homeS", "column3 KC > column4"], "Put A♠ on its foundation: the first of 2 moves to turn up"),
        (["draw", "draw", "waste 6S > column2"], "Draw 2 times, and you can put 6♠ on 7♦."),
    ],
)
def test_a_hint_says_the_first_step_and_what_it_is_for(plan, reason):
    match = position("klondike", "9H", "AH|8S 7D", "2D|KC", "AS", waste="8C", stock="6S 2C", fields={"redeals": 1})
    assert reason_for(match.rules, match.view(), list(map(match.rules.parse, plan))).startswith(reason)


def test_at_a_dead_end_the_hint_says_so():
    match = position("klondike", *dead_end(), waste="KC", fields={"redeals": 1})
    assert games.find("klondike").coach(match.rules).hint(match.view(), Random(1))[:2] == (
        (),
        "No useful move is left.",
    )


@pytest.mark.parametrize("name", CLASSICS)
def test_each_has_five_achievements(name):
    assert len({each.key for each in games.find(name).achievements()}) == 5


RUN = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
LADDER = "QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"


def feats(match, *moves):
    assert play(match, *moves).outcome.winners == (1,)
    return feats_of(games.find(match.rules.name), match, "")


def test_klondikes_feats():
    def won(**more):
        return feats(position("klondike", "KS", **up_to("Q", "S"), **up_to("K", "HDC"), **more), "column1 > homeS")

    assert won(options={"draw": 3}, fields={"score": 670}) == {"by-threes", "once-through", "mother-lode"}
    assert won(fields={"redeals": 1, "score": 669}) == set()


def test_freecells_feats():
    home = ["cell1 > homeS", "cell2 > homeH"]
    assert feats(position("freecell", cell1="KS", cell2="KH"), *home) == {"room-to-spare", "short-sentence"}
    dawdling = ["cell3 > cell4", "cell4 > cell3"] * 42
    assert feats(position("freecell", cell1="KS", cell2="KH", cell3="KD"), *dawdling, *home, "cell3 > homeD") == set()


@pytest.mark.parametrize(
    ("suits", "score", "earned"), [(1, 1091, {"fine-thread"}), (2, 1090, {"black-widow"}), (4, 0, {"tarantula"})]
)
def test_spiders_feats(suits, score, earned):
    runs = [RUN.replace("S", suit) for suit in "SHDC"[:suits] * (8 // suits)]
    match = position(
        "spider", RUN[:-3], "AS", home=" ".join(runs[1:]), options={"suits": suits}, fields={"score": score}
    )
    assert feats(match, "column2 > column1") == earned | {"early-catch"}


def test_yukons_feats():
    spades, hearts = RUN.split(), LADDER.split()
    match = position("yukon", f"{RUN} {LADDER}", "KH")
    home = [*(f"column3 {card} > homeH" for card in hearts[::-1]), "column2 > homeH"]
    home += [f"column3 {card} > homeS" for card in spades[::-1]]
    assert feats(match, f"column1 {RUN} {LADDER} > column3", *home) == {"avalanche", "short-cut"}
    assert feats(position("yukon", "KS"), *["column1 > column2", "column2 > column1"] * 48, "column1 > homeS") == set()


def test_golfs_feats():
    long = position("golf", f"KH {LADDER[:-3]}", waste="AH")
    assert feats(long, *["column1 > waste"] * 12) == {"back-tees", "under-par", "long-drive"}
    short = position("golf", "2H", waste="AH", options={"wrap": True}, fields={"rest": "waste"})
    assert feats(short, "column1 > waste") == set()
