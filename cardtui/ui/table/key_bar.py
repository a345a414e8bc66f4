"""Which of the available actions the key bar shows, and in what order. Those that come last may find no room."""

from __future__ import annotations

from cardtui.play.drill import Drill
from cardtui.ui.table.presenter import TablePresenter

_ALWAYS: tuple[str, ...] = ("help", "commands", "back")
_NARROW = 72


def labels(presenter: TablePresenter) -> tuple[dict[str, str], dict[str, str]]:
    """Return the labels by action name: first for the left of the bar, and then for its right end."""
    wanted = [] if presenter.playback.running else _most_wanted(presenter)
    always = _ALWAYS
    if presenter.board.box.w < _NARROW:
        # The list of commands leads to the help too.
        wanted, always = [*wanted, "help"], _ALWAYS[1:]
    left = {name: _label(presenter, name) for name in wanted if presenter.actions.is_available(name)}
    return left, {name: _label(presenter, name) for name in always}


def _most_wanted(presenter: TablePresenter) -> list[str]:
    controller = presenter.controller
    shared, club = ["stand-in", "chat"], ["club"] if presenter.shared_panel else []
    rewind = ["rewind"] if controller.is_hopeless or (controller.over and not controller.has_won) else []
    if controller.tutorial and controller.tutorial.finished:
        return ["new", "undo"]
    if controller.drill and (grade := controller.drill.grade):
        return ["new", "undo", "review"] if grade.good else ["undo", "hint", "new", "review"]
    if controller.over:
        panel = ["next-area"] if presenter.result else []
        daily = ["share"] if controller.info.daily else []
        return ["new", *panel, *daily, *club, *shared, "review", *rewind, "undo", "share", "restart"]
    replay = ["replay"] if controller.layout.long_turns and controller.has_missed_a_rebuild else []
    if controller.is_spectating:
        return [*shared, *club, "skip", *replay, "unseen", "log", "undo", "new"]
    if presenter.shared_panel and not controller.to_move:
        return [*shared, *club, *replay, "log", "unseen"]
    if controller.layout.text.warning(controller.view()):
        return ["new", *rewind, "undo", "review", "share", "restart", "log"]
    own = [command.action for command in presenter.actions.commands if command.footer]
    look = ["unseen"] if controller.layout.text.unseen_title and controller.rules.seats == 1 else ["unseen", "log"]
    deal = [] if controller.tutorial or controller.info.puzzle else ["deal"]
    # Undo comes and goes. It stands after the hint, so that one click too many on it does not land on the hint.
    first = 1 if presenter.board.box.w < _NARROW else len(own)
    rarer = ["peek", *look, "new", "redo", "restart", *deal]
    if controller.drill:
        rarer = ["new", *look, "restart", "review"]
    return [*shared, *rewind, *own[:first], "hint", "undo", *replay, *own[first:], *club, *rarer]


def _label(presenter: TablePresenter, name: str) -> str:
    controller = presenter.controller
    if name == "stand-in" and presenter.shared_panel:
        return "stand in" if presenter.shared_panel.overdue_names else "nudge"
    if name == "next-area":
        return "cards" if presenter.shows_panel else "result"
    if (drill := controller.drill) and (label := _label_in_drill(drill, name)):
        return label
    if name != "new":
        return presenter.actions.all[name].label or name
    if controller.tutorial:
        return "play for real"
    if controller.awaits_next_round:
        return f"next {controller.info.rounds.name}"
    if controller.info.shared:
        return "rematch"
    return "next puzzle" if controller.info.puzzle and controller.over else "new"


def _label_in_drill(drill: Drill, name: str) -> str:
    labels = {"hint": "show me", "new": "skip", "back": "leave"}
    if drill.grade:
        labels |= {"undo": "try again", "new": "next" if drill.grade.good else "skip"}
    return labels.get(name, "")
