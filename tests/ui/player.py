"""The whole interface without a terminal: a host whose clock and thinking the test controls, and a player at it."""

import heapq
import itertools
from collections import deque

from cardtui.engine import parse_card
from cardtui.games import find, read_record
from cardtui.store.settings import Settings
from cardtui.store.store import Store
from cardtui.ui import starting
from cardtui.ui.inputs import DIRECTIONS, RIGHT_BUTTON, Mouse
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

    @property
    def idle(self):
        return not self.thoughts and not any(live for *_, live in self.timers)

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
        if self.shell.pages:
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

    def turn(self, option):
        """Click the arrow that gives the option its next value."""
        _, y = self.find(f" {option} ")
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
        self.shell.resize(width, height)
        return self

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
        grip = self.table.grip
        routes, queue = {grip.cursor.spot: []}, deque([grip.cursor])
        while queue:
            here = queue.popleft()
            yield here.spot, routes[here.spot]
            for key, way in DIRECTIONS.items():
                if (there := grip.step(here, *way)).spot not in routes:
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
            return self.press(self.shell.settings.keys[move.action][0])
        source, cards, target, onto = self._gesture(move)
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
            piles = {"draw": self.table.layout.home, "take": "pile", "end": "reserve"}
            return self.click(self.at(piles[move.action]) if move.action in piles else "[ Ready ]")
        source, cards, target, onto = self._gesture(move)
        if source == "deck":
            return self.click(self.at("deck"))
        if len(cards) > 1 or source.startswith("meld"):
            for card in cards:
                self.click(self.at(source, card), RIGHT_BUTTON)
        return self.drag(self.at(source, cards[0]), self.at(target, onto))

    def _gesture(self, move):
        if move.action == "swap":
            return "hand1", [move.cards[0].code], "up1", move.cards[1].code
        cards = [card.code for card in move.cards] or [move.place - 1 if move.place else None]
        return move.source, cards, move.target, None

    # What the player sees.

    @property
    def text(self):
        return self.shell.paint().text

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
        return [row[box.x : box.right] for row in self.shell.paint().rows[box.y : box.bottom]]

    def within(self, box):
        return "\n".join("".join(char for char, _ in row) for row in self.cells(box))

    def unreadable(self, *piles):
        """The face-up cards of these piles whose names cannot be read where they lie."""
        board, lines = self.table.board, self.text.splitlines()

        def readable(slot):
            x, y, _, h = slot.box
            area = board.area_of(slot).box
            name = str(slot.card)
            rows = (row for row in range(y, y + min(h, 2)) if area.holds(x, row) and board.box.holds(x, row))
            return any(name in lines[row][x : x + len(name) + 1] for row in rows)

        slots = (slot for pile in piles for slot in board.scene.slots(pile))
        return [str(slot.card) for slot in slots if slot.card and slot.card.rank and not readable(slot)]

    def find(self, text):
        for y, line in enumerate(self.text.splitlines()):
            if text in line:
                return line.index(text), y
        raise LookupError(f"{text!r} is not on the screen:\n{self.text}")

    def slot(self, pile, which=None):
        """The pile's top slot, or the one with this number or card."""
        board = self.shell.pages[0].board
        if isinstance(which, str):
            return board.showing(pile, [parse_card(which)])[0]
        return board.scene.top(pile) if which is None else board.slots[pile, which]

    def at(self, pile, which=None):
        """A cell on which a slot shows."""
        slot = self.slot(pile, which)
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

    @property
    def cursor(self):
        return self.table.grip.cursor

    @property
    def held(self):
        return " ".join(slot.card.code for slot in self.table.grip.held)

    @property
    def numbers(self):
        """The key of each pile that has one."""
        return {pile: key for (pile, _), key in self.table.grip.numbered.items()}

    def pile(self, name):
        return " ".join(card.code for card in self.match.state[name])

    def results(self, game):
        return [(result.result, result.assisted) for result in self.store.results(game)]
