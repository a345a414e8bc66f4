"""Going on after "No useful move is left"."""

from tests.games.patience.positions import dead_end, opened
from tests.ui.table.positions import NO_ANIMATION, resume_at


def test_n_deals_anew_without_a_question(start_app):
    player = resume_at(start_app, opened("klondike", *dead_end(), stock="KC"), settings=NO_ANIMATION).press("d")
    assert "No useful move is left" in player.status
    assert "deal " in player.press("n").header and player.at_the_table and not player.moves
    assert player.results("klondike") == [("lost", False)]
