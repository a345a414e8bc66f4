"""The coach's turn in words: the idea behind it, and each step."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardtui.engine import Pile
from cardtui.engine.cards import RANK_PLURALS
from cardtui.engine.words import count, listed
from cardtui.games.coach import Advice, AdviceStep
from cardtui.games.machiavelli import explanations
from cardtui.games.machiavelli.best_turn import Turn
from cardtui.games.machiavelli.explanations import has_twins, some, source_of
from cardtui.games.machiavelli.melds import is_run, named
from cardtui.games.machiavelli.state import MachiavelliState, hand_of
from cardtui.games.machiavelli.techniques import Step, Technique

LONGEST = 125
"""The most characters in a teaser or a note, which leaves room in the status line to name a key."""
_LONGEST_STEP = 115

_IDEAS = {
    Technique.SPLIT: "split {} with a twin",
    Technique.SWAP_TWIN: "swap through a twin in {}",
    Technique.BREAK_UP: "break up {}",
    Technique.SWAP: "swap cards with {}",
    Technique.BORROW_FROM_MIDDLE: "borrow from the middle of {}",
    Technique.CUT: "cut {} in two",
    Technique.BORROW_FROM_SET: "borrow from {}",
    Technique.BORROW_FROM_END: "borrow from the end of {}",
    Technique.REARRANGE: "rearrange {}",
}
"""A meld on which several techniques are used is known by the first of them in this order."""


class Idea(NamedTuple):
    words: str
    """What to do, as a clause."""
    piles: tuple[str, ...]
    """The melds that the words name."""


def advice_for(view: MachiavelliState, turn: Turn, steps: Sequence[Step]) -> Advice:
    """The hint: how many cards can be laid, by what techniques, which cards those are, and then the steps."""
    more = "more " if view.laid else ""
    if not steps:
        why = f"No {more}cards can be laid" if view.hand else "Your hand is empty"
        return Advice(turn.moves, f"{why}: end the turn.")
    moves = count(len(turn.moves) - 1, "move")
    back = f"take back {some(turn.takes_back, 3)}" if turn.takes_back else ""
    if not turn.lays:
        reason = f"Mend the table in {moves}{back and ', and ' + back}: no {more}cards can be laid."
        return Advice(turn.moves, reason, steps=explained(steps))

    goes_out = len(turn.lays) == len(view.hand) and not back
    how_many = f"You can lay {count(len(turn.lays), more + 'card')}" + (" and go out" if goes_out else "")
    if back:
        how_many += f", if you take back {len(turn.takes_back)}"
    rebuilding = f"rebuilding {count(turn.broken, 'meld')}" if turn.broken else "breaking no meld"
    origin = " from your hand" if has_twins(view, turn.lays, hand_of(view.turn)) else ""
    teasers = [(f"{how_many}.", ()), (f"You can lay {some(turn.lays, 16)}{origin}, {rebuilding}.", turn.lays)]
    gain = "you go out" if goes_out else "no turn lays more"
    reason = f"Lay {some(turn.lays)}{origin}{back and ' and ' + back} in {moves}, {rebuilding}: {gain}."
    piles: tuple[tuple[str, ...], ...] = ()
    if idea := idea_of(view, steps, LONGEST - len("The idea: .")):
        teasers.insert(1, (f"The idea: {idea.words}.", ()))
        reason, piles = f"{reason} The idea: {idea.words}.", ((), idea.piles)
    return Advice(turn.moves, reason, tuple(teasers), steps=explained(steps), teased_piles=piles)


def rebuilds_of(steps: Sequence[Step]) -> dict[str, Technique]:
    """The melds of the table that the steps rebuild, in the order of play, each with its main technique."""
    used: dict[str, list[Technique]] = {}
    for step in steps:
        for name, technique in step.rebuilds.items():
            used.setdefault(name, []).append(technique)
    return {name: min(techniques, key=list(_IDEAS).index) for name, techniques in used.items()}


def idea_of(view: MachiavelliState, steps: Sequence[Step], room: int) -> Idea | None:
    """The techniques and their melds, for as many of the first melds as there is room. None if nothing is rebuilt."""
    rebuilds = list(rebuilds_of(steps).items())
    for shown in range(len(rebuilds), 0, -1):
        melds: dict[Technique, list[Pile]] = {}
        for name, technique in rebuilds[:shown]:
            melds.setdefault(technique, []).append(view[name])
        words = "; ".join(_IDEAS[technique].format(_melds_in_words(piles)) for technique, piles in melds.items())
        if shown < len(rebuilds):
            words += f"; rebuild {count(len(rebuilds) - shown, 'more meld')}"
        if len(words) <= room or shown == 1:
            return Idea(words, tuple(name for name, _ in rebuilds[:shown]))
    return None


def _melds_in_words(melds: list[Pile]) -> str:
    """`the run 3♥-7♥, the set of four jacks and 2 sets of nines`."""
    alike = Counter(map(_kind_and_cards, melds))
    return listed(f"{count(n, kind) if n > 1 else 'the ' + kind} {cards}" for (kind, cards), n in alike.items())


def _kind_and_cards(meld: Pile) -> tuple[str, str]:
    if is_run(meld):
        return "run", f"{meld[0]}-{meld[-1]}"
    return "set", f"of {'four ' if len(meld) == 4 else ''}{RANK_PLURALS[meld[0].rank]}"


def plain_lay(step: Step) -> str:
    """A step that rebuilds nothing, as a clause."""
    cards, onto = named(step.gesture.cards), step.gesture.before[step.gesture.target]
    return f"add {cards} to {named(onto)}" if onto else f"make the meld {cards}"


def explained(steps: Sequence[Step]) -> tuple[AdviceStep, ...]:
    return tuple(
        AdviceStep(step.gesture.moves, _step_in_words(step), step.gesture.drop, step.gesture.along) for step in steps
    )


def _step_in_words(step: Step) -> str:
    """The technique, the move, and what it is for if there is room to say."""
    told = f"{step.technique.value}: {_action(step)}"
    in_full = f"{told}{_purpose(step)}."
    return in_full if len(in_full) <= _LONGEST_STEP else f"{told}."


def _action(step: Step) -> str:
    state, drop, along = step.gesture.before, step.gesture.drop, step.gesture.along
    taken, onto = f"{named(drop.cards)} from {source_of(state, drop)}", state[drop.target]
    if step.gesture.splits:
        return f"drop {taken} into {named(onto)}"
    if along:
        place = f"onto {named(onto)}" if onto else f"to a new {'pile' if step.makes else 'meld'}"
        return f"move {taken}, with your {named(along.cards)}, {place}"
    return " ".join(explanations.step(state, drop, name_the_source=has_twins(state, drop.cards, drop.source)))


def _purpose(step: Step) -> str:
    gesture = step.gesture
    if gesture.splits:
        upper = gesture.after[gesture.moves[-1].target]
        return f", to make {named(gesture.after[gesture.target])} and {named(upper)}"
    if step.replaced_by:
        return f"; {named(step.replaced_by)} will fill the place"
    if step.frees:
        return f", which can then spare {named(step.frees)}"
    return f", on the way to {named(step.makes)}" if step.makes else ""
