"""Which cards fit which in Yukon, by the numbers that the solver gives them."""

from cardtui.games.patience.solver.model import Model
from cardtui.games.yukon.rules import YukonRules

MODEL = Model(YukonRules().piles)
FITTING, KINGS = MODEL.fitting, MODEL.gap_cards
