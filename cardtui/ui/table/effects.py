"""Cards that slide, sparks that rise, and the celebrations of a win. The game never waits for any of it."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any, NamedTuple

from cardtui.engine import UNSEEN, Card, Event, Suit
from cardtui.games.layout import Flare, Layout
from cardtui.games.scene import SMALL, Box, Size, Slot
from cardtui.play.board import Board, Spot
from cardtui.play.scheduler import Cancel
from cardtui.ui.context import Context

FRAME, SLIDE, FLARE, DEAL, SHOWER = 1 / 40, 0.18, 0.55, 0.35, 1.8
_BOUNCE_STEP = 1 / 20
_MOST_FLYING = 14


class Spark(NamedTuple):
    x: int
    y: int
    text: str
    ink: str


class _Flight(NamedTuple):
    card: Card
    start: Box
    end: Box
    leaves: float
    lands_on: Spot | None
    beneath: Slot | None
    """What shows at the destination until the card has landed."""

    def at(self, now: float) -> Slot:
        # A card moves quickly at first, and slows down to land.
        left = (1 - min(1, (now - self.leaves) / SLIDE)) ** 2
        across, down = self.start.x - self.end.x, self.start.y - self.end.y
        return Slot("", self.end.moved(round(across * left), round(down * left)), self.card)


class Effects:
    def __init__(self, context: Context, on_frame: Callable[[], object]) -> None:
        self._settings, self._scheduler, self._on_frame = context.settings, context.scheduler, on_frame
        self._flights: list[_Flight] = []
        self._flares: list[tuple[Flare, float]] = []
        self._shower: float | None = None
        self._bounces: Iterator[list[Slot]] | None = None
        self.bounced: list[Slot] = []
        """Every place where a bouncing card has been, because each leaves a trail."""
        self._tick: Cancel | None = None

    def stop(self) -> None:
        self._flights, self._flares, self._shower = [], [], None
        self._bounces, self.bounced = None, []
        if self._tick:
            self._tick()
            self._tick = None

    def land(self) -> None:
        """End the flight of every card, because the table is about to change."""
        self._flights = []

    def deal(self, board: Board) -> None:
        self.stop()
        slots = [slot for slot in board.scene.slots() if slot.card]
        deck = max((slot for slot in slots if slot.card == UNSEEN), key=lambda slot: slot.depth, default=None)
        if deck and self._settings.animation:
            now = self._scheduler.now()
            for n, slot in enumerate(slot for slot in slots if slot is not deck):
                leaves = now + DEAL * n / len(slots)
                self._flights.append(_Flight(slot.card or UNSEEN, deck.box, slot.box, leaves, slot.spot, None))
            self._run()

    def show(self, events: Iterable[Event], before: Board, after: Board, layout: Layout[Any]) -> None:
        if not self._settings.animation:
            return
        now = when = self._scheduler.now()
        for event in events:
            if event.kind not in ("move", "reveal", "news"):
                if flare := layout.flare_for(event, after.scene):
                    self._flares.append((flare, when))
            elif event.kind == "move" and len(self._flights) < _MOST_FLYING:
                self._flights += _flights(event, before, after, when)
                when = min(when + SLIDE * 0.7, now + 3 * SLIDE)
        self._run()

    def bounce(self, board: Board) -> None:
        """Celebrate at the end of a game. The trails cover the table, so nothing else may be going on there."""
        if self._settings.animation:
            from cardtui.ui.table.bouncing import bouncing_cards

            self._bounces = bouncing_cards(board)
            self._run()

    @property
    def is_bouncing(self) -> bool:
        return self._bounces is not None

    def shower(self) -> None:
        """Celebrate while the others play on."""
        if self._settings.animation:
            self._shower = self._scheduler.now()
            self._run()

    def _run(self) -> None:
        if not self._tick and (self._flights or self._flares or self._shower is not None):
            self._tick = self._scheduler.later(FRAME, self._advance)
        elif not self._tick and self._bounces:
            self._tick = self._scheduler.later(_BOUNCE_STEP, self._advance_bounces)

    def _advance_bounces(self) -> None:
        self._tick = None
        if self._bounces and (step := next(self._bounces, None)) is not None:
            self.bounced += step
        else:
            self.stop()
        self._run()
        self._on_frame()

    def _advance(self) -> None:
        now, self._tick = self._scheduler.now(), None
        self._flights = [flight for flight in self._flights if now < flight.leaves + SLIDE]
        self._flares = [(flare, begins) for flare, begins in self._flares if now < begins + FLARE]
        if self._shower is not None and now > self._shower + SHOWER:
            self._shower = None
        self._run()
        self._on_frame()

    # What there is to draw.

    @property
    def not_yet_landed(self) -> dict[Spot, Slot | None]:
        """The slots whose cards have yet to land, and what shows there meanwhile."""
        return {flight.lands_on: flight.beneath for flight in reversed(self._flights) if flight.lands_on}

    def flying(self) -> list[Slot]:
        now = self._scheduler.now()
        return [flight.at(now) for flight in self._flights if now >= flight.leaves]

    def sparks(self, table: Box) -> list[Spark]:
        now, sparks = self._scheduler.now(), list[Spark]()
        for flare, begins in self._flares:
            if now >= begins:
                sparks += _flames(flare, (now - begins) / FLARE)
        if self._shower is not None:
            sparks += _shower(table, (now - self._shower) / SHOWER)
        return sparks


def _flights(event: Event, before: Board, after: Board, when: float) -> Iterator[_Flight]:
    for n, card in enumerate(event.cards[-4:]):
        start, _ = _place(before, event.source, card)
        end, slot = _place(after, event.target, card)
        if not (start and end):
            continue
        lands_on = beneath = None
        if slot:
            lands_on = slot.spot if slot.card == card else None
            beneath = before.slots.get(slot.spot) if len(list(after.scene.slots(slot.pile))) == 1 else None
        else:
            size = SMALL if start.h == 1 else Size(start.w, start.h)
            end = size.at(end.x + (end.w - size.w) // 2, end.y)
        yield _Flight(card, start, end, when + n * FRAME, lands_on, beneath)


def _place(board: Board, pile: str, card: Card) -> tuple[Box | None, Slot | None]:
    slot = next(iter(board.showing(pile, [card])), None) or board.scene.top(pile)
    return (slot.box if slot else board.scene.anchors.get(pile)), slot


def _flames(flare: Flare, progress: float) -> Iterator[Spark]:
    """The sparks of a flare, which thin out from the bottom as time goes by."""
    box, rng = flare.box, Random(int(progress * 8))
    for y in range(box.y, box.bottom):
        burnt = progress + 0.6 * progress * (y - box.y) / box.h
        for x in range(box.x, box.right):
            if rng.random() > burnt:
                yield Spark(x, y, rng.choice(flare.sparks), "flame")


def _shower(table: Box, progress: float) -> Iterator[Spark]:
    rng = Random(0)
    for n in range(table.w // 2):
        x, speed, delay = int(rng.random() * table.w), 1.4 + rng.random(), rng.random() * 0.3
        suit = Suit(n % 4)
        y = int((progress - delay) * speed * table.bottom)
        yield Spark(x - 1, y, f" {suit.symbol} ", f"face card-{suit.colour} {suit.name.lower()}")
