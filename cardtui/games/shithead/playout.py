"""Trial games, which are played to the end on packed cards."""

from collections.abc import Mapping
from typing import NamedTuple

from cardtui.games.shithead.packed import (
    GAMBLING,
    NO_RANK,
    ONE,
    RANK_OF_BIT,
    SHIFT,
    SIZE,
    TAKING,
    TURNING_UP,
    Packer,
    Play,
)
from cardtui.games.shithead.policy import WEIGHTS, Policy
from cardtui.games.shithead.rules import HAND, IDLE_LIMIT, TEN, ShitheadRules


class Sample(NamedTuple):
    """A position in which the unseen cards have been dealt at random, so every card is known. Seats count from 0."""

    hands: list[int]
    ups: list[int]
    downs: list[list[int]]
    deck: list[int]
    pile: int
    worth: int
    in_force: int
    top: int
    run: int
    in_force_run: int
    """The length of the run of the rank in force that lies under invisible threes."""
    turn: int
    idle: int


class Playouts(Packer):
    def __init__(self, rules: ShitheadRules, weights: Mapping[str, int] = WEIGHTS) -> None:
        super().__init__(rules)
        self.policy = Policy(rules, self, weights)

    def first_choice(self, sample: Sample) -> Play:
        """What the policy would play for the seat to move."""
        held = sample.hands[sample.turn] or sample.ups[sample.turn]
        if fitting := held & self.fit[sample.in_force]:
            return self.policy.choose(held, fitting, sample.pile, sample.worth, len(sample.deck))
        return TAKING if held else TURNING_UP

    def finish(self, sample: Sample, seat: int, first: Play | None = None) -> tuple[int, int]:
        """Play a trial game. After `first`, if given, the seat follows the policy and the others play as `normal`.

        Returns how many others the seat goes out ahead of (none, in a draw), and the number of moves made.
        This one loop is nearly all of the coach's time, which is why it is not split into helpers.
        """
        hands, ups, downs, deck, pile, worth, in_force, top, run, in_force_run, turn, idle = sample
        hands, ups, downs = hands[:], ups[:], downs[:]
        fit, first_wild, skipping, invisible = self.fit, self.first_wild, self.skipping, self.invisible
        choose, worth_of = self.policy.choose, self.policy.worth
        burn_through = self.rules.burn_through
        ten, left, moves = self.ranks[TEN], len(deck), 0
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
                if turn == seat:
                    rank, number = choose(held, fitting, pile, worth, left)
                else:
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
                    pile = worth = 0
                    in_force = top = NO_RANK
                    turn = following[turn]
                    continue

            while left and hand & SIZE < HAND:
                left -= 1
                hand += ONE[deck[left]]
                draw_at = moves + IDLE_LIMIT
            hands[turn] = hand
            if rank == top:
                run += number
            elif burn_through and rank == in_force:
                run = in_force_run + number
            else:
                run = number
            leads = rank == ten or run == 4
            if not (hand or ups[turn] or downs[turn]):
                playing.remove(turn)
                if turn == seat or len(playing) == 1:
                    return len(playing) if turn == seat else 0, moves
                following = _following(playing, len(hands))
                if leads:
                    turn = following[turn]
            if leads:
                pile = worth = 0
                in_force = top = NO_RANK
                draw_at = moves + IDLE_LIMIT
                continue
            pile += cards
            worth += worth_of[rank] * number
            top = rank
            turn = following[turn]
            if rank != invisible:
                in_force, in_force_run = rank, run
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
