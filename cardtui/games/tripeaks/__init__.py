"""TriPeaks, a classic patience."""

from cardtui.games.spread import SpreadGame
from cardtui.games.tripeaks.rules import TriPeaksRules


class TriPeaks(SpreadGame):
    title = "TriPeaks"
    blurb = "Clear three peaks, one rank up or down. Long chains score the most."
    rules = TriPeaksRules


GAME = TriPeaks()
