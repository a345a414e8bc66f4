"""The seats of the other players, or of all the players for a watcher."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from cardtui.engine import UNSEEN, Card, Pile
from cardtui.engine.cards import spell
from cardtui.engine.words import count, ordinal
from cardtui.games.layout import Layout, Played
from cardtui.games.machiavelli.explanations import by_suit
from cardtui.games.machiavelli.state import MachiavelliState, hand_of
from cardtui.games.machiavelli.styles import BARE_STRIPS, STRIP, Style, in_lines, slots_of
from cardtui.games.scene import SMALL, Area, Box, Label, Scene, Size, Slot, fitting, framed

ONE_ROW, TWO_ROWS = Size(0, 1), Size(0, 2)
"""The forms of a seat that has only words. Any other form is the size of the cards in a seat with a frame."""
_COUNT = len(" ▌12")
_FRAME = len("╭  ╮")
_USUAL_FRAME = 40


class _Seat(NamedTuple):
    hand: str
    cards: Pile
    opening: Pile
    """The cards that the seat's turn began with. Sizes go by these, so that they hold for the whole turn."""
    name: str
    to_move: bool
    about: str
    """The level and the tag."""
    out: str
    moves: Sequence[str]
    """Ways to tell the seat's latest turn, the longest first."""

    @property
    def is_open(self) -> bool:
        return bool(self.cards) and UNSEEN not in self.cards

    @property
    def counts(self) -> Sequence[str]:
        """Ways to tell how many cards are held, the longest first."""
        held = len(self.cards)
        bars = "▌" * held
        return (self.out, "out") if self.out else (f"{bars} {count(held, 'card')}", f"{bars} {held}", f"▌{held}")

    def name_at(self, x: int, y: int) -> Label:
        return Label(x, y, f"►{self.name}", "accent") if self.to_move else Label(x + 1, y, self.name, "text")


class Seats:
    """The seats across the table. Each has a frame and a fan of cards, or else only words."""

    def __init__(self, layout: Layout[MachiavelliState], view: MachiavelliState, seats: Sequence[int]) -> None:
        self._seats = [_seat(layout, view, seat) for seat in seats]
        self._name = 1 + max((cell_len(seat.name) for seat in self._seats), default=0)
        self._about = 1 + max((cell_len(seat.about) for seat in self._seats), default=0)
        self._any_open = any(seat.is_open for seat in self._seats)

    def rows(self, form: Size, width: int, height: int) -> int:
        """How many rows the seats take in this form, on a table of this size."""
        if not self._seats:
            return 0
        if self._frame_width(form, width):
            return form.h + 2
        if self._any_open:
            return sum(self._open_rows(width, height))
        if self._in_one_row(form, width):
            return 1
        return 2 * -(-len(self._seats) // self._abreast(width))

    def scene(self, form: Size, box: Box, height: int) -> Scene:
        if not self._seats:
            return Scene(())
        if self._frame_width(form, box.w):
            return self._in_frames(form, box)
        return self._open_hands(box, height) if self._any_open else self._in_words(form, box)

    # Seats with frames.

    def _frame_width(self, form: Size, width: int) -> int:
        """The width of each seat's frame, or 0 if the form has no frames or they do not fit."""
        fans = (Style(form, close=True).width(seat.opening) for seat in self._seats if seat.is_open)
        least = max(self._name + _COUNT, self._about - 1, form.w, *fans) + _FRAME
        share = (width - 1) // len(self._seats) - 1
        return min(share, max(least, _USUAL_FRAME)) if form.w and least <= share else 0

    def _in_frames(self, size: Size, box: Box) -> Scene:
        wide = self._frame_width(size, box.w)
        gap, odd = divmod(box.w - wide * len(self._seats), len(self._seats) + 1)
        areas, labels, anchors = [], list[Label](), {}
        for n, seat in enumerate(self._seats):
            frame = Box(box.x + odd // 2 + gap + n * (wide + gap), box.y, wide, box.h)
            inside = Box(frame.x + 2, frame.y + 1, wide - _FRAME, size.h)
            areas.append(Area(seat.hand, inside, _fanned(seat, size, inside)))
            anchors[seat.hand] = size.at(inside.x, inside.y)
            labels += *framed(frame), *_on_the_frame(seat, frame, self._name)
        return Scene(areas, labels, anchors=anchors)

    # Seats with only words.

    def _in_one_row(self, form: Size, width: int) -> bool:
        return form == ONE_ROW and self._name + self._about + _COUNT < width // len(self._seats)

    def _abreast(self, width: int) -> int:
        """How many seats of two rows lie side by side. If they take several lines, the lines are equally full."""
        lines = -(-len(self._seats) // (width // max(self._name + _COUNT, self._about)))
        return -(-len(self._seats) // lines)

    def _in_words(self, form: Size, box: Box) -> Scene:
        in_one_row = self._in_one_row(form, box.w)
        abreast = len(self._seats) if in_one_row else self._abreast(box.w)
        share = box.w // abreast
        labels, anchors = list[Label](), {}
        for n, seat in enumerate(self._seats):
            line, column = divmod(n, abreast)
            own = Box(box.x + column * share, box.y + 2 * line, share, 1 if in_one_row else 2)
            labels += _in_one_row(seat, own) if in_one_row else _in_two_rows(seat, own)
            anchors[seat.hand] = SMALL.at(own.x + 1, max(0, own.bottom - SMALL.h))
        return Scene((), labels, anchors=anchors)

    # Hands that are face up, as they are at the end and in the review.

    @property
    def _indent(self) -> int:
        return self._name + self._about + 1

    def _open_rows(self, width: int, height: int) -> list[int]:
        """The rows of each seat. Together they take at most a third of the table, and longer hands scroll."""
        most = max(1, height // 3 // len(self._seats))
        lines = (len(in_lines(seat.cards, width - self._indent - 1)) for seat in self._seats)
        return [max(1, min(most, number)) for number in lines]

    def _open_hands(self, box: Box, height: int) -> Scene:
        areas, labels, y = [], list[Label](), box.y
        for seat, rows in zip(self._seats, self._open_rows(box.w, height), strict=True):
            own = Box(box.x + self._indent, y, box.w - self._indent, rows)
            labels += seat.name_at(box.x, y), Label(box.x + self._name + 1, y, seat.about)
            if seat.cards:
                style = BARE_STRIPS._replace(close=False)
                slots = slots_of(seat.hand, seat.cards, style, Box(own.x, y, own.w - 1, STRIP.h))
                slots = [slot._replace(stop=False) for slot in slots]
                areas.append(Area(seat.hand, own, slots, scrolls=slots[-1].box.bottom > own.bottom))
            else:
                labels.append(Label(own.x + 1, y, seat.out))
            y += rows
        return Scene(areas, labels)


def _fanned(seat: _Seat, size: Size, box: Box) -> list[Slot]:
    """The seat's cards in the middle of the box. Of a face-down hand, only as many show as fit."""
    if seat.is_open:
        style = Style(size, close=True)
        slots = slots_of(seat.hand, seat.cards, style, box.moved((box.w - style.width(seat.opening)) // 2, 0))
        return [slot._replace(stop=False) for slot in slots]
    step = max(1, min(size.w // 2, (box.w - size.w) // max(1, len(seat.opening) - 1)))
    most = min(len(seat.opening), (box.w - size.w) // step + 1)
    x = box.x + (box.w - size.w - step * (most - 1)) // 2
    return [
        Slot(seat.hand, size.at(x + step * n, box.y), UNSEEN, n, stop=False) for n in range(min(most, len(seat.cards)))
    ]


def _on_the_frame(seat: _Seat, frame: Box, longest_name: int) -> Iterator[Label]:
    """The name and the number of cards are on the top edge, and the level and the latest turn on the bottom edge."""
    name = f" {'►' * seat.to_move}{seat.name} "
    about, held = seat.about and f" {seat.about} ", len(seat.cards)
    counts = (seat.out, "out") if seat.out else (count(held, "card"), str(held))
    yield Label(frame.x + 1, frame.y, name, "accent" if seat.to_move else "text")
    yield Label(frame.x + 1, frame.bottom - 1, about)
    for y, taken, ways in ((frame.y, longest_name + 2, counts), (frame.bottom - 1, cell_len(about), seat.moves)):
        if words := fitting(frame.w - _FRAME - taken, *ways, "").strip():
            yield Label(frame.right - 3 - cell_len(words), y, f" {words} ")


def _in_one_row(seat: _Seat, box: Box) -> Iterator[Label]:
    x = box.x + cell_len(seat.name) + 2
    about = seat.about and f"{seat.about} "
    ways = (f"{about}{held}{move and ', ' + move}" for move in (*seat.moves, "") for held in seat.counts)
    yield seat.name_at(box.x, box.y)
    yield Label(x, box.y, fitting(box.right - x - 1, *ways))


def _in_two_rows(seat: _Seat, box: Box) -> Iterator[Label]:
    x = box.x + cell_len(seat.name) + 2
    ways = (", ".join(filter(None, (seat.about, move))) for move in seat.moves)
    # The latest turn is left out rather than run into the next seat.
    ways_that_fit = (way for way in ways if cell_len(way) < box.w - 1)
    yield seat.name_at(box.x, box.y)
    yield Label(x, box.y, fitting(max(box.right - x - 1, _COUNT - 1), *seat.counts))
    yield Label(box.x + 1, box.y + 1, next(ways_that_fit, seat.about))


def _seat(layout: Layout[MachiavelliState], view: MachiavelliState, seat: int) -> _Seat:
    cards, to_move = by_suit(view[hand_of(seat)]), view.turn == seat and not view.outcome
    out = f"out, {ordinal(view.out.index(seat) + 1)}" if seat in view.out else ""
    moves: tuple[str, ...] = ()
    if not out and (laid := _last_laid(layout.past, seat)) is not None:
        moves = (f"laid {spell(laid)}", f"laid {len(laid)}") if laid else ("passed",)
    about = ", ".join(filter(None, (layout.levels.get(seat), layout.tags.get(seat))))
    opening = by_suit((*cards, *view.laid)) if to_move else cards
    return _Seat(hand_of(seat), cards, opening, layout.rules.seat_name(seat), to_move, about, out, moves)


def _last_laid(past: Sequence[Played], seat: int) -> Pile | None:
    """The cards that the seat laid in its latest turn, or None if `past` holds no turn of that seat."""
    own = [n for n, played in enumerate(past) if played.seat == seat]
    if not own:
        return None
    laid, n = Counter[Card](), own[-1]
    while n >= 0 and past[n].seat == seat:
        event = past[n].events[0]
        if event.source == hand_of(seat):
            laid.update(event.cards)
        elif event.target == hand_of(seat):
            laid.subtract(event.cards)
        n -= 1
    return by_suit(laid.elements())
