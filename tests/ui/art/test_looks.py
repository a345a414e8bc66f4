"""What the table means must show in every theme, with any number of colours, and in ASCII."""

import re
from itertools import combinations, product
from pathlib import Path

import numpy as np
import pytest
from rich.cells import cell_len
from rich.terminal_theme import TerminalTheme

import cardtui
from cardtui.engine import Suit, parse_card
from cardtui.games.scene import SIZES, Box, Slot
from cardtui.settings.settings import GENERAL, Settings
from cardtui.terminal.capabilities import TRUE_COLOUR
from cardtui.terminal.filter import to_ascii
from cardtui.ui.art import faces
from cardtui.ui.art.canvas import Canvas
from cardtui.ui.art.themes import Inks
from tests.ui.table.positions import full_table, kings, machiavelli, shithead

THEMES = GENERAL[0].choices
COLOURS = (0, 16, 256, TRUE_COLOUR)
every_look = pytest.mark.parametrize(("name", "colours"), [(name, colours) for name in THEMES for colours in COLOURS])


def card_cells(code, size):
    canvas = Canvas(size.at(0, 0))
    faces.draw(canvas, Slot("", Box(0, 0, *size), parse_card(code)))
    return [cell for row in canvas.rows for cell in row]


def ink_of(code, char):
    return next(ink for shown, ink in card_cells(code, SIZES[-1]) if shown == char)


def test_there_are_four_themes_and_one_keeps_the_terminals_background():
    assert {"felt", "dark", "light", "terminal"} <= set(THEMES)
    assert len({Inks(name, 256).style("").bgcolor for name in THEMES}) == len(THEMES)
    for colours in COLOURS:
        for ink in ("", "bar", "panel"):
            background = Inks("terminal", colours).style(ink).bgcolor
            assert background is None or background.is_default


def test_only_the_felt_theme_has_other_colours_in_true_colour():
    """The pages are checked in every theme with 256 colours, and so only in this theme with true colour."""
    assert [name for name in THEMES if Inks(name, 256)._roles != Inks(name, TRUE_COLOUR)._roles] == ["felt"]


@every_look
@pytest.mark.parametrize("four", [False, True], ids=["two colours", "four colours"])
def test_red_shows_from_black_and_suits_differ(name, colours, four):
    theme = Inks(name, colours, four)
    ranks = {suit: theme.style(ink_of(f"9{suit.letter}", "9")) for suit in Suit}
    pips = {theme.style(ink_of(f"9{suit.letter}", suit.symbol)) for suit in Suit}
    for one, other in combinations(Suit, 2):
        assert (ranks[one] == ranks[other]) == (one.colour is other.colour)
    assert len(pips) == (4 if four and colours else 2)
    assert len({to_ascii(suit.symbol) for suit in Suit}) == 4


# How linear red, green and blue are seen without each kind of cone (Machado, Oliveira and Fernandes, 2009).
EYES = {
    "normal": np.eye(3),
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
    "tritanopia": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


# Each terminal has its own 16 colours. These are the palettes of the two for which we use no more.
PALETTES = [
    TerminalTheme((0, 0, 0), (0, 0, 0), *([tuple(bytes.fromhex(each)) for each in half.split()] for half in halves))
    for halves in (
        (  # xterm
            "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5",
            "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff",
        ),
        (  # the Linux console
            "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa",
            "555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff",
        ),
    )
]


def as_seen(colour, palette, eyes):
    """In CIELAB, where the distance between two colours is their difference by CIE76."""
    parts = np.array(colour.get_truecolor(palette)) / 255
    linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    relative = TO_XYZ @ np.clip(eyes @ linear, 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(relative > 0.008856, np.cbrt(relative), 7.787 * relative + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("kind", EYES)
@pytest.mark.parametrize("severity", [0.5, 1], ids=["weak", "blind"])
def test_the_four_suits_stay_apart_for_the_colour_blind_and_so_do_red_and_black(kind, severity):
    eyes = severity * np.array(EYES[kind]) + (1 - severity) * np.eye(3)
    pips = [ink_of(f"9{suit.letter}", suit.symbol) for suit in Suit]
    pairs = [*combinations(pips, 2), (ink_of("9S", "9"), ink_of("9D", "9"))]
    for name, colours, palette, dark in product(THEMES, COLOURS[1:], PALETTES, (False, True)):
        theme = Inks(name, colours, four_colour=True, dark_deck=dark)
        for pair in pairs:
            one, other = (as_seen(theme.style(ink).color, palette, eyes) for ink in pair)
            assert np.linalg.norm(one - other) >= 20, (name, colours, dark, pair)


def states_of_a_card(start_app, **options):
    """One card as it lies, under the cursor, marked and held; and a meld as it lies, as a target, and aimed at."""
    player = start_app(**options)
    player.go("reserve")

    def seen(pile, card):
        return player.inked(player.slot(pile, card))

    card = player.slot("hand1", 1).card.code
    own = {"bare": seen("hand1", card)}
    player.go("hand1", card)
    own["cursor"] = seen("hand1", card)
    player.press("space")
    own["marked under the cursor"] = seen("hand1", card)
    player.go("reserve")
    own["marked"] = seen("hand1", card)
    player.press("escape").go("hand1", card).press("enter")
    meld = player.cursor.pile
    assert meld in player.match.state.melds
    target = {"aimed at": seen(meld, 0)}
    player.go("reserve")
    own["held"], target["lit"] = seen("hand1", card), seen(meld, 0)
    player.press("escape")
    target["bare"] = seen(meld, 0)
    return own, target


@pytest.mark.parametrize(
    "table",
    [
        {**machiavelli("2S 8H KC", "5H 6H 7H"), "size": (80, 24)},
        {**machiavelli("2S 8H KC", "5H 6H 7H"), "size": (120, 40)},
        {**machiavelli("2S 8H KC", "5H 6H 7H"), "size": (200, 55)},
        full_table(),
    ],
    ids=["small", "large", "huge", "strips"],
)
def test_cursor_marks_and_targets_differ_by_shape_in_ascii_too_and_by_colour(start_app, table):
    for states in states_of_a_card(start_app, **table):
        for (one, these), (other, those) in combinations(states.items(), 2):
            shapes = ("".join(char for row in cells for char, _ in row) for cells in (these, those))
            assert len(set(map(to_ascii, shapes))) == 2, f"{one} and {other} have one shape"
        for name in THEMES:
            for colours in COLOURS[1:]:
                theme = Inks(name, colours)
                styles = {
                    state: [theme.style(ink) for row in cells for _, ink in row] for state, cells in states.items()
                }
                assert [state for state in states if styles[state] == styles["bare"]] == ["bare"], (name, colours)


def test_a_marked_card_of_a_meld_shows_by_shape(start_app):
    player = start_app(**full_table(), colours=0)
    for n in range(3):
        before = player.go("reserve").text
        player.go("meld1", n).press("space").go("reserve")
        assert player.text.splitlines()[:-3] != before.splitlines()[:-3]


@pytest.mark.parametrize("colours", COLOURS)
def test_a_card_that_cannot_be_played_looks_different_but_keeps_its_colour(start_app, colours):
    player = start_app(**shithead("4C 4H 9C 9H", pile="7S"), colours=colours).go("deck")

    def style(card):
        cells = (cell for row in player.cells(player.slot("hand1", card).box) for cell in row)
        return next(style for char, style in cells if char == card[0])

    assert len({style(card) for card in ("4C", "4H", "9C", "9H")}) == 4


def test_every_glyph_in_the_source_is_narrow_and_has_an_ascii_form():
    package = Path(cardtui.__file__).parent
    files = [file for part in ("ui", "games") for file in (package / part).rglob("*") if file.suffix in (".py", ".md")]
    glyphs = {glyph for file in files for glyph in re.findall(r"[^\x00-\x7f]", file.read_text(encoding="utf-8"))}
    assert len(glyphs) > 40
    assert [glyph for glyph in glyphs if cell_len(glyph) != 1 or to_ascii(glyph) == "?"] == []


@pytest.mark.parametrize("options", [{"settings": "ascii = true"}, {"colours": 16}], ids=["ascii", "16 colours"])
def test_courts_differ_by_shape_where_they_cannot_be_painted(start_app, options):
    player = start_app(**kings(reserve1="JS", reserve2="QS"), size=(120, 40), **options)
    courts = {
        to_ascii(player.within(player.slot(pile).box)).split("\n", 1)[1].rsplit("\n", 1)[0]
        for pile in ("reserve1", "reserve2", "king4")
    }
    assert len(courts) == 3


def test_another_back_or_deck_shows_at_once_on_a_table_that_lay_beneath(start_app):
    player = start_app("klondike", deal=4)
    back, face = player.slot("stock").box, player.slot("column1").box
    before = player.within(back), player.cells(face)
    player.command("settings").next_value("Card back").press("escape")
    assert (player.within(back) == before[0], player.cells(face) == before[1]) == (False, True)
    assert player.command("settings").next_value("Dark deck").press("escape").cells(face) != before[1]


@pytest.mark.parametrize("setting", ["Colours", "Four-colour deck", "Dark deck", "Card back"])
def test_the_settings_page_shows_a_new_look_at_once(start_app, setting):
    player = start_app().press("o").next_value(setting)
    # These rows hold the sample cards.
    changed = player.rows[-9:-3]
    assert player.press("escape o").rows[-9:-3] == changed


@pytest.mark.parametrize(
    ("text", "dark"),
    [("", False), ("theme = 'dark'", True), ("theme = 'dark'\ndark-deck = false", False), ("dark-deck = true", True)],
)
def test_the_dark_theme_has_the_dark_deck_unless_the_player_chooses(tmp_path, text, dark):
    (tmp_path / "settings.toml").write_text(text)
    assert Settings.load(tmp_path / "settings.toml").dark_deck == dark
