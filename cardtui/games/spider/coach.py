"""Spider's coach."""

from cardtui.games.patience.coach import PatienceCoach


class SpiderCoach(PatienceCoach):
    pass
