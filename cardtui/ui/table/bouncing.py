"""The cards that leap off the table after a win, and bounce away."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle, islice, zip_longest
from random import Random

from cardtui.engine import KING, Card, Suit
from cardtui.games.scene import SIZES, SMALL, Box, Size, Slot
from cardtui.play.board import Board

_CARDS, _STEPS_APART, _MOST_STEPS = 16, 8, 70
_STEPS_TO_FALL = 13
"""A card falls the whole height of the felt in so many steps, in a window of any size."""
_SPEED_KEPT = 0.78


def bouncing_cards(board: Board) -> Iterator[list[Slot]]:
    """For each step of the animation, where the cards that are in the air have got to."""
    felt, rng = board.box, Random(0)
    size = next((size for size in SIZES if size.h <= felt.h // 4), SMALL)
    paths = []
    for number, (card, start) in enumerate(islice(_leaping(board), _CARDS)):
        waiting: list[Slot | None] = [None] * (number * _STEPS_APART)
        paths.append([*waiting, *(Slot("", box, card) for box in _path(start, max(size, SMALL), felt, rng))])
    for step in zip_longest(*paths):
        yield [slot for slot in step if slot]


def _leaping(board: Board) -> Iterator[tuple[Card, Box]]:
    """The top cards of the piles leap first, and then the lower ranks of their suits, as from the foundations."""
    tops = {slot.pile: (slot.card, slot.box) for slot in board.scene.slots() if slot.card and slot.card.rank}
    felt = board.box
    starts = list(tops.values()) or [(Card(KING, suit), Box(felt.w * (suit + 1) // 5, felt.y, 0, 0)) for suit in Suit]
    for number, (top, box) in enumerate(cycle(starts)):
        yield Card((top.rank - 1 - number // len(starts)) % KING + 1, top.suit), box


def _path(start: Box, size: Size, felt: Box, rng: Random) -> Iterator[Box]:
    gravity = 2 * felt.h / _STEPS_TO_FALL**2
    # Most cards cross the wider side of the table.
    goes_left = rng.random() < (start.x + start.w / 2) / felt.w
    across = felt.w / 80 * rng.uniform(1.2, 2.6) * (-1 if goes_left else 1)
    x, y, down = float(start.x), float(start.y), -gravity * rng.uniform(0, 4) * (1 + 3 * (start.y - felt.y) / felt.h)
    floor = felt.bottom - size.h
    for _ in range(_MOST_STEPS):
        x, y, down = x + across, y + down, down + gravity
        if not -size.w < x < felt.w:
            return
        if y >= floor:
            y, down = floor, -abs(down) * _SPEED_KEPT
        yield size.at(round(x), round(y))
