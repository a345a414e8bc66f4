"""The question at the end of a game: the result, why, and what to do next."""

from __future__ import annotations

from cardtui.engine.words import clock, count
from cardtui.table.chair import Chair
from cardtui.ui.keymap import Keymap
from cardtui.ui.question import Answer, Question

_LOOK = Answer("Look at the table", "", "cancel")
_MENU = Answer("Menu", "back", "back")


def ending(chair: Chair, keymap: Keymap) -> Question[str]:
    table = chair.table
    if table.lesson:
        play = Answer("Play a real game", "new", "new")
        return Question("Tutorial complete", [keymap.fill(table.lesson.farewell)], [play, _MENU], "good")
    title, ink = verdict(chair)
    if table.terms.puzzle:
        return Question(title, summary(chair), [Answer("Next puzzle", "next-deal", "new"), _LOOK, _MENU], ink)
    note = "* assisted: counted apart, and earns no achievement" if table.terms.counted else ""
    # No row is chosen yet: an Enter meant for the table must not sweep the result away unread.
    return Question(title, summary(chair), _choices(chair), ink, note, chosen=None)


def summary(chair: Chair) -> list[tuple[str, str]]:
    """Of a game that is over: lines, each with its ink."""
    terms, view = chair.table.terms, chair.view()
    assert view.outcome
    effort = f"You made {count(chair.own_moves, 'move')} in {clock(terms.seconds)}"
    if terms.puzzle:
        return [(f"That was puzzle {terms.puzzle}. {effort}.", "text")]
    lines = [(line, "text") for line in (view.outcome.reason, *chair.layout.standings(view))]
    if chair.seated:
        lines.append((f"{effort}{_counts(chair)}.", "muted"))
    return lines + [(f"★ Achievement: {name}", "accent") for name in chair.earned]


def verdict(chair: Chair) -> tuple[str, str]:
    """A title, and its ink."""
    outcome = chair.view().outcome
    assert outcome
    if chair.table.terms.puzzle:
        return "Solved!", "good"
    if chair.result == "won":
        return "You won!", "good"
    if chair.result == "lost":
        return "You lost", "bad"
    return "Game over" if outcome.winners else "A draw", "accent"


def _counts(chair: Chair) -> str:
    terms = chair.table.terms
    if not terms.counted:
        return ", not counted"
    return ", assisted" if terms.assisted else ""


def _choices(chair: Chair) -> list[Answer[str]]:
    review = Answer("Review", "review", "review")
    if chair.table.people != [chair.seat]:
        return [review, _LOOK, _MENU]
    terms, at = chair.table.terms, chair.last_decision()
    costly = " *" if terms.counted else ""
    undo_costs = costly if at is not None and chair.advantage(at) and not terms.assisted else ""
    choices = [
        Answer("New deal", "next-deal", "new"),
        Answer(f"Same deal again{costly}", "same-deal", key="r"),
        Answer(f"Undo{undo_costs}", "undo", "undo"),
    ]
    if chair.result == "lost" and chair.table.game.exact:
        choices.append(Answer(f"Back to the last winnable position{undo_costs}", "rewind", "rewind"))
    return [*choices, review, _LOOK, _MENU]
