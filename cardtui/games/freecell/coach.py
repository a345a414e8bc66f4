"""FreeCell's coach."""

from cardtui.games.patience.coach import PatienceCoach


class FreeCellCoach(PatienceCoach):
    pass
