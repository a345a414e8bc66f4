"""Deals the unseen cards at random, to make the samples from which trial games start."""

from random import Random

from cardtui.games.shithead.packed import ONE, best_face_up
from cardtui.games.shithead.playout import Playouts, Sample
from cardtui.games.shithead.rules import ShitheadRules
from cardtui.games.shithead.state import ShitheadState


class Sampler:
    """Deals samples that agree with all that the seat to move can see and remember."""

    def __init__(self, rules: ShitheadRules, playouts: Playouts, view: ShitheadState) -> None:
        seats = range(1, rules.seats + 1)
        hands = [view[f"hand{seat}"] if seat == view.turn else view.seen_in(seat) for seat in seats]
        self._unseen = [playouts.rank(card) for card in rules.unseen(view)]
        self._gaps = [len(view[f"hand{seat}"]) - len(hands[seat - 1]) for seat in seats]
        self._face_down = [len(view[f"down{seat}"]) for seat in seats]
        # Find the seats that have yet to swap. The seat after them starts the play.
        self._swappers, turn = [], view.turn
        for _ in range(view.swapping):
            if turn != view.turn:
                self._swappers.append(turn - 1)
            turn = rules.next_seat(turn, view.out)
        self._hands = [playouts.packed(hand) for hand in hands]
        self._ups = [playouts.packed(view[f"up{seat}"]) for seat in seats]
        pile, *top = playouts.pile(view)
        worth = sum(playouts.policy.worth[playouts.rank(card)] for card in view["pile"])
        self._table = (pile, worth, *top, turn - 1, view.idle)

    def deal(self, rng: Random) -> Sample:
        chance = rng.random
        cards = sorted(self._unseen, key=lambda _: chance())
        hands, ups, downs = self._hands[:], self._ups[:], []
        for seat, gap in enumerate(self._gaps):
            for _ in range(gap):
                hands[seat] += ONE[cards.pop()]
        for number in self._face_down:
            downs.append(cards[:number])
            del cards[:number]
        for seat in self._swappers:
            hands[seat], ups[seat] = best_face_up(hands[seat], ups[seat])
        return Sample(hands, ups, downs, cards, *self._table)
