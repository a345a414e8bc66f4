"""Compares the main screens with snapshots, cell by cell. After changing a look on purpose, set UPDATE_SNAPSHOTS=1."""

import os
from itertools import groupby
from pathlib import Path

import pytest

from tests.games.patience.positions import CLASSICS, LONG_SPIDER, opened
from tests.pictures.positions import FULL_TABLE, MID_GAME, recorded_match, save_history, save_match
from tests.ui.app_player import AppPlayer

FOLDER = Path(__file__).with_name("snapshots")
SMALL, LARGE = (80, 24), (120, 40)


@pytest.fixture
def start_app(home):
    players = []

    def start_app(game=None, at=None, settings="", **how):
        if at is not None:
            save_match(home, recorded_match(game, at))
        players.append(AppPlayer(home, game, settings=settings, **how))
        return players[-1]

    yield start_app
    for player in players:
        player.leave()


def snapshot_of(player):
    """The text, then each row's runs of one style as a length and a style's number, and then those styles."""
    rows, styles = [], {}
    for row in player.rows:
        runs = groupby(styles.setdefault(str(style), len(styles)) for _, style in row)
        rows.append(" ".join(f"{len(list(run))}:{number}" for number, run in runs))
    text = [line.rstrip() for line in player.text.splitlines()]
    return "\n".join([*text, "", *rows, "", *(f"{number} {style}" for style, number in styles.items()), ""])


def check(player, name):
    path, now = FOLDER / f"{name}.txt", snapshot_of(player)
    if os.environ.get("UPDATE_SNAPSHOTS") == "1":
        FOLDER.mkdir(exist_ok=True)
        path.write_text(now, encoding="utf-8")
    assert now == path.read_text(encoding="utf-8"), "if this is meant, run again with UPDATE_SNAPSHOTS=1"


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=str)
def test_the_menu(start_app, home, size):
    save_history(home)
    check(start_app(size=size), "menu-{}x{}".format(*size))


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=str)
@pytest.mark.parametrize("game", MID_GAME)
def test_a_table(start_app, game, size):
    check(start_app(game, MID_GAME[game], size=size), "{}-{}x{}".format(game, *size))


def test_a_full_machiavelli_table(start_app):
    check(start_app("machiavelli", FULL_TABLE), "machiavelli-full")


@pytest.mark.parametrize("game", CLASSICS)
def test_a_classic_as_it_is_dealt(start_app, game):
    check(start_app(game, deal=1), f"{game}-80x24")


def test_folded_columns_with_a_run_in_hand(start_app):
    check(start_app(**opened("spider", *LONG_SPIDER, options={"suits": 4})).press("6"), "folded")


@pytest.mark.parametrize("colours", [16, 0])
def test_few_colours(start_app, colours):
    check(start_app("shithead", MID_GAME["shithead"], size=LARGE, colours=colours), f"colours-{colours}")


@pytest.mark.parametrize("theme", ["dark", "light", "terminal"])
def test_a_theme(start_app, theme):
    check(start_app("kings", MID_GAME["kings"], f'theme = "{theme}"'), f"theme-{theme}")


def test_a_drag(start_app):
    player = start_app("zodiac", MID_GAME["zodiac"])
    check(player.drag(player.at("waste"), player.at("zodiac6"), release=False), "drag")


def test_a_tutorial_with_its_hint(start_app):
    check(start_app("machiavelli", tutorial=True).press("H"), "tutorial")


def test_the_help(start_app):
    check(start_app("kings", MID_GAME["kings"]).press("?"), "help")


def test_the_new_game_dialog(start_app):
    check(start_app("shithead", MID_GAME["shithead"]).press("n"), "new-game")


def test_the_end_screen_and_the_review_before_the_coach_has_spoken(start_app):
    whole = recorded_match("kings")
    player = start_app("kings", whole.at - 1, wait_seconds=None).by_keys(whole.moves[-1])
    check(player.wait(0), "ending")
    check(player.press("v left left"), "review")
