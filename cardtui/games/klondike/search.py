"""Searches for a win with every card known. It leaves out only steps that no win needs, so finding none is a proof."""

from collections import Counter, defaultdict, deque
from heapq import heappop, heappush
from typing import NamedTuple

from cardtui.games.klondike.bits import PACK, RANK, due, each, one_up, safe, with_twins
from cardtui.games.klondike.deadlock import Deadlocks
from cardtui.games.klondike.model import Model, Position, Step, room

DIVE = 150
"""How many positions one depth-first dive visits."""
DEADLOCK_WORK = 4
"""One move of the easier game in `deadlock` takes as long as this many steps."""

_Kind = tuple[int, int]


class Trail(NamedTuple):
    """A position, linked to the position before it and the card that moved."""

    position: Position
    before: "Trail | None" = None
    card: int = 0

    def steps(self) -> list[Step]:
        steps, trail = [], self
        while trail.before:
            steps.append(Step(trail.card, bool(trail.card & trail.position.home)))
            trail = trail.before
        return steps[::-1]


class Visited:
    """The positions visited so far. A position that draws alone would lead to counts as visited."""

    def __init__(self, model: Model) -> None:
        self._draw, self._unlimited = model.draw, model.passes is None
        self._earliest: dict[tuple[int, int, int, int], tuple[int, int]] = {}

    def add(self, position: Position) -> bool:
        """Record the position, and return whether it is new."""
        runs, heads, _, talon, turned, redeals = position
        offset = turned % self._draw
        if self._unlimited:
            redeals = 0
            if not offset or turned == talon.bit_count():
                offset = turned = 0
        key, progress = (runs, heads, talon, offset), (redeals, turned)
        earliest = self._earliest.get(key)
        if earliest and earliest <= progress:
            return False
        self._earliest[key] = progress
        if offset:
            next_pass = (0, 0) if self._unlimited else (redeals + 1, 0)
            key = (runs, heads, talon, 0)
            self._earliest[key] = min(next_pass, self._earliest.get(key, next_pass))
        return True


def search(model: Model, budget: int) -> tuple[bool | None, list[Step]]:
    """Decide whether the game can be won, and how. The budget counts the steps tried."""
    return _Search(model).run(budget)


class _Search:
    """Makes short depth-first dives, each from the kind of position tried least, so no one kind uses up the budget."""

    def __init__(self, model: Model) -> None:
        self._model, self._visited = model, Visited(model)
        self._deadlocks = Deadlocks(model, model.start.talon)
        self._waiting: defaultdict[_Kind, deque[Trail]] = defaultdict(deque)
        self._dives: Counter[_Kind] = Counter()
        self._turns: list[tuple[int, _Kind]] = []
        self._work = 0

    def run(self, budget: int) -> tuple[bool | None, list[Step]]:
        start = self._model.start
        if self._visited.add(start) and not self._deadlocks.is_dead(start.heads):
            self._enqueue(Trail(start))
        while self._turns:
            if self._work + DEADLOCK_WORK * self._deadlocks.work >= budget:
                return None, []
            if won := self._dive(self._next_in_turn()):
                return True, won.steps()
        return False, []

    def _enqueue(self, trail: Trail) -> None:
        # Among kinds that have had as many dives, the fullest talon goes first: it has the most choices left.
        kind = (-trail.position.talon.bit_count(), trail.position.heads)
        if not self._waiting[kind]:
            heappush(self._turns, (self._dives[kind], kind))
        self._waiting[kind].append(trail)

    def _next_in_turn(self) -> Trail:
        _, kind = heappop(self._turns)
        trail = self._waiting[kind].popleft()
        self._dives[kind] += 1
        if self._waiting[kind]:
            heappush(self._turns, (self._dives[kind], kind))
        return trail

    def _dive(self, start: Trail) -> Trail | None:
        model, stack = self._model, [start]
        # As a rule, taking a card from the talon changes which others can be reached.
        fetch_safe = model.any_order
        for _ in range(DIVE):
            if not stack:
                break
            trail = stack.pop()
            if trail.position.home == PACK:
                return trail
            for card, goes_home in useful_steps(model, trail.position, fetch_safe):
                self._work += 1
                position = model.after(trail.position, card, goes_home)
                if not self._deadlocks.is_dead(position.heads) and self._visited.add(position):
                    stack.append(Trail(position, trail, card))
        for trail in stack:
            self._enqueue(trail)
        return None


def useful_steps(model: Model, position: Position, fetch_safe: bool = False) -> list[tuple[int, bool]]:
    """The steps that a win may need, with the most promising last.

    A safe card in a run goes home before all else, and with `fetch_safe` so does one in the talon.
    """
    runs, heads, home, talon = position[:4]
    for_home, for_columns = model.options(position)
    unwanted = safe(home)
    forced = for_home & unwanted & (PACK if fetch_safe else runs)
    if forced:
        return [(forced & -forced, True)]
    for_columns &= ~(unwanted & (home | for_home))
    if model.any_order and for_columns & talon:
        for_columns &= ~talon | _needed(position)
    steps = [(card, False) for card in each(for_columns & home)]
    steps += [(card, True) for card in each(for_home & runs & ~heads)]
    from_talon = (for_home | for_columns) & talon
    movers = [card for card in reversed(model.ways(position)[1]) if card & from_talon]
    movers += sorted(each((for_home | for_columns) & heads), key=model.depth.__getitem__)
    for card in movers:
        if card & for_home:
            steps.append((card, True))
        if card & for_columns:
            steps.append((card, False))
    return steps


def _needed(position: Position) -> int:
    """The talon's cards that would let another card move. If it can be played in any order, the rest can wait."""
    runs, heads, home, talon = position[:4]
    for_home, for_columns = room(position)
    tops = home & ~(home >> RANK) & ~safe(home)
    # A card that is due, but covered, needs its twin to take what lies on it.
    cards = with_twins(due(home) & runs & ~for_home) & talon
    waiting = heads | tops | cards
    while waiting:
        waiting = with_twins(one_up(waiting & ~for_columns)) & talon
        cards |= waiting
    return cards
