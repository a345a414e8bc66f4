"""Golf's coach."""

from cardtui.games.patience.coach import PatienceCoach


class GolfCoach(PatienceCoach):
    pass
