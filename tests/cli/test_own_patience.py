"""A player's own patience file, through the commands and plain mode."""

import json

import pytest

from cardtui import games

TOWERS = '[columns]\ncount = 10\nface-up = 5\nbuild = "suit"\nlift = "cells"\n\n[cells]\ncount = 4\nfilled = 2\n'
HOPELESS = '[columns]\ncount = 1\nface-up = 52\nbuild = "suit"\nlift = "top"\n'


@pytest.fixture
def write(home):
    def write(name, text=TOWERS):
        (home / "patiences").mkdir(exist_ok=True)
        (home / "patiences" / name).write_text(text, encoding="utf-8")
        return home / "patiences" / name

    return write


def test_a_file_adds_a_game_with_rules_statistics_and_a_place_in_the_help(cardtui, write):
    write("My Towers.toml")
    assert "My Towers is a patience" in cardtui("rules", "my-towers").out
    assert "my-towers" in cardtui("stats", "--json").lines[0] and "my-towers" in cardtui("--help").out
    assert cardtui("simulate", "my-towers", "--games", "2", "--jobs", "2", "--json").lines[0]["wins"] == [2]


def test_a_mistake_is_refused_and_affects_no_other_game(cardtui, write):
    write("towers.toml")
    write("broken.toml", TOWERS.replace('"suit"', "suit"))
    mistake = 'patiences/broken.toml: line 4: a word or a key needs quotes, as in build = "suit"'
    assert cardtui("broken", "--plain").complaint == mistake
    ran = cardtui("stats", "--json")
    assert (ran.status, mistake in ran.err) == (0, True) and {"towers", "kings"} < ran.lines[0].keys()
    assert cardtui("rules", "towers").status == cardtui("--help").status == 0


@pytest.mark.parametrize("name", ["freecell", "Stats", "palace", "custom"])
def test_a_file_cannot_take_the_name_of_a_game_or_a_command(cardtui, write, name):
    write(f"{name}.toml")
    assert f"patiences/{name}.toml: the name {name.lower()} is taken; rename the file" in cardtui("stats").err
    assert games.find("freecell").title == "FreeCell"


def test_a_file_that_notepad_has_renamed_is_not_passed_over_in_silence(cardtui, write):
    write("towers.toml.txt")
    assert "patiences/towers.toml.txt: its name must end in .toml" in cardtui("stats").err


def test_a_save_outlives_a_change_to_its_file_and_the_file_itself(process, write):
    def run(*args, typed=""):
        ran = process(*args, stdin=typed.encode())
        assert (ran.status, ran.err) == (0, ""), ran
        return ran.out

    path = write("towers.toml")
    run("towers", "--deal", "7", "--plain", typed="column1 > cell\n")
    record = json.loads(run("export", "towers"))
    assert (record["game"], record["rules"]["cells"], record["deal"]) == ("custom", {"count": 4, "filled": 2}, 7)

    write("towers.toml", TOWERS.replace("count = 4", "count = 2"))
    assert "keeps the rules that it began with" in run("towers", "--plain", typed="column2 > cell4\n")
    write("towers.toml", TOWERS.replace('"suit"', '"suits"'))
    assert json.loads(run("export", "towers"))["rules"] == record["rules"]
    path.unlink()
    assert "Back where you left off" in run("towers", "--plain")
    after = json.loads(run("export", "towers"))
    assert after["rules"] == record["rules"] and len(after["moves"]) == 2


def test_a_record_that_carries_its_rules_opens_with_no_file(cardtui, file):
    rules = {
        "columns": {"count": 10, "face-up": 5, "build": "suit", "lift": "cells"},
        "cells": {"count": 4, "filled": 2},
    }
    record = {"game": "custom", "rules": rules, "deal": 7}
    [solved] = cardtui("solve", file(record), "--json").lines
    assert cardtui("replay", file(record, moves=solved["moves"]), "--json").lines[0]["outcome"]["winners"] == [1]
    assert "rules: missing" in cardtui("replay", file({"game": "custom", "deal": 7})).complaint
    assert "rules: columns.count is missing" in cardtui("replay", file(record, rules={})).complaint


def test_a_game_with_no_winnable_deal_is_still_dealt_and_says_so(process, write):
    write("hopeless.toml", HOPELESS)
    ran = process("hopeless", "--plain")
    assert ran.status == 0 and "found no deal of this game that it can win" in " ".join(ran.out.split())


def test_the_help_is_short_and_names_every_game(cardtui):
    text = cardtui("--help").out
    assert len(text.splitlines()) <= 32 and all(name in text for name in games.names())
