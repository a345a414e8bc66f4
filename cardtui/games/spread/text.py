"""The table's sentences in a game with a spread."""

from cardtui.engine import KING, UNSEEN, Move
from cardtui.engine.words import count, listed
from cardtui.games.card_list import CardList
from cardtui.games.gestures import Held, Play
from cardtui.games.patience.piles.waste import neighbours
from cardtui.games.patience.seen_stock import seen_stock_lists
from cardtui.games.patience.state import DRAW, PatienceState
from cardtui.games.patience.text import HOW_TO_DRAW, chain_prompt
from cardtui.games.patience.wording import a_rank
from cardtui.games.scene import Slot
from cardtui.games.spread.gestures import WASTE_KEY
from cardtui.games.spread.rules import SpreadRules
from cardtui.games.text import TableText


class SpreadText(TableText[PatienceState]):
    rules: SpreadRules
    unseen_title = "Not seen yet"
    unseen_help = "show the drawn cards in order, and those not seen yet"

    def __init__(self, rules: SpreadRules) -> None:
        super().__init__(rules)
        self._makes_pairs = rules.piles.waste.is_source
        pairs = f"a king's key removes it, and two keys make a pair; {WASTE_KEY} is the waste"
        self.numbers_help = pairs if self._makes_pairs else "play the free card that shows this key"

    def prompt(self, view: PatienceState) -> str:
        if not self._makes_pairs:
            return chain_prompt(self.rules.piles, view, "its key")
        if all(move == DRAW for move in self.rules.candidates(view)):
            return f"No two free cards make 13: {HOW_TO_DRAW}."
        return "Pair cards that make 13: click both, or press their keys. A king goes alone."

    def describe(self, view: PatienceState, slot: Slot) -> str:
        card, places = view.top(slot.pile), self.rules.piles.places
        if slot.pile == "stock" and not card:
            refusal = self.rules.check(view, DRAW)
            return refusal.reason if refusal else "The stock is empty: {draw} or a click turns the waste over."
        if slot.pile == "home":
            return f"{count(len(view['home']), 'card')} removed. A king goes here alone."
        if slot.pile in places and (refusal := places.forbid_covered(view, slot.pile)):
            return refusal.reason
        if not card or card == UNSEEN or slot.pile not in self.rules.piles.sources:
            return super().describe(view, slot)
        if self._makes_pairs:
            partner = "goes alone" if card.rank == KING else f"goes with {a_rank(KING - card.rank)}"
            return f"{card} counts {card.rank}, and {partner}."
        return f"{card} goes on {listed(map(a_rank, neighbours(card.rank)), 'or')}."

    def card_lists(self, view: PatienceState) -> list[CardList]:
        return [*seen_stock_lists(self.rules.piles, view), *super().card_lists(view)]

    def how_to_drop(self, view: PatienceState, held: Held) -> str:
        card = held[0].card
        if card and self._makes_pairs and not any(self.rules.moves_from(view, held[0].pile)):
            return f"It needs {a_rank(KING - card.rank)}, and none is free. {{cancel}} puts it back."
        return ""

    def preview(self, view: PatienceState, held: Held, slot: Slot, play: Play) -> str:
        return f"Drop here to {self.move_in_words(view, play.moves[0])}."

    def move_in_words(self, view: PatienceState, move: Move) -> str:
        return self.rules.instruction(view, move)
