"""Lists of what a player knows about the cards that the table does not show."""

from typing import NamedTuple

from cardtui.engine import ACE, UNSEEN, Pile
from cardtui.engine.words import count


class CardList(NamedTuple):
    """One list, such as the stock or an opponent's hand. It is made from a view, so it gives no card away."""

    title: str
    detail: str
    """A few words to follow the title, which also count the cards that are not known."""
    cards: Pile
    """`UNSEEN` stands for a card that is not known, and is drawn as a back."""
    as_grid: bool = False
    """Whether to show the cards by suit and rank, where there is room. Otherwise they keep their order."""
    aces_high: bool = False
    per_draw: int = 1
    """How many cards are drawn at once. They are grouped, and the last of each group lands on top."""

    @property
    def heading(self) -> str:
        return f"{self.title}: {self.detail}"

    @property
    def known(self) -> Pile:
        return tuple(card for card in self.cards if card != UNSEEN)

    @property
    def draws(self) -> list[Pile]:
        return [self.cards[start : start + self.per_draw] for start in range(0, len(self.cards), self.per_draw)]


def unordered(title: str, cards: Pile, aces_high: bool = False) -> CardList:
    """A list of cards whose order is not known, or does not matter."""
    by_rank = sorted(cards, key=lambda card: (aces_high and card.rank == ACE, card.rank, card.suit))
    return CardList(title, count(len(cards), "card"), tuple(by_rank), as_grid=True, aces_high=aces_high)
