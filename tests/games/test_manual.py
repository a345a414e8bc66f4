import pytest

from cardtui import games
from cardtui.games.manual import manual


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
