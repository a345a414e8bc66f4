"""The table's sentences in Machiavelli."""

from collections.abc import Callable, Sequence

from cardtui.engine import Move, Rules
from cardtui.engine.words import count, listed
from cardtui.games.gestures import Held, Play, cards_of
from cardtui.games.machiavelli.bands import HANDLE
from cardtui.games.machiavelli.explanations import has_twins, step
from cardtui.games.machiavelli.geometry import HAND
from cardtui.games.machiavelli.gestures import inside_run, joined_pile, splits_at_gaps
from cardtui.games.machiavelli.keys import ALWAYS_NEW, TurnKeys, single
from cardtui.games.machiavelli.melds import is_meld, is_run, lacks, named
from cardtui.games.machiavelli.partners import completing, is_spare
from cardtui.games.machiavelli.state import NEW, RESERVE, MachiavelliState, on_table
from cardtui.games.scene import Slot
from cardtui.games.text import TableText

_HOW_TO_TAKE = "A meld's key and then a rank or suit takes a table card."


class MachiavelliText(TableText[MachiavelliState]):
    numbers_help = "pick up the hand card or the pile with that key, or drop on that pile. 0 begins one"
    other_keys = (
        ("a meld's key", "pick the meld up, or drop on it. It keeps its key all turn"),
        ("then 7, q, h", "keep one card: by its rank in a run (0 for 10), or by its suit in a set"),
    )

    def __init__(self, rules: Rules[MachiavelliState], keys: Callable[[MachiavelliState], TurnKeys]) -> None:
        super().__init__(rules)
        self._keys = keys

    def prompt(self, view: MachiavelliState) -> str:
        if splits_at_gaps(view):
            return "A run has a gap. Fill it, or {end} splits the run there and ends your turn."
        if broken := [lacks(pile) for pile in view.melds.values() if not is_meld(pile)]:
            more = f"; and {count(len(broken) - 2, 'more pile')} to mend" if len(broken) > 2 else ""
            return f"{'; '.join(broken[:2])}{more}.{_within_reach(view) if len(broken) == 1 else ''}"
        if not view.hand:
            return f"Your hand is empty: end the turn with {{end}} to {'finish' if self.rules.is_puzzle else 'go out'}."
        if self.rules.is_puzzle:
            return f"{count(len(view.hand), 'card')} to lay. {_HOW_TO_TAKE}"
        return "Your turn: lay cards, or take one from a meld by its key. {end} ends it."

    def describe(self, view: MachiavelliState, slot: Slot) -> str:
        pile = view[slot.pile]
        if slot.pile == RESERVE:
            return f"The reserve: {count(len(pile), 'card')}. A click on it ends your turn."
        if slot.pile == NEW:
            return "Drop cards here, or on any bare part of the table, to begin a pile on the bench."
        if not on_table(slot.pile):
            return ""
        if not is_meld(pile):
            return f"{lacks(pile)}."
        if slot.look == "laid":
            return f"{slot.card} was laid this turn, so it can go back to the hand."
        if slot.n == HANDLE:
            return f"Drag from here to move all of {named(pile)}."
        if inside_run(pile, slot.n):
            return f"A drag or {{group}} takes {named(pile[slot.n :])}; a click or {{select}} just {slot.card}."
        return f"A {'run' if is_run(pile) else 'set'} of {len(pile)}. {{group}} or a drag by its handle takes it all."

    def how_to_drop(self, view: MachiavelliState, held: Held) -> str:
        keys = self._keys(view)
        new, back = single(keys.piles.get(NEW, "")) or ALWAYS_NEW, single(keys.hand.get(cards_of(held)[-1], ""))
        other = f"{back} takes it back" if back and all(slot.look == "laid" for slot in held) else "a + card joins"
        return f"A pile's key drops, {new} begins a pile, {other}."

    def preview(self, view: MachiavelliState, held: Held, slot: Slot, play: Play) -> str:
        if slot.pile == HAND:
            return f"Drop here to take {named(cards_of(held))} back."
        pile = joined_pile(view, held, slot.pile)
        if slot.pile == NEW:
            return f"Drop here to begin a {'meld' if is_meld(pile) else 'bench pile'}: {lacks(pile) or named(pile)}."
        return f"Drop here to make {named(pile)}." if is_meld(pile) else f"You may drop here, but {lacks(pile)}."

    def move_in_words(self, view: MachiavelliState, move: Move) -> str:
        verb, rest = step(view, move, name_the_source=has_twins(view, move.cards, move.source))
        return f"{verb} {rest}"

    def standings(self, view: MachiavelliState) -> Sequence[str]:
        return self.standings_by_cards_left(view)


def _within_reach(view: MachiavelliState) -> str:
    """Say which of the cards that would complete the only unfinished pile are in the hand, or are spare."""
    name, pile = next((name, pile) for name, pile in view.melds.items() if not is_meld(pile))
    if in_hand := [card for card in completing(pile) if card in view[HAND]]:
        return f" You hold {listed(in_hand)}."
    others = [(other, meld) for other, meld in view.melds.items() if other != name]
    spare = [
        card for card in completing(pile) if any(card in meld and is_spare(view, other, card) for other, meld in others)
    ]
    return f" {listed(spare)} {'is' if len(spare) == 1 else 'are'} spare." if spare else ""
