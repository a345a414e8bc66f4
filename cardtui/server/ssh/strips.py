"""Letting the rows that have been drawn die without a garbage collection.

Textual's `Strip.divide` keeps an undivided strip in that strip's own cache. Every key so leaves some two hundred
objects in circles, and with a hundred visitors, collecting them would be what delays keys most.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from textual.strip import Strip

_divide = Strip.divide


def keep_strips_out_of_circles() -> None:
    """For the whole process, since Textual makes most of them itself."""
    Strip.divide = _divide_without_a_circle  # type: ignore[method-assign]


def _divide_without_a_circle(self: Strip, cuts: Iterable[int]) -> Sequence[Strip]:
    length = self.cell_length
    within = [cut for cut in cuts if cut <= length]
    return [self] if within == [length] else _divide(self, within)
