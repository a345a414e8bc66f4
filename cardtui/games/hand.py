"""The order in which the player holds their cards."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from cardtui.engine import Card, Pile, Suit, Unreadable, parse_cards
from cardtui.engine.cards import codes

# Black and red take turns, so that neighbouring suits are easy to tell apart.
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


class HandOrder:
    """A hand is sorted by suit or rank until the player moves a card. From then on, new cards go to the end."""

    def __init__(self) -> None:
        self.by = "suit"
        self._order: list[Card] = []

    def arranged(self, hand: Pile) -> list[Card]:
        if self.by == "suit":
            return sorted(hand, key=lambda card: (_SUITS.index(card.suit), card.rank))
        if self.by == "rank":
            return sorted(hand, key=lambda card: (card.rank, _SUITS.index(card.suit)))
        # Cards that have left stay in the order, so that one taken back finds its old place.
        self._order += (Counter(hand) - Counter(self._order)).elements()
        left = Counter(hand)
        kept = []
        for card in self._order:
            if left[card]:
                left[card] -= 1
                kept.append(card)
        return kept

    def sort(self, by: str) -> None:
        self.by, self._order = by, []

    def move(self, hand: Pile, places: Iterable[int], to: int) -> int:
        """Put the cards at these places where the card at `to` is. Returns where the first of them now lies."""
        cards, moving = self.arranged(hand), sorted(places)
        rest = [card for place, card in enumerate(cards) if place not in moving]
        at = max(0, to - sum(place < to for place in moving) + (to > moving[0]))
        self.by, self._order = "hand", [*rest[:at], *(cards[place] for place in moving), *rest[at:]]
        return min(at, len(rest))

    def forget_all_but(self, cards: Sequence[Card]) -> None:
        if self.by == "hand":
            self._order = self.arranged(tuple(cards))

    def memory(self) -> dict[str, object]:
        return {"sort": self.by, "hand": codes(self._order)}

    def recall(self, memory: Mapping[str, object]) -> None:
        if memory.get("sort") in ("suit", "rank", "hand"):
            with suppress(Unreadable):
                self.by, self._order = str(memory["sort"]), list(parse_cards(str(memory.get("hand", ""))))
