"""Moves and verdicts in a player's words, for the hints and the review."""

from collections.abc import Iterable

from cardtui.engine import Card, Move, Pile, State
from cardtui.engine.cards import spell
from cardtui.engine.words import count, listed
from cardtui.games.zodiac.backward_search import CELLS
from cardtui.games.zodiac.causes import blocked_cards, harm, named
from cardtui.games.zodiac.rules import EQUATOR, RING, UP, next_home, second_phase
from cardtui.games.zodiac.solver import Part, Verdict, verdict
from cardtui.games.zodiac.suit_cards import SuitCards, plural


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


def cells_needed(found: Verdict) -> str:
    """How many cards of each suit must stay in the Equator, in a game that can be won."""
    each = ", ".join(f"{_cards(part)} {plan.cells}" for part, plan in found.plans)
    spare = f"{count(CELLS - found.cells, 'cell')} to spare" if found.cells < CELLS else "none to spare"
    return f"Equator cells needed to the end: {each}. That is {found.cells} of {CELLS}, with {spare}."


def fault(state: State, lost: Verdict) -> str:
    """Why the position cannot be won, as a clause."""
    part, plan = max(lost.plans, key=lambda pair: pair[1].cells)
    if len(part.suits) > 1:
        return "the piles of mixed suits cannot all get home"
    if plan.cells <= CELLS:
        return (
            f"{lost.cells} cards need a cell, {plan.cells} of them {_cards(part)} ({spell(lost.kept(part.suits[0]))})"
        )
    if blocked := blocked_cards(state, part.suits[0]):
        return blocked
    return f"more than {CELLS} {_cards(part)} find no pile"


def what_changed(before: State, after: State) -> tuple[str, ...]:
    """Why the move between two positions has lost the game. It is a clause in several lengths, the fullest first."""
    cause, lost = harm(before, after, "was"), verdict(after)
    if any(plan.cells > CELLS for _, plan in lost.plans):
        return (cause,)
    return (
        f"{cause}. To send every card home would now take {lost.cells} cells",
        f"{cause}. A win would now take {lost.cells} cells",
        cause,
    )


def benefit(state: State, move: Move) -> str:
    """What a move that keeps the game winnable does for the other cards, as a clause."""
    card = state[move.source][-1]
    if move.target in EQUATOR:
        return f"{card} spoils no pile while it waits in a cell"
    if move.target not in RING:
        return _uncovering(state, move)
    after = state.with_top_moved(move.source, move.target)
    had, has = verdict(state), verdict(after)
    if has.cells > had.cells:
        return f"it costs {count(has.cells - had.cells, 'spare cell')}, as {harm(state, after, 'is')}"
    if second_phase(after):
        return f"that ends the first phase, with all the {plural(card.suit)} in an order in which they can go home"
    cards, follow = SuitCards.of(after, card.suit), has.to_build_on(move.target)
    if dependent := [each for each in cards.loose if each in follow and cards.ways_out(each) == [move.target]]:
        return f"this pile is the only way out for {named(dependent)}"
    if follow:
        return f"{named(follow)} can follow it there"
    return f"no other {card.suit.singular} needs that {state.top(move.target)}"


def _uncovering(state: State, move: Move) -> str:
    *buried, card = state[move.source]
    if buried:
        return f"that uncovers {buried[-1]}"
    wanted = next_home(state.with_top_moved(move.source, move.target), move.target)
    return f"that makes way for {wanted}" if wanted else f"{card} completes that foundation"


def _cards(part: Part) -> str:
    return plural(part.suits[0]) if len(part.suits) == 1 else "mixed suits"
