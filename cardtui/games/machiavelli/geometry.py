"""Machiavelli's table from the top: reserve and hand, the bench and the bands, then the opponents."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from cardtui.engine import PLAYER, UNSEEN, Card, Pile
from cardtui.engine.cards import spell
from cardtui.engine.words import count, ordinal
from cardtui.games.hand import HandOrder
from cardtui.games.layout import Layout, Played
from cardtui.games.machiavelli import bands
from cardtui.games.machiavelli.explanations import by_suit
from cardtui.games.machiavelli.state import RESERVE, MachiavelliState, hand_of
from cardtui.games.scene import (
    HUGE,
    LARGE,
    MEDIUM,
    SMALL,
    Area,
    Box,
    Label,
    Scene,
    Size,
    Slot,
    fan,
    fitting,
    lone,
    strips,
)

HAND = hand_of(PLAYER)
_NAME_COLUMN = 12


class Geometry:
    """Builds the scene for one view."""

    def __init__(self, layout: Layout[MachiavelliState], order: HandOrder, view: MachiavelliState) -> None:
        self._layout, self._rules, self._order, self._view = layout, layout.rules, order, view
        self._others = range(PLAYER + 1, 0 if self._rules.is_puzzle else self._rules.seats + 1)
        # The hand is sized for the cards that began the turn in hand, so the table below stays put as they are laid.
        self._whole_hand = view[HAND] + (view.laid if view.turn == PLAYER else ())

    def scene(self, width: int, height: int) -> Scene:
        view = self._view
        size, hand = self._hand(width, height)
        areas = [hand]
        if not self._rules.is_puzzle:
            areas.insert(0, lone(self._layout.top_slot(view, RESERVE, size, 1, hand.box.y), "reserve"))
        shown = [seat for seat in self._others if view[hand_of(seat)] and UNSEEN not in view[hand_of(seat)]]
        if shown and not view.outcome:
            # In the review each opponent keeps its line, so that the table above stays put.
            shown = list(self._others)
        foot = height - (len(shown) or min(1, len(self._others)))
        rule = hand.box.bottom
        table = Box(0, rule + 1, width, foot - rule - 1)
        melds, labels = bands.lay_out(view, table, size, len(self._whole_hand))
        labels += self._rule(hand.box.x, rule, width)
        if shown:
            hands, names = self._open_hands(shown, width, foot)
            return Scene([*areas, *melds, *hands], [*labels, *names], self._headline())
        names = list(self._closed_hands(width, foot))
        anchors = {
            hand_of(seat): SMALL.at(name.x + 6, foot - 2) for seat, name in zip(self._others, names, strict=True)
        }
        return Scene([*areas, *melds], [*labels, *names], self._headline(), anchors)

    def _headline(self) -> str:
        view = self._view
        if view.outcome:
            return ""
        return (
            f"your turn · {len(view.laid)} laid"
            if self._rules.is_viewer(view.turn)
            else self._layout.text.whose_turn(view)
        )

    def _rule(self, hand_x: int, y: int, width: int) -> Iterator[Label]:
        view, rules = self._view, self._rules
        whose = "Your" if rules.is_viewer(PLAYER) else f"{rules.seat_name(PLAYER)}'s"
        tag = f" · {self._layout.tags[PLAYER]}" if PLAYER in self._layout.tags else ""
        reserve = "" if rules.is_puzzle else f"{'Reserve ':─<{hand_x + 1}} "
        held = "" if rules.is_viewer(PLAYER) else f", {count(len(view[HAND]), 'card')}"
        words = f"{reserve}▲ {whose} hand{held}{tag} "
        yield Label(1, y, words + "─" * (width - 2 - cell_len(words)))
        if rules.is_viewer(view.turn) and not view.outcome:
            yield Label(width - 29, y, "Undo turn", "place" if view.opening is None else "muted", "undo-turn")
            yield Label(width - 14, y, "End turn", action="end")

    def _hand(self, width: int, height: int) -> tuple[Size, Area]:
        view, order = self._view, self._order
        order.forget_all_but(self._whole_hand)
        melds = len(view.melds if view.opening is None else view.opening)
        # A table that fills up takes rows from the hand.
        room = height - (8 if melds > 10 else 4 if melds > 2 else 0)
        for size in (*(size for size, least in ((HUGE, 44), (LARGE, 30), (MEDIUM, 19)) if room >= least), SMALL):
            left = 1 if self._rules.is_puzzle else size.w + 3
            rows = max((row for _, row in fan(order.arranged(self._whole_hand), size, width - left - 1)), default=0)
            if not rows:
                break
        box = Box(left, int(height > 30), width - left - 1, size.h + 2 * min(rows, (height - 14) // 2))
        cards, drawn = order.arranged(view[HAND]), view.draws.get(PLAYER)
        fresh = max((n for n, card in enumerate(cards) if card == drawn), default=None)
        slots = [
            Slot(HAND, size.at(box.x + x, box.y + 2 * row), card, n, look="fresh" if n == fresh else "")
            for n, (card, (x, row)) in enumerate(zip(cards, fan(cards, size, box.w), strict=True))
        ]
        empty = [Slot(HAND, size.at(box.x, box.y), text="hand")]
        return size, Area(HAND, box, slots or empty, "hand", HAND, scrolls=True)

    # The opponents.

    def _name(self, seat: int, x: int, y: int, rest: str = "") -> Label:
        to_move = self._view.turn == seat and not self._view.outcome
        text = f"{'►' if to_move else ' '}{self._rules.seat_name(seat)} {rest}"
        return Label(x, y, text.rstrip(), "accent" if to_move else "text")

    def _closed_hands(self, width: int, y: int) -> Iterator[Label]:
        for seat in self._others:
            share = width // len(self._others)
            # Three cells go to the turn's mark, the space after the name, and a gap before the next seat.
            room = share - cell_len(self._rules.seat_name(seat)) - 3
            yield self._name(seat, (self._rules.seats - seat) * share, y, self._standing(seat, room))

    def _standing(self, seat: int, room: int) -> str:
        view, tag = self._view, self._layout.tags.get(seat, "")
        if seat in view.out:
            out = f"out, {ordinal(view.out.index(seat) + 1)}"
            return fitting(room, f"{out} · {tag}" if tag else out, out, "out")
        held, laid = len(view[hand_of(seat)]), _last_laid(self._layout.past, seat)
        if laid is None:
            moves = [""]
        elif laid:
            moves = [f", laid {spell(laid)}", f", laid {len(laid)}"]
        else:
            moves = [", passed"]
        hands = (f"{'▌' * held} {count(held, 'card')}", f"{'▌' * held} {held}", count(held, "card"), f"▌{held}")
        ways = [f"{hand}{move}" for move in (*moves, "") for hand in hands]
        return fitting(room, *(f"{way} · {tag}" for way in ways if tag), *ways)

    def _open_hands(self, seats: Sequence[int], width: int, top: int) -> tuple[list[Area], list[Label]]:
        """A line of face-up cards for each opponent, as shown at the end and in the review."""
        areas, labels = [], []
        for y, seat in enumerate(seats, top):
            pile, cards = hand_of(seat), by_suit(self._view[hand_of(seat)])
            box = Box(_NAME_COLUMN + 1, y, width - _NAME_COLUMN - 2, 1)
            boxes = strips(cards, box.x, y, box.w)
            slots = [Slot(pile, boxes[n], card, n, stop=False) for n, card in enumerate(cards)]
            areas.append(Area(pile, box, slots))
            labels.append(self._name(seat, 0, y, "" if cards else self._standing(seat, box.w)))
        return areas, labels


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
