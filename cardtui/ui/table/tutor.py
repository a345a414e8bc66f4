"""How a tutorial shows on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardtui.games.scene import Slot
from cardtui.play.selection import Selection
from cardtui.ui.table.position import ShownPosition

if TYPE_CHECKING:
    from cardtui.play.tutorial import TutorialProgress


def pointed_out(lesson: TutorialProgress, shown: ShownPosition) -> list[Slot]:
    """The cards that the step is about."""
    moves = lesson.next_moves()
    lit = shown.lit_by(moves[0]._replace(target="")) if moves else {}
    return [shown.board.slots[spot] for spot in lit]


def aim(lesson: TutorialProgress, shown: ShownPosition, selection: Selection) -> None:
    """The cursor starts on the card that the step is about, or with that in hand on the place that it asks for."""
    if selection.held:
        wanted = {move.target for move in lesson.next_moves()}
        slots = [shown.board.slots[spot] for spot in selection.numbered if spot[0] in wanted]
    else:
        slots = pointed_out(lesson, shown)
    if slots:
        selection.point(slots[0])
