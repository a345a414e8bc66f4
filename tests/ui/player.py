"""What a test can do at the table and ask about it, whether it drives the whole app or only the table's controls."""

from collections import deque
from unittest.mock import patch

from textual import events

from cardtui.engine import parse_card
from cardtui.play.board import DIRECTIONS
from cardtui.terminal.keys import key_events
from cardtui.ui.table import effects
from cardtui.ui.table.pointer import RIGHT_BUTTON
from tests.play.contexts import GameQueries
from tests.terminal.driver import KEYS

_MOUSE_EVENTS = {
    "press": events.MouseDown,
    "release": events.MouseUp,
    "move": events.MouseMove,
    "wheel-up": events.MouseScrollUp,
    "wheel-down": events.MouseScrollDown,
}


def events_for(keys):
    """The events that a terminal's driver makes of these keys, whose names are separated by blanks."""
    return [event for key in keys.split() for event in key_events(KEYS.get(key, key))]


def mouse_event(kind, x, y, button=1):
    return _MOUSE_EVENTS[kind](None, x, y, 0, 0, button, False, False, False)


class Player(GameQueries):
    """The base of `AppPlayer` and `HeadlessPlayer`, which deliver the events and let the time pass.

    Time is virtual. After each key or click, `wait_seconds` pass and the background jobs are run, such as a bot's
    search for its move. If `wait_seconds` is None, no time passes and the jobs stay unfinished.
    """

    def settle(self):
        # A test that waits for the cards to land has no use for the frames of their flight.
        with patch.object(effects, "FRAME", 1 if (self.wait_seconds or 0) >= 10 else effects.FRAME):
            self.wait(self.wait_seconds or 0, run_jobs=self.wait_seconds is not None)

    def type(self, text):
        return self.press(" ".join("space" if char == " " else char for char in text))

    def mouse(self, kind, at, button=1):
        """`at` is a cell, or words on the screen."""
        x, y = self.find(at) if isinstance(at, str) else at
        self.send(mouse_event(kind, x, y, button))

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

    def hover(self, at):
        self.mouse("move", at, button=0)
        self.settle()
        return self

    # The cursor.

    def routes(self):
        """For each spot that the cursor can reach, the arrow keys that lead there."""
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
        """Move the cursor by arrow keys to a card, or to the nearest part of a pile where a drop can be made."""
        wanted = (pile,) if card is None else self.slot(pile, card).spot
        for spot, keys in self._routes():
            would_join = card is None and self.selection.joins(self.board.slots[spot])
            if spot[: len(wanted)] == wanted and not would_join:
                return self.press(" ".join(keys))
        raise LookupError(f"no arrows lead from {self.cursor.spot} to {wanted}")

    # Whole moves, made as a person would make them.

    def by_keys(self, text):
        move = self.match.rules.parse(str(text))
        if move.action and not move.cards:
            return self.press(self.presenter.keymap.keys[move.action][0])
        source, cards, target, onto = self._gesture(move)
        if self._is_a_column(source):
            before = self.match.at
            self.go(source, cards[0]).press("enter")
            # In Golf, that key has already played the card.
            return self if self.match.at != before else self.go(target).press("enter")
        if len(cards) > 1:
            for card in cards:
                self.go(source, card).press("space")
            before = self.match.at
            self.press("enter")
            if self.match.at != before:
                return self
        elif not self.held:
            before = self.match.at
            # In Hearts, this key plays the card.
            if self.go(source, cards[0]).press("enter").match.at != before:
                return self
        return self.go(target, onto).press("enter")

    def by_mouse(self, text):
        move = self.match.rules.parse(str(text))
        if move.action and not move.cards:
            if button := {"end": "End turn", "ready": "Ready", "claim": "Claim the rest"}.get(move.action):
                return self.click_button(button)
            piles = {"draw": "stock" if "stock" in self.match.state.piles else "deck", "take": "pile"}
            return self.click(self.at(piles[move.action]))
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

    # The table.

    def slot(self, pile, which=None):
        """The pile's top slot, or the one with this number or card."""
        board = self.board
        if isinstance(which, str):
            return board.showing(pile, [parse_card(which)])[0]
        return board.scene.top(pile) if which is None else board.slots[pile, which]

    def at(self, pile, which=None):
        """A cell where the slot is visible, and so can be clicked."""
        slot = self.slot(pile, which)
        return slot.box.x + (slot.box.w > 1), slot.box.y + (slot.box.h > 1 and not slot.tucked)

    @property
    def selection(self):
        return self.presenter.selection

    @property
    def controller(self):
        return self.presenter.controller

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
