import pytest

from cardtui import games
from cardtui.games.manual import manual


def words(text):
    return [word for word in text.replace("**", "").replace("`", "").split() if word.strip("#=-")]


@pytest.mark.parametrize("name", games.names())
def test_the_whole_manual_is_printed_wrapped_and_without_markup(cardtui, monkeypatch, name):
    monkeypatch.setenv("COLUMNS", "60")
    ran = cardtui("rules", name)
    rules, _, keys = ran.out.partition("\nKeys in ")
    assert (ran.status, words(rules)) == (0, words(manual(games.find(name))))
    assert "- Enter: pick up, or drop" in keys
    assert max(map(len, ran.out.splitlines())) <= 60
    assert not any(mark in ran.out for mark in ("**", "`", "# ", "\x1b"))


def test_house_rules_that_are_set_are_marked(cardtui):
    assert "In this game: 7." in " ".join(cardtui("rules", "palace", "--set", "reverse=7").out.split())
