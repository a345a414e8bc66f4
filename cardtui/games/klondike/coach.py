"""Klondike's coach."""

from cardtui.games.patience.coach import PatienceCoach


class KlondikeCoach(PatienceCoach):
    pass
