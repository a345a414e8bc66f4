"""Which actions the table offers just now. None is offered that has nothing to do."""

from __future__ import annotations

from cardtui.play.sharing import share_line
from cardtui.ui.table.controls import Controls
from cardtui.ui.table.presenter import TablePresenter

ALWAYS_ON_THE_BAR = (("help", "help"), ("commands", "more"), ("back", "menu"))
_NOT_WHEN_SHARED = {
    "deal": "A shared deal has no number.",
    "share": "A shared deal has no number to pass on.",
    "tutorial": "The tutorial is in the menu. Your seat is kept while you play it.",
}


def for_the_bar(presenter: TablePresenter) -> list[tuple[str, str]]:
    """Actions and their labels, the most wanted first."""
    if presenter.playback.running:
        return []
    layout, view, controller = presenter.layout, presenter.shown.view, presenter.controller
    new, undo, log = ("new", _new_label(presenter)), ("undo", "undo"), ("log", "log")
    rewind = (
        [("rewind", "go back")]
        if presenter.winnable.lost or (controller.table.game.exact and controller.result == "lost")
        else []
    )
    if controller.table.tutorial and controller.table.tutorial.finished:
        offered = [new, undo]
    elif view.outcome:
        offered = [new, *rewind, undo, ("review", "review"), ("share", "copy"), ("restart", "restart")]
    elif controller.is_spectating:
        offered = [("skip", "skip the rest"), log, undo, new]
    elif presenter.shared_panel and not controller.to_move:
        offered = [log]
    elif layout.text.warning(view):
        offered = [new, *rewind, undo, ("review", "review"), ("restart", "restart"), log]
    else:
        own = [
            (command.action, command.label) for command in layout.commands(view) if command.footer and not command.empty
        ]
        more = ("unseen", "cards") if layout.text.unseen_title else log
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
    stand_in = "stand in" if presenter.shared_panel and presenter.shared_panel.overdue_names else "nudge"
    offered[int(bool(view.outcome)) : 0] = [("stand-in", stand_in), ("chat", "chat")]
    return [(action, label) for action, label in offered if not _is_empty(presenter, action)]


def for_the_palette(controls: Controls) -> list[str]:
    """Beside the game's own commands."""
    presenter, handlers = controls.presenter, controls.handlers()
    actions = ["review", "share", "unseen", "chat", "stand-in"]
    actions += [action for action in ("hint", "peek", "undo", "redo", "rewind", "skip", "find") if action in handlers]
    actions += ["log", "new", "restart", "deal", "tutorial", "help", "back"]
    return [action for action in actions if not _is_empty(presenter, action)]


def why_barred(presenter: TablePresenter, action: str) -> str:
    """Why the action cannot be had at this kind of table, if it cannot."""
    info = presenter.controller.table.info
    if action == "restart" and info.among_people:
        return "Among people, a deal is played only once."
    if action == "hint" and not info.hints:
        return "This table does not allow hints."
    return _NOT_WHEN_SHARED.get(action, "") if info.shared else ""


def _new_label(presenter: TablePresenter) -> str:
    table = presenter.controller.table
    if table.tutorial:
        return "play for real"
    if table.awaits_next_round:
        return "next round"
    if table.info.shared:
        return "rematch"
    return "next puzzle" if table.info.puzzle and presenter.controller.over else "new"


def _is_empty(presenter: TablePresenter, action: str) -> bool:
    controller, layout, shared_panel = presenter.controller, presenter.layout, presenter.shared_panel
    if why_barred(presenter, action):
        return True
    match action:
        case "undo" | "rewind":
            return not controller.may_go_to(controller.last_decision())
        case "redo":
            return bool(controller.table.tutorial) or not controller.may_go_to(controller.next_decision())
        case "skip":
            return not controller.table.people_are_out
        case "new":
            return bool(shared_panel and not (controller.over and controller.seated and not shared_panel.is_ready))
        case "chat":
            return not shared_panel
        case "stand-in":
            return not (shared_panel and (shared_panel.idle_names or shared_panel.overdue_names))
        case "log":
            return not controller.at
        case "restart":
            return controller.last_decision() is None
        case "deal":
            return bool(controller.table.tutorial or controller.table.info.puzzle)
        case "unseen":
            return not (layout.text.unseen_title and presenter.shown.to_come)
        case "review":
            return not (controller.over or presenter.is_hopeless)
        case "share":
            return not (controller.over and share_line(controller, presenter.context.settings))
        case "peek":
            return controller.over or not controller.table.game.peeks or bool(controller.table.tutorial)
        case "hint" | "find":
            return controller.over or controller.is_spectating
    return False
