"""Which actions the table offers just now. None is offered that has nothing to do."""

from __future__ import annotations

from cardtui.ui.play.controls import Controls
from cardtui.ui.play.sharing import share_line
from cardtui.ui.play.sitting import Sitting

ALWAYS_ON_THE_BAR = (("help", "help"), ("commands", "more"), ("back", "menu"))
_NOT_WHEN_SHARED = {
    "deal": "A shared deal has no number.",
    "share": "A shared deal has no number to pass on.",
    "tutorial": "The tutorial is in the menu. Your seat is kept while you play it.",
}


def for_the_bar(sitting: Sitting) -> list[tuple[str, str]]:
    """Actions and their labels, the most wanted first."""
    if sitting.playback.running:
        return []
    layout, view, chair = sitting.layout, sitting.tableau.view, sitting.chair
    new, undo, log = ("new", _new_label(sitting)), ("undo", "undo"), ("log", "log")
    rewind = (
        [("rewind", "go back")] if sitting.winnable.lost or (chair.table.game.exact and chair.result == "lost") else []
    )
    if chair.table.lesson and chair.table.lesson.finished:
        offered = [new, undo]
    elif view.outcome:
        offered = [new, *rewind, undo, ("review", "review"), ("share", "copy"), ("restart", "restart")]
    elif chair.sitting_out:
        offered = [("skip", "skip the rest"), log, undo, new]
    elif sitting.company and not chair.to_move:
        offered = [log]
    elif layout.warning(view):
        offered = [new, *rewind, undo, ("review", "review"), ("restart", "restart"), log]
    else:
        own = [
            (command.action, command.label) for command in layout.commands(view) if command.footer and not command.empty
        ]
        more = ("unseen", "cards") if layout.unseen_title else log
        # Undo comes and goes. One click too many on it must not land on the hint.
        offered = [
            *rewind,
            *own,
            ("hint", "hint"),
            undo,
            ("peek", "peek"),
            more,
            new,
            ("redo", "redo"),
            ("restart", "restart"),
            ("deal", "deal"),
        ]
    # Before the game's own, or there would be no room for them.
    stand_in = "stand in" if sitting.company and sitting.company.overdue_names else "nudge"
    offered[int(bool(view.outcome)) : 0] = [("stand-in", stand_in), ("chat", "chat")]
    return [(action, label) for action, label in offered if not _is_empty(sitting, action)]


def for_the_palette(controls: Controls) -> list[str]:
    """Beside the game's own commands."""
    sitting, handlers = controls.sitting, controls.handlers()
    actions = ["review", "share", "unseen", "chat", "stand-in"]
    actions += [action for action in ("hint", "peek", "undo", "redo", "rewind", "skip", "find") if action in handlers]
    actions += ["log", "new", "restart", "deal", "tutorial", "help", "back"]
    return [action for action in actions if not _is_empty(sitting, action)]


def why_barred(sitting: Sitting, action: str) -> str:
    """Why the action cannot be had at this kind of table, if it cannot."""
    terms = sitting.chair.table.terms
    if action == "restart" and terms.among_people:
        return "Among people, a deal is played only once."
    if action == "hint" and not terms.hints:
        return "This table does not allow hints."
    return _NOT_WHEN_SHARED.get(action, "") if terms.shared else ""


def _new_label(sitting: Sitting) -> str:
    table = sitting.chair.table
    if table.lesson:
        return "play for real"
    if table.awaits_next_round:
        return "next round"
    if table.terms.shared:
        return "rematch"
    return "next puzzle" if table.terms.puzzle and sitting.chair.over else "new"


def _is_empty(sitting: Sitting, action: str) -> bool:
    chair, layout, company = sitting.chair, sitting.layout, sitting.company
    if why_barred(sitting, action):
        return True
    match action:
        case "undo" | "rewind":
            return not chair.may_go_to(chair.last_decision())
        case "redo":
            return bool(chair.table.lesson) or not chair.may_go_to(chair.next_decision())
        case "skip":
            return not chair.table.people_are_out
        case "new":
            return bool(company and not (chair.over and chair.seated and not company.is_ready))
        case "chat":
            return not company
        case "stand-in":
            return not (company and (company.idle_names or company.overdue_names))
        case "log":
            return not chair.at
        case "restart":
            return chair.last_decision() is None
        case "deal":
            return bool(chair.table.lesson or chair.table.terms.puzzle)
        case "unseen":
            return not (layout.unseen_title and sitting.tableau.to_come)
        case "review":
            return not (chair.over or sitting.is_hopeless)
        case "share":
            return not (chair.over and share_line(chair, sitting.context.settings))
        case "peek":
            return chair.over or not chair.table.game.peeks or bool(chair.table.lesson)
        case "hint" | "find":
            return chair.over or chair.sitting_out
    return False
