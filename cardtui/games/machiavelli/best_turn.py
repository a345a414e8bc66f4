"""The solver's turn, as moves."""

from typing import NamedTuple

from cardtui.engine import Move, Pile
from cardtui.games.machiavelli.explanations import by_suit
from cardtui.games.machiavelli.solver import Problem, arrange, most_cards
from cardtui.games.machiavelli.state import MachiavelliState, hand_of
from cardtui.games.machiavelli.steps import moves_to


class Turn(NamedTuple):
    """The rest of a turn, played as well as it can be."""

    moves: tuple[Move, ...]
    lays: Pile
    takes_back: Pile
    broken: int


def problem_of(view: MachiavelliState) -> Problem:
    return Problem(view.melds, view.hand, view.laid)


def best_turn(view: MachiavelliState) -> Turn | None:
    """The turn that lays most. None if the table cannot be made into melds, which needs a typed position."""
    cards = most_cards(problem_of(view))
    return None if cards is None else turn_laying(view, cards)


def turn_laying(view: MachiavelliState, cards: int) -> Turn:
    goal = arrange(problem_of(view), cards)
    moves, hand = moves_to(view, goal), hand_of(view.turn)
    lays = by_suit(card for move in moves if move.source == hand for card in move.cards)
    back = by_suit(card for move in moves if move.target == hand for card in move.cards)
    return Turn(moves, lays, back, goal.broken)
