"""How a tutorial shows on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardtui.games.scene import Slot
from cardtui.ui.play.grip import Grip
from cardtui.ui.play.tableau import Tableau

if TYPE_CHECKING:
    from cardtui.table.lesson import Lesson


def pointed_out(lesson: Lesson, tableau: Tableau) -> list[Slot]:
    """The cards that the step is about."""
    moves = lesson.next_moves()
    lit = tableau.lit_by(moves[0]._replace(target="")) if moves else {}
    return [tableau.board.slots[spot] for spot in lit]


def aim(lesson: Lesson, tableau: Tableau, grip: Grip) -> None:
    """The cursor starts on the card that the step is about, or with that in hand on the place that it asks for."""
    if grip.held:
        wanted = {move.target for move in lesson.next_moves()}
        slots = [tableau.board.slots[spot] for spot in grip.numbered if spot[0] in wanted]
    else:
        slots = pointed_out(lesson, tableau)
    if slots:
        grip.point(slots[0])
