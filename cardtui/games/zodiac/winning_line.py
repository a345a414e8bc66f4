"""Turns the plans of a verdict into every move of a win."""

from collections.abc import Iterator

from cardtui.engine import Card, Move, Rules, State
from cardtui.games.zodiac.backward_search import IN_A_CELL, card_of
from cardtui.games.zodiac.lookahead import finishing_line
from cardtui.games.zodiac.rules import DRAW, EQUATOR, free_cells, second_phase
from cardtui.games.zodiac.solver import Verdict


def winning_line(rules: Rules[State], state: State, found: Verdict) -> Iterator[Move]:
    """The moves that win a winnable position, draws included."""
    queues: dict[str, list[Card]] = {}
    kept = set()
    for part, plan in found.plans:
        for step in plan.steps:
            if step.built:
                queues.setdefault(part.piles[step.pile], []).append(card_of(step.card))
            elif step.pile == IN_A_CELL:
                kept.add(card_of(step.card))
    last, last_pile = _keep_back({*state["stock"], *state["waste"]}, kept, queues)
    while not second_phase(state):
        move = _next_move(state, queues, last, last_pile)
        if queues.get(move.target):
            del queues[move.target][0]
        yield move
        state, _ = rules.perform(state, move)
    yield from finishing_line(state)


def _keep_back(to_come: set[Card], kept: set[Card], queues: dict[str, list[Card]]) -> tuple[Card | None, str]:
    """Choose the card that ends the first phase, so the Equator is built in time. Its pile is "" if it gets a cell."""
    if kept & to_come:
        return min(kept & to_come), ""
    for pile, queue in queues.items():
        # No card to come wants a cell, so Equator cards at the end of a queue can stay where they are.
        while queue:
            if (card := queue.pop()) in to_come:
                return card, pile
    return None, ""


def _next_move(state: State, queues: dict[str, list[Card]], last: Card | None, last_pile: str) -> Move:
    """The next move of the first phase. `queues` holds the cards that each pile is still to get, in order."""
    fronts = {queue[0]: pile for pile, queue in queues.items() if queue}
    for cell in EQUATOR:
        if (card := state.top(cell)) and card in fronts:
            return Move(source=cell, target=fronts[card])
    card, to_come = state.top("waste"), state["stock"] + state["waste"]
    if card is None:
        return DRAW
    if len(to_come) == 1:
        return Move(source="waste", target=last_pile or free_cells(state)[0])
    if card == last and to_come.count(card) == 1:
        return DRAW
    if card in fronts:
        return Move(source="waste", target=fronts[card])
    if free_cells(state) and not any(card in queue for queue in queues.values()):
        return Move(source="waste", target=free_cells(state)[0])
    return DRAW
