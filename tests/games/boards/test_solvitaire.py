"""Tests of reading deals in Solvitaire's JSON format."""

import json
from pathlib import Path

import pytest

from cardtui.engine import Unreadable
from cardtui.engine.cards import codes
from cardtui.files.records import load_record
from cardtui.games import find, read_record

SAMPLE = Path(__file__).parents[2] / "data/faults/tableau-piles.json"
PILES = json.loads(SAMPLE.read_text())["tableau piles"]


def test_the_sample_opens_as_its_deal():
    record = load_record(SAMPLE)
    assert (record.rules.name, record.start) == ("freecell", find("freecell").rules().deal(7311))


def test_cells_and_foundations_are_read():
    piles = [[card for card in pile if card not in ("AS", "2S", "QH")] for pile in PILES]
    start = read_record({"tableau piles": piles, "cells": ["", "QH"], "foundations": [["AS", "2S"], []]}).start
    assert (codes(start["cell2"]), codes(start["homeS"])) == ("QH", "AS 2S")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"tableau piles": PILES[:7], "stock": PILES[7]}, "Solvitaire's format, which is read only for FreeCell"),
        ({"tableau piles": PILES, "reserve": ["AS"]}, "Solvitaire's format, which is read only for FreeCell"),
        ({"tableau piles": {"count": 8}}, "tableau piles: Solvitaire's format has a list"),
        ({"tableau piles": [["AS"], ["AX"]]}, 'tableau piles: pile 2: "AX" is not a card'),
    ],
)
def test_other_deals_are_refused_by_name(data, message):
    with pytest.raises(Unreadable, match=message):
        read_record(data)
