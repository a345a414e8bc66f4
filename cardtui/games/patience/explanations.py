"""Moves and plans in a player's words, for the hints and the review."""

from collections.abc import Sequence
from itertools import takewhile

from cardtui.engine import UNSEEN, Move
from cardtui.engine.cards import spell
from cardtui.engine.words import capitalised
from cardtui.games.patience.parts import RESERVE, Goal, beneath
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.safe_moves import is_unwanted
from cardtui.games.patience.state import DRAW, PatienceState


def doing(rules: PatienceRules, state: PatienceState, move: Move) -> str:
    """A move as the subject of a sentence: `drawing`, `putting 7♥ on 8♠`."""
    if move != DRAW:
        return f"{rules.verb_for(move)[1]} {rules.placing(state, move)}"
    return "drawing" if state["stock"] else "turning the waste over"


def reason_for(rules: PatienceRules, view: PatienceState, plan: Sequence[Move]) -> str:
    """The sentence of a hint. It names the plan's first step and says what the plan achieves."""
    start = view.as_remembered()
    before = rules.perform_all(start, plan[:-1])
    draws = len(list(takewhile(DRAW.__eq__, plan)))
    if draws == len(plan):
        return _why_draw(rules, start)
    first = f"draw {draws} times" if draws > 1 else "draw"
    if not draws:
        first = rules.instruction(start, plan[0])
    if rules.patience.goal is Goal.ON_THE_WASTE and len(plan) > 1:
        return f"{capitalised(first)}: {spell(move.cards[0] for move in plan[1:] if move.cards)} can follow it."
    if len(plan) == 1 and plan[0].target in rules.piles.foundations:
        return f"{capitalised(first)}{_why_home(rules, start, plan[0])}."
    if len(plan) == 1:
        return f"{capitalised(first)}, {_purpose(rules, before, plan[0])}."
    if draws == len(plan) - 1:
        return f"{capitalised(first)}, and you can {rules.instruction(before, plan[-1])}."
    return f"{capitalised(first)}: the first of {len(plan)} moves {_purpose(rules, before, plan[-1])}."


def _why_draw(rules: PatienceRules, state: PatienceState) -> str:
    if not state["stock"]:
        return "Turn the waste over, and go through it again."
    if all(move == DRAW for move in rules.candidates(state)):
        return "Draw: no other move is left."
    if UNSEEN in state["stock"] and rules.passes is None and any(rules.moves_from(state, "waste")):
        return f"Draw, and see the rest of the stock first: {state.top('waste')} will come round again."
    if UNSEEN in state["stock"] and rules.passes is None and rules.piles.reserve:
        return "Draw, and see the rest of the stock first: that costs nothing, and helps you to plan."
    if rules.patience.goal is Goal.ON_THE_WASTE:
        return "Draw: the cards that fit now will be worth more in a later chain."
    return "Draw: no move would improve the table just now."


def _why_home(rules: PatienceRules, state: PatienceState, move: Move) -> str:
    if move.source in rules.piles.columns and move.cards == state[move.source]:
        return f", {_purpose(rules, state, move)}"
    if is_unwanted(rules.piles, state, move.cards[0]):
        return ": no other card needs it"
    return f", to uncover {state[move.source][-2]}" if len(state[move.source]) > 1 else ""


def _purpose(rules: PatienceRules, state: PatienceState, move: Move) -> str:
    """Say what a plan's last move achieves: `to empty column 3`."""
    if move == DRAW:
        return "to get the table ready for a draw"
    piles, after, source = rules.piles, rules.perform(state, move)[0], rules.label(move.source)
    if len(after["home"]) > len(state["home"]):
        return f"to complete a run of {after['home'][-1].suit.singular}s"
    if move.source in piles.columns and move.cards == state[move.source]:
        if state[beneath(move.source)]:
            return f"to turn up a card in {source}"
        return f"to make room for {state.top(RESERVE)} from the reserve" if state[RESERVE] else f"to empty {source}"
    if move.target in piles.foundations:
        return f"to get {move.cards[0]} home"
    if move.source == RESERVE:
        return "to turn up a card in the reserve" if after[RESERVE] else "to clear the reserve"
    if move.source == "waste":
        return f"to bring {move.cards[0]} into play"
    if rules.patience.goal is Goal.WHOLE_RUNS and (top := state.top(move.target)):
        return "to build in suit" if top.suit is move.cards[0].suit else "to put the table in better order"
    return f"to uncover {after.top(move.source)}" if after[move.source] else f"to free {source}"
