"""Saying why one move is worse than another, in a hint, a review's note or a drill's grade."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardtui.engine import Card, Move
from cardtui.engine.words import capitalised
from cardtui.games.coach import Advice, Grade

LONGEST_HINT = 119
LONGEST_NOTE = 136
"""The smallest status line holds this much, besides the words on how to see the better move."""


class Contrast(NamedTuple):
    """One way in which a move is worse than another."""

    weight: float
    """Roughly how much it matters, beside the other contrasts of the same two moves."""
    fault: str
    """What the worse move does, to follow "which": `spends a ten`."""
    merit: str
    """What the better move does instead, as a clause. It may be empty."""
    task: str
    """What a drill tells the player to look for."""


class Reason(NamedTuple):
    """Something that speaks for a move."""

    clause: str
    idea: str = ""
    """What to think about, if the move is not the obvious one. A hint says this before it shows the move."""


def ranked(contrasts: Iterable[Contrast | None]) -> list[Contrast]:
    """The contrasts that count against the worse move, weightiest first."""
    return sorted((each for each in contrasts if each and each.weight > 0), key=lambda each: -each.weight)


def _first_to_fit(texts: Sequence[str], longest: int) -> str:
    return next((text for text in texts if len(text) <= longest), texts[-1])


def advice_for(move: Move, to_do: str, reasons: Iterable[Reason]) -> Advice:
    """A hint with the first of the reasons that fits."""
    ideas = {f"{capitalised(to_do)}: {reason.clause}.": reason.idea for reason in reasons}
    text = _first_to_fit(list(ideas), LONGEST_HINT)
    return Advice((move,), text, ((ideas[text], ()),) if ideas[text] else ())


def note_text(did: str, better: str, contrast: Contrast, figures: str) -> str:
    """What the player did, what is wrong with it, and what is better. The figures are the first to be left out."""
    start = f"You {did}, which {contrast.fault}. Better to {better}"
    merit = f": {contrast.merit}" if contrast.merit else ""
    endings = (f"{merit} ({figures})" if figures else merit, merit, "")
    return _first_to_fit([f"{start}{ending}." for ending in endings], LONGEST_NOTE)


def good_grade(is_coachs: bool, reasons: Iterable[Reason]) -> Grade:
    praise = "That is the coach's move" if is_coachs else "That is as good as the coach's move"
    texts = [f"{praise}. {capitalised(reason.clause)}." for reason in reasons]
    return Grade(True, _first_to_fit([*texts, f"{praise}."], LONGEST_NOTE))


def poor_grade(did: str, contrasts: Iterable[Contrast], answer: Iterable[Card]) -> Grade:
    """Give the first contrast whose fault names no card of the answer."""
    names = [str(card) for card in answer]
    faults = (each.fault for each in contrasts if not any(name in each.fault for name in names))
    return Grade(False, f"You {did}, which {next(faults, 'wins less often than another move')}.")
