"""What a player is told about their table in plain mode. Each method gives the lines to print."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from cardtui.engine import UNSEEN
from cardtui.engine.cards import spell
from cardtui.engine.errors import quoted
from cardtui.engine.words import capitalised
from cardtui.games.card_list import CardList
from cardtui.plain.spoken import mentions
from cardtui.play.controller import Controller

_MOST_MOVES = 30
_IN_A_TUTORIAL = "There is no mouse here: type the keys that a step names, or type hint to be told the move."


class Commentary:
    def __init__(self, controller: Controller, with_keys: Callable[[str], str]) -> None:
        """`with_keys` puts keys in place of the actions that a tutorial names."""
        self._controller, self._with_keys = controller, with_keys
        self.narrator = controller.game.narrator(controller.rules)
        self._last_view = controller.view()
        self._last_prompt: list[str] = []

    def title(self) -> str:
        return ", ".join([self._controller.game.title, *self._controller.caption().parts]) + "."

    def position(self) -> list[str]:
        self._last_view = self._controller.view()
        figures = [f"{capitalised(part)}." for part in self._controller.scorecard.parts]
        return [*self.narrator.position(self._last_view), *figures]

    def part_of_position(self, wanted: str) -> list[str]:
        for lines in (self.position(), self._prompt()):
            if found := [line for line in lines if mentions(line, wanted)]:
                return found
        return [f"Nothing that you can see matches {quoted(wanted)}. Type look alone for everything."]

    def changes(self) -> list[str]:
        """What has changed since the position was last told, and what the moves' own sentences have left out."""
        before, self._last_view = self._last_view, self._controller.view()
        return [] if self._controller.over else list(self.narrator.changes(before, self._last_view))

    def unseen(self) -> list[str]:
        return [line for cards in self._controller.card_lists() for line in _list_in_words(cards)]

    def moves(self) -> list[str]:
        controller = self._controller
        if refusal := controller.out_of_turn():
            return [refusal.reason]
        moves = [str(move) for move in controller.rules.legal_moves(controller.view())]
        # Where a turn is built in steps, the rules list only some of the very many moves.
        is_whole = len(moves) <= _MOST_MOVES and not controller.layout.long_turns
        return moves if is_whole else [*moves[:_MOST_MOVES], "There are more."]

    def what_next(self, in_full: bool) -> Iterator[str]:
        """Unless `in_full`, the lines of the last prompt are not repeated, except for its closing line."""
        controller, told = self._controller, [] if in_full else self._last_prompt
        self._last_prompt = self._prompt()
        controller.layout.follow(controller.view())
        if not controller.over:
            yield from controller.layout.aid_in_words(controller.view())
        if controller.indicator.shows_lost:
            yield "The game cannot be won from here."
        if tutorial := controller.tutorial:
            yield self._with_keys(tutorial.instruction)
            if tutorial.finished or in_full:
                yield "Type new for a real game." if tutorial.finished else _IN_A_TUTORIAL
        elif (drill := controller.drill) and drill.grade:
            yield drill.grade.text
            yield drill.instruction
        elif self._last_prompt:
            *options, closing = self._last_prompt
            yield from (line for line in options if line not in told)
            yield closing
            if controller.drill and in_full:
                yield f"{controller.instruction} Type hint to be shown, new to skip it, or back to leave."
        elif controller.over:
            yield from controller.results.sentences()
            following = f"the next {controller.info.rounds.name}" if controller.awaits_next_round else "another game"
            yield f"Type new for {following}, or review, or quit."

    def _prompt(self) -> list[str]:
        return list(self.narrator.prompt(self._controller.view())) if self._controller.to_move else []


def _list_in_words(cards: CardList) -> Iterator[str]:
    """A list takes one line, and one more for each draw of several cards."""
    if cards.per_draw == 1:
        # A game in which aces are high has put the cards in its own order.
        by_suit = cards.as_grid and not cards.aces_high
        known = sorted(cards.known, key=lambda card: card.suit) if by_suit else cards.known
        yield f"{cards.title}, {cards.detail}{': ' if known else ''}{spell(known)}."
        return
    yield f"{cards.title}, {cards.detail}:"
    for number, draw in enumerate(cards.draws, 1):
        *covered, top = ("an unseen card" if card == UNSEEN else str(card) for card in draw)
        yield f"Draw {number}: {top} on top{''.join(f', over {card}' for card in reversed(covered))}."
