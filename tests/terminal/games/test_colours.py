"""With many colours, few or none, on a light or a dark terminal, everything on the table can be told apart."""

from itertools import combinations

import pytest
from PIL import ImageColor
from rich.cells import cell_len

from cardtui.engine import parse_cards
from tests.pictures.render import DEFAULTS, PALETTE
from tests.terminal.games.hands import Keys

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
    return {"options": {"players": 2}, "start": {"piles": {"hand1": "8S 4H", "hand2": "4C 8C", **piles}}}


def colours_of(cell, light):
    """Ink and paper as red, green and blue."""
    named = zip((cell.fg, cell.bg), DEFAULTS[light], strict=True)
    pair = [ImageColor.getrgb(usual if name == "default" else PALETTE.get(name, f"#{name}")) for name, usual in named]
    return pair[::-1] if cell.reverse else pair


def stands_out(cell):
    return all(sum(abs(a - b) for a, b in zip(*colours_of(cell, light), strict=True)) > 150 for light in (False, True))


def cells_on(seat, slot):
    seat.look()
    x, y, w, h = slot.box
    return [seat.term.screen.buffer[row][column] for row in range(y, y + h) for column in range(x - 1, x + w)]


def names_of_sixes(seat):
    """By suit, the cells of the rank and of the pip."""
    seat.look()
    places = {suit: seat.term.find(f"6{suit}") for suit in "♠♥♦♣"}
    return {suit: [seat.term.screen.buffer[y][x + n] for n in (0, 1)] for suit, (x, y) in places.items()}


@pytest.mark.parametrize("melds", [MELDS, MELDS + FILLING], ids=["cards", "strips"])
@pytest.mark.parametrize(("terminal", "theme"), [*THEMES, ("NO_COLOR", "felt")])
def test_suits_cursor_marks_and_targets_are_distinct(sit, terminal, theme, melds):
    seat = sit("machiavelli", record=position(melds), settings=f'theme = "{theme}"', **TERMINALS[terminal])
    sixes = names_of_sixes(seat)
    assert all(stands_out(cell) for name in sixes.values() for cell in name)
    for red, black in ("♥♠", "♦♣"):
        assert colours_of(sixes[red][0], False) != colours_of(sixes[black][0], False)

    keys = Keys(seat)
    five, eight = seat.board.showing("", parse_cards("5S 8S"))
    assert (five.box.h == 1) == (melds != MELDS)
    looks = {"bare": cells_on(seat, five)}
    keys.walk_to(five)
    looks["cursor"] = cells_on(seat, five)
    seat.press("space")
    keys.walk_to(eight)
    looks["marked"] = cells_on(seat, five)
    seat.press("escape enter")
    keys.walk_to(eight)
    looks["target"] = cells_on(seat, five)

    for one, other in combinations(looks, 2):
        assert [cell.data for cell in looks[one]] != [cell.data for cell in looks[other]], (one, other)
    for name, cells in looks.items():
        signs = [cell for cell, bare in zip(cells, looks["bare"], strict=True) if cell.data not in (bare.data, " ")]
        assert all(map(stands_out, signs)), (name, signs)
    assert {cell_len(glyph) for glyph in set(seat.term.text) - {"\n"}} == {1}

    cells = [cell for row in seat.term.screen.buffer.values() for cell in row.values()]
    used = {colour for cell in cells for colour in (cell.fg, cell.bg)}
    assert terminal != "NO_COLOR" or used == {"default"}
    assert terminal != "linux" or used <= {"default", *PALETTE}


@pytest.mark.parametrize("terminal", ["256", "linux"])
def test_the_terminal_theme_keeps_the_terminals_own_background(sit, terminal):
    seat = sit("kings", settings='theme = "terminal"', **TERMINALS[terminal])
    seat.told("draw")
    screen = seat.term.screen
    cards = [slot.box for slot in seat.board.slots.values() if slot.card]
    bare = [(x, y) for y in range(screen.lines) for x in range(screen.columns) if not any(b.holds(x, y) for b in cards)]
    assert {screen.buffer[y][x].bg for x, y in bare} == {"default"}


@pytest.mark.parametrize("terminal", ["256", "linux"])
def test_a_four_colour_deck_still_shows_red_from_black(sit, terminal):
    seat = sit("machiavelli", record=position(MELDS), settings="four-colour = true", **TERMINALS[terminal])
    sixes = names_of_sixes(seat)
    assert len({pip.fg for _, pip in sixes.values()}) == 4
    assert all(stands_out(pip) for _, pip in sixes.values())
    ranks = {suit: rank.fg for suit, (rank, _) in sixes.items()}
    assert ranks["♥"] == ranks["♦"] != ranks["♠"] == ranks["♣"]
