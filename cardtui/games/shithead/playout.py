"""Trial games, played to the end on bare numbers: many times quicker than through the rules.

A rank is its place in `by_worth`. A hand or the pile is one integer, a *bag*: six bits for how many cards
it holds, then three bits for each rank. So bags add and subtract, one mask picks out the cards that fit,
and the lowest bit left is the card that `normal` would play.
"""

from collections.abc import Iterable
from typing import NamedTuple

from cardtui.engine import Card, Move
from cardtui.games.shithead.opponents import by_worth
from cardtui.games.shithead.rules import EIGHT, HAND, IDLE_LIMIT, TEN, THREE, ShitheadRules, strength

NO_RANK = 13
SIZE = 63
SHIFT = tuple(6 + 3 * rank for rank in range(NO_RANK + 1))
ONE = tuple((1 << shift) + 1 for shift in SHIFT)
RANK_OF_BIT = tuple((length - 7) // 3 for length in range(SHIFT[NO_RANK] + 1))

Play = tuple[int, int]
"""A rank and how many of it; or, with no cards, one of the three plays below."""
TAKING, GAMBLING, TURNING_UP = (-1, 0), (-2, 0), (-3, 0)


class World(NamedTuple):
    """A position with every card known. Seats count from 0."""

    hands: list[int]
    ups: list[int]
    downs: list[list[int]]
    deck: list[int]
    pile: int
    in_force: int
    top: int
    run: int
    turn: int
    idle: int


class Playouts:
    def __init__(self, rules: ShitheadRules) -> None:
        order = by_worth(rules)
        self._ranks = {value: rank for rank, value in enumerate(order)}
        self._fit = [
            sum(7 << SHIFT[rank] for rank, value in enumerate(order) if not top or rules.goes_on(value, top))
            for top in (*order, 0)
        ]
        self._first_wild = len(order) - len(rules.wild)
        self._skipping = self._ranks[EIGHT] if rules.eights_skip else NO_RANK
        self._invisible = self._ranks[THREE] if rules.threes_invisible else NO_RANK

    def rank(self, card: Card | None) -> int:
        return self._ranks[strength(card)] if card else NO_RANK

    def bag(self, cards: Iterable[Card]) -> int:
        return sum(ONE[self.rank(card)] for card in cards)

    def play_of(self, move: Move) -> Play:
        if move.cards:
            return self.rank(move.cards[0]), len(move.cards)
        return TAKING if move.action else GAMBLING if move.source == "deck" else TURNING_UP

    def finish(self, world: World, seat: int, first: Play | None = None) -> tuple[int, int]:
        """After the first play, if one is given, everybody plays as `normal` does.

        Returns how many others the seat goes out ahead of (none, in a draw), and the number of moves made.
        This one loop is nearly all of the coach's time, which is why it calls no helpers.
        """
        hands, ups, downs, deck, pile, in_force, top, run, turn, idle = world
        hands, ups, downs = hands[:], ups[:], downs[:]
        fit, first_wild, skipping, invisible = self._fit, self._first_wild, self._skipping, self._invisible
        ten, left, moves = self._ranks[TEN], len(deck), 0
        playing = [other for other, hand in enumerate(hands) if hand or ups[other] or downs[other]]
        following = _following(playing, len(hands))
        draw_at = IDLE_LIMIT - idle
        while moves < draw_at:
            moves += 1
            hand = hands[turn]
            held = hand or ups[turn]
            if first:
                (rank, number), first = first, None
            elif fitting := held & fit[in_force]:
                rank = RANK_OF_BIT[(fitting & -fitting).bit_length()]
                number = held >> SHIFT[rank] & 7 if rank < first_wild else 1
            else:
                rank, number = TAKING if held else TURNING_UP

            if number:
                cards = ONE[rank] * number
                if hand:
                    hand -= cards
                else:
                    ups[turn] -= cards
                    draw_at = moves + IDLE_LIMIT
            else:
                cards = 0
                if rank != TAKING[0]:
                    if rank == GAMBLING[0]:
                        left -= 1
                        rank = deck[left]
                    else:
                        rank, downs[turn] = downs[turn][0], downs[turn][1:]
                    cards, number, draw_at = ONE[rank], 1, moves + IDLE_LIMIT
                if not cards & fit[in_force]:
                    hands[turn] = hand + pile + cards
                    pile, in_force, top, turn = 0, NO_RANK, NO_RANK, following[turn]
                    continue

            while left and hand & SIZE < HAND:
                left -= 1
                hand += ONE[deck[left]]
                draw_at = moves + IDLE_LIMIT
            hands[turn] = hand
            run = run + number if rank == top else number
            leads = rank == ten or run == 4
            if not (hand or ups[turn] or downs[turn]):
                playing.remove(turn)
                if turn == seat or len(playing) == 1:
                    return len(playing) if turn == seat else 0, moves
                following = _following(playing, len(hands))
                if leads:
                    turn = following[turn]
            if leads:
                pile, in_force, top, draw_at = 0, NO_RANK, NO_RANK, moves + IDLE_LIMIT
                continue
            pile += cards
            top = rank
            turn = following[turn]
            if rank != invisible:
                in_force = rank
                if rank == skipping:
                    for _ in range(number):
                        turn = following[turn]
        return 0, moves


def _following(playing: list[int], seats: int) -> list[int]:
    """For each seat, the next one that is still playing."""
    following = [playing[0]] * seats
    for other in reversed(playing):
        following[:other] = [other] * other
    return following


def best_face_up(hand: int, up: int) -> tuple[int, int]:
    """The hand and the face-up cards after `normal` has swapped."""
    rest, best = hand + up, 0
    for _ in range(up & SIZE):
        card = ONE[RANK_OF_BIT[rest.bit_length()]]
        rest, best = rest - card, best + card
    return rest, best
