"""These tests hold for every page of the app, and for windows of any size."""

import pytest
from rich.cells import cell_len

from cardtui.settings.settings import GENERAL
from cardtui.terminal.capabilities import TRUE_COLOUR
from cardtui.terminal.filter import to_ascii
from tests.ui.art.colours import contrast
from tests.ui.screens.pages import PAGES
from tests.ui.table.positions import kings

THEMES = GENERAL[0].choices
FOUR_COLOURS = "four-colour = true"


def faint_letters(player):
    """Find the letters and figures that hardly stand out from what is behind them."""
    colours, found = player.app.context.capabilities.colours, set()
    meant_to_be_faint = player.app.context.inks.style("muted-place").color
    for char, style in player.distinct_cells:
        if not (char.isalnum() or char in "♠♥♦♣") or style.bgcolor.is_default:
            continue
        if style.color.is_default:
            # The terminal's own ink may be just the colour of our background.
            found.add((char, str(style)))
        elif contrast(style) < (1.3 if style.color == meant_to_be_faint or colours == 16 else 2.5):
            found.add((char, str(style)))
    return found


def assert_legible(player):
    """Nothing is faint, and each glyph is narrow and has an ASCII form."""
    assert not faint_letters(player), player.settings.theme
    assert [char for char in set(player.text) - {"\n"} if cell_len(char) != 1 or (to_ascii(char) == "?" != char)] == []


def assert_legible_in_every_theme(player):
    for name in THEMES:
        if name != player.settings.theme:
            player.settings.set("theme", name)
            player.call(player.app.context.settings_changed)
        assert_legible(player)


@pytest.mark.parametrize("size", [(59, 29), (80, 19), (49, 40), (30, 8)], ids=str)
def test_a_window_too_small_gives_the_size_needed_and_the_game_returns(start_app, size):
    player = start_app(**kings(reserve1="9S")).press("1")
    before = player.text
    assert "--plain" in player.resize(*size).text and "K♣" not in player.text
    player.press("4").click((5, 5))
    assert player.resize(80, 24).text == before and not player.moves


def test_a_game_can_start_and_be_quit_in_a_window_too_small(start_app):
    player = start_app("machiavelli", deal=5, size=(1, 1))
    assert player.text and "your turn" in player.resize(80, 24).header
    assert player.resize(20, 5).press("ctrl+c").left


@pytest.mark.parametrize("page", PAGES)
def test_every_page_is_whole_and_legible_survives_a_resize_and_quits_on_ctrl_c(start_app, page):
    player = PAGES[page](start_app, settings=FOUR_COLOURS)
    before = player.text
    assert "{" not in before
    assert not [line for line in before.splitlines() if "…" in line and "settings.toml" not in line]
    assert [len(line) for line in player.resize(10, 3).text.splitlines()] == [10] * 3
    assert player.resize(70, 19).words.startswith("This window is too small. It is 70x19, and needs ")
    assert player.resize(80, 24).text == before
    assert_legible_in_every_theme(player)
    assert player.press("ctrl+c").left


@pytest.mark.parametrize("page", ["menu", "calendar", "zodiac", "machiavelli", "won", "review"])
def test_the_largest_window_is_legible_in_true_colour(start_app, page):
    assert_legible(PAGES[page](start_app, settings=FOUR_COLOURS, colours=TRUE_COLOUR).resize(200, 55))


@pytest.mark.parametrize("page", PAGES)
def test_every_page_is_legible_with_16_colours_and_q_leads_out_of_it(start_app, page):
    player = PAGES[page](start_app, settings=FOUR_COLOURS, colours=16)
    assert_legible_in_every_theme(player)
    assert player.burst("escape q q q q").left


@pytest.mark.parametrize("colours", [16, 256])
@pytest.mark.parametrize("page", ["menu", "kings", "shithead"])
def test_what_only_a_large_window_shows_is_legible_in_every_theme(start_app, page, colours):
    """These pages have the pips, the painted court cards, the side panels and the list of achievements."""
    assert_legible_in_every_theme(PAGES[page](start_app, settings=FOUR_COLOURS, colours=colours, size=(120, 40)))


def test_cards_grow_with_the_window_up_to_pips_and_distinct_courts(start_app):
    player = start_app(**kings(reserve1="9S", reserve2="JS", reserve3="QS"))
    widths = [player.resize(*size).slot("reserve1").box.w for size in ((80, 24), (120, 40), (200, 55))]
    assert widths[0] < widths[1] <= widths[2]
    player.resize(120, 40)
    faces = [
        player.within(player.slot(pile).box).splitlines()[1:-1]
        for pile in ("reserve1", "reserve2", "reserve3", "king4")
    ]
    assert "".join(faces[0]).count("♠") == 9
    assert len({str(player.cells(player.slot(pile).box)[1:-1]) for pile in ("reserve2", "reserve3", "king4")}) == 3


def test_the_table_beneath_a_dialog_follows_the_window(start_app):
    player = start_app("kings", deal=4).press("d n").resize(120, 40)
    behind = player.text.splitlines()
    assert "Start a new game" in player.text
    uncovered = player.press("escape").text.splitlines()
    assert behind[:10] == uncovered[:10] and behind[-10:] == uncovered[-10:]


def test_a_title_from_the_store_stays_text(start_app):
    player = start_app("kings", deal=4)
    player.info.title = "\x1b[2J[b]"
    assert "\\x1b[2J[b]" in player.press("right").header
