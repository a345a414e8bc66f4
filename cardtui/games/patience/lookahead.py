"""What a patience's table works out for itself: whether the game is as good as won, or at a dead end."""

from cardtui.engine import UNSEEN, Move
from cardtui.games.patience.parts import Build, Goal, run_ending
from cardtui.games.patience.progress import is_a_dead_end
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import DRAW, PatienceState


def finishing_line(rules: PatienceRules, view: PatienceState) -> tuple[Move, ...]:
    """The moves that take every card home, if all cards are known and no move needs thought. Otherwise none."""
    piles, state = rules.piles, view.as_remembered()
    if view.outcome or not piles.homes or piles.face_down(view) or UNSEEN in state["stock"]:
        return ()
    line: list[Move] = []
    last_pass = state.redeals + 1
    while piles.at_home(state) < len(rules.pack):
        move = _joining(rules, state) if rules.patience.goal is Goal.WHOLE_RUNS else _going_home(rules, state)
        if move:
            last_pass = state.redeals + 1
        elif not rules.check(state, DRAW) and (state["stock"] or state.redeals < last_pass):
            move = DRAW
        else:
            return ()
        line.append(move)
        state = rules.perform(state, move)[0]
    return tuple(line)


def pays_for_a_redeal(rules: PatienceRules, view: PatienceState, line: tuple[Move, ...]) -> bool:
    scoring, state = rules.patience.scoring, view.as_remembered()
    if not (scoring and scoring.redeal and DRAW in line):
        return False
    return rules.perform_all(state, line).redeals > max(view.redeals, scoring.free_redeals)


def _going_home(rules: PatienceRules, state: PatienceState) -> Move | None:
    """The next move to a foundation. The waste goes first, as a draw would bury its card, and then the lowest card."""
    foundations = rules.piles.foundations
    tops = ((name, card) for name in rules.piles.sources if (card := state.top(name)))
    ready = [Move("", name, (card,), home) for name, card in tops for home in foundations.fitting(state, card)]
    return min(ready, key=lambda move: (move.source != "waste", len(state[move.target])), default=None)


def _joining(rules: PatienceRules, state: PatienceState) -> Move | None:
    """A move that puts a whole run on a card of its own suit, if there is one."""
    for move in rules.candidates(state):
        top = state.top(move.target)
        if top and top.suit is move.cards[0].suit and move.cards == run_ending(state[move.source], Build.DOWN_IN_SUIT):
            return move
    return None


class LookAhead:
    """The table asks these questions whenever it is drawn, so the answers for the latest view are kept."""

    def __init__(self, rules: PatienceRules) -> None:
        self._rules = rules
        self._view: PatienceState | None = None
        self._finish: tuple[Move, ...] = ()
        self._is_dead_end = False

    def finishing_moves(self, view: PatienceState) -> tuple[Move, ...]:
        self._update(view)
        return self._finish

    def is_dead_end(self, view: PatienceState) -> bool:
        self._update(view)
        return self._is_dead_end

    def _update(self, view: PatienceState) -> None:
        if view is not self._view and view != self._view:
            self._finish = finishing_line(self._rules, view)
            self._is_dead_end = is_a_dead_end(self._rules, view)
            self._view = view
