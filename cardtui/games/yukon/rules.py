"""The rules of Yukon."""

from cardtui.games.patience.parts import Build, Columns, Empty, Lift, Patience, face_down, face_up
from cardtui.games.patience.rules import PatienceRules


class YukonRules(PatienceRules):
    name = "yukon"

    def parts(self) -> Patience:
        hidden = tuple(pile for first in range(2, 8) for pile in face_down(first, 7))
        return Patience(
            Columns(7, Build.DOWN_IN_ALTERNATE_COLOURS, Lift.ANY_FACE_UP, Empty.KINGS_ONLY),
            deal=hidden + face_up(2, 7) * 4 + face_up(1, 7),
        )
