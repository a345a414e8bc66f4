"""Recognising the techniques in the coach's turn, from its moves alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from cardtui.engine import Move, Pile, Rules
from cardtui.engine.cards import without
from cardtui.games.machiavelli.melds import in_order, is_meld, is_run, split_for
from cardtui.games.machiavelli.state import NEW, MachiavelliState, on_table, unused_name


class Technique(Enum):
    """What a step does. The value is its name for the player."""

    LAY = "Lay a meld"
    EXTEND = "Extend a meld"
    BEGIN = "Begin a meld"
    BUILD = "Build on"
    COMPLETE = "Complete a meld"
    TAKE_BACK = "Take back"
    MEND = "Mend the table"
    SPLIT = "Split a run"
    CUT = "Cut a run in two"
    BORROW_FROM_SET = "Borrow from a set of four"
    BORROW_FROM_END = "Borrow from the end of a run"
    BORROW_FROM_MIDDLE = "Borrow from the middle of a run"
    SWAP = "Swap cards"
    SWAP_TWIN = "Swap through a twin"
    BREAK_UP = "Break up a meld"
    REARRANGE = "Rearrange"
    """For a step that takes from a meld in a way that has no name."""


_SWAPS = (Technique.SWAP, Technique.SWAP_TWIN)


class Gesture(NamedTuple):
    """One drop. It makes two moves if it splits a run, or if cards from the hand go along with cards from the table."""

    moves: tuple[Move, ...]
    before: MachiavelliState
    after: MachiavelliState
    splits: bool

    @property
    def drop(self) -> Move:
        """What the player picks up, and where they drop it."""
        return self.moves[-1]._replace(target=self.moves[0].source) if self.splits else self.moves[0]

    @property
    def along(self) -> Move | None:
        """The cards from the hand that are dropped together with those."""
        return self.moves[1]._replace(target=self.drop.target) if len(self.moves) == 2 and not self.splits else None

    @property
    def cards(self) -> Pile:
        return self.drop.cards + (self.along.cards if self.along else ())

    @property
    def target(self) -> str:
        """The name of the pile that is dropped on, also if it is a new one."""
        return _name_of(self.before, self.drop.target)


class Step(NamedTuple):
    gesture: Gesture
    technique: Technique
    rebuilds: dict[str, Technique]
    """The melds of the opening table that the step splits or takes cards from, each with its technique."""
    makes: Pile = ()
    """If the target is no meld yet: the meld that it will be."""
    frees: Pile = ()
    """The cards that the target can spare only thanks to this step, and will give."""
    replaced_by: Pile = ()
    """If a swap leaves its meld short: the cards that will mend it."""


def steps_of(rules: Rules[MachiavelliState], view: MachiavelliState, moves: Sequence[Move]) -> list[Step]:
    """The steps of a turn that ends with `end`, which is no step."""
    turn = _Turn(view, list(_gestures(rules, view, moves[:-1])))
    return [turn.step(at) for at in range(len(turn.gestures))]


def _gestures(rules: Rules[MachiavelliState], state: MachiavelliState, moves: Sequence[Move]) -> Iterator[Gesture]:
    while moves:
        before, pair = state, tuple(moves[:2])
        splits = len(pair) == 2 and _is_split(state, *pair)
        made = pair if splits or (len(pair) == 2 and _go_together(state, *pair)) else pair[:1]
        for move in made:
            state, _ = rules.apply(state, move)
        yield Gesture(made, before, state, splits)
        moves = moves[len(made) :]


def _is_split(state: MachiavelliState, tail: Move, twin: Move) -> bool:
    """Whether these are the two moves that dropping a twin into a run makes."""
    if not on_table(tail.source) or twin.source == tail.source or len(twin.cards) > 1:
        return False
    meet = tail.target == NEW and twin.target == unused_name(state.piles)
    return meet and split_for(state[tail.source], twin.cards[0]) == tail.cards


def _go_together(state: MachiavelliState, first: Move, second: Move) -> bool:
    """Whether the second move lays cards on the pile that the first has just left unfinished with table cards."""
    if not on_table(first.source) or on_table(second.source):
        return False
    return second.target == _name_of(state, first.target) and not is_meld(state[first.target] + first.cards)


def _name_of(state: MachiavelliState, target: str) -> str:
    return unused_name(state.piles) if target == NEW else target


class _Turn:
    """A step's technique depends on what happens to the same piles before it and after it."""

    def __init__(self, view: MachiavelliState, gestures: list[Gesture]) -> None:
        self.view, self.gestures = view, gestures

    def step(self, at: int) -> Step:
        gesture = self.gestures[at]
        source, target = gesture.drop.source, gesture.target
        if not on_table(target):
            return Step(gesture, Technique.TAKE_BACK, {})
        technique = self._taking(at) if on_table(source) else self._laying(at)
        rebuilds: dict[str, Technique] = {}
        if on_table(source) and technique is not Technique.MEND:
            rebuilds[source] = technique
        if gesture.splits:
            if self._is_an_old_run(target, at):
                rebuilds[target] = Technique.SPLIT
            return Step(gesture, Technique.SPLIT, rebuilds)
        return Step(gesture, technique, rebuilds, self._makes(at), self._frees(at), self._replacement(at, technique))

    # What happens to one pile.

    def _life(self, name: str) -> Iterator[int]:
        """The gestures made while a pile of the opening table lasts. After that, a new pile may take its name."""
        for at, gesture in enumerate(self.gestures):
            if not gesture.before[name]:
                return
            yield at

    def _taken_from(self, name: str) -> dict[int, Pile]:
        return {at: self.gestures[at].drop.cards for at in self._life(name) if self.gestures[at].drop.source == name}

    def _given_to(self, name: str) -> dict[int, Pile]:
        gestures = ((at, self.gestures[at]) for at in self._life(name))
        return {at: gesture.cards for at, gesture in gestures if gesture.target == name and not gesture.splits}

    def _own_cards_left(self, name: str, after: int) -> Pile:
        taken = Counter(card for at, cards in self._taken_from(name).items() if at <= after for card in cards)
        return tuple((Counter(self.view[name]) - taken).elements())

    def _is_an_old_run(self, name: str, at: int) -> bool:
        """Whether the run in this pile has grown from a meld of the opening table that was not broken up."""
        return at in self._life(name) and is_meld(self.view[name]) and len(self._own_cards_left(name, at)) > 1

    # The techniques.

    def _taking(self, at: int) -> Technique:
        """How the gesture takes cards from a pile on the table."""
        gesture = self.gestures[at]
        name, cards = gesture.drop.source, gesture.drop.cards
        if not is_meld(self.view[name]):
            return Technique.MEND
        stays = self._own_cards_left(name, len(self.gestures))
        given = self._given_to(name)
        if stays and any(later > at and set(cards) & set(gift) for later, gift in given.items()):
            return Technique.SWAP_TWIN
        if is_meld(gesture.before[name]) and is_meld(gesture.after[name]):
            return self._borrowing(at) if is_meld(self._own_cards_left(name, at)) or not given else Technique.SWAP
        if len(stays) < 2:
            return Technique.BREAK_UP
        return Technique.SWAP if given and not is_meld(stays) else Technique.REARRANGE

    def _borrowing(self, at: int) -> Technique:
        """How the gesture takes cards from a meld that can spare them."""
        name = self.gestures[at].drop.source
        if not is_run(self.gestures[at].before[name]):
            return Technique.BORROW_FROM_SET
        takes = list(self._taken_from(name))
        for cut, take in pairwise(takes):
            if at in (cut, take) and self._opens_the_middle(cut, take):
                return Technique.BORROW_FROM_MIDDLE
        return Technique.CUT if self._cuts(at) else Technique.BORROW_FROM_END

    def _cuts(self, at: int) -> bool:
        drop = self.gestures[at].drop
        return drop.target == NEW and is_meld(drop.cards)

    def _opens_the_middle(self, cut: int, take: int) -> bool:
        """Whether one gesture cuts a run in two, and the other borrows the cards beside the cut."""
        first, second = self.gestures[cut], self.gestures[take]
        beside = is_meld(first.drop.cards + second.drop.cards)
        return self._cuts(cut) and beside and is_meld(second.after[second.drop.source])

    def _laying(self, at: int) -> Technique:
        """How the gesture lays cards from the hand."""
        gesture = self.gestures[at]
        before, after = gesture.before[gesture.target], gesture.after[gesture.target]
        if self._frees(at):
            return Technique.SWAP
        if not is_meld(before) and at in self._given_to(gesture.target):
            for take in self._taken_from(gesture.target):
                technique = self._taking(take)
                replaces = technique is Technique.SWAP or set(self.gestures[take].drop.cards) & set(gesture.drop.cards)
                if take < at and replaces and technique in _SWAPS:
                    return technique
        if not is_meld(after):
            return Technique.BUILD if before else Technique.BEGIN
        if not before:
            return Technique.LAY
        return Technique.EXTEND if is_meld(before) else Technique.COMPLETE

    # What a gesture is for.

    def _makes(self, at: int) -> Pile:
        name = self.gestures[at].target
        piles = (gesture.after[name] for gesture in self.gestures[at:])
        meld = next(pile for pile in piles if is_meld(pile) or not pile)
        return () if is_meld(self.gestures[at].after[name]) else meld

    def _replacement(self, at: int, technique: Technique) -> Pile:
        name = self.gestures[at].drop.source
        left = self.gestures[at].after[name]
        if technique not in _SWAPS or not on_table(name) or is_meld(left):
            return ()
        cards = tuple(card for later, gift in self._given_to(name).items() if later > at for card in gift)
        return in_order(cards) if is_meld(left + cards) else ()

    def _frees(self, at: int) -> Pile:
        gesture = self.gestures[at]
        name = gesture.target
        if at not in self._given_to(name):
            return ()
        before, after = gesture.before[name], gesture.after[name]
        taken: Pile = ()
        for later, cards in self._taken_from(name).items():
            if later > at:
                taken += cards
                frees = is_meld(without(after, taken)) and not is_meld(without(before, taken))
                if frees and is_meld(before) and self._taking(later) is Technique.SWAP:
                    return in_order(taken)
        return ()
