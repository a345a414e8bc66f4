"""The dialog that shows what the player knows of the cards that are out of sight."""

from __future__ import annotations

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from cardtui.games.card_list import CardList
from cardtui.games.scene import Size, fitting
from cardtui.ui.art.card_lists import draw_lists
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.widgets.canvas import CanvasWidget
from cardtui.ui.widgets.text import inked
from cardtui.ui.window import is_wide

_USUAL_WIDTH, _LARGE_WIDTH = 70, 140
_SIDES = 4
"""The columns that the frame and its padding take."""
_FRAME_AND_NOTE = 3
_HOW_TO_CLOSE = "Any key or click closes this."


class UnseenDialog(Dialog[None]):
    def __init__(self, context: Context, lists: Sequence[CardList]) -> None:
        super().__init__(context)
        self._lists = lists
        self._frame = self.frame(lists[0].heading if len(lists) == 1 else "What you know of the cards")
        self._sheet, self._note = CanvasWidget(context), Static()
        self._fitted_to: Size | None = None

    def compose(self) -> ComposeResult:
        self._fit()
        with self._frame:
            yield from (self._sheet, self._note)

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        window = Size(*self.app.size)
        if window == self._fitted_to:
            return
        self._fitted_to = window
        only_a_grid = len(self._lists) == 1 and self._lists[0].as_grid
        grows = is_wide(self.app.size) and not only_a_grid
        width = min(window.w - _SIDES, _LARGE_WIDTH) if grows else min(window.w, _USUAL_WIDTH)
        room = Size(max(1, width - _SIDES), max(1, window.h - _FRAME_AND_NOTE))
        canvas = draw_lists(self._lists, room, self.context.deck)
        # The rows above and below the cards stay blank if they can be spared.
        margin = int(room.h - canvas.whole.h >= 2)
        self._frame.styles.width = width
        self._sheet.styles.height, self._sheet.styles.margin = canvas.whole.h, (margin, 0)
        self._sheet.present(canvas)
        remark = self._remark()
        self._note.update(inked(fitting(room.w, f"{remark} {_HOW_TO_CLOSE}".strip(), remark), "muted"))

    def _remark(self) -> str:
        if any(each.per_draw > 1 for each in self._lists):
            return "The last of each group lands on top."
        return "Not in order." if all(each.as_grid for each in self._lists) else ""

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.dismiss()

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        self.dismiss()
