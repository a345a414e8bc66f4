"""A mistake in a patience file is refused with its key and the valid choices."""

import json
import tomllib
from pathlib import Path

import pytest

from cardtui.engine import Unreadable
from cardtui.engine.positions import write_position
from cardtui.games.patience_files import own_game
from cardtui.games.patience_files.definition import read_definition
from cardtui.games.patience_files.rules_page import rules_page

ROOT = Path(__file__).parents[3]
COLUMNS = '[columns]\ncount = 13\nface-up = 4\nbuild = "any"\nlift = "top"\n'


def read(text):
    return read_definition(tomllib.loads(text), "My Game")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "columns.count is missing: give a whole number from 1 to 13"),
        (COLUMNS.replace("13", "14"), 'columns.count: expected a whole number from 1 to 13, not "14"'),
        (COLUMNS.replace('"any"', '"suits"'), 'columns.build cannot be "suits": choose "alternate", "suit" or "any"'),
        (COLUMNS.replace('lift = "top"', ""), 'columns.lift is missing: choose "top", "run", "cells", "suit-run" or'),
        (COLUMNS + "emty = 1", 'there is no key "columns.emty": choose count, face-up, face-down, build, lift, empty'),
        (COLUMNS + "decks = 2", "columns.decks: move this line above the first [table]"),
        (COLUMNS + "filled = 2", 'there is no key "columns.filled": it belongs under [cells]'),
        (COLUMNS + "[cell]", 'there is no key "cell": choose title, blurb, decks, goal, [columns], [cells], [stock]'),
        ("cells = 4\n" + COLUMNS, "cells must be a table: write [cells], and under it count or filled"),
        (COLUMNS + "face_up = 4", "columns.face-up is given twice"),
        (COLUMNS + "kings-under = 3", 'columns.kings-under cannot be "3": choose true or false'),
        (COLUMNS.replace("= 4", "= [4, 4]"), "columns.face-up lists 2 numbers, but columns.count is 13"),
        (COLUMNS + "[cells]\ncount = 1\nfilled = 2", "cells.filled is 2, but cells.count is 1: choose 0 to 1"),
        (COLUMNS + "[stock]\npasses = 0", 'stock.passes cannot be "0": choose 1 to 99, or "unlimited"'),
        (COLUMNS + '[stock]\nto = "columns"\ndraw = 3', "takes the place of stock.draw and stock.passes"),
        (COLUMNS + "[reserve]", "reserve.cards is missing"),
        ('goal = "runs"\n' + COLUMNS + '[foundations]\nstart = "aces"', 'goal = "runs" has no foundations'),
        ('goal = "runs"\n' + COLUMNS.replace('"any"', '"alternate"'), "can never make a run in one suit"),
        ("title = 7\n" + COLUMNS, 'title: expected text in quotes, not "7"'),
        (f'title = "{"x" * 41}"\n' + COLUMNS, "title: it has 41 characters, and the limit is 40"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(Unreadable) as refused:
        read(text)
    assert message in str(refused.value)


@pytest.mark.parametrize(
    ("text", "counted"),
    [
        (COLUMNS.replace("13", "12"), "48 face up, and one deck has 52; deal 4 more, or add a [stock] for them"),
        (COLUMNS + "[stock]", "52 face up, and one deck has 52; that leaves none for the stock"),
        (
            "decks = 2\n" + COLUMNS + 'face-down = 3\n[reserve]\ncards = 7\n[foundations]\nstart = "aces"',
            "52 face up + 39 face down + 7 in the reserve + 8 on the foundations = 106, and two decks have 104; "
            "that is 2 too many",
        ),
    ],
)
def test_cards_that_do_not_add_up_are_counted_out(text, counted):
    with pytest.raises(Unreadable) as refused:
        read(text)
    assert str(refused.value) == f"the cards do not add up: the deal takes {counted}"


def test_keys_and_words_may_be_spelled_as_people_do():
    loose = '[Columns]\nCount = "13"\nface_up = 4.0\nbuild = "Any"\nlift = " top "\n'
    assert read(loose) == read(COLUMNS)


def test_the_rules_that_a_record_carries_read_back_the_same():
    definition = read(COLUMNS.replace("13", "7") + "[stock]")
    assert read_definition(json.loads(definition.as_json), "another name") == definition
    assert definition.title == "My Game" and definition.patience.stock.passes is None


def test_a_title_and_a_blurb_stay_text():
    definition = read('title = "A \\u001b[31m **B**"\nblurb = """# one\n\n## `two`"""\n' + COLUMNS)
    assert definition.title == "A \\x1b[31m **B**" and definition.blurb == "# one ## `two`"
    title, opening, *_ = rules_page(definition).split("\n\n")
    assert not set("*`#") & set(title[1:] + opening)


def test_a_file_of_the_first_version_deals_the_same_cards_for_ever():
    formats = ROOT / "tests/data/formats"
    game = own_game("sample", tomllib.loads((formats / "patience-1.toml").read_text(encoding="utf-8")), "")
    sample = json.loads((formats / "custom-1.json").read_text(encoding="utf-8"))
    assert write_position(game.rules(), game.rules().deal(sample["deal"])) == sample["start"]


def test_the_example_in_the_docs_is_a_game_and_its_mistakes_read_as_shown():
    page = (ROOT / "docs/own-patience.md").read_text(encoding="utf-8")
    example = page.split("```toml")[1].split("```")[0]
    assert read(example).title == "Low Towers"
    for mistaken in (example.replace('"suit"', '"suits"'), example.replace("filled = 2", "filled = 1")):
        with pytest.raises(Unreadable) as refused:
            read(mistaken)
        assert f"towers.toml: {refused.value}\n" in page
