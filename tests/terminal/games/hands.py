"""Making any move as a player would: by keys alone, or by the mouse alone."""

from collections import deque

from cardtui.games.layout import Offer
from cardtui.play.board import DIRECTIONS
from tests.terminal.games.seat import RIGHT

_KEYS = {"draw": "d", "take": "t", "ready": "r", "end": "e", "gamble": "g"}
_CLICKED = {"draw": "stock", "take": "pile", "gamble": "deck"}
_BUTTONS = {"ready": "Ready", "end": "End turn"}


class Hands:
    def __init__(self, seat):
        self.seat = seat

    def make(self, move):
        seat, at = self.seat, self.seat.match.at
        if move.action == "swap":
            [card], [other] = (
                seat.board.showing(*pair) for pair in zip(("hand1", "up1"), zip(move.cards), strict=True)
            )
            self.carry([card], other)
        elif move.action or (move.source, move.target) == ("deck", "pile"):
            self.command(move.action or "gamble")
        else:
            self.carry(self._cards_for(move), seat.board.nearest((move.target, 0)))
        if seat.match.at == at and "Split the run?" in seat.twin.text:
            self.decline_the_split()
        assert seat.match.moves[at : at + 1] == [move], f"{move} was not made:\n{seat.twin.text}"

    def _cards_for(self, move):
        board = self.seat.board
        if move.cards:
            return board.showing(move.source, move.cards)
        if move.place:
            return [board.slots[move.source, self.seat.match.state.places_of(move.source)[move.place - 1]]]
        return [board.scene.top(move.source)]


class Keys(Hands):
    """Every other move goes by the numbers, where there are any, and the rest by the cursor."""

    def command(self, action):
        self.seat.press(_KEYS[action])

    def carry(self, slots, target):
        seat, at = self.seat, self.seat.match.at
        numbers = at // 2 % 2 == 0
        if numbers and seat.match.rules.name == "shithead" and target.pile == "pile":
            self._by_rank(slots)
        elif len(slots) > 1:
            for slot in slots:
                self.walk_to(slot)
                seat.press("space")
            seat.press("enter")
        elif not seat.selection.held:
            self.choose(slots[0], numbers)
        if seat.match.at == at:
            # A number would take the offer of a split without asking.
            offered = isinstance(
                seat.presenter.layout.gestures.drop(seat.selection.view, seat.selection.held, target), Offer
            )
            self.choose(target, numbers and not offered, whole_pile=seat.match.rules.name == "machiavelli")

    def _by_rank(self, slots):
        """The key plays the leftmost cards of its rank, which are the ones that the coach takes."""
        first = slots[0]
        key = first.card.code[0].replace("T", "0") if first.card.rank else first.n + 1
        self.seat.press(f"{key} {len(slots)}")

    def choose(self, slot, numbers, whole_pile=False):
        if numbers and (number := self.seat.selection.numbered.get(slot.spot)):
            if self._in_sight(slot):
                assert number in self.seat.shown_on(self.seat.board.slots[slot.spot])
            self.seat.press(number)
        else:
            self.walk_to(slot, whole_pile)
            self.seat.press("enter")

    def _in_sight(self, slot):
        board = self.seat.board
        box, area = board.slots[slot.spot].box, board.area_of(slot).box
        return area.y <= box.y and box.bottom <= area.bottom

    def walk_to(self, goal, whole_pile=False):
        """By the fewest arrows."""
        selection = self.seat.selection
        ways, queue = {selection.cursor.spot: ""}, deque([selection.cursor])
        while queue:
            slot = queue.popleft()
            if (slot.pile == goal.pile and not selection.joins(slot)) if whole_pile else slot.spot == goal.spot:
                self.seat.press(ways[slot.spot])
                return
            for arrow, step in DIRECTIONS.items():
                if (other := selection.step(slot, *step)).spot not in ways:
                    ways[other.spot] = f"{ways[slot.spot]} {arrow}"
                    queue.append(other)
        raise AssertionError(f"no arrows lead to {goal.spot}:\n{self.seat.twin.text}")

    def decline_the_split(self):
        self.seat.press("down enter")


class Mouse(Hands):
    """Every card is dragged. Cards that one drag would not lift together are marked first."""

    def command(self, action):
        seat = self.seat
        if action in _BUTTONS:
            seat.click_on(_BUTTONS[action])
        elif seat.match.rules.name == "kings":
            # Pulling at the deck draws, and the same drag goes on to place the card.
            self.lift(seat.board.scene.top("deck"))
        else:
            seat.click(seat.cell_of(seat.board.scene.top(_CLICKED[action])))

    def carry(self, slots, target):
        seat = self.seat
        if not seat.presenter.pointer.pressed:
            if (
                list(seat.presenter.layout.gestures.lift(seat.selection.view, seat.board.scene, slots[0], "drag").slots)
                != slots
            ):
                for slot in slots:
                    seat.click(seat.cell_of(slot), RIGHT)
            self.lift(slots[0])
        at = seat.cell_of(target)
        seat.pull(at)
        seat.button_up(at)

    def lift(self, slot):
        x, y = self.seat.cell_of(slot)
        self.seat.button_down((x, y))
        self.seat.pull((x + 2, y))

    def decline_the_split(self):
        self.seat.click_on("No  ")
