"""The result of a game as rows of text: whole for the panel, and in as few rows as there are under the cards."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from cardtui.play.results import Figure, Result
from cardtui.play.sharing import ShareText
from cardtui.ui.art.canvas import clipped, wrap

Row = tuple[tuple[str, str], ...]
"""The pieces of a row, each a text and its ink."""
_GAP = 3
_NARROWEST_BESIDE_SCORES = 36
_WIDEST_SUMMARY = 118
_MOST_WANTED = ("headline", "totals", "figures", "share", "reason", "notes", "standings")
"""The parts of a summary. The reason comes late, because it can go in the status lines."""
_CONTINUED = " \\"


class Summary(NamedTuple):
    rows: list[Row]
    has_reason: bool
    has_share_line: bool


class PanelRows(NamedTuple):
    """The panel's text. If it has large digits, they stand between the two parts. Otherwise all the text is above."""

    above: list[Row]
    digits: int = 0
    below: Sequence[Row] = ()

    @property
    def height(self) -> int:
        return len(self.above) + self.digits + len(self.below)


def width_of(row: Row) -> int:
    return sum(cell_len(text) for text, _ in row)


def text_in_rows(text: str, ink: str, width: int) -> list[Row]:
    return [((line, ink),) for line in wrap(text, width)]


def comparison(figure: Figure) -> tuple[str, str]:
    """How a figure compares with the player's best, and the ink to say it in."""
    if figure.is_record:
        return "new best!", "good title"
    return figure.compared_with, "muted"


def scoreboard_blocks(result: Result, width: int) -> list[list[Row]]:
    """A column for each round. Rounds that find no room go on in another block, and the last block has the totals."""
    scoreboard, title = result.scoreboard, result.round_name.title()
    name_width = max(cell_len(name) for name in (title, *(seat.name for seat in scoreboard)))
    numbers = range(1, len(scoreboard[0].by_round) + 1)
    column = 2 + max(len(str(number)) for seat in scoreboard for number in (*seat.by_round, *numbers))
    total = len("  Total")
    in_a_block = max(1, (width - name_width - total) // column)

    def row(name: str, cells: Sequence[object], last: object, ink: str) -> Row:
        text = set_cell_size(name, name_width) + "".join(str(cell).rjust(column) for cell in cells)
        return (text, ink), (str(last).rjust(total), f"{ink} title")

    blocks = []
    # The blocks are counted from the end, so that the last one is full.
    for end in reversed(range(len(numbers), 0, -in_a_block)):
        rounds, is_last = slice(max(0, end - in_a_block), end), end == len(numbers)
        block = [row(title, numbers[rounds], "Total" if is_last else "", "muted")]
        for seat in scoreboard:
            ink = "accent" if seat.is_viewer else "text"
            block.append(row(seat.name, seat.by_round[rounds], seat.total if is_last else "", ink))
        blocks.append(block)
    return blocks


def share_rows(share: ShareText, width: int) -> list[Row]:
    """A command that is cut short would deal another game, so a long one goes on as it would in a shell."""
    if not share.heading and cell_len(*share.lines) <= width:
        return [((f"{share.result} ", "muted"), (share.command, "text"))]
    lines = [share.command]
    if len(share.command) > width:
        # An option stays on one row with its value.
        options = [((part, ""),) for part in re.split(" (?=--)", share.command)]
        *first, last = ("".join(text for text, _ in row) for row in _flowed(options, width - len(_CONTINUED), gap=1))
        lines = [*(line + _CONTINUED for line in first), last]
    told = [row for text in (share.heading, share.result) if text for row in text_in_rows(text, "muted", width)]
    return [*told, *(((line, "text"),) for line in lines)]


def achievement_rows(result: Result, width: int) -> list[Row]:
    """The titles in one column, and the descriptions in another."""
    rows: list[Row] = []
    titles = [f"★ {achievement.title}  " for achievement in result.achievements]
    indent = min(max(map(cell_len, titles), default=0), width // 2)
    for title, achievement in zip(titles, result.achievements, strict=True):
        for left, right in zip_longest([title], wrap(achievement.description, width - indent), fillvalue=""):
            rows.append(((set_cell_size(left, indent), "accent"), (right, "muted")))
    return rows


def details(result: Result, width: int) -> list[list[Row]]:
    """The paragraphs that follow the figures in the panel."""
    paragraphs: list[list[Row]] = [[((clipped(line, width), "text"),) for line in result.standings]]
    if result.scoreboard:
        paragraphs = scoreboard_blocks(result, width)
    notes = [row for note in result.notes for row in text_in_rows(note, "muted", width)]
    paragraphs += [achievement_rows(result, width), notes, share_rows(result.share, width) if result.share else []]
    return [paragraph for paragraph in paragraphs if paragraph]


def panel_rows(result: Result, width: int, most: int, digits_rows: int) -> PanelRows:
    """The whole result, centred. Blank rows set its parts apart, if that makes no more than `most` rows."""
    figures, paragraphs = result.figures, details(result, width)

    def with_gaps(gap: list[Row]) -> PanelRows:
        above = gap + [row for line in text_in_rows(result.reason, "text", width) for row in _centred([line], width)]
        below = [row for paragraph in paragraphs for row in gap + _centred(paragraph, width)] + gap
        if not figures:
            return PanelRows(above + below)
        above += [*gap, _in_columns([(figure.label, "muted") for figure in figures], width)]
        if any(text for text, _ in map(comparison, figures)):
            below.insert(0, _in_columns(list(map(comparison, figures)), width))
        if digits_rows:
            return PanelRows(above, digits_rows, below)
        return PanelRows([*above, _in_columns([(figure.value, "accent") for figure in figures], width), *below])

    spaced = with_gaps([()])
    return spaced if spaced.height <= most else with_gaps([])


def _centred(paragraph: Sequence[Row], width: int) -> list[Row]:
    margin = " " * ((width - max(map(width_of, paragraph))) // 2)
    return [((margin, ""), *row) for row in paragraph]


def _in_columns(pieces: Sequence[tuple[str, str]], width: int) -> Row:
    """Each piece in the middle of an equal share of the row."""
    row = []
    for n, (text, ink) in enumerate(pieces):
        room = width * (n + 1) // len(pieces) - width * n // len(pieces)
        row.append((set_cell_size(" " * ((room - cell_len(text)) // 2) + clipped(text, room), room), ink))
    return tuple(row)


def summary(result: Result, width: int, most: int) -> Summary:
    """As much of the result as fits in `most` rows. Each part shows whole or not at all."""
    width = min(width, _WIDEST_SUMMARY)
    scores = _scores_beside_the_text(result, width, most)
    left_width = width - max(map(width_of, scores), default=0)
    parts = _summary_parts(result, left_width - _GAP if scores else width, has_scores=bool(scores))
    kept, spare = set(), most
    for name in _MOST_WANTED:
        if len(parts[name]) <= spare:
            kept.add(name)
            spare -= len(parts[name])
    text = [row for name, rows in parts.items() if name in kept for row in rows]
    rows = [
        (*left, (" " * (left_width - width_of(left)), ""), *right) if right else left
        for left, right in zip_longest(text, scores, fillvalue=())
    ]
    return Summary(rows, "reason" in kept, "share" in kept)


def _scores_beside_the_text(result: Result, width: int, most: int) -> list[Row]:
    """The latest rounds of the scoreboard, if there is room for them."""
    if not 0 < len(result.scoreboard) < most:
        return []
    room = width - _GAP - _NARROWEST_BESIDE_SCORES
    latest = scoreboard_blocks(result, room)[-1]
    return latest if width_of(latest[0]) <= room else []


def _summary_parts(result: Result, width: int, has_scores: bool) -> dict[str, list[Row]]:
    """The parts of the summary, from top to bottom."""
    headline: Row = ((f" {result.headline} ", "chosen title"),)
    figures = [
        ((f"{figure.label} ", "muted"), (figure.value, "text title"), *_in_brackets(figure))
        for figure in result.figures
    ]
    first, *others = _flowed([headline, *figures], width)
    totals = [] if has_scores else [f"{seat.name} {seat.total}" for seat in result.scoreboard]
    standings = [] if result.scoreboard else [" ".join(line.split()) for line in result.standings]
    notes = [*(f"★ {achievement.title}." for achievement in result.achievements), *result.notes]
    return {
        "headline": [first],
        "figures": others,
        "reason": text_in_rows(result.reason, result.ink, width),
        "totals": _flowed([((total, "accent"),) for total in totals], width),
        "standings": _flowed([((seat, "text"),) for seat in standings], width),
        "notes": text_in_rows(" ".join(notes), "muted", width) if notes else [],
        "share": share_rows(result.share, width) if result.share else [],
    }


def _in_brackets(figure: Figure) -> Row:
    text, ink = comparison(figure)
    return ((f" ({text})", ink),) if text else ()


def _flowed(items: Sequence[Row], width: int, gap: int = _GAP) -> list[Row]:
    """Put the items side by side, in as many rows as they need."""
    rows: list[Row] = []
    for item in items:
        if rows and width_of(rows[-1]) + gap + width_of(item) <= width:
            rows[-1] += ((" " * gap, ""), *item)
        else:
            rows.append(item)
    return rows
