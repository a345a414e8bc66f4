"""Moves and verdicts in a player's words, for the hints and the review."""

from collections.abc import Iterable

from cardtui.engine import Card, Move, State
from cardtui.engine.words import count, listed
from cardtui.games.zodiac.backward_search import CELLS
from cardtui.games.zodiac.rules import EQUATOR, RING, UP, second_phase
from cardtui.games.zodiac.solver import Part, Verdict


def place(state: State, target: str) -> str:
    """Where a card goes, in words: `on 7♥`, `in the Equator`, `on the rising foundation`."""
    if target in RING:
        return f"on {state.top(target)}"
    return "in the Equator" if target in EQUATOR else f"on the {'rising' if target in UP else 'falling'} foundation"


def placing(state: State, move: Move) -> str:
    """The words that follow "put" for a move: `8♥ on 7♥`."""
    return f"{state.top(move.source)} {place(state, move.target)}"


def any_of(cards: Iterable[Card], most: int) -> str:
    """Name about `most` of the cards, and count the rest: `4♠, 9♥ or 5 others`."""
    names = [str(card) for card in sorted(cards, key=lambda card: (card.suit, card.rank))]
    if len(names) > most + 1:
        names[most:] = [f"{len(names) - most} others"]
    return listed(names, "or")


def fault(state: State, lost: Verdict) -> str:
    """Why the position cannot be won, as a clause."""
    part, plan = max(lost.plans, key=lambda pair: pair[1].cells)
    if second_phase(state):
        return f"the {_cards(part)} block each other"
    if plan.cells > CELLS:
        return f"the {_cards(part)} cannot all get home"
    return f"{lost.cells} cards need a cell, {plan.cells} of them {_cards(part)}"


def what_changed(before: Verdict, state: State, lost: Verdict) -> str:
    """Why a position cannot be won although an earlier one could, as a clause."""
    if second_phase(state):
        return f"{fault(state, lost)}, so not all of them can go home"
    had = {part.suits: plan.cells for part, plan in before.plans}
    part, plan = max(lost.plans, key=lambda pair: pair[1].cells - had.get(pair[0].suits, 0))
    if plan.cells > CELLS:
        return f"the {_cards(part)} now lie in an order in which they cannot all go home"
    now = f"the {_cards(part)} now need {count(plan.cells, 'Equator cell')}, not {had.get(part.suits, 0)}"
    return f"{now}, so {lost.cells} in all, and there are only {CELLS}"


def _cards(part: Part) -> str:
    return f"{part.suits[0].singular}s" if len(part.suits) == 1 else "mixed suits"
