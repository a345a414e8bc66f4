import pytest

from cardtui.games.shithead import GAME
from tests.games.shithead.tables import table

FEATS = {achievement.key: achievement.feat for achievement in GAME.achievements()}


def earns(key, match, level="normal"):
    assert match.outcome.winners == (1,)
    return FEATS[key](match, level)


def fours(*ranks):
    return [" ".join(rank + suit for suit in "SHDC") for rank in ranks]


def shedding(*plays):
    return table(*(f"hand1 {cards} > pile" for cards in plays), hand1=" ".join(plays), hand2="AH")


@pytest.mark.parametrize("key", ["giant-killer", "no-fluke"])
def test_beating_hard(key):
    assert earns(key, shedding("4S"), "hard")
    assert not earns(key, shedding("4S"), "normal")


def test_clean_hands():
    opponent_took = table("hand1 KS > pile", "take", "hand1 4S > pile", hand1="KS 4S", hand2="3H")
    assert earns("clean-hands", opponent_took)
    assert not earns("clean-hands", opponent_took, "easy")
    took = table("take", "hand2 3H > pile", "hand1 4S 4H > pile", pile="4H", hand1="4S", hand2="3H 3D")
    assert not earns("clean-hands", took)
    moves = ("down1 #1 > pile", "hand2 3H > pile", "hand1 TS > pile", "hand1 4S > pile", "take", "hand1 KS > pile")
    assert not earns("clean-hands", table(*moves, pile="TS KS", down1="4S", hand2="3H 3D"))


def test_firestarter():
    assert earns("firestarter", shedding(*fours("3", "4", "6")))
    assert not earns("firestarter", shedding(*fours("3", "4"), "TS"))


def test_dug_out():
    assert earns("dug-out", shedding(*fours("3", "4", "6", "7", "8")))
    assert not earns("dug-out", shedding(*fours("3", "4", "6", "7"), "8S 8H 8D"))


@pytest.mark.parametrize(("players", "earned"), [(5, True), (4, False)])
def test_king_of_the_palace(players, earned):
    hands = {f"hand{seat}": f"{seat + 4}S" for seat in range(1, players + 1)}
    moves = [f"{hand} {card} > pile" for hand, card in hands.items()]
    match = table(*moves[:-1], options={"players": players, "reverse": "none"}, **hands)
    assert earns("king-of-the-palace", match) is earned
