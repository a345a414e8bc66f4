"""One seat at Shithead's table: its frame and title, its table cards and its hand."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size

from cardtui.engine import PLAYER, UNSEEN, Card, Event
from cardtui.engine.cards import RANK_LABELS, spell
from cardtui.engine.words import ordinal
from cardtui.games.layout import Layout
from cardtui.games.scene import Area, Box, Label, Look, Size, Slot, centred, fitting, framed, strips
from cardtui.games.shithead import hand
from cardtui.games.shithead.plan import Seat
from cardtui.games.shithead.powers import mark_of
from cardtui.games.shithead.rules import ShitheadRules, by_strength
from cardtui.games.shithead.state import ShitheadState

_TO_MOVE = "● "


def title_width(layout: Layout[ShitheadState], seat: int) -> int:
    """The fewest columns that hold the seat's name, level and tag, even when it is to move."""
    return cell_len(" ".join((_TO_MOVE + layout.rules.seat_name(seat), *_level_and_tag(layout, seat))))


def _level_and_tag(layout: Layout[ShitheadState], seat: int) -> list[str]:
    return [word for word in (layout.levels.get(seat), layout.tags.get(seat)) if word]


class SeatDrawing:
    """The areas and labels of one seat."""

    def __init__(self, layout: Layout[ShitheadState], rules: ShitheadRules, view: ShitheadState, seat: int) -> None:
        self._layout, self._rules, self._view, self._seat = layout, rules, view, seat
        self._is_own = seat == PLAYER
        self._hand, self._up, self._down = (f"{place}{seat}" for place in ("hand", "up", "down"))

    def draw(self, place: Seat) -> Iterator[Area | Label]:
        yield from self._frame(place)
        yield self._table_cards(place.table_size, place.table)
        if place.hand_size:
            yield from self._hand_of_cards(place.hand_size, place)
        else:
            yield from self._hand_in_a_line(place.hand)

    def _frame(self, place: Seat) -> Iterator[Label]:
        """The border, with the seat's name, level and tag, whether it is to move, and its last move."""
        view, box, room = self._view, place.frame, place.frame.w - 4
        to_move = view.turn == self._seat and not view.outcome
        # The player's own frame is long, and to light it at every turn would cost a slow link too much.
        yield from framed(box, "accent" if to_move and not self._is_own else "place")
        name = (_TO_MOVE if to_move else "") + self._rules.seat_name(self._seat)
        words = _level_and_tag(self._layout, self._seat)
        if place.caption and words:
            caption = fitting(place.caption.w, " · ".join(words), " ".join(words), words[-1])
            yield centred(place.caption, place.caption.y, caption)
            words = []
        held = f" {self._holding()} " if place.hand_size else ""
        if held:
            yield Label(box.right - 2 - len(held), box.y, held, "text")
        title = _title(name, words, room - len(held) - bool(held))
        yield Label(box.x + 1, box.y, f" {title} ", "accent" if to_move else "text")
        if last := next((each for each in reversed(self._layout.past) if each.seat == self._seat), None):
            yield centred(box, box.bottom - 1, f" {_in_brief(last.events, room)} ", "text")

    def _holding(self) -> str:
        if self._seat in self._view.out:
            return f"out, {ordinal(self._view.out.index(self._seat) + 1)}"
        return f"{len(self._view[self._hand])} in hand"

    def _face(self, pile: str, box: Box, card: Card, n: int) -> Slot:
        """The slot of a face-up card. The player's cards that cannot be played now are dimmed."""
        view, rules = self._view, self._rules
        look: Look = ""
        if rules.is_viewer(self._seat) and not (view.swapping or view.outcome):
            look = "" if pile == rules.playing_from(view, PLAYER) and rules.fits(view, card) else "dim"
        # A card's key is its rank, so beside a strip's name it would read as part of the name.
        return Slot(pile, box, card, n, self._is_own, look=look, mark=mark_of(rules, card), key_at=None)

    def _table_cards(self, size: Size, room: Box) -> Area:
        """Lay the face-up cards on the face-down ones, which show at the right. Each keeps its place to the end."""
        view, up, down = self._view, self._up, self._down
        ups, downs = view.places_of(up), view.places_of(down)
        places = max(3, *(place + 1 for place in (0, *ups, *downs)))
        step = max(1, min(size.w + 2, (room.w - size.w - 1) // (places - 1)))
        wide = step * (places - 1) + size.w + 1
        box = Box(room.x + (room.w - wide + 1) // 2, room.y, wide, room.h)
        boxes = [size.at(box.x + place * step, box.y) for place in range(places)]
        slots = [Slot(down, boxes[n], None, n, False, look="dim") for n in range(places) if n not in (*ups, *downs)]
        tucked = []
        for place, card in zip(downs, view[down], strict=True):
            beneath = boxes[place].moved(1, 0) if place in ups else boxes[place]
            if card == UNSEEN:
                slots.append(Slot(down, beneath, card, place, self._is_own and not ups))
            elif place in ups:
                # Once a face-down card is revealed, its name lies across the foot of the card that covers it.
                foot = Box(beneath.right - 4, beneath.bottom - 1, 4, 1)
                tucked.append(Slot(down, foot, card, place, False, look="dim"))
            else:
                slots.append(Slot(down, beneath, card, place, False, look="dim"))
        slots += [self._face(up, boxes[place], card, place) for place, card in zip(ups, view[up], strict=True)]
        return Area(up, box, [*slots, *tucked], "table" if self._is_own else "")

    def _hand_of_cards(self, size: Size, place: Seat) -> Iterator[Area | Label]:
        pile, box, cards = self._hand, place.hand, self._view[self._hand]
        if box.x > place.table.x:
            yield from (Label(box.x - 1, y, "│", "place") for y in range(box.y, box.bottom))
        if UNSEEN in cards:
            slots = [Slot(pile, each, UNSEEN, n, False) for n, each in enumerate(hand.backs(len(cards), size, box))]
        else:
            in_order = by_strength(cards)
            boxes = hand.faces(in_order, size, box)
            slots = [self._face(pile, boxes[n], card, n) for n, card in enumerate(in_order)]
        yield Area(pile, box, slots, "hand" if self._is_own else "")
        if not cards and self._view.holds(self._seat) and not self._view.outcome:
            cards_left = "face-up" if self._view[self._up] else "face-down"
            yield centred(box, box.y + (box.h - 1) // 2, f"Playing the {cards_left} cards")

    def _hand_in_a_line(self, line: Box) -> Iterator[Area | Label]:
        cards = self._view[self._hand]
        if cards and UNSEEN not in cards:
            yield from self._names_in_a_line(by_strength(cards), line)
            return
        words = self._holding()
        backs = "▌" * min(len(cards), line.w - len(words) - 2)
        left = centred(line, line.y, f"{backs} {words}".strip()).x
        yield Label(left, line.y, backs, "back")
        yield Label(left + len(backs) + bool(backs), line.y, words, "text")

    def _names_in_a_line(self, cards: Sequence[Card], line: Box) -> Iterator[Area | Label]:
        """A hand that has been revealed. If not even the ranks fit, the highest cards are only counted."""
        shown, room = list(cards), line.w
        while sum(len(RANK_LABELS[card.rank]) for card in shown) >= room:
            shown.pop()
            room = line.w - len(f"+{len(cards) - len(shown)}")
        if room < line.w:
            yield Label(line.x + room, line.y, f"+{len(cards) - len(shown)}", "text")
        boxes = strips(shown, line.x, line.y, room)
        if boxes[0].w < len(str(shown[0])):
            # Hide the last card's suit too, or it would seem to be the suit of them all.
            boxes[-1] = boxes[-1]._replace(w=boxes[-1].w - 1)
        margin = (line.x + room - boxes[-1].right) // 2
        slots = [
            Slot(self._hand, boxes[n].moved(margin, 0), card, n, stop=False, look="bare")
            for n, card in enumerate(shown)
        ]
        yield Area(self._hand, line, slots)


def _title(name: str, words: Sequence[str], room: int) -> str:
    """The name and the words after it. The name is what gives way, since the seat's place also tells who it is."""
    for between in (" · ", " "):
        if cell_len(title := between.join((name, *words))) <= room:
            return title
    if not words:
        return fitting(room, name.replace(_TO_MOVE, _TO_MOVE.strip()))
    after = f"… {' '.join(words)}"
    return set_cell_size(name, room - cell_len(after)).rstrip() + after


def _in_brief(events: Sequence[Event], room: int) -> str:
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
