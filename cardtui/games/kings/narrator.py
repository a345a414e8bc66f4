"""Kill the Kings in sentences."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from cardtui.engine import State
from cardtui.engine.cards import spell
from cardtui.engine.words import count, listed
from cardtui.games.kings.rules import (
    KINGS,
    RESERVES,
    KingsRules,
    bust_chance,
    dead_kings,
    fits,
    free_cells,
    killed_by,
    run,
)
from cardtui.games.narrator import Narrator


class KingsNarrator(Narrator[State]):
    rules: KingsRules
    examples: ClassVar[Mapping[str, str]] = {
        "draw": "turns up the next card",
        "drawn > king2": "puts it under the second king",
        "drawn > reserve1": "keeps it in the reserve",
        "reserve1 > king3": "brings it back",
    }

    def position(self, view: State) -> Iterator[str]:
        yield f"Kings dead: {dead_kings(view)} of 4."
        for name in KINGS:
            yield self._column(view, name)
        yield from (self.pile(view, name) for name in RESERVES if view[name])
        yield f"Free: {listed(free_cells(view)) or 'no reserve cell'}."
        yield self.pile(view, "deck")
        if view["drawn"]:
            yield self.pile(view, "drawn")

    def _column(self, view: State, name: str) -> str:
        king, *under = view[name]
        if killed_by(view[name]):
            return f"{name}: {king}, dead."
        if not under:
            return f"{name}: {king}, with no card under him."
        plan, length = run(view[name])
        return f"{name}: {king}, then {spell(under)}.{f' That is {length} towards {plan}.' if plan else ''}"

    def changes(self, before: State, view: State) -> Iterator[str]:
        for name in KINGS:
            plan, length = run(view[name])
            if plan and view[name] != before[name] and not killed_by(view[name]):
                yield f"{name} now has {length} towards {plan}."

    def prompt(self, view: State) -> Iterator[str]:
        if view["drawn"]:
            places = [*self._kings_for(view, "drawn"), *free_cells(view)[:1]]
            yield f"{view.top('drawn')} can go from drawn to {listed(places, 'or')}."
            return
        for cell in RESERVES:
            if kings := self._kings_for(view, cell):
                yield f"{view.top(cell)} can go from {cell} to {listed(kings, 'or')}."
        busting, cards = bust_chance(self.rules, view)
        if busting:
            yield f"You can draw, but {busting} of the {count(cards, 'card')} would bust."
        elif cards:
            yield "You can draw safely."

    def _kings_for(self, view: State, source: str) -> list[str]:
        return [f"{name} under {view.top(name)}" for card in view[source] for name in KINGS if fits(card, view[name])]


NARRATOR = KingsNarrator
