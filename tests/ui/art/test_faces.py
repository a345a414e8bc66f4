"""What is drawn on cards, backs and empty places. No app is needed for that."""

from itertools import combinations, product

import pytest

from cardtui.engine import JACK, UNSEEN, pack, parse_card
from cardtui.games.scene import COMPACT, HUGE, LARGE, MEDIUM, SIZES, SMALL, Size, Slot
from cardtui.settings.settings import GENERAL
from cardtui.terminal.filter import to_ascii
from cardtui.ui.art import faces
from cardtui.ui.art.canvas import Canvas
from cardtui.ui.art.faces import BARE, Deck, Decor
from cardtui.ui.art.themes import Inks
from tests.ui.art.colours import contrast

BACKS = next(option.choices for option in GENERAL if option.name == "card-back")
BLOCKS, LINE_ART = Deck(), Deck(line_art=True)
STRIP = Size(5, 1)
HINT, CURSOR = Decor(light="hint"), Decor(cursor=True)
HINT_AND_CURSOR = Decor(light="hint", cursor=True)
DECORS = (
    BARE,
    CURSOR,
    HINT,
    HINT_AND_CURSOR,
    Decor(light="target", badge="3"),
    Decor(light="fault", cursor=True, badge="×"),
    Decor(held=True),
    Decor(marked=True),
    Decor(badge="3"),
)


def slot(code, size, x=0, y=0, **more):
    card = {"": None, "?": UNSEEN}[code] if code in ("", "?") else parse_card(code)
    return Slot("pile", size.at(x, y), card, **more)


def drawn(*slots, decor=BARE, deck=BLOCKS):
    """The rows of the first slot, which has the decor, under the others."""
    canvas = Canvas(slots[0].box)
    faces.draw_all(canvas, [(slots[0], decor), *((other, BARE) for other in slots[1:])], deck)
    return canvas.rows


def lines(*slots, **options):
    return ["".join(char for char, _ in row) for row in drawn(*slots, **options)]


def inside(*slots, **options):
    return [line[1:-1] for line in lines(*slots, **options)[1:-1]]


@pytest.mark.parametrize("deck", [BLOCKS, LINE_ART], ids=["blocks", "line art"])
def test_a_card_of_any_size_or_cut_short_keeps_its_name_and_its_sides(deck):
    sizes = [Size(size.w, h) for size in SIZES for h in range(3, size.h + 1)]
    for size, code, tucked in product(sizes, ("AC", "TH", "KS"), (False, True)):
        card = slot(code, size, tucked=tucked)
        shown, (x, y) = lines(card, deck=deck), faces.name_cell(card)
        assert shown[y][x:].startswith(str(card.card)), size
        assert {line[0] + line[-1] for line in shown[1:-1]} == {"││"}, size


@pytest.mark.parametrize("size", [size for size in SIZES if size.w >= LARGE.w], ids=str)
def test_every_card_has_its_own_picture_and_courts_fill_the_card(size):
    pictures = {card: drawn(slot(card.code, size))[1:-1] for card in pack()}
    # The courts of two suits of one colour are alike.
    assert len({str(rows) for rows in pictures.values()}) == 40 + 6
    for card, rows in pictures.items():
        if card.rank >= JACK:
            assert sum("on-" in ink for _, ink in rows[-1]) >= size.w - 2
        elif card.rank > 1:
            assert "".join(inside(slot(card.code, size), deck=LINE_ART)).count(card.suit.symbol) == card.rank


def test_an_aces_pip_grows_with_the_card():
    sizes = (MEDIUM, LARGE, HUGE, Size(19, 13), SIZES[0])
    blocks = ["".join(inside(slot("AH", size, tucked=True))).count("█") for size in sizes]
    assert blocks[0] > 1 and blocks == sorted(set(blocks))


@pytest.mark.parametrize("code", ["KS", "9H", "AD"])
def test_a_covered_card_shows_only_its_name(code):
    covered = slot(code, HUGE)
    assert inside(covered, slot("2C", HUGE, y=3))[:2] == [" " * 11] * 2
    assert {line[1:4] for line in lines(covered, slot("2C", HUGE, x=4))[1:-1]} == {"   "}
    assert drawn(covered, slot("2C", HUGE, x=HUGE.w)) == drawn(covered)


def test_a_covered_back_is_a_clean_edge_unless_there_are_no_colours():
    column = slot("?", MEDIUM, tucked=True), slot("2C", MEDIUM, y=1)
    assert lines(*column)[0] == "╭─────╮"
    assert lines(*column, deck=Deck(has_colours=False))[0] == "╭░░░░░╮"


@pytest.mark.parametrize("size", [COMPACT, Size(4, 3), Size(4, 4), SMALL, MEDIUM, LARGE], ids=str)
def test_no_highlight_hides_a_name_a_depth_or_a_key(size):
    for decor, depth, tucked in product(DECORS, (0, 7, 12, 104), (False, True)):
        shown = lines(slot("TH", size, depth=depth, tucked=tucked), decor=decor)
        assert all(text in "\n".join(shown) for text in ("10♥", decor.badge, str(depth or ""))), shown
    for decor in DECORS:
        edge = lines(slot("TH", size, tucked=True), slot("2C", size, y=1), decor=decor)[0]
        assert "10♥" in edge and decor.badge in edge


@pytest.mark.parametrize("height", [2, 3, 4])
def test_a_compact_cards_highlights_differ_in_ascii(height):
    for code in ("TH", "?", ""):
        # An empty place has the border of a held card, and cannot be held.
        decors = [decor for decor in DECORS if code or not decor.held]
        shapes = {to_ascii(str(lines(slot(code, Size(4, height)), decor=decor))) for decor in decors}
        assert len(shapes) == len(decors)


@pytest.mark.parametrize("size", [STRIP, COMPACT, MEDIUM, HUGE], ids=str)
@pytest.mark.parametrize("look", ["next", "next-shaded"])
def test_the_next_card_for_a_foundation_is_marked_on_its_top_edge(size, look):
    assert lines(slot("TH", size, look=look, tucked=True))[0].startswith("↑10♥")


@pytest.mark.parametrize("colours", [0, 16, 256])
@pytest.mark.parametrize("size", [STRIP, COMPACT, MEDIUM], ids=str)
def test_a_hint_shows_on_the_top_edge_of_any_slot_and_under_the_cursor_too(colours, size):
    inks = Inks("felt", colours)
    for code in ("7H", "?", "") if size.h > 1 else ("7H", ""):
        corners = [drawn(slot(code, size, text="+"), decor=decor)[0][0] for decor in (HINT, HINT_AND_CURSOR, CURSOR)]
        hint, both, cursor = ((inks.style(ink).bgcolor, inks.style(ink).reverse) for _, ink in corners)
        assert hint == both != cursor
        assert to_ascii(corners[0][0]) != to_ascii(corners[1][0])


def test_the_cursor_changes_only_the_border_of_a_large_card():
    for decor, code in product((BARE, HINT), ("KS", "TH", "?")):
        bare, pointed = (drawn(slot(code, SIZES[0]), decor=decor._replace(cursor=cursor)) for cursor in (False, True))
        assert [row[1:-1] for row in bare[1:-1]] == [row[1:-1] for row in pointed[1:-1]]


@pytest.mark.parametrize("colours", [16, 256])
def test_the_backs_differ_in_pattern_and_in_colour(colours):
    for one, other in combinations(BACKS, 2):
        patterns = (inside(slot("?", MEDIUM), deck=Deck(colours < 256, back)) for back in (one, other))
        assert next(patterns) != next(patterns)
        assert Inks("felt", colours, back=one).style("back") != Inks("felt", colours, back=other).style("back")
    for back, line_art in product(BACKS, (False, True)):
        assert "?" not in to_ascii("".join(inside(slot("?", HUGE), deck=Deck(line_art, back))))


@pytest.mark.parametrize(("colours", "least"), [(16, 1.3), (256, 2.5)])
@pytest.mark.parametrize("dark", [False, True], ids=["light deck", "dark deck"])
def test_a_name_is_legible_on_every_tint(colours, least, dark):
    states = [(decor, "") for decor in (*DECORS, Decor(lit=True))]
    states += [(BARE, look) for look in ("shaded", "next-shaded", "dim", "fresh", "laid", "fault")]
    for theme, four, (decor, look), suit in product(("felt", "light"), (False, True), states, "SHDC"):
        inks = Inks(theme, colours, four, dark)
        for _, ink in drawn(slot(f"7{suit}", COMPACT, look=look), decor=decor)[0][1:3]:
            assert contrast(inks.style(ink)) >= least, (theme, four, ink)


def test_a_large_covered_card_shows_its_rank_in_block_letters_and_each_rank_differs():
    def covered(code, rows, **options):
        return tuple(inside(slot(code, HUGE, tucked=True), slot("?", HUGE, y=rows), **options)[: rows - 1])

    assert [line.strip() for line in covered("8S", 4)] == ["█▀█", "█▀█", "▀▀▀"]
    assert len({covered(f"{rank}S", 4) for rank in "A23456789TJQK"}) == 13
    assert not "".join(covered("8S", 3) + covered("8S", 4, deck=LINE_ART)).strip()
