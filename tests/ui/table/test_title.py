"""What the title bar says, and what it leaves out in a narrow window."""

import pytest
from rich.cells import cell_len

from cardtui.games import find
from cardtui.ui.table.title import Clock, title_parts

VEGAS = find("klondike").rules.presets["vegas"]
VEGAS_ONE = find("klondike").rules.presets["vegas-one"]


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("klondike", VEGAS, "deal 7 · draw 3, Vegas "),
        ("klondike", {"scoring": "vegas"}, "deal 7 · Vegas, unlimited passes "),
        ("klondike", {"passes": 1}, "deal 7 · 1 pass "),
        ("spider", {"suits": 2}, "deal 7 · 2 suits "),
        ("shithead", {**find("shithead").rules.presets["pub"], "tens-obey": True}, "pub rules, tens obey "),
        ("machiavelli", {"decks": 2, "hand": 5, "players": 2}, "2 decks, 5 cards each "),
    ],
)
def test_the_title_names_the_variant(start_table, game, options, words):
    assert words in start_table(game, deal=7, options=options).header


def test_a_narrow_title_keeps_the_score_and_the_variant_longest(start_table):
    player = start_table("klondike", deal=123456, options=VEGAS_ONE, size=(50, 30))
    detail, corner, _ = title_parts(player.presenter, Clock("112 moves", "10:05"))
    assert (detail, corner) == (" · Vegas", "score -52 · bankroll -52")


@pytest.mark.parametrize("size", [(50, 30), (60, 20), (80, 24)], ids=str)
@pytest.mark.parametrize("game", ["kings", "zodiac", "shithead", "machiavelli", "klondike", "freecell"])
def test_the_longest_title_fits(start_table, game, size):
    unusual = {
        rule.name: rule.choices[-1 if rule.default == rule.choices[0] else 0] for rule in find(game).rules.house_rules
    }
    player = start_table(game, deal=999999, options=unusual, size=size)
    player.info.assisted = True
    parts = title_parts(player.presenter, Clock("1000 moves", "1:10:05"))
    assert cell_len(" ".join((player.controller.game.title, "".join(parts)))) <= size[0] - 2
