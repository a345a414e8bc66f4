"""Turning a path of packed positions back into the moves that a player makes."""

from collections.abc import Iterator

from cardtui.engine import UNSEEN, Move
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.solver.model import Model
from cardtui.games.patience.solver.positions import DRAW_STEP, Path, Position, Step
from cardtui.games.patience.state import DRAW, PatienceState
from cardtui.games.searches import moves_along


def safe_move(model: Model, state: PatienceState) -> Move | None:
    """The move home of the lowest card that a search would treat as home already, if there is one."""
    piles, (_, _, supply, due) = model.piles, model.packed_as_it_lies(state)
    safe = model.safe_cards(supply, due)
    tops = [(model.number(card), name, card) for name in piles.sources if name != "waste" and (card := state.top(name))]
    for number, name, card in sorted(tops):
        if number in safe:
            return Move("", name, (card,), piles.foundations.home_for(state, card))
    return None


def moves_for(rules: PatienceRules, model: Model, state: PatienceState, path: Path) -> Iterator[Move]:
    """The moves along the path, with those of the safe cards. They stop when an unseen card turns up."""
    state = state.as_remembered()
    left = [(step, goal) for (step, _), goal in zip(moves_along(path, model.successors), path[1:], strict=True)]
    while (safe := safe_move(model, state)) or left:
        for move in [safe] if safe else _moves_to(rules, model, state, *left.pop(0)):
            yield move
            state = rules.perform(state, move)[0]
        if any(state.top(name) == UNSEEN for name in rules.piles.sources):
            return


def _moves_to(rules: PatienceRules, model: Model, state: PatienceState, step: Step, goal: Position) -> list[Move]:
    """A step names no pile and no draws, and a card may have a twin. So each move that it may mean is tried."""
    draws: list[Move] = []
    while True:
        if step == DRAW_STEP and model.packed(state) == goal:
            return draws
        for source in rules.piles.waste if draws else rules.piles.sources:
            if step[0] in map(model.number, rules.piles.liftable(state, source)):
                for move in rules.moves_from(state, source):
                    if model.number(move.cards[0]) == step[0] and model.packed(rules.perform(state, move)[0]) == goal:
                        return [*draws, move]
        assert len(draws) < 2 * len(rules.pack) and not rules.check(state, DRAW), "the rules and the model disagree"
        state = rules.perform(state, DRAW)[0]
        draws.append(DRAW)
