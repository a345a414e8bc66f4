"""Laying out the rules' Markdown in cells. It knows only headings, paragraphs, bullets, bold and code."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from cardtui.ui.art.canvas import Cell, cells, sentence, wrapped_lines

_BLOCK_START = re.compile(r"\n\s*\n|\n(?=- |#)")
_EMPHASIS = re.compile(r"(\*\*.+?\*\*|`.+?`)")


def typeset(markdown: str, width: int) -> list[Sequence[Cell]]:
    lines: list[Sequence[Cell]] = []
    in_list = False
    for block in _BLOCK_START.split(markdown.strip()):
        text = " ".join(block.split())
        bullet = text.startswith("- ")
        if lines and not (bullet and in_list):
            lines.append(())
        in_list = bullet
        if text.startswith("#"):
            lines.append(cells(text.lstrip("# "), "panel accent"))
        else:
            lines += flowed(_inked(text.removeprefix("- ")), width, "• " if bullet else "")
    return lines


def flowed(text: Sequence[Cell], width: int, lead: str = "", lead_ink: str = "panel muted") -> Iterator[Sequence[Cell]]:
    """Wrap coloured text. The first line begins with `lead`, and the later ones are indented as far."""
    rest, margin = "".join(letter for letter, _ in text), cells(lead, lead_ink)
    for line in wrapped_lines(rest, width - len(margin), "fold") if text else ():
        start = len(text) - cell_len(rest)
        yield (*margin, *text[start : start + cell_len(line)])
        rest, margin = rest[len(line) :].lstrip(" "), cells(" " * len(margin), "panel")


def _inked(text: str) -> list[Cell]:
    row: list[Cell] = []
    for part in _EMPHASIS.split(text):
        if part.startswith("**"):
            row += sentence(part.strip("*`"), "panel text title")
        elif part.startswith("`"):
            row += sentence(part.strip("`"), "panel key")
        else:
            row += sentence(part, "panel")
    return row
