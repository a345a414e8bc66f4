"""What a game tells the table: where its cards lie, and what picking them up and dropping them means."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple

from cardtui.engine import UNSEEN, Event, Move, Pile, Refusal, Rules
from cardtui.engine.cards import spell
from cardtui.engine.rules import S
from cardtui.engine.words import count
from cardtui.games.scene import Box, Scene, Size, Slot

Held = tuple[Slot, ...]
Grasp = Literal["pick", "drag"]


class Play(NamedTuple):
    """Moves to make, which one undo takes back."""

    moves: tuple[Move, ...]
    until: Callable[[Any], bool] | None = None
    """Repeat the moves until the view passes this test."""
    say: str = ""
    """Said in place of the moves' own account."""
    then_hold: str = ""
    """A pile whose top card is in hand afterwards."""
    one_by_one: bool = False
    """The moves are worth watching, so they are shown in turn."""


class Offer(NamedTuple):
    """A drop that can mean two things. A number key takes the first without asking."""

    question: str
    choices: tuple[tuple[str, Play], ...]


class Hold(NamedTuple):
    """Cards to pick up."""

    slots: Held
    say: str = ""


class Rearranged(NamedTuple):
    """The layout has changed how cards lie, which is no move. The cursor goes to the spot, if one is given."""

    say: str
    spot: tuple[str, int] | None = None


Reply = Play | Offer | Hold | Rearranged | Refusal


class Numbered(NamedTuple):
    slot: Slot
    number: str = ""
    """Its key; left empty, the next free one in reading order."""


class Command(NamedTuple):
    """A named action of the game, for the footer, the command list and a key."""

    action: str
    label: str
    pile: str = ""
    """Clicking this pile gives the command too."""
    risky: bool = False
    """Never given by a slip: not while cards are held, nor by a double-click or a click made ahead of the turn."""
    footer: bool = True
    key: str = ""
    """For an action that the settings do not know."""
    help: str = ""
    """In place of the action's usual description."""
    empty: bool = False
    """It has nothing to do just now, so it is not offered. Its key still says why."""
    takes_marked: bool = False
    """Marked cards are passed to `act` as if they were held."""


class Played(NamedTuple):
    """A move that has been made, as the player was told of it."""

    seat: int
    events: Sequence[Event]


class Flare(NamedTuple):
    """Sparks that rise over a part of the table for a moment."""

    box: Box
    sparks: str


def cards_of(held: Held) -> Pile:
    return tuple(slot.card for slot in held if slot.card)


class Layout(ABC, Generic[S]):
    """One game on one table. It sees the player's view alone, and asks the validator rather than restate a rule.

    In every text, `{draw}` stands for the key of that action.
    """

    home = "deck"
    """The pile where the cursor starts, and where it goes when its place is left empty."""
    long_turns = False
    """A turn is many steps and a closing action that sums them up. What opponents moved then stays lit."""
    numbers_help = "pick up the numbered card, or drop on the numbered place"
    """What the digits do, for the list of keys."""
    one_key_moves = False
    """The key of a card that has only one place plays it there at once."""
    one_click_moves = False
    """So does Enter or a click on such a card."""
    keys_come_in_pairs = False
    """A key that is refused puts the cards back, so that the next one begins a new move."""
    has_marks = True
    """Whether the help tells of marking cards."""
    unseen_title = ""
    """If set, one key shows which cards are unseen, under this title."""
    past: Sequence[Played] = ()
    """The latest moves that led to the position shown, oldest first. The table keeps this and the next up to date."""
    tags: Mapping[int, str] = MappingProxyType({})
    """By seat, a word or two to show beside its name, such as its points in a match."""

    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules
        self.gestures = self.text = self

    def move_in_words(self, view: S, move: Move) -> str:
        """A move that names its cards, as an instruction for a hint: `put 4♠ on 5♠`."""
        return f"move {spell(move.cards)} to {self.rules.label(move.target)}"

    # What is shown.

    @abstractmethod
    def scene(self, view: S, width: int, height: int) -> Scene:
        """The table in at least 80 by 18 cells."""

    def picture(self, size: Size) -> Sequence[Slot]:
        """A glimpse of the game for the menu: about five cards wide and one high."""
        return [Slot("", size.at(4 * n, 0), card) for n, card in enumerate(self.rules.pack[::9][:6])]

    def prompt(self, view: S) -> str:
        """What to do now."""
        return "Pick up a card with {select}, or drag it."

    def warning(self, view: S) -> str:
        """Said in place of the prompt, whatever the news."""
        return ""

    def name_of(self, held: Held) -> str:
        cards = cards_of(held)
        return "an unseen card" if UNSEEN in cards else spell(cards)

    def waiting_for(self, view: S) -> str:
        """What another seat, whose turn it is, is doing."""
        return f"{self.rules.does(view.turn, 'are', 'is')} to play…"

    def describe(self, view: S, slot: Slot) -> str:
        """More about what is under the cursor or the pointer."""
        label = self.rules.label(slot.pile)
        return f"{label[0].upper()}{label[1:]}: {count(len(view[slot.pile]), 'card')}."

    def to_come(self, view: S) -> Pile:
        """The cards to list under `unseen_title`."""
        return self.rules.unseen(view)

    def standings(self, view: S) -> Sequence[str]:
        """For the end screen of a game with several seats: everyone, best first."""
        return ()

    def flare_for(self, event: Event, scene: Scene) -> Flare | None:
        """The effect for an event that happens to a pile, rather than to move its cards."""
        top = scene.top(event.source)
        return Flare(top.box, "*+") if top else None

    # What the player can do.

    def commands(self, view: S) -> Sequence[Command]:
        """The commands that make sense now."""
        return [Command(action, action, key=action[0]) for action, cards in self.rules.actions.items() if not cards]

    def every_command(self, view: S) -> Sequence[Command]:
        """For the help: also those of other phases of the game."""
        return self.commands(view)

    def act(self, action: str, view: S, scene: Scene, cursor: Slot, held: Held) -> Reply:
        """Carry out one of the commands."""
        return Play((Move(action),))

    def sources(self, view: S, scene: Scene) -> Sequence[Numbered]:
        """The cards that a number key picks up."""
        piles = dict.fromkeys(move.source for move in self.rules.legal_moves(view) if move.source)
        return [Numbered(slot) for pile in piles if (slot := scene.top(pile))]

    def pile_numbered(self, key: str) -> str:
        """The target that always has this number, so that pressing it when it does not suit can say why."""
        return ""

    def kept_keys(self, view: S) -> str:
        """Keys that `press` answers for, and that are therefore given to no other card or place."""
        return ""

    def press(self, view: S, scene: Scene, key: str, held: Held) -> Reply | None:
        """The game's own meaning of a digit or a free letter. None leaves it to the numbered cards and places."""
        return None

    def resting_place(self, view: S, scene: Scene, cursor: Slot) -> Slot:
        """Where the cursor goes when the player has the move again."""
        return cursor

    def is_spare(self, view: S, slot: Slot) -> bool:
        """Whether this card can be taken without harm to its pile. A search finds such cards first."""
        return False

    def partners(self, view: S, scene: Scene, held: Held) -> Sequence[Slot]:
        """The cards that could join the held ones. They light up, and their keys add them."""
        return ()

    def joins(self, view: S, held: Held, slot: Slot) -> bool:
        """Whether Enter or a click on this card adds it to the held ones, and does not drop them there."""
        return False

    def forced(self, view: S) -> str:
        """A pile whose card must move next, and so is held without asking."""
        return ""

    def lift(self, view: S, scene: Scene, slot: Slot, grasp: Grasp) -> Hold | Refusal:
        """What comes up with this slot's card."""
        if slot.card is None:
            return Refusal(f"There is no card in {self.rules.label(slot.pile)}.", pile=slot.pile)
        return Hold((slot,))

    def mark(self, view: S, marked: Held, slot: Slot) -> Held | Refusal:
        """The marked cards once this one joins them."""
        return Refusal("Cards move one at a time in this game.")

    def use_marked(self, view: S, marked: Held) -> Reply:
        """What choosing a marked card does."""
        return Hold(marked)

    def drop(self, view: S, held: Held, slot: Slot) -> Play | Offer | Refusal:
        """What dropping here would mean. It changes nothing: hovering asks too."""
        move, cards = Move(source=held[0].pile, target=slot.pile), cards_of(held)
        # Several cards are named, unless the rules carry them all along by themselves.
        if len(cards) > 1 and not self._carries(view, move, cards):
            move = move._replace(cards=cards)
        return Play((move,))

    def _carries(self, view: S, move: Move, cards: Pile) -> bool:
        if self.rules.check(view, move):
            return False
        return len(view[move.source]) - len(self.rules.apply(view, move)[0][move.source]) >= len(cards)

    def key_of_choice(self, play: Play) -> str:
        """The key that takes this choice of an `Offer`, if it has one."""
        return ""

    def rearrange(self, view: S, held: Held, slot: Slot) -> Rearranged | None:
        """Dropping cards on their own pile puts them back, unless this finds a new place for them."""
        return None

    def preview(self, view: S, held: Held, slot: Slot, play: Play) -> str:
        """What a legal drop would do."""
        return f"Drop here to put {spell(cards_of(held))} on {self.rules.label(slot.pile)}."

    def targets(self, view: S, scene: Scene, held: Held) -> Sequence[Numbered]:
        """The places that suit the held cards, best first."""
        stops = (slot for slot in scene.slots() if slot.stop and slot.pile != held[0].pile)
        return [Numbered(slot) for slot in stops if self.takes(view, held, slot)]

    def how_to_drop(self, view: S, held: Held) -> str:
        """Said in place of the list of the targets' keys."""
        return ""

    def safe_target(self, view: S, scene: Scene, held: Held) -> Slot | str:
        """Where Enter offers to drop the cards; or, if no place is plainly safe, what the player has to weigh.

        It goes by rules of thumb and never asks the coach, as it is no hint.
        """
        targets = self.targets(view, scene, held)
        return targets[0].slot if targets else ""

    def obvious(self, view: S, scene: Scene, held: Held) -> Reply:
        """What a double-click does."""
        target = self.safe_target(view, scene, held)
        return Hold(held) if isinstance(target, str) else self.drop(view, held, target)

    # Moves that need no thought.

    def safe_home(self, view: S) -> Move | None:
        """A move to a foundation that cannot do harm. If the player likes, it is made for them."""
        return None

    def safe_home_after(self, view: S, past: Sequence[Played]) -> Move | None:
        """Like `safe_home`, for a game that must not reverse one of the latest moves. The table calls this one."""
        return self.safe_home(view)

    def finishing_moves(self, view: S) -> tuple[Move, ...]:
        """If all the rest can go home, the moves. A game that is left then counts as won."""
        return ()

    def finishes_itself(self, view: S) -> bool:
        """Whether the finishing moves are made without being asked for."""
        return False

    def shows_lost(self, view: S) -> bool:
        """Whether the table lets on that the game cannot be won, so that going back from here is assistance."""
        return False

    # What the layout keeps between moves.

    def begin_turn(self) -> None:
        """Another turn has begun, so cards may be given new places."""

    def memory(self) -> Mapping[str, object]:
        """JSON to save beside the game: how the player arranged things."""
        return {}

    def recall(self, memory: Mapping[str, object]) -> None:
        """Take up what `memory` gave."""

    # For the layouts' own use.

    def takes(self, view: S, held: Held, slot: Slot) -> bool:
        reply = self.drop(view, held, slot)
        return isinstance(reply, Offer) or (isinstance(reply, Play) and not self.rules.check_moves(view, reply.moves))

    def hold_if(self, view: S, slot: Slot, target: str) -> Hold | Refusal:
        """For a card that can go to this target or nowhere: the validator says why it stays."""
        return self.rules.check(view, Move(source=slot.pile, target=target)) or Hold((slot,))

    def top_slot(self, view: S, pile: str, size: Size, x: int, y: int, text: str = "") -> Slot:
        """A squared pile: its top card, and its depth unless that is one card face up."""
        depth = len(view[pile])
        shown = depth > 1 or view.top(pile) == UNSEEN
        return Slot(pile, size.at(x, y), view.top(pile), text="" if depth else text, depth=depth if shown else 0)

    def ranking(self, view: S, held: Callable[[int], int]) -> list[str]:
        """Standings: those who are out, in order, then the rest by the cards that they hold."""
        left = sorted((seat for seat in range(1, self.rules.seats + 1) if seat not in view.out), key=held)
        lines = []
        for seat in (*view.out, *left):
            ahead = view.out.index(seat) if seat in view.out else len(view.out)
            place = 1 + ahead + (0 if seat in view.out else sum(held(other) < held(seat) for other in left))
            how = "out" if seat in view.out else f"{count(held(seat), 'card')} left"
            lines.append(f"{place}. {self.rules.seat_name(seat):<10} {how}")
        return lines

    def whose_turn(self, view: S) -> str:
        return "your turn" if self.rules.is_viewer(view.turn) else f"{self.rules.seat_name(view.turn)}'s turn"
