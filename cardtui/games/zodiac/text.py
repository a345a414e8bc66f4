"""The table's sentences in Zodiac."""

from cardtui.engine import Pile, Rules, State
from cardtui.engine.cards import spell
from cardtui.engine.words import count
from cardtui.games.gestures import Held, Play, cards_of
from cardtui.games.scene import Slot
from cardtui.games.text import TableText
from cardtui.games.zodiac.lookahead import LookAhead, stock_and_waste
from cardtui.games.zodiac.rules import EQUATOR, FOUNDATIONS, RING, free_cells, next_home, piles_for, second_phase


class ZodiacText(TableText[State]):
    unseen_title = "Still in stock and waste"

    def __init__(self, rules: Rules[State], ahead: LookAhead) -> None:
        super().__init__(rules)
        self._ahead = ahead

    def prompt(self, view: State) -> str:
        if not second_phase(view):
            if self._ahead.something_to_seek(view):
                return "Build on the outer piles in suit, one rank up or down. {draw} draws; {seek} seeks a fit."
            if any(piles_for(view, card) for cell in EQUATOR for card in view[cell]):
                return "No card of stock or waste fits a pile. Build with a numbered Equator card."
            return "No card fits a pile. The rest must go to free Equator cells; {draw} draws."
        if self._ahead.finishing_moves(view):
            return "All the rest can go home: press {finish} to finish, or play it out yourself."
        return "A numbered card can go home, but its twin may have to go first."

    def describe(self, view: State, slot: Slot) -> str:
        pile = view[slot.pile]
        if slot.pile == "stock":
            if not pile and view["waste"]:
                return "The stock is empty: {draw} or a click turns the waste over."
            return f"The stock: {count(len(pile), 'card')}. {{unseen}} shows what stock and waste hold."
        if slot.pile == "waste":
            return f"The waste: {count(len(pile), 'card')}. {{unseen}} shows what stock and waste hold."
        if slot.pile in EQUATOR:
            return f"The Equator: {len(free_cells(view))} of 8 cells free."
        if slot.pile in FOUNDATIONS:
            wanted = next_home(view, slot.pile)
            when = "" if second_phase(view) else ", in the second phase"
            return f"Foundation, {count(len(pile), 'card')}: {f'takes {wanted} next{when}' if wanted else 'complete'}."
        return f"{count(len(pile), 'card')}, bottom first: {spell(pile)}" if pile else "An empty pile."

    def preview(self, view: State, held: Held, slot: Slot, play: Play) -> str:
        card = cards_of(held)[0]
        if slot.pile in RING:
            return f"Drop here to put {card} on {spell(view[slot.pile][-14:])}."
        if slot.pile in EQUATOR:
            return f"Drop here to keep {card} in the Equator."
        return super().preview(view, held, slot, play)

    def to_come(self, view: State) -> Pile:
        return stock_and_waste(self.rules, view)
