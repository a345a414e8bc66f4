"""A patience in sentences."""

from collections.abc import Iterator, Sequence

from cardtui.engine import Card, Move
from cardtui.engine.cards import spell
from cardtui.engine.words import count, listed
from cardtui.games.narrator import Narrator
from cardtui.games.patience.choices import changes_nothing, moves_between, must_draw
from cardtui.games.patience.lookahead import finishing_line
from cardtui.games.patience.parts import UNDER_THE_RESERVE, Empty, Goal, Start, beneath
from cardtui.games.patience.progress import is_a_dead_end
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import DRAW, WHOLE_RUN, PatienceState
from cardtui.games.patience.wording import a_rank


class PatienceNarrator(Narrator[PatienceState]):
    rules: PatienceRules
    commands = ("finish",)

    def typed_examples(self) -> dict[str, str]:
        piles = self.rules.piles
        examples = {
            "draw": ("draws from the stock", piles.stock),
            "column2 > waste": ("plays a column's top card", self.rules.patience.goal is Goal.ON_THE_WASTE),
            "column3 > column5": ("moves as many cards as fit there", self.rules.patience.columns.build),
            "9H > column5": ("moves that card, with all that lies on it", self.rules.patience.columns.build),
            "waste > column3": ("plays the waste card", "waste" in piles.sources),
            "reserve > column3": ("plays the reserve's top card", piles.reserve),
            "column5 > cell": ("puts a card in a free cell", piles.cells),
            "column2 > home": ("sends a card to its foundation", piles.foundations),
        }
        return {typed: meaning for typed, (meaning, applies) in examples.items() if applies}

    def position(self, view: PatienceState) -> Iterator[str]:
        piles = self.rules.piles
        yield "A pile's top card is named last."
        yield from self.piles(
            view, (*piles.columns, *piles.cells, *piles.reserve, *piles.stock, *piles.waste, *piles.homes)
        )
        if self.rules.patience.start is Start.DEALT:
            yield f"The foundations begin on {a_rank(view.base)}."
        if (score := self.rules.score(view)) is not None:
            yield f"The score is {score}."

    def pile(self, view: PatienceState, name: str) -> str:
        cards, piles = view[name], self.rules.piles
        if name in piles.columns and (hidden := view[beneath(name)]):
            return f"{name}: {count(len(hidden), 'card')} face down, then {spell(cards)}."
        if name in piles.reserve and (hidden := view[UNDER_THE_RESERVE]):
            return f"{name}: {count(len(hidden), 'card')} face down, then {spell(cards)}."
        if name == "home":
            return f"home: {count(len(cards) // WHOLE_RUN, 'finished run')}."
        if cards and name in (*piles.waste, *piles.foundations):
            return f"{name}: {count(len(cards), 'card')}, {cards[-1]} on top."
        return super().pile(view, name)

    def changes(self, before: PatienceState, view: PatienceState) -> Iterator[str]:
        for name in (*self.rules.piles.waste, *self.rules.piles.columns):
            was_turned_up = name != "waste" and view[beneath(name)] != before[beneath(name)]
            if view[name] and len(view[name]) < len(before[name]) and not was_turned_up:
                yield f"Now {view.top(name)} is on {name}."

    def prompt(self, view: PatienceState) -> Iterator[str]:
        rules, piles = self.rules, self.rules.piles
        if finishing_line(rules, view):
            yield "All the rest can go home: type finish, or play it out yourself."
            return
        if is_a_dead_end(rules, view):
            yield "No useful move is left. Type undo, or new."
            return
        if must_draw(rules, view):
            yield "No card can move: type draw."
            return
        takes_cards = rules.patience.columns.build and rules.patience.columns.empty is not Empty.NOTHING
        spare = [*piles.cells.free(view), *(piles.columns.empty(view) if takes_cards else ())]
        places: dict[str, list[str]] = {}
        for move in rules.candidates(view):
            if move != DRAW and move.target not in spare and not changes_nothing(rules, view, move):
                top = view.top(move.target) if move.target in piles.columns else None
                place = f"{move.target} on {top}" if top else move.target
                places.setdefault(f"{move.cards[0]} can go from {move.source}", []).append(place)
        yield from (f"{card} to {listed(targets, 'or')}." for card, targets in places.items())
        free = f"Free: {listed(spare)}. " if spare else ""
        yield f"{free}Your move{'' if rules.check(view, DRAW) else ', or draw'}."

    def meanings(self, view: PatienceState, move: Move) -> Sequence[Move]:
        """A typed card stands for all that lies on it, and a typed column for whichever of its cards fit."""
        move = self._to_either_foundation(view, move)
        column = view[move.source] if move.source in self.rules.piles.columns else ()
        if column and not (move.cards or move.place):
            return moves_between(self.rules, view, move.source, move.target)
        tails = [column[place:] for place, card in enumerate(column) if (card,) == move.cards]
        return [move._replace(cards=tails[-1])] if tails else [move]

    def _to_either_foundation(self, view: PatienceState, move: Move) -> Move:
        """With two decks, one foundation of a suit is as good as the other."""
        foundations, card = self.rules.piles.foundations, view.top(move.source)
        if card and move.target in foundations and foundations.suit_of(move.target) is card.suit:
            return move._replace(target=foundations.home_for(view, card))
        return move

    def likeliest(self, view: PatienceState, moves: Sequence[Move]) -> Move | None:
        """Prefer a card that can be picked up to its buried twin, and a move towards the goal to any other."""
        free = [move for move in moves if not self.rules.forbid_lifting(view, move)]
        for move in free or moves:
            cards = move.cards or view[move.source][-1:]
            if cards and move.target == self._goal_of(view, cards[-1]):
                return move
        if len(free) == len(moves):
            return None
        return min(
            free,
            key=lambda move: move.target not in self.rules.piles.columns or move.target == move.source,
            default=None,
        )

    def _goal_of(self, view: PatienceState, card: Card) -> str:
        if self.rules.patience.goal is Goal.ON_THE_WASTE:
            return "waste"
        return self.rules.piles.foundations.home_for(view, card)


NARRATOR = PatienceNarrator
