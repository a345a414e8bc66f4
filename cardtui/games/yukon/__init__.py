"""Yukon, a classic patience."""

from cardtui.games.patience import PatienceGame
from cardtui.games.yukon.rules import YukonRules


class Yukon(PatienceGame):
    title = "Yukon"
    blurb = "No stock, and any face-up card moves with all that lies on it."
    rules = YukonRules
    has_difficulty = True


GAME = Yukon()
