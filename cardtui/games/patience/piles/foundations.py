"""Foundations, each of which rises in one suit. With two decks a suit has two."""

from collections.abc import Iterator

from cardtui.engine import ACE, KING, Card, Move, Pile, Refusal, Suit, Unreadable
from cardtui.engine.cards import RANK_NAMES
from cardtui.games.patience.parts import Goal, Patience, Start, home_of
from cardtui.games.patience.piles.kind import PileKind, forbid_several
from cardtui.games.patience.state import WHOLE_RUN, PatienceState


class FoundationPiles(PileKind):
    def __init__(self, patience: Patience) -> None:
        endings = ("", "2")[: patience.decks] if patience.goal is Goal.UP_IN_SUIT else ()
        self._of_suit = [tuple(f"home{suit.letter}{ending}" for ending in endings) for suit in Suit]
        self._suits = {name: suit for suit in Suit for name in self._of_suit[suit]}
        super().__init__(patience, self._suits)

    def suit_of(self, foundation: str) -> Suit:
        return self._suits[foundation]

    def label(self, pile: str) -> str:
        return f"the {'second ' if pile.endswith('2') else ''}{self.suit_of(pile).symbol} foundation"

    def needed(self, state: PatienceState, foundation: str) -> Card | None:
        """The card that the foundation takes next, unless it is complete."""
        height = len(state[foundation])
        return Card(_rank_at(height, state.base), self._suits[foundation]) if height < WHOLE_RUN else None

    def heights(self, state: PatienceState) -> tuple[int, ...]:
        """For each suit, how many cards its lower foundation holds."""
        return tuple(min(len(state[name]) for name in names) for names in self._of_suit)

    def fitting(self, state: PatienceState, card: Card) -> list[str]:
        """The foundations that take this card."""
        height = (card.rank - state.base) % WHOLE_RUN
        return [name for name in self._of_suit[card.suit] if len(state[name]) == height] if card.rank else []

    def takes(self, state: PatienceState, card: Card) -> bool:
        return bool(self.fitting(state, card))

    def home_for(self, state: PatienceState, card: Card) -> str:
        """A foundation that takes the card, or else the first of its suit."""
        return next(iter(self.fitting(state, card)), home_of(card))

    def started(self, cards: Pile) -> tuple[dict[str, Pile], Pile]:
        """Put those cards of a shuffled pack home that begin there. Returns these piles, and the other cards."""
        if self.patience.start is Start.ACES:
            aces: dict[str, Pile] = {name: (Card(ACE, suit),) for name, suit in self._suits.items()}
            return aces, tuple(card for card in cards if card.rank != ACE)
        if self.patience.start is Start.DEALT:
            return {home_of(cards[0]): cards[:1]}, cards[1:]
        return {}, cards

    # Moves.

    def forbid_lifting(self, state: PatienceState, move: Move) -> Refusal | None:
        return None if self.patience.takes_back else stays_home(state, move.source)

    def moves_to(self, state: PatienceState, source: str, run: Pile) -> Iterator[Move]:
        return (Move("", source, run[-1:], name) for name in self.fitting(state, run[-1]))

    def forbid_placing(self, state: PatienceState, cards: Pile, target: str) -> Refusal | None:
        if refusal := forbid_several("A foundation", cards, target):
            return refusal
        card, suit, needed = cards[0], self.suit_of(target), self.needed(state, target)
        if card.suit is not suit:
            return Refusal(f"{card} cannot go there: that foundation is for {suit.singular}s.", cards, target)
        if card == needed:
            return None
        if not needed:
            return Refusal(f"{card} cannot go there: that foundation is complete.", cards, target)
        rule = f"a foundation rises from the {RANK_NAMES[state.base]}"
        wanted = dict.fromkeys(str(each) for name in self._of_suit[suit] if (each := self.needed(state, name)))
        if self.takes(state, card):
            return Refusal(f"{card} fits the other {suit.symbol} foundation: this one needs {needed}.", cards, target)
        return Refusal(f"{card} cannot go home yet: {rule}, and needs {' or '.join(wanted)}.", cards, target)

    def place_in_words(self, state: PatienceState, target: str) -> str:
        return "on its foundation"

    # Typed positions.

    def checked(self, typed: dict[str, Pile], base: int) -> dict[str, Pile]:
        if not self.patience.stock and not self._is_in_order(self.names[0], typed[self.names[0]], base):
            typed = self._with_the_rest_home(typed, base)
        for name, suit in self._suits.items():
            if not self._is_in_order(name, typed[name], base):
                first, *_, last = _rising(suit, base)
                raise Unreadable(f"start.piles.{name}: must run in order from {first.code} towards {last.code}")
        return typed

    def _is_in_order(self, foundation: str, cards: Pile, base: int) -> bool:
        return cards == _rising(self.suit_of(foundation), base)[: len(cards)]

    def _with_the_rest_home(self, typed: dict[str, Pile], base: int) -> dict[str, Pile]:
        """Sort the cards that the position left out, which arrive on the first foundation, onto their own."""
        rest, piles = typed[self.names[0]], typed | {self.names[0]: ()}
        for suit, names in zip(Suit, self._of_suit, strict=True):
            unnamed, rising = [card for card in rest if card.suit is suit], _rising(suit, base)
            cards = [*unnamed, *(card for name in names for card in piles[name])]
            if not unnamed or any(card.suit is not suit for card in cards):
                continue
            piles |= dict.fromkeys(names, ())
            for card in sorted(cards, key=rising.index):
                name = next((name for name in names if len(piles[name]) == rising.index(card)), None)
                if not name:
                    missing = rising[min(len(piles[each]) for each in names)]
                    why = "is not on the table, and it cannot be home" if card in unnamed else "cannot be home"
                    raise Unreadable(f"start.piles: {card.code} {why} while {missing.code} is not")
                piles[name] += (card,)
        return piles


def stays_home(state: PatienceState, pile: str) -> Refusal:
    card = state[pile][-1]
    return Refusal(f"{card} is home, and nothing comes back from there.", (card,), pile)


def _rank_at(height: int, base: int) -> int:
    return (base - 1 + height) % KING + 1


def _rising(suit: Suit, base: int) -> Pile:
    return tuple(Card(_rank_at(height, base), suit) for height in range(WHOLE_RUN))
