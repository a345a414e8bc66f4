"""The rules of FreeCell."""

from collections.abc import Sequence

from cardtui.engine import Move, Option
from cardtui.games.freecell.notation_reader import read_notation, split_notation
from cardtui.games.patience.parts import Build, Columns, Empty, Lift, Patience, face_up
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState


class FreeCellRules(PatienceRules):
    name = "freecell"
    house_rules = (Option("cells", 4, tuple(range(9)), "How many cells there are"),)

    def parts(self) -> Patience:
        return Patience(
            Columns(8, Build.DOWN_IN_ALTERNATE_COLOURS, Lift.RUN_THROUGH_CELLS, Empty.ANYTHING),
            deal=face_up(1, 8) * 6 + face_up(1, 4),
            cells=int(self.options["cells"]),
        )

    def split_notation(self, text: str) -> list[str]:
        return split_notation(text)

    def read_notation(self, start: PatienceState, written: Sequence[Move | str]) -> tuple[Move, ...]:
        return read_notation(self, start, written)
