"""FreeCell."""

from cardtui.games.freecell.rules import FreeCellRules
from cardtui.games.patience.game import PatienceGame


class FreeCell(PatienceGame):
    title = "FreeCell"
    blurb = "Every card face up, four free cells, and Microsoft's deal numbers."
    rules = FreeCellRules


GAME = FreeCell()
