"""The position that is shown, laid out for the window. The table screen and the review each have one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from cardtui.engine import Event, Move, State
from cardtui.games.layout import Held, Layout
from cardtui.games.scene import Area, Box, Slot
from cardtui.play.board import Board, Spot
from cardtui.ui.art.faces import Decor


class ShownPosition:
    def __init__(self, layout: Layout[Any], view: State, box: Box) -> None:
        self.layout, self.view = layout, view
        layout.follow(view)
        self.board = self._board_for(box, {})

    def _board_for(self, box: Box, scrolled: Mapping[str, int]) -> Board:
        return Board(self.layout.scene(self.view, box.w, box.h), box, scrolled)

    def show(self, view: State, new_turn: bool = False) -> None:
        if new_turn or view.turn != self.view.turn:
            self.layout.begin_turn()
        self.view = view
        self.layout.follow(view)
        columns = {area.name for area in self.board.scene.areas if area.downward}
        scrolled = {name: rows for name, rows in self.board.scrolled.items() if name not in columns}
        self.board = self._board_for(self.board.box, scrolled)

    def resize(self, box: Box) -> None:
        self.board = self._board_for(box, self.board.scrolled)

    def redraw(self) -> None:
        """Ask the layout for its scene again."""
        self.resize(self.board.box)

    def follow(self, held: Held, cursor: Slot | None = None) -> None:
        """Tell the layout what is in hand, in case its scene depends on that."""
        if self.layout.follow(self.view, held, cursor):
            self.redraw()

    def scroll(self, area: Area, rows: int) -> None:
        self.board = self.board.scrolled_by(area, rows)

    def scroll_to(self, spot: Spot) -> None:
        self.board = self.board.scrolled_to(self.board.slots[spot])

    def lit_by(self, move: Move, along: Move | None = None) -> dict[Spot, Decor]:
        """The highlights that show a suggested move, and any other whose cards go in the same drop."""
        lit = self.lit_by(along) if along else {}
        for n, slot in enumerate(self.moved_by(move)):
            crowded = n > 0 and slot.box.h == 1
            lit[slot.spot] = Decor(light="hint", badge="" if crowded else "►")
        if move.target and (target := self.board.nearest((move.target, 0))):
            lit[target.spot] = Decor(light="hint", badge="▼")
        return lit

    def moved_by(self, move: Move) -> list[Slot]:
        return self.board.moved_by(move, self.layout.commands(self.view))

    def changed_by(self, events: Iterable[Event]) -> dict[Spot, Slot | None]:
        """The cards that these events moved, highlighted where they now lie."""
        changed: dict[Spot, Slot | None] = {}
        for event in events:
            for slot in self.board.showing(event.target, event.cards) if event.target else ():
                if slot.card and slot.card.rank:
                    changed[slot.spot] = slot if slot.look == "fault" else slot._replace(look="fresh")
        return changed
