"""The middle of Shithead's table: what the special cards do, the deck, the pile, and what may go on it."""

from collections.abc import Iterator
from operator import gt, lt

from cardtui.engine import Card
from cardtui.engine.cards import RANK_LABELS, RANK_NAMES, RANK_PLURALS, strength
from cardtui.engine.words import count
from cardtui.games.scene import MEDIUM, Area, Box, Label, Size, Slot, fitting, lone
from cardtui.games.shithead.powers import mark_of, powers
from cardtui.games.shithead.rules import ShitheadRules
from cardtui.games.shithead.state import ShitheadState

_SHOWN_BENEATH = 3
"""How many cards show beneath the top of the pile."""
_STEP, _GAP = 4, 2
"""The columns that show of a covered card, and the columns between the parts."""
_LEGEND, _NOTES = 19, 18
"""The columns kept for the words to the left and to the right of the cards."""
_WIDE_ENOUGH_FOR_LEGEND = 72


def fits(size: Size, width: int) -> bool:
    return _legend_width(width) + _cards_width(size) + _NOTES <= width


def _legend_width(width: int) -> int:
    return _LEGEND if width >= _WIDE_ENOUGH_FOR_LEGEND else 0


def _cards_width(size: Size) -> int:
    return 2 * (size.w + _GAP) + _SHOWN_BENEATH * _STEP


def draw(rules: ShitheadRules, view: ShitheadState, size: Size, room: Box) -> Iterator[Area | Label]:
    legend = _legend_width(room.w)
    left = room.x + (room.w - legend - _cards_width(size) - _NOTES) // 2
    deck = size.at(left + legend, room.y + (room.h - size.h) // 2)
    yield lone(Slot("deck", deck, view.top("deck"), text="deck", depth=len(view["deck"])), "middle")
    heap = Box(deck.right + _GAP, deck.y, _SHOWN_BENEATH * _STEP + size.w, size.h)
    yield _pile(rules, view, size, heap)

    # The words lie level with the middle of the cards.
    lines = min(size.h, MEDIUM.h)
    notes = Box(heap.right + _GAP, deck.y + (size.h - lines) // 2, room.right - heap.right - _GAP, lines)
    yield from _swap_notes(rules, view, notes) if view.swapping else _notes(rules, view, notes)
    special = powers(rules)
    if legend and len(special) <= lines:
        for y, (rank, power) in enumerate(special.items(), notes.y + (lines - len(special)) // 2):
            yield Label(left + 1, y, f"{power.mark} {RANK_LABELS[rank]:>2} {power.word}")


def _pile(rules: ShitheadRules, view: ShitheadState, size: Size, box: Box) -> Area:
    pile, top = view["pile"], size.at(box.right - size.w, box.y)
    slots = []
    for back in range(min(_SHOWN_BENEATH, len(pile) - 1), 0, -1):
        card = pile[-1 - back]
        slots.append(Slot("pile", top.moved(-back * _STEP, 0), card, -back, False, mark=mark_of(rules, card)))
    if pile:
        slots.append(Slot("pile", top, pile[-1], depth=len(pile), mark=mark_of(rules, pile[-1])))
    return Area("pile", box, slots or [Slot("pile", top, text="pile")], "middle", "pile")


def _swap_notes(rules: ShitheadRules, view: ShitheadState, box: Box) -> Iterator[Label]:
    if rules.is_viewer(view.turn):
        y = box.y + box.h // 2
        yield from (Label(box.x, y - 1, "Swap cards, then:", "text"), Label(box.x, y, "Ready", action="ready"))


def _notes(rules: ShitheadRules, view: ShitheadState, box: Box) -> Iterator[Label]:
    """What may be played, what lies on top, and how many cards are burned. Low cards leave room for fewer lines."""
    if box.h > 2:
        yield Label(box.x, box.bottom - 1, f"{len(view['burned'])} burned")
    if view.outcome:
        return
    need, runs = rules.need(view), _runs(rules, view)
    x, y = box.x, box.y
    if box.h >= MEDIUM.h:
        yield Label(x, y, "Next card:")
        y += 1
    else:
        runs = [fitting(box.w, ", ".join(runs), runs[0])] if runs else []
        if box.w >= len("Next: 10 or higher or wild"):
            yield Label(x, y, "Next:")
            x += len("Next: ")
    yield Label(x, y, need, "accent")
    if wild := ", ".join(map(str, _wild_besides(rules, view))):
        x += len(need)
        yield Label(x, y, fitting(box.right - x, f" (or {wild})", " or wild", ""))
    yield from (Label(box.x, line, run) for line, run in enumerate(runs, y + 1))


def _runs(rules: ShitheadRules, view: ShitheadState) -> list[str]:
    """How many of a rank lie on top of the pile, and how many lie beneath invisible threes."""
    top, in_force = view.top("pile"), rules.in_force(view)
    runs = [f"{_so_many(rules.on_top(view), top)} on top"] if top else []
    if in_force and in_force != top and (run := rules.in_force_run(view)):
        runs.append(f"{_so_many(run, in_force)} beneath")
    return runs


def _so_many(number: int, card: Card) -> str:
    return count(number, RANK_NAMES[card.rank], RANK_PLURALS[card.rank])


def _wild_besides(rules: ShitheadRules, view: ShitheadState) -> list[int]:
    """The wild ranks that fit, although the words of `ShitheadRules.need` do not cover them."""
    top = rules.in_force(view)
    if top is None:
        return []
    beyond = gt if top.rank == rules.reverse else lt
    return sorted(rank for rank in rules.wild if beyond(rank, strength(top)) and rules.goes_on(rank, strength(top)))
