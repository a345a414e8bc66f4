"""FreeCell's moves one card at a time, and the standard notation for them."""

from collections.abc import Iterable, Iterator

from cardtui.engine import Move, Pile
from cardtui.games.freecell.notation_reader import HOME, PILES
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.runs import best_to_park
from cardtui.games.patience.state import PatienceState


def single_moves(rules: PatienceRules, state: PatienceState, moves: Iterable[Move]) -> list[Move]:
    """Expand legal moves so that each run moves card by card, through the free cells and the empty columns."""
    singles: list[Move] = []
    for move in moves:
        cards = move.cards or state[move.source][-1:]
        spare = [column for column in rules.piles.columns.empty(state) if column != move.target]
        singles += _carried(cards, move.source, move.target, rules.piles.cells.free(state), spare)
        state, _ = rules.perform(state, move)
    return singles


def in_notation(rules: PatienceRules, state: PatienceState, moves: Iterable[Move]) -> list[str]:
    """Write moves like `3a`, `a5` and `7h`. The columns are 1 to 8, the cells are a, b and so on, and h is home."""
    signs = {pile: sign for sign, pile in PILES.items()} | dict.fromkeys(rules.piles.foundations, HOME)
    return [signs[move.source] + signs[move.target] for move in single_moves(rules, state, moves)]


def _carried(run: Pile, source: str, target: str, cells: list[str], columns: list[str]) -> Iterator[Move]:
    if len(run) <= len(cells) + 1:
        waiting = list(zip(reversed(run[1:]), cells, strict=False))
        yield from (Move("", source, (card,), cell) for card, cell in waiting)
        yield Move("", source, run[:1], target)
        yield from (Move("", cell, (card,), target) for card, cell in reversed(waiting))
        return
    parked, (column, *others) = best_to_park(len(run), len(cells), len(columns)), columns
    yield from _carried(run[-parked:], source, column, cells, others)
    yield from _carried(run[:-parked], source, target, cells, others)
    yield from _carried(run[-parked:], column, target, cells, others)
