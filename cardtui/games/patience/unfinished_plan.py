"""Finding the plan that a player is half-way through, from the moves that they have made.

Only a whole plan is sure to gain. A fresh plan from the middle of one may lead back, so a player who made one move
of each would go in circles.
"""

from collections.abc import Callable, Iterable
from itertools import takewhile
from random import Random

from cardtui.engine import Move
from cardtui.games.coach import Earlier
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState

Plan = tuple[Move, ...]

RETRACED = 64
"""Each move that is retraced may cost a search, so after this many with no lasting gain the planning starts afresh."""


def rest_of_the_plan(
    rules: PatienceRules,
    planner: Callable[[PatienceState, Random], Plan],
    view: PatienceState,
    past: Iterable[Earlier[PatienceState]],
) -> Plan:
    """Replay the hints since the last lasting gain, and return the moves left. None are if the player strayed."""
    gains = _lasting_gains(rules, view)
    recent = list(takewhile(lambda earlier: _lasting_gains(rules, earlier.view) == gains, past))
    rest: Plan = ()
    for earlier in reversed(recent[: len(recent) % RETRACED]):
        plan = rest or planner(earlier.view, earlier.rng)
        rest = plan[1:] if plan and plan[0] == _with_cards_named(earlier) else ()
    return rest


def _lasting_gains(rules: PatienceRules, view: PatienceState) -> tuple[int, int, int]:
    home = 0 if rules.patience.takes_back else rules.piles.at_home(view)
    return len(rules.unseen(view)), len(view["stock"]) + len(view["waste"]), home


def _with_cards_named(earlier: Earlier[PatienceState]) -> Move:
    """The earlier move with its cards named. A plan names every card, but a record may leave out a top card."""
    move = earlier.move
    return move if move.action or move.cards else move._replace(cards=earlier.view[move.source][-1:])
