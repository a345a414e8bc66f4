"""The `hard` player: it tries each choice in many random deals of the unseen cards, and keeps the best.

In a game of two, a neural network chooses while the deck lasts, and after that its opinion is added to the trials.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import sqrt
from operator import mul, sub
from random import Random
from statistics import fmean

from cardtui.engine import Move
from cardtui.games.shithead.opponents import swaps_for, worst_first
from cardtui.games.shithead.packed import Play
from cardtui.games.shithead.playout import Playouts, Sample
from cardtui.games.shithead.rules import HAND, ShitheadRules
from cardtui.games.shithead.sampling import Sampler
from cardtui.games.shithead.state import ShitheadState

BUDGET = 50_000
"""How many moves of trial games one decision may use. The swap gets twice as many."""
LONG_DECK = 15
"""With this many cards still to be drawn, luck outweighs any choice, so it gets a quarter of the budget."""
POLICY_BONUS = 0.8
"""The policy's choice gets this bonus over the root of the number of samples, as a smaller lead is mostly luck."""
NETWORK_WEIGHT = 0.04
"""What one point of the network's preference is worth, as a share of the trial games."""
LEAST_PREFERENCE = -9
"""A play that the network likes less than this is not tried."""
STALLED = 20
"""After this many idle moves the network is not asked, since it can go round in circles until the game is drawn."""
BATCH = 24
"""How many samples are played before the weak choices are dropped again."""
MOST_SAMPLES = 1_200
STANDARD_ERRORS = 2.0
"""A choice is dropped when it trails the leader by this many standard errors."""
CLEAR_GAIN = 0.05
"""The best cards go face up unless others win this much more often, in fresh samples that check the result."""
MOVE_PENALTY = 1e-4
"""The share of a result that each move costs, so that the quicker of two sure wins is better."""


@dataclass
class Choice:
    moves: tuple[Move, ...]
    play: Play | None = None
    face_up: int = 0
    """The packed cards that a swap leaves face up. A swap has no `play`."""
    by_policy: bool = False
    preference: float = 0
    """How much the network likes the play, if it was asked. Its favourite has 0, and the others less."""
    scores: list[float] = field(default_factory=list)

    def untried(self) -> "Choice":
        return Choice(self.moves, self.play, self.face_up)

    @property
    def merit(self) -> float:
        bonus = self.by_policy * POLICY_BONUS / sqrt(len(self.scores))
        return fmean(self.scores) + bonus + NETWORK_WEIGHT * self.preference

    @property
    def success(self) -> float:
        """The share of trial games in which the seat went out ahead of somebody."""
        return fmean(map(bool, self.scores))

    def lead_over(self, other: "Choice") -> tuple[float, float]:
        """How much better this choice did in the samples that both were tried in, and the standard error of that."""
        gaps = list(map(sub, self.scores, other.scores))
        mean = fmean(gaps)
        return mean, sqrt(max(0.0, fmean(map(mul, gaps, gaps)) - mean * mean) / len(gaps))


class Search:
    """One decision of the seat to move, from its view."""

    def __init__(self, rules: ShitheadRules, playouts: Playouts, view: ShitheadState) -> None:
        self.rules, self.playouts, self.view = rules, playouts, view
        self._sampler = Sampler(rules, playouts, view)
        self._own = worst_first(rules, view[f"hand{view.turn}"] + view[f"up{view.turn}"])

    def choices(self) -> list[Choice]:
        """Every choice that differs in more than suits. The policy's choice comes first."""
        if self.view.swapping:
            # A typed position may hold dozens of cards: only the best few compete for the table.
            size = len(self.view[f"up{self.view.turn}"])
            best = self._own[::-1][: 2 * HAND if size <= HAND else size]
            tables = {self.playouts.packed(cards): cards for cards in combinations(best, size)}
            choices = [Choice(swaps_for(self.view, cards), face_up=packed) for packed, cards in tables.items()]
        else:
            plays: dict[Play, Move] = {}
            for move in self.rules.legal_moves(self.view):
                plays.setdefault(self.playouts.play_of(move), move)
            # The policy looks at no unseen card, so any sample will do.
            first = self.playouts.first_choice(self._sampler.deal(Random(0)))
            choices = [Choice((plays[play],), play) for play in sorted(plays, key=lambda play: play != first)]
        choices[0].by_policy = True
        return choices

    def choice_of(self, move: Move) -> Choice:
        """A move as a choice. `ready` stands for leaving the face-up cards as they are."""
        if self.view.swapping:
            return Choice((move,), face_up=self.playouts.packed(self.view[f"up{self.view.turn}"]))
        return Choice((move,), self.playouts.play_of(move))

    def best(self, rng: Random, budget: int = BUDGET) -> Choice:
        """Try the choices in batches, dropping those that fall clearly behind. A forced move is not tried at all."""
        if self.view.swapping:
            # Use the same samples before and after each swap, or the advice might swap a card back.
            rng = Random(self.playouts.packed(self._own))
            budget *= 2
        elif len(self.view["deck"]) >= LONG_DECK:
            budget = -(-budget // 4)
        running, whole_budget = self._contenders(), budget
        leader = policy = running[0]
        while len(running) > 1 and budget > 0 and len(leader.scores) < MOST_SAMPLES:
            budget -= self.try_out(running, rng)
            leader = max(running, key=lambda choice: choice.merit)
            running = [choice for choice in running if not _trails(choice, leader)]
        if self.view.swapping and leader is not policy:
            return self._checked(leader, policy, rng, whole_budget)
        return leader

    def _contenders(self) -> list[Choice]:
        """The choices that are worth trying, the likeliest first."""
        choices, view = self.choices(), self.view
        if self.rules.seats > 2 or view.swapping or view.idle >= STALLED or len(choices) == 1:
            return choices
        # Importing numpy takes time, which a game against `normal` should not wait for.
        from cardtui.games.shithead.network import preferences

        moves = {choice.play: choice.moves for choice in choices}
        liked = [
            Choice(moves[play], play, preference=preference)
            for play, preference in preferences(self.rules, view).items()
            if preference > LEAST_PREFERENCE
        ]
        liked.sort(key=lambda choice: -choice.preference)
        # The trials' policy plays a large hand badly, so they would misjudge the cards that the network collects.
        return liked[:1] if view["deck"] else liked

    def _checked(self, swap: Choice, best_cards: Choice, rng: Random, budget: int) -> Choice:
        """Test the winning swap in fresh samples, since the best of twenty choices was often only lucky."""
        swap, rival = swap.untried(), best_cards.untried()
        while budget > 0:
            budget -= self.try_out((swap, rival), rng)
        gain, error = swap.lead_over(rival)
        return swap if gain > max(CLEAR_GAIN, STANDARD_ERRORS * error) else best_cards

    def try_out(self, choices: Sequence[Choice], rng: Random) -> int:
        """Score the choices in one more batch of samples, the same for all so that luck cancels. Returns the work."""
        seat, rivals, work = self.view.turn - 1, self.rules.seats - 1, 0
        for _ in range(BATCH):
            sample = self._sampler.deal(rng)
            work += 20
            for choice in choices:
                start = sample if choice.play else _swapped(sample, seat, choice.face_up)
                beaten, moves = self.playouts.finish(start, seat, choice.play)
                # Going out first is the win; a later place is worth less than half of it.
                worth = 1.0 if beaten == rivals else beaten / rivals / 2
                choice.scores.append(worth / (1 + MOVE_PENALTY * moves))
                work += moves + 8
        return work


def _trails(choice: Choice, leader: Choice) -> bool:
    _, error = leader.lead_over(choice)
    # A few samples that all agree are no proof, so allow for one more that disagrees.
    return leader.merit - choice.merit > STANDARD_ERRORS * error + 1 / len(leader.scores)


def _swapped(sample: Sample, seat: int, face_up: int) -> Sample:
    hands, ups = sample.hands[:], sample.ups[:]
    hands[seat], ups[seat] = hands[seat] + ups[seat] - face_up, face_up
    return sample._replace(hands=hands, ups=ups)
