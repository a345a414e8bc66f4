"""Setting the rules' Markdown in cells. Only what the rules use: headings, paragraphs, bullets, bold and code."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from cardtui.ui.drawing.canvas import Cell, cells, sentence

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
            lines += flowed(_inked(text.removeprefix("- ")), width, "• " * bullet)
    return lines


def flowed(text: Sequence[Cell], width: int, lead: str = "", lead_ink: str = "panel muted") -> Iterator[Sequence[Cell]]:
    """Broken at spaces, with the later lines indented under the first."""
    room, margin = width - len(lead), cells(lead, lead_ink)
    while text:
        end = len(text) if len(text) <= room else max((n for n in range(room + 1) if text[n][0] == " "), default=room)
        yield (*margin, *text[:end])
        text, margin = text[end + 1 :], cells(" " * len(lead), "panel")


def _inked(text: str) -> list[Cell]:
    row: list[Cell] = []
    for part in _EMPHASIS.split(text):
        ink = "panel text title" if part.startswith("**") else "panel key" if part.startswith("`") else "panel"
        row += sentence(part.strip("*`") if ink != "panel" else part, ink)
    return row
