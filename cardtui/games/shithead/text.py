"""The table's sentences in Shithead."""

from collections.abc import Sequence

from cardtui.engine import PLAYER, UNSEEN
from cardtui.engine.cards import spell
from cardtui.engine.words import count, listed
from cardtui.games.card_list import CardList, unordered
from cardtui.games.gestures import Held, Play, cards_of
from cardtui.games.scene import Slot
from cardtui.games.shithead.geometry import DOWN, HAND, UP
from cardtui.games.shithead.gestures import KEYS
from cardtui.games.shithead.powers import powers
from cardtui.games.shithead.rules import GAMBLE, ShitheadRules, by_strength
from cardtui.games.shithead.state import ShitheadState
from cardtui.games.text import TableText

_PLAYS_IT = "{select} or a click on the pile plays it."
_MOST_BACKS = 3
"""Hands are drawn up to three cards, so only a typed position has more that nobody saw."""


class ShitheadText(TableText[ShitheadState]):
    rules: ShitheadRules
    unseen_title = "Not seen yet"
    unseen_help = "show the cards known to be in each hand, and those burned"
    numbers_help = (
        "pick up that rank (0 is the ten; J Q K A need Shift). Then the same key plays the cards, "
        "and another digit plays that many"
    )

    def prompt(self, view: ShitheadState) -> str:
        if view.swapping:
            return "Swap your best hand cards with face-up ones, then press {ready} for ready."
        source = self.rules.playing_from(view, PLAYER)
        if source == DOWN:
            return "Your turn: play a face-down card, unseen."
        if any(self.rules.fits(view, card) for card in view[source]):
            return f"Your turn: play {self.rules.need(view)}. Press a rank: 0 is the ten; Shift for J Q K A."
        gamble = "" if self.rules.check(view, GAMBLE) else "; {gamble} gambles on the deck"
        return f"Your turn, and nothing fits: {{take}} takes the pile{gamble}."

    def describe(self, view: ShitheadState, slot: Slot) -> str:
        pile = view[slot.pile]
        if slot.pile in (HAND, UP, DOWN):
            power = powers(self.rules).get(slot.card.rank) if slot.card else None
            return power.sentence if power else ""
        if slot.pile == "pile" and pile:
            return f"The pile, {count(len(pile), 'card')}: {spell(pile[-8:])}. Click or press {{take}} to take it."
        if slot.pile == "deck" and not self.rules.check(view, GAMBLE):
            return f"The deck: {count(len(pile), 'card')}. Click or press {{gamble}} to play its top card unseen."
        return super().describe(view, slot)

    def how_to_drop(self, view: ShitheadState, held: Held) -> str:
        card = cards_of(held)[0]
        if view.swapping:
            return "Press the rank of the card to swap it for."
        if card == UNSEEN:
            return _PLAYS_IT
        if not self.rules.fits(view, card):
            return ""
        have = sum(other.rank == card.rank for other in view[held[0].pile])
        if have == 1:
            return _PLAYS_IT
        key, them = KEYS[card.rank], "them" if len(held) > 1 else "it"
        counts = [str(number) for number in range(1, have + 1)]
        if key not in counts:
            return f"{{select}} plays {them}; {listed(counts, 'or')} plays that many."
        # The rank's own digit cannot also be a count.
        if len(held) == 1:
            change = "+ takes one more"
        else:
            change = "- takes one fewer" if len(held) == have else "+ takes more, - fewer"
        return f"{{select}} or {key} plays {them}; {change}."

    def preview(self, view: ShitheadState, held: Held, slot: Slot, play: Play) -> str:
        move = play.moves[0]
        if move.action:
            return f"Drop here to put {move.cards[0]} face up, and take {move.cards[1]} in hand."
        if not move.cards:
            return "Drop here to play it unseen. If it does not fit, you take the pile."
        burns = not self.rules.apply(view, move)[0]["pile"]
        return f"Drop here to play {spell(move.cards)}{' and burn the pile' if burns else ''}."

    def card_lists(self, view: ShitheadState) -> list[CardList]:
        """The opponents come first, in playing order. The last hand is the viewer's own, as the others know it."""
        seats = sorted(range(1, self.rules.seats + 1), key=self.rules.is_viewer)
        hands = [self._known_hand(view, seat) for seat in seats if view[f"hand{seat}"]]
        burned = unordered("Burned", view["burned"], aces_high=True)
        return [*hands, burned, unordered(self.unseen_title, self.to_come(view), aces_high=True)]

    def _known_hand(self, view: ShitheadState, seat: int) -> CardList:
        hand = view[f"hand{seat}"]
        known = hand if view.outcome else view.seen_in(seat)
        unknown = len(hand) - len(known)
        share = f"{len(known) or 'none'} known" if unknown else "all known"
        if self.rules.is_viewer(seat):
            share += " to the others"
        elif known and unknown:
            share += f", {unknown} unknown"
        backs = (UNSEEN,) * min(unknown, _MOST_BACKS)
        return CardList(self.rules.seat_name(seat), f"{len(hand)} in hand, {share}", (*by_strength(known), *backs))

    def standings(self, view: ShitheadState) -> Sequence[str]:
        return self.standings_by_cards_left(view)
