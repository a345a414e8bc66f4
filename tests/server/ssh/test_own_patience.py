"""A game that is a file reaches the server's workers, be it the host's or one that a visitor has pasted."""

import json

from tests.terminal.waiting import see, type_in

RULES = {"columns": {"count": 13, "face-up": 4, "build": "any", "lift": "top"}, "cells": {"count": 1}}


def test_a_visitor_plays_the_hosts_game_and_gets_a_hint_in_one_that_they_paste(host):
    (host.home / "patiences").mkdir(parents=True)
    columns = "\n".join(f"{key} = {json.dumps(value)}" for key, value in RULES["columns"].items())
    (host.home / "patiences/house.toml").write_text(f"[columns]\n{columns}\n")
    term = host.start().visit("Ann", "house")
    see(term, "still winnable")

    record = {"game": "custom", "rules": RULES, "deal": 1, "moves": ["column1 > cell1"]}
    type_in(term, f"\x1b[200~{json.dumps(record, indent=2)}\x1b[201~")
    see(term, "Open what you pasted?")
    type_in(term, "y")
    see(term, "Custom patience")
    type_in(term, "H")
    see(term, "H plays")
    assert "Traceback" not in host.log
