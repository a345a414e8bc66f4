"""Klondike."""

from cardtui.games.klondike.rules import KlondikeRules
from cardtui.games.patience.game import PatienceGame


class Klondike(PatienceGame):
    title = "Klondike"
    blurb = "The patience that everyone knows, drawing one card or three."
    rules = KlondikeRules


GAME = Klondike()
