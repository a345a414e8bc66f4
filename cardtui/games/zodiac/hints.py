"""Hints. Each one but a draw places a card for good, so following them cannot circle.

Where a card should go depends on the table and on which cards are still to come, never on their order.
So a card that a hint says to draw for is played when it turns up.
"""

from collections import Counter

from cardtui.engine import Card, Move, Pile, Rules, State
from cardtui.games.coach import Advice
from cardtui.games.zodiac.backward_search import card_of
from cardtui.games.zodiac.explanations import any_of, fault, placing, top_card
from cardtui.games.zodiac.lookahead import finishing_line
from cardtui.games.zodiac.rules import DRAW, EQUATOR, free_cells, piles_for, second_phase
from cardtui.games.zodiac.solver import Verdict, verdict


def hint(rules: Rules[State], view: State) -> Advice:
    if second_phase(view):
        return _going_home(rules, view)
    found, to_come = verdict(view), rules.unseen(view) + view["waste"]
    return (found.winnable and _Builder(view, to_come, found).advice()) or _play_out(view, to_come)


def _going_home(rules: Rules[State], state: State) -> Advice:
    line = finishing_line(state)
    if not line:
        move = rules.legal_moves(state)[0]
        return Advice((move,), _hint_without_a_win(state, f"put {placing(state, move)}"))
    move = line[0]
    for other in rules.legal_moves(state):
        same_card = state.top(other.source) == state.top(move.source)
        rival = (other.source == move.source) != (other.target == move.target)
        if same_card and rival and verdict(state.with_top_moved(other.source, other.target)).winnable is False:
            choice = "the other foundation" if other.source == move.source else "its twin"
            return Advice((move,), f"Put {placing(state, move)}: choosing {choice} would lose the game.")
    return Advice((move,), f"Put {placing(state, move)}: all the rest can follow it home.")


class _Builder:
    """Chooses among the moves that keep a first phase winnable. Only building can lose it: a cell is always safe."""

    def __init__(self, state: State, to_come: Pile, found: Verdict) -> None:
        self.state = state
        self.to_come = to_come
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
        why = "the game stays winnable" if source == "waste" else "that frees a cell, and the game stays winnable"
        for other in piles_for(self.state, card):
            if self._after(card, other).winnable is False:
                twin = self.state.top(other) == self.state.top(pile)
                why = f"on {'the other' if twin else top_card(self.state, other)} it would lose the game"
        return Advice((move,), f"Put {placing(self.state, move)}: {why}.")

    def _parking(self, card: Card) -> Advice:
        if self._losing_fit(card):
            why = "building it now would lose the game"
        elif len(self.to_come) > len(self.free) and card in self.to_build:
            why = "it can be built from there later"
        else:
            why = "it can wait there for the second phase"
        move = Move(source="waste", target=self.free[0])
        return Advice((move,), f"Put {placing(self.state, move)}: {why}.")

    def _drawing(self, wanted: set[Card]) -> Advice:
        waste = self.state.top("waste")
        if waste and self._losing_fit(waste):
            reason = f"{waste} fits but would lose the game, so draw until you see {any_of(wanted, 6)}."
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
        return f"No win is left, as {fault(state, found)}; to play on, {action}."
    return f"Piles of mixed suits make this too hard to work out; to play on, {action}."
