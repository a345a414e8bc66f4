import pytest

from cardtui.engine import Match
from cardtui.play.seat_view import SeatView
from cardtui.play.seats import WATCHER, Seat
from cardtui.play.table import Table
from tests.games.hearts.positions import GAME, after, typed
from tests.ui.scene_checks import FELTS, faults_of

FOUR_TENS = typed(
    "TC TD TS TH 2C 3C 4C 2D 3D 2S 3S 2H AH",
    "5C 6C 7C 8C 9C JC QC KC AC 4D 5D 6D 7D",
    "8D 9D JD QD KD AD 4S 5S 6S 7S 8S 9S JS",
    "QS KS AS 3H 4H 5H 6H 7H 8H 9H JH QH KH",
)
MOON = typed("AS", "2S", "3S", "4S", options={"jack-of-diamonds": True}, moves=["claim"])
OTHERS_MOON = typed("2S", "AS", "3S", "4S", turn=2, fields={"rest": "taken2"}, moves=["claim"])
NAMES = ("Bartholomew", "Wilhelmina", "Constantine", "Maximilian")


def views_of(match: Match, viewer: SeatView):
    """The viewer's own view, and the one of the review."""
    return viewer.view(), viewer.with_hands_shown(viewer.replay().state)


@pytest.mark.parametrize("felt", FELTS, ids=str)
def test_nothing_is_clipped_overlapping_or_out_of_reach(felt):
    for match in (FOUR_TENS, after(3, 1), after(3, 14), after(4, 24), after(5, 56), MOON, OTHERS_MOON):
        table = Table(GAME, match, seats=[Seat(name) for name in NAMES])
        for viewer in map(table.seat_view, (1, WATCHER)):
            layout = viewer.layout
            layout.totals, layout.levels, layout.tags = dict.fromkeys(range(1, 5), 104), {3: "normal"}, {2: "stand-in"}
            for view in views_of(match, viewer):
                assert faults_of(layout.scene(view, *felt), *felt) == []
