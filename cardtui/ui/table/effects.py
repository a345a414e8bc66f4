"""Cards that slide, piles that burn, and the shower after a win. The game never waits for any of it."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from cardtui.engine import UNSEEN, Card, Event, Suit
from cardtui.games.scene import SMALL, Box, Size, Slot
from cardtui.ui.drawing import faces
from cardtui.ui.drawing.canvas import Canvas
from cardtui.ui.shell import Cancel, Shell
from cardtui.ui.table.board import Board, Spot

FRAME, SLIDE, BLAZE, DEAL, SHOWER = 1 / 40, 0.18, 0.55, 0.35, 1.8
_MOST_IN_THE_AIR = 14


class _Flight(NamedTuple):
    card: Card
    start: Box
    end: Box
    leaves: float
    lands_on: Spot | None
    beneath: Slot | None
    """What shows at the end until the card is there."""


class _Blaze(NamedTuple):
    box: Box
    sparks: str
    begins: float


class Effects:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._flights: list[_Flight] = []
        self._blazes: list[_Blaze] = []
        self._shower: float | None = None
        self._tick: Cancel | None = None

    def stop(self) -> None:
        self._flights, self._blazes, self._shower = [], [], None
        if self._tick:
            self._tick()
            self._tick = None

    def land(self) -> None:
        """The table is about to change, so cards in the air are taken to have arrived."""
        self._flights = []

    def deal(self, board: Board) -> None:
        self.stop()
        slots = [slot for slot in board.scene.slots() if slot.card]
        deck = max((slot for slot in slots if slot.card == UNSEEN), key=lambda slot: slot.depth, default=None)
        if deck and self.shell.settings.animation:
            now = self.shell.host.now()
            for n, slot in enumerate(slot for slot in slots if slot is not deck):
                leaves = now + DEAL * n / len(slots)
                self._flights.append(_Flight(slot.card or UNSEEN, deck.box, slot.box, leaves, slot.spot, None))
            self._run()

    def show(self, events: Iterable[Event], before: Board, after: Board) -> None:
        if not self.shell.settings.animation:
            return
        now = when = self.shell.host.now()
        for event in events:
            if event.kind in ("burn", "kill") and (slot := after.scene.top(event.source)):
                king = next(after.scene.slots(event.source)).box
                box = slot.box if event.kind == "burn" else king._replace(h=slot.box.bottom - king.y)
                self._blazes.append(_Blaze(box, "▲^*▲" if event.kind == "burn" else "×*×+", when))
            elif event.kind == "move" and len(self._flights) < _MOST_IN_THE_AIR:
                self._flights += _flights(event, before, after, when)
                when = min(when + SLIDE * 0.7, now + 3 * SLIDE)
        self._run()

    def celebrate(self) -> None:
        if self.shell.settings.animation:
            self._shower = self.shell.host.now()
            self._run()

    def _run(self) -> None:
        if not self._tick and (self._flights or self._blazes or self._shower is not None):
            self._tick = self.shell.later(FRAME, self._advance)

    def _advance(self) -> None:
        now, self._tick = self.shell.host.now(), None
        self._flights = [flight for flight in self._flights if now < flight.leaves + SLIDE]
        self._blazes = [blaze for blaze in self._blazes if now < blaze.begins + BLAZE]
        if self._shower is not None and now > self._shower + SHOWER:
            self._shower = None
        self._run()

    @property
    def awaited(self) -> dict[Spot, Slot | None]:
        """The slots whose cards have yet to land, and what shows there meanwhile."""
        return {flight.lands_on: flight.beneath for flight in reversed(self._flights) if flight.lands_on}

    def paint(self, canvas: Canvas) -> None:
        now = self.shell.host.now()
        for card, start, end, leaves, _, _ in self._flights:
            if now >= leaves:
                gone = 1 - (1 - min(1, (now - leaves) / SLIDE)) ** 2
                box = end.moved(round((start.x - end.x) * (1 - gone)), round((start.y - end.y) * (1 - gone)))
                faces.draw(canvas, Slot("", box, card), plain=self.shell.plain)
        for box, sparks, begins in self._blazes:
            if now >= begins:
                _burn(canvas, box, sparks, (now - begins) / BLAZE)
        if self._shower is not None:
            _shower(canvas, (now - self._shower) / SHOWER)


def _flights(event: Event, before: Board, after: Board, when: float) -> list[_Flight]:
    flights = []
    for n, card in enumerate(event.cards[-4:]):
        start, _ = _place(before, event.source, card)
        end, slot = _place(after, event.target, card)
        if start and end:
            if not slot:
                size = SMALL if start.h == 1 else Size(start.w, start.h)
                end = size.at(end.x + (end.w - size.w) // 2, end.y)
            beneath = before.slots.get(slot.spot) if slot else None
            alone = slot and len(after.area_of(slot).slots) == 1
            lands_on = slot.spot if slot and slot.card == card else None
            flights.append(_Flight(card, start, end, when + n * FRAME, lands_on, beneath if alone else None))
    return flights


def _place(board: Board, pile: str, card: Card) -> tuple[Box | None, Slot | None]:
    slot = next(iter(board.showing(pile, [card])), None) or board.scene.top(pile)
    return (slot.box if slot else board.scene.anchors.get(pile)), slot


def _burn(canvas: Canvas, box: Box, sparks: str, gone: float) -> None:
    """Flames that rise, and thin out."""
    rng = Random(int(gone * 8))
    for y in range(box.y, box.bottom):
        for x in range(box.x, box.right):
            if rng.random() > gone + 0.6 * gone * (y - box.y) / box.h:
                canvas.write(x, y, sparks[int(rng.random() * len(sparks))], "flame")


def _shower(canvas: Canvas, gone: float) -> None:
    rng = Random(0)
    for n in range(canvas.width // 2):
        x, speed, delay = int(rng.random() * canvas.width), 1.4 + rng.random(), rng.random() * 0.3
        suit = Suit(n % 4)
        y = int((gone - delay) * speed * canvas.height)
        canvas.write(x - 1, y, f" {suit.symbol} ", f"face {suit.colour} {suit.name.lower()}")
