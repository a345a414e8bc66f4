"""Setting the rules' Markdown in cells. Only what the rules use: headings, paragraphs, bullets, bold and code."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from cardtui.ui.art.canvas import Cell, cells, sentence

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
    """Broken at spaces, with the later lines indented under the first."""
    room, margin = width - len(lead), cells(lead, lead_ink)
    while text:
        end = len(text)
        if end > room:
            end = next((n for n in range(room, 0, -1) if text[n][0] == " "), room)
        yield (*margin, *text[:end])
        text, margin = text[end + 1 :], cells(" " * len(lead), "panel")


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
