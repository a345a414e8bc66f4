"""Fitting a game's result into the rows under the table."""

from __future__ import annotations

from collections.abc import Sequence

from cardtui.play.results import ResultLine
from cardtui.ui.art.canvas import clipped, wrap
from cardtui.ui.table.status import StatusText


def result_rows(result: Sequence[ResultLine], width: int, most: int) -> list[StatusText]:
    """The result is its headline, the reason, and further lines. They are cut down until they fit in `most` rows."""
    headline, reason, *others = result
    lead, ink = f" {headline.text} ", headline.ink
    first, *rest = wrap(reason.text, width - len(lead) - 1)
    head = [StatusText(f" {first}", ink, lead), *(StatusText(row, ink) for row in wrap(" ".join(rest), width) if rest)]
    blocks = [_rows(line, width) for line in others]

    def is_too_long() -> bool:
        return len(head) + sum(map(len, blocks)) > most

    if is_too_long():
        blocks = [_rows(line, width) for line in others if not line.optional]
    if is_too_long():
        head = [StatusText(f" {clipped(reason.text, width - len(lead) - 1)}", ink, lead)]
    if is_too_long() and (last := result[-1]).command:
        blocks[-1] = [StatusText(row, last.ink) for row in wrap(last.command, width)]
    while len(blocks) > 1 and is_too_long():
        # The line to share can still be copied.
        blocks.pop()
    return [*head, *(row for block in blocks for row in block)][:most]


def _rows(line: ResultLine, width: int) -> list[StatusText]:
    """A command is not broken over two rows if it can have one to itself."""
    needs_own_row = line.command and len(line.command) <= width < len(line.whole)
    parts = [line.text, line.command] if needs_own_row else [line.whole]
    return [StatusText(row, line.ink) for part in parts for row in wrap(part, width)]
