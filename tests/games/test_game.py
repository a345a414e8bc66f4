"""Tests of how a game's parts are found in its package."""

import sys
from importlib import import_module

import pytest

from cardtui import games
from cardtui.games.coach import Coach
from cardtui.games.narrator import Narrator
from cardtui.games.patience.layout import PatienceLayout

DECLARATION = """
from cardtui.games import Game
from tests.ui.fifth_game import LaddersRules

class Steps(Game):
    title, blurb, rules = "Steps", "A game for this test.", LaddersRules

GAME = Steps()
"""


@pytest.fixture
def game_with(tmp_path, monkeypatch):
    """Write the package `steps` with these modules, and return its game."""

    def write(**modules):
        (tmp_path / "steps").mkdir()
        for name, source in {"__init__": DECLARATION, **modules}.items():
            (tmp_path / "steps" / f"{name}.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        return import_module("steps").GAME

    yield write
    for name in [name for name in sys.modules if name.partition(".")[0] == "steps"]:
        del sys.modules[name]


def test_missing_parts_have_defaults_except_for_the_layout(game_with):
    game = game_with()
    rules = game.rules()
    assert (type(game.coach(rules)), type(game.narrator(rules))) == (Coach, Narrator)
    assert (game.achievements(), game.tutorial(), game.own_actions) == ((), None, {})
    with pytest.raises(NotImplementedError, match="Steps needs a layout"):
        game.layout(rules)


def test_a_part_is_imported_only_when_it_is_asked_for(game_with):
    game = game_with(tutorial="TUTORIAL = 'found'")
    assert "steps.tutorial" not in sys.modules
    assert game.tutorial() == "found"


@pytest.mark.parametrize(
    ("source", "error"),
    [("import steps.missing", ModuleNotFoundError), ("1 / 0", ZeroDivisionError), ("COUCH = 1", AttributeError)],
)
def test_an_error_in_a_part_is_not_swallowed(game_with, source, error):
    game = game_with(coach=source)
    with pytest.raises(error):
        game.coach(game.rules())


def test_a_subclass_uses_the_nearest_parts_of_its_base_classes():
    class Variant(type(games.find("golf"))):
        pass

    rules = Variant.rules()
    assert type(Variant().coach(rules)).__name__ == "GolfCoach"
    assert type(Variant().layout(rules)) is PatienceLayout


@pytest.mark.parametrize("name", games.names())
def test_a_reference_leads_back_to_the_game(name):
    game = games.find(name)
    assert games.from_reference(games.reference_to(game)) is game is games.game_of(game.rules())
