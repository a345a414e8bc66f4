from cardtui.store.awards import feats_of
from tests.games.hearts.positions import GAME, typed

LAST_TRICK = [f"hand{seat} {card} > trick" for seat, card in enumerate(("2S", "AS", "3S", "4S"), 1)]


def test_a_moon_counts_by_the_level():
    moon = typed("AS", "2S", "3S", "4S", moves=["claim"])
    assert feats_of(GAME, moon, "easy") == set() and feats_of(GAME, moon, "normal") == {"moonshot"}
    assert feats_of(GAME, moon, "hard") == {"moonshot", "over-the-moon", "hat-trick"}


def won(**fields):
    return typed("2S", "AS", "3S", "4S", fields={"rest": "taken4", **fields}, taken3="2H 2C 3C 4C", moves=LAST_TRICK)


def test_the_queen_must_go_back_to_her_giver():
    assert feats_of(GAME, won(), "normal") == {"sitting-duck"}
    assert "return-to-sender" in feats_of(GAME, won(passes=["", "", "", "QS 5C 6C"]), "normal")
    assert "return-to-sender" not in feats_of(GAME, won(passes=["", "", "QS 5C 6C", ""]), "normal")


def test_the_last_word_needs_the_match_to_be_over_and_won():
    assert "last-word" in feats_of(GAME, won(totals=[10, 20, 30, 80]), "hard")
    assert "last-word" not in feats_of(GAME, won(totals=[10, 20, 30, 70]), "hard")
    assert "last-word" not in feats_of(GAME, won(totals=[20, 20, 30, 80]), "hard")
