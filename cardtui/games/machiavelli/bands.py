"""The bench, and beneath it the melds.

Every place follows from the table as the turn began, and from the order in which bench piles were begun. So undoing
or resuming a turn puts it all back where it was. A meld that grows closes up, and then wraps. Only when even that
would hide a card does it move its neighbours along.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from cardtui.engine import Pile
from cardtui.games.machiavelli.grid import (
    MARGIN,
    Arrangement,
    Claim,
    Grid,
    Place,
    arrangements,
    grid_for,
    width_of_a_run,
)
from cardtui.games.machiavelli.keys import TurnKeys
from cardtui.games.machiavelli.melds import SHORTEST, is_meld
from cardtui.games.machiavelli.state import NEW, MachiavelliState
from cardtui.games.machiavelli.styles import BARE_STRIPS, STYLES, Style, in_lines, slots_of
from cardtui.games.scene import Area, Box, Label, Look, Slot, centred, fitting

HANDLE = -1
"""The number of the slot before a meld's first card, which shows its key, and by which it is dragged."""
BENCH, MELDS = "Bench", "Melds"
_FEWEST_LINES = 2
"""Even a bare table keeps room for this many lines of melds, so that the first few do not change the cards' size."""


class Plan(NamedTuple):
    """How the bench and the melds share their box for a whole turn."""

    box: Box
    bench_rows: int
    melds: Arrangement


# The plan for a turn.


def plan_to_fit(view: MachiavelliState, box: Box, styles: Sequence[Style], in_hand: int) -> Plan | None:
    """Plan for the first style in which every meld shows. `in_hand` is the number of cards that began the turn."""
    for style in styles:
        if _FEWEST_LINES * style.pitch > box.h:
            continue
        for melds in _arrangements(view, style, box):
            spare = box.h - max(melds.rows, _FEWEST_LINES * style.pitch)
            least, wanted = (_bench_rows(view, melds.grid, piles) for piles in (in_hand // 4 + 1, in_hand // 3 + 1))
            if least <= spare:
                return Plan(box, wanted if wanted < spare else least, melds)
    return None


def plan_to_scroll(view: MachiavelliState, box: Box, in_hand: int) -> Plan:
    # The narrowest columns leave holes, which is a price worth paying only to avoid scrolling.
    melds = min(_arrangements(view, BARE_STRIPS, box)[:-1], key=lambda melds: melds.rows)
    return Plan(box, min(_bench_rows(view, melds.grid, in_hand // 4 + 1), max(2, box.h // 3)), melds)


def _arrangements(view: MachiavelliState, style: Style, box: Box) -> list[Arrangement]:
    opening = view.melds if view.opening is None else view.opening
    # The last column is left to the scroll arrows.
    return arrangements(tuple(opening.items()), style, box.w - 1)


def _bench_grid(table: Grid) -> Grid:
    """The bench has the columns of the melds, if they have any."""
    return table if table.column > 1 else grid_for(table.style, table.width, 4)


def _bench_rows(view: MachiavelliState, table: Grid, piles: int) -> int:
    """The rows for this many piles, and for the bench's edge. A finished game has no bench."""
    grid = _bench_grid(table)
    lines = -(-piles // (grid.width // grid.column))
    return 0 if view.outcome else (lines - 1) * grid.style.pitch + grid.style.size.h + 1


# The cards as they lie now.


def lay_out(view: MachiavelliState, plan: Plan, keys: TurnKeys) -> tuple[list[Area], list[Label]]:
    """The areas fill the plan's box, so that a drop on any bare part of the table begins a pile."""
    bench = plan.box._replace(h=plan.bench_rows)
    table = plan.box._replace(y=bench.bottom, h=plan.box.h - bench.h)
    melds = _melds(view, plan.melds, table, keys)
    areas = [Area(MELDS, table, melds, "table", NEW if bench.h else "")]
    labels = [] if plan.melds.places else [centred(table, table.y + (table.h - 1) // 2, "No melds yet", "place")]
    if bench.h:
        slots = _bench(view, plan.melds.grid, bench, keys)
        areas.insert(0, Area(BENCH, bench, slots, BENCH, NEW))
        if all(slot.box.bottom < bench.bottom for slot in slots):
            labels += _edge(bench, keys.groups if _overflows(melds, table) else {})
    return [area._replace(scrolls=_overflows(area.slots, area.box)) for area in areas], labels


def _edge(bench: Box, groups: Mapping[str, str]) -> list[Label]:
    """The line under the bench. It names as many groups of melds as it can, with the key that scrolls to each."""
    x, y, labels = bench.w - 1, bench.bottom - 1, list[Label]()
    # The last groups are the first to be out of sight.
    for key, title in reversed(list(groups.items())):
        if (width := len(f" {key} {title} ")) < x:
            x -= width
            labels += Label(x + 1, y, key, "accent"), Label(x + 3, y, title, "text")
    return [Label(1, y, fitting(x - 1, "┄ ▲ Bench ", "").ljust(x - 1, "┄"), "place"), *labels]


def _overflows(slots: Sequence[Slot], box: Box) -> bool:
    return any(slot.box.bottom > box.bottom for slot in slots)


def _melds(view: MachiavelliState, planned: Arrangement, box: Box, keys: TurnKeys) -> list[Slot]:
    on_the_bench = {each.name for each in view.bench}
    piles = {name: pile for name, pile in view.melds.items() if name not in on_the_bench}
    grid = planned.grid
    if planned.rows < box.h:
        # One spare row parts the melds from the bench.
        box = box._replace(y=box.y + 1)
    rooms = dict(_rooms([place for place in planned.places if place.name in piles], grid, box))
    if any(len(in_lines(pile, rooms[name].w)) > grid.style.pitch for name, pile in piles.items()):
        claims = (grid.enlarged(claim, piles[claim.name]) if claim.name in piles else claim for claim in planned.claims)
        rooms = dict(_rooms([place for place in grid.flow(claims) if place.name in piles], grid, box))
    return [slot for name, room in rooms.items() for slot in _pile(view, name, grid.style, room, keys)]


def _rooms(placed: Sequence[Place], grid: Grid, box: Box) -> Iterator[tuple[str, Box]]:
    """The box that each pile may fill, which ends at the margin of the next."""
    for place, after in zip(placed, [*placed[1:], None], strict=False):
        left = place.x + MARGIN
        right = after.x if after and after.line == place.line else grid.width
        yield place.name, Box(box.x + left, box.y + place.line * grid.style.pitch, right - left, grid.style.size.h)


def _bench(view: MachiavelliState, table: Grid, box: Box, keys: TurnKeys) -> list[Slot]:
    """The bench begins in the style of the melds. Its piles shrink to stay in sight if there are many."""
    smaller = (grid_for(style, table.width, 4) for style in STYLES[STYLES.index(table.style) :])
    for grid in chain([_bench_grid(table)], smaller):
        placed = grid.flow(_bench_claims(view, grid))
        if grid.rows(placed) <= box.h:
            break
    slots: list[Slot] = []
    for name, room in _rooms([place for place in placed if place.name], grid, box):
        if name == NEW:
            slots.append(_handle(NEW, room, keys.piles.get(NEW, ""), " ", "bare"))
            slots.append(Slot(NEW, grid.style.size.at(room.x, room.y), text="new"))
        else:
            slots += _pile(view, name, grid.style, room, keys)
    return slots


def _bench_claims(view: MachiavelliState, grid: Grid) -> Iterator[Claim]:
    for each in view.bench:
        pile = view[each.name] if each.name else ()
        cards = len(pile) if each is view.bench[-1] else each.cards
        claim = Claim(each.name, width_of_a_run(grid.style, max(SHORTEST, cards)))
        yield grid.enlarged(claim, pile) if pile else claim
    yield Claim(NEW, width_of_a_run(grid.style, SHORTEST))


def _pile(view: MachiavelliState, name: str, style: Style, room: Box, keys: TurnKeys) -> list[Slot]:
    """The slots of a pile's handle and cards."""
    pile, key = view[name], keys.piles.get(name, "")
    handle = _handle(name, room, key, "≡", "bare") if is_meld(pile) else _handle(name, room, key, "!", "fault")
    cards = slots_of(name, pile, style, room, "" if is_meld(pile) else "fault")
    return [handle, *_marked(cards, view.laid_in(name))]


def _marked(slots: Sequence[Slot], laid: Pile) -> Iterator[Slot]:
    """Mark the cards that were laid this turn."""
    left = list(laid)
    for slot in slots:
        if slot.card in left:
            left.remove(slot.card)
            yield slot._replace(look="laid")
        else:
            yield slot


def _handle(name: str, room: Box, key: str, sign: str, look: Look) -> Slot:
    box = Box(room.x - len(key) - 1, room.y + (room.h - 1) // 2, len(key) + 1, 1)
    return Slot(name, box, None, HANDLE, False, sign, look=look, key=key)
