"""Yukon's coach."""

from cardtui.games.patience.coach import PatienceCoach


class YukonCoach(PatienceCoach):
    pass
