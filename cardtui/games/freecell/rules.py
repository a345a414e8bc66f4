"""The rules of FreeCell."""

from cardtui.games.patience.parts import Build, Columns, Empty, Lift, Patience, face_up
from cardtui.games.patience.rules import PatienceRules


class FreeCellRules(PatienceRules):
    name = "freecell"

    def parts(self) -> Patience:
        return Patience(
            Columns(8, Build.DOWN_IN_ALTERNATE_COLOURS, Lift.RUN_THROUGH_CELLS, Empty.ANYTHING),
            deal=face_up(1, 8) * 6 + face_up(1, 4),
            cells=4,
        )
