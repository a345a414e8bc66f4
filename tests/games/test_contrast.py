from cardtui.engine import parse_cards
from cardtui.games.contrast import LONGEST_NOTE, Contrast, note_text, poor_grade, ranked


def test_only_what_counts_against_a_move_is_ranked():
    light, heavy, against = (Contrast(weight, "", "", "") for weight in (1, 5, -2))
    assert ranked([light, None, against, heavy]) == [heavy, light]


def test_a_long_note_loses_its_figures_and_then_its_merit():
    def note(fault):
        return note_text("drew", "wait", Contrast(1, fault, "it is safe", ""), "9% to win, not 1%")

    assert note("risks a bust") == "You drew, which risks a bust. Better to wait: it is safe (9% to win, not 1%)."
    assert note("x" * (LONGEST_NOTE - 50)).endswith("Better to wait: it is safe.")
    assert note("x" * (LONGEST_NOTE - 35)).endswith("Better to wait.")


def test_a_poor_grade_names_no_card_of_the_answer():
    found = [Contrast(2, "strands 9♥", "", ""), Contrast(1, "drops far", "", "")]
    assert poor_grade("drew", found, ()) == (False, "You drew, which strands 9♥.")
    assert poor_grade("drew", found, parse_cards("9H")).text == "You drew, which drops far."
    assert "9♥" not in poor_grade("drew", found[:1], parse_cards("9H")).text
