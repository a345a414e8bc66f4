"""A question with a few answers."""

from __future__ import annotations

from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from cardtui.play.replies import Question
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.input.bindings import add_bindings, bound
from cardtui.ui.widgets.choices import Choices, row
from cardtui.ui.widgets.text import inked, lines

T = TypeVar("T")


class AnswerList(Choices):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "cursor_up"), Binding("right", "cursor_down")]

    def action_select(self) -> None:
        if self.highlighted is None:
            self.action_first()
        else:
            super().action_select()


class QuestionDialog(Dialog[T]):
    closes_on_a_click_outside = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bound("next-area", "app.press_for_widget('down')"),
        bound("previous-area", "app.press_for_widget('up')"),
    ]

    def __init__(self, context: Context, question: Question[T]) -> None:
        super().__init__(context)
        self._question = question
        keys = []
        for n, answer in enumerate(question.choices):
            if answer.key:
                keys.append(Binding(answer.key, f"choose({n})"))
            elif answer.action not in ("", "cancel"):
                keys.append(bound(answer.action, f"choose({n})"))
        # The key that asked for a new game takes the request back.
        add_bindings(self, [*keys, bound("new", "dismiss")])

    def compose(self) -> ComposeResult:
        question, keymap = self._question, self.context.keymap()
        said = (inked(line, "text") if isinstance(line, str) else inked(*line) for line in question.lines)
        answers = AnswerList(*(row(each.label, each.key or keymap.first(each.action)) for each in question.choices))
        answers.highlighted = question.chosen
        with self.frame(question.title, question.ink):
            yield Static(lines(*said), classes="said")
            yield answers
            if question.note:
                yield Static(inked(question.note, "muted"), classes="note")

    def on_option_list_option_selected(self, event: Choices.OptionSelected) -> None:
        self.action_choose(event.option_index)

    def action_choose(self, index: int) -> None:
        self.dismiss(self._question.choices[index].result)
