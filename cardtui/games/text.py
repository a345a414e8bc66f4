"""The sentences that the table shows: prompts, descriptions of piles, and previews of a drop."""

from collections.abc import Sequence
from typing import Generic

from cardtui.engine import UNSEEN, Move, Pile, Rules
from cardtui.engine.cards import spell
from cardtui.engine.rules import S
from cardtui.engine.words import capitalised, count
from cardtui.games.card_list import CardList, unordered
from cardtui.games.gestures import Held, Play, cards_of
from cardtui.games.scene import Slot


class TableText(Generic[S]):
    """Words a game for the player, from their view alone.

    In every text, an action's name in braces, such as `{draw}`, is replaced by the player's key for it.
    """

    numbers_help = "pick up the numbered card, or drop on the numbered place"
    """What the digits do, as the list of keys says it."""
    other_keys: Sequence[tuple[str, str]] = ()
    """More rows for the list of keys, about the keys that the table shows: what is pressed, and what it does."""
    unseen_title = ""
    """The title of the list of unseen cards. If it is empty, the game offers no such list."""
    unseen_help = "show the cards still to come"
    """What the key for `card_lists` does, as the list of keys says it."""
    nothing_to_list = "No cards are still to come."
    """What that key says while there are no lists."""

    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules

    def prompt(self, view: S) -> str:
        """What the player should do now."""
        return "Pick up a card with {select}, or drag it."

    def prompt_while_marking(self, view: S, marked: Held) -> str:
        return "{select} or a left click on a marked card moves them all."

    def warning(self, view: S) -> str:
        """A message that replaces both the prompt and the latest news, if there is one."""
        return ""

    def describe(self, view: S, slot: Slot) -> str:
        """Details of the card or pile that is under the cursor or the pointer."""
        return f"{capitalised(self.rules.label(slot.pile))}: {count(len(view[slot.pile]), 'card')}."

    def name_of(self, held: Held) -> str:
        """The held cards, as a sentence names them."""
        cards = cards_of(held)
        return "an unseen card" if UNSEEN in cards else spell(cards)

    def how_to_drop(self, view: S, held: Held) -> str:
        """How to drop the held cards. If it is empty, the table lists the keys of the targets."""
        return ""

    def preview(self, view: S, held: Held, slot: Slot, play: Play) -> str:
        """What a legal drop would do."""
        return f"Drop here to put {spell(cards_of(held))} on {self.rules.label(slot.pile)}."

    def move_in_words(self, view: S, move: Move) -> str:
        """A legal move that names its cards, as a lower-case instruction with no full stop: `put 4♠ on 5♠`."""
        return f"move {spell(move.cards)} to {self.rules.label(move.target)}"

    def to_come(self, view: S) -> Pile:
        """The cards to list under `unseen_title`."""
        return self.rules.unseen(view)

    def card_lists(self, view: S) -> list[CardList]:
        """What the viewer knows of the cards that the table does not show. By default, it is the cards to come."""
        cards = self.to_come(view)
        return [unordered(self.unseen_title, cards)] if cards else []

    def standings(self, view: S) -> Sequence[str]:
        """A line for each seat, best first, which the end screen shows. A patience has none."""
        return ()

    def standings_by_cards_left(self, view: S) -> list[str]:
        """The seats that are out, in the order in which they went out, and then the rest by how few cards they hold."""
        lines = []
        for seat, place in self.rules.places(view).items():
            how = "out" if seat in view.out else f"{count(self.rules.holds(view, seat), 'card')} left"
            lines.append(f"{place}. {self.rules.seat_name(seat):<10} {how}")
        return lines

    def whose_turn(self, view: S) -> str:
        return "your turn" if self.rules.is_viewer(view.turn) else f"{self.rules.seat_name(view.turn)}'s turn"
