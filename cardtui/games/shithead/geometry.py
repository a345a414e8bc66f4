"""Where Shithead's cards lie: the opponents' panels along the top, deck and pile in the middle, the player's below."""

from collections.abc import Iterator, Sequence
from operator import gt, lt
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len

from cardtui.engine import ACE, KING, PLAYER, UNSEEN, Card, Event, Suit
from cardtui.engine.cards import RANK_LABELS, RANK_NAMES, spell
from cardtui.engine.words import count, ordinal
from cardtui.games.layout import Layout
from cardtui.games.scene import (
    HUGE,
    LARGE,
    MEDIUM,
    SIZES,
    SMALL,
    Area,
    Box,
    Ink,
    Label,
    Look,
    Scene,
    Size,
    Slot,
    centred,
    fan,
    fitting,
    framed,
    lone,
    strips,
)
from cardtui.games.shithead.powers import powers
from cardtui.games.shithead.rules import ShitheadRules, by_strength, strength
from cardtui.games.shithead.state import ShitheadState

HAND, UP, DOWN = (f"{place}{PLAYER}" for place in ("hand", "up", "down"))
_WIDE = 112
"""From this width on, the burned cards and the log have a column of their own."""
_SHOWN_BENEATH = 3
"""How many cards show beneath the top of the pile."""


class _Sizes(NamedTuple):
    theirs: Size
    middle: Size
    table: Size
    hand: Size
    stacked: bool = True
    """Whether the player's table cards lie above the hand, instead of beside it."""

    @property
    def own(self) -> int:
        return 2 + self.hand.h + self.stacked * (self.table.h + 1)

    @property
    def height(self) -> int:
        """The rows that the whole table needs. An opponent's panel adds a border and a row for the hand."""
        return self.theirs.h + 3 + self.middle.h + self.own


_CHOICES = (
    _Sizes(HUGE, HUGE, HUGE, HUGE),
    _Sizes(LARGE, HUGE, HUGE, HUGE),
    _Sizes(LARGE, HUGE, LARGE, HUGE),
    _Sizes(LARGE, LARGE, LARGE, LARGE),
    _Sizes(MEDIUM, LARGE, LARGE, LARGE),
    _Sizes(MEDIUM, LARGE, MEDIUM, LARGE),
    _Sizes(SMALL, LARGE, LARGE, LARGE),
    _Sizes(SMALL, LARGE, MEDIUM, LARGE),
    _Sizes(SMALL, MEDIUM, MEDIUM, MEDIUM),
    _Sizes(SMALL, MEDIUM, MEDIUM, MEDIUM, stacked=False),
)


class Geometry:
    """Builds the scene for one view."""

    def __init__(self, layout: Layout[ShitheadState], rules: ShitheadRules, view: ShitheadState) -> None:
        self._layout, self._rules, self._view, self._powers = layout, rules, view, powers(rules)
        self._areas: list[Area] = []
        self._labels: list[Label] = []
        self._anchors: dict[str, Box] = {}

    def scene(self, width: int, height: int) -> Scene:
        if width >= _WIDE:
            side = min(44, max(31, width // 4))
            width -= side
            self._burned_and_log(Box(width, 0, side - 1, height))
        share = width // (self._rules.seats - 1)
        roomy = (
            s for s in _CHOICES if s.height <= height and 3 * s.theirs.w + 5 <= share and 9 * s.middle.w <= width + 8
        )
        sizes = next(roomy, _CHOICES[-1])
        gap = min(3, (height - sizes.height) // 2)
        # Play goes counter-clockwise, so the next seat is on the player's right.
        for n, seat in enumerate(range(self._rules.seats, PLAYER, -1)):
            wide = min(share, max(3 * sizes.theirs.w + 13, 44))
            self._opponent(seat, sizes.theirs, Box(n * share + (share - wide) // 2, 0, wide, sizes.theirs.h + 3))
        top = sizes.theirs.h + 3
        bottom = height - sizes.own
        if len(self._view[HAND]) > (width - 3 * sizes.table.w * (not sizes.stacked)) // 4:
            # A large hand needs the felt that lies around the middle.
            bottom, gap = top + sizes.middle.h, 0
        self._middle(sizes.middle, width, max(top + gap, (top + bottom - sizes.middle.h) // 2))
        self._own(sizes, Box(0, bottom, width, height - bottom))
        headline = "" if self._view.outcome else self._layout.text.whose_turn(self._view)
        return Scene(self._areas, self._labels, headline, self._anchors)

    # The seats.

    def _panel(self, seat: int, box: Box) -> None:
        """Draw a seat's border, with its name, whether it is to move, and its last move."""
        view, room = self._view, box.w - 4
        to_move = view.turn == seat and not view.outcome
        ink: Ink = "accent" if to_move else "text"
        name, tag = f"{'● ' * to_move}{self._rules.seat_name(seat)}", self._layout.tags.get(seat, "")
        words = [word for word in (name, self._layout.levels.get(seat), tag) if word]
        title = fitting(room, " · ".join(words), " ".join(words), f"{name} {tag}".strip(), name)
        # The player's own frame is long, and to light it at every turn would cost a slow link too much.
        frame = framed(box, "accent" if to_move and seat != PLAYER else "place")
        self._labels += [*frame, Label(box.x + 1, box.y, f" {title} ", ink)]
        if last := next((each for each in reversed(self._layout.past) if each.seat == seat), None):
            self._labels.append(centred(box, box.bottom - 1, f" {in_brief(last.events, room)} ", "text"))

    def _opponent(self, seat: int, size: Size, box: Box) -> None:
        self._panel(seat, box)
        self._table_cards(seat, size, Box(box.x + 1, box.y + 1, box.w - 2, size.h))
        pile, row = f"hand{seat}", Box(box.x + 1, box.bottom - 2, box.w - 2, 1)
        cards = by_strength(self._view[pile])
        self._anchors[pile] = size.at(box.x + (box.w - size.w) // 2, box.y + 1)
        if cards and UNSEEN not in cards:
            boxes = strips(cards, row.x, row.y, row.w)
            if boxes[0].w < len(str(cards[0])):
                # Hide the last card's suit too, or it would seem to be the suit of them all.
                boxes[-1] = boxes[-1]._replace(w=boxes[-1].w - 1)
            margin = (row.right - boxes[-1].right) // 2
            slots = [
                Slot(pile, boxes[n].moved(margin, 0), card, n, stop=False, look="shaded" if n % 2 else "")
                for n, card in enumerate(cards)
            ]
            self._areas.append(Area(pile, row, slots))
        else:
            words = self._holding(seat)
            backs = "▌" * min(len(cards), row.w - len(words) - 3)
            whole = centred(row, row.y, f"{backs} {words}".strip(), "text")
            self._labels += whole, Label(whole.x, row.y, backs, "back")

    def _holding(self, seat: int) -> str:
        view, held = self._view, len(self._view[f"hand{seat}"])
        if seat in view.out:
            return f"out, {ordinal(view.out.index(seat) + 1)}"
        return f"{held} in hand"

    def _own(self, sizes: _Sizes, box: Box) -> None:
        self._panel(PLAYER, box)
        held = f" {self._holding(PLAYER)} "
        self._labels.append(Label(box.right - 2 - len(held), box.y, held, "text"))
        inside = Box(box.x + 1, box.y + 1, box.w - 2, box.h - 2)
        if sizes.stacked:
            table = inside._replace(h=sizes.table.h)
            hand = Box(inside.x, table.bottom + 1, inside.w, inside.h - table.h - 1)
        else:
            table = Box(inside.x + 1, inside.y, 3 * sizes.table.w + 6, sizes.table.h)
            hand = Box(table.right + 1, inside.y, inside.right - table.right - 1, inside.h)
            self._labels += [Label(table.right, y, "│", "place") for y in range(inside.y, inside.bottom)]
        self._table_cards(PLAYER, sizes.table, table)
        self._hand(sizes.hand, hand)

    def _face(self, pile: str, box: Box, card: Card, n: int, stop: bool) -> Slot:
        """The slot of a face-up card. The player's cards that cannot be played now are dimmed."""
        view, rules, power = self._view, self._rules, self._powers.get(card.rank)
        look: Look = ""
        if pile in (HAND, UP) and not (view.swapping or view.outcome):
            look = "" if pile == rules.playing_from(view, PLAYER) and rules.fits(view, card) else "dim"
        return Slot(pile, box, card, n, stop, look=look, mark=power.mark if power else "")

    def _table_cards(self, seat: int, size: Size, room: Box) -> None:
        """Lay the face-up cards on the face-down ones, which show at the right. Each keeps its place to the end."""
        view, up, down, mine = self._view, f"up{seat}", f"down{seat}", seat == PLAYER
        ups, downs = view.places_of(up), view.places_of(down)
        places = max(3, *(place + 1 for place in (0, *ups, *downs)))
        step = max(1, min(size.w + 2, (room.w - size.w - 1) // (places - 1)))
        wide = step * (places - 1) + size.w + 1
        box = Box(room.x + (room.w - wide) // 2, room.y, wide, room.h)
        boxes = [size.at(box.x + place * step, box.y) for place in range(places)]
        slots = [Slot(down, boxes[n], None, n, False, look="dim") for n in range(places) if n not in (*ups, *downs)]
        tucked = []
        for place, card in zip(downs, view[down], strict=True):
            beneath = boxes[place].moved(1, 0) if place in ups else boxes[place]
            if card == UNSEEN:
                slots.append(Slot(down, beneath, card, place, mine and not ups))
            elif place in ups:
                # Once a face-down card is revealed, its name lies across the foot of the card that covers it.
                tucked.append(
                    Slot(down, Box(beneath.right - 4, beneath.bottom - 1, 4, 1), card, place, False, look="dim")
                )
            else:
                slots.append(Slot(down, beneath, card, place, False, look="dim"))
        slots += [self._face(up, boxes[place], card, place, mine) for place, card in zip(ups, view[up], strict=True)]
        self._areas.append(Area(up, box, [*slots, *tucked], "table" if mine else ""))

    def _hand(self, largest: Size, box: Box) -> None:
        cards = by_strength(self._view[HAND])
        # Only small cards have their keys at the top, and so can lie in rows that overlap.
        ways = [*((size, size.h) for size in SIZES[SIZES.index(largest) : -1]), (SMALL, 2)]
        for size, pitch in ways:
            places = fan(cards, size, box.w)
            rows = places[-1][1] if places else 0
            if size.h + pitch * rows <= box.h:
                left = box.x + (box.w - max((x for x, _ in places), default=0) - size.w) // 2 * (not rows)
                boxes = [size.at(left + x, box.y + pitch * row) for x, row in places]
                break
        else:
            # The hand holds nearly the whole pack, so only strips fit.
            each = box.w // 4
            pitch = 2 if 2 * ((len(cards) - 1) // each) < box.h else 1
            boxes = [Box(box.x + 4 * (n % each), box.y + pitch * (n // each), 4, 1) for n in range(len(cards))]
        slots = [self._face(HAND, boxes[n], card, n, True) for n, card in enumerate(cards)]
        self._areas.append(Area(HAND, box, slots, "hand"))

    # The middle.

    def _middle(self, size: Size, width: int, y: int) -> None:
        view, pile, row = self._view, self._view["pile"], y + size.h // 2
        x = (width - size.w) // 2 + 6
        deck = Slot(
            "deck",
            size.at(x - 4 * _SHOWN_BENEATH - size.w - 2, y),
            view.top("deck"),
            text="deck",
            depth=len(view["deck"]),
        )
        beneath = range(min(_SHOWN_BENEATH, len(pile) - 1), 0, -1)
        slots = [self._face("pile", size.at(x - 4 * back, y), pile[-1 - back], -back, False) for back in beneath]
        top = self._face("pile", size.at(x, y), pile[-1], 0, True) if pile else Slot("pile", size.at(x, y), text="pile")
        heap = Box(x - 4 * _SHOWN_BENEATH, y, 4 * _SHOWN_BENEATH + size.w, size.h)
        self._areas += (
            lone(deck, "middle"),
            Area("pile", heap, [*slots, top._replace(depth=len(pile))], "middle", "pile"),
        )
        for line, (rank, power) in enumerate(self._powers.items(), row - len(self._powers) // 2):
            self._labels.append(
                Label(max(1, deck.box.x - 19), line, f"{power.mark} {RANK_LABELS[rank]:>2} {power.word}")
            )
        self._labels += self._needs(top.box.right + 2, row)

    def _needs(self, x: int, row: int) -> Iterator[Label]:
        view, rules = self._view, self._rules
        if view.swapping:
            if rules.is_viewer(view.turn):
                yield from (Label(x, row - 1, "Swap cards, then:", "text"), Label(x, row, "Ready", action="ready"))
            return
        yield Label(x, row + 2, f"{len(view['burned'])} burned")
        if view.outcome:
            return
        yield from (Label(x, row - 2, "Next card:"), Label(x, row - 1, need := rules.need(view), "accent"))
        if besides := _wild_besides(rules, view):
            yield Label(x + len(need), row - 1, f" (or {', '.join(map(str, besides))})")
        if top := view.top("pile"):
            yield Label(x, row, f"{_so_many(rules.on_top(view), top)} on top")
        if (in_force := rules.in_force(view)) and in_force != top and (run := rules.in_force_run(view)):
            yield Label(x, row + 1, f"{_so_many(run, in_force)} beneath")

    # The side of a wide window.

    def _burned_and_log(self, box: Box) -> None:
        burned = self._view["burned"]
        grid, log = box._replace(h=len(Suit) + 3), Box(box.x, box.y + len(Suit) + 3, box.w, box.h - len(Suit) - 3)
        self._labels += [*framed(grid), Label(grid.x + 1, grid.y, f" Burned: {len(burned)} ", "text")]
        step = (box.w - 4) // KING
        left = box.x + (box.w - step * KING) // 2
        for n, rank in enumerate((*range(2, KING + 1), ACE)):
            # With one column for each, the ten would touch the nine.
            name = "T" if rank == 10 and step < 3 else RANK_LABELS[rank]
            self._labels.append(Label(left + n * step + 2 - len(name), grid.y + 1, name))
            for y, suit in enumerate(Suit, grid.y + 2):
                gone = Card(rank, suit) in burned
                self._labels.append(
                    Label(left + n * step + 1, y, suit.symbol if gone else "·", "text" if gone else "place")
                )
        self._labels += [*framed(log), Label(log.x + 1, log.y, " Moves ", "text")]
        lines: list[tuple[str, Ink]] = []
        for played in self._layout.past[-log.h :]:
            told = " ".join(event.text for event in played.events if event.text)
            ink: Ink = "text" if self._rules.is_viewer(played.seat) else "muted"
            # A name's wide letters take more room than `wrap` counts.
            room = log.w - 4 - min(log.w // 3, cell_len(told) - len(told))
            lines += [(line, ink) for line in wrap(told, room, subsequent_indent=" ")]
        self._labels += [Label(log.x + 2, y, *line) for y, line in enumerate(lines[2 - log.h :], log.y + 1)]


def _so_many(number: int, card: Card) -> str:
    name = RANK_NAMES[card.rank]
    return count(number, name, "sixes" if name == "six" else "")


def _wild_besides(rules: ShitheadRules, view: ShitheadState) -> list[int]:
    """The wild ranks that fit, although the words of `ShitheadRules.need` do not cover them."""
    top = rules.in_force(view)
    if top is None:
        return []
    beyond = gt if top.rank == rules.reverse else lt
    return sorted(rank for rank in rules.wild if beyond(rank, strength(top)) and rules.goes_on(rank, strength(top)))


def in_brief(events: Sequence[Event], room: int) -> str:
    first = events[0]
    if first.kind == "news":
        return "ready"
    if first.source == "pile":
        return fitting(room, f"took the pile of {len(first.cards)}", f"took {len(first.cards)}")
    if first.target != "pile":
        return fitting(room, f"put {first.cards[0]} face up", "swapped")
    then = ""
    for event in events[1:]:
        if event.source == "pile":
            then = ", burned" if event.kind == "burn" else f", took {len(event.cards)}"
    verb = "played"
    if first.kind == "reveal":
        verb = "gambled" if first.source == "deck" else "turned up"
    cards, counted = spell(first.cards), f"{len(first.cards)}×{RANK_LABELS[first.cards[0].rank]}"
    return fitting(room, f"{verb} {cards}{then}", f"{cards}{then}", f"{counted}{then}")
