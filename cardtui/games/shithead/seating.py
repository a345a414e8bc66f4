"""Where Shithead's cards lie: opponents along the top, deck and pile in the middle, the player below."""

from operator import gt, lt
from typing import NamedTuple

from cardtui.engine import PLAYER, UNSEEN, Card
from cardtui.engine.cards import RANK_NAMES
from cardtui.engine.words import count, ordinal
from cardtui.games.scene import (
    HUGE,
    LARGE,
    MEDIUM,
    SIZES,
    SMALL,
    Area,
    Box,
    Label,
    Look,
    Size,
    Slot,
    centred,
    fan,
    lone,
)
from cardtui.games.shithead.rules import ShitheadRules, strength
from cardtui.games.shithead.state import ShitheadState

HAND, UP, DOWN = (f"{place}{PLAYER}" for place in ("hand", "up", "down"))


class _Sizes(NamedTuple):
    theirs: Size
    middle: Size
    table: Size
    hand: Size

    @property
    def height(self) -> int:
        """With a row for the opponents' names."""
        return sum(size.h for size in self) + 1


_CHOICES = (
    _Sizes(HUGE, HUGE, HUGE, HUGE),
    _Sizes(LARGE, HUGE, LARGE, HUGE),
    _Sizes(LARGE, LARGE, LARGE, LARGE),
    _Sizes(MEDIUM, HUGE, LARGE, HUGE),
    _Sizes(MEDIUM, LARGE, MEDIUM, LARGE),
    _Sizes(SMALL, LARGE, MEDIUM, LARGE),
    _Sizes(SMALL, MEDIUM, SMALL, MEDIUM),
    _Sizes(SMALL, SMALL, SMALL, MEDIUM),
)


def seat_everyone(rules: ShitheadRules, view: ShitheadState, width: int, height: int) -> tuple[list[Area], list[Label]]:
    share = width // (rules.seats - 1)
    sizes = next(
        (
            s
            for s in _CHOICES
            if s.height <= height - (3 if s.hand == MEDIUM else 5)
            and 3 * s.theirs.w + 5 <= share
            and 8 * s.middle.w <= width
        ),
        _CHOICES[-1],
    )
    gap = max(1, (height - sizes.height) // 4)
    areas: list[Area] = []
    labels: list[Label] = []
    y = int(height - sizes.height > 3)
    # Play goes counter-clockwise, so the next seat is on the player's right.
    for n, seat in enumerate(range(rules.seats, PLAYER, -1)):
        box = Box(n * share + 1, y + 1, share - 2, sizes.theirs.h)
        areas.append(_table_cards(rules, view, seat, sizes.theirs, box))
        to_move = view.turn == seat and not view.outcome
        title = f"{rules.seat_name(seat)}: {_holding(view, seat, share)}"
        labels.append(centred(box, y, f"►{title} " if to_move else title, "accent" if to_move else "text"))

    hand = Box(1, height - sizes.hand.h - (gap > 1), width - 2, sizes.hand.h)
    table = Box(0, hand.y - gap - sizes.table.h, width, sizes.table.h)
    y += sizes.theirs.h + 1
    middle_areas, middle_labels = _middle(rules, view, sizes.middle, width, (y + table.y - sizes.middle.h) // 2)
    own = _table_cards(rules, view, PLAYER, sizes.table, table)
    labels += [*middle_labels, *_own_labels(rules, view, own.box)]
    return [*areas, *middle_areas, own, _hand(rules, view, sizes.hand, hand)], labels


def _holding(view: ShitheadState, seat: int, room: int) -> str:
    if seat in view.out:
        return f"out, {ordinal(view.out.index(seat) + 1)}"
    return f"{len(view[f'hand{seat}'])} {'in hand' if room > 22 else 'held'}"


def _look(rules: ShitheadRules, view: ShitheadState, pile: str, card: Card) -> Look:
    """The player's cards that cannot be played now are dimmed."""
    if pile not in (HAND, UP) or view.swapping or view.outcome or card == UNSEEN:
        return ""
    return "" if pile == rules.playing_from(view, PLAYER) and rules.fits(view, card) else "dim"


def _table_cards(rules: ShitheadRules, view: ShitheadState, seat: int, size: Size, room: Box) -> Area:
    """Face-up cards on face-down ones, which peep out at the right."""
    up, down = f"up{seat}", f"down{seat}"
    places = max(3, len(view[up]), len(view[down]))
    step = max(1, min(size.w + 2, (room.w - size.w - 1) // (places - 1)))
    wide = step * (places - 1) + size.w + 1
    box = Box(room.x + (room.w - wide) // 2, room.y, wide, room.h)
    mine = seat == PLAYER
    slots = [
        Slot(down, size.at(box.x + n * step, box.y), None, n, stop=False, look="dim")
        for n in range(max(len(view[down]), len(view[up])), places)
    ]
    slots += [
        Slot(down, size.at(box.x + n * step + 1, box.y), UNSEEN, n, mine and not view[up])
        for n in range(len(view[down]))
    ]
    slots += [
        Slot(up, size.at(box.x + n * step, box.y), card, n, mine, look=_look(rules, view, up, card))
        for n, card in enumerate(view[up])
    ]
    return Area(up, box, slots, "table" if mine else "")


def _middle(
    rules: ShitheadRules, view: ShitheadState, size: Size, width: int, y: int
) -> tuple[list[Area], list[Label]]:
    x, pile, row = (width - size.w) // 2, view["pile"], y + size.h // 2
    peep = 3 * 4
    deck = Slot("deck", size.at(x - peep - size.w - 2, y), view.top("deck"), text="deck", depth=len(view["deck"]))
    labels = [
        Label(deck.box.x - 6, row - 1, "Deck"),
        Label(deck.box.x - 11, row + 1, f"{len(view['burned']):>2} burned"),
    ]
    slots = [
        Slot("pile", size.at(x - 4 * back, y), pile[-1 - back], -back, stop=False)
        for back in range(min(3, len(pile) - 1), 0, -1)
    ]
    slots.append(Slot("pile", size.at(x, y), view.top("pile"), text="pile", depth=len(pile)))
    right = x + size.w + 3
    if view.swapping:
        if rules.is_viewer(view.turn):
            labels += [Label(right, row - 1, "Swap cards, then:", "text"), Label(right, row, "Ready", action="ready")]
    elif not view.outcome:
        labels += [Label(right, row - 1, "Next card:"), Label(right, row, need := rules.need(view), "accent")]
        if besides := _wild_besides(rules, view):
            labels.append(Label(right + len(need), row, f" (or {', '.join(map(str, besides))})"))
        if pile:
            name = RANK_NAMES[pile[-1].rank]
            labels.append(Label(right, row + 1, f"{count(rules.on_top(view), name, 'sixes' * (name == 'six'))} on top"))
    heap = Area("pile", Box(x - peep, y, peep + size.w, size.h), slots, "middle", "pile")
    return [lone(deck, "middle"), heap], labels


def _wild_besides(rules: ShitheadRules, view: ShitheadState) -> list[int]:
    """The ranks that fit although what is needed does not name them."""
    top = rules.in_force(view)
    if top is None:
        return []
    beyond = gt if top.rank == rules.reverse else lt
    return sorted(rank for rank in rules.wild if beyond(rank, strength(top)))


def _own_labels(rules: ShitheadRules, view: ShitheadState, table: Box) -> list[Label]:
    row = table.y + table.h // 2
    counts = f"{len(view[UP])} face up, {len(view[DOWN])} face down"
    hand = f"{rules.seat_name(PLAYER)}: {_holding(view, PLAYER, table.w + 22)}"
    return [Label(table.x - len(hand) - 3, row, hand, "text"), Label(table.right + 3, row, counts)]


def _hand(rules: ShitheadRules, view: ShitheadState, largest: Size, box: Box) -> Area:
    cards = sorted(view[HAND], key=lambda card: (strength(card), card.suit))
    for size in SIZES[SIZES.index(largest) :]:
        places = fan(cards, size, box.w)
        rows = places[-1][1] if places else 0
        if size.h + 2 * rows <= box.h:
            break
    if size.h + 2 * rows > box.h:
        # Nearly the whole pack: only strips fit.
        size, each = Size(4, 1), box.w // 4
        places = [(4 * (n % each), n // each) for n in range(len(cards))]
    left = box.x + (box.w - max((x for x, _ in places), default=0) - size.w) // 2 * (not rows)
    slots = [
        Slot(HAND, size.at(left + x, box.y + 2 * row), card, n, look=_look(rules, view, HAND, card))
        for n, (card, (x, row)) in enumerate(zip(cards, places, strict=True))
    ]
    return Area(HAND, box, slots, "hand")
