"""The marks on the cards that were laid this turn."""

from collections import Counter

import pytest

from cardtui.games.machiavelli import GAME
from cardtui.games.simulation import simulate
from cardtui.ui.art import faces
from cardtui.ui.art.canvas import Canvas
from tests.games.machiavelli.tables import play, table
from tests.ui.scene_checks import FELTS


def marked(match, size=(80, 20)):
    scene = GAME.layout(match.rules).scene(match.view(), *size)
    return sorted(f"{slot.pile} {slot.card.code}" for slot in scene.slots() if slot.look == "laid")


def test_the_mark_follows_the_laid_card_and_not_its_twin():
    match = table("7H KC", "4H 5H 6H", "7S 7H 7C", "8H 9H TH")
    assert marked(play(match, "hand1 7H > meld1", "meld2 7H > meld3")) == ["meld1 7H"]
    assert marked(play(match, "meld1 7H > meld2")) == ["meld2 7H"]
    assert marked(play(match, "end")) == []


@pytest.mark.parametrize("source", ["meld1", "meld2"])
def test_taking_back_the_card_or_its_twin_leaves_no_mark(source):
    match = play(table("7H KC", "4H 5H 6H", "7S 7H 7C"), "hand1 7H KC > meld1", f"{source} 7H > hand1")
    assert marked(match) == ["meld1 KC"]


def test_a_typed_position_marks_as_many_twins_as_it_says_were_laid():
    assert marked(table("KC", "4H 5H 6H 7H", "7S 7H 7C", laid="7H 7S")) == ["meld2 7H", "meld2 7S"]


def test_the_marks_are_the_laid_cards_throughout_a_game():
    rules = GAME.rules({"players": 2})
    states = next(simulate(GAME, rules, ["random", "normal"], [1])).states
    for state in states:
        assert tuple(sorted(card for _, card in state.laid_at)) == state.laid
        assert all(Counter(state.laid_in(name)) <= Counter(state[name]) for name, _ in state.laid_at)
    assert sum(len(state.laid) > 1 for state in states) > 10


@pytest.mark.parametrize("others", [0, 12, 30])
def test_the_mark_has_a_shape_at_every_size_even_in_a_pile_that_is_no_meld(others):
    sets = [f"{rank}S {rank}D {rank}C" for rank in "A234689TJQ" * 3][:others]
    match = play(table("3H 7H KH", "4H 5H 6H", *sets), "hand1 3H 7H > meld1", "hand1 KH > new")
    for size in FELTS:
        signs = 0
        for area in GAME.layout(match.rules).scene(match.view(), *size).areas:
            canvas = Canvas(area.box._replace(h=max(slot.box.bottom for slot in area.slots) - area.box.y))
            faces.draw_all(canvas, [(slot, faces.BARE) for slot in area.slots])
            signs += sum(char == "↓" for row in canvas.rows for char, _ in row)
        assert signs == 3, size


def test_plain_mode_says_which_cards_were_laid():
    match = play(table("7H KC", "4H 5H 6H", "7S 7H 7C"), "hand1 7H > meld1")
    lines = list(GAME.narrator(match.rules).position(match.view()))
    assert "meld1: 4♥ 5♥ 6♥ 7♥. Laid this turn: 7♥." in lines and "meld2: 7♠ 7♥ 7♣." in lines
