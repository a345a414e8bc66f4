"""Every game is played from the deal to the result, by keys alone and by the mouse alone."""

import pytest

from cardtui import games
from tests.games.patience.positions import CLASSICS, won_match
from tests.pictures.positions import recorded_match

NOTHING_AUTOMATIC = "auto-home = false\nwinnable = false\nanimation = false"
INPUT_METHODS = pytest.mark.parametrize("method", ["by_keys", "by_mouse"])


def make(player, method, move):
    """A drop on an empty column asks how many cards to move, so this answers that too."""
    at = player.match.at
    getattr(player, method)(move)
    if player.question:
        player.answer("alone" if len(move.cards) == 1 else f"{len(move.cards)} cards")
    assert player.match.moves[at : at + 1] == [move], player.status


@INPUT_METHODS
@pytest.mark.parametrize("name", ["kings", "zodiac", *CLASSICS])
def test_a_patience_is_won(start_table, name, method):
    won = won_match(name) if name in CLASSICS else recorded_match(name)
    player = start_table(name, deal=won.deal, options=dict(won.rules.options), settings=NOTHING_AUTOMATIC)
    while not player.match.outcome:
        make(player, method, won.moves[player.match.at])
    assert player.result.startswith("You won!") and "assisted" not in player.header


@INPUT_METHODS
@pytest.mark.parametrize(("name", "level"), [("shithead", "normal"), ("machiavelli", "hard")])
def test_a_game_against_the_computer_is_played_out(start_table, name, level, method):
    player = start_table(name, deal=4, options={"players": 2}, settings=NOTHING_AUTOMATIC)
    match = player.match
    coach = games.find(name).coach(match.rules)
    while not match.outcome:
        for move in coach.play(match.view(), level, match.rng()):
            make(player, method, move)
    assert player.result.startswith("You won!" if 1 in match.outcome.winners else "You lost")
    assert "assisted" not in player.header
