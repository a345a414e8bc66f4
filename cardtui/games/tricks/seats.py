"""One of the four seats: its frame, its name and figures, and its cards."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from cardtui.engine import UNSEEN, Card, Pile, Suit
from cardtui.engine.cards import RANK_LABELS
from cardtui.games.scene import LARGE, Area, Box, Ink, Label, Size, Slot, centred, fitting, framed, overlap
from cardtui.games.tricks.plan import picture_step
from cardtui.games.tricks.rules import HAND_SIZE
from cardtui.games.tricks.state import SUIT_ORDER, of_suit

_BACKS_STEP = 3


class SeatWords(NamedTuple):
    name: str
    about: Sequence[str]
    """The seat's level, and a tag such as `away`."""
    figures: Sequence[str]
    """Two short lines at most, such as the points."""
    to_move: bool

    @property
    def title(self) -> str:
        return f"● {self.name}" if self.to_move else self.name

    @property
    def ink(self) -> Ink:
        return "accent" if self.to_move else "text"


@lru_cache(maxsize=128)
def fanned(cards: Pile, size: Size, room: Box) -> tuple[Box, ...]:
    """Boxes for sorted cards, in a centred fan that spreads as far as it can. The suits stand apart if they can."""
    if UNSEEN in cards:
        # Backs keep their places, so that a slow link is sent only the one that has gone.
        steps = [max(1, min(_BACKS_STEP, (room.w - size.w) // HAND_SIZE))] * (HAND_SIZE - 1)
    else:
        choices = list(product((size.w + 1, 0), range(size.w + 1, 0, -1)))
        if size >= LARGE:
            # The pictures matter more than the gaps between the suits.
            choices.sort(key=lambda choice: -min(choice[1], picture_step(size)))
        ways = (_steps(cards, size, step, gap) for gap, step in choices)
        steps = next((each for each in ways if sum(each) + size.w <= room.w), _steps(cards, size, 0, 0))
    left = room.x + (room.w - sum(steps) - size.w) // 2
    return tuple(size.at(x, room.y) for x in accumulate(steps, initial=left))[: len(cards)]


def in_their_suits_places(cards: Pile, whole_hand: Pile, size: Size, room: Box) -> tuple[Box, ...]:
    """Each suit stays where it lay in the whole hand. That helps the eye, and a move redraws only one suit."""
    places, boxes = dict(zip(whole_hand, fanned(whole_hand, size, room), strict=True)), list[Box]()
    for suit in SUIT_ORDER:
        if held := of_suit(cards, suit):
            first, last = (places[of_suit(whole_hand, suit)[end]] for end in (0, -1))
            boxes += fanned(held, size, first._replace(w=last.right - first.x))
    return tuple(boxes)


def _steps(cards: Sequence[Card], size: Size, step: int, between_suits: int) -> list[int]:
    if step == size.w:
        # Cards that only touch would look like one long card.
        step -= 1
    return [max(step, overlap(a, size), between_suits * (a.suit != b.suit)) for a, b in pairwise(cards)]


def inside(frame: Box) -> Box:
    return Box(frame.x + 1, frame.y + 1, frame.w - 2, frame.h - 2)


def own_frame(words: SeatWords, frame: Box) -> Iterator[Label]:
    # The frame is long, and to light it at every turn would cost a slow link too much.
    yield from framed(frame)
    figures = f" {'  '.join(words.figures)} "
    room = frame.w - len(figures) - 7
    yield Label(frame.x + 1, frame.y, f" {fitting(room, _with_about(words), words.title).rstrip()} ", words.ink)
    yield Label(frame.right - 2 - len(figures), frame.y, figures, "text")


def _with_about(words: SeatWords) -> str:
    return " · ".join((words.title, *words.about))


def other_seat(words: SeatWords, pile: str, cards: Pile, frame: Box, size: Size | None) -> Iterator[Area | Label]:
    """The cards lie above the figures. Where there is no room for real cards, they are bars or names."""
    yield from framed(frame, "accent" if words.to_move else "place")
    room = inside(frame)
    title = fitting(room.w - 2, _with_about(words), words.title).rstrip()
    yield Label(room.x, frame.y, f" {title} ", words.ink)
    left_over = [] if title == _with_about(words) else [" · ".join(words.about), *words.about[-1:]]
    boxes = fanned(cards, size, room) if size else ()
    if size and all(box.x >= room.x for box in boxes):
        slots = [Slot(pile, boxes[n], card, n, stop=False) for n, card in enumerate(cards)]
        yield from [Area(pile, room._replace(h=size.h), slots)] if slots else []
        used = size.h
    else:
        lines = _bars(cards, room) if UNSEEN in cards else _names(cards, room)
        yield from lines
        used = len(lines)
    in_one_line = "  ".join(words.figures), *words.figures[:1]
    if used < room.h:
        figures = words.figures if room.h - used >= len(words.figures) else [fitting(room.w, *in_one_line)]
        yield from (centred(room, y, line, "text") for y, line in enumerate(figures, room.bottom - len(figures)))
    else:
        left_over = list(in_one_line)
    if foot := fitting(room.w - 2, *left_over, "").strip():
        yield centred(frame, frame.bottom - 1, f" {foot} ", "muted" if used < room.h else "text")


def _bars(cards: Pile, room: Box) -> list[Label]:
    all_bars = centred(room, room.y, "▌" * min(HAND_SIZE, room.w), "back")
    return [all_bars._replace(text=all_bars.text[: len(cards)])]


def _names(cards: Pile, room: Box) -> list[Label]:
    """A line for each suit, or all on one line. With less room the ranks touch, and then they are only counted."""
    suits = [_suit_in_words(suit, held) for suit in SUIT_ORDER if (held := of_suit(cards, suit))]
    if room.h < len(suits):
        lines = [fitting(room.w, *map(" ".join, zip(*suits, strict=True)))]
    else:
        lines = [fitting(room.w, *ways) for ways in suits]
    x = room.x + (room.w - max(map(len, lines), default=0)) // 2
    return [Label(x, y, line, "text") for y, line in enumerate(lines, room.y)]


def _suit_in_words(suit: Suit, cards: Pile) -> tuple[str, str, str]:
    spaced = " ".join((suit.symbol, *(RANK_LABELS[card.rank] for card in cards)))
    return spaced, suit.symbol + "".join(card.code[0] for card in cards), f"{suit.symbol}×{len(cards)}"
