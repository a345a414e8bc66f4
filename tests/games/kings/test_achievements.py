import pytest

from cardtui.games.kings import GAME
from tests.games.kings.positions import played, position

ACHIEVEMENTS = {achievement.title: achievement for achievement in GAME.achievements()}

SUITS = ["8C 7C 6C 5C", "8H 7H 6H 5H", "8D 7D 6D 5D", "8S 7S 6S 5S"]
COLOURS = ["QC JH TC 9H 8C", "QH JC TH 9C 8H", "QD JS TD 9S 8D", "QS JD TS 9D 8S"]
BY_RANK = ["QC QH QD", "JH JS JD", "TD TS TH", "9S 9H 9D"]
LONG = "QC QH JH JS TS TD 9D 9C 8C 8H 7H 6S 6D 6C"
SHORT = ["5H 5S 5D", "4D 4S 4H", "3S 3H 3D"]


def win(columns, kept="", released=0):
    """Kill three kings, draw `kept` into the reserve, and kill the last, whose first cards may come from `kept`."""
    cards = [column.split() for column in columns]
    direct = [[("drawn", f"king{n}", card) for card in column] for n, column in enumerate(cards, 1)]
    steps = [
        *(step for column in direct[:3] for step in column),
        *(("drawn", f"reserve{n}", card) for n, card in enumerate(kept.split(), 1)),
        *((f"reserve{n}", "king4", "") for n in range(1, released + 1)),
        *direct[3][released:],
    ]
    moves = [move for source, target, card in steps for move in (*["draw"] * bool(card), f"{source} > {target}")]
    match = played(position(deck=" ".join(card for *_, card in reversed(steps))), *moves)
    assert match.outcome.winners
    return match


@pytest.mark.parametrize(
    ("title", "earns", "misses"),
    [
        ("Triple Ninja", [BY_RANK], [[*BY_RANK[:3], SUITS[3]]]),
        ("Suited Up", [SUITS], [[BY_RANK[0], *SUITS[1:]]]),
        ("Rainbow Rebel", [COLOURS], [[*COLOURS[:3], "4S 3S 2S AS"]]),
        ("Clean Kill", [SUITS, "8S", 1], [SUITS, "8S AH", 1]),
        ("Patience", [[LONG, *SHORT]], [[LONG.removeprefix("QC "), *SHORT]]),
        ("Show of Force", [SUITS, "8S 7S AH AD", 2], [SUITS, "8S 7S AH AD AC", 2]),
        ("Far, Far Better", [SUITS, "AH"], [SUITS, "8S 7S", 2]),
    ],
)
def test_a_feat_is_earned_and_just_missed(title, earns, misses):
    achievement = ACHIEVEMENTS[title]
    assert achievement.wins == 1
    assert achievement.feat(win(*earns), "")
    assert not achievement.feat(win(*misses), "")


def test_the_rest_count_wins():
    assert len({achievement.key for achievement in ACHIEVEMENTS.values()}) == 12
    assert {title: (each.wins, each.streak) for title, each in ACHIEVEMENTS.items() if not each.feat} == {
        "Renegade": (1, False),
        "Revolutionary": (5, False),
        "Bastille My Heart": (14, False),
        "Threvolution": (3, True),
        "Seven Up": (7, True),
    }
