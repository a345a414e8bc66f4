"""Keyboards with other layouts, and where the terminal's own cursor rests."""

import pytest

from tests.ui.table.positions import GAMES, full_table, kings


@pytest.mark.parametrize(
    ("keys", "same_as"),
    [
        ("в 5 в", "d 5 d"),
        ("в 5 в 4 г Г г", "d 5 d 4 u U u"),
        ("δ 5 δ", "d 5 d"),
        ("ג 5", "d 5"),
        ("ي 5", "d 5"),
        ("ｄ ５", "d 5"),
        ("d é d (", "d 2 d 5"),
        ("d ě d ř", "d 2 d 5"),
    ],
)
def test_a_key_of_another_layout_does_what_its_place_means(start_app, start_table, keys, same_as):
    english = start_table("kings", home="english", deal=1).press(same_as)
    assert start_app("kings", deal=1).press(keys).moves == english.moves != []


def test_a_card_is_found_by_the_places_of_its_letters_and_punctuation_follows_the_layout(start_app):
    player = start_app("kings", deal=1).press("д . л р")
    assert player.cursor.pile == "king2"
    assert "The key . does nothing" in player.press("l .").status


def test_the_status_line_says_why_a_key_does_nothing(start_app):
    player = start_app("kings", deal=1)
    for key, cause in [("w", "lists the keys"), ("D", "Caps Lock"), ("(", "Shift"), ("ก", "Latin"), ("В", "Caps Lock")]:
        assert cause in player.press(key).status and player.moves == [], key


@pytest.mark.parametrize("keys", ["S", "ы", "Ы"])
def test_the_menu_takes_capitals_and_other_layouts(start_app, keys):
    assert "Statistics" in start_app().press(keys).header


def test_the_menu_takes_digits_without_shift_and_a_dialog_takes_capitals(start_app):
    player = start_app().press("é d n Y")
    assert "Zodiac" in player.header and player.results("zodiac") == [("lost", False)]


def test_a_key_that_the_player_has_chosen_keeps_its_use_and_text_stays_as_typed(start_app):
    (start_app.folder / "home").mkdir()
    (start_app.folder / "home" / "settings.toml").write_text('[keys]\nhelp = "в"', encoding="utf-8")
    player = start_app("kings", deal=1).press("в")
    assert not player.at_the_table and player.moves == []
    assert "éв" in player.press("escape ctrl+p é в").text


def under_the_caret(player, length):
    x, y = player.app.caret
    return player.text.splitlines()[y][x : x + length]


@pytest.mark.parametrize("size", [(80, 24), (200, 55)], ids=str)
@pytest.mark.parametrize("game", GAMES)
def test_the_terminals_cursor_rests_on_the_name_of_the_chosen_card(start_app, game, size):
    player, names = start_app(game, deal=4, size=size), set()
    for key in ["tab", "right", "right", "down", "tab", "right", "tab", "left"]:
        card = player.press(key).cursor.card
        assert player.cursor.box.holds(*player.app.caret)
        if card and card.rank:
            names.add(str(card))
            assert under_the_caret(player, len(str(card))) == str(card)
    assert len(names) > 1


@pytest.mark.parametrize(("n", "name"), [(0, "7♠"), (1, "8")])
def test_the_terminals_cursor_rests_on_a_card_that_is_drawn_as_only_its_name(start_app, n, name):
    """On a crowded table, only the first card of a run shows its suit."""
    player = start_app(**full_table()).go("meld3", n)
    assert under_the_caret(player, len(name) + 1) == f"{name}]"


def test_in_a_list_the_cursor_rests_on_the_chosen_row_and_in_the_palette_after_the_text(start_app):
    player = start_app().press("down")
    assert under_the_caret(player, 12).split() == ["►", "2", "Zodiac"]
    player = start_app(**kings()).press("d n down")
    assert under_the_caret(player, 1) == "►"
    x, y = player.press("escape ctrl+p u n").app.caret
    assert player.text.splitlines()[y][:x].rstrip().endswith("un")
