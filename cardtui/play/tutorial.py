"""How far a tutorial has got. A step is done when the cards lie as it asks, however they got there."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from cardtui.engine import Card, Match, Move, Refusal, State
from cardtui.games.coach import Advice
from cardtui.games.tutorial import Step, Tutorial

_OVER = "That is the whole tutorial. {new} starts a real game."

_Piles = dict[str, Counter[Card]]


class TutorialProgress:
    def __init__(self, tutorial: Tutorial, match: Match[Any]) -> None:
        self.steps, self.farewell, self.match = tutorial.steps, tutorial.farewell, match
        self.starts = [0]
        """The point in the history at which each step so far began."""

    @property
    def number(self) -> int:
        return len(self.starts) - 1

    @property
    def step(self) -> Step | None:
        return self.steps[self.number] if self.number < len(self.steps) else None

    @property
    def finished(self) -> bool:
        return self.step is None

    @property
    def instruction(self) -> str:
        return self.step.say if self.step else self.farewell

    def refusal(self, moves: Sequence[Move]) -> Refusal | None:
        """Says why these legal moves are not the ones to make now, if they are not."""
        if not self.step:
            return Refusal(_OVER)
        return None if self._allows(moves) else Refusal(self.step.wrong)

    def _allows(self, moves: Sequence[Move]) -> bool:
        """Whether legal moves follow the tutorial. They may do part of a step, or several steps, as a split does."""
        rules, number = self.match.rules, self.number
        start, state = self.match.states[self.starts[-1]], self.match.state
        for move in moves:
            state = rules.apply(state, move)[0]
            goals = [goal for _, goal in self._goals(number, start)]
            if any(_alike(state, goal) for goal in goals):
                number, start = number + 1, state
            elif not any(_on_the_way(start, state, goal) for goal in goals):
                return False
        return True

    def catch_up(self) -> None:
        """Count the steps that the latest moves have completed, and play the opponents' replies."""
        match, played = self.match, self.match.at
        for at in range(self.starts[-1] + 1, played + 1):
            goals = self._goals(self.number, match.states[self.starts[-1]])
            if self.step and any(_alike(match.states[at], goal) for _, goal in goals):
                for text in (replies := self.step.replies):
                    match.play(match.rules.parse(text))
                self.starts.append(match.at if replies else at)

    def back_to(self, at: int) -> None:
        self.starts = [start for start in self.starts if start <= at]

    def next_moves(self) -> list[Move]:
        """Each move that would complete the step from here."""
        start, state = self.match.states[self.starts[-1]], self.match.state
        goals = self._goals(self.number, start)
        if state is start:
            return [move for move, _ in goals]
        return [rest for _, goal in goals if _on_the_way(start, state, goal) and (rest := _rest(state, goal))]

    def advice(self) -> Advice:
        return Advice(tuple(self.next_moves()[:1]), "This is the move that the step asks for." if self.step else _OVER)

    def _goals(self, number: int, start: State) -> list[tuple[Move, State]]:
        rules = self.match.rules
        moves = map(rules.parse, self.steps[number].moves) if number < len(self.steps) else ()
        return [(move, rules.apply(start, move)[0]) for move in moves if not rules.check(start, move)]


def _piles(*states: State) -> list[_Piles]:
    names = {name for state in states for name in state.piles}
    return [{name: Counter(state[name]) for name in names} for state in states]


def _alike(one: State, other: State) -> bool:
    first, second = _piles(one, other)
    return first == second and one.turn == other.turn


def _on_the_way(start: State, state: State, goal: State) -> bool:
    """Whether a step is partly done: only its cards have moved, to where it puts them, and the turn has not passed."""
    before, now, after = _piles(start, state, goal)
    between = all(before[name] & after[name] <= now[name] <= before[name] | after[name] for name in now)
    return between and now != before and state.turn == start.turn == goal.turn


def _rest(state: State, goal: State) -> Move | None:
    now, after = _piles(state, goal)
    source = next((name for name in now if now[name] - after[name]), "")
    target = next((name for name in now if after[name] - now[name]), "")
    return Move(source=source, cards=tuple((now[source] - after[source]).elements()), target=target) if source else None
