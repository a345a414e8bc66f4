from cardtui.games.patience import PatienceGame
from cardtui.games.patience.parts import Build, Columns, Lift, Patience, face_up
from cardtui.games.patience.rules import PatienceRules


class BakersRules(PatienceRules):
    name = "bakers"

    def parts(self):
        columns = Columns(8, Build.DOWN_IN_SUIT, Lift.RUN_THROUGH_CELLS)
        return Patience(columns, deal=face_up(1, 8) * 6 + face_up(1, 4), cells=4)


class Bakers(PatienceGame):
    title, blurb, rules = "Baker's Game", "FreeCell, built in suit.", BakersRules


GAME = Bakers()
