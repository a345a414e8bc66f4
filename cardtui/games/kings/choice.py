"""One way to play a position, and what it leaves, as the player can see it."""

from functools import cached_property

from cardtui.engine import Card, Move, Pile, State
from cardtui.games.kings.kills import killing_cards
from cardtui.games.kings.rules import DRAW, KINGS, KingsRules, fits, free_cells, killed_by, reserve_cards


class Choice:
    """The moves up to the first that draws or puts a card under a king. Before that, the drawn card may be kept."""

    def __init__(self, rules: KingsRules, view: State, moves: tuple[Move, ...]) -> None:
        self.view, self.moves, self.unseen = view, moves, rules.unseen(view)
        self.after = view
        """The position that is left. A draw is not made, since its card is not known."""
        self.kept: Card | None = None
        self.card: Card | None = None
        """The card that goes under a king, in the column `target`."""
        self.target, self.draws = "", False
        for move in moves:
            if move == DRAW:
                self.draws = True
                break
            card, self.after = self.after[move.source][-1], rules.perform(self.after, move)[0]
            if move.target in KINGS:
                self.card, self.target = card, move.target
                break
            self.kept = card
        self.reserve = reserve_cards(self.after)
        self.living = {name: self.after[name] for name in KINGS if not killed_by(self.after[name])}

    @property
    def to_do(self) -> str:
        """As an instruction: `put 9♥ under Q♣`."""
        return self._in_words("keep", "draw")

    @property
    def done(self) -> str:
        return self._in_words("kept", "drew with the reserve full" if self.is_full else "drew")

    def _in_words(self, keep: str, draw: str) -> str:
        if not self.card and not self.draws:
            return f"{keep} {self.kept} in the reserve"
        last = f"put {self.card} under {self.view[self.target][-1]}" if self.card else draw
        return last if self.kept in (None, self.card) else f"{keep} {self.kept} in the reserve and {last}"

    @property
    def kills(self) -> bool:
        return bool(self.card) and self.target not in self.living

    @property
    def is_full(self) -> bool:
        return not free_cells(self.after)

    @property
    def cards_left(self) -> Pile:
        return self.reserve + self.unseen

    def too_high(self, cards: Pile) -> Pile:
        """Those of the cards that no column can ever take."""
        highest = max((column[-1].rank for column in self.living.values()), default=0)
        return tuple(card for card in cards if card.rank > highest)

    def without_place(self, cards: Pile) -> Pile:
        """Those of the cards that fit under no king for now."""
        return tuple(card for card in cards if not any(fits(card, column) for column in self.living.values()))

    def followers(self, name: str) -> Pile:
        """The cards left that fit in a column."""
        return tuple(card for card in self.cards_left if fits(card, self.after[name]))

    def shut_out(self, cards: Pile) -> Pile:
        """Those of the cards that the column could have taken, now or later, and that the placed card is below."""
        if not self.card:
            return ()
        return tuple(card for card in cards if self.card.rank < card.rank <= self.view[self.target][-1].rank)

    @cached_property
    def kills_in_hand(self) -> dict[str, Pile]:
        """For each king that is dead, or that the reserve alone can kill, the cards that it still takes."""
        kills = {name: killing_cards(self.after[name], self.reserve) for name in self.living}
        return {name: kills.get(name, ()) for name in KINGS if kills.get(name) or name not in self.living}

    @cached_property
    def killers(self) -> dict[str, Pile]:
        """For each other king, the unseen cards any one of which would kill him, with the reserve's help."""
        return {
            name: tuple(
                card
                for card in self.unseen
                if card.rank <= column[-1].rank and killing_cards(column, (*self.reserve, card))
            )
            for name, column in self.living.items()
            if name not in self.kills_in_hand
        }

    @cached_property
    def out_of_reach(self) -> list[str]:
        """The columns whose king not even all the cards left could kill."""
        return [name for name, column in self.living.items() if not killing_cards(column, self.cards_left)]
