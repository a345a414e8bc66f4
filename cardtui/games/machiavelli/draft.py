"""A scratch table on which a turn is tried out and written down."""

from cardtui.engine import Move, Pile
from cardtui.engine.cards import without
from cardtui.games.machiavelli.melds import in_order
from cardtui.games.machiavelli.state import END, NEW, MachiavelliState, hand_of, unused_name


class Draft:
    def __init__(self, view: MachiavelliState) -> None:
        self.melds = dict(view.melds)
        self.hand = tuple(sorted(view.hand))
        self.own = hand_of(view.turn)
        """The name of the hand's pile, as moves write it."""
        self._moves: list[Move] = []

    def move(self, source: str, cards: Pile, target: str) -> str:
        """Make a move, and return the name of its target. A new meld gets its name here."""
        self._moves.append(Move(source=source, cards=in_order(cards), target=target))
        if target == self.own:
            self.hand += cards
        else:
            target = unused_name(self.melds) if target == NEW else target
            self.melds[target] = in_order(self.melds.get(target, ()) + cards)
        if source == self.own:
            self.hand = without(self.hand, cards)
        elif rest := without(self.melds[source], cards):
            self.melds[source] = in_order(rest)
        else:
            del self.melds[source]
        return target

    def lay(self, cards: Pile, target: str = NEW) -> str:
        return self.move(self.own, cards, target)

    def split(self, run: str, tail: Pile, source: str, twin: Pile) -> None:
        """Make the moves of dropping a twin into a run: the tail leaves, and the twin joins it."""
        self.move(source, twin, self.move(run, tail, NEW))

    def turn(self) -> tuple[Move, ...]:
        return (*self._moves, END)
