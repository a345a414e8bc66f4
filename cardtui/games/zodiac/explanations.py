"""Moves and verdicts in a player's words, for the hints and the review."""

from collections.abc import Iterable

from cardtui.engine import Card, Move, Pile, State
from cardtui.engine.cards import spell
from cardtui.engine.words import count, listed
from cardtui.games.zodiac.backward_search import CELLS
from cardtui.games.zodiac.rules import EQUATOR, RING, UP, second_phase
from cardtui.games.zodiac.solver import Part, Verdict


def top_card(state: State, pile: str) -> str:
    """A pile's top card. If its twin is on top elsewhere, the words tell them apart: `the 7♥ that covers 8♥`.

    They do not say where a pile lies, because that differs between the screen and plain mode.
    """
    card = state[pile][-1]
    twin = next((name for name in ("waste", *EQUATOR, *RING) if name != pile and state.top(name) == card), None)
    if twin is None:
        return str(card)
    if pile == "waste":
        return f"the waste's {card}"
    if pile in EQUATOR:
        if twin not in EQUATOR:
            return f"the Equator's {card}"
        return f"the Equator's {'first' if EQUATOR.index(pile) < EQUATOR.index(twin) else 'second'} {card}"
    return _by_what_it_covers(state[pile], state[twin]) if twin in RING else f"the Zodiac's {card}"


def _by_what_it_covers(pile: Pile, other: Pile) -> str:
    """Tell a Zodiac pile from another with the same top card, by as few of its buried cards as will do."""
    card = pile[-1]
    if pile == other:
        return f"either {card}"
    for depth in range(2, len(pile) + 1):
        if pile[-depth:] != other[-depth:]:
            return f"the {card} that covers {spell(pile[-depth:-1])}"
    return f"the {card} that covers only {spell(pile[:-1])}" if pile[:-1] else f"the lone {card}"


def place(state: State, target: str) -> str:
    """Where a card goes, in words: `on 7♥`, `in the Equator`, `on the rising foundation`."""
    if target in RING:
        return f"on {top_card(state, target)}"
    return "in the Equator" if target in EQUATOR else f"on the {'rising' if target in UP else 'falling'} foundation"


def placing(state: State, move: Move) -> str:
    """The words that follow "put" for a move: `8♥ on 7♥`."""
    return f"{top_card(state, move.source)} {place(state, move.target)}"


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
