"""Hints. Each one but a draw places a card for good, so following them cannot circle.

Where a card should go depends on the table and on which cards are still to come, never on their order.
So a card that a hint says to draw for is played when it turns up.
"""

from collections import Counter

from cardtui.engine import Card, Move, Pile, Rules, State
from cardtui.games.coach import Advice
from cardtui.games.scene import fitting
from cardtui.games.zodiac.backward_search import card_of
from cardtui.games.zodiac.causes import harm, named
from cardtui.games.zodiac.explanations import any_of, benefit, cells_needed, fault, placing
from cardtui.games.zodiac.lookahead import finishing_line
from cardtui.games.zodiac.rules import DRAW, EQUATOR, RING, free_cells, piles_for, second_phase
from cardtui.games.zodiac.solver import Verdict, verdict
from cardtui.games.zodiac.suit_cards import SuitCards

_LONGEST_HINT = 136
"""The status line must also have room to say which key plays the move."""


def hint(rules: Rules[State], view: State) -> Advice:
    if second_phase(view):
        return _going_home(rules, view)
    found, to_come = verdict(view), rules.unseen(view) + view["waste"]
    if found.winnable and (advice := _Builder(view, to_come, found).advice()):
        return advice._replace(teasers=((cells_needed(found), ()),))
    return _play_out(view, to_come)


def _going_home(rules: Rules[State], state: State) -> Advice:
    line = finishing_line(state)
    if not line:
        move = rules.legal_moves(state)[0]
        return Advice((move,), _hint_without_a_win(state, f"put {placing(state, move)}"))
    move = line[0]
    for other in rules.legal_moves(state):
        same_card = state.top(other.source) == state.top(move.source)
        rival = (other.source == move.source) != (other.target == move.target)
        after = state.with_top_moved(other.source, other.target)
        if same_card and rival and verdict(after).winnable is False:
            choice = "The other foundation" if other.source == move.source else "Its twin"
            warning = f"{choice} would lose: {harm(state, after, 'is')}"
            return _putting(state, move, f". {warning}", f". {choice} would lose the game")
    return _putting(state, move, f": {benefit(state, move)}, and all the rest can follow")


def _putting(state: State, move: Move, *reasons: str) -> Advice:
    """The advice to make a move, with the first of the reasons that there is room for."""
    return Advice((move,), fitting(_LONGEST_HINT, *(f"Put {placing(state, move)}{reason}." for reason in reasons)))


class _Builder:
    """Chooses among the moves that keep a first phase winnable. Only building can lose it: a cell is always safe."""

    def __init__(self, state: State, to_come: Pile, found: Verdict) -> None:
        self.state = state
        self.to_come = to_come
        self.found = found
        self.free = free_cells(state)
        built = Counter(card_of(step.card) for _, plan in found.plans for step in plan.steps if step.built)
        # A twin in the Equator is built first.
        self.to_build = built - Counter(card for cell in EQUATOR for card in state[cell])

    def advice(self) -> Advice | None:
        state, waste = self.state, self.state.top("waste")
        for cell in EQUATOR:
            if (card := state.top(cell)) and (pile := self._best_pile(card)):
                return self._building(card, cell, pile)
        if waste and (pile := self._best_pile(waste)):
            return self._building(waste, "waste", pile)
        if waste and self._worth_a_cell(waste):
            return self._parking(waste)
        cards = set(self.to_come)
        wanted = {card for card in cards if self._worth_a_cell(card) or self._best_pile(card)}
        if not wanted and self.free:
            wanted = cards
        if waste and waste in wanted:
            return self._parking(waste)
        return self._drawing(wanted) if wanted else None

    def _after(self, card: Card, pile: str) -> Verdict:
        """The verdict with the card built there. Where it came from makes no difference."""
        return verdict(self.state.with_piles({pile: (*self.state[pile], card)}))

    def _harm(self, source: str, pile: str) -> str:
        return harm(self.state, self.state.with_top_moved(source, pile), "is")

    def _best_pile(self, card: Card) -> str | None:
        verdicts = {pile: self._after(card, pile) for pile in piles_for(self.state, card)}
        safe = [pile for pile, after in verdicts.items() if after.winnable]
        return min(safe, key=lambda pile: verdicts[pile].cells, default=None)

    def _worth_a_cell(self, card: Card) -> bool:
        """Whether to keep the card in a cell, which saves drawing for it again. One that would stay there goes last."""
        room_for_all = len(self.to_come) <= len(self.free)
        return bool(self.free) and (room_for_all or card in self.to_build)

    def _building(self, card: Card, source: str, pile: str) -> Advice:
        move = Move(source=source, target=pile)
        reasons = [f": {benefit(self.state, move)}", ": there are cells enough for what it leaves out"]
        for other in piles_for(self.state, card):
            if self._after(card, other).winnable is False:
                rival = "the other" if self.state.top(other) == self.state.top(pile) else self.state.top(other)
                reasons.insert(0, f". On {rival} it would lose: {self._harm(source, other)}")
        return _putting(self.state, move, *reasons)

    def _parking(self, card: Card) -> Advice:
        move = Move(source="waste", target=self.free[0])
        if self._losing_fit(card):
            pile = piles_for(self.state, card)[0]
            warning = f". On {self.state.top(pile)} it would lose"
            return _putting(self.state, move, f"{warning}: {self._harm('waste', pile)}", f"{warning} the game")
        return _putting(self.state, move, f": {self._wait_of(card)}")

    def _wait_of(self, card: Card) -> str:
        """What a card in a cell waits for."""
        if card in SuitCards.of(self.state, card.suit).stranded:
            return "no pile can reach it, so it needs a cell to the end"
        if len(self.to_come) > len(self.free) and card in self.to_build:
            for pile in RING:
                if card in (queue := self.found.to_build_on(pile)) and queue[0] != card:
                    first = named(queue[: queue.index(card)])
                    return f"it can wait there until the {self.state.top(pile)} pile has {first}"
        return "it can wait there for the second phase"

    def _drawing(self, wanted: set[Card]) -> Advice:
        waste = self.state.top("waste")
        if waste and self._losing_fit(waste):
            pile = piles_for(self.state, waste)[0]
            warning = f"{waste} on {self.state.top(pile)} would lose: {self._harm('waste', pile)}."
            draws = (f"Draw until you see {any_of(wanted, 6)}.", f"Draw for {any_of(wanted, 2)}.", "Draw on.")
            reason = fitting(_LONGEST_HINT, *(f"{warning} {draw}" for draw in draws))
        elif len(wanted) > 1 and wanted == set(self.to_come):
            reason = "Draw: there is a good place for whatever turns up."
        else:
            reason = f"Draw until you see a card worth playing: {any_of(wanted, 8)}."
        return Advice((DRAW,), reason, until=("waste", frozenset(wanted)))

    def _losing_fit(self, card: Card) -> bool:
        piles = piles_for(self.state, card)
        return bool(piles) and all(self._after(card, pile).winnable is False for pile in piles)


def _play_out(state: State, to_come: Pile) -> Advice:
    """Advise any move that places a card. With no win in sight, that at least brings the game to an end."""
    free = free_cells(state)
    for source in (*EQUATOR, "waste"):
        if (card := state.top(source)) and (targets := piles_for(state, card) + (free if source == "waste" else [])):
            move = Move(source=source, target=targets[0])
            return Advice((move,), _hint_without_a_win(state, f"put {placing(state, move)}"))
    wanted = frozenset(card for card in to_come if free or piles_for(state, card))
    action = "draw any card" if free else f"draw for {any_of(wanted, 3)}"
    return Advice((DRAW,), _hint_without_a_win(state, action), until=("waste", wanted))


def _hint_without_a_win(state: State, action: str) -> str:
    found = verdict(state)
    if found.winnable is False:
        lost = f"No win is left, as {fault(state, found)}"
        return fitting(_LONGEST_HINT, f"{lost}; to play on, {action}.", f"{lost}. This move plays on.")
    return f"Piles of mixed suits make this too hard to work out; to play on, {action}."
