"""A page for the moment that something takes to be made."""

from cardtui.ui.drawing.canvas import Canvas
from cardtui.ui.inputs import Key, Mouse
from cardtui.ui.page import Page
from cardtui.ui.shell import Shell


class WaitingPage(Page):
    def __init__(self, shell: Shell, text: str) -> None:
        super().__init__(shell)
        self.text = text

    def defers(self, event: Key | Mouse) -> bool:
        return isinstance(event, Key)

    def paint(self, canvas: Canvas) -> None:
        canvas.centre(canvas.height // 2, self.text, "text")
