"""Which cards can go home without harm."""

from collections.abc import Collection, Iterable

from cardtui.engine import ACE, Card, Event, Move, State, Suit
from cardtui.games.patience.parts import Build, Lift, cards_for, home_of
from cardtui.games.patience.state import Piles


def safe_home(piles: Piles, state: State, keep: Collection[Card] = ()) -> Move | None:
    """The lowest card that can go home, and that no other will ever want to lie on. Those in `keep` stay."""
    tops = {name: card for name in piles.sources if (card := state.top(name))}
    for name, card in sorted(tops.items(), key=lambda top: top[1].rank):
        if card not in keep and is_safe_to_send_home(piles, state, name):
            return Move("", name, (card,), home_of(card))
    return None


def is_safe_to_send_home(piles: Piles, state: State, source: str) -> bool:
    """Whether the top card of this pile can go home without harm."""
    stock, card = piles.patience.stock, state[source][-1]
    # Taking a card from the waste changes which others a draw of three brings to the top.
    if source == "waste" and stock and stock.draw > 1:
        return False
    return piles.can_go_home(state, card) and is_unwanted(piles, state, card)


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


def is_unwanted(piles: Piles, state: State, card: Card) -> bool:
    """Whether no card needs this one to lie on."""
    _, build, lift, _ = piles.patience.columns
    # An ace goes home rather than on a two, unless it can carry other cards there.
    if not build or card.rank == ACE or (card.rank == 2 and lift is not Lift.ANY_FACE_UP):
        return True
    wanting = list(cards_for(build, card))
    if piles.patience.takes_back and build is Build.DOWN_IN_ALTERNATE_COLOURS:
        # Cards at home may come back onto this one, so that still lower cards can lie on them.
        wanting += [Card(card.rank - 2, suit) for suit in Suit if suit.colour is card.colour]
    return all(len(state[home_of(other)]) >= other.rank for other in wanting)
