"""A tiny app on the real driver, which writes each input event to a file: probe.py FILE."""

import sys
import time
from pathlib import Path

from textual import events
from textual.app import App
from textual.widgets import Static

from cardtui.terminal import driver
from cardtui.terminal.capabilities import TRUE_COLOUR
from cardtui.terminal.filter import TerminalFilter


class Probe(App):
    only_ascii = False
    count = 0

    def compose(self):
        yield Static()

    def get_line_filters(self):
        return [TerminalFilter(TRUE_COLOUR, self.only_ascii)]

    def show(self):
        filling = str(self.count % 10) * (self.size.width * (self.size.height - 1))
        self.query_one(Static).update(f"probe ♥ {self.size.width}x{self.size.height} events {self.count}.\n{filling}")

    def on_resize(self):
        self.call_later(self.show)

    async def on_event(self, event):
        if not isinstance(event, events.InputEvent):
            await super().on_event(event)
            return
        name = (
            event.key if isinstance(event, events.Key) else f"{type(event).__name__} {event.button} {event.x},{event.y}"
        )
        note(name)
        self.count += 1
        match name:
            case "ctrl+c":
                self.exit()
            case "A":
                self.only_ascii = not self.only_ascii
            case "C":
                raise RuntimeError("asked to crash")
            case "S":
                driver.FORCED_EXIT_SECONDS = 0.1
                time.sleep(600)
        self.show()


def note(line):
    with Path(sys.argv[1]).open("a", encoding="utf-8") as log:
        print(line, file=log)


if __name__ == "__main__":
    try:
        Probe(driver_class=driver.driver_class()).run()
    finally:
        note("saving")
        time.sleep(0.1)
        note("saved")
