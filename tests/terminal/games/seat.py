"""A seat at the real program, with a twin of the interface beside it that is given the same input.

The twin runs in this process on a clock of its own, so it is always ahead. It says where things lie and what the
real screen will show once the opponents have moved, which is what a test waits for.
"""

import json
import re

from cardtui.games import read_record
from tests.terminal.driver import KEYS, mouse
from tests.terminal.waiting import exit_code, table_of, type_in, until
from tests.ui.app_player import AppPlayer as Twin

LEFT, RIGHT, DRAG, WHEEL_UP, WHEEL_DOWN = 0, 2, 32, 64, 65
_CLOCK = re.compile(r", \d+:\d\d.*")


class Seat:
    def __init__(self, term, twin: Twin):
        self.term, self.twin = term, twin
        self.typed = ""
        """All that has been sent to the real program."""
        self._last_press = None
        self.look()

    @property
    def presenter(self):
        return self.twin.presenter

    @property
    def board(self):
        return self.twin.board

    @property
    def selection(self):
        return self.twin.selection

    @property
    def match(self):
        return self.twin.match

    @property
    def status(self):
        return " ".join(" ".join(self.term.text.splitlines()[-3:-1]).split())

    def look(self):
        """Wait until the real table is the twin's, but for the time that a game took."""
        wanted = _timeless(self.twin.text.splitlines()[:-3])
        try:
            until(self.term, lambda: _timeless(table_of(self.term)) == wanted)
        except AssertionError as error:
            raise AssertionError(f"{error}\nwanted:\n{self.twin.text}") from None

    def told(self, *phrases):
        until(self.term, lambda: all(phrase in self.status for phrase in phrases))

    def shown_on(self, slot):
        """What the real screen has on a slot and just before it."""
        self.look()
        x, y, w, h = slot.box
        return "\n".join(line[max(0, x - 1) : x + w] for line in table_of(self.term)[y : y + h])

    def quit(self):
        type_in(self.term, KEYS["ctrl+c"])
        assert exit_code(self.term) == 0

    def _send(self, data):
        self.typed += data
        type_in(self.term, data)

    def press(self, keys):
        for key in keys.split():
            self._send(KEYS.get(key, key))
            self.twin.press(key)

    # The mouse.

    def button_down(self, at, button=LEFT):
        self._last_press = at
        self._send(mouse(button, at))
        self.twin.mouse("press", at, button + 1)

    def pull(self, at):
        self._send(mouse(DRAG, at))
        self.twin.mouse("move", at)

    def button_up(self, at, button=LEFT):
        self._send(mouse(button, at, release=True))
        self.twin.mouse("release", at, button + 1)
        self.twin.settle()

    def click(self, at, button=LEFT):
        self.button_down(at, button)
        self.button_up(at, button)

    def click_on(self, text):
        self.look()
        until(self.term, lambda: text in self.term.text)
        x, y = self.term.find(text)
        self.click((x + ((x, y) == self._last_press), y))

    def cell_of(self, slot):
        """A cell where the slot shows, scrolled to if need be; never that of the last press, which would double it."""
        area = self.board.area_of(slot).box
        while not area.y <= (box := self.board.slots[slot.spot].box).y < area.bottom:
            down, at = box.y > area.y, (area.x, area.y + area.h // 2)
            self._send(mouse(WHEEL_DOWN if down else WHEEL_UP, at))
            self.twin.mouse("wheel-down" if down else "wheel-up", at, 0)
        cells = [(x, y) for y in range(box.y, box.bottom) for x in range(box.x, box.right)]
        cells.sort(key=lambda cell: abs(cell[0] - box.x - box.w // 2) + abs(cell[1] - box.y - box.h // 2))
        return next(at for at in cells if at != self._last_press and _spot(self.board.at(*at)) == slot.spot)


def saved_match(player, game):
    """The game that the real program has on the disk, replayed by the engine alone."""
    done = player.run("export", game)
    assert done.returncode == 0, done.stderr
    match, refused = read_record(json.loads(done.stdout)).replay()
    assert not refused
    return match


def _spot(slot):
    return slot and slot.spot


def _timeless(lines):
    return [_CLOCK.sub("", line) for line in lines]
