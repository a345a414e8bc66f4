"""A tutorial, played on the real table: it says what to do, waits for it, and explains any other move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cardtui.engine import Event, Refusal
from cardtui.games import Game, read_record
from cardtui.games.coach import Advice
from cardtui.games.layout import Hold, Play, Reply
from cardtui.games.scene import Box, Slot
from cardtui.games.tutorial import Tutorial
from cardtui.ui import starting
from cardtui.ui.drawing.canvas import Canvas, sentence, wrap
from cardtui.ui.pages.dialog import Choice, Dialog
from cardtui.ui.shell import Shell
from cardtui.ui.table.lesson import Lesson
from cardtui.ui.table.page import TablePage
from cardtui.ui.table.session import Session

_OVER = "That is the whole tutorial. {new} starts a real game."


class TutorialPage(TablePage):
    banner_lines = 2

    def __init__(self, shell: Shell, game: Game[Any], tutorial: Tutorial) -> None:
        super().__init__(shell, Session(game, read_record(tutorial.record).replay()[0], counted=False))
        self.farewell = tutorial.farewell
        self.lesson = Lesson(tutorial.steps, self.session.match)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        text = self.shell.keymap.fill(self.lesson.step.say if self.lesson.step else _OVER)
        canvas.fill(Box(0, 1, canvas.width, self.banner_lines), "tip")
        for n, line in enumerate(wrap(text, canvas.width - 2)[: self.banner_lines]):
            canvas.put(1, 1 + n, sentence(line, "tip", "red"))

    def pointed_out(self) -> list[Slot]:
        moves = self.lesson.next_moves()[:1]
        return [self.board.slots[spot] for move in moves for spot in self.lit_by(move._replace(target=""))]

    def prompt(self) -> str:
        return "Follow the two lines at the top. {hint} shows you the move." if self.lesson.step else ""

    def buttons(self) -> list[tuple[str, str]]:
        return [(action, "play for real" if action == "new" else label) for action, label in super().buttons()]

    def deeds(self) -> dict[str, Callable[[], object]]:
        return super().deeds() | {
            "new": partial(starting.resume, self.shell, self.session.game),
            "redo": partial(self.status.say, "In a tutorial, make the move again yourself."),
            "rewind": partial(self.status.say, "A tutorial cannot be lost."),
        }

    def save(self) -> None:
        """Tutorials count for nothing."""

    def objection(self, play: Play) -> Refusal | None:
        if refusal := super().objection(play):
            return refusal
        if not self.lesson.step:
            return Refusal(_OVER)
        return None if self.lesson.allows(play.moves) else Refusal(self.lesson.step.wrong)

    def make(self, play: Play, dragged: bool = False) -> None:
        # A run of draws would pass the card that the step is about.
        super().make(play._replace(until=None), dragged)

    def after_moves(self, events: Sequence[Event]) -> None:
        if replies := self.lesson.catch_up():
            self.layout.begin_turn()
        super().after_moves([*events, *self.opponent_events(replies)])

    def go_to(self, at: int, said: str) -> None:
        self.lesson.back_to(at)
        super().go_to(at, said)

    def hint(self) -> None:
        if self.hints.showing:
            super().hint()
        elif moves := self.lesson.next_moves():
            self.hints.give(Advice((moves[0],), "The move is lit on the table."))

    def carry_out(self, reply: Reply | str, by_mouse: bool = False, dragged: bool = False) -> None:
        super().carry_out(reply, by_mouse, dragged)
        if isinstance(reply, Hold) and not by_mouse:
            self._aim()

    def go_on(self) -> None:
        steps = len(self.lesson.steps)
        self.session.title = f"tutorial, step {min(self.lesson.number + 1, steps)} of {steps}"
        self._aim()
        if not self.lesson.step and self.shell.page is self and not self.end_told:
            self.end_told = True
            self.effects.celebrate()
            self.show_ending()

    def _aim(self) -> None:
        """The cursor starts on the card that the step is about, or with that in hand on the place that it asks for."""
        wanted = {move.target for move in self.lesson.next_moves()}
        places = [self.board.slots[spot] for spot in self.grip.numbered if spot[0] in wanted]
        for slot in (places if self.grip.held else self.pointed_out())[:1]:
            self.grip.point(slot)

    def show_ending(self) -> None:
        play = Choice("Play a real game", partial(self.do, "new"), "new")
        menu = Choice("Menu", partial(self.do, "back"), "back")
        farewell = self.shell.keymap.fill(self.farewell)
        self.shell.open(Dialog(self.shell, "Tutorial complete", [farewell], [play, menu], "good"))
