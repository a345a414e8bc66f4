"""Which cards can go home without harm."""

from collections.abc import Collection, Iterable, Sequence

from cardtui.engine import ACE, Card, Event, Move, Suit
from cardtui.games.patience.parts import Build, Lift, Patience, cards_for
from cardtui.games.patience.piles import Piles
from cardtui.games.patience.state import WHOLE_RUN, PatienceState


def safe_home(piles: Piles, state: PatienceState, keep: Collection[Card] = ()) -> Move | None:
    """The lowest card that can go home, and that no other will ever want to lie on. Those in `keep` stay."""
    tops = {name: card for name in piles.sources if (card := state.top(name))}
    for name, card in sorted(tops.items(), key=lambda top: counted_from_base(top[1], state.base).rank):
        if card not in keep and is_safe_to_send_home(piles, state, name):
            return Move("", name, (card,), piles.foundations.home_for(state, card))
    return None


def is_safe_to_send_home(piles: Piles, state: PatienceState, source: str) -> bool:
    """Whether the top card of this pile can go home without harm."""
    stock, card = piles.patience.stock, state[source][-1]
    # Taking a card from the waste changes which others a draw of three brings to the top.
    if source == "waste" and stock and stock.draw > 1:
        return False
    if state["stock"] and nothing_is_safe_before_a_draw(piles):
        return False
    return piles.foundations.takes(state, card) and is_unwanted(piles, state, card)


def nothing_is_safe_before_a_draw(piles: Piles) -> bool:
    """A card that is left may carry away those that are dealt onto it, or decide where a reserve card comes to lie."""
    stock = piles.patience.stock
    return bool(stock and stock.onto_columns and (piles.reserve or piles.patience.columns.lift is Lift.ANY_FACE_UP))


def cards_taken_back(piles: Piles, events: Iterable[Event]) -> set[Card]:
    """The cards that the player has taken from a foundation, and has neither built on nor sent home since."""
    by_column: dict[str, Card] = {}
    for event in events:
        if event.kind != "move":
            continue
        by_column.pop(event.target, None)
        # Such a card is the last of its column, so any move from that column carries it along.
        card = event.cards[-1] if event.source in piles.foundations else by_column.pop(event.source, None)
        if card and event.target in piles.columns:
            by_column[event.target] = card
    return set(by_column.values())


def is_unwanted(piles: Piles, state: PatienceState, card: Card) -> bool:
    """Whether no card needs this one to lie on."""
    return has_no_use(piles.patience, piles.foundations.heights(state), counted_from_base(card, state.base))


def counted_from_base(card: Card, base: int) -> Card:
    """The card as it would be if the foundations began on the ace."""
    return Card((card.rank - base) % WHOLE_RUN + 1, card.suit)


def has_no_use(patience: Patience, heights: Sequence[int], card: Card, thorough: bool = False) -> bool:
    """Whether a card that is `counted_from_base` is of no use on the table. `heights` are those of the foundations.

    A `thorough` check also passes a card if all that might lie on it could as safely go home.
    """
    _, build, lift, _ = patience.columns
    if heights[card.suit] < card.rank - 1:
        return False  # Its twin may need the same place at home.
    wanting = list(cards_for(build, card, patience.wraps)) if build else []
    if patience.takes_back and build is Build.DOWN_IN_ALTERNATE_COLOURS and card.rank > 2:
        # Cards at home may come back onto this one, so that still lower cards can lie on them.
        wanting += [Card(card.rank - 2, suit) for suit in Suit if suit.colour is card.colour]
    for other in wanting:
        if heights[other.suit] < other.rank:
            # Where any card can be lifted, it may come here to carry others away from their column.
            goes_home = lift is not Lift.ANY_FACE_UP and other.rank < card.rank and (thorough or other.rank == ACE)
            if not (goes_home and has_no_use(patience, heights, other, thorough)):
                return False
    return True
