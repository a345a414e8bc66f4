"""Zodiac in sentences."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from cardtui.engine import Move, State, Suit
from cardtui.engine.words import count, listed
from cardtui.games.narrator import Narrator
from cardtui.games.zodiac.lookahead import finishing_line
from cardtui.games.zodiac.rules import (
    EQUATOR,
    FOUNDATIONS,
    RING,
    free_cells,
    homes_for,
    next_home,
    piles_for,
    second_phase,
)
from cardtui.games.zodiac.suit_cards import plural


class ZodiacNarrator(Narrator[State]):
    examples: ClassVar[Mapping[str, str]] = {
        "draw": "turns up the next card",
        "waste > zodiac3": "builds it on a Zodiac pile",
        "waste > equator2": "keeps it in a free cell",
        "equator2 > zodiac9": "builds from a cell",
        "zodiac9 > upH": "sends a card home in the second phase; downH is the falling foundation of hearts",
    }
    commands = ("seek", "finish", "suit", *map(plural, Suit))

    def position(self, view: State) -> Iterator[str]:
        yield f"{'Second' if second_phase(view) else 'First'} phase. A pile's top card is named last."
        yield from self.piles(view, RING)
        yield from self.piles(view, EQUATOR)
        if second_phase(view):
            for name in FOUNDATIONS:
                wanted = next_home(view, name)
                yield f"{name}: foundation, {f'takes {wanted} next' if wanted else 'complete'}."
            return
        yield self.pile(view, "stock")
        waste = view["waste"]
        yield f"waste: {count(len(waste), 'card')}, {waste[-1]} on top." if waste else self.pile(view, "waste")

    def prompt(self, view: State) -> Iterator[str]:
        if second_phase(view) and finishing_line(view):
            yield "All the rest can go home: type finish, or play it out yourself."
            return
        sources = (*EQUATOR, *RING) if second_phase(view) else ("waste", *EQUATOR)
        moves = [
            f"{view.top(source)} can go from {source} to {listed(places, 'or')}."
            for source in sources
            if (places := self._places(view, source))
        ]
        yield from moves or ["No card fits a Zodiac pile."]
        if not second_phase(view):
            yield f"Free: {listed(free_cells(view))}." if free_cells(view) else "No cell is free."

    def changes(self, before: State, view: State) -> Iterator[str]:
        if view["waste"] and len(view["waste"]) < len(before["waste"]):
            yield f"Now {view.top('waste')} is on the waste."
        for name in RING:
            if view[name] and len(view[name]) < len(before[name]):
                yield f"Now {view.top(name)} is on {name}."

    def likeliest(self, view: State, moves: Sequence[Move]) -> Move | None:
        """Of two twins the player means the one that can be picked up, and not one that is buried."""
        sources = (*EQUATOR, *RING) if second_phase(view) else ("waste", *EQUATOR)
        targets = FOUNDATIONS if second_phase(view) else RING
        free = [move for move in moves if move.source in sources and not self.rules.forbid_top(view, move)]
        if len(free) == len(moves):
            return None
        return min(free, key=lambda move: move.target not in targets or move.target == move.source, default=None)

    def _places(self, view: State, source: str) -> list[str]:
        card = view.top(source)
        if card is None:
            return []
        if second_phase(view):
            return homes_for(view, card)
        return [f"{name} on {view.top(name)}" for name in piles_for(view, card)]


NARRATOR = ZodiacNarrator
