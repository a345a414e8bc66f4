"""Numbered deals never change. If one of these fails, mend the code, not the test."""

from zlib import crc32

import pytest

from cardtui import games
from cardtui.engine.cards import codes

DEALS = (0, 1, 2, 7, 4711, 20261225, 999_999_999_999)


def spelled(state):
    return f"{state.turn} " + " ".join(f"{name}:{codes(pile)}" for name, pile in sorted(state.piles.items()) if pile)


@pytest.mark.parametrize(
    ("name", "options", "pile", "top_in_deal_1", "checksum"),
    [
        ("kings", {}, "deck", "JH 5C 7S", 0x9E75CE7C),
        ("zodiac", {}, "stock", "AS KC 4H", 0xF269E632),
        ("shithead", {}, "hand1", "KD 5C 7S", 0x8F0FCA0B),
        ("shithead", {"players": 5}, "up5", "TS TH 3S", 0xDB91072E),
        ("machiavelli", {}, "hand2", "AC 9C 7S", 0x18C4C3E1),
        ("machiavelli", {"preset": "italian", "players": 3}, "hand3", "QS 5D TS", 0x4132A8CA),
        ("klondike", {}, "stock", "4D AC 4H", 0x024D8850),
        ("freecell", {}, "column1", "3S 6D 6S", 0xB6FD7E41),
        ("spider", {}, "stock", "4S 6S 5S", 0xEE16FE3F),
        ("spider", {"suits": 2}, "stock", "7S QS TS", 0x470EE3AC),
        ("spider", {"suits": 4}, "stock", "KS JH 6H", 0xE6BF006D),
        ("yukon", {}, "column7", "JH 6C 6H", 0x6EA04D10),
        ("golf", {}, "stock", "JH 2C 8H", 0x3F48780E),
        ("pyramid", {}, "stock", "4D AC 4H", 0xFB58E502),
        ("tripeaks", {}, "stock", "7S 4D AC", 0x75F98E59),
        ("bakers", {}, "column1", "3S 6D 6S", 0xB6FD7E41),
        ("eight-off", {}, "column1", "4C 3S 6D", 0xE77DC128),
        ("seahaven", {}, "column1", "JS 4D 6D", 0xD216C0A9),
        ("castle", {}, "column1", "QH 8H 6C", 0x4C740197),
        ("dozen", {}, "column1", "QC TS 7D", 0xD215790A),
        ("simon", {}, "column1", "6D 3D 9C", 0x5FC4907B),
        ("russian", {}, "column1", "JD", 0xE28BBD60),
        ("scorpion", {}, "stock", "6H 2H 9C", 0x0CAA7077),
        ("easthaven", {}, "stock", "3C AH AS", 0x9DF2E56B),
        ("thieves", {}, "stock", "QS 2H AH", 0xFBBFC2B2),
        ("canfield", {}, "stock", "JS QD 9D", 0xB517F3A6),
    ],
)
def test_pinned_deals(name, options, pile, top_in_deal_1, checksum):
    rules = games.find(name).rules(options)
    assert codes(rules.deal(1)[pile][-3:]) == top_in_deal_1
    assert crc32(" ".join(spelled(rules.deal(number)) for number in DEALS).encode()) == checksum


@pytest.mark.parametrize("name", ["shithead", "machiavelli"])
def test_consecutive_deals_rotate_the_starter(name):
    rules = games.find(name).rules({"players": 3})
    assert [rules.deal(number).turn for number in range(9, 14)] == [1, 2, 3, 1, 2]
