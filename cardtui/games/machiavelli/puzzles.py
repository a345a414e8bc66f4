"""Numbered puzzles: a table from a simulated game, and a hand that can all be laid on it.

The game is played without the solver, which is asked only whether a hand goes down and how few melds
that breaks. Each of those has one answer, so a puzzle is the same whichever table HiGHS finds.
"""

from collections.abc import Iterator
from random import Random

from cardtui.engine import PLAYER, Card, Pile, Record
from cardtui.engine.cards import without
from cardtui.engine.chance import LAST_DEAL, shuffled
from cardtui.engine.words import count
from cardtui.games.game import Puzzle
from cardtui.games.machiavelli.casual import CASUAL, casual_turn
from cardtui.games.machiavelli.explanations import by_suit
from cardtui.games.machiavelli.rules import MachiavelliRules
from cardtui.games.machiavelli.solver import Problem, arrange, lays_all
from cardtui.games.machiavelli.state import RESERVE, MachiavelliState, hand_of

_LARGEST_HAND = 10


def puzzle(number: int, breaks: int, grade: str) -> Puzzle[MachiavelliState]:
    """The numbered puzzle, whose solution must take `breaks` melds apart."""
    rules, rng = MachiavelliRules({"finish": "first-wins"}), Random(number)
    hand, state = next(
        (hand, state) for state in _tables(rules, 3 + 2 * breaks, rng) if (hand := _hand_for(state, breaks, rng))
    )
    goal = f"Lay all {len(hand)} cards in one turn. You must rebuild {count(breaks, 'meld')}."
    return Puzzle(Record(rules, _handed(rules, state, hand)), grade, goal)


def _tables(rules: MachiavelliRules, melds: int, rng: Random) -> Iterator[MachiavelliState]:
    """Play game after game between casual players, and yield each when its table first has this many melds."""
    while True:
        state = rules.deal(int(rng.random() * LAST_DEAL))
        while not state.outcome and len(state.melds) < melds:
            for move in casual_turn(state, CASUAL):
                state, _ = rules.apply(state, move)
        if not state.outcome:
            yield state


def _hand_for(state: MachiavelliState, breaks: int, rng: Random) -> Pile:
    """Gather cards that the players still hold, while all can be laid, until enough melds must break."""
    held = shuffled(sorted({card for name in _hands(state) for card in state[name]}), rng)
    hand: Pile = ()
    broken = 0
    # Pairs are tried too, or the hand would hold only cards that can each be laid alone.
    pairs = [(one, other) for one in held for other in held if one < other and _related(one, other)]
    for cards in shuffled([*((card,) for card in held), *shuffled(pairs, rng)[: len(held)]], rng):
        problem = Problem(state.melds, hand + cards)
        if set(cards) & set(hand) or len(problem.hand) > _LARGEST_HAND or not lays_all(problem):
            continue
        needed = arrange(problem, len(problem.hand)).broken
        if broken <= needed <= breaks:
            hand, broken = problem.hand, needed
            if broken == breaks and len(hand) >= 3:
                return by_suit(hand)
    return ()


def _related(one: Card, other: Card) -> bool:
    return one.rank == other.rank or (one.suit == other.suit and other.rank - one.rank <= 2)


def _hands(state: MachiavelliState) -> list[str]:
    return [name for name in state.piles if name.startswith("hand")]


def _handed(rules: MachiavelliRules, state: MachiavelliState, hand: Pile) -> MachiavelliState:
    """Give the player this hand and the move. The others get as many cards as they had, from those that are left."""
    rest = without((*state[RESERVE], *(card for name in _hands(state) for card in state[name])), hand)
    hands = {hand_of(PLAYER): hand}
    for name in _hands(state)[1:]:
        hands[name], rest = rest[-len(state[name]) :], rest[: -len(state[name])]
    melds = {f"meld{number}": meld for number, meld in enumerate(state.melds.values(), 1)}
    return rules.arrange({RESERVE: rest, **hands, **melds}, {})
