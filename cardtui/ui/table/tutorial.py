"""A tutorial, played on the real table: it says what to do, waits for it, and explains any other move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cardtui.engine import Event, Move, Refusal, State
from cardtui.games import Game, read_record
from cardtui.games.layout import Hold, Play, Reply
from cardtui.games.scene import Box, Slot
from cardtui.games.tutorial import Tutorial
from cardtui.ui import starting
from cardtui.ui.drawing.canvas import Canvas, sentence, wrap
from cardtui.ui.pages.dialog import Choice, Dialog
from cardtui.ui.shell import Shell
from cardtui.ui.table.page import TablePage
from cardtui.ui.table.session import Session


class TutorialPage(TablePage):
    banner_lines = 2

    def __init__(self, shell: Shell, game: Game[Any], tutorial: Tutorial) -> None:
        self.tutorial = tutorial
        self.starts = [0]
        """The number of moves made when each step so far began."""
        super().__init__(shell, Session(game, read_record(tutorial.record).replay()[0], counted=False))
        self._name_step()

    @property
    def step(self) -> int:
        return len(self.starts) - 1

    @property
    def finished(self) -> bool:
        return self.step == len(self.tutorial.steps)

    def _name_step(self) -> None:
        steps = len(self.tutorial.steps)
        self.session.title = f"tutorial, step {min(self.step + 1, steps)} of {steps}"

    def _wanted(self) -> list[Move]:
        return [self.session.match.rules.parse(text) for text in self.tutorial.steps[self.step].moves]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        text = (
            "That is the whole tutorial. {new} starts a real game."
            if self.finished
            else self.tutorial.steps[self.step].say
        )
        canvas.fill(Box(0, 1, canvas.width, self.banner_lines), "tip")
        for n, line in enumerate(wrap(self.shell.keymap.fill(text), canvas.width - 2)[: self.banner_lines]):
            canvas.put(1, 1 + n, sentence(line, "tip", "red"))

    def buttons(self) -> list[tuple[str, str]]:
        return [(action, "play for real" if action == "new" else label) for action, label in super().buttons()]

    def deeds(self) -> dict[str, Callable[[], object]]:
        return super().deeds() | {"new": partial(starting.resume, self.shell, self.session.game)}

    def save(self) -> None:
        """Tutorials count for nothing."""

    def objection(self, play: Play) -> Refusal | None:
        if refusal := super().objection(play):
            return refusal
        if self.finished:
            return Refusal("The tutorial is over: press {new} for a real game.")
        return None if self._steps_done_by(play) else Refusal(self.tutorial.steps[self.step].wrong)

    def _steps_done_by(self, play: Play) -> int:
        """One gesture may do several steps, as a split does."""
        rules, steps = self.session.match.rules, self.tutorial.steps[self.step :]
        state = self.session.state
        for move, step in zip(play.moves, steps, strict=False):
            allowed = (wanted for wanted in map(rules.parse, step.moves) if not rules.check(state, wanted))
            after = rules.apply(state, move)[0]
            if not any(_alike(after, rules.apply(state, wanted)[0]) for wanted in allowed):
                return 0
            state = after
        return len(play.moves) if len(play.moves) <= len(steps) else 0

    def make(self, play: Play, dragged: bool = False) -> None:
        # A run of draws would pass the card that the step is about.
        super().make(play._replace(until=None), dragged)

    def after_moves(self, events: Sequence[Event]) -> None:
        match, replies = self.session.match, list[Event]()
        for done in range(self.starts[-1] + 1, match.at + 1):
            for text in self.tutorial.steps[self.step].replies:
                match.play(match.rules.parse(text))
                replies += match.entries[-1].events
            self.starts.append(match.at if self.tutorial.steps[self.step].replies else done)
        if self.layout.marks_changes:
            self.changes = [event for event in replies if event.target != self.layout.home]
        self._name_step()
        super().after_moves([*events, *replies])

    def go_on(self) -> None:
        self._aim()
        if self.finished and self.shell.page is self and not self._end_told:
            self._end_told = True
            self.effects.celebrate()
            self.show_ending()

    def carry_out(self, reply: Reply | str, by_mouse: bool = False, dragged: bool = False) -> None:
        super().carry_out(reply, by_mouse, dragged)
        if isinstance(reply, Hold) and not by_mouse:
            self._aim()

    def _aim(self) -> None:
        """The cursor starts on the card that the step is about, or with that in hand on the place that it asks for."""
        if self.finished:
            return
        wanted = {move.target for move in self._wanted()}
        places = [self.board.slots[spot] for spot in self.grip.numbered if spot[0] in wanted]
        for slot in (places if self.grip.held else self.pointed_out())[:1]:
            self.grip.point(slot)

    def pointed_out(self) -> list[Slot]:
        legal = () if self.finished else self._wanted()
        move = next((move for move in legal if not self.session.match.rules.check(self.view, move)), None)
        return [self.board.slots[spot] for spot in self.lit_by(move._replace(target=""))] if move else []

    def prompt(self) -> str:
        return "" if self.finished else "Follow the two lines at the top. {hint} shows you the move."

    def show_ending(self) -> None:
        play = Choice("Play a real game", partial(self.do, "new"), "new")
        menu = Choice("Menu", partial(self.do, "back"), "back")
        farewell = self.shell.keymap.fill(self.tutorial.farewell)
        self.shell.open(Dialog(self.shell, "Tutorial complete", [farewell], [play, menu], "good"))

    def go_to(self, at: int, said: str) -> None:
        self.starts = [start for start in self.starts if start <= at]
        self._name_step()
        super().go_to(self.starts[-1], said)

    def redo(self) -> None:
        self.status.say("In a tutorial, make the move again yourself.")

    def rewind(self, warned: bool = False) -> None:
        self.status.say("The tutorial can always be won.")

    def hint(self) -> None:
        from cardtui.games.coach import Advice

        if self.hints.showing:
            super().hint()
        elif not self.finished:
            self.hints.give(Advice((self._wanted()[0],), "The move is lit on the table."))


def _alike(one: State, other: State) -> bool:
    """The order in which cards were picked up does not matter."""
    return all(sorted(one[name]) == sorted(other[name]) for name in {*one.piles, *other.piles})
