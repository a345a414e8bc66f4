"""Which actions the table offers just now."""

from __future__ import annotations

from cardtui.ui.play.controls import Controls
from cardtui.ui.play.sitting import Sitting

ALWAYS_ON_THE_BAR = (("help", "help"), ("commands", "more"), ("back", "menu"))


def for_the_bar(sitting: Sitting) -> list[tuple[str, str]]:
    """Actions and their labels, the most wanted first."""
    layout, view = sitting.layout, sitting.tableau.view
    new = "new", "play for real" if sitting.chair.table.lesson else "new"
    undo, log = ("undo", "undo"), ("log", "log")
    if view.outcome:
        return [("cancel", "result"), new, undo, ("review", "review")]
    if sitting.chair.sitting_out:
        return [("skip", "skip the rest"), log, undo, new]
    offered = [("rewind", "go back")] if sitting.winnable.lost else []
    offered += [(command.action, command.label) for command in layout.commands(view) if command.footer]
    more = ("unseen", "cards") if layout.unseen_title else log
    return [*offered, undo, ("hint", "hint"), more, new, ("redo", "redo")]


def for_the_palette(controls: Controls) -> list[str]:
    """Beside the game's own commands."""
    sitting = controls.sitting
    actions = ["review"] if sitting.chair.over else []
    if sitting.layout.unseen_title:
        actions.append("unseen")
    handlers = controls.handlers()
    actions += [action for action in ("hint", "undo", "redo", "rewind", "skip", "find") if action in handlers]
    return [*actions, "log", "new", "tutorial", "help", "back"]
