"""Drives the whole app, under Textual's `run_test`, and reads its screen as a terminal would show it."""

import asyncio
from collections import deque
from functools import cache, partial

from rich.text import Text
from textual import events
from textual.geometry import Size

from cardtui.games.scene import Box
from cardtui.terminal.capabilities import Capabilities
from cardtui.terminal.painter import Painter
from cardtui.ui.app import CardApp
from cardtui.ui.art.canvas import Canvas
from cardtui.ui.widgets.bars import StatusLine
from tests.play.contexts import open_home, request_for
from tests.ui.player import Player, events_for
from tests.ui.virtual_time import VirtualTimeLoop


@cache
def _style(pen):
    codes = ";".join((pen.foreground, pen.background, *pen.effects))
    return Text.from_ansi(f"\x1b[{codes}mx").spans[0].style


class PaintedApp(CardApp):
    """This app's frames go to a painter, so a cell that it fails to redraw stays stale, as on a terminal."""

    painter = Painter(0, 0)
    sent = ""
    """Everything that a terminal would have been sent."""
    leaving = None
    bells = 0
    caret = None
    """Where the terminal's own cursor was left."""

    @property
    def text(self):
        return "\n".join("".join(cell[0] if cell else "?" for cell in row) for row in self.painter._rows)

    def bell(self):
        self.bells += 1

    def exit(self, *args, **options):
        super().exit(*args, **options)
        if self.leaving:
            self.leaving.set()

    def _display(self, screen, update):
        if update and not self._batch_count:
            self.sent += self.painter.paint(update.render_segments(self.console))
            self.caret = tuple(self.cursor_position)
        super()._display(screen, update)


class AppPlayer(Player):
    """Use it for what only the app can show: drawing, widgets, dialogs, other screens, and the order of input."""

    def __init__(
        self,
        home,
        game=None,
        *,
        size=(80, 24),
        settings="",
        colours=256,
        unicode=True,
        remote=False,
        wait_seconds=10,
        store_timeout=10,
        clock=False,
        animation=False,
        visit=None,
        **asked,
    ):
        self.wait_seconds, self.size = wait_seconds, size
        self.store, self.settings = open_home(home, settings, remote, store_timeout)
        # The clock and the animations draw many frames, so they are off unless the test leaves them to the settings.
        if not clock:
            self.settings._general["clock"] = False
        if not animation:
            self.settings._general["animation"] = False
        request = request_for(game, **asked)
        capabilities = Capabilities(unicode, colours)
        self.app = PaintedApp(request, settings=self.settings, store=self.store, capabilities=capabilities, visit=visit)
        self.app.painter = Painter(*size)
        self.background_jobs = deque()
        self.app.context.scheduler.in_background = lambda work, done: self.background_jobs.append((work, done))
        self.clock, self.app.leaving = VirtualTimeLoop(), asyncio.Event()
        self._running = self.clock.create_task(self._run())
        self.wait(0, run_jobs=False)
        self.settle()

    async def _run(self):
        async with self.app.run_test(size=self.size, tooltips=True, notifications=True):
            await self.app.leaving.wait()

    def wait(self, seconds, run_jobs=True):
        end = self.clock.now + seconds
        while not self.clock.is_closed():
            self.clock.run_to(end, interrupted=lambda: run_jobs and self.background_jobs)
            if self.app._exception:
                raise self.app._exception
            if not (run_jobs and self.background_jobs):
                break
            work, done = self.background_jobs.popleft()
            self.app.context.scheduler._run(partial(done, work()))
        return self

    @property
    def idle(self):
        return not self.background_jobs and not self.clock.has_timers

    @property
    def left(self):
        return self.app.return_code is not None

    def leave(self):
        if not self.clock.is_closed():
            self.app.leaving.set()
            self.clock.run_to(self.clock.now + 60, interrupted=self._running.done)
            self.clock.close()
            assert self.store.close(timeout=20) or self.store.trouble
            self._running.result()

    def call(self, work):
        """Run the function on the app's event loop, in its turn among the app's messages."""
        self.app.call_later(work)
        return self.wait(0, run_jobs=False)

    def send(self, message):
        self.app.post_message(message)
        self.wait(0, run_jobs=False)
        return self

    def burst(self, keys):
        """Put all the keys in the app's queue before the first is handled."""
        for event in events_for(keys):
            self.app.post_message(event)
        self.settle()
        return self

    def press(self, keys):
        for key in keys.split():
            self.burst(key)
        return self

    def click_button(self, text):
        return self.click(f"[ {text} ]")

    def next_value(self, label):
        """Click the arrow that gives the field its next value."""
        x, y = self.find(f" {label} ")
        return self.click((self.text.splitlines()[y].index("►", x), y))

    def resize(self, width, height):
        # The real driver also starts a new painter when the size changes.
        self.size, self.app.painter = (width, height), Painter(width, height)
        self.app.post_message(events.Resize(Size(width, height), Size(width, height)))
        return self.call(self.app.refresh)

    def command(self, words):
        """Search the command palette for these words, and run the first match."""
        return self.press("ctrl+p").type(words).press("enter")

    # What the player sees.

    @property
    def rows(self):
        """Each cell's character and style. A wide character shows as `?`, because the painter does not keep it."""
        return [[(cell[0], _style(cell[1])) if cell else ("?", None) for cell in row] for row in self.app.painter._rows]

    @property
    def distinct_cells(self):
        """Each pair of a character and a style that is on the screen."""
        return {(char, _style(pen)) for char, pen in set().union(*self.app.painter._rows) - {None}}

    @property
    def text(self):
        return self.app.text

    @property
    def status(self):
        status_line = next(iter(self.app.screen.query(StatusLine)), None)
        rows = slice(*status_line.region.line_span) if status_line else slice(-3, -1)
        return " ".join(" ".join(self.text.splitlines()[rows]).split())

    @property
    def words(self):
        """The screen as running text, in which a phrase can be found even if a panel has wrapped it."""
        return " ".join(self.text.replace("│", " ").split())

    @property
    def header(self):
        return self.text.splitlines()[0]

    def cells(self, box):
        return [row[box.x : box.right] for row in self.rows[box.y : box.bottom]]

    def inked(self, slot):
        """The cells of a slot and one more on each side, with the inks in which its pile's widget drew them."""
        area, (x, y, w, h) = self.board.area_of(slot), slot.box
        canvas = Canvas(Box(x - 1, y, w + 2, h))
        canvas.stamp(area.box.x, area.box.y, self.table.felt.piles[area.name].rows)
        return canvas.rows

    def has_ink(self, slot, role):
        return any(role in ink for row in self.inked(slot) for _, ink in row[1:-1])

    def within(self, box):
        return "\n".join("".join(char for char, _ in row) for row in self.cells(box))

    def unreadable(self, *piles):
        """The face-up cards of these piles whose names cannot be read where they lie."""
        board, lines = self.board, self.text.splitlines()

        def readable(slot):
            x, y, _, h = slot.box
            area = board.area_of(slot).box
            name = slot.name
            rows = (row for row in range(y, y + min(h, 2)) if area.holds(x, row) and board.box.holds(x, row))
            return any(name in lines[row][x : x + len(name) + 1] for row in rows)

        slots = [slot for pile in piles for slot in board.scene.slots(pile)]
        # A card that lies exactly beneath another is not meant to show.
        slots = list({(slot.pile, slot.box): slot for slot in slots}.values())
        return [str(slot.card) for slot in slots if slot.card and slot.card.rank and not readable(slot)]

    def find(self, text):
        for y, line in enumerate(self.text.splitlines()):
            if text in line:
                return line.index(text), y
        raise LookupError(f"{text!r} is not on the screen:\n{self.text}")

    @property
    def table(self):
        """The highest table, since a drill lies over its game. Failing that, the lowest screen but the blank one."""
        screens = self.app.screen_stack
        return next((screen for screen in reversed(screens) if hasattr(screen, "presenter")), screens[1])

    @property
    def at_the_table(self):
        return self.app.screen is self.table

    @property
    def presenter(self):
        return self.table.presenter

    @property
    def board(self):
        return getattr(self.table, "presenter", self.table).shown.board

    @property
    def keymap(self):
        return self.app.screen.keymap

    def box_of(self, area):
        """The box that the area's widget covers."""
        return Box(*self.table.felt.piles[area].region)
