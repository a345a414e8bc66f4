"""The dialog that asks a question with a few answers."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from cardtui.play.replies import Answer, Question, Reply
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.input.bindings import bound, key_name
from cardtui.ui.input.key_translator import ReadsKeys
from cardtui.ui.widgets.row_list import Row, RowList
from cardtui.ui.widgets.text import inked, lines


class AnswerList(RowList):
    follows_pointer = True
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "cursor_up"), Binding("right", "cursor_down")]


class QuestionDialog(ReadsKeys, Dialog[Callable[[], Reply]]):
    """The dialog's result is the `run` function of the chosen answer."""

    closes_on_a_click_outside = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bound("next-area", "app.press_for_widget('down')"),
        bound("previous-area", "app.press_for_widget('up')"),
        # The key that asked for a new game takes the request back.
        bound("new", "dismiss"),
    ]

    def __init__(self, context: Context, question: Question) -> None:
        super().__init__(context)
        self._question = question

    def compose(self) -> ComposeResult:
        question = self._question
        answers = AnswerList(self.context, map(self._row, question.answers))
        answers.highlighted = question.chosen
        with self.frame(question.title):
            yield Static(lines(*(inked(line, "text") for line in question.text)), classes="message")
            yield answers

    def _row(self, answer: Answer) -> Row:
        return Row(answer.label, answer.key or self.context.keymap().first(answer.action))

    def _answer_for(self, key: str) -> Answer | None:
        keys = self.context.keymap().keys
        return next((each for each in self._question.answers if key in (each.key, *keys.get(each.action, ()))), None)

    def has_use_for(self, key: str) -> bool:
        return bool(self._answer_for(key))

    def on_key(self, event: events.Key) -> None:
        if answer := self._answer_for(key_name(event)):
            event.stop()
            self.dismiss(answer.run)

    def on_option_list_option_selected(self, event: RowList.OptionSelected) -> None:
        self.dismiss(self._question.answers[event.option_index].run)
