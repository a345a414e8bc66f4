"""The table's sentences in Kill the Kings."""

from cardtui.engine import State
from cardtui.engine.words import count
from cardtui.games.gestures import Held, Play, cards_of
from cardtui.games.kings.rules import KINGS, RESERVES, fits, free_cells, killed_by, open_cells, run
from cardtui.games.scene import Slot
from cardtui.games.text import TableText


class KingsText(TableText[State]):
    unseen_title = "Still in the deck"

    def prompt(self, view: State) -> str:
        playable = any(fits(card, view[king]) for cell in RESERVES for card in view[cell] for king in KINGS)
        if not view["deck"]:
            return "The deck is spent: move a numbered reserve card under a king."
        if playable:
            return "Draw with {draw} or a click on the deck, or move a numbered reserve card."
        return "Press {draw} or click the deck to draw."

    def describe(self, view: State, slot: Slot) -> str:
        pile = view[slot.pile]
        if slot.pile == "deck":
            return f"The deck: {count(len(pile), 'card')}. {{unseen}} shows which. One with no place busts: you lose."
        if slot.pile in KINGS:
            if kill := killed_by(pile):
                return f"{pile[0]} is dead, killed by {kill}."
            plan, length = run(pile)
            return f"{count(len(pile) - 1, 'card')} under {pile[0]}{f', {length} towards {plan}' if plan else ''}."
        if slot.pile in RESERVES:
            if slot.look == "dim":
                return "Each king that you kill opens one more reserve cell."
            return f"Reserve: {len(free_cells(view))} of {open_cells(view)} cells free."
        return "The card that you draw waits here."

    def preview(self, view: State, held: Held, slot: Slot, play: Play) -> str:
        card = cards_of(held)[0]
        if slot.pile in RESERVES:
            return f"Drop here to keep {card} in the reserve."
        column = (*view[slot.pile], card)
        if kill := killed_by(column):
            return f"Drop here to kill {column[0]} with {kill}."
        plan, length = run(column)
        return f"Drop here to put {card} under {column[-2]}{f': {length} towards {plan}' if plan else ''}."
