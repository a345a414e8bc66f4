"""With many colours, few or none, on a light or a dark terminal, everything on the table can be told apart."""

from itertools import combinations

import pytest
from PIL import ImageColor
from rich.cells import cell_len

from cardtui.engine import parse_cards
from tests.pictures.render import DEFAULTS, PALETTE
from tests.terminal.games.input_methods import Keys
from tests.terminal.games.scripts import match_of

TERMINALS = {
    "256": {"env": {}, "colours": 256},
    "linux": {"env": {"TERM": "linux"}, "colours": 16},
    "NO_COLOR": {"env": {"NO_COLOR": "1"}, "colours": 0},
}
THEMES = [(terminal, theme) for terminal in ("256", "linux") for theme in ("felt", "light", "terminal")]
MELDS = ["5S 6S 7S", "5H 6H 7H", "5D 6D 7D", "5C 6C 7C"]
FILLING = [" ".join(rank + suit for suit in "SHDC") for rank in "A239TJQK"] * 2


def position(melds):
    piles = {f"meld{n}": meld for n, meld in enumerate(melds, 1)}
    start = {"piles": {"hand1": "8S 4H", "hand2": "4C 8C", **piles}}
    return match_of("machiavelli", {"options": {"players": 2}, "start": start})


def colours_of(cell, light):
    """Return the cell's foreground and background colours as red, green and blue."""
    named = zip((cell.fg, cell.bg), DEFAULTS[light], strict=True)
    pair = [ImageColor.getrgb(usual if name == "default" else PALETTE.get(name, f"#{name}")) for name, usual in named]
    return pair[::-1] if cell.reverse else pair


def stands_out(cell):
    return all(sum(abs(a - b) for a, b in zip(*colours_of(cell, light), strict=True)) > 150 for light in (False, True))


def cells_on(running, slot):
    running.wait_for_table()
    x, y, w, h = slot.box
    return [running.term.screen.buffer[row][column] for row in range(y, y + h) for column in range(x - 1, x + w)]


def names_of_sixes(running):
    """Return, for each suit, the two cells that show the rank and the suit of its six."""
    running.wait_for_table()
    places = {suit: running.term.find(f"6{suit}") for suit in "♠♥♦♣"}
    return {suit: [running.term.screen.buffer[y][x + n] for n in (0, 1)] for suit, (x, y) in places.items()}


@pytest.mark.parametrize("melds", [MELDS, MELDS + FILLING], ids=["cards", "strips"])
@pytest.mark.parametrize(("terminal", "theme"), [*THEMES, ("NO_COLOR", "felt")])
def test_suits_cursor_marks_and_targets_are_distinct(open_game, terminal, theme, melds):
    running = open_game("machiavelli", position(melds), settings=f'theme = "{theme}"', **TERMINALS[terminal])
    sixes = names_of_sixes(running)
    assert all(stands_out(cell) for name in sixes.values() for cell in name)
    for red, black in ("♥♠", "♦♣"):
        assert colours_of(sixes[red][0], False) != colours_of(sixes[black][0], False)

    keys = Keys(running)
    five, eight = running.board.showing("", parse_cards("5S 8S"))
    assert (five.box.h == 1) == (melds != MELDS)
    looks = {"bare": cells_on(running, five)}
    keys.walk_to(five)
    looks["cursor"] = cells_on(running, five)
    running.press("space")
    keys.walk_to(eight)
    looks["marked"] = cells_on(running, five)
    running.press("escape enter")
    keys.walk_to(eight)
    looks["target"] = cells_on(running, five)

    for one, other in combinations(looks, 2):
        assert [cell.data for cell in looks[one]] != [cell.data for cell in looks[other]], (one, other)
    for name, cells in looks.items():
        signs = [cell for cell, bare in zip(cells, looks["bare"], strict=True) if cell.data not in (bare.data, " ")]
        assert all(map(stands_out, signs)), (name, signs)
    assert {cell_len(glyph) for glyph in set(running.term.text) - {"\n"}} == {1}

    cells = [cell for row in running.term.screen.buffer.values() for cell in row.values()]
    used = {colour for cell in cells for colour in (cell.fg, cell.bg)}
    assert terminal != "NO_COLOR" or used == {"default"}
    assert terminal != "linux" or used <= {"default", *PALETTE}


@pytest.mark.parametrize("terminal", ["256", "linux"])
def test_the_terminal_theme_keeps_the_terminals_own_background(open_game, terminal):
    running = open_game("kings", settings='theme = "terminal"', **TERMINALS[terminal])
    running.wait_for_status("draw")
    screen = running.term.screen
    cards = [slot.box for slot in running.board.slots.values() if slot.card]
    bare = [(x, y) for y in range(screen.lines) for x in range(screen.columns) if not any(b.holds(x, y) for b in cards)]
    assert {screen.buffer[y][x].bg for x, y in bare} == {"default"}


@pytest.mark.parametrize("terminal", ["256", "linux"])
def test_a_four_colour_deck_still_shows_red_from_black(open_game, terminal):
    running = open_game("machiavelli", position(MELDS), settings="four-colour = true", **TERMINALS[terminal])
    sixes = names_of_sixes(running)
    assert len({pip.fg for _, pip in sixes.values()}) == 4
    assert all(stands_out(pip) for _, pip in sixes.values())
    ranks = {suit: rank.fg for suit, (rank, _) in sixes.items()}
    assert ranks["♥"] == ranks["♦"] != ranks["♠"] == ranks["♣"]
