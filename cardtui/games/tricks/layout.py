"""A game of tricks on the table: four seats round the trick, with the last trick in a corner."""

from collections.abc import Iterator, Sequence

from cardtui.engine import PLAYER, UNSEEN, Pile, Refusal
from cardtui.games.gestures import Held, NextKey, Redrawn, Reply
from cardtui.games.layout import Command, Layout
from cardtui.games.scene import SMALL, Area, Box, Label, Look, Scene, Slot, fitting
from cardtui.games.tricks.gestures import HAND, TrickGestures
from cardtui.games.tricks.plan import EAST, NORTH, SOUTH, WEST, Plan, plan
from cardtui.games.tricks.rules import T, TrickRules
from cardtui.games.tricks.seats import SeatWords, fanned, in_their_suits_places, inside, other_seat, own_frame
from cardtui.games.tricks.state import SEATS, TRICK, Trick, in_order, of_suit
from cardtui.games.tricks.text import TrickText

LAST_TRICK = Command("last-trick", "last trick")
_SMALL_CROSS = {NORTH: (5, 0), WEST: (1, 1), EAST: (9, 1), SOUTH: (5, 2)}
"""Where each seat's card lies in the corner that shows the last trick."""
_CROSS_WIDTH, _NAME_WIDTH = 13, 4


class TrickLayout(Layout[T]):
    rules: TrickRules[T]
    gestures: TrickGestures[T]
    text: TrickText[T]
    home = HAND
    fits_small_windows = shows_totals = True

    # What a game supplies.

    def figures(self, view: T, seat: int) -> Sequence[str]:
        """One or two short lines on how the seat stands."""
        return ()

    def notes(self, view: T) -> Sequence[Sequence[str]]:
        """Up to three lines for the top right corner. Each is given in several lengths, the longest first."""
        return ()

    def cards_shown(self, view: T, seat: int) -> Pile:
        return in_order(view.hand(seat))

    def own_slot(self, view: T, slot: Slot) -> Slot:
        """The cards that cannot be played are grey.

        The suits that cannot follow another's lead stay grey for the whole trick, so that the hand does not flicker.
        """
        if view.outcome or not slot.card or slot.card == UNSEEN:
            return slot
        if view.turn == PLAYER:
            is_grey = bool(self.gestures.may_choose(view, slot))
        else:
            trick = self._trick_shown(view)
            own = (*view[HAND], *(card for seat, card in trick.plays() if seat == PLAYER))
            must_follow = trick.cards and trick.leader != PLAYER and of_suit(own, trick.suit)
            is_grey = bool(must_follow) and slot.card.suit != trick.suit
        return slot._replace(look="dim") if is_grey else slot

    def _trick_shown(self, view: T) -> Trick:
        return view.tricks[-1] if self.rules.needs_reading(view) else view.trick

    def middle(self, view: T, places: Plan) -> Iterator[Area | Label]:
        """The trick. A full one stays until the next card is led, with only its highest card bright."""
        trick, slots = self._trick_shown(view), []
        cards = dict(trick.plays())
        for seat in SEATS:
            look: Look = "shaded" if not trick.seats_to_come and seat != trick.taker else ""
            slots.append(Slot(TRICK, places.place_in_trick(seat), cards.get(seat), seat - 1, stop=False, look=look))
        yield Area(TRICK, places.middle, slots, pile=TRICK)

    # The scene.

    def scene(self, view: T, width: int, height: int) -> Scene:
        places = plan(width, height)
        parts = [*self.middle(view, places), *self._own_seat(view, places)]
        anchors = {}
        for seat in SEATS[1:]:
            pile, frame = f"hand{seat}", places.frames[seat]
            parts += other_seat(self._words(view, seat), pile, self.cards_shown(view, seat), frame, places.backs_size)
            size = places.trick_size
            anchors[pile] = size.at(frame.x + (frame.w - size.w) // 2, frame.y)
        left, right = places.corners
        parts += self._last_trick(view, left)
        for y, ways in enumerate(self.notes(view), right.y):
            text = fitting(right.w - 2, *ways)
            parts.append(Label(right.right - 1 - len(text), y, text))
        areas = [part for part in parts if isinstance(part, Area)]
        labels = [part for part in parts if isinstance(part, Label)]
        return Scene(areas, labels, "" if view.outcome else self.text.whose_turn(view), anchors)

    def _words(self, view: T, seat: int) -> SeatWords:
        about = [word for word in (self.levels.get(seat), self.tags.get(seat)) if word]
        # The computer chooses when its turn comes, and so holds nobody up until then.
        is_choosing = seat in self.rules.seats_choosing_at_once(view) and seat not in self.levels
        to_move = not view.outcome and (seat == view.turn or is_choosing)
        return SeatWords(self.rules.seat_name(seat), about, self.figures(view, seat), to_move)

    def _own_seat(self, view: T, places: Plan) -> Iterator[Area | Label]:
        yield from own_frame(self._words(view, PLAYER), places.frames[SOUTH])
        room, size, cards = inside(places.frames[SOUTH]), places.hand_size, self.cards_shown(view, PLAYER)
        boxes = fanned(cards, size, room)
        if view[HAND] and UNSEEN not in cards:
            whole_hand = in_order((*cards, *(card for seat, card in view.plays if seat == PLAYER)))
            boxes = in_their_suits_places(cards, whole_hand, size, room)
        elif boxes and boxes[0].x < room.x:
            # At the end, a game may show more cards here than a hand has.
            boxes = fanned(cards, size._replace(w=SMALL.w), room)
        slots = [self.own_slot(view, Slot(HAND, boxes[n], card, n)) for n, card in enumerate(cards)]
        # The cursor needs a place to rest even when the hand is empty.
        empty = Slot(HAND, size.at(room.x + (room.w - size.w) // 2, room.y), look="dim")
        yield Area(HAND, room, slots or [empty])

    def _last_trick(self, view: T, corner: Box) -> Iterator[Area | Label]:
        has_title = corner.w >= _CROSS_WIDTH + len(" trick ")
        left = corner.x + (corner.w > _CROSS_WIDTH)
        box = Box(left + (len("trick ") if has_title else 0), corner.y, _CROSS_WIDTH, 3)
        if not view.tricks:
            yield Area("last", box, [])  # If it came only with the first trick, the table would be laid out again.
            return
        trick = view.tricks[-1]
        yield Label(left, corner.y, "Last trick" if has_title else "Last")
        slots = []
        for seat, card in trick.plays():
            x, y = _SMALL_CROSS[seat]
            place = Box(box.x + x, box.y + y, _NAME_WIDTH, 1)
            slots.append(Slot("last", place, card, seat, stop=False, look="" if seat == trick.taker else "bare"))
        yield Area("last", box, slots)

    # Commands and keys.

    def commands(self, view: T) -> Sequence[Command]:
        return (LAST_TRICK._replace(empty=not view.tricks),)

    def act(self, action: str, view: T, scene: Scene, cursor: Slot, held: Held) -> Reply:
        return Redrawn(self.text.last_trick(view)) if view.tricks else Refusal("No trick has been taken yet.")

    def press(self, view: T, scene: Scene, key: str, held: Held) -> NextKey | Refusal | None:
        return self.gestures.press_rank(view, scene, key)
