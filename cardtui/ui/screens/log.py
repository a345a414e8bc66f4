"""The screen that lists the moves so far."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.widget import Widget

from cardtui.play.controller import Controller
from cardtui.ui.art.canvas import Cell, cells, sentence
from cardtui.ui.art.prose import flowed
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import IN_LISTS, bound, closing
from cardtui.ui.screens.page import CLOSE_KEY
from cardtui.ui.screens.panel_page import PanelPage
from cardtui.ui.widgets.bars import TitleBar
from cardtui.ui.widgets.reader import PAGING, Lines, Reader


class LogScreen(PanelPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        *IN_LISTS,
        *closing("dismiss"),
        bound("log", "dismiss"),
        bound("select", "dismiss"),
    ]

    def __init__(self, context: Context, controller: Controller) -> None:
        super().__init__(context, TitleBar(controller.game.title, " · the moves so far"))
        self._controller = controller
        self._reader = Reader(context, self._text, "Moves", "log", at_end=True)

    def panels(self) -> Sequence[Widget]:
        return [self._reader]

    def show(self) -> None:
        self.key_bar.show(PAGING, [CLOSE_KEY])

    def _text(self, width: int) -> Lines:
        lines: list[Sequence[Cell]] = []
        steps: list[Sequence[Cell]] = []
        number = 0
        for move in self._controller.log():
            # A player's moves are counted as in the title bar and the result, which leave out the others' moves.
            is_counted = move.own or not self._controller.seated
            number += is_counted
            if move.step:
                # The steps of a long turn go under the line that sums it up.
                steps += flowed(sentence(move.text, "panel muted"), width, "        · ")
                continue
            margin = f"{number if is_counted else '':>4}  "
            lines += flowed(sentence(move.text, "panel text" if move.own else "panel"), width, margin)
            lines += steps
            steps = []
        if steps:
            lines += [cells("      This turn so far:", "panel text"), *steps]
        visit = self.context.visit
        if visit and visit.room and self._controller.info.shared:
            lines += [(), cells("      Said at this table:", "panel accent")]
            for name, text, _ in visit.room.chat.lines:
                line = sentence(f"{name}: {text}", "panel text") if name else cells(text, "panel muted")
                lines += flowed(line, width, "      ")
        return lines or [cells("No move has been made yet.", "panel muted")]
