"""The review of a game of Machiavelli, and the grading of a second try at a turn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from cardtui.engine import PLAYER, Match, Pile, Rules
from cardtui.engine.words import count, listed
from cardtui.games.coach import Grade, Note
from cardtui.games.machiavelli.best_turn import Turn, problem_of, turn_laying
from cardtui.games.machiavelli.explanations import by_suit, some
from cardtui.games.machiavelli.hint_text import LONGEST, explained, idea_of, plain_lay
from cardtui.games.machiavelli.melds import named
from cardtui.games.machiavelli.solver import most_cards
from cardtui.games.machiavelli.state import RESERVE, MachiavelliState, hand_of, on_table, turns_of
from cardtui.games.machiavelli.techniques import Step, steps_of

MOST_NOTES = 3
_HARDEST_DRILL = 7
"""The most melds that a drill may have to rebuild, which is as many as the hardest puzzle does."""


class _Cost(IntEnum):
    """What it costs to keep cards that could be laid. The worst comes first."""

    GOING_OUT = 0
    COUNTING_CARDS = 1
    """The game may soon stall, and it then goes by the cards held."""
    PERHAPS_NOTHING = 2
    """Holding cards back is how the expert plays."""


class _Miss(NamedTuple):
    """A turn of the player's that could have laid more."""

    at: int
    view: MachiavelliState
    laid: Pile
    most: int
    cost: _Cost


class _Lesson(NamedTuple):
    miss: _Miss
    turn: Turn
    steps: list[Step]
    cards: Pile
    """The cards that the coach lays and the player did not."""
    needed: list[Step]
    """The steps that those cards need."""


def can_hold_back(rules: Rules[MachiavelliState], view: MachiavelliState) -> bool:
    """A stalled game goes to the smallest hand, so holding cards back stops paying as the reserve runs out."""
    return len(view[RESERVE]) >= rules.seats


def notes_on(rules: Rules[MachiavelliState], match: Match[MachiavelliState]) -> Iterator[Note]:
    """A verdict, and then the few turns that teach most. No two of them are about the same cards."""
    turns = list(turns_of(match, PLAYER))
    if not turns:
        return
    misses = [miss for start, end in turns if (miss := _miss(rules, match, start, end))]
    yield Note(None, _verdict(len(turns), misses))
    told: list[_Lesson] = []
    for lesson in sorted((_lesson(rules, miss) for miss in misses), key=_priority):
        if lesson.needed and len(told) < MOST_NOTES and not any(_repeats(lesson, earlier) for earlier in told):
            told.append(lesson)
            yield _note(lesson)


def grade_of(attempt: Match[MachiavelliState], note: Note) -> Grade | None:
    """Any turn is good that lays as many cards as the coach's."""
    assert note.at is not None
    end = next((end for _, end in turns_of(attempt, PLAYER) if end >= note.at), None)
    if end is None:
        return None
    coachs = attempt.states[note.at]
    for move in note.better[:-1]:
        coachs, _ = attempt.rules.apply(coachs, move)
    ended = attempt.states[end]
    if not ended.hand:
        return Grade(True, "You laid every card and went out.")
    if len(ended.laid) >= len(coachs.laid):
        return Grade(True, f"You laid {_amount(ended.laid)}, and no turn lays more.")
    could = f"{len(coachs.laid)} can be laid" if coachs.hand else "your whole hand can be laid"
    return Grade(False, f"You laid {_amount(ended.laid)}, but {could}.")


def _miss(rules: Rules[MachiavelliState], match: Match[MachiavelliState], start: int, end: int) -> _Miss | None:
    view, laid = rules.view(match.states[start], PLAYER), match.states[end].laid
    most = most_cards(problem_of(view)) or 0
    if most <= len(laid):
        return None
    if most == len(view.laid) + len(view.hand):
        return _Miss(start, view, laid, most, _Cost.GOING_OUT)
    return _Miss(start, view, laid, most, _Cost.PERHAPS_NOTHING if can_hold_back(rules, view) else _Cost.COUNTING_CARDS)


def _verdict(turns: int, misses: Sequence[_Miss]) -> str:
    chances = sum(miss.cost is _Cost.GOING_OUT for miss in misses)
    missed = count(chances, "chance") if chances else "no chance"
    best = f"{turns - len(misses)} of {count(turns, 'turn')}"
    return f"You missed {missed} to go out, and laid the most possible on {best}."


def _lesson(rules: Rules[MachiavelliState], miss: _Miss) -> _Lesson:
    turn = turn_laying(miss.view, miss.most)
    steps = steps_of(rules, miss.view, turn.moves)
    cards = by_suit((Counter(miss.view.laid + turn.lays) - Counter(miss.laid + turn.takes_back)).elements())
    return _Lesson(miss, turn, steps, cards, _needed_for(cards, steps))


def _needed_for(cards: Pile, steps: list[Step]) -> list[Step]:
    """The steps that lay any of these cards, and those that are linked to them through the piles that they change."""
    linked: set[str] = set()
    for step in steps:
        if _lays_any(step, cards):
            linked |= _piles_of(step)
    while True:
        needed = [step for step in steps if linked & _piles_of(step)]
        reached = {name for step in needed for name in _piles_of(step)}
        if reached == linked:
            return needed
        linked = reached


def _lays_any(step: Step, cards: Pile) -> bool:
    return any(move.source == hand_of(PLAYER) and set(move.cards) & set(cards) for move in step.gesture.moves)


def _piles_of(step: Step) -> set[str]:
    return set(filter(on_table, (step.gesture.drop.source, step.gesture.target)))


def _priority(lesson: _Lesson) -> tuple[_Cost, bool, float, int]:
    """After the cost: a trick, which the player may not have seen, and then the most cards for the fewest steps.

    Every way to go out gains the same, so of those the shortest comes first.
    """
    miss = lesson.miss
    gain = 1 if miss.cost is _Cost.GOING_OUT else miss.most - len(miss.laid)
    may_be_meant = miss.cost is _Cost.PERHAPS_NOTHING and not any(step.rebuilds for step in lesson.needed)
    return miss.cost, may_be_meant, len(lesson.steps) / gain, miss.at


def _repeats(lesson: _Lesson, earlier: _Lesson) -> bool:
    """A card that was overlooked once is usually overlooked for several turns.

    A note on a whole large hand does not hide a simpler one on a few of its cards.
    """
    told = set(earlier.cards)
    return 2 * len(told & set(lesson.cards)) >= len(told)


def _note(lesson: _Lesson) -> Note:
    miss, cards = lesson.miss, some(lesson.cards, 5)
    them = "it" if len(lesson.cards) == 1 else "them"
    opening = {
        _Cost.GOING_OUT: f"You could have gone out. To lay {cards}:",
        _Cost.COUNTING_CARDS: f"You kept {cards}, and so late every card counts. To lay {them}:",
        _Cost.PERHAPS_NOTHING: f"Keeping {cards} from the others can be wise. To lay {them}:",
    }[miss.cost]
    text = f"{opening} {_how(lesson, LONGEST - len(opening) - len(' .'))}."
    task = f"Lay {count(miss.most, 'card')} this turn{', and go out' if miss.cost is _Cost.GOING_OUT else ''}."
    is_fair = lesson.turn.broken <= _HARDEST_DRILL
    return Note(miss.at, text, lesson.turn.moves, task if is_fair else "", explained(lesson.steps))


def _how(lesson: _Lesson, room: int) -> str:
    """The techniques, and if there is room the melds that the missed cards go into. A split needs no such meld."""
    lays = [step for step in lesson.needed if _lays_any(step, lesson.cards) and not step.gesture.splits]
    melds = dict.fromkeys(named(step.makes or step.gesture.after[step.gesture.target]) for step in lays)
    aim = f"; make {listed(melds)}" if melds else ""
    for ending in (aim, ""):
        idea = idea_of(lesson.miss.view, lesson.needed, room - len(ending))
        if idea and len(idea.words + ending) <= room:
            return idea.words + ending
    return idea.words if idea else _plain_lays(lesson.needed, room)


def _plain_lays(steps: Sequence[Step], room: int) -> str:
    in_full = listed(map(plain_lay, steps))
    return in_full if len(in_full) <= room else f"{plain_lay(steps[0])}, and so on"


def _amount(cards: Pile) -> str:
    return count(len(cards), "card") if cards else "nothing"
