import inspect
from importlib import import_module
from random import Random

import pytest

from cardtui import games
from cardtui.games.manual import manual
from tests.games.patience import bakers


@pytest.mark.parametrize("name", games.names())
def test_a_manual_holds_the_rules_every_option_and_every_achievement(name):
    game = games.find(name)
    text = manual(game)
    assert set(game.rules_text().splitlines()) <= set(text.splitlines())
    assert text.count("## House rules") == bool(game.rules.house_rules)
    assert all(f"- `{option.name}`: " in text for option in game.rules.house_rules)
    assert all(f"- **{achievement.title}**: " in text for achievement in game.achievements())
    assert "In this game" not in text


def test_the_options_in_force_are_marked():
    text = manual(games.find("machiavelli"), {"hand": 9})
    assert "Choose 3 to 15; the default is 7. **In this game: 9.**" in text
    assert "Choose 2 or 4; the default is 4. **In this game: 4.**" in text
    assert "`preset=italian` stands for `decks=2`, `hand=15`, `draw=on-pass` and `finish=first-wins`." in text


def test_a_game_of_one_module_without_a_rules_file_has_a_manual_and_new_deals():
    game = bakers.GAME
    assert manual(game) == "# Baker's Game\n\nFreeCell, built in suit.\n"
    assert len({game.choose_deal(game.rules(), Random(seed)) for seed in range(5)}) == 5


@pytest.mark.parametrize("name", ["lone_game", "some_games.one_game"])
def test_a_game_of_one_module_reads_the_rules_beside_it(name, tmp_path, monkeypatch):
    source = tmp_path / f"{name.replace('.', '/')}.py"
    source.parent.mkdir(exist_ok=True)
    source.write_text(inspect.getsource(bakers))
    source.with_name("rules.md").write_text("# Baker's Game\n\nBuild down in suit.\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert "Build down in suit." in manual(import_module(name).GAME)
