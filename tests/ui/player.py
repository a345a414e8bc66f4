"""The whole interface without a terminal: a host whose clock and thinking the test controls, and a player at it."""

import heapq
import itertools
from collections import deque

from cardtui.games import find, read_record
from cardtui.store.settings import Settings
from cardtui.store.store import Store
from cardtui.ui import starting
from cardtui.ui.inputs import Mouse
from cardtui.ui.request import Request
from cardtui.ui.shell import Shell
from cardtui.ui.terminal.abilities import Abilities


class Host:
    def __init__(self):
        self.clock = 0.0
        self.timers, self.thoughts, self.calls = [], deque(), deque()
        self.left = False
        self._order = itertools.count()

    def now(self):
        return self.clock

    def later(self, seconds, callback):
        live = [callback]
        heapq.heappush(self.timers, (self.clock + seconds, next(self._order), live))
        return live.clear

    def think(self, work, done):
        self.thoughts.append((work, done))

    def soon(self, callback):
        self.calls.append(callback)

    def redraw(self):
        pass

    def leave(self):
        self.left = True

    def finish_a_thought(self):
        work, done = self.thoughts.popleft()
        done(work())

    def wait(self, seconds, think=True):
        end = self.clock + seconds
        while True:
            if self.calls:
                self.calls.popleft()()
            elif think and self.thoughts:
                self.finish_a_thought()
            elif self.timers and self.timers[0][0] <= end:
                self.clock, _, live = heapq.heappop(self.timers)
                for callback in live[:]:
                    callback()
            else:
                self.clock = end
                return


class Player:
    """`patience` is how long the player waits after each thing that they do; None sends it all at once."""

    def __init__(self, home, game=None, *, size=(80, 24), settings="", colours=256, patience=10, record=None, **asked):
        home.mkdir(exist_ok=True)
        if settings:
            (home / "settings.toml").write_text(settings)
        self.host, self.patience = Host(), patience
        self.store = Store(home, patience=10)
        self.shell = Shell(self.host, Settings.load(home / "settings.toml"), self.store, Abilities(True, colours))
        self.shell.resize(*size)
        record = record and read_record({"game": game, **record})
        starting.begin(self.shell, Request(game and find(game).name, record=record, **asked))
        self.settle()

    def settle(self):
        if self.patience is not None:
            self.host.wait(self.patience)

    def leave(self):
        self.shell.close_all()
        assert self.store.close(timeout=20) or self.store.trouble

    def press(self, keys):
        for key in keys.split():
            self.shell.key(key)
            self.settle()
        return self

    def mouse(self, kind, at, button=1):
        self.shell.mouse(Mouse(kind, *(self.find(at) if isinstance(at, str) else at), button))

    def click(self, at, button=1, times=1):
        at = self.find(at) if isinstance(at, str) else at
        for _ in range(times):
            self.mouse("press", at, button)
            self.mouse("release", at, button)
        self.settle()
        return self

    def drag(self, start, end, release=True):
        start, end = (self.find(at) if isinstance(at, str) else at for at in (start, end))
        self.mouse("press", start)
        self.mouse("move", (start[0] + 2, start[1]))
        self.mouse("move", end)
        if release:
            self.mouse("release", end)
            self.settle()
        return self

    @property
    def text(self):
        return self.shell.paint().text

    @property
    def status(self):
        return " ".join(" ".join(self.text.splitlines()[-3:-1]).split())

    def find(self, text):
        for y, line in enumerate(self.text.splitlines()):
            if text in line:
                return line.index(text), y
        raise LookupError(f"{text!r} is not on the screen:\n{self.text}")

    def at(self, pile, n=None):
        """A cell on which a slot shows."""
        board = self.table.board
        slot = board.scene.top(pile) if n is None else board.slots[pile, n]
        return slot.box.x + (slot.box.w > 1), slot.box.y + (slot.box.h > 1)

    @property
    def table(self):
        return self.shell.pages[0]

    @property
    def match(self):
        return self.table.session.match

    @property
    def moves(self):
        return [str(move) for move in self.match.moves]
