"""The table's sentences in a patience."""

from cardtui.engine import Move
from cardtui.engine.cards import spell
from cardtui.engine.words import capitalised, count, listed
from cardtui.games.card_list import CardList
from cardtui.games.gestures import Held, Play, cards_of
from cardtui.games.patience.choices import must_draw
from cardtui.games.patience.gestures import is_a_column
from cardtui.games.patience.keys import PileKeys
from cardtui.games.patience.lookahead import LookAhead
from cardtui.games.patience.parts import Goal, beneath
from cardtui.games.patience.piles import Piles
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.seen_stock import seen_stock_lists
from cardtui.games.patience.state import DRAW, WHOLE_RUN, PatienceState
from cardtui.games.patience.wording import a_rank, named, none_is_free
from cardtui.games.scene import Slot
from cardtui.games.text import TableText

HOW_TO_DRAW = "press {draw}, or click the stock"


class PatienceText(TableText[PatienceState]):
    rules: PatienceRules
    nothing_to_list = "Every card is face up on the table."

    def __init__(self, rules: PatienceRules, ahead: LookAhead) -> None:
        super().__init__(rules)
        self.piles, self._ahead = rules.piles, ahead
        self._keys_in_words = PileKeys(rules.piles).in_words()
        self._plays_on_the_waste = rules.patience.goal is Goal.ON_THE_WASTE
        self.unseen_title = "Not seen yet" if self.piles.hides_cards else ""
        self.unseen_help = (
            f"show {'the drawn cards in order, and those' if self.piles.waste else 'the cards'} not seen yet"
        )
        again = "" if self._plays_on_the_waste else "; the same key twice makes the obvious move"
        self.numbers_help = f"{self._keys_in_words}{again}"

    def prompt(self, view: PatienceState) -> str:
        if self._ahead.finishing_moves(view):
            return "All the rest can go home: press {finish} to finish, or play it out yourself."
        if self._plays_on_the_waste:
            return chain_prompt(self.piles, view, "its column's key")
        if must_draw(self.rules, view):
            return f"No card can move: {HOW_TO_DRAW}."
        return f"Drag, or press two keys: {self._keys_in_words}."

    def warning(self, view: PatienceState) -> str:
        if self._ahead.is_dead_end(view):
            return "No useful move is left. {undo} goes back, {review} shows why, and {new} deals anew."
        return ""

    def describe(self, view: PatienceState, slot: Slot) -> str:
        name, cards, piles = slot.pile, view[slot.pile], self.piles
        label = capitalised(self.rules.label(name))
        if name in piles.columns:
            hidden = f"{len(view[beneath(name)])} face down, then " if view[beneath(name)] else ""
            return f"{label}: {hidden}{spell(cards)}" if cards else self._empty_column(label)
        if name in piles.foundations:
            needed = piles.foundations.needed(view, name)
            return f"{label} takes {needed} next." if needed else f"{label} is complete."
        if name in piles.reserve:
            return f"{label}: {count(piles.reserve.left(view), 'card')}. Its top card fills an empty column by itself."
        if name in piles.cells:
            most = piles.columns.most_at_once(view)
            limit = f" {count(most, 'card')} can move at once." if most else ""
            return f"{label}. {len(piles.cells.free(view))} of {len(piles.cells)} cells are free.{limit}"
        if name == "home":
            return f"{label}: {len(cards) // WHOLE_RUN} of {len(self.rules.pack) // WHOLE_RUN}."
        if name == "stock" and not cards:
            refusal = self.rules.check(view, DRAW)
            return refusal.reason if refusal else "The stock is empty: {draw} or a click turns the waste over."
        if (name == "waste" and len(cards) > 1) or (name == "stock" and view.seen_stock):
            return f"{super().describe(view, slot)} {{unseen}} shows them in order."
        return super().describe(view, slot)

    def card_lists(self, view: PatienceState) -> list[CardList]:
        return [*seen_stock_lists(self.piles, view), *super().card_lists(view)]

    def _empty_column(self, label: str) -> str:
        columns = self.rules.patience.columns
        return f"{label} is empty, and takes {columns.empty.value}." if columns.build else f"{label} is clear."

    def name_of(self, held: Held) -> str:
        cards = cards_of(held)
        return self.rules.label(held[0].pile) if is_a_column(held) and len(cards) > 1 else named(cards)

    def preview(self, view: PatienceState, held: Held, slot: Slot, play: Play) -> str:
        return f"Drop here to {self.move_in_words(view, play.moves[0])}."

    def move_in_words(self, view: PatienceState, move: Move) -> str:
        return self.rules.instruction(view, move)


def chain_prompt(piles: Piles, view: PatienceState, key: str) -> str:
    """The prompt of a game in which the cards are played on the waste. `key` says which key plays one."""
    if free := piles.waste.free_ranks(view):
        return f"Play {listed(map(a_rank, free), 'or')}: click it, or press {key}."
    wanted = piles.waste.ranks(view)
    return f"{none_is_free(wanted) if wanted else 'Nothing goes on that'}: {HOW_TO_DRAW}."
