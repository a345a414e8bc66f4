"""The parts that a patience is put together from."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from cardtui.engine import ACE, KING, Card, Pile, Suit

RESERVE, UNDER_THE_RESERVE = "reserve", "downR"
"""The piles that hold the reserve's top card, and the rest of it."""


class Build(Enum):
    """Which card may lie on which. The value is the rule in words."""

    DOWN_IN_ALTERNATE_COLOURS = "down in alternate colours"
    DOWN_IN_SUIT = "down in suit"
    DOWN_IN_ANY_SUIT = "down in any suit"


class Lift(Enum):
    """Which cards of a column may move together."""

    TOP_CARD = "the top card"
    RUN = "a run as it is built"
    RUN_THROUGH_CELLS = "such a run, if it could move card by card"
    RUN_IN_SUIT = "a falling run in one suit"
    ANY_FACE_UP = "any face-up card, with all that lies on it"


class Empty(Enum):
    """What an empty column takes."""

    KINGS_ONLY = "a king"
    ANYTHING = "anything"
    NOTHING = "nothing"


class Columns(NamedTuple):
    number: int
    build: Build | None = None
    """How the columns are built. If it is None, they take no cards."""
    lift: Lift = Lift.TOP_CARD
    empty: Empty = Empty.ANYTHING


class Goal(Enum):
    """Where the cards must go."""

    UP_IN_SUIT = "foundations, each of which rises in suit"
    WHOLE_RUNS = "a run from king to ace goes home by itself"
    ON_THE_WASTE = "one rank up or down on the waste"
    PAIRS = "two cards that add up to 13 go home together"


class Start(Enum):
    """What the foundations hold after the deal."""

    EMPTY = "nothing"
    ACES = "the aces"
    DEALT = "the first card, on whose rank they all begin"


class Stock(NamedTuple):
    draw: int = 1
    passes: int | None = 1
    """How often the player may go through the stock. None means as often as they like."""
    onto_columns: bool = False
    """Whether a draw puts a card on each column. There is then no waste."""
    needs_full_columns: bool = False
    """Whether a draw is refused while a column is empty."""


class Scoring(NamedTuple):
    """The points for each thing that can happen."""

    start: int = 0
    move: int = 0
    card_home: int = 0
    run_home: int = 0
    waste_to_column: int = 0
    turned_up: int = 0
    taken_back: int = 0
    redeal: int = 0
    free_redeals: int = 0
    never_negative: bool = False


class Patience(NamedTuple):
    columns: Columns
    deal: tuple[str, ...]
    """The pile that each card is dealt to, in order. The remaining cards are drawn in the pack's order too."""
    goal: Goal = Goal.UP_IN_SUIT
    cells: int = 0
    stock: Stock | None = None
    takes_back: bool = False
    """Whether a foundation's top card may come back to a column."""
    wraps: bool = False
    """Whether king and ace are neighbours, in the columns and on the waste."""
    scoring: Scoring | None = None
    decks: int = 1
    start: Start = Start.EMPTY
    kings_under: bool = False
    """Whether each king is dealt to the bottom of his column."""


def face_up(first: int, last: int) -> tuple[str, ...]:
    """One row of a deal: a card for each column from the first to the last, in either direction."""
    step = 1 if first <= last else -1
    return tuple(f"column{number}" for number in range(first, last + step, step))


def face_down(first: int, last: int) -> tuple[str, ...]:
    return tuple(map(beneath, face_up(first, last)))


def beneath(column: str) -> str:
    """The name of the pile that holds a column's face-down cards."""
    return column.replace("column", "down")


def home_of(card: Card) -> str:
    """The first foundation of the card's suit."""
    return f"home{card.suit.letter}"


@cache
def cards_for(build: Build, top: Card, wraps: bool = False) -> Pile:
    """The cards that may lie on `top`."""
    suits = list(Suit)
    if build is Build.DOWN_IN_SUIT:
        suits = [top.suit]
    elif build is Build.DOWN_IN_ALTERNATE_COLOURS:
        suits = [suit for suit in Suit if suit.colour is not top.colour]
    rank = KING if wraps and top.rank == ACE else top.rank - 1
    return tuple(Card(rank, suit) for suit in suits) if rank >= ACE else ()


def run_ending(cards: Pile, build: Build, wraps: bool = False) -> Pile:
    """The longest tail in which each card fits the one beneath."""
    start = len(cards) - 1
    while start > 0 and cards[start] in cards_for(build, cards[start - 1], wraps):
        start -= 1
    return cards[start:]
