"""The dialogs that ask for the number of a deal or a puzzle."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widget import Widget
from textual.widgets import Input, Static

from cardtui.engine.chance import LAST_DEAL
from cardtui.play.replies import DealForm, PuzzleForm, Reply
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.input.bindings import bound
from cardtui.ui.widgets.buttons import Button, ButtonRow
from cardtui.ui.widgets.row_list import Row, RowList
from cardtui.ui.widgets.text import inked, lines

_LAST_PUZZLE = 999_999


class NumberInput(Input):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key.isdigit()

    def on_key(self, event: events.Key) -> None:
        # Letters go on to the screen's bindings.
        if event.is_printable and not event.key.isdigit():
            event.prevent_default()


class GradeList(RowList, can_focus=False):
    """The list of grades never takes the focus, so that a number can be typed at any time."""


class _NumberDialog(Dialog[Callable[[], Reply]]):
    """A dialog in which a number is typed, or clicked digit by digit."""

    AUTO_FOCUS = "NumberInput"

    def __init__(self, context: Context, number: str, highest: int, play: Callable[[int], Reply]) -> None:
        super().__init__(context)
        self._play = play
        self._input = NumberInput(number, restrict="[0-9]*", max_length=len(str(highest)), compact=True)
        self._input.cursor_blink = False

    def _entry(self, label: str, go_ahead: str, *beside: Widget) -> ComposeResult:
        keymap = self.context.keymap()
        yield HorizontalGroup(Static(label, classes="label"), self._input, *beside)
        digits = (Button(digit, f"digit('{digit}')") for digit in "1234567890")
        yield ButtonRow(*digits, Button("◄", "erase"))
        cancel = Button(f"Cancel ({keymap.first('cancel')})", "dismiss")
        yield ButtonRow(Button(f"{go_ahead} ({keymap.first('select')})", "play"), *self._other_buttons(), cancel)

    def _other_buttons(self) -> list[Button]:
        return []

    def action_digit(self, digit: str) -> None:
        self._input.replace(digit, *sorted(self._input.selection))

    def action_erase(self) -> None:
        self._input.action_delete_left()

    def on_input_submitted(self) -> None:
        self.action_play()

    def action_play(self) -> None:
        if self._input.value:
            self.dismiss(partial(self._play, int(self._input.value)))


class DealDialog(_NumberDialog):
    def __init__(self, context: Context, form: DealForm) -> None:
        super().__init__(context, "", LAST_DEAL, form.deal)
        self._game, self._warning = form.game, form.warning

    def compose(self) -> ComposeResult:
        warning = [inked(self._warning, "bad")] if self._warning else []
        about = inked("A number deals the same cards to everyone.", "text")
        with self.frame(f"A deal of {self._game.title}"):
            yield Static(lines(*warning, about), classes="message")
            yield from self._entry("Deal", "Give it up and deal" if self._warning else "Deal")


class PuzzleDialog(_NumberDialog):
    """Choosing a grade puts the number of its first unsolved puzzle in the field."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bound("up", "grade(-1)"),
        bound("down", "grade(1)"),
        bound("draw", "daily"),
        Binding("right", "step(1)", priority=True),
        Binding("left", "step(-1)", priority=True),
    ]

    def __init__(self, context: Context, form: PuzzleForm) -> None:
        game, puzzles, in_progress, play, self._play_daily = form
        super().__init__(context, str(in_progress or puzzles.suggested()), _LAST_PUZZLE, play)
        self._game, self._puzzles, self._in_progress, self._about = game, puzzles, in_progress, Static(classes="beside")
        solved = puzzles.by_grade.items()
        self._grades = GradeList(context, (Row(grade.title(), f"{number} solved", grade) for grade, number in solved))

    def compose(self) -> ComposeResult:
        how = inked("↑ ↓ choose a grade, ← → or digits a puzzle.", "muted")
        with self.frame(f"{self._game.title} puzzles"):
            yield Static(lines(inked(f"{self._game.puzzles} in one turn.", "text"), how), classes="message")
            yield self._grades
            yield from self._entry("Puzzle", "Play", self._about)

    def _other_buttons(self) -> list[Button]:
        return [Button(f"Daily ({self.context.keymap().first('draw')})", "daily")]

    @property
    def _number(self) -> int:
        return max(1, int(self._input.value or 0))

    def on_input_changed(self) -> None:
        number, grade = self._number, self._game.puzzle_grade(self._number)
        status = "in progress" if number == self._in_progress else "not solved yet"
        if number in self._puzzles.solved:
            status = "✓ solved"
        self._about.update(inked(", ".join(filter(None, (grade, status))), "accent"))
        if grade:
            self._grades.highlighted = self._game.puzzle_grades.index(grade)

    def on_option_list_option_selected(self, event: RowList.OptionSelected) -> None:
        self._set_number(self._puzzles.next_of(str(event.option_id)))

    def action_grade(self, step: int) -> None:
        if grades := self._game.puzzle_grades:
            self._set_number(self._puzzles.next_of(grades[(self._grades.chosen + step) % len(grades)]))

    def action_step(self, step: int) -> None:
        self._set_number(self._number + step)

    def _set_number(self, number: int) -> None:
        self._input.value = str(min(max(1, number), _LAST_PUZZLE))
        self._input.select_all()

    def action_play(self) -> None:
        self.dismiss(partial(self._play, self._number))

    def action_daily(self) -> None:
        self.dismiss(self._play_daily)
