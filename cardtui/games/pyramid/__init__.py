"""Pyramid, a classic patience."""

from cardtui.games.pyramid.rules import PyramidRules
from cardtui.games.spread import SpreadGame


class Pyramid(SpreadGame):
    title = "Pyramid"
    blurb = "Take the pyramid apart, in pairs that add up to 13."
    rules = PyramidRules


GAME = Pyramid()
