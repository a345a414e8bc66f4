"""The end screen: the result, why, and what to do next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cardtui.engine.words import count
from cardtui.ui import puzzles, starting
from cardtui.ui.pages.dialog import Choice, Dialog
from cardtui.ui.pages.figures import clock

if TYPE_CHECKING:
    from cardtui.ui.table.play import TableInPlay


def ending(table: TableInPlay) -> Dialog:
    shell, session, outcome = table.shell, table.session, table.view.outcome
    assert outcome
    menu = Choice("Menu", partial(table.do, "back"), "back")
    look = Choice("Look at the table", action="cancel")
    effort = f"You made {count(session.own_moves, 'move')} in {clock(session.seconds)}"
    if session.puzzle:
        following = Choice("Next puzzle", partial(puzzles.start, shell, session.game, session.puzzle + 1), "new")
        return Dialog(
            shell, "Solved!", [f"That was puzzle {session.puzzle}. {effort}."], [following, look, menu], "good"
        )

    won, lost = session.result == "won", session.result == "lost"
    title = "You won!" if won else "You lost" if lost else "Game over" if outcome.winners else "A draw"
    lines: list[str | tuple[str, str]] = [outcome.reason, *table.layout.standings(table.view)]
    counts = "" if session.counted and not session.assisted else ", assisted" if session.counted else ", not counted"
    lines.append((f"{effort}{counts}.", "muted"))
    lines += [(f"★ Achievement: {name}", "accent") for name in table.earned]

    costly = " *" if session.counted else ""
    at = session.last_decision()
    undo_costs = costly if at is not None and session.advantage(at) and not session.assisted else ""
    choices = [
        Choice("New deal", partial(starting.next_deal, shell, session), "new"),
        Choice(f"Same deal again{costly}", partial(starting.same_deal, shell, session), "ready"),
        Choice(f"Undo{undo_costs}", partial(table.undo, warned=True), "undo"),
    ]
    if lost and session.game.exact:
        label = f"Back to the last winnable position{undo_costs}"
        choices.append(Choice(label, partial(table.rewind, warned=True), "rewind"))
    choices += [Choice("Review", partial(table.do, "review"), "review"), look, menu]
    note = "* assisted: counted apart, and earns no achievement" if costly else ""
    dialog = Dialog(shell, title, lines, choices, "good" if won else "bad" if lost else "accent", note)
    # No row is chosen yet: an Enter meant for the table must not sweep the result away unread.
    dialog.chosen = -1
    return dialog
