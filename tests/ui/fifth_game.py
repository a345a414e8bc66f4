"""Ladders: a whole game in one file, to show what a new game needs. Climb from ace to three in each suit."""

from typing import ClassVar

from cardtui.engine import PLAYER, Event, Move, Outcome, Refusal, Rules, State, pack
from cardtui.games import Game
from cardtui.games.layout import Command, Layout
from cardtui.games.scene import MEDIUM, Scene, lone

TOP = 3
CELLS = tuple(f"cell{n}" for n in range(1, 4))
LADDERS = tuple(f"ladder{n}" for n in range(1, 5))


class LaddersRules(Rules):
    name = "ladders"
    actions: ClassVar = {"draw": 0}

    @property
    def pack(self):
        return tuple(card for card in pack() if card.rank <= TOP)

    def pile_names(self):
        return ("deck", *CELLS, *LADDERS)

    def lay_out(self, cards, deal):
        return State(dict.fromkeys(self.pile_names(), ()) | {"deck": cards})

    def arrange(self, piles, fields):
        return State(piles)

    def hides(self, pile, seat):
        return pile == "deck"

    def candidates(self, state):
        yield Move("draw")
        yield from (Move(source=cell, target=ladder) for cell in CELLS for ladder in LADDERS)

    def forbid(self, state, move):
        if move.action:
            return None if state["deck"] else Refusal("The deck is spent.")
        if move.source not in CELLS or move.target not in LADDERS:
            return Refusal("Cards go from a cell to a ladder.")
        if refusal := self.forbid_top(state, move):
            return refusal
        card, ladder = state.top(move.source), state[move.target]
        if card.rank != len(ladder) + 1 or (ladder and card.suit != ladder[0].suit):
            return Refusal(f"{card} is not the next rung.", (card,))
        return None

    def perform(self, state, move):
        source, target = move.source, move.target
        if move.action:
            source, target = "deck", min(CELLS, key=lambda cell: len(state[cell]))
        card = state.top(source)
        text = f"You draw {card}." if move.action else f"{card} climbs."
        return state.with_top_moved(source, target), [Event("move", text, (card,), source, target)]

    def judge(self, state):
        if all(len(state[ladder]) == TOP for ladder in LADDERS):
            return Outcome((PLAYER,), (), "Every ladder is climbed.")
        return None if self.legal_moves(state) else Outcome((), (PLAYER,), "No card can climb.")


class LaddersLayout(Layout):
    def scene(self, view, width, height):
        rows = ("deck", *CELLS), LADDERS
        slots = (
            self.top_slot(view, pile, MEDIUM, 20 + 10 * x, 2 + 7 * y)
            for y, row in enumerate(rows)
            for x, pile in enumerate(row)
        )
        return Scene([lone(slot) for slot in slots])

    def commands(self, view):
        return [Command("draw", "draw", "deck")]


class Ladders(Game):
    title = "Ladders"
    blurb = "Climb from ace to three in each suit."
    rules = LaddersRules

    def layout(self, rules):
        return LaddersLayout(rules)

    def rules_text(self):
        return "# Ladders\n\nDraw to the cells, and build each ladder in suit from ace to three."


GAME = Ladders()
