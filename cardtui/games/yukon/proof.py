"""Proving a loss by way of an easier game, which has far fewer positions.

In the easier game a card that has once been uncovered offers one place for good, even after it has gone home, and it
can go home from under a card that fits it. A misfit needs a spare place on either of its two targets, and one of them
uncovered that is not still part of its own load. Every real win is a win here, so a loss here is a real one.

No move does harm in this game, except by taking a place that another misfit wants. Those are the only choices.
"""

from __future__ import annotations

from dataclasses import dataclass

from cardtui.games.patience.solver.positions import CARDS, DOWN, SUITS, Position
from cardtui.games.yukon.tables import FITTING, KINGS

BUDGET = 500
"""How many choices are tried before the proof gives up."""
TABLE = 0
"""This stands for the table beneath a column, on which a king fits."""

_FITTING = {TABLE: KINGS} | {card: FITTING[card] for card in CARDS}
_TARGETS = {card: [top for top, fitting in _FITTING.items() if card in fitting] for card in CARDS}
_RIVALS = {card: _FITTING[targets[0]] for card, targets in _TARGETS.items()}
"""The cards that want the same places as each, itself included."""


@dataclass
class _Game:
    misfits: dict[int, int]
    """The card that each misfit lies on."""
    face_up: set[int]
    uncovered: set[int]
    places: dict[bytes, int]
    """How many places are spare for each group of rivals."""
    due: list[int]
    waiting: set[int]
    """Misfits that leave the next place to a rival."""

    def copy(self) -> _Game:
        return _Game(
            self.misfits.copy(),
            self.face_up.copy(),
            self.uncovered.copy(),
            self.places.copy(),
            self.due.copy(),
            self.waiting.copy(),
        )

    def uncover(self, card: int) -> None:
        self.face_up.add(card)
        self.uncovered.add(card)
        self.places[_FITTING[card]] += 1

    def move(self, card: int) -> None:
        """Move a misfit to a spare place."""
        self.places[_RIVALS[card]] -= 1
        self.waiting.difference_update(_RIVALS[card])
        self.uncover(self.misfits.pop(card))

    def can_reach(self, card: int) -> bool:
        """Whether a misfit has an uncovered target, whether or not that target's place is spare."""
        return card in self.face_up and any(
            target in self.uncovered and not self._carries(card, target) for target in _TARGETS[card]
        )

    def _carries(self, card: int, other: int) -> bool:
        while other != card and other in self.misfits:
            other = self.misfits[other]
        return other == card

    def play_on(self, sharing: bool = False) -> None:
        """Make every harmless move. `sharing` makes the game easier still: one place serves all its rivals."""
        moved = True
        while moved:
            moved = self._send_home()
            for card in list(self.misfits):
                places = self.places[_RIVALS[card]]
                if not places or not self.can_reach(card):
                    continue
                rivals = self.rivals(card)
                if places > len(rivals):
                    self.move(card)
                    moved = True
                elif sharing and card not in self.waiting:
                    if not self.waiting.issuperset(rivals):
                        self.places[_RIVALS[card]] += 1
                    self.move(card)
                    moved = True

    def rivals(self, card: int) -> list[int]:
        return [rival for rival in _RIVALS[card] if rival != card and rival in self.misfits]

    def left_with_sharing(self) -> int:
        """How many misfits are left even when places are shared. If any are, the game is lost."""
        game = self.copy()
        game.play_on(sharing=True)
        return len(game.misfits)

    def _send_home(self) -> bool:
        before = self.due.copy()
        for suit in range(SUITS):
            while (card := self.due[suit]) in self.uncovered:
                self.due[suit] += SUITS
                if card in self.misfits:
                    self.uncover(self.misfits.pop(card))
                else:
                    self.places[_RIVALS[card]] += 1
        return self.due != before

    def choices(self) -> list[int]:
        """The misfits that could take a place which a rival wants too."""
        return [
            card
            for card in self.misfits
            if self.places[_RIVALS[card]] > 0 and card not in self.waiting and self.can_reach(card)
        ]


def is_lost(position: Position) -> bool:
    """Whether the position is proved lost. False does not mean that it can be won."""
    games = [_easier(position)]
    for _ in range(BUDGET):
        game = games.pop()
        game.play_on()
        if not game.misfits:
            return False
        if not game.left_with_sharing() and (choices := game.choices()):
            card, other = max(choices), game.copy()
            other.waiting.add(card)
            game.move(card)
            if not other.waiting.issuperset(other.rivals(card)):
                games.append(other)
            games.append(game)
        if not games:
            return True
    return False


def _easier(position: Position) -> _Game:
    columns, _, _, due = position
    game = _Game(
        {}, set(), set(), dict.fromkeys(_FITTING.values(), 0), sorted(due, key=lambda card: card % SUITS), set()
    )
    for column in columns:
        beneath, fitting = TABLE, KINGS
        for lying in column:
            card = lying % DOWN
            if lying < DOWN:
                game.face_up.add(card)
            if lying in fitting:
                game.uncovered.add(beneath)
            else:
                game.misfits[card] = beneath
            beneath, fitting = card, FITTING[lying]
        game.uncover(beneath)
    return game
