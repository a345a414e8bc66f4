"""Where a game's cards lie on the table, and the hooks through which the table asks the game about them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Generic, NamedTuple

from cardtui.engine import UNSEEN, Event, Move, Rules
from cardtui.engine.rules import S
from cardtui.games.gestures import (
    Gestures,
    Held,
    Hold,
    NextKey,
    Numbered,
    Offer,
    Play,
    Rearranged,
    Redrawn,
    Reply,
    cards_of,
)
from cardtui.games.scene import Box, Scene, Size, Slot
from cardtui.games.text import TableText

__all__ = ["Command", "Flare", "Layout", "Played"]
# A game that has no gestures of its own still needs these, so it can import them from here.
__all__ += ["Held", "Hold", "Numbered", "Offer", "Play", "Rearranged", "Redrawn", "Reply", "cards_of"]


class Command(NamedTuple):
    """A named action of the game. It has a key, and appears in the key bar and the list of commands."""

    action: str
    label: str
    pile: str = ""
    """A click on this pile gives the command too."""
    risky: bool = False
    """Whether to prevent accidents: it is not given while cards are held, by a double-click, or by an early click."""
    footer: bool = True
    """Whether the key bar shows the command."""
    key: str = ""
    """The key of an action that the settings do not know."""
    help: str = ""
    """The text that replaces the action's usual description."""
    empty: bool = False
    """Whether the command has nothing to do just now. It is then not offered, but its key still says why."""
    takes_marked: bool = False
    """Whether marked cards are passed to `act` as if they were held."""


class Played(NamedTuple):
    """A move that has been made, with its events as this player was told them."""

    seat: int
    events: Sequence[Event]


class Flare(NamedTuple):
    """Sparks that rise over a part of the table for a moment."""

    box: Box
    sparks: str


class Layout(ABC, Generic[S]):
    """One game on one player's table. It sees only that player's view. A game must supply `scene`.

    It has two parts, which a game's `__init__` may replace: `gestures` decides what picking up and dropping cards
    mean, and `text` supplies the table's sentences.
    """

    home = "deck"
    """The pile where the cursor starts, and where it goes when the place under it disappears."""
    long_turns = False
    """Whether a turn is many steps and an action that ends it. The cards that opponents moved then stay highlighted."""
    fits_small_windows = False
    """Whether `scene` also works on tables of 60 by 14 and 50 by 20 cells. If not, the window must be 80x24."""
    past: Sequence[Played] = ()
    """The latest moves that led to the position shown, oldest first. The table keeps this up to date."""
    tags: Mapping[int, str] = MappingProxyType({})
    """A word or two to show beside each seat's name, such as its points in a match. The table keeps this up to date."""
    totals: Mapping[int, int] = MappingProxyType({})
    """Each seat's points in a match. A single game has none. The table keeps this up to date."""
    shows_totals = False
    """Whether the layout has a place of its own for a match's points. If not, they are among the `tags`."""
    levels: Mapping[int, str] = MappingProxyType({})
    """The level of each seat that the computer plays. The table keeps this up to date."""
    shows_aid = False
    """Whether a planning aid is open on the felt, in this game and the next. A command sets it, and says `Redrawn`."""
    free_keys = ""
    """The keys that have no action, for a layout that gives slots keys of their own. In the review there are none."""

    def __init__(self, rules: Rules[S]) -> None:
        self.rules = rules
        self.gestures = Gestures(rules, self.safe_target)
        self.text = TableText(rules)

    # What is shown.

    @abstractmethod
    def scene(self, view: S, width: int, height: int) -> Scene:
        """Where every card lies, on a table of at least 80 by 18 cells, unless the layout `fits_small_windows`."""

    def follow(self, view: S, held: Held = (), cursor: Slot | None = None) -> bool:
        """Called with each new position, and as the held cards or the cursor change. True asks for a new `scene`."""
        return False

    def aid_in_words(self, view: S) -> Sequence[str]:
        """The lines that plain mode tells in place of the planning aid, while that is open."""
        return ()

    def top_slot(self, view: S, pile: str, size: Size, x: int, y: int, text: str = "") -> Slot:
        """A squared-up pile. It shows its top card, and its number of cards unless it is a single face-up card."""
        depth = len(view[pile])
        shown = depth > 1 or view.top(pile) == UNSEEN
        return Slot(pile, size.at(x, y), view.top(pile), text="" if depth else text, depth=depth if shown else 0)

    def picture(self, size: Size) -> Sequence[Slot]:
        """The game's picture in the menu, about five cards wide and one high."""
        return [Slot("", size.at(4 * n, 0), card) for n, card in enumerate(self.rules.pack[::9][:6])]

    def flare_for(self, event: Event, scene: Scene) -> Flare | None:
        """The sparks for an event that is not a plain move, such as a pile that burns."""
        top = scene.top(event.source)
        return Flare(top.box, "*+") if top else None

    def waiting_for(self, view: S) -> str:
        """The message to show while it is another seat's turn."""
        return f"{self.rules.does(view.turn, 'are', 'is')} to play…"

    # Commands and keys.

    def commands(self, view: S) -> Sequence[Command]:
        """The commands that make sense now."""
        return [Command(action, action, key=action[0]) for action, cards in self.rules.actions.items() if not cards]

    def every_command(self, view: S) -> Sequence[Command]:
        """The commands of every phase of the game, which the help lists."""
        return self.commands(view)

    def act(self, action: str, view: S, scene: Scene, cursor: Slot, held: Held) -> Reply:
        """Carry out one of the commands."""
        return Play((Move(action),))

    def press(self, view: S, scene: Scene, key: str, held: Held) -> Reply | NextKey | None:
        """The game's own meaning of a digit or a free letter. None leaves the key to the numbered cards and places."""
        return None

    def kept_keys(self, view: S) -> str:
        """The keys that `press` handles, which are therefore never given to a card or a place."""
        return ""

    # Moves that need no thought.

    def safe_target(self, view: S, scene: Scene, held: Held) -> Slot | str:
        """Where Enter offers to drop the cards. If no place is plainly safe, a sentence on what the player must weigh.

        It must go by simple rules and never ask the coach, because it does not count as a hint.
        """
        targets = self.gestures.targets(view, scene, held)
        return targets[0].slot if targets else ""

    def safe_home(self, view: S) -> Move | None:
        """A move to a foundation that cannot do harm. It is made for a player who has turned that setting on."""
        return None

    def safe_home_after(self, view: S, past: Sequence[Played]) -> Move | None:
        """Like `safe_home`, for a game that must not reverse one of the latest moves. The table calls this one."""
        return self.safe_home(view)

    def finishing_moves(self, view: S) -> tuple[Move, ...]:
        """The moves that send all the remaining cards home, if they can all go. Leaving such a game counts as a win."""
        return ()

    def finishes_itself(self, view: S) -> bool:
        """Whether the finishing moves are made without the player asking."""
        return False

    def shows_lost(self, view: S) -> bool:
        """Whether the table reveals that the game cannot be won. Undoing from here then counts as assistance."""
        return False

    # What the layout keeps between moves.

    def begin_turn(self) -> None:
        """Called when a new turn begins, which is when cards may be given new places."""

    def memory(self) -> Mapping[str, object]:
        """How the player has arranged things, as JSON that is saved with the game."""
        return {}

    def recall(self, memory: Mapping[str, object]) -> None:
        """Restore what `memory` returned."""
