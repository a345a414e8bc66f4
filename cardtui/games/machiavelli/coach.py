"""Machiavelli's opponents, hints and review."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from cardtui.engine import PLAYER, Match, Move, Pile
from cardtui.engine.words import count
from cardtui.games.coach import Advice, Coach, Note, Solution
from cardtui.games.machiavelli.casual import BEGINNER, CASUAL, casual_turn
from cardtui.games.machiavelli.explanations import by_suit, has_twins, some
from cardtui.games.machiavelli.melds import is_meld
from cardtui.games.machiavelli.solver import Problem, arrange, lays_all, most_cards
from cardtui.games.machiavelli.state import END, RESERVE, MachiavelliState, hand_of, turns_of
from cardtui.games.machiavelli.steps import moves_to

SHARE = 0.5
"""The expert lays nothing while the table holds at least this share of the cards drawn since the deal."""


class Turn(NamedTuple):
    """The rest of a turn, played as well as it can be."""

    moves: tuple[Move, ...]
    lays: Pile
    takes_back: Pile
    broken: int


def best_turn(view: MachiavelliState) -> Turn | None:
    """The turn that lays most. None if the table cannot be made into melds, which needs a typed position."""
    cards = most_cards(_problem(view))
    return None if cards is None else _turn_laying(view, cards)


class MachiavelliCoach(Coach[MachiavelliState]):
    def hint(self, view: MachiavelliState, rng: Random) -> Advice:
        turn = best_turn(view)
        if turn is None:
            return Advice((), "This table cannot be made into melds, even with your hand, so the turn cannot end.")
        more = "more " if view.laid else ""
        if turn.moves == (END,):
            why = f"No {more}cards can be laid" if view.hand else "Your hand is empty"
            return Advice(turn.moves, f"{why}: end the turn.")
        moves = count(len(turn.moves) - 1, "move")
        back = f"take back {some(turn.takes_back, 3)}" if turn.takes_back else ""
        if not turn.lays:
            reason = f"Mend the table in {moves}{back and ', and ' + back}: no {more}cards can be laid."
            return Advice(turn.moves, reason)
        goes_out = len(turn.lays) == len(view.hand) and not back
        how_many = f"You can lay {count(len(turn.lays), more + 'card')}" + (" and go out" if goes_out else "")
        if back:
            how_many += f", if you take back {len(turn.takes_back)}"
        rebuilding = f"rebuilding {count(turn.broken, 'meld')}" if turn.broken else "breaking no meld"
        origin = " from your hand" if has_twins(view, turn.lays, hand_of(view.turn)) else ""
        teasers = ((f"{how_many}.", ()), (f"You can lay {some(turn.lays, 16)}{origin}, {rebuilding}.", turn.lays))
        gain = "you go out" if goes_out else "no turn lays more"
        reason = f"Lay {some(turn.lays)}{origin}{back and ' and ' + back} in {moves}, {rebuilding}: {gain}."
        return Advice(turn.moves, reason, teasers)

    def play(self, view: MachiavelliState, level: str, rng: Random) -> tuple[Move, ...]:
        """Play a whole turn. Every level uses the solver if the table was left with a pile that is not a meld."""
        if all(map(is_meld, view.melds.values())):
            if level in ("easy", "normal"):
                return casual_turn(view, BEGINNER if level == "easy" else CASUAL)
            # A stalled game goes to the smallest hand, so holding back stops as the reserve runs out.
            if level == "expert" and len(view[RESERVE]) >= self.rules.seats:
                return self._hold_back(view)
        turn = best_turn(view)
        return turn.moves if turn else ()

    def _hold_back(self, view: MachiavelliState) -> tuple[Move, ...]:
        """Lay little until the whole hand can go. A held card is as useful to its holder, and helps nobody else."""
        if lays_all(_problem(view)):
            return _turn_laying(view, len(view.laid) + len(view.hand)).moves
        table = sum(map(len, view.melds.values()))
        hands = sum(len(view[hand_of(seat)]) for seat in range(1, self.rules.seats + 1))
        drawn = table + hands - self.rules.seats * int(self.rules.options["hand"])
        return casual_turn(view, BEGINNER, times=1 if table < SHARE * drawn else 0)

    def solve(self, state: MachiavelliState) -> Solution:
        if state.outcome:
            return Solution(PLAYER in state.outcome.winners)
        turn = best_turn(state)
        if turn is None:
            return Solution(False)
        return Solution(len(turn.lays) == len(state.hand) and not turn.takes_back, turn.moves)

    def review(self, match: Match[MachiavelliState]) -> Iterator[Note]:
        """Note the player's turns that could have laid more. Missed chances to go out come first, then the largest."""
        turns = list(turns_of(match, PLAYER))
        missed = []
        for start, end in turns:
            view, laid = self.rules.view(match.states[start], PLAYER), len(match.states[end].laid)
            most = most_cards(_problem(view)) or 0
            if most > laid:
                missed.append((most < len(view.laid) + len(view.hand), laid - most, start, view, most, laid))
        if turns:
            yield Note(
                None, f"You laid the most possible on {len(turns) - len(missed)} of {count(len(turns), 'turn')}."
            )
        for stays_in, _, start, view, most, laid in sorted(missed, key=lambda miss: miss[:3]):
            turn = _turn_laying(view, most)
            could = f"{most} could be laid" if stays_in else "you could have gone out"
            did = count(laid, "card") if laid else "nothing"
            yield Note(start, f"You laid {did}, but {could}: {some(turn.lays, 12)}.", turn.moves)


def _problem(view: MachiavelliState) -> Problem:
    return Problem(view.melds, view.hand, view.laid)


def _turn_laying(view: MachiavelliState, cards: int) -> Turn:
    goal = arrange(_problem(view), cards)
    moves, hand = moves_to(view, goal), hand_of(view.turn)
    lays = by_suit(card for move in moves if move.source == hand for card in move.cards)
    back = by_suit(card for move in moves if move.target == hand for card in move.cards)
    return Turn(moves, lays, back, goal.broken)


COACH = MachiavelliCoach
