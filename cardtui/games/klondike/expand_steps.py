"""Turning a search's steps into the moves of the rules, with every draw and every crossing to a twin."""

from collections.abc import Iterator, Sequence

from cardtui.engine import Card, Move
from cardtui.games.klondike.bits import CARD
from cardtui.games.klondike.model import Step
from cardtui.games.patience.parts import home_of
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import DRAW, PatienceState


def expand_steps(rules: PatienceRules, state: PatienceState, steps: Sequence[Step]) -> Iterator[list[Move]]:
    """The moves for each step."""
    for at, step in enumerate(steps):
        card = CARD[step.card]
        going_home = [CARD[later.card] for later in steps[at:] if later.goes_home]
        moves: list[Move] = []
        while not moves or moves[-1].cards[:1] != (card,):
            moves.append(_next_move(rules, state, card, step.goes_home, going_home))
            state, _ = rules.perform(state, moves[-1])
        yield moves


def _next_move(rules: PatienceRules, state: PatienceState, card: Card, goes_home: bool, going_home: list[Card]) -> Move:
    source = next(name for name, pile in state.piles.items() if card in pile)
    cards = state[source][state[source].index(card) :]
    if source == "stock" or (source == "waste" and len(cards) > 1):
        return DRAW
    if goes_home and len(cards) == 1:
        return Move("", source, cards, home_of(card))
    if goes_home:
        cards = cards[1:]

    def stays_until(column: str) -> int:
        top = state.top(column)
        return going_home.index(top) if top and top in going_home else len(going_home)

    piles = rules.piles
    targets = [column for column in piles.columns if column != source and piles.columns.takes(state, column, cards[0])]
    # Of two twins, cover the one that leaves later.
    return Move("", source, cards, max(targets, key=stays_until))
