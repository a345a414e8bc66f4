"""The side of a wide Shithead table: which cards have been burned, and the latest moves."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from rich.cells import cell_len

from cardtui.engine import ACE, KING, Card, Pile, Suit
from cardtui.engine.cards import RANK_LABELS
from cardtui.games.layout import Played
from cardtui.games.scene import Box, Ink, Label, framed
from cardtui.games.shithead.rules import ShitheadRules


def draw(rules: ShitheadRules, burned: Pile, past: Sequence[Played], box: Box) -> Iterator[Label]:
    grid = box._replace(h=len(Suit) + 3)
    yield from _burned(burned, grid)
    yield from _moves(rules, past, Box(box.x, grid.bottom, box.w, box.h - grid.h))


def _burned(burned: Pile, box: Box) -> Iterator[Label]:
    yield from (*framed(box), Label(box.x + 1, box.y, f" Burned: {len(burned)} ", "text"))
    step = (box.w - 4) // KING
    left = box.x + (box.w - step * KING) // 2
    for n, rank in enumerate((*range(2, KING + 1), ACE)):
        # With one column for each, the ten would touch the nine.
        name = "T" if rank == 10 and step < 3 else RANK_LABELS[rank]
        yield Label(left + n * step + 2 - len(name), box.y + 1, name)
        for y, suit in enumerate(Suit, box.y + 2):
            gone = Card(rank, suit) in burned
            yield Label(left + n * step + 1, y, suit.symbol if gone else "·", "text" if gone else "place")


def _moves(rules: ShitheadRules, past: Sequence[Played], box: Box) -> Iterator[Label]:
    yield from (*framed(box), Label(box.x + 1, box.y, " Moves ", "text"))
    lines: list[tuple[str, Ink]] = []
    for played in past[-box.h :]:
        told = " ".join(event.text for event in played.events if event.text)
        ink: Ink = "text" if rules.is_viewer(played.seat) else "muted"
        # A name's wide letters take more room than `wrap` counts.
        room = box.w - 4 - min(box.w // 3, cell_len(told) - len(told))
        lines += [(line, ink) for line in wrap(told, room, subsequent_indent=" ")]
    yield from (Label(box.x + 2, y, *line) for y, line in enumerate(lines[2 - box.h :], box.y + 1))
