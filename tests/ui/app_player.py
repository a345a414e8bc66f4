"""A player at the real app, under `run_test`, with a clock and thinking that the test controls."""

import asyncio
from collections import deque
from functools import cache, partial
from unittest.mock import patch

from rich.text import Text
from textual import events
from textual.geometry import Size

from cardtui.engine import parse_card
from cardtui.games import find, read_record
from cardtui.games.scene import Box
from cardtui.play.board import DIRECTIONS
from cardtui.play.request import Request
from cardtui.settings.settings import Settings
from cardtui.store.store import Store
from cardtui.terminal.capabilities import Capabilities
from cardtui.terminal.keys import key_events
from cardtui.terminal.painter import Painter
from cardtui.ui.app import CardApp
from cardtui.ui.art.canvas import Canvas
from cardtui.ui.table import effects
from cardtui.ui.table.pointer import RIGHT_BUTTON
from tests.terminal.driver import KEYS
from tests.ui.virtual_time import VirtualTimeLoop

_MOUSE = {
    "press": events.MouseDown,
    "release": events.MouseUp,
    "move": events.MouseMove,
    "wheel-up": events.MouseScrollUp,
    "wheel-down": events.MouseScrollDown,
}


@cache
def _style(pen):
    codes = ";".join((pen.foreground, pen.background, *pen.effects))
    return Text.from_ansi(f"\x1b[{codes}mx").spans[0].style


class PaintedApp(CardApp):
    """Its frames go to a painter, so a test sees what a terminal would, and a cell that was not redrawn stays stale."""

    painter = Painter(0, 0)
    sent = ""
    """All that a terminal would have been sent."""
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


class AppPlayer:
    """`patience` is how long the player waits after each thing that they do; with None no thought ends either."""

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
        record=None,
        clock=False,
        visit=None,
        **asked,
    ):
        home.mkdir(exist_ok=True)
        if settings:
            (home / "settings.toml").write_text(settings)
        self.wait_seconds, self.size = wait_seconds, size
        self.store, self.settings = Store(home, store_timeout), Settings.load(home / "settings.toml", remote)
        # A clock that ticks would draw ten frames in every wait.
        if not clock:
            self.settings._general["clock"] = False
        request = Request(game and find(game).name, record=record and read_record({"game": game, **record}), **asked)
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
        async with self.app.run_test(size=self.size, tooltips=True):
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

    def settle(self):
        # A player who waits for the cards to land needs few frames of their flight.
        with patch.object(effects, "FRAME", 1 if (self.wait_seconds or 0) >= 10 else effects.FRAME):
            self.wait(self.wait_seconds or 0, run_jobs=self.wait_seconds is not None)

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
        """In its turn among the app's messages."""
        self.app.call_later(work)
        return self.wait(0, run_jobs=False)

    def send(self, message):
        self.app.post_message(message)
        self.wait(0, run_jobs=False)
        return self

    def burst(self, keys):
        """All are in the app's queue before the first is handled."""
        for key in keys.split():
            for event in key_events(KEYS.get(key, key)):
                self.app.post_message(event)
        self.settle()
        return self

    def press(self, keys):
        for key in keys.split():
            self.burst(key)
        return self

    def mouse(self, kind, at, button=1):
        x, y = self.find(at) if isinstance(at, str) else at
        self.send(_MOUSE[kind](None, x, y, 0, 0, button, False, False, False))

    def click(self, at, button=1, times=1):
        at = self.find(at) if isinstance(at, str) else at
        for _ in range(times):
            self.mouse("press", at, button)
            self.mouse("release", at, button)
        self.settle()
        return self

    def turn(self, label):
        """Click the arrow that gives the field its next value."""
        _, y = self.find(f" {label} ")
        return self.click((self.text.splitlines()[y].rindex("►"), y))

    def drag(self, start, end, release=True):
        start, end = (self.find(at) if isinstance(at, str) else at for at in (start, end))
        self.mouse("press", start)
        self.mouse("move", (start[0] + 2, start[1]))
        self.mouse("move", end)
        if release:
            self.mouse("release", end)
            self.settle()
        return self

    def hover(self, at):
        self.mouse("move", at, button=0)
        self.settle()
        return self

    def resize(self, width, height):
        # As the driver does.
        self.size, self.app.painter = (width, height), Painter(width, height)
        self.send(events.Resize(Size(width, height), Size(width, height)))
        return self.call(self.app.refresh)

    def type(self, text):
        return self.press(" ".join("space" if char == " " else char for char in text))

    def command(self, words):
        """Pick it from the list of all commands."""
        return self.press("ctrl+p").type(words).press("enter")

    # The cursor.

    def routes(self):
        """The arrows that lead the cursor to each spot that it can reach."""
        return dict(self._routes())

    def _routes(self):
        selection = self.selection
        routes, queue = {selection.cursor.spot: []}, deque([selection.cursor])
        while queue:
            here = queue.popleft()
            yield here.spot, routes[here.spot]
            for key, way in DIRECTIONS.items():
                if (there := selection.step(here, *way)).spot not in routes:
                    routes[there.spot] = [*routes[here.spot], key]
                    queue.append(there)

    def go(self, pile, card=None):
        """By arrows, to a card or to the nearest part of a pile."""
        wanted = (pile,) if card is None else self.slot(pile, card).spot
        for spot, keys in self._routes():
            if spot[: len(wanted)] == wanted:
                return self.press(" ".join(keys))
        raise LookupError(f"no arrows lead from {self.cursor.spot} to {wanted}:\n{self.text}")

    # Whole moves, made as a person would.

    def by_keys(self, text):
        move = self.match.rules.parse(str(text))
        if move.action and not move.cards:
            return self.press(self.table.keymap.keys[move.action][0])
        source, cards, target, onto = self._gesture(move)
        if self._is_a_column(source):
            before = self.match.at
            self.go(source, cards[0]).press("enter")
            # In Golf, that has played it.
            return self if self.match.at != before else self.go(target).press("enter")
        if len(cards) > 1:
            for card in cards:
                self.go(source, card).press("space")
            before = self.match.at
            self.press("enter")
            if self.match.at != before:
                return self
        elif not self.held:
            self.go(source, cards[0]).press("enter")
        return self.go(target, onto).press("enter")

    def by_mouse(self, text):
        move = self.match.rules.parse(str(text))
        if move.action and not move.cards:
            piles, buttons = (
                {"draw": "stock" if "stock" in self.match.state.piles else "deck", "take": "pile"},
                {"end": "[ End turn ]", "ready": "[ Ready ]"},
            )
            return self.click(buttons.get(move.action) or self.at(piles[move.action]))
        source, cards, target, onto = self._gesture(move)
        if source == "deck":
            return self.click(self.at("deck"))
        if (len(cards) > 1 and not self._is_a_column(source)) or source.startswith("meld"):
            for card in cards:
                self.click(self.at(source, card), RIGHT_BUTTON)
        return self.drag(self.at(source, cards[0]), self.at(target, onto))

    def _is_a_column(self, pile):
        return any(area.downward for area in self.board.scene.areas if area.name == pile)

    def _gesture(self, move):
        if move.action == "swap":
            return "hand1", [move.cards[0].code], "up1", move.cards[1].code
        place = self.match.state.places_of(move.source)[move.place - 1] if move.place else None
        cards = [card.code for card in move.cards] or [place]
        return move.source, cards, move.target, None

    # What the player sees.

    @property
    def rows(self):
        """Each cell's character and style. The painter forgets wide characters."""
        return [[(cell[0], _style(cell[1])) if cell else ("?", None) for cell in row] for row in self.app.painter._rows]

    @property
    def text(self):
        return self.app.text

    @property
    def status(self):
        return " ".join(" ".join(self.text.splitlines()[-3:-1]).split())

    @property
    def words(self):
        """The screen as running text, for phrases that a panel may have wrapped."""
        return " ".join(self.text.replace("│", " ").split())

    @property
    def header(self):
        return self.text.splitlines()[0]

    def cells(self, box):
        return [row[box.x : box.right] for row in self.rows[box.y : box.bottom]]

    def inked(self, slot):
        """The cells of a slot, and one on each side, as its pile's widget has drawn them: with inks, not colours."""
        area, (x, y, w, h) = self.board.area_of(slot), slot.box
        canvas = Canvas(Box(x - 1, y, w + 2, h))
        canvas.stamp(area.box.x, area.box.y, self.table.felt.piles[area.name].rows)
        return canvas.rows

    def looks(self, slot, role):
        return any(role in ink for row in self.inked(slot) for _, ink in row[1:-1])

    def within(self, box):
        return "\n".join("".join(char for char, _ in row) for row in self.cells(box))

    def unreadable(self, *piles):
        """The face-up cards of these piles whose names cannot be read where they lie."""
        board, lines = self.board, self.text.splitlines()

        def readable(slot):
            x, y, _, h = slot.box
            area = board.area_of(slot).box
            name = str(slot.card)
            rows = (row for row in range(y, y + min(h, 2)) if area.holds(x, row) and board.box.holds(x, row))
            return any(name in lines[row][x : x + len(name) + 1] for row in rows)

        slots = [slot for pile in piles for slot in board.scene.slots(pile)]
        # What lies squarely beneath a card is not meant to show.
        slots = list({(slot.pile, slot.box): slot for slot in slots}.values())
        return [str(slot.card) for slot in slots if slot.card and slot.card.rank and not readable(slot)]

    def find(self, text):
        for y, line in enumerate(self.text.splitlines()):
            if text in line:
                return line.index(text), y
        raise LookupError(f"{text!r} is not on the screen:\n{self.text}")

    def slot(self, pile, which=None):
        """The pile's top slot, or the one with this number or card."""
        board = self.board
        if isinstance(which, str):
            return board.showing(pile, [parse_card(which)])[0]
        return board.scene.top(pile) if which is None else board.slots[pile, which]

    def at(self, pile, which=None):
        """A cell on which a slot shows."""
        slot = self.slot(pile, which)
        return slot.box.x + (slot.box.w > 1), slot.box.y + (slot.box.h > 1 and not slot.tucked)

    @property
    def table(self):
        """The lowest screen but Textual's blank one."""
        return self.app.screen_stack[1]

    @property
    def at_the_table(self):
        return self.app.screen is self.table

    @property
    def presenter(self):
        return self.table.presenter

    @property
    def selection(self):
        return self.presenter.selection

    @property
    def board(self):
        return getattr(self.table, "presenter", self.table).shown.board

    @property
    def keymap(self):
        return self.app.screen.keymap

    def box_of(self, area):
        """Where the area's widget lies."""
        return Box(*self.table.felt.piles[area].region)

    @property
    def info(self):
        return self.table.controller.table.info

    @property
    def match(self):
        return self.table.controller.table.match

    @property
    def moves(self):
        return [str(move) for move in self.match.moves]

    @property
    def cursor(self):
        return self.selection.cursor

    @property
    def held(self):
        return " ".join(slot.card.code for slot in self.selection.held)

    @property
    def numbers(self):
        """The key of each pile that has one."""
        return {pile: key for (pile, _), key in self.selection.numbered.items()}

    def pile(self, name):
        return " ".join(card.code for card in self.match.state[name])

    def results(self, game):
        return [(result.result, result.assisted) for result in self.store.results(game)]
