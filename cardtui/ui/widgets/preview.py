"""The menu's panel about the chosen game: its cards, a few words, its achievements and the ways to start it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardtui.games import Game
from cardtui.games.scene import MEDIUM, SMALL, Box
from cardtui.ui.art.canvas import Canvas, Cell, sentence
from cardtui.ui.art.prose import flowed
from cardtui.ui.context import Context
from cardtui.ui.widgets.buttons import Button, button_boxes
from cardtui.ui.widgets.canvas import picture_of
from cardtui.ui.widgets.panel import Panel

_ROOMY_WIDTH = 45
_NARROW_BUTTONS = 24
"""Buttons that need two rows are broken at this width, which makes the rows about as long."""
_ABOUT_ROWS, _NARROW_ABOUT_ROWS = 6, 7
"""The words get this many rows even if they need fewer, so that the cards keep their size from game to game."""


class Paragraph(NamedTuple):
    text: str
    ink: str = "text"
    lead: str = ""


class Contents(NamedTuple):
    game: Game[Any]
    title: str
    about: Sequence[Paragraph]
    buttons: Sequence[Button]
    achievements: Sequence[Paragraph] = ()
    """They show only if the cards keep a good size."""
    action: str = ""
    """The screen's action for a click beside the buttons."""


class Preview(Panel):
    surface = ""
    is_framed = True
    shows_cards = True
    _contents: Contents | None = None

    def __init__(self, context: Context) -> None:
        super().__init__(context, id="preview")
        self._picture: tuple[object, Canvas] | None = None

    def show(self, contents: Contents) -> None:
        if contents != self._contents:
            self._contents, self.title = contents, contents.title
            self.redraw()

    def notify_style_update(self) -> None:
        # The player may have chosen other cards in the settings.
        super().notify_style_update()
        self._picture = self._drawn_shape = None

    def draw(self, canvas: Canvas) -> None:
        if not (contents := self._contents):
            return
        inside = self.inside
        is_roomy = inside.w >= _ROOMY_WIDTH
        margin = 2 if is_roomy else 1
        x, width = inside.x + margin, inside.w - 2 * margin
        if contents.action:
            self.links[canvas.whole] = contents.action

        boxes = button_boxes(contents.buttons, width if is_roomy else min(width, _NARROW_BUTTONS))
        y = inside.bottom - is_roomy - boxes[-1].bottom
        for button, box in zip(contents.buttons, boxes, strict=True):
            canvas.write(x + box.x, y + box.y, f" {button.label} ", "button")
            self.links[box.moved(x, y)] = button.action

        text = _typeset(contents.about, width)
        if not self.shows_cards:
            canvas.stamp(x, inside.y, text)
            return
        text += [()] * max(1, (_ABOUT_ROWS if is_roomy else _NARROW_ABOUT_ROWS) - len(text))
        if y - inside.y - len(text) - len(contents.achievements) >= 2 * MEDIUM.h:
            more = [*_typeset(contents.achievements, width), ()]
            text += more if y - inside.y - len(text) - len(more) >= 2 * MEDIUM.h else ()
        y = max(inside.y, y - len(text))
        # A blank row keeps the cards from the words, unless the cards need it.
        rows = y - inside.y
        self._draw_cards(canvas, contents.game, inside._replace(h=rows - (rows > SMALL.h)))
        canvas.stamp(x, y, text)

    def _draw_cards(self, canvas: Canvas, game: Game[Any], box: Box) -> None:
        if not self._picture or self._picture[0] != (game, box):
            cards = game.layout(game.rules()).picture
            self._picture = (game, box), picture_of(cards, box.w, box.h, self.context)
        canvas.stamp(box.x, box.y, self._picture[1].rows)


def _typeset(paragraphs: Sequence[Paragraph], width: int) -> list[Sequence[Cell]]:
    lines: list[Sequence[Cell]] = []
    for text, ink, lead in paragraphs:
        lines += flowed(sentence(text, ink), width, lead, ink) if text else [()]
    return lines
