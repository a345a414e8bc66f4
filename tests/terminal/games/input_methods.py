"""These classes make any move as a player would: by keys alone, or by the mouse alone."""

from collections import deque

from cardtui.games.layout import Offer
from cardtui.play.board import DIRECTIONS
from tests.terminal.games.running_game import RIGHT

_KEYS = {"draw": "d", "take": "t", "ready": "r", "end": "e", "gamble": "g"}
_CLICKED = {"draw": "stock", "take": "pile", "gamble": "deck"}
_BUTTONS = {"ready": "Ready", "end": "End turn"}


class InputMethod:
    def __init__(self, running):
        self.running = running

    def make(self, move):
        running, at = self.running, self.running.match.at
        if move.action == "swap":
            [card], [other] = (
                running.board.showing(*pair) for pair in zip(("hand1", "up1"), zip(move.cards), strict=True)
            )
            self.move_cards([card], other)
        elif move.action or (move.source, move.target) == ("deck", "pile"):
            self.command(move.action or "gamble")
        else:
            self.move_cards(self._cards_for(move), running.board.nearest((move.target, 0)))
        if running.match.at == at and "Split the run?" in running.reference.text:
            self.decline_the_split()
        assert running.match.moves[at : at + 1] == [move], f"{move} was not made:\n{running.reference.text}"

    def _cards_for(self, move):
        board = self.running.board
        if move.cards:
            return board.showing(move.source, move.cards)
        if move.place:
            return [board.slots[move.source, self.running.match.state.places_of(move.source)[move.place - 1]]]
        return [board.scene.top(move.source)]


class Keys(InputMethod):
    """Makes two moves by the piles' numbers, where there are any, then two by the cursor, and so on in turn."""

    def command(self, action):
        self.running.press(_KEYS[action])

    def move_cards(self, slots, target):
        running, at = self.running, self.running.match.at
        numbers = at // 2 % 2 == 0
        if numbers and running.match.rules.name == "shithead" and target.pile == "pile":
            self._by_rank(slots)
        elif len(slots) > 1:
            for slot in slots:
                self.walk_to(slot)
                running.press("space")
            running.press("enter")
        elif not running.selection.held:
            self.choose(slots[0], numbers)
        if running.match.at == at:
            # A number would take the offer of a split without asking.
            offered = isinstance(
                running.presenter.layout.gestures.drop(running.selection.view, running.selection.held, target), Offer
            )
            self.choose(target, numbers and not offered, whole_pile=running.match.rules.name == "machiavelli")

    def _by_rank(self, slots):
        """The key plays the leftmost cards of its rank, which are the ones that the coach takes."""
        first = slots[0]
        key = first.card.code[0].replace("T", "0") if first.card.rank else first.n + 1
        self.running.press(f"{key} {len(slots)}")

    def choose(self, slot, numbers, whole_pile=False):
        if numbers and (number := self.running.selection.numbered.get(slot.spot)):
            if self._in_sight(slot):
                assert number in self.running.shown_on(self.running.board.slots[slot.spot])
            self.running.press(number)
        else:
            self.walk_to(slot, whole_pile)
            self.running.press("enter")

    def _in_sight(self, slot):
        board = self.running.board
        box, area = board.slots[slot.spot].box, board.area_of(slot).box
        return area.y <= box.y and box.bottom <= area.bottom

    def walk_to(self, goal, whole_pile=False):
        """Move the cursor to `goal` with the fewest arrow keys."""
        selection = self.running.selection
        ways, queue = {selection.cursor.spot: ""}, deque([selection.cursor])
        while queue:
            slot = queue.popleft()
            if (slot.pile == goal.pile and not selection.joins(slot)) if whole_pile else slot.spot == goal.spot:
                self.running.press(ways[slot.spot])
                return
            for arrow, step in DIRECTIONS.items():
                if (other := selection.step(slot, *step)).spot not in ways:
                    ways[other.spot] = f"{ways[slot.spot]} {arrow}"
                    queue.append(other)
        raise AssertionError(f"no arrows lead to {goal.spot}:\n{self.running.reference.text}")

    def decline_the_split(self):
        self.running.press("down enter")


class Mouse(InputMethod):
    """Drags every card. Cards that one drag would not lift together are marked first."""

    def command(self, action):
        running = self.running
        if action in _BUTTONS:
            running.click_on(_BUTTONS[action])
        elif running.match.rules.name == "kings":
            # Starting a drag on the deck draws, and the same drag goes on to place the card.
            self.lift(running.board.scene.top("deck"))
        else:
            running.click(running.cell_of(running.board.scene.top(_CLICKED[action])))

    def move_cards(self, slots, target):
        running = self.running
        if not running.presenter.pointer.pressed:
            gestures, view = running.presenter.layout.gestures, running.selection.view
            if list(gestures.lift(view, running.board.scene, slots[0], "drag").slots) != slots:
                for slot in slots:
                    running.click(running.cell_of(slot), RIGHT)
            self.lift(slots[0])
        at = running.cell_of(target)
        running.drag_to(at)
        running.button_up(at)

    def lift(self, slot):
        x, y = self.running.cell_of(slot)
        self.running.button_down((x, y))
        self.running.drag_to((x + 2, y))

    def decline_the_split(self):
        self.running.click_on("No  ")
