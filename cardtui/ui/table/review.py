"""Stepping through a finished game, with the coach's remarks on what mattered."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from cardtui.engine import Match, Move
from cardtui.engine.words import count
from cardtui.games.scene import Box
from cardtui.store.saves import new_id
from cardtui.ui import starting
from cardtui.ui.drawing.canvas import Canvas
from cardtui.ui.drawing.faces import Decor
from cardtui.ui.inputs import Mouse
from cardtui.ui.page import Zone
from cardtui.ui.shell import Shell
from cardtui.ui.table.painting import paint_status, paint_tooltip
from cardtui.ui.table.session import Session
from cardtui.ui.table.status import Guide
from cardtui.ui.table.view import TableView

if TYPE_CHECKING:
    from cardtui.games.coach import Note
    from cardtui.ui.table.play import TableInPlay

_LEAP = 10


class ReviewPage(TableView):
    banner_lines = 1

    def __init__(self, shell: Shell, session: Session, table: TableInPlay | None = None) -> None:
        """`table` is where the game has just been played, and would go on."""
        self.game: Match[Any] = session.match.copy()
        self.end = self.game.at
        self.table = table
        super().__init__(shell, replace(session, match=self.game))
        self.notes: list[Note] = []
        self.thinking = True
        self._branch: Match[Any] | None = None
        """The coach's better line, while it is being shown."""
        self._hovered: Mouse | None = None
        self._remarks: Iterator[Note] | None = None
        self._go(self.end if table else 0)
        self._fetch()

    def closed(self) -> None:
        super().closed()
        self.thinking = False

    def _fetch(self) -> None:
        """One remark at a time, so that the first ones show early and leaving ends the work."""
        whole = self.game.copy()
        whole.go_to(self.end)

        def next_note(coach: Any) -> Note | None:
            self._remarks = self._remarks or iter(coach.review(whole))
            return next(self._remarks, None)

        def noted(note: Note | None) -> None:
            self.thinking &= note is not None
            if note and self.thinking:
                self.notes.append(note)
                self._fetch()

        self.shell.think(partial(self.session.ask, next_note), noted)

    @property
    def _marks(self) -> list[int]:
        return sorted({note.at for note in self.notes if note.at is not None})

    @property
    def _note(self) -> Note | None:
        return next((note for note in self.notes if note.at == self.game.at), None)

    # Input.

    def do(self, action: str) -> None:
        self.status.pinned.clear()
        at, marks = self.game.at, self._marks
        places = {
            "left": at - (not self._branch),
            "undo": at - (not self._branch),
            "right": at + 1,
            "redo": at + 1,
            "home": 0,
            "end": self.end,
            "pageup": at - _LEAP,
            "pagedown": at + _LEAP,
            "up": max((mark for mark in marks if mark < at), default=0),
            "down": min((mark for mark in marks if mark > at), default=self.end),
        }
        if action in places:
            self._go(places[action])
        elif action == "hint":
            self._show_better()
        elif action == "select":
            self._play_on()
        elif action == "help":
            from cardtui.ui.pages.help import HelpPage

            self.shell.open(HelpPage(self.shell, self.session.game, self.game.rules))
        elif action in ("back", "cancel"):
            self._leave()

    def mouse(self, mouse: Mouse) -> None:
        self._hovered = mouse if mouse.kind == "move" else None
        if not mouse.kind.startswith("wheel"):
            super().mouse(mouse)
        elif (area := self.board.area_at(mouse.x, mouse.y)) and self.board.limits.get(area.name):
            self.scroll(area, 2 if mouse.kind == "wheel-down" else -2)
        else:
            self.do("right" if mouse.kind == "wheel-down" else "left")

    def _go(self, at: int) -> None:
        before, was = self.board, self.game.at
        self.effects.stop()
        self.game.go_to(min(at, self.end))
        self._branch = None
        self.show_position(self.game.state, new_turn=abs(self.game.at - was) > 1)
        if self.game.at == was + 1:
            self.effects.show(self.game.entries[was].events, before, self.board)
        self._follow(self.game)

    def _follow(self, match: Match[Any]) -> None:
        for spot in self.changed_by(match.entries[match.at - 1].events) if match.at else ():
            self.scroll_to(self.board.slots[spot])

    @property
    def _better(self) -> tuple[Move, ...]:
        """What is left to show of the coach's line."""
        return self._note.better[self._branch.at - self.game.at if self._branch else 0 :] if self._note else ()

    def _show_better(self) -> None:
        if not self._better:
            ahead = [mark for mark in self._marks if mark > self.game.at] or self._marks
            self._go(self.game.at if self._branch or not ahead else ahead[0])
            return
        move, before = self._better[0], self.board
        self._branch = self._branch or self.game.copy()
        self._branch.play(move)
        self.show_position(self._branch.state)
        self.effects.stop()
        self.effects.show(self._branch.entries[-1].events, before, self.board)
        self._follow(self._branch)

    def _play_on(self) -> None:
        from cardtui.ui.pages.dialog import Choice, Dialog

        shown, table = self._branch or self.game, self.table
        if shown.outcome:
            self._leave()
        elif table and table.session.counted and not table.session.assisted:
            warning = "Playing on from here makes this game assisted: it is counted apart, and earns no achievement."
            choices = [Choice("Play on", self._take_up), Choice("Cancel", action="cancel")]
            self.shell.open(Dialog(self.shell, "Play on?", [warning], choices))
        else:
            self._take_up()

    def _take_up(self) -> None:
        match = (self._branch or self.game).copy()
        session = replace(self.session, match=match, assisted=True)
        if not self.table:
            # A past game keeps the result that it had.
            session.id, session.counted, session.seconds = new_id(), False, 0
        session.layout.recall(self.layout.memory())
        starting.sit_down(self.shell, session, f"Playing on from move {match.at}.").save()

    def _leave(self) -> None:
        if len(self.shell.pages) == 1:
            starting.menu(self.shell, self.session.game)
            return
        self.shell.close()
        if self.table:
            self.table.show_ending()

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        shown, session = self._branch or self.game, self.session
        place = "the coach's way" if self._branch else f"move {self.game.at} of {self.end}"
        self.header(canvas, session.game.title, f" · review{session.caption}", place)
        self._paint_timeline(canvas)
        last = shown.entries[shown.at - 1].events if shown.at else ()
        lit = self.lit_by(self._better[0]) if self._better else dict[tuple[str, int], Decor]()
        self.paint_table(canvas, lit, self.changed_by(last))
        canvas.clip = self.board.box
        self.effects.paint(canvas)
        canvas.clip = canvas.whole
        slot = self.board.at(self._hovered.x, self._hovered.y) if self._hovered else None
        if slot and slot.depth and slot.card and slot.card.rank:
            paint_tooltip(canvas, self.shell.keymap.fill(self.layout.describe(self.view, slot)), slot.box)

        if self._note and not self._branch:
            self.status.say(self._note.text + " {hint} shows it." * bool(self._note.better), ink="accent")
            guide = Guide()
        else:
            told = " ".join(event.text for event in last if event.text) or "The start."
            self.status.say(shown.outcome.reason if shown.outcome else told)
            guide = Guide(self._summary(), urgent=not self._branch)
        paint_status(canvas, self.board.box.bottom, self.status.lines(guide, canvas.width - 2))
        buttons = [("left", "back"), ("right", "on")]
        buttons += [("up", "earlier mark"), ("down", "later"), ("hint", "better")] * bool(self._marks)
        self.footer(canvas, buttons + [("select", "play on")] * (not shown.outcome), [("back", "leave")])

    def _summary(self) -> str:
        if self._branch:
            return "{hint} shows the next move." if self._better else "That is the coach's way. {left} goes back."
        verdict = next((note.text for note in self.notes if note.at is None), "")
        if verdict and (self.game.at in (0, self.end) or not self._marks):
            return verdict
        if self._marks:
            return f"The coach has marked {count(len(self._marks), 'move')} with ▲: {{up}} and {{down}} go there."
        return "The coach is going over the game…" if self.thinking else "The coach has nothing to add."

    def _paint_timeline(self, canvas: Canvas) -> None:
        span = canvas.width - 3

        def column(at: int) -> int:
            return 1 + span * at // max(1, self.end)

        canvas.write(1, 1, "─" * (span + 1), "place")
        canvas.write(1, 1, "━" * column(self.game.at), "text")
        for x in range(span + 1):
            self.zones.append(Zone(Box(1 + x, 1, 1, 1), partial(self._go, round(x * self.end / span))))
        canvas.write(column(self.game.at), 1, "●", "text")
        for mark in self._marks:
            canvas.write(column(mark), 1, "▲", "chosen" if mark == self.game.at else "accent")
            self.zones.append(Zone(Box(column(mark), 1, 1, 1), partial(self._go, mark)))
