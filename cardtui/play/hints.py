"""Hints, one press at a time: the teasers, then each move shown before it is played."""

from __future__ import annotations

from collections.abc import Callable
from itertools import takewhile
from typing import TYPE_CHECKING

from cardtui.engine import Card, Move, State
from cardtui.games.layout import Play
from cardtui.play.controller import Controller, following
from cardtui.settings.keys import actions_in

if TYPE_CHECKING:
    from cardtui.games.coach import Advice


class Hints:
    def __init__(self, controller: Controller, on_shown: Callable[[], None]) -> None:
        self._controller, self._on_shown = controller, on_shown
        self._question: object = None
        self._advice: Advice | None = None
        self._step = 0
        """Counts through the teasers, then the moves."""
        self._peeked = False
        self.why_none = ""
        """Why the last answer had no move."""

    @property
    def thinking(self) -> bool:
        return self._question is not None

    @property
    def showing(self) -> bool:
        return self._advice is not None

    @property
    def move(self) -> Move | None:
        advice = self._advice
        if not advice or self._step < len(advice.teasers):
            return None
        return advice.moves[self._step - len(advice.teasers)]

    @property
    def cards(self) -> tuple[Card, ...]:
        """Those that a teaser points at."""
        return self._advice.teasers[self._step][1] if self._advice and not self.move else ()

    def drop(self) -> None:
        self._question = self._advice = None

    def press(self) -> Play | None:
        """The next step. If that is to play the move shown, it is returned, and `played` must follow."""
        advice = self._advice
        if not advice:
            self._peeked = False
            self._ask(self._controller.ask_hint)
        elif move := self.move:
            return following(advice, move)._replace(moves=self._in_one_go)
        else:
            self._step += 1
            self._on_shown()
        return None

    def peek(self) -> Play | None:
        """Like `press`, for a way to win that is found with every card known."""
        if self._advice and self._peeked:
            return self.press()
        self.drop()
        self._peeked = True
        self._ask(self._controller.ask_peek)
        return None

    @property
    def _to_come(self) -> tuple[Move, ...]:
        advice = self._advice
        return advice.moves[self._step - len(advice.teasers) :] if advice and self.move else ()

    @property
    def _in_one_go(self) -> tuple[Move, ...]:
        """The move shown. Draws in a row are one step."""
        first = self._to_come[0]
        return tuple(takewhile(first.__eq__, self._to_come)) if first.action else (first,)

    def goes_on_after(self, moves: tuple[Move, ...]) -> bool:
        """Whether these moves follow the hint, and it has more."""
        return len(moves) < len(self._to_come) and self._to_come[: len(moves)] == moves

    def played(self, moves: tuple[Move, ...]) -> None:
        """Go on to the next move, if the player has followed the hint and there is one."""
        if self.goes_on_after(moves):
            self._step += len(moves)
        else:
            self.drop()

    def words(self, view: State) -> str:
        assert self._advice
        advice, move = self._advice, self.move
        if not move:
            return f"{advice.teasers[self._step][0]} Press {{hint}} for more."
        number = self._step - len(advice.teasers) + 1
        if len(advice.moves) == 1 or (number == 1 and not advice.teasers):
            return f"{advice.reason} {{hint}} plays it."
        step = f"Step {number} of {len(advice.moves)}"
        if not move.cards:
            # Such a move may turn up unseen cards, so it cannot be tried out in order to tell it.
            action = actions_in(self._controller.table.game).get(move.action)
            times = f" {len(self._in_one_go)} times" if len(self._in_one_go) > 1 else ""
            return f"{step}: {action.help if action else 'make the move that is lit'}{times}. {{hint}} does it."
        told = self._controller.rules.apply(view, move)[1][0].text
        return f"{step}: {told.removeprefix('You ')} {{hint}} plays it."

    def _ask(self, ask: Callable[[Callable[[Advice], object]], None]) -> None:
        question = self._question = object()

        def answered(advice: Advice) -> None:
            if question is self._question:
                self._question, self._step = None, 0
                self._advice, self.why_none = advice if advice.moves else None, advice.reason
                self._on_shown()

        ask(answered)
