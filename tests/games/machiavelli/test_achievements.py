import pytest

from cardtui.games.machiavelli import GAME
from tests.games.machiavelli.tables import hint, play, table

FEATS = {achievement.key: achievement.feat for achievement in GAME.achievements()}
SPADES = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"
SETS = [f"{rank}S {rank}H {rank}D" for rank in "34567"]


def won(hand, *melds, players=2, moves=()):
    match = table(hand, *melds, options={"players": players, "finish": "first-wins"})
    assert play(match, *moves or hint(match).moves).outcome.winners == (1,)
    return match


def sets_into_runs(sets):
    cards = [(f"meld{number}", card) for number, meld in enumerate(SETS[:sets], 1) for card in meld.split()]
    runs = {"S": f"meld{sets + 1}", "H": f"meld{sets + 2}", "D": f"meld{sets + 3}"}
    moves = [f"hand1 2{suit} > new" for suit in runs] + [f"{name} {card} > {runs[card[1]]}" for name, card in cards]
    return won("2S 2H 2D", *SETS[:sets], moves=[*moves, "end"])


def test_coup():
    assert FEATS["coup"](won(SPADES[:29]), "easy")
    assert not FEATS["coup"](won(SPADES[:26]), "easy")


def test_new_order():
    assert FEATS["new-order"](sets_into_runs(5), "easy")
    assert not FEATS["new-order"](sets_into_runs(4), "easy")


@pytest.mark.parametrize(
    ("position", "earned"),
    [(("AS", f"AS {SPADES}"), True), (("AS", SPADES), False), (("2H 3H 4H", f"AS {SPADES} AS"), False)],
)
def test_ace_to_ace(position, earned):
    assert FEATS["ace-to-ace"](won(*position), "easy") is earned


def test_fox_and_lion():
    assert [FEATS["fox-and-lion"](won("2H 3H 4H"), level) for level in GAME.levels] == [False, False, True, True]


@pytest.mark.parametrize(
    ("players", "level", "earned"), [(4, "expert", True), (3, "expert", False), (4, "hard", False)]
)
def test_the_prince(players, level, earned):
    assert FEATS["the-prince"](won("2H 3H 4H", players=players), level) is earned
