"""What it means to pick cards up, mark them and drop them, with the keys or the mouse."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple

from cardtui.engine import Move, Pile, Refusal, Rules
from cardtui.engine.cards import RANK_LABELS
from cardtui.engine.rules import S
from cardtui.games.scene import Scene, Slot

Held = tuple[Slot, ...]
"""The slots of the cards that the player has picked up."""
LiftedBy = Literal["pick", "drag"]
"""How a card is picked up: `pick` is a key or a click."""
NOTHING_TO_MARK = "Nothing needs marking in this game: what lies on a card moves with it."
"""What a game without marks says to a player who tries to mark a card."""
RANK_KEYS = {"1": 10, "0": 10, "t": 10} | {label.lower(): rank for rank, label in enumerate(RANK_LABELS) if rank}
"""The rank that each key stands for while the player names a card."""


class Play(NamedTuple):
    """Moves to make. One undo takes them all back."""

    moves: tuple[Move, ...]
    until: Callable[[Any], bool] | None = None
    """If set, the moves are repeated until the view passes this test."""
    say: str = ""
    """The message to show in place of the text of the moves' events."""
    then_hold: str = ""
    """A pile whose top card is picked up afterwards."""
    one_by_one: bool = False
    """Whether the moves are shown one after another, so that the player can watch them."""


class Offer(NamedTuple):
    """A question about a drop that can mean several things. A number key takes the first choice without asking."""

    question: str
    choices: tuple[tuple[str, Play], ...]


class NextKey(NamedTuple):
    """A question that the next key may answer, even if that key has an action. Any other input does as it would."""

    question: str
    spots: Mapping[str, tuple[str, int]]
    """The slot that each answer chooses. Of several keys for one slot, the first is shown."""
    first: str = ""
    """The key that has been pressed, if it is only the first half of the slots' own keys."""
    clicks: bool = False
    """Whether an answer acts as a click on its slot. Otherwise it picks that card up."""


class Hold(NamedTuple):
    """Cards to pick up, and a message to show with them."""

    slots: Held
    say: str = ""
    next_key: NextKey | None = None
    """The keys that keep only one of these cards."""


class Rearranged(NamedTuple):
    """The cards now lie in another order, which is not a move. The cursor goes to `spot`, if one is given."""

    say: str
    spot: tuple[str, int] | None = None


class Redrawn(NamedTuple):
    """The scene has changed, but no card has moved, as when a planning aid opens. Held cards stay in hand."""

    say: str = ""


Reply = Play | Offer | Hold | Rearranged | Redrawn | Refusal


class Numbered(NamedTuple):
    """A card or a place that has a key."""

    slot: Slot
    number: str = ""
    """The key. If it is empty, the slot gets the next free key in reading order."""


def cards_of(held: Held) -> Pile:
    return tuple(slot.card for slot in held if slot.card)


class Gestures(Generic[S]):
    """Turns the player's gestures into replies. The defaults suit a patience in which one card moves at a time.

    It sees only the player's view, and asks `Rules.check` instead of repeating a rule.
    """

    one_key_moves = False
    """Whether the key of a card that has only one legal place plays it there at once."""
    one_click_moves = False
    """Whether Enter or a click on such a card plays it at once."""
    keys_come_in_pairs = False
    """Whether a refused key puts the held cards back, so that the next key begins a new move."""
    has_marks = True
    """Whether the help explains how to mark cards."""

    def __init__(self, rules: Rules[S], safe_target: Callable[[S, Scene, Held], Slot | str]) -> None:
        """`safe_target` is the layout's method of that name, which decides the obvious move."""
        self.rules = rules
        self.safe_target = safe_target

    # Picking up.

    def resting_place(self, view: S, scene: Scene, cursor: Slot) -> Slot:
        """Where the cursor goes when it is the player's move again."""
        return cursor

    def sources(self, view: S, scene: Scene) -> Sequence[Numbered]:
        """The cards that a number key picks up."""
        piles = dict.fromkeys(move.source for move in self.rules.legal_moves(view) if move.source)
        return [Numbered(slot) for pile in piles if (slot := scene.top(pile))]

    def forced(self, view: S) -> str:
        """The pile whose top card must move next, if there is one. That card is picked up for the player."""
        return ""

    def lift(self, view: S, scene: Scene, slot: Slot, lifted_by: LiftedBy) -> Hold | Refusal:
        """The cards that are picked up when the player takes this slot's card."""
        if slot.card is None:
            return Refusal(f"There is no card in {self.rules.label(slot.pile)}.", pile=slot.pile)
        return Hold((slot,))

    def plays_at_once(self, view: S, held: Held) -> bool:
        """Whether these cards go without a second key, if they have only one legal place."""
        return self.one_key_moves

    def hold_if(self, view: S, slot: Slot, target: str) -> Hold | Refusal:
        """Pick the card up if it can move to `target`. Otherwise the rules say why it cannot."""
        return self.rules.check(view, Move(source=slot.pile, target=target)) or Hold((slot,))

    def is_spare(self, view: S, slot: Slot) -> bool:
        """Whether this card can be taken without harm to its pile. Finding a card by name visits such cards first."""
        return False

    def partners(self, view: S, scene: Scene, held: Held) -> Sequence[Slot]:
        """The cards that could be added to the held ones. They are highlighted, and their keys add them."""
        return ()

    def joins(self, view: S, held: Held, slot: Slot) -> bool:
        """Whether Enter or a click on this card adds it to the held cards, instead of dropping them on it."""
        return False

    def mark(self, view: S, marked: Held, slot: Slot) -> Held | Refusal:
        """The marked cards after this one is added to them."""
        return Refusal("Cards move one at a time in this game.")

    def number_to_mark(self, view: S) -> int:
        """How many cards the next move takes, if they are chosen by marking. Enter and a click then mark them too."""
        return 0

    def use_marked(self, view: S, marked: Held) -> Reply:
        """What happens when the player selects one of the marked cards."""
        return Hold(marked)

    # Dropping.

    def targets(self, view: S, scene: Scene, held: Held) -> Sequence[Numbered]:
        """The places that take the held cards, best first."""
        stops = (slot for slot in scene.slots() if slot.stop and slot.pile != held[0].pile)
        return [Numbered(slot) for slot in stops if self.takes(view, held, slot)]

    def pile_numbered(self, key: str) -> str:
        """The target pile that always has this key. If that pile does not take the cards, the player is told why."""
        return ""

    def drop(self, view: S, held: Held, slot: Slot) -> Play | Offer | Refusal:
        """What dropping the cards here would mean. It must change nothing, because hovering calls it too."""
        cards = cards_of(held)
        # A move that names no cards takes the top one, even if that is unseen.
        return Play((Move(source=held[0].pile, cards=cards if len(cards) > 1 else (), target=slot.pile),))

    def takes(self, view: S, held: Held, slot: Slot) -> bool:
        """Whether dropping the cards here is legal."""
        reply = self.drop(view, held, slot)
        return isinstance(reply, Offer) or (isinstance(reply, Play) and not self.rules.check_moves(view, reply.moves))

    def key_of_choice(self, play: Play) -> str:
        """The key that takes this choice of an `Offer`, if it has one."""
        return ""

    def rearrange(self, view: S, held: Held, slot: Slot) -> Rearranged | None:
        """Reorder a pile when cards are dropped on their own pile. None puts them back where they were."""
        return None

    def obvious(self, view: S, scene: Scene, held: Held) -> Reply:
        """What a double-click on these cards does."""
        target = self.safe_target(view, scene, held)
        return Hold(held) if isinstance(target, str) else self.drop(view, held, target)
