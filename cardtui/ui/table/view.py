"""A page that shows a game's table. Playing and reviewing both build on it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from cardtui.engine import PLAYER, Event, Move, State
from cardtui.games.scene import Area, Box, Slot
from cardtui.ui.drawing.canvas import Canvas
from cardtui.ui.drawing.faces import Decor
from cardtui.ui.page import Page, Zone
from cardtui.ui.shell import SMALLEST, Shell
from cardtui.ui.table.board import Board, Spot
from cardtui.ui.table.effects import Effects
from cardtui.ui.table.painting import paint_board, scroll_arrows
from cardtui.ui.table.session import Session
from cardtui.ui.table.status import LINES, Status


class TableView(Page):
    banner_lines = 0
    """Rows kept free between the header and the table."""

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.session, self.layout = session, session.layout
        self.effects = Effects(shell)
        self.status = Status(lambda text: shell.keymap.fill(text))
        self.view: State = session.match.view(PLAYER)
        self.board = self.lay_board({})

    def lay_board(self, scrolled: Mapping[str, int]) -> Board:
        width, height = max(self.shell.width, SMALLEST[0]), max(self.shell.height, SMALLEST[1])
        top = 1 + self.banner_lines
        box = Box(0, top, width, height - top - LINES - 1)
        return Board(self.layout.scene(self.view, box.w, box.h), box, scrolled)

    def show_position(self, state: State, new_turn: bool = False) -> None:
        if new_turn or state.turn != self.view.turn:
            self.layout.begin_turn()
        self.view = self.session.match.rules.view(state, PLAYER)
        self.board = self.lay_board(self.board.scrolled)

    def set_board(self, board: Board) -> None:
        """The same position, scrolled or resized."""
        self.board = board

    def resized(self) -> None:
        self.effects.stop()
        self.set_board(self.lay_board(self.board.scrolled))

    def closed(self) -> None:
        self.effects.stop()

    def notify(self, notices: Sequence[str]) -> bool:
        for notice in notices:
            self.status.pin(notice)
        return True

    def piles(self) -> Mapping[str, Box]:
        return {area.name: area.box for area in self.board.scene.areas}

    def scroll(self, area: Area, rows: int) -> None:
        self.set_board(self.board.scrolled_by(area, rows))

    def scroll_to(self, slot: Slot) -> None:
        self.set_board(self.board.scrolled_to(slot))

    def paint_table(self, canvas: Canvas, decors: Mapping[Spot, Decor], instead: Mapping[Spot, Slot | None]) -> None:
        paint_board(canvas, self.board, decors, {**instead, **self.effects.awaited}, self.shell.plain)
        for area in self.board.scene.areas:
            for box, arrow, way in scroll_arrows(self.board, area) if area.scrolls else ():
                canvas.write(box.x, box.y, arrow, "button")
                self.zones.append(Zone(box, partial(self.scroll, area, way * max(1, area.box.h // 2))))

    def lit_by(self, move: Move) -> dict[Spot, Decor]:
        """How a move that is suggested shows on the table."""
        board, lit = self.board, {}
        commands = (each for each in self.layout.commands(self.view) if each.action == move.action)
        source = move.source or next((each.pile for each in commands), "")
        slots: Sequence[Slot | None] = board.showing(source, move.cards)
        if source and not slots:
            slots = [board.slots.get((source, move.place - 1)) if move.place else board.scene.top(source)]
        for n, slot in enumerate(filter(None, slots)):
            lit[slot.spot] = Decor(light="hint", badge="" if n and slot.box.h == 1 else "►")
        if move.target and (target := board.nearest((move.target, 0))):
            lit[target.spot] = Decor(light="hint", badge="▼")
        return lit

    def changed_by(self, events: Iterable[Event]) -> dict[Spot, Slot | None]:
        """The cards that these events moved, lit where they now lie."""
        moved = (event for event in events if event.target and event.cards)
        slots = (slot for event in moved for slot in self.board.showing(event.target, event.cards))
        return {
            slot.spot: slot._replace(look="fault" if slot.look == "fault" else "fresh")
            for slot in slots
            if slot.card and slot.card.rank
        }
