"""The real program in a pty, together with a reference app in this process that is given the same input.

The reference app runs on virtual time, so it is always ahead. It says where things lie and what the real screen will
show once the opponents have moved, which is what a test waits for.
"""

from cardtui.store.store import Store
from tests.terminal.driver import KEYS, mouse
from tests.terminal.waiting import LIMIT, exit_code, table_of, type_in, until
from tests.ui.app_player import AppPlayer

LEFT, RIGHT, DRAG, WHEEL_UP, WHEEL_DOWN = 0, 2, 32, 64, 65


class RunningGame:
    def __init__(self, term, reference: AppPlayer):
        self.term, self.reference = term, reference
        self.typed = ""
        """This is all the input that has been sent to the real program."""
        self._last_press = None
        self.wait_for_table()

    @property
    def presenter(self):
        return self.reference.presenter

    @property
    def board(self):
        return self.reference.board

    @property
    def selection(self):
        return self.reference.selection

    @property
    def match(self):
        return self.reference.match

    @property
    def status(self):
        return " ".join(" ".join(self.term.text.splitlines()[-3:-1]).split())

    def wait_for_table(self):
        """Wait until the real table looks like the reference app's. A result differs in the time that it gives."""
        wanted = self.reference.text.splitlines()[:-3]
        result = getattr(self.reference.table, "presenter", None) and self.presenter.result
        try:
            until(self.term, lambda: result.headline in self.term.text if result else table_of(self.term) == wanted)
        except AssertionError as error:
            raise AssertionError(f"{error}\nwanted:\n{self.reference.text}") from None

    def wait_for_status(self, *phrases):
        until(self.term, lambda: all(phrase in self.status for phrase in phrases))

    def shown_on(self, slot):
        """Return the real screen's text on a slot and in the column to its left."""
        self.wait_for_table()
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
            self.reference.press(key)

    def button_down(self, at, button=LEFT):
        self._last_press = at
        self._send(mouse(button, at))
        self.reference.mouse("press", at, button + 1)

    def drag_to(self, at):
        self._send(mouse(DRAG, at))
        self.reference.mouse("move", at)

    def button_up(self, at, button=LEFT):
        self._send(mouse(button, at, release=True))
        self.reference.mouse("release", at, button + 1)
        self.reference.settle()

    def click(self, at, button=LEFT):
        self.button_down(at, button)
        self.button_up(at, button)

    def click_on(self, text):
        self.wait_for_table()
        until(self.term, lambda: text in self.term.text)
        x, y = self.term.find(text)
        self.click((x + ((x, y) == self._last_press), y))

    def cell_of(self, slot):
        """Return a cell where the slot shows, after scrolling to it if necessary.

        It is never the cell of the last press, because a second press there would be a double click.
        """
        area = self.board.area_of(slot).box
        while not area.y <= (box := self.board.slots[slot.spot].box).y < area.bottom:
            down, at = box.y > area.y, (area.x, area.y + area.h // 2)
            self._send(mouse(WHEEL_DOWN if down else WHEEL_UP, at))
            self.reference.mouse("wheel-down" if down else "wheel-up", at, 0)
        cells = [(x, y) for y in range(box.y, box.bottom) for x in range(box.x, box.right)]
        cells.sort(key=lambda cell: abs(cell[0] - box.x - box.w // 2) + abs(cell[1] - box.y - box.h // 2))
        return next(at for at in cells if at != self._last_press and _spot(self.board.at(*at)) == slot.spot)


def saved_match(player, game):
    """Return the game that the real program saved last, replayed by the engine, or None if it has saved none."""
    with Store(player.home, timeout=LIMIT) as store:
        save = store.last(game)
        assert not store.notices()
    return save and save.match()


def resize(term, size):
    """Resize the terminal and return at once. `Terminal.resize` would wait for the program to fall silent."""
    _ = term.text  # The output so far belongs on the screen of the old size.
    term.screen.resize(size[1], size[0])
    term.set_size(size)


def _spot(slot):
    return slot and slot.spot
