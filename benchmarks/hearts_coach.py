"""How many points a hand each Hearts opponent takes against three others, and how long `hard` thinks.

python -m benchmarks.hearts_coach [--hands N] [--first DEAL] [LEVEL:OTHERS ...]
"""

import argparse
import statistics
from collections.abc import Callable, Sequence
from random import Random

from benchmarks.figures import timed, times
from cardtui.engine import Card, Match, Pile, Suit
from cardtui.engine.cards import strength
from cardtui.engine.chance import pick
from cardtui.games.hearts.coach import HeartsCoach
from cardtui.games.hearts.rules import HeartsRules, move_of
from cardtui.games.hearts.scoring import ALL_POINTS, PASSED, QUEEN_OF_SPADES, penalty
from cardtui.games.hearts.situation import Situation
from cardtui.games.tricks.state import SEATS, of_suit

FIRST_DEAL = 1
"""The opponents were tuned on deals from 500,000 on."""
PASSES = ("left", "right", "across", "none")
PAIRINGS = ("normal:easy", "hard:ducks", "hard:normal", "hard:ducks-low", "hard:ducks-wary")


def _badness(card: Card) -> tuple[bool, int]:
    return card == QUEEN_OF_SPADES, strength(card)


def ducks(now: Situation, rng: Random) -> Pile:
    """Pass the highest cards, lead the lowest, play the highest that stays under, and discard the worst."""
    if now.view.passing:
        return tuple(sorted(now.hand, key=_badness)[-PASSED:])
    return (max(now.ducks, key=_badness) if now.ducks else min(now.playable, key=_badness),)


def ducks_low(now: Situation, rng: Random) -> Pile:
    """Pass points, lead the lowest of any suit, discard hearts first, and go high when it cannot stay under."""
    if now.view.passing:
        return tuple(sorted(now.hand, key=lambda card: strength(card) + 4 * penalty(card))[-PASSED:])
    cards = [card for card in now.playable if card != QUEEN_OF_SPADES] or now.playable
    if now.is_lead:
        return of_suit(cards, pick(cards, rng).suit)[:1]
    return (max(now.ducks or cards, key=lambda card: (penalty(card), strength(card))),)


def ducks_wary(now: Situation, rng: Random) -> Pile:
    """Duck, but be rid of high spades first, and take a clean trick with a high card when it plays last."""

    def badness(card: Card) -> tuple[bool, bool, float]:
        return card == QUEEN_OF_SPADES, now.may_catch_queen(card), strength(card) + (card.suit == Suit.HEARTS) / 2

    if now.view.passing:
        return tuple(
            sorted(now.hand, key=lambda card: (card.suit == Suit.SPADES and strength(card) > 11, badness(card)))[
                -PASSED:
            ]
        )
    if QUEEN_OF_SPADES not in now.ducks and not (now.is_discard or now.seats_after or now.penalty):
        return (max(now.playable, key=lambda card: (card != QUEEN_OF_SPADES, strength(card))),)
    return (max(now.ducks, key=badness) if now.ducks else min(now.playable, key=badness),)


DUCKERS: dict[str, Callable[[Situation, Random], Pile]] = {
    "ducks": ducks,
    "ducks-low": ducks_low,
    "ducks-wary": ducks_wary,
}


def play_hand(deal: int, level: str, others: str, seconds: list[float]) -> list[int]:
    """The points, the level's first and on to the left. Sixteen deals in a row give it every seat with every pass."""
    rules, seat = HeartsRules({"pass": PASSES[deal // 4 % 4]}), SEATS[deal % 4]
    coach, match = HeartsCoach(rules), Match.dealt(rules, deal)
    while not match.outcome:
        view, rng = match.view(), match.rng()
        player = level if view.turn == seat else others
        with timed(seconds if view.turn == seat else []):
            if player in DUCKERS:
                move = move_of(view, DUCKERS[player](Situation(rules, view), rng))
            else:
                [move] = coach.play(view, player, rng)
        if refusal := match.play(move):
            raise RuntimeError(f"deal {deal}: {move} was refused: {refusal.reason}")
    points = rules.round_points(match.state)
    return points[seat - 1 :] + points[: seat - 1]


def mean(values: Sequence[float]) -> str:
    """With its 95% interval."""
    return f"{statistics.mean(values):.2f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:.2f}"


def main(hands: int | None = None, pairings: Sequence[str] = PAIRINGS, first: int = FIRST_DEAL) -> None:
    for pairing in pairings:
        level, others = pairing.split(":")
        seconds: list[float] = []
        results = [play_hand(deal, level, others, seconds) for deal in range(first, first + (hands or 1000))]
        own = [points[0] for points in results]
        leads = ", ".join(mean([points[other] - points[0] for points in results]) for other in (1, 2, 3))
        moons = [points[0] == 0 for points in results if sum(points) > ALL_POINTS]
        print(f"Hearts, {level} against three {others}, {len(own):,} hands: {mean(own)} points a hand")
        print(f"  fewer than the seats to its left, across and to its right by {leads}")
        print(f"  it shot {moons.count(True)} moons, and the others {moons.count(False)}")
        print(f"  a move by {level}: {times(seconds)}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairings", nargs="*", default=PAIRINGS, metavar="LEVEL:OTHERS")
    parser.add_argument("--hands", type=int, help="for each pairing (default: 1,000)")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, metavar="DEAL")
    arguments = parser.parse_args()
    main(arguments.hands, arguments.pairings, arguments.first)
